use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::files::{self, Opened};
use super::versions::MOST_VERSIONS;
use super::{BackupFault, Library, Saved, Store, lines_apart};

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

/// Storage that several tabs can share, with room for so many bytes.
#[derive(Clone, Default)]
struct Shared {
    stored: Rc<RefCell<BTreeMap<String, String>>>,
    room: Rc<Cell<Option<usize>>>,
}

impl Shared {
    fn used(&self) -> usize {
        self.stored.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn fill(&self) {
        self.room.set(Some(self.used()));
    }

    fn tab(&self) -> Library<Shared> {
        Library { store: self.clone(), ..Library::default() }
    }
}

impl Store for Shared {
    fn keys(&self) -> Vec<String> {
        self.stored.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.stored.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self.room.get().is_none_or(|room| self.used() - freed + key.len() + value.len() <= room);
        if fits {
            self.stored.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.stored.borrow_mut().remove(key);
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
    let mut library = Library::<Memory>::default();
    stored.iter().for_each(|(key, value)| _ = library.store.set(key, value));
    assert_eq!(
        (library.stories()[0].1.title(), library.versions("mine-1")[0].title(), library.unreadable()),
        ("New".into(), "Old".into(), 1)
    );
    assert_eq!(library.restore(include_str!("backup-1.json"), |_, _| {}), Ok(1));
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
fn a_refused_text_waits_for_room_and_never_costs_another_tab_its_own() {
    let storage = Shared::default();
    let (mut mine, mut theirs) = (storage.tab(), storage.tab());
    let id = mine.add(&at(1, "start"));
    storage.fill();
    mine.save(&id, "start", &at(1, "start, and more"));
    mine.save(&id, "start, and more", &at(1, "start, and more still"));
    assert!(!mine.retry() && !mine.is_safe());

    // There is room for my text, but not for theirs as an earlier version too.
    storage.room.set(Some(storage.used() + 20));
    theirs.save(&id, "start", &at(1, "theirs"));
    assert!(!mine.retry() && !mine.is_safe());
    assert_eq!(storage.tab().story(&id).unwrap().text, "theirs");

    storage.room.set(None);
    assert!(mine.retry() && mine.is_safe());
    assert_eq!(storage.tab().story(&id).unwrap().text, "start, and more still");
    assert_eq!(texts(storage.tab().versions(&id)), ["start", "theirs"]);
}

#[test]
fn a_removed_story_can_be_put_back_until_it_is_erased_even_when_storage_is_full() {
    let storage = Shared::default();
    let mut library = storage.tab();
    let id = library.add(&at(0, "one"));
    library.save(&id, "one", &at(1, "two"));
    storage.fill();
    let unsaved = library.add(&at(2, "three"));
    for id in [&id, &unsaved] {
        library.remove(id);
    }
    assert_eq!((library.stories().len(), library.removed().len(), storage.tab().removed().len()), (0, 2, 1));
    library.put_back(&id);
    assert_eq!((library.story(&id), texts(library.versions(&id))), (Some(at(1, "two")), vec!["one".to_owned()]));

    library.remove(&id);
    library.erase(&id);
    library.put_back(&unsaved);
    library.retry();
    assert_eq!((storage.keys().len(), storage.tab().stories()), (1, vec![(unsaved, at(2, "three"))]));
}

#[test]
fn an_edit_that_takes_text_away_leaves_a_version_at_once() {
    let mut library = Library::<Memory>::default();
    let long = "a, and then a line that took some thought";
    let id = library.add(&at(0, "a"));
    library.save(&id, "a", &at(0, long));
    library.save(&id, long, &at(0, "b"));
    library.save(&id, "b", &at(0, "bc"));
    assert_eq!(texts(library.versions(&id)), ["a", long]);
}

#[test]
fn only_the_same_text_is_no_lines_apart() {
    let others = ["a\nb", "a\nb\nc\nd", "a", "a\nB", "b\na", "a\nb\nb", "a\nb\n"];
    assert_eq!(others.map(|other| lines_apart("a\nb", other)), [0, 2, 1, 1, 2, 1, 1]);
}

#[test]
fn a_story_is_backed_up_until_it_changes() {
    let (mut library, mut elsewhere) = (Library::<Memory>::default(), Library::<Memory>::default());
    let is_covered = |library: &Library<Memory>| library.is_backed_up(&library.stories()[0].1);
    let id = library.add(&at(0, "a"));
    assert!(!is_covered(&library));
    elsewhere.restore(&library.backup(|_| Default::default()), |_, _| {}).unwrap();
    assert!(is_covered(&library) && is_covered(&elsewhere));
    library.save(&id, "a", &at(1, "ab"));
    assert!(!is_covered(&library));
}

#[test]
fn restoring_adds_and_never_replaces() {
    let mut library = Library::<Memory>::default();
    let id = library.add(&at(0, "title: A"));
    let backup = library.backup(|_| Default::default());
    assert_eq!(library.restore(&backup, |_, _| {}), Ok(0));
    library.save(&id, "title: A", &at(1, "title: A\nabout: more"));
    assert_eq!((library.restore(&backup, |_, _| {}), library.stories().len()), (Ok(1), 2));
    assert_eq!(library.restore(&backup.replace("backup\": 1", "backup\": 2"), |_, _| {}), Err(BackupFault::Newer));
    assert!(matches!(library.restore(&backup[..60], |_, _| {}), Err(BackupFault::Damaged(_))));
}

#[test]
fn a_file_is_a_story_a_backup_or_refused() {
    assert_eq!(files::read("a", "format: 1\r\n\tbroken"), Ok(Opened::Story("format: 1\n\tbroken".into())));
    assert!(matches!(files::read("a", include_str!("backup-1.json")), Ok(Opened::Backup(_))));
    assert!(files::read("a.png", "\u{fffd}PNG\r\n").unwrap_err().contains("a.png"));
    assert!(files::read("list.txt", "eggs\nmilk").unwrap_err().contains("not a story"));
}
