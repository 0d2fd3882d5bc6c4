//! What holds of any director that looks ahead, over many made-up scenarios.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::{Manner, Reason};
use unscripted_engine::{Event, Input, World};

use crate::{at, deed, go, play, scenario};

const STEPS: u32 = 24;
const CASES: u64 = 60;

/// Four characters of either mind, of whom `C0` is the Virtual User. An action's name says what would call for it:
/// `urged`, `felt` (a tendency), `planned` (a goal), or `unwanted` for nothing, although that stirs the most.
fn made_up(seed: u64, kind: &str, has_goals: bool) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut actions, mut reactions) = (String::new(), Vec::new());
    for (number, class) in
        ["urged", "urged", "urged", "urged", "felt", "planned", "unwanted", "unwanted"].iter().enumerate()
    {
        let size = if *class == "unwanted" { 9.0 } else { 3.0 };
        let [shift, desirability] = [size / 20.0, size].map(|size: f64| rng.random_range(-size..size));
        let urge = if *class == "urged" { 5 } else { -5 };
        let effect = if *class == "planned" { "world.done = true" } else { "world.done = false" };
        actions += &format!(
            "  {class}{number}: {{roles: [agent, recipient], urge: {urge}, cooldown: {}, pick: {{topic: [a, b, c]}}, \
             say: '[Well|So|Now] <topic>', do: [{effect}, {{chance: 0.7, do: [recipient.Energy += {shift:.2}]}}]}}\n",
            rng.random_range(0..3)
        );
        reactions.push(format!("{{action: {class}{number}, desirability: {desirability:.2}}}"));
    }
    let goals = if has_goals { "{finish: {succeed: world.done, importance: {success: 3}, rest: 0}}" } else { "{}" };
    let characters = (0..4).map(|who| match rng.random_bool(0.6) {
        true => format!(
            "  C{who}: {{mind: affect, reactions: [{}], goals: {goals}, \
             tendencies: [{{action: felt4, emotion: distress, at_least: 2, rest: 0}}]}}\n",
            reactions.join(", ")
        ),
        false => format!("  C{who}: {{mind: forces, ideals: {{Personal: {{Energy: {:.1}}}}}}}\n", rng.random::<f64>()),
    });
    let characters: String = characters.collect();
    format!(
        "turns: {}\nworld: {{done: {{start: false}}}}\nplayer: {{policy: random}}\ncharacters:\n{characters}actions:\n{actions}\
         director: {{kind: {kind}, user: C0, arc: [[0, 0], [12, {}], [24, {}]]}}",
        ["random", "round_robin"][seed as usize % 2],
        rng.random_range(-9..9),
        rng.random_range(-9..9),
    )
}

fn actor(event: &Event) -> &str {
    event.roles().next().unwrap().1
}

#[test]
fn every_directed_action_was_the_characters_own_offer() {
    let (mut classes, mut overruled) = (std::collections::BTreeSet::new(), 0);
    for (seed, kind) in (0..CASES).flat_map(|seed| [(seed, "ddm"), (seed, "double_appraisal")]) {
        let mut run = at(&scenario(&made_up(seed, kind, true)), seed, 0, &[]);
        for step in 1..=STEPS {
            let before = run.snapshot();
            go(&mut run, step);
            let (why, event) = (run.why().unwrap(), run.events(step..=step).next());
            let Some(event) = event.filter(|event| actor(event) != "C0") else { continue };
            assert_eq!(why.manner, Manner::Directed);
            let (class, who) = (event.action().trim_end_matches(char::is_numeric), why.actor.unwrap());
            let distress = before.people[who].emotions.iter().find(|(name, _)| name == "distress");
            match (class, &why.reason) {
                ("felt", Some(Reason::Tendency { .. })) => assert!(distress.unwrap().1 >= 2.0),
                ("planned", Some(Reason::Goal(_))) | ("urged", _) => {}
                other => panic!("seed {seed}, step {step}: {other:?}"),
            }
            let backstage = run.backstage().unwrap();
            let offers = &backstage.actors.iter().find(|actor| actor.who == who).unwrap().offers;
            let preference = why.directed.unwrap().preference;
            assert!(offers[preference].is_taken);
            assert_eq!(offers[preference].foreseen.holders, run.lines(step..=step)[0].holders);
            classes.insert(class.to_owned());
            overruled += usize::from(preference > 0);
        }
    }
    assert_eq!(Vec::from_iter(classes), ["felt", "planned", "urged"]);
    assert!(overruled > 500, "{overruled}");
}

