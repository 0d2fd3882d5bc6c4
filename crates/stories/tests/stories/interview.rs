//! The Interview as a game, and the paper's tables.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use unscripted_engine::workbench::document::Document;
use unscripted_engine::workbench::{ArcPoint, Choices, Foreseen, Run, Survey, draw_arc};
use unscripted_engine::{Event, Input, Scenario, Source};

fn story(name: &str, settings: &[&str]) -> Scenario {
    let settings: Vec<_> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    let scenario = Scenario::check(&Source::new(name, unscripted_stories::text(name).unwrap()), &settings).unwrap();
    assert_eq!(scenario.warnings(), []);
    scenario
}

fn go(run: &mut Run, step: u32) {
    while !run.approach(step).unwrap() {}
}

/// Plays to the end as a person would.
fn play(scenario: &Scenario, seed: u64, mut choose: impl FnMut(&Run, &Choices) -> Input) -> Run {
    let mut run = Run::new(scenario, seed, Vec::new());
    loop {
        go(&mut run, 1000);
        let Some(choices) = run.choices() else { return run };
        assert!(run.is_awaiting());
        run.give(choose(&run, &choices), false);
    }
}

/// A choice that depends on nothing but its arguments.
fn any(seed: u64, choices: &Choices) -> Input {
    let lot = (seed * 1000 + u64::from(choices.step)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
    choices.first[lot as usize % choices.first.len()].input.clone()
}

/// What a choice would lead to at once.
fn outcome(run: &Run, input: &Input) -> Event {
    let mut fork = run.clone();
    fork.give(input.clone(), false);
    go(&mut fork, input.step());
    fork.events(input.step()..=input.step()).next().unwrap().clone()
}

#[test]
fn the_papers_tables_come_out_of_the_minds() {
    let mut run = Run::new(&story("interview-tables", &[]), 0, Vec::new());
    go(&mut run, 1);
    let backstage = run.backstage().unwrap();
    let row = |foreseen: &Foreseen| {
        let (emotion, by) = foreseen.emotion.as_ref().unwrap();
        format!("{}: {emotion} {by:.6}", foreseen.label).replace(".000000", "")
    };
    let offers = &backstage.actors[0].offers;
    assert_eq!(
        offers.iter().map(|offer| row(&offer.foreseen)).collect::<BTreeSet<_>>(),
        BTreeSet::from(
            [
                "Powers, easy: joy 6",
                "Powers, hard: joy 3",
                "Attitude, easy: joy 3",
                "Attitude, hard: distress 3",
                "Teamwork, easy: distress 3",
                "Teamwork, hard: distress 6",
                "Background, easy: distress 3",
                "Background, hard: distress 6",
            ]
            .map(String::from)
        )
    );
    let ranking = backstage.ranking.iter().map(|each| [row(&each.first), row(each.follow_up.as_ref().unwrap())]);
    assert_eq!(
        ranking.collect::<Vec<_>>(),
        [
            ["Teamwork, easy: distress 3", "Harden the question: distress 3"],
            ["Attitude, hard: distress 3", "Soften the question: joy 3"],
            ["Background, easy: distress 3", "Soften the question: joy 3"],
        ]
    );
    assert_eq!(offers.iter().filter(|offer| offer.is_shortlisted).count(), 3);
    go(&mut run, 100);
    let actions: Vec<&str> = run.events(1..=100).map(Event::action).collect();
    assert_eq!((&actions[1..3], actions[actions.len() - 1]), (&["teamwork_easy", "harden"][..], "ending"));
}

#[test]
fn every_turn_has_three_to_five_choices_at_the_same_steps_under_every_director() {
    let mut cadences = BTreeSet::new();
    for kind in ["none", "double_appraisal", "ddm"] {
        let scenario = story("interview", &[&format!("director.kind={kind}")]);
        for seed in 0..10 {
            let mut steps = Vec::new();
            let run = play(&scenario, seed, |_, choices| {
                let labels: BTreeSet<&str> = choices.first.iter().map(|choice| &*choice.label).collect();
                assert!((3..=5).contains(&labels.len()) && labels.len() == choices.first.len(), "{labels:?}");
                assert!(labels.iter().all(|label| label.len() <= 48) && choices.more.is_empty(), "{labels:?}");
                steps.push(choices.step);
                any(seed, choices)
            });
            assert!(run.is_complete() && run.cast().actions >= 60 && run.snapshot().scene.unwrap().number == 4);
            cadences.insert(steps);
        }
    }
    assert_eq!(cadences.into_iter().map(|steps| steps.len()).collect::<Vec<_>>(), [16]);
}

#[test]
fn the_ending_follows_from_what_the_player_did() {
    let scenario = story("interview", &[]);
    let ending = |run: Run| run.snapshot().ending.unwrap();
    for seed in 0..3 {
        let always = |style: &str| {
            ending(play(&scenario, seed, |run, choices| {
                let mut inputs = choices.first.iter().map(|choice| &choice.input);
                inputs.find(|input| outcome(run, input).tags().any(|tag| tag == style)).unwrap().clone()
            }))
        };
        assert_eq!(
            ["honest", "bold", "dark", "kind"].map(always),
            ["The real power", "Minor Incident", "A better offer", "Holding it all together"]
        );
        assert_eq!(ending(play(&scenario, seed, |_, choices| Input::pass(choices.step))), "The strong, silent type");
    }
}

#[test]
fn a_silent_candidate_is_prompted_and_one_who_answers_is_not() {
    let scenario = story("interview", &[]);
    let prompts = play(&scenario, 0, |_, choices| Input::pass(choices.step)).interventions();
    assert_eq!(prompts.iter().map(|prompt| prompt.turn).collect::<Vec<_>>(), [2, 4, 6]);
    assert!(prompts.iter().all(|prompt| prompt.lines[0].0.contains("says Maureen")), "{prompts:?}");
    assert_eq!(play(&scenario, 0, |_, choices| any(0, choices)).interventions(), []);
}

#[test]
fn no_line_is_heard_twice_in_a_game() {
    let scenario = story("interview", &[]);
    for seed in 0..30 {
        let run = play(&scenario, seed, |_, choices| any(seed, choices));
        let mut heard = BTreeMap::new();
        for event in run.events(1..=run.step()) {
            assert_eq!(heard.insert(event.text(), event.step()), None, "seed {seed}: {}", event.text());
        }
    }
}

#[test]
fn a_random_player_meets_every_answer_and_every_ending_that_speaks() {
    let mut survey = Survey::new(&story("interview", &[]), 100);
    while survey.seeds() < 150 {
        survey.step();
    }
    let coverage = survey.finish(None);
    println!("{:?}", coverage.endings);
    let unmet = coverage.actions.iter().chain(&coverage.endings).filter(|(_, runs)| *runs == 0);
    assert_eq!(unmet.map(|(name, _)| name).collect::<Vec<_>>(), ["admire_silence", "endure_silence", "silence"]);
}

#[test]
fn redrawing_the_arc_changes_one_line_of_the_file() {
    let text = unscripted_stories::text("interview").unwrap();
    let points = [ArcPoint { step: 0, level: 1.5 }, ArcPoint { step: 68, level: -4.0 }];
    let redrawn = Document::parse(text).unwrap().edited(&draw_arc(&points)).unwrap();
    let changed = redrawn.text().lines().zip(text.lines()).filter(|(new, old)| new != old);
    assert_eq!(changed.map(|(new, _)| new).collect::<Vec<_>>(), ["  arc: [[0, 1.5], [68, -4]]"]);
}

/// From a move to the next choices, with every step between them.
#[test]
#[ignore = "it prints timings, and asserts nothing about them"]
fn time_the_reply_to_a_move() {
    let steered = ["director={kind: ddm, user: Ophelia, arc: [[0, 0.3], [25, 0.1], [75, 0.55]]}"];
    for (name, settings) in [("interview", &[][..]), ("negotiation", &steered)] {
        let (scenario, mut replies, mut steps) = (story(name, settings), Vec::new(), Vec::new());
        for seed in 0..10 {
            let (mut run, mut moved) = (Run::new(&scenario, seed, Vec::new()), Instant::now());
            while !run.is_complete() && run.step() < 100 {
                let (began, next) = (Instant::now(), run.step() + 1);
                go(&mut run, next);
                steps.push(began.elapsed());
                if let Some(choices) = run.choices() {
                    replies.push(moved.elapsed());
                    moved = Instant::now();
                    run.give(any(seed, &choices), false);
                }
            }
        }
        for (what, mut times) in [("one step", steps), ("a move to the next choices", replies)] {
            times.sort();
            println!(
                "{name}, {what}: median {:.1?}, p95 {:.1?}",
                times[times.len() / 2],
                times[times.len() * 95 / 100]
            );
        }
    }
}
