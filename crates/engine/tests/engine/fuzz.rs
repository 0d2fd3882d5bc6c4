//! No file makes the checker panic or hang, and no scenario that passes it does that to the engine.

use expect_test::expect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::{Lookup, Notation, Policy, Records, Run, Study, script, understand};
use unscripted_engine::{Input, Patterns, Scenario, Sifter, Source, Table, World};

use crate::{LESSON, check, play};

const SAMPLE: &str = include_str!("../everything.yaml");
const DRAMA: &str = include_str!("../drama.yaml");
const SCRAPS: [&str; 44] = [
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "(",
    ")",
    ",",
    ":",
    "- ",
    "#",
    "'",
    "\"",
    "`",
    "|",
    "\\",
    ".",
    "&a ",
    "*a",
    "\t",
    "\n",
    "é",
    "😀",
    "0",
    "-1",
    "1e15",
    "1e999",
    ".nan",
    "~",
    "[]",
    "{}",
    "''",
    "nobody",
    "self",
    "agent",
    "Ada",
    "not ",
    "rival(agent)",
    "last.target",
    "topic",
    "[oath]",
    "<a>",
    "\u{202e}",
];

fn mutated(sample: &str, rng: &mut ChaCha8Rng) -> String {
    let mut pieces: Vec<&str> = sample.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let words: Vec<&str> = pieces.iter().map(|piece| piece.trim_end_matches(|c: char| !c.is_alphanumeric())).collect();
    for _ in 0..rng.random_range(1..=3) {
        let at = rng.random_range(0..pieces.len());
        let word = pieces[at].trim_end_matches(|c: char| !c.is_alphanumeric()).len();
        let after_word = &pieces[at][word..];
        match rng.random_range(0..5) {
            0 => _ = pieces.remove(at),
            1 => pieces.insert(at, SCRAPS.choose(rng).unwrap()),
            2 => _ = pieces.splice(at..=at, [*SCRAPS.choose(rng).unwrap(), after_word]),
            3 => _ = pieces.splice(at..=at, [*words.choose(rng).unwrap(), after_word]),
            _ => {
                let start = pieces[..at].iter().rposition(|piece| piece.ends_with('\n')).map_or(0, |end| end + 1);
                let length = pieces[start..].iter().position(|piece| piece.ends_with('\n')).unwrap_or(0);
                pieces.drain(start..=start + length);
            }
        }
    }
    pieces.concat()
}

fn exercise(scenario: &Scenario, seed: u64) {
    let mut run = Run::new(scenario, seed, Vec::new());
    run.cast();
    script(scenario);
    for step in 1..=25 {
        if let Some(choices) = run.choices() {
            run.give(choices.first[(seed + u64::from(step)) as usize % choices.first.len()].input.clone(), false);
        }
        while !run.approach(step).unwrap() {}
        assert!(run.snapshot().people.iter().all(|person| (0.0..=1.0).contains(&person.conflict)));
        assert!(run.why().is_some());
        assert!(run.backstage().is_none_or(|backstage| backstage.ranking.iter().all(|row| row.distance.is_finite())));
        assert!(run.mind(0).is_none_or(|mind| mind.mood.abs() <= 10.0));
        serde_json::to_string(&(run.sight(), run.plot(), run.interventions(), run.perceived_snapshot())).unwrap();
        assert!(run.perceived_lines(step..=step).len() <= run.lines(step..=step).len());
        if let Some(asking) = run.snapshot().asking.filter(|_| run.is_awaiting()) {
            understand(scenario, "dont tell the teecher, grab it");
            run.give(Input::advice(step + 1, &asking.offered[seed as usize % asking.offered.len()]), false);
        }
    }
    if run.course(10).is_some() {
        let mut study = Study::of_directors(&run, Policy::Contrary);
        (0..75).for_each(|_| _ = study.step().unwrap());
        assert!(study.band().distance.is_none_or(f64::is_finite));
    }
    let (world, events) = play(scenario, seed, 25, &[]);
    assert!(!Table::new(scenario, &[]).unwrap().row(&world, &events).contains("NaN"));
    serde_json::to_string(&events).unwrap();
}

