//! A world that is written down and read back goes on exactly as it would have, and goes on somehow after any edit.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::document::{Document, Edit, Key, Renaming, Value, rename};
use unscripted_engine::workbench::{Sort, Symbol};
use unscripted_engine::{Event, Input, Scenario, Source, World};

/// The most steps in a run, and the saves that are made in each.
const STEPS: u32 = 120;
const SAVES: usize = 3;

pub fn source(text: &str) -> Source {
    Source::new("", text).with_packs(pack)
}

fn pack(name: &str) -> Option<Source> {
    Some(Source::new(name, unscripted_stories::pack(name)?))
}

pub fn any_move(world: &World, rng: &mut ChaCha8Rng) -> Vec<Input> {
    Vec::from_iter(world.choices(&[]).unwrap().choose(rng).map(|choice| choice.input.clone()))
}

#[test]
fn every_edition_goes_on_the_same_from_a_save_at_any_step() {
    for (seed, (name, text)) in (0..).zip(unscripted_stories::editions()) {
        let (scenario, mut rng) = (Scenario::check(&source(text), &[]).unwrap(), ChaCha8Rng::seed_from_u64(seed));
        let (mut worlds, mut steps) = (vec![World::new(&scenario, seed)], Vec::new());
        while let Some(mut world) =
            worlds.last().filter(|world| world.steps() < STEPS && world.ending().is_none()).cloned()
        {
            let inputs = any_move(&world, &mut rng);
            steps.push((format!("{:?}", world.step_or_pass(&inputs).unwrap()), inputs));
            worlds.push(world);
        }
        for at in [(); SAVES].map(|()| rng.random_range(0..steps.len())) {
            let saved = worlds[at].save();
            let (mut restored, losses) =
                World::load(&scenario, &saved).unwrap_or_else(|error| panic!("{name} at {at}: {error}"));
            assert_eq!(losses, [""; 0], "{name} at step {at}");
            assert!(restored.save() == saved, "{name} at step {at}");
            for (events, inputs) in &steps[at..] {
                assert_eq!(&format!("{:?}", restored.step_or_pass(inputs).unwrap()), events, "{name}, from step {at}");
            }
            assert!(restored.save() == worlds[steps.len()].save(), "{name}, from step {at}");
        }
    }
}

fn play(world: &mut World, steps: u32, rng: &mut ChaCha8Rng) -> Vec<Event> {
    let mut events = Vec::new();
    while world.ending().is_none() && world.steps() < steps {
        events.extend(world.step_or_pass(&any_move(world, rng)).unwrap());
    }
    events
}

/// Each kind of edit that can be made to a story. Where it could be made to several things, it is the first that leaves the story sound.
fn edits(text: &str, done: &[Event]) -> Vec<(&'static str, Scenario)> {
    let (story, path) =
        (Document::parse(text).unwrap(), |keys: &[&str]| Vec::from_iter(keys.iter().map(|&key| Key::from(key))));
    let names =
        |section: &str| Vec::from_iter(story.value().get(section).entries().iter().map(|(name, _)| name.as_str()));
    let yaml = |text: &str| Document::parse(&format!("value: {text}")).unwrap().value().get("value").clone();
    let set = |keys: &[&str], text: &str| story.edited(&Edit::Set(path(keys), yaml(text))).ok();
    let remove = |section: &str, name: &str| match story.value().get(section).get(name) {
        Value::Nothing => set(&[section, name], "~"),
        _ => story.edited(&Edit::Remove(path(&[section, name]))).ok(),
    };
    let renamed = |sort, name: &str| {
        let renaming = Renaming { symbol: Symbol { sort, name: name.into() }, name: "Renamed".into(), in_prose: true };
        rename(&story, &renaming, &pack).ok()?.edited(&Edit::Set(path(&["renamed", name]), "Renamed".into())).ok()
    };
    let (cast, actions) = (names("characters"), Vec::from_iter(done.iter().map(Event::action).take(12)));
    type Tries<'t> = Box<dyn Iterator<Item = Option<Document>> + 't>;
    let kinds: [(&str, Tries); 11] = [
        (
            "a half-life",
            Box::new(cast.iter().map(|who| set(&["characters", who, "dispositions", "default", "half_life"], "17"))),
        ),
        (
            "a new title",
            Box::new(
                [set(&["title"], "Another").and_then(|own| {
                    own.edited(&Edit::Set(path(&["renamed", story.value().get("title").text()]), "Another".into())).ok()
                })]
                .into_iter(),
            ),
        ),
        ("a new attribute", Box::new([set(&["attributes", "novelty"], "{range: [0, 9], start: 2}")].into_iter())),
        (
            "a new action",
            Box::new([set(&["actions", "cough"], "{roles: [agent], urge: 0.1, text: <agent> coughs.}")].into_iter()),
        ),
        (
            "a new character",
            Box::new(
                cast.iter()
                    .map(|who| story.edited(&Edit::Copy(path(&["characters", who]), Some("Newcomer".into()))).ok())
                    .rev(),
            ),
        ),
        ("an action removed", Box::new(actions.iter().map(|name| remove("actions", name)))),
        ("a character removed", Box::new(cast.iter().rev().map(|name| remove("characters", name)))),
        ("a character renamed", Box::new(cast.iter().map(|name| renamed(Sort::Character, name)))),
        ("an action renamed", Box::new(actions.iter().map(|name| renamed(Sort::Action, name)))),
        (
            "the cast reordered",
            Box::new(cast.iter().map(|name| story.edited(&Edit::MoveDown(path(&["characters", name]))).ok())),
        ),
        ("lines reworded", Box::new([set(&["opening"], "[It begins., It starts.]")].into_iter())),
    ];
    let sound = |tries: Tries| tries.flatten().find_map(|edited| Scenario::check(&source(edited.text()), &[]).ok());
    kinds.into_iter().filter_map(|(kind, tries)| Some((kind, sound(tries)?))).collect()
}

