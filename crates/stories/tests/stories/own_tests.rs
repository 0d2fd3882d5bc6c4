//! Each story's own `tests`, and that each of its endings can be found.

use unscripted_engine::workbench::asking::{Aim, Example, Manner, Search, Sought, Target, Testing};
use unscripted_engine::workbench::{Asker, Topic, askable, words};
use unscripted_engine::{Scenario, Setting, World};

use crate::saves::source;

/// The Inn's director is there to prevent these two endings, so they are sought with a weaker one.
const WEAKER: [(&str, &str); 2] = [("the_tide", "director.mode=watch"), ("found_too_late", "director.mode=reactive")];

fn asker(text: &str, settings: Vec<Setting>) -> Asker {
    Asker::new(source(text), settings, 0, Vec::new())
}

/// Those of its tests that do not pass, each with what came of it.
fn failures(text: &str) -> Vec<(String, String)> {
    let testing = asker(text, Vec::new()).carry_out(Testing::default());
    let verdicts = testing.verdicts.unwrap_or_else(|| panic!("{:?}", testing.fault));
    assert!(verdicts.len() >= 2);
    let failed = verdicts.iter().filter(|verdict| !verdict.has_passed());
    failed.map(|verdict| (verdict.test.name.clone(), words::asking::verdict(verdict))).collect()
}

#[test]
fn every_story_passes_its_own_tests() {
    for name in unscripted_stories::names() {
        assert_eq!(failures(unscripted_stories::file(name).unwrap()), [], "{name}");
    }
}

#[test]
fn a_planted_breakage_is_caught_by_the_storys_own_tests() {
    for (name, sound, broken, test) in BREAKAGES {
        let text = unscripted_stories::file(name).unwrap();
        assert!(text.contains(sound), "{name}");
        let failed = failures(&text.replace(sound, broken));
        assert!(failed.iter().any(|(own, said)| own == test && !said.contains("cannot be told")), "{name}: {failed:?}");
    }
}

/// A story, a piece of it, what that is changed to, and the test that notices.
const BREAKAGES: [(&str, &str, &str, &str); 5] = [
    ("dinner", "when: [happened(forgive)]", "when: [happened(forgive), step > 99]", "they can make it up"),
    ("green-room", "traits: [sly, proud]", "traits: [honest, proud]", "Vivian nearly always lies"),
    ("break-time", "world.safe = true", "world.safe = false", "telling an adult works"),
    ("interview-tables", "slope: medium", "slope: high", "the easy question about teamwork comes first"),
    ("negotiation", "witness: 0.7", "witness: 0", "conflict is still alive after 150 steps"),
];

/// Finds each, and tells it again as `run` would.
fn reach(name: &str, is_wanted: fn(&str) -> bool) {
    let text = unscripted_stories::file(name).unwrap();
    let scenario = Scenario::check(&source(text), &[]).unwrap();
    for (_, ending) in askable(&scenario).into_iter().filter(|(topic, name)| *topic == Topic::Ending && is_wanted(name))
    {
        let aim = Aim { target: Some(Target::Ending(ending.clone())), ..Aim::default() };
        let settings = Vec::from_iter(WEAKER.iter().filter(|own| own.0 == ending).map(|own| own.1.parse().unwrap()));
        let scenario = Scenario::check(&source(text), &settings).unwrap();
        let answer =
            asker(text, settings).carry_out(Search::new(aim, None, Search::USUAL_BUDGET, Manner::Lenient)).answer;
        let Some(Sought::Found(Example { seed, step, inputs })) = answer else {
            panic!("{name}, {ending}: {answer:?}")
        };
        let mut world = World::new(&scenario, seed);
        for step in 1..=step {
            world.step_or_pass(&Vec::from_iter(inputs.iter().filter(|input| input.step() == step).cloned())).unwrap();
        }
        assert_eq!(world.ending(), Some(&**ending), "{name}");
        println!("{name}, {ending}: seed {seed}, step {step}, {} inputs", inputs.len());
    }
}

#[test]
fn a_sample_of_the_endings_is_found_and_replays() {
    ["dinner", "break-time", "new-kid", "group-chat", "lift"].into_iter().for_each(|name| reach(name, |_| true));
    reach("interview", |ending| ending == "villain");
}

#[test]
#[ignore = "it takes a minute when optimised"]
fn every_ending_of_every_story_is_found_and_replays() {
    // The pack has only stand-ins for a cast. Its endings are reached in the stories that include it.
    unscripted_stories::names().filter(|&name| name != unscripted_stories::PACK).for_each(|name| reach(name, |_| true));
}
