//! "Why not?", in the words that the page and the command share.

use expect_test::expect;
use unscripted_engine::workbench::words;
use unscripted_engine::workbench::{Asked, Cause, Finding, Inquiry, Run, askable, limits};
use unscripted_engine::{Input, Scenario};

use crate::{HAMLET, LESSON, check, play, scenario};

fn findings(scenario: &Scenario, seed: u64, inputs: &[Input], name: &str) -> Vec<Finding> {
    let run = Run::new(scenario, seed, inputs.to_vec());
    let mut inquiry = Inquiry::new(&run, 60, &Asked::Anything(name.into())).unwrap();
    std::iter::repeat_with(|| inquiry.step().unwrap()).flatten().next().unwrap()
}

fn written(findings: &[Finding]) -> String {
    let line = |line: words::Line| match line.indent {
        0 => format!("{}\n", line.text),
        _ => format!("{}{} {}\n", "  ".repeat(line.indent - 1), if line.is_first { '-' } else { ' ' }, line.text),
    };
    words::chain(findings).into_iter().map(line).collect()
}

/// Over 60 steps, for each of some names.
fn why_not(yaml: &str, names: &str) -> String {
    let scenario = scenario(yaml);
    names.split(' ').map(|name| written(&findings(&scenario, 0, &[], name))).collect::<Vec<_>>().join("\n")
}

/// Ada has the goal `leave`, which is given here, and Bram has a mind with nothing on it.
fn planning(goal: &str, rest: &str) -> String {
    format!(
        "characters:
  Ada: {{mind: affect, goals: {{leave: {{importance: {{success: 5}}, {goal}}}}}}}
  Bram: {{mind: affect}}
attributes: {{has_key: {{start: false}}, purse: {{range: [0, 100], start: 10}}}}
world: {{open: {{start: false}}, out: {{start: false}}, lit: {{start: false}}}}
{rest}"
    )
}