/// Gives how many kinds of edit it could make. Each save is played on for so many `more` steps, or else to an ending.
fn survives(name: &str, saves: u64, longest: u32, more: Option<u32>) -> usize {
    let (text, mut rng) = (unscripted_stories::file(name).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let (scenario, mut done) = (Scenario::check(&source(text), &[]).unwrap(), Vec::new());
    let save = |seed| {
        let mut world = World::new(&scenario, seed);
        done.extend(play(&mut world, rng.random_range(longest / 3..longest), &mut rng));
        (world.steps(), world.save())
    };
    let saves: Vec<(u32, String)> = (0..saves).map(save).collect();
    done.retain(|event| event.roles().count() > 0);
    let edits = edits(text, &done);
    for ((kind, edited), (step, save)) in edits.iter().flat_map(|edit| saves.iter().map(move |save| (edit, save))) {
        println!("{name}, {kind}, step {step}");
        let (mut world, losses) = World::load(edited, save).unwrap();
        let is_lossy = losses.iter().any(|loss| !loss.contains("every plan") && !loss.contains("visit"));
        assert_eq!(world.steps(), *step);
        // An action may have left no trace in the save, and then nothing is lost with it.
        assert!(*kind == "an action removed" || is_lossy == (*kind == "a character removed"), "{losses:?}");
        play(&mut world, step + more.unwrap_or(1000), &mut rng);
        assert!(more.is_some() || world.ending().is_some());
    }
    edits.len()
}

#[test]
fn twenty_saves_of_the_interview_load_and_end_after_each_of_ten_kinds_of_edit() {
    assert!(survives("interview", 20, 60, None) >= 10);
}

#[test]
fn saves_of_the_other_kinds_of_story_go_on_after_each_edit() {
    for (name, longest, more) in
        [("green-room", 40, 20), ("dinner", 30, 80), ("break-time", 60, 200), ("inn", 150, 30), ("town", 30, 6)]
    {
        let kinds = survives(name, 1, longest, Some(more));
        assert!(kinds >= 4, "{name} had only {kinds}");
    }
}

#[test]
fn a_frozen_save_goes_on_as_it_did() {
    let scenario = Scenario::check(&source(unscripted_stories::file("break-time-1").unwrap()), &[]).unwrap();
    let (mut world, losses) = World::load(&scenario, include_str!("save-1.json")).unwrap();
    let mut unsaved = World::new(&scenario, 3);
    (0..30).for_each(|_| _ = unsaved.step_or_pass(&[]).unwrap());
    let [loaded, replayed] =
        [&mut world, &mut unsaved].map(|world| format!("{:?}", play(world, 400, &mut ChaCha8Rng::seed_from_u64(0))));
    assert_eq!((loaded, losses, world.ending().is_some()), (replayed, Vec::new(), true));
}