/// If looking ahead touched the state, a mind, the wording or any dice, the two stories would part.
#[test]
fn a_directed_story_is_the_one_that_its_actions_tell_with_no_director() {
    for (seed, kind) in (0..CASES).flat_map(|seed| [(seed, "ddm"), (seed, "double_appraisal")]) {
        let (directed, plain) = (scenario(&made_up(seed, kind, false)), scenario(&made_up(seed, "none", false)));
        let events = play(&directed, seed, STEPS, &[]).1;
        // The player's own draws are left to fall again.
        let moves = (1..=STEPS).filter_map(|step| match events.iter().find(|event| event.step() == step) {
            Some(event) => (actor(event) != "C0").then(|| Input::action(step, event.action(), event.roles())),
            None => Some(Input::pass(step)),
        });
        let moves: Vec<Input> = moves.collect();
        assert_eq!(format!("{events:?}"), format!("{:?}", play(&plain, seed, STEPS, &moves).1), "seed {seed}");
        let (directed, replayed) = (at(&directed, seed, STEPS, &[]), at(&plain, seed, STEPS, &moves));
        assert_eq!(directed.snapshot(), replayed.snapshot());
        (0..4).for_each(|who| assert_eq!(directed.mind(who), replayed.mind(who)));
    }
}

#[test]
fn the_player_moves_at_the_same_steps_under_every_director() {
    for seed in 0..CASES {
        let steps = ["none", "double_appraisal", "ddm"].map(|kind| {
            let events = play(&scenario(&made_up(seed, kind, true)), seed, STEPS, &[]).1;
            events.iter().filter(|event| actor(event) == "C0").map(Event::step).collect::<Vec<_>>()
        });
        assert!(steps[0] == steps[1] && steps[0] == steps[2], "seed {seed}: {steps:?}");
    }
}

#[test]
fn only_the_actor_who_is_picked_has_really_thought() {
    let story = scenario(
        "
director: {kind: ddm, user: Jo, measure: distress, slope: 2}
world: {won: {start: false}}
characters:
  Ada: {mind: affect}
  Bram: {mind: affect, goals: {win: {succeed: world.won, importance: {success: 5}}}}
  Jo: {mind: affect, reactions: [{action: tease, desirability: -2}]}
actions:
  tease: {roles: agent, only: Ada, urge: 1}
  win: {roles: agent, only: Bram, do: world.won = true}",
    );
    let run = at(&story, 0, 1, &[]);
    assert_eq!(run.backstage().unwrap().actors[1].offers[0].foreseen.label, "Win");
    assert_eq!(deed(run.events(1..=1).next().unwrap()), "tease Ada");
    assert_eq!(run.snapshot().people[1].emotions, [], "Bram has not begun to hope");
}

/// A director that saw the real dice would gamble only when it was going to win.
#[test]
fn looking_ahead_does_not_see_the_real_dice() {
    for kind in ["ddm", "double_appraisal"] {
        let story = scenario(&format!(
            "
director: {{kind: {kind}, user: Cleo, arc: [[1, 1]]}}
characters:
  Ada: {{mind: affect}}
  Cleo: {{mind: forces, ideals: {{Personal: {{Energy: 0}}}}, start: {{Energy: 0}}}}
actions:
  gamble: {{roles: agent, urge: 1, do: {{chance: 0.5, do: Cleo.Energy = 1}}}}
  plod: {{roles: agent, urge: 1, do: Cleo.Energy = 0.3}}"
        ));
        let gambles = (0..1000).filter_map(|seed| {
            let mut world = World::new(&story, seed);
            let has_gambled = world.step_or_pass(&[]).unwrap()[0].action() == "gamble";
            has_gambled.then(|| world.measure("Cleo.Energy").unwrap())
        });
        let gambles: Vec<f64> = gambles.collect();
        let won = gambles.iter().sum::<f64>() / gambles.len() as f64;
        assert!((430..570).contains(&gambles.len()) && (0.42..0.58).contains(&won), "{} {won}", gambles.len());
    }
}

#[test]
fn a_director_with_too_much_to_try_chooses_among_what_it_has_tried() {
    let cast: String = (0..200).map(|who| format!("  C{who}: {{mind: forces}}\n")).collect();
    let actions: String = (0..300).map(|number| format!("  a{number}: {{roles: [agent, recipient]}}\n")).collect();
    let yaml = format!("director: {{kind: ddm, user: C199, slope: 1}}\ncharacters:\n{cast}actions:\n{actions}");
    let run = at(&scenario(&yaml), 0, 1, &[]);
    let backstage = run.backstage().unwrap();
    assert!(backstage.is_cut_short && backstage.actors.len() < 199);
    assert_eq!(run.events(1..=1).count(), 1);
}
