use std::collections::BTreeMap;

use super::files::{self, Opened};
use super::{BackupFault, Library, MOST_VERSIONS, Saved, Store};

type Memory = BTreeMap<String, String>;

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.remove(key);
    }

    fn unsaved(&self) -> Vec<String> {
        Vec::new()
    }
}

fn at(minutes: u32, text: &str) -> Saved {
    Saved { time: f64::from(minutes) * 60_000.0, text: text.to_owned() }
}

fn texts(versions: Vec<Saved>) -> Vec<String> {
    versions.into_iter().map(|version| version.text).collect()
}

#[test]
fn the_frozen_samples_of_version_1_open() {
    let stored = [
        ("unscripted.story.mine-1", r#"{"version":1,"data":{"time":2.0,"text":"title: New"}}"#),
        ("unscripted.versions.mine-1", r#"{"version":1,"data":[{"time":1.0,"text":"title: Old"}]}"#),
        ("unscripted.story.mine-2", r#"{"version":2,"data":{"time":2.0,"text":"title: From the future"}}"#),
    ];
    let mut library = Library { store: Memory::from(stored.map(|(key, value)| (key.to_owned(), value.to_owned()))) };
    assert_eq!(
        (library.stories()[0].1.title(), library.versions("mine-1")[0].title(), library.unreadable()),
        ("New".into(), "Old".into(), 1)
    );
    assert_eq!(library.restore(include_str!("backup-1.json")), Ok(1));
    let (id, restored) = &library.stories()[0];
    assert_eq!((restored.title(), library.versions(id)[0].title()), ("Tea: a play".into(), "Tea".into()));
}

#[test]
fn earlier_versions_are_kept_every_few_minutes_and_thin_out() {
    let mut library = Library::<Memory>::default();
    let id = library.add(&at(0, "0"));
    for minute in 1..=600 {
        assert!(!library.save(&id, &(minute - 1).to_string(), &at(minute, &minute.to_string())));
    }
    let minutes: Vec<u32> = texts(library.versions(&id)).iter().map(|text| text.parse().unwrap()).collect();
    assert_eq!((minutes.len(), minutes[0]), (MOST_VERSIONS, 0));
    assert!(
        minutes[MOST_VERSIONS - 3] > 590 && minutes.iter().any(|minute| (100..400).contains(minute)),
        "{minutes:?}"
    );
}

#[test]
fn what_another_tab_saved_is_kept_when_it_is_written_over() {
    let mut library = Library::<Memory>::default();
    let id = library.add(&at(0, "start"));
    library.save(&id, "start", &at(0, "theirs"));
    assert!(library.save(&id, "start", &at(0, "mine")));
    assert_eq!(texts(library.versions(&id)), ["start", "theirs"]);
}

#[test]
fn restoring_adds_and_never_replaces() {
    let mut library = Library::<Memory>::default();
    let id = library.add(&at(0, "title: A"));
    let backup = library.backup();
    assert_eq!(library.restore(&backup), Ok(0));
    library.save(&id, "title: A", &at(1, "title: A\nabout: more"));
    assert_eq!((library.restore(&backup), library.stories().len()), (Ok(1), 2));
    assert_eq!(library.restore(&backup.replace("backup\": 1", "backup\": 2")), Err(BackupFault::Newer));
    assert!(matches!(library.restore(&backup[..60]), Err(BackupFault::Damaged(_))));
}

#[test]
fn a_file_is_a_story_a_backup_or_refused() {
    assert_eq!(files::read("a", b"\xef\xbb\xbfformat: 1\r\n\tbroken"), Ok(Opened::Story("format: 1\n\tbroken".into())));
    assert!(matches!(files::read("a", include_bytes!("backup-1.json")), Ok(Opened::Backup(_))));
    assert!(files::read("a.png", b"\x89PNG\r\n").unwrap_err().contains("a.png"));
    assert!(files::read("list.txt", b"eggs\nmilk").unwrap_err().contains("not a story"));
}