#[test]
fn damaged_scenarios_are_refused_with_a_place_or_else_run() {
    damage(SAMPLE, 6000, exercise);
}

#[test]
fn damaged_lessons_are_refused_with_a_place_or_else_run() {
    damage(LESSON, 1200, exercise);
}

#[test]
fn damaged_plots_are_refused_with_a_place_or_else_run() {
    damage(
        &crate::plot::HAUNT.replace("turns: round_robin", "turns: round_robin\nplayer: { policy: curious }"),
        2000,
        exercise,
    );
}

#[test]
fn damaged_dramas_are_refused_with_a_place_or_else_run() {
    exercise(&check(DRAMA).unwrap(), 0);
    damage(DRAMA, 1200, exercise);
}

#[test]
fn damaged_towns_are_refused_with_a_place_or_else_run() {
    damage(crate::HAMLET, 2000, exercise_town);
}

#[test]
fn damaged_mixtures_of_every_system_are_refused_with_a_place_or_else_run() {
    let party = include_str!("../party.yaml");
    let seen_whole = party
        .replace("places: {hall: {ways: porch}, porch: {}}", "places: {hall: {}}")
        .replace("kind: plot", "kind: ddm, user: Jo");
    let is_for_places =
        |line: &&str| ["places:", "  go:", "  fetch:", "directions:"].iter().any(|start| line.starts_with(start));
    let town: String = party.lines().filter(|line| !is_for_places(line)).map(|line| format!("{line}\n")).collect();
    let town = town
        .replace("round_robin", "calendar")
        .replace("start: {place: hall}", "")
        .replace("teller.place == Pat.place", "teller.at == Pat.at");
    for sample in [party, &seen_whole, &town] {
        exercise_mixture(&check(sample).unwrap(), 0);
        damage(sample, 300, exercise_mixture);
    }
}

/// Whatever is on offer to the player has to be accepted, and a save has to go on as the world does.
fn exercise_mixture(scenario: &Scenario, seed: u64) {
    let (mut world, mut inputs, mut rng) = (World::new(scenario, seed), Vec::new(), ChaCha8Rng::seed_from_u64(seed));
    for _ in 0..16 {
        let due =
            Vec::from_iter(world.choices(&[]).unwrap_or_default().choose(&mut rng).map(|choice| choice.input.clone()));
        match world.step_or_pass(&due) {
            Ok(events) => _ = serde_json::to_string(&events).unwrap(),
            Err(refusal) => return assert!(refusal.reason.contains("(MAX_"), "{refusal}"),
        }
        inputs.extend(due);
    }
    let mut restored = World::load(scenario, &world.save()).unwrap().0;
    assert_eq!(format!("{:?}", restored.step_or_pass(&[])), format!("{:?}", world.step_or_pass(&[])));
    let mut run = Run::new(scenario, seed, inputs);
    script(scenario);
    for step in 1..=16 {
        while !run.approach(step).unwrap() {}
        serde_json::to_string(&(run.why(), run.backstage(), run.mind(2), run.sight(), run.plot(), run.interventions()))
            .unwrap();
        let _ = (
            run.perceived_snapshot(),
            run.perceived_lines(step..=step),
            run.choices(),
            run.why_not("dance"),
            run.town(9),
        );
    }
    let _ =
        (run.cast(), run.newcomers(), run.samples("ring", 2), run.pair_history([1, 3], 0..=16, 9, 9), run.latest(9));
}

/// A town may go past a limit, and has to say which.
fn exercise_town(scenario: &Scenario, seed: u64) {
    let mut run = Run::new(scenario, seed, Vec::new());
    script(scenario);
    while !run.approach(40).inspect_err(|refusal| assert!(refusal.reason.contains("(MAX_"))).unwrap_or(true) {}
    let _ = (run.cast(), run.snapshot(), run.why(), run.why_not("birth"), run.samples("birth", 2), run.town(9));
    let _ = (run.lines(0..=40), run.conflicts(0..=40, 9), run.finds(None, 5), run.directory(&Lookup::default()));
    for id in 0..12 {
        let _ = (run.life(id), run.premises(id));
    }
    let _ = (run.cast_scene("supper", &[0, 1]), run.export(Records::People, Notation::Csv));
    let _ = (run.export(Records::Ties, Notation::Json), run.export(Records::Events, Notation::Csv));
    serde_json::to_string(&World::new(scenario, seed).step_or_pass(&[]).unwrap_or_default()).unwrap();
}

