//! "Can this happen?"

use unscripted_engine::workbench::asking::{Aim, Example, Manner, Search, Sought, Target};
use unscripted_engine::workbench::{Run, words};

use super::{asker, ending, out_of_order, until};
use crate::{HAMLET, go, play, scenario};

const CODE: [usize; 12] = [3, 0, 5, 5, 1, 4, 2, 0, 3, 1, 5, 2];

/// Six buttons. `press` gives a button's effects from the condition that it is the right one.
fn lock(rest: &str, press: impl Fn(&str) -> String) -> String {
    let button = |button: usize| {
        let right = (0..12).filter(|&at| CODE[at] == button).map(|at| format!("world.at == {at}"));
        format!("  press_{button}: {{roles: [agent], do: {}}}\n", press(&right.collect::<Vec<_>>().join(" or ")))
    };
    format!(
        "characters: {{Kit: {{mind: player}}}}
world: {{at: {{range: [0, 99]}}, jammed: {{start: false}}, open: {{start: false}}}}
actions:
{}{rest}",
        (0..6).map(button).collect::<String>()
    )
}

/// A wrong button starts it again, ends the story, or jams it in a way that shows only when the handle is turned.
fn locks() -> [String; 3] {
    let open = "endings: {open: {text: End., when: world.at == 12}, alarm: {text: End., when: world.jammed}}";
    let count = |right: &str| format!("[{{when: 'not ({right})', do: world.jammed = true}}, world.at += 1]");
    let handle = "  turn: {roles: [agent], when: [world.at == 12, not world.jammed], do: world.open = true}
endings: {open: {text: End., when: world.open}, late: {text: End., when: step >= 14}}";
    [
        lock(open, |right| format!("['world.at = if({right}, world.at + 1, 0)']")),
        lock(&open.replace("== 12", "== 12 and not world.jammed"), count),
        lock(handle, count),
    ]
}

fn seek(yaml: &str, aim: Aim, seed: Option<u64>, budget: u64) -> Sought {
    asker(yaml, 0, &[]).carry_out(Search::new(aim, seed, budget, Manner::Lenient)).answer.unwrap()
}

fn found(sought: Sought) -> Example {
    let Sought::Found(example) = sought else { panic!("{sought:?}") };
    example
}

fn missed(sought: Sought) -> String {
    let Sought::Missed(miss) = sought else { panic!("{sought:?}") };
    words::asking::miss(&miss).into_iter().map(|line| line.text + "\n").collect()
}

#[test]
fn it_opens_a_lock_of_twelve_moves_with_six_choices_and_every_input_is_needed() {
    for yaml in locks() {
        let Example { seed, step, inputs } = found(seek(&yaml, ending("open"), None, 50_000));
        let pressed: Vec<_> = inputs.iter().filter_map(|input| input.action.as_ref()?.strip_prefix("press_")).collect();
        assert_eq!(pressed, CODE.map(|button| button.to_string()));
        let (world, _) = play(&scenario(&yaml), seed, step, &inputs);
        assert_eq!((world.ending(), world.steps()), (Some("open"), step));
        assert_eq!(inputs.len(), 12 + usize::from(yaml.contains("turn:")));
    }
}

const RARE: &str = "world: {gold: {start: false}, key: {start: false}, coins: {range: [0, 9]}}
actions:
  dig: {roles: [agent], do: [{chance: 0.002, do: world.gold = true}, world.coins = 2]}
  forge: {roles: [agent], when: world.coins >= 5, do: world.key = true}
endings: {rich: {text: End., when: world.gold}, free: {text: End., when: [step > 2, world.key]}, tired: {text: End., when: step >= 10}}
patterns: {dug_and_forged: {events: [{action: dig, roles: {agent: a}}, {action: forge, roles: {agent: a}}]}}";

#[test]
fn with_nobody_played_it_gives_the_first_seed_that_gets_there() {
    let Example { seed, step, inputs } = found(seek(RARE, ending("rich"), None, 100_000));
    let is_rich = |seed| play(&scenario(RARE), seed, 10, &[]).0.ending() == Some("rich");
    assert!(seed > 0 && inputs.is_empty() && is_rich(seed) && !(0..seed).any(is_rich));
    assert_eq!(play(&scenario(RARE), seed, 10, &[]).0.steps(), step);
}

