//! Each released story is told event for event as it was.

use std::fmt::Write;

use serde_json::Value;

use crate::{read, refreezer, run, write};

/// An event's released keys, but for those that a sample spells out. A later version may add others.
const KEYS: &str = "id year action ending attempted episode happening name perceived advice accepted roles picks tags narration say changes";
/// The events of a run that have a line each. After those, a line stands for this many.
const LISTED: usize = 200;

fn line(event: &str) -> String {
    let event: Value = serde_json::from_str(event).unwrap();
    let rest: Vec<String> = KEYS.split(' ').map(|key| event[key].to_string()).collect();
    let text = event["text"].as_str().unwrap().replace('\n', "\\n");
    let checksum = crc32fast::hash(rest.join(" ").as_bytes());
    format!("{} {checksum:08x} {} {text}", event["step"], event["causes"]).trim_end().to_owned()
}

fn told(story: &str, options: &str) -> String {
    let output = run(&format!("run stories/{story}.yaml --format jsonl {options}"));
    assert!(output.status.success(), "{story} {options}: {}", String::from_utf8_lossy(&output.stderr));
    let lines: Vec<String> = String::from_utf8(output.stdout).unwrap().lines().map(line).collect();
    let mut told = format!("$ {options}\n");
    lines.iter().take(LISTED).for_each(|line| writeln!(told, "{line}").unwrap());
    for lines in lines.chunks(LISTED).skip(1) {
        writeln!(told, "{} more: {:08x}", lines.len(), crc32fast::hash(lines.concat().as_bytes())).unwrap();
    }
    told
}

/// The sample's own headings say which runs it holds.
fn compare(story: &str) {
    let name = format!("tellings/{story}.txt");
    let frozen = read(&name);
    let now: String =
        frozen.lines().filter_map(|line| line.strip_prefix("$ ")).map(|options| told(story, options)).collect();
    assert!(!now.is_empty());
    if refreezer().is_some() {
        return write(&name, &now);
    }
    for (index, (now, frozen)) in now.lines().zip(frozen.lines()).enumerate() {
        assert_eq!(now, frozen, "{name}:{}", index + 1);
    }
    assert_eq!(now.lines().count(), frozen.lines().count(), "{name}");
}

macro_rules! tellings {
    ($($story:ident)*) => {$(
        #[test]
        fn $story() {
            compare(&stringify!($story).replace('_', "-"));
        }
    )*};
}

tellings! {
    negotiation dinner break_time new_kid interview interview_tables inn town fantasy lift starter
    includes_town includes_break_time includes_inn
    keys_everything keys_drama keys_haunt keys_hamlet keys_lesson
}