#[test]
fn damaged_logs_and_patterns_are_refused_or_else_sifted() {
    let patterns = include_str!("../conformance/sifting/patterns.yaml");
    let log = include_str!("../conformance/sifting/log.jsonl").lines().take(120).collect::<Vec<_>>().join("\n") + "\n";
    let (mut refused, mut matched) = (0, 0);
    for seed in 0..600 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let text = if seed % 2 == 0 { mutated(patterns, &mut rng) } else { patterns.to_owned() };
        let Ok(patterns) = Patterns::check(&Source::new("f", &text)) else { continue };
        let mut sifter = Sifter::new(&patterns);
        refused += mutated(&log, &mut rng).lines().filter(|line| sifter.hold(line).is_err()).count();
        matched += sifter.finish().count();
    }
    assert!(refused > 100 && matched > 100, "{refused} lines refused, and {matched} matches");
}

fn damage(sample: &str, usual_cases: u64, exercise: fn(&Scenario, u64)) {
    let cases: u64 = std::env::var("FUZZ_CASES").map_or(usual_cases, |cases| cases.parse().unwrap());
    let mut passed = 0;
    for seed in 0..cases {
        let text = mutated(sample, &mut ChaCha8Rng::seed_from_u64(seed));
        let outcome =
            std::panic::catch_unwind(|| match check(&text) {
                Ok(scenario) => {
                    exercise(&scenario, seed);
                    1
                }
                Err(problems) => {
                    assert!(!problems.is_empty());
                    assert!(problems.iter().all(|problem| problem.column >= 1
                        && (1..=text.lines().count() + 1).contains(&(problem.line as usize))));
                    0
                }
            });
        passed += outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{text}"));
    }
    assert!(passed > cases / 10 && passed < cases / 2, "{passed} passed");
}

#[test]
fn random_bytes_are_refused() {
    for seed in 0..2000 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let noise: Vec<u8> = (0..rng.random_range(0..60)).map(|_| rng.random()).collect();
        let scraps: String = (0..rng.random_range(0..30)).map(|_| *SCRAPS.choose(&mut rng).unwrap()).collect();
        for bytes in [noise, scraps.into_bytes()] {
            assert!(Source::from_bytes("f", &bytes).map_or(true, |source| Scenario::check(&source, &[]).is_err()));
        }
    }
}

#[test]
fn the_frozen_sample_tells_the_same_story() {
    let events = play(&check(SAMPLE).unwrap(), 1, 40, &[]).1;
    expect![[r#"
        1 Rain. Drat!
        1 “Says Ada!” Ada tells Aunt May. “And work?”
        2 Xe would rather not.
        3 Aunt May leans in. “How is work?”
        4 Ada shrugs.
        5 Aunt May leans over. “How is work?”
        6 They would rather not.
        7 “Honestly!” Aunt May tells Ada. “And work?”
        8 Ada shrugs.
        9 “What an odd fool you are, Aunt May!” says You. Aunt May stands up.
        10 Ada serves Aunt May, and not You. 4 left.
        11 Ada serves Aunt May, and not You. 3 left.
        12 You serves Aunt May, and not Ada. 2 left.
        13 Aunt May leans in. “How is work?”
        14 Ada shrugs.
        15 Aunt May leans over. “How is work?”
        16 They would rather not.
        17 “What a very penniless fool you are, Ada!” says You.
        18 You serves Aunt May, and not Ada. 1 left.
        19 Aunt May leans in. “How is work?”
        20 Ada shrugs.
        22 You leans over. “How is work?”
        23 Ada shrugs.
        24 Ada leans in. “How is the house?”
        25 “I sold it,” says Aunt May.
        27 Aunt May leans over. “How is work?”
        28 Ada shrugs.
        29 Aunt May: Leave
        29 Sun.
    "#]]
    .assert_eq(&events.iter().map(|event| format!("{} {}\n", event.step(), event.text())).collect::<String>());
}