#[test]
fn a_miss_says_what_was_tried_and_follows_the_condition_back() {
    expect_test::expect![[r#"
        Nothing was found in 95 steps, over 10 seeds. It may be rare, or out of reach.
        In all of that, this never held: `world.key`.
        Seed 0 came nearest, at step 3.
        The ending `free` did not happen before the story ended with `tired`, at step 10.
        It needs `world.key`, which never held.
        Only `forge` can bring that about.
        It needs `world.coins >= 5`, which did not hold on any turn: the most that it reached was 2.
        Nothing in the story brings that about.
    "#]]
    .assert_eq(&missed(seek(RARE, ending("free"), None, 95)));
    expect_test::expect![[r#"
        Nobody is played, so seed 3 tells only one story, and it does not get there.
        Seed 3 came nearest, at step 1.
        The outcome needs `world.key`, which never held.
        Only `forge` can bring that about.
        It needs `world.coins >= 5`, which did not hold on any turn: the most that it reached was 2.
        Nothing in the story brings that about.
    "#]]
    .assert_eq(&missed(seek(RARE, until("world.key", 10), Some(3), 1000)));
    let pattern = Aim { target: Some(Target::Pattern("dug_and_forged".into())), ..Aim::default() };
    expect_test::expect![[r#"
        Nothing was found in 30 steps, over 3 seeds. It may be rare, or out of reach.
        Seed 0 came nearest, with 1 of the pattern’s 2 events.
        `forge` did not happen before the story ended with `tired`, at step 10.
        It needs `world.coins >= 5`, which did not hold on any turn: the most that it reached was 2.
        Nothing in the story brings that about.
    "#]]
    .assert_eq(&missed(seek(RARE, pattern, None, 30)));
    // It can be done, so nothing may say that it cannot.
    let said = missed(seek(&locks()[0], ending("open"), Some(0), 40));
    assert!(said.starts_with("Nothing was found in 40 steps, over 1 seed. It may be rare"), "{said}");
}

#[test]
fn the_answer_does_not_depend_on_the_order_in_which_tasks_come_back() {
    let lock = &locks()[2];
    for (yaml, name, budget) in
        [(RARE, "rich", 100_000), (RARE, "free", 333), (lock, "open", 50_000), (lock, "open", 90)]
    {
        let search = || Search::new(ending(name), None, budget, Manner::Lenient);
        let alone = asker(yaml, 0, &[]).carry_out(search()).answer;
        assert_eq!(out_of_order(&mut asker(yaml, 0, &[]), search(), 5).answer, alone);
    }
}

#[test]
fn for_the_page_a_person_has_an_input_at_every_turn() {
    let yaml = "characters: {Kit: {mind: player}}
actions: {wave: {roles: [agent]}, bow: {roles: [agent], when: step == 4}}";
    let search = |manner| Search::new(until("happened(bow)", 9), None, 999, manner);
    let [bare, full] = [Manner::Lenient, Manner::Attended]
        .map(|manner| found(asker(yaml, 0, &[]).carry_out(search(manner)).answer.unwrap()));
    assert_eq!((bare.inputs.len(), full.inputs.iter().filter(|input| input.pass).count()), (1, 3));
    let mut run = Run::new(&scenario(yaml), full.seed, full.inputs);
    go(&mut run, full.step);
    assert_eq!(run.events(4..=4).next().unwrap().action(), "bow");
}

#[test]
fn it_searches_a_persons_moves_even_if_they_have_a_stand_in_and_finds_things_in_a_town() {
    let yaml = format!("{}\nplayer: {{policy: random}}", locks()[1]);
    let Example { seed, step, inputs } = found(seek(&yaml, ending("open"), None, 50_000));
    assert_eq!(play(&scenario(&yaml), seed, step, &inputs).0.ending(), Some("open"));

    let mut town =
        unscripted_engine::workbench::Asker::new(unscripted_engine::Source::new("", HAMLET), Vec::new(), 0, Vec::new());
    let search = Search::new(until("step >= 7", 50), None, 99, Manner::Lenient);
    assert_eq!(found(town.carry_out(search).answer.unwrap()).step, 7);
}