#[test]
fn an_ending_is_followed_back_to_what_nothing_sets() {
    let yaml = "
world: {open: {start: false}, oiled: {start: false}}
attributes: {has_key: {start: false}}
actions:
  wait: {roles: [agent]}
  unlock: {roles: [agent], only: Bram, when: agent.has_key, do: world.open = true}
  lock: {roles: [agent], when: world.open, do: world.open = false}
  take: {roles: [agent], when: world.oiled and step > 2, do: agent.has_key = true}
  give: {roles: [agent], only: Ada, do: agent.has_key = true}
endings: {free: {when: world.open, text: End.}}";
    expect![[r#"
        The ending `free` did not happen in 60 steps.
        It needs `world.open`, which never held.
        Only `unlock` can bring that about.
        It needs `agent.has_key`, which did not hold on any of Bram’s turns.
        Only `take` (agent: Bram) can bring that about.
        It needs `world.oiled and step > 2`, which did not hold on any of Bram’s turns.
        Nothing in the story brings that about.

        `wait` did happen 60 times, first at step 1.
    "#]]
    .assert_eq(&why_not(yaml, "free wait"));
}

#[test]
fn a_copy_is_followed_to_its_source() {
    let yaml = "
world: {told: {start: false}, known: {start: false}}
actions:
  gossip: {roles: [agent], urge: 1, do: world.known = world.told}
  tell: {roles: [agent], only: Ada, do: world.told = true}
  gasp: {roles: [agent], when: world.known}";
    expect![[r#"
        `gasp` did not happen in 60 steps.
        It needs `world.known`, which did not hold on any turn.
        2 things could help to bring that about.
        - `tell` was open to Ada on 20 turns, but never came first. At step 1 it lost to “Gossip”.
        - `gossip` did happen 60 times, first at step 1, but that was too little or came at the wrong time.
    "#]]
    .assert_eq(&why_not(yaml, "gasp"));
}

#[test]
fn a_circle_is_followed_once_and_a_long_chain_only_so_far() {
    let circle = "
world: {hen: {start: false}, egg: {start: false}}
actions:
  lay: {roles: [agent], when: world.hen, do: world.egg = true}
  hatch: {roles: [agent], when: world.egg, do: world.hen = true}";
    expect![[r#"
        `lay` did not happen in 60 steps.
        It needs `world.hen`, which did not hold on any turn.
        Only `hatch` can bring that about.
        It needs `world.egg`, which did not hold on any turn.
        Only `lay` can bring that about.
        It is explained elsewhere in this answer.
    "#]]
    .assert_eq(&why_not(circle, "lay"));

    let flags: Vec<String> = (0..=30).map(|at| format!("f{at}: {{start: false}}")).collect();
    let link = |at| format!("  a{at}: {{roles: [agent], when: world.f{}, do: world.f{at} = true}}\n", at + 1);
    let long = format!("world: {{{}}}\nactions:\n{}", flags.join(", "), (0..30).map(link).collect::<String>());
    let found = findings(&scenario(&long), 0, &[], "a0");
    assert_eq!(found.iter().filter(|finding| finding.cause == Cause::Unmet).count(), limits::MAX_INQUIRY_DEPTH);
    expect![[r#"
        The chain goes on with `a12`. Ask about that to follow it further.
    "#]]
    .assert_eq(&written(
        &found[found.len() - 1..].iter().map(|last| Finding { depth: 0, ..last.clone() }).collect::<Vec<_>>(),
    ));
}

#[test]
fn what_happened_may_not_have_been_enough() {
    let yaml = "
attributes: {purse: {range: [0, 100], start: 10}}
world: {found: {start: false}, lit: {start: false}, won: {start: false}, day: {start: true}}
actions:
  earn: {roles: [agent], only: Ada, when: times(earn) < 3, urge: 3, do: agent.purse += 10}
  spend: {roles: [agent], only: Ada, when: agent.purse > 90, do: agent.purse -= 10}
  search: {roles: [agent], only: Bram, urge: 1, do: [{when: world.lit, do: world.found = true}]}
  bet: {roles: [agent], only: Cleo, once: true, urge: 2, do: [{chance: 0.001, do: world.won = true}]}
  dusk: {roles: [agent], only: Cleo, urge: 1, do: world.day = false}
  nap: {roles: [agent], only: Ada, when: [world.day, step > 20]}
endings: {rich: {when: Ada.purse >= 50, text: End.}, found: {when: world.found, text: End.}, won: {when: world.won, text: End.}}";
    expect![[r#"
        The ending `rich` did not happen in 60 steps.
        It needs `Ada.purse >= 50`, which never held: the most that it reached was 40.
        Only `earn` (agent: Ada) can bring that about.
        It did happen 3 times, first at step 1, but that was too little or came at the wrong time.

        The ending `found` did not happen in 60 steps.
        It needs `world.found`, which never held.
        Only `search` can bring that about.
        It did happen 20 times, first at step 2, but the effect that matters needs `world.lit`, which did not hold then.
        Nothing in the story brings that about.

        The ending `won` did not happen in 60 steps.
        It needs `world.won`, which never held.
        Only `bet` can bring that about.
        It did happen at step 3, but the effect that matters is left to a `chance`.

        `nap` did not happen in 60 steps.
        The conditions of `nap` did not hold all at once. At step 58, when Ada came nearest, it lacked `world.day`.
        Nothing in the story brings that about.
    "#]]
    .assert_eq(&why_not(yaml, "rich found won nap"));
}

#[test]
fn an_action_that_was_open_says_what_kept_it_from_being_chosen() {
    let yaml = "
characters:
  Ada: {mind: forces}
  Bram:
    mind: affect
    tendencies: [{action: shout, emotion: anger, at_least: 2}]
  Cleo: {mind: player}
actions:
  sing: {roles: [agent], only: Ada, urge: 2}
  hum: {roles: [agent], only: Ada, urge: 1}
  sulk: {roles: [agent], only: Ada, urge: -1}
  shout: {roles: [agent], only: Bram}
  wave: {roles: [agent], only: Cleo}
  fumble: {roles: [agent], only: Bram, urge: 1, once: true, chance: 0.0001}";
    expect![[r#"
        `hum` did not happen in 60 steps.
        It was open to Ada on 20 turns, but never came first. At step 1 it lost to “Sing”.

        `sulk` did not happen in 60 steps.
        It was open to Ada on 20 turns, but it scored worse than doing nothing.

        `shout` did not happen in 60 steps.
        It was open to Bram on 20 turns, but no feeling, plan or `urge` called for it.
        Bram has a tendency to it out of anger, but felt none on those turns.

        `wave` did not happen in 60 steps.
        It was open to Cleo on 20 turns, but a person plays Cleo and did not choose it.

        `fumble` did not happen in 60 steps.
        Bram tried `fumble` at step 2, but luck was against it.
    "#]]
    .assert_eq(&why_not(yaml, "hum sulk shout wave fumble"));
    let waved = findings(&scenario(yaml), 0, &[Input::action(6, "wave", [("agent", "Cleo")])], "wave");
    expect![[r#"
        `wave` did happen at step 6.
    "#]]
    .assert_eq(&written(&waved));
}

#[test]
fn an_action_may_lack_its_question_its_people_or_its_words() {
    let yaml = "
characters: {Ada: {mind: forces}, Bram: {mind: forces}, Cleo: {mind: forces, start: {present: false}}}
world: {sure: {start: false}}
actions:
  propose: {roles: [agent, other], when: world.sure, expects: [accept]}
  accept: {roles: [agent, other]}
  greet: {roles: [agent, other], urge: 1, expects: [bow]}
  bow: {roles: [agent, other], when: world.sure}
  enter: {roles: [agent], only: Cleo}
  hug: {roles: [agent, other], when: other == Cleo}
  trio: {roles: [agent, other, third]}
  muse: {roles: [agent], pick: {topic: [{word: love, when: world.sure}]}}
  off: {roles: [agent], when: false}
  marry: {roles: [agent, other], after: accept}
  sneeze: {roles: [agent], rate: 0.000001}
  faint: {roles: [agent], rate: 1, when: not agent.present}";
    expect![[r#"
        `marry` did not happen in 60 steps.
        It only follows from other actions, and none of them happened.
        `accept` is a reply, and its question was never put.
        `propose` needs `world.sure`, which did not hold on any turn.
        Nothing in the story brings that about.

        `bow` did not happen in 60 steps.
        It needs `world.sure`, which did not hold on any turn.
        Nothing in the story brings that about.

        `enter` did not happen in 60 steps.
        It needs `only: Cleo`, and nobody who fits that had a turn for it.

        `hug` did not happen in 60 steps.
        It needs `other == Cleo`, and no one and nothing that fits was ever at hand.

        `trio` did not happen in 60 steps.
        The people and things that `trio` takes were never at hand together.

        `muse` did not happen in 60 steps.
        None of the words that `muse` can pick ever fitted.

        `off` did not happen in 60 steps.
        It is ruled out by `false`.

        `sneeze` did not happen in 60 steps.
        It is a life event, which nobody chooses. It did not come up for a cast who fitted and agreed, or its `chance` went against it.

        `faint` did not happen in 60 steps.
        It needs `not agent.present`, which never held.
        Nothing in the story brings that about.
    "#]].assert_eq(&why_not(yaml, "marry bow enter hug trio muse off sneeze faint"));
}

#[test]
fn an_ending_may_be_forestalled() {
    let yaml = "endings: {first: {when: step >= 3, text: End.}, second: {when: step > 2, text: End.}, late: {when: step > 9, text: End.}}";
    expect![[r#"
        The ending `first` did happen at step 3.

        The ending `second` did not happen before the story ended with `first`, at step 3.
        Its conditions did hold then, but `first` is written first, and the first ending that holds is the one that is told.

        The ending `late` did not happen before the story ended with `first`, at step 3.
        It needs `step > 9`, which never held: the most that it reached was 3.
    "#]].assert_eq(&why_not(yaml, "first second late"));
}

#[test]
fn in_episodes_a_turn_that_is_handed_on_still_counts() {
    let yaml = "
characters: {Ada: {mind: affect}, Bram: {mind: affect}}
places: {yard: {}}
world: {rang: {start: false}, wet: {start: false}}
actions:
  skip: {roles: [agent], only: Bram, urge: 1}
  mope: {roles: [agent], only: Ada}
episodes:
  play: {place: yard, cast: [Ada, Bram], steps: 4}
  storm: {place: yard, cast: [Ada], when: world.wet, do: world.rang = true}
endings: {brief: {when: step == 3, text: End.}, bell: {when: world.rang, text: End.}, other: {when: step > 3, text: End.}, home: {when: false, text: End.}}";
    expect![[r#"
        `mope` did not happen before the story ended with `other`, at step 5.
        It was open to Ada on 4 turns, but no feeling, plan or `urge` called for it.

        The ending `brief` did not happen before the story ended with `other`, at step 5.
        Its conditions held at step 3, but an ending waits until an episode is over and a question is answered.

        The ending `bell` did not happen before the story ended with `other`, at step 5.
        It needs `world.rang`, which never held.
        Only the episode `storm` can bring that about.
        It needs `world.wet`, which never held.
        Nothing in the story brings that about.

        The ending `home` did not happen before the story ended with `other`, at step 5.
        It is the last ending, which is told only when no episode is left to play.
    "#]]
    .assert_eq(&why_not(yaml, "mope brief bell home"));
}

#[test]
fn a_goal_that_is_never_taken_up_says_why() {
    let actions = "actions: {go: {roles: [agent], do: world.out = true}}";
    let elsewhere = "places: {hall: {}, yard: {}}
actions: {light: {roles: [agent], only: Bram, urge: 1, do: world.lit = true}}";
    let answers = [
        planning("succeed: world.out", actions),
        planning("succeed: world.out, when: world.lit", actions),
        planning("succeed: not world.out", actions),
        planning("succeed: world.out, fail: not world.lit", actions),
        planning("succeed: world.out", actions).replace("success: 5", "success: 0"),
        planning("succeed: world.out", actions)
            .replace("Ada: {mind: affect,", "Ada: {mind: affect, start: {present: false},"),
        planning("succeed: world.out, when: world.lit", elsewhere)
            .replace("Bram: {mind: affect}", "Bram: {mind: affect, start: {place: yard}}"),
        planning("protect: not world.out", actions),
    ];
    expect![[r#"
        Ada did reach the goal `leave` at step 1.

        Ada never took up the goal `leave`.
        The goal `leave` needs `world.lit`, which did not hold on any of Ada’s turns.
        Nothing in the story brings that about.

        Ada never took up the goal `leave`, as its `succeed` already held at step 1.

        Ada never took up the goal `leave`, as its `fail` already held at step 1.

        Ada never took up the goal `leave`, as it had no `importance`.

        Ada never took up the goal `leave`.
        A mind takes up its goals on a turn of its own, and Ada had none.

        Ada never took up the goal `leave`.
        Its `when` did hold at step 3, but Ada had not seen that come about, and so did not know.

        Ada never plans for the goal `leave`, as it only protects something. That held throughout.
    "#]]
    .assert_eq(&answers.map(|yaml| why_not(&yaml, "leave")).join("\n"));
}

#[test]
fn a_plan_that_fails_names_what_the_planner_could_not_meet() {
    let with = |last: &str| {
        let actions = "
actions:
  go: {roles: [agent], when: world.open, do: world.out = true}
  unlock: {roles: [agent], when: agent.has_key, do: world.open = true}";
        why_not(&planning("succeed: world.out", &format!("{actions}\n  {last}")), "leave")
    };
    let answers = [
        "drop: {roles: [agent], do: agent.has_key = false}",
        "take: {roles: [agent], when: world.open, do: agent.has_key = true}",
        "give: {roles: [agent, other], only: Bram, do: other.has_key = true}",
        "take: {roles: [agent], do: agent.has_key = not world.lit}",
        "take: {roles: [agent], provided: step > 100, do: agent.has_key = true}",
        "take: {roles: [agent], when: not world.lit, do: [agent.has_key = true, world.lit = true]}\n  end: {roles: [agent], only: Bram, urge: 1, when: world.lit, do: Ada.has_key = false}",
        "find: {roles: [agent], rate: 0.000001, do: agent.has_key = true}",
        "take: {roles: [agent], do: [{chance: 0.05, do: agent.has_key = true}]}",
    ];
    expect![[r#"
        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 49.
        The planner could not meet `world.out`.
        `go` would bring that about, but it needs `world.open`.
        `unlock` would bring that about, but it needs `Ada.has_key`.
        Nothing in the story brings that about.

        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 49.
        The planner could not meet `world.out`.
        `go` would bring that about, but it needs `world.open`.
        `unlock` would bring that about, but it needs `Ada.has_key`.
        `take` would bring that about, but it needs `world.open`.
        That goes round in a circle: `world.open` is needed in order to get it.

        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 49.
        The planner could not meet `world.out`.
        `go` would bring that about, but it needs `world.open`.
        `unlock` would bring that about, but it needs `Ada.has_key`.
        `give` (other: Ada) would bring that about, but it is for someone else to do, and Ada has no `counts_on` for it.
        It was open to Bram on 30 turns, but no feeling, plan or `urge` called for it.

        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 49.
        The planner could not meet `world.out`.
        `go` would bring that about, but it needs `world.open`.
        `unlock` would bring that about, but it needs `Ada.has_key`.
        `take` might bring that about, but the planner foresees only an effect that sets, adds or takes away a constant.

        Ada had a plan for the goal `leave`, but gave it up twice, last at step 37, after waiting too long for `take`.
        `take` (agent: Ada) needs `step > 100`, which did not hold, and which a plan can only wait for.

        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 51.
        The planner could not meet `world.out`.
        `go` would bring that about, but it needs `world.open`.
        `unlock` would bring that about, but it needs `Ada.has_key`.
        `take` would bring that about, but it needs `not world.lit`.
        Nothing in the story brings that about.

        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 49.
        The planner could not meet `world.out`.
        `go` would bring that about, but it needs `world.open`.
        `unlock` would bring that about, but it needs `Ada.has_key`.
        `find` would bring that about, but a plan is made only of actions that someone can choose and cast.
        It is a life event, which nobody chooses. It did not come up for a cast who fitted and agreed, or its `chance` went against it.

        Ada gave up the goal `leave` 5 times, last at step 49, as `take` seemed too unlikely to work.
    "#]].assert_eq(&answers.map(with).join("\n"));
}

#[test]
fn a_goal_may_be_tangled_lost_unfinished_or_unknown_to_be_within_reach() {
    let tangled = planning(
        "succeed: [world.out, world.lit]",
        "actions:
  go: {roles: [agent], do: [world.out = true, world.lit = false]}
  light: {roles: [agent], do: [world.lit = true, world.out = false]}",
    );
    let slow = "actions: {save: {roles: [agent], do: agent.purse += 10}, sulk: {roles: [agent], only: Bram, urge: 1, do: world.lit = true}}";
    let lost = planning("succeed: self.purse >= 50, fail: world.lit", slow);
    let far = planning("succeed: self.purse >= 50", &slow.replace("+= 10", "+= 1"));
    let unseen = planning(
        "succeed: world.out, when: step > 4",
        "places: {hall: {}, yard: {}}
actions:
  go: {roles: [agent], only: Ada, when: world.open, do: world.out = true}
  unlock: {roles: [agent], only: Bram, urge: 1, once: true, do: world.open = true}",
    );
    let unseen = unseen.replace("Bram: {mind: affect}", "Bram: {mind: affect, start: {place: yard}}");
    let played = planning("succeed: self.purse >= 50", &format!("{slow}\ndirector: {{user: Ada}}"));
    expect![[r#"
        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 49.
        Each condition can be met by itself, but no plan meets them all: one step undoes what another needs, or the numbers do not add up.

        Ada took up the goal `leave`, but its `fail` came to hold at step 2.

        Ada gave up the goal `leave` 5 times, last at step 49, having found no plan of 12 steps or fewer, which is the most that a mind can plan.

        Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 53.
        The planner could not meet `world.out`.
        `go` would bring that about, but it needs `world.open`.
        That did hold, but Ada had not seen it come about, and so did not know.

        Ada was still pursuing the goal `leave` when the run stopped, at step 60. The plan’s next step was `save`.
        `save` was open to Ada on 30 turns, but a person plays Ada and did not choose it.
    "#]].assert_eq(&[tangled, lost, far, unseen, played].map(|yaml| why_not(&yaml, "leave")).join("\n"));
}

#[test]
fn an_ending_leads_to_the_goal_that_should_have_brought_it() {
    let yaml = planning(
        "succeed: [world.out, world.lit]",
        "actions: {go: {roles: [agent], do: world.out = true}}\nendings: {gone: {when: world.out, text: End.}}",
    );
    expect![[r#"
        The ending `gone` did not happen in 60 steps.
        It needs `world.out`, which never held.
        Only `go` can bring that about.
        - It was open to Ada on 30 turns, but no feeling, plan or `urge` called for it.
          Ada could find no plan for the goal `leave`, and gave it up 5 times, last at step 49.
          The planner could not meet `world.lit`.
          Nothing in the story brings that about.
        - It was open to Bram on 30 turns, but no feeling, plan or `urge` called for it.
    "#]]
    .assert_eq(&why_not(&yaml, "gone"));
}

#[test]
fn every_answer_agrees_with_the_run_and_gives_a_reason() {
    for text in [LESSON, HAMLET, include_str!("../haunt.yaml"), include_str!("../everything.yaml")] {
        let scenario = check(text).unwrap();
        for seed in 0..2 {
            let events = play(&scenario, seed, 60, &[]).1;
            for (_, name) in askable(&scenario) {
                let found = findings(&scenario, seed, &[], name);
                for (at, finding) in found.iter().enumerate() {
                    let times = events.iter().filter(|event| event.action() == finding.name).count() as u32;
                    let is_action = finding.topic == Default::default() && finding.roles.is_empty();
                    match finding.cause {
                        Cause::Happened | Cause::NotEnough if is_action => assert_eq!(finding.times, times, "{name}"),
                        Cause::Unmet | Cause::Apart | Cause::Unprompted | Cause::Beaten if is_action => {
                            assert_eq!(times, 0, "{name}")
                        }
                        Cause::Never => assert!(found.get(at + 1).is_some_and(|next| next.depth == 1), "{name}"),
                        _ => {}
                    }
                }
            }
        }
    }
}
