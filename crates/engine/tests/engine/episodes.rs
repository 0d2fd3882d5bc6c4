//! Episodes, and what advice does to them.

use unscripted_engine::{Event, Scenario};

use crate::{at, deeds, play, scenario};

const DAY: &str = "
places: {yard: {}, hall: {}}
characters:
  Jo: {mind: affect}
  Max: {mind: affect}
  Kim: {mind: affect, reactions: [{action: wave, desirability: 5}]}
actions: {wave: {roles: agent, only: Jo, urge: 1}}
endings: {early: {when: played() > 5, text: Early.}, late: {when: false, text: Late.}}
episodes:
";

#[test]
fn an_episode_ends_by_its_conditions_its_limit_or_a_lull() {
    let yaml = format!(
        "{DAY}
  first: {{place: yard, cast: [Max, Jo], priority: 2, until: times(wave) == 2}}
  second: {{place: hall, cast: Jo, priority: 1, steps: 1}}
  third: {{place: hall, cast: Max}}"
    );
    let (world, events) = play(&scenario(&yaml), 0, 50, &[]);
    let told: Vec<String> =
        events.iter().map(|event| format!("{} {}", event.step(), event.episode().unwrap_or(event.action()))).collect();
    assert_eq!(
        told.join(", "),
        "1 first, 2 wave, 3 wave, 3 first, 4 second, 5 wave, 5 second, 6 third, 9 third, 10 ending"
    );
    assert_eq!((world.ending(), world.measure("joy.Kim")), (Some("late"), Ok(0.0)));
}

#[test]
fn someone_who_enters_witnesses_what_follows_and_someone_elsewhere_does_not() {
    let yaml = |effects: &str| {
        format!("{DAY}  only: {{place: yard, cast: Jo, steps: 3, cues: [{{when: elapsed() >= 2, do: [{effects}]}}]}}")
    };
    assert_eq!(
        deeds(&yaml("Kim.present = true"), 4),
        ["episode", "wave Jo", "wave Jo", "cue", "wave Jo", "episode_end"]
    );
    let joy = |effects| play(&scenario(&yaml(effects)), 0, 4, &[]).0.measure("joy.Kim").unwrap();
    assert_eq!((joy("Kim.present = true"), joy("Kim.present = true, Kim.place = hall")), (5.0, 0.0));
    let on_stage = |step| at(&scenario(&yaml("Kim.present = true")), 0, step, &[]).snapshot().on_stage;
    assert_eq!([0, 2, 3].map(on_stage), [vec![], vec![0], vec![0, 2]]);
}

#[test]
fn episodes_are_drawn_by_weight_among_those_whose_conditions_hold() {
    let story = scenario(&format!(
        "{DAY}
  common: {{place: yard, cast: Jo, weight: 3}}
  rare: {{place: yard, cast: Jo}}
  later: {{place: yard, cast: Jo, priority: 9, when: played() > 0}}"
    ));
    let firsts: Vec<String> =
        (0..400).map(|seed| play(&story, seed, 1, &[]).1[0].episode().unwrap().to_owned()).collect();
    let count = |name: &str| firsts.iter().filter(|first| *first == name).count();
    assert!((270..330).contains(&count("common")) && count("later") == 0, "{}", count("common"));
}

/// The example of Louchart and others (2005): what comes of "hit him back" depends on who is told it.
fn hit_back(confidence: u32, policy: &str) -> Scenario {
    scenario(&format!(
        "
player: {{policy: {policy}}}
places: {{yard: {{}}}}
attributes: {{confidence: {{range: [0, 10], start: 6}}, beaten: {{start: false}}}}
characters:
  Max: {{mind: affect}}
  Jo:
    mind: affect
    start: {{confidence: {confidence}}}
    reactions: [{{action: push, desirability: -3, fear: 9 - self.confidence}}]
    goals: {{fight: {{succeed: Max.beaten, rest: 50}}}}
actions:
  push: {{roles: [agent, recipient], only: Max, when: not lately(push), urge: 1}}
  hit:
    roles: [agent, recipient]
    provided: not lately(hit)
    do:
      - {{chance: agent.confidence / 14, do: [recipient.beaten = true, recipient.confidence -= 3]}}
      - {{when: not recipient.beaten, do: recipient.confidence += 2}}
episodes: {{yard: {{place: yard, cast: [Max, Jo], times: 2, steps: 2}}}}
talk: {{with: Jo, ask: 'What now?', leave: Bye.}}
advice:
  hit_back:
    label: Hit back
    goals: fight
    refuse: [{{when: 'feels(self, fear) > 5', say: I daren't.}}, {{when: 'failed(self, hit_back) > 0', say: I tried.}}]
    accept: Right.
    report: {{worked: I won., failed: I lost.}}
endings: {{over: {{when: false, text: Over.}}}}"
    ))
}

#[test]
fn told_to_hit_back_a_confident_child_tries_and_the_outcome_changes_the_bully() {
    let story = hit_back(8, "hit_back");
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let (world, events) = play(&story, seed, 50, &[]);
        let advice = events.iter().find(|event| event.advice() == Some(("hit_back", true))).unwrap();
        let hit = events.iter().find(|event| event.action() == "hit").unwrap();
        assert!(hit.causes().any(|cause| cause == advice.id()));
        let said: Vec<&str> =
            events[hit.id() as usize..].iter().map(Event::speech).filter(|said| !said.is_empty()).collect();
        outcomes.insert((world.measure("Max.confidence").unwrap() as i32, said.join(" ")));
    }
    assert_eq!(
        outcomes,
        [(3, "I won. What now? Right.".to_owned()), (8, "I lost. What now? I tried. Bye.".to_owned())].into()
    );
}

#[test]
fn a_frightened_child_refuses_and_one_who_is_not_advised_never_tries() {
    for (story, answer) in [(hit_back(2, "hit_back"), Some(("hit_back", false))), (hit_back(8, "own"), None)] {
        let (world, events) = play(&story, 0, 50, &[]);
        assert_eq!(events.iter().find_map(Event::advice), answer);
        assert!(events.iter().all(|event| event.action() != "hit"));
        assert_eq!((world.measure("Max.confidence"), world.ending()), (Ok(6.0), Some("over")));
    }
}

#[test]
fn advice_eases_a_tendency() {
    let shouts = |policy: &str| {
        let yaml = format!(
            "
player: {{policy: {policy}}}
places: {{yard: {{}}}}
characters:
  Jo: {{mind: affect, reactions: [{{action: trip, desirability: -4}}], tendencies: [{{action: shout, emotion: distress, at_least: 5}}]}}
actions: {{trip: {{roles: agent, when: played() == 2, once: true, urge: 1}}, shout: {{roles: agent}}}}
episodes: {{yard: {{place: yard, cast: Jo, times: 2}}}}
talk: {{with: Jo, ask: 'What now?'}}
advice: {{speak_up: {{label: Speak up, tendencies: shout, accept: OK.}}}}
endings: {{over: {{when: false, text: Over.}}}}"
        );
        deeds(&yaml, 30).contains(&"shout Jo".to_owned())
    };
    assert_eq!((shouts("speak_up"), shouts("own")), (true, false));
}
