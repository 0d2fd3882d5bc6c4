//! Episodes, talks, advice and what a teacher can set.

use expect_test::expect;
use unscripted_engine::workbench::{Between, Run, Survey, script};
use unscripted_engine::{Event, Input, Scenario, Setting, Source, Step, World};

use crate::{LESSON, at, check, deed, deeds, play, problems, scenario};

fn lesson(settings: &[&str]) -> Scenario {
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Scenario::check(&Source::new("f", LESSON), &settings).unwrap()
}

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

/// The example of Aylett and others (2005): what comes of "hit him back" depends on who is told it.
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

fn until_asked(world: &mut World) {
    while matches!(world.step(&[]).unwrap(), Step::Taken(_)) {}
}

#[test]
fn a_talk_awaits_advice_and_asks_again_after_a_refusal() {
    let mut world = World::new(&lesson(&["advice.take_it.refuse=[{when: true, say: No.}]"]), 0);
    let advise = |world: &mut World, kind| world.step(&[Input::advice(world.steps() + 1, kind)]);
    assert_eq!(advise(&mut world, "take_it").unwrap_err().reason, "nobody is asking for advice at this step");
    until_asked(&mut world);
    let asked = world.steps();
    assert!(matches!(world.step(&[]), Ok(Step::Awaiting(who)) if who == "Jo") && world.steps() == asked);
    assert_eq!(
        advise(&mut world, "tell_adlt").unwrap_err().reason,
        "no kind of advice `tell_adlt`; did you mean `tell_adult`?"
    );
    let cry = Input::action(asked + 1, "cry", [("agent", "Jo")]);
    assert_eq!(world.step(&[cry]).unwrap_err().reason, "nobody can act between episodes");
    let Ok(Step::Taken(events)) = advise(&mut world, "take_it") else { panic!("not taken") };
    assert_eq!(events.iter().map(Event::speech).collect::<Vec<_>>(), ["No.", "What else?"]);
    assert_eq!(advise(&mut world, "take_it").unwrap_err().reason, "the advice `take_it` is not on offer in this talk");
    assert_eq!(deed(&world.step_or_pass(&[Input::pass(asked + 2)]).unwrap()[0]), "talk Jo");
    assert_eq!(world.step_or_pass(&[]).unwrap()[0].action(), "episode");
}

#[test]
fn a_run_stops_at_a_talk_and_can_go_back_to_give_other_advice() {
    let mut run = at(&lesson(&[]), 0, 100, &[]);
    let (asked, snapshot) = (run.step(), run.snapshot());
    assert!(run.is_awaiting() && run.why().unwrap().between == Some(Between::Talk));
    let (asking, scene) = (snapshot.asking.unwrap(), snapshot.scene.unwrap());
    assert_eq!((asking.offered.len(), &*asking.about_themselves), (3, "Please talk to your teacher."));
    assert_eq!((&*scene.title, scene.number, &*scene.backdrop, snapshot.on_stage), ("Break", 1, "room", vec![0]));
    let go_on = |run: &mut Run, step, kind| {
        run.give(Input::advice(step, kind), false);
        assert!(!run.is_awaiting());
        while !run.approach(100).unwrap() {}
    };
    go_on(&mut run, asked + 1, "leave_it");
    assert!(run.is_awaiting() && run.step() > asked);
    let mut latest = asked + 1;
    go_on(&mut run, latest, "tell_adult");
    while run.is_awaiting() {
        latest = run.step() + 1;
        go_on(&mut run, latest, "tell_adult");
    }
    assert!(run.is_complete() && run.events(0..=100).filter_map(Event::advice).all(|(kind, _)| kind == "tell_adult"));
    let told = run.takings("tell")[0];
    while !run.approach(told).unwrap() {}
    let advice = run.why().unwrap().advice.unwrap();
    assert_eq!((&*advice.label, advice.step), ("Tell a grown-up", latest));
}

#[test]
fn a_switch_takes_away_actions_episodes_advice_and_lines() {
    let seen = |switch: &str| {
        let story = lesson(&[switch, "player.policy=random"]);
        let events: Vec<Event> = (0..40).flat_map(|seed| play(&story, seed, 100, &[]).1).collect();
        let has = |test: &dyn Fn(&Event) -> bool| events.iter().any(test);
        let listed =
            |word: &str| script(&story).iter().flat_map(|passage| &passage.lines).any(|line| line.contains(word));
        [
            has(&|event| event.action() == "grab"),
            has(&|event| event.episode() == Some("scuffle")),
            has(&|event| event.advice().is_some_and(|(kind, _)| kind == "take_it")),
            has(&|event| event.text().contains("weakling")),
            listed("grabs"),
            listed("weakling"),
            listed("too scared"),
        ]
    };
    assert_eq!(
        (seen("lesson.switches.rough.on=true"), seen("lesson.switches.rough.on=false")),
        ([true; 7], [false; 7])
    );
}

#[test]
fn what_a_teacher_types_is_inserted_as_it_is() {
    let story = lesson(&["lesson.adult='Mr <Lee> [room 4]'", "talk.about_themselves=See <lesson.adult>."]);
    assert_eq!(at(&story, 0, 100, &[]).snapshot().asking.unwrap().about_themselves, "See Mr <Lee> [room 4].");
}

#[test]
fn the_script_lists_every_line_for_a_teacher() {
    let passages = script(&lesson(&["lesson.helpline=0800 1111"]));
    let listed = passages
        .iter()
        .map(|passage| format!("{:?} {}: {}\n", passage.source, passage.title, passage.lines.join(" | ")));
    expect![[r#"
        Story : The Lost Ball | The playground | Office | ‹someone› cannot.
        Episode Break: Break | Max has the ball. | Ms Hill comes. | The bell rings.
        Episode Scuffle: Scuffle | They sit in silence.
        Action Tease: “Go back to your [drawing / football], [Name]!”
        Action Cry: ‹agent› cries.
        Action Breathe: Jo takes a breath.
        Action Grab: ‹agent› grabs at the ball of the boy from next door. | Got it! | ‹recipient› has no ball.
        Action Ask: “Can I play?”
        Action Agree: “Here.”
        Action Sneer: “No way.”
        Action Tell: “He has my ball.”
        Talk : “Hello.” | “What should I do?” | “What else?” | “Bye.” | Is it this? | I don't get it. | Please talk to your teacher. | Please call 0800 1111.
        Advice Tell a grown-up: Tell a grown-up | You tell Jo to find someone. | “OK.” | “I told her!” | “It went wrong.” | “Nobody came.”
        Advice Take it back: Take it back | “I'm too scared.” | “I tried that.” | “I will.” | “I got it!” | “It didn't work.”
        Advice Walk away: Walk away | “All right.”
        Ending Helped: Ms Hill sorts it out.
        Ending Home: Home time.
        Words Name: slowcoach | weakling
    "#]].assert_eq(&listed.collect::<String>());
}

#[test]
fn a_survey_gives_advice_so_as_to_cover_what_follows_from_it() {
    let mut survey = Survey::new(&lesson(&[]), 100);
    while survey.seeds() < 20 {
        survey.step();
    }
    assert!(survey.finish(None).endings.iter().all(|(_, runs)| *runs > 0));
}

#[test]
fn the_frozen_lesson_tells_the_same_story_with_or_without_text() {
    assert_eq!(check(LESSON).unwrap().warnings(), []);
    let story = lesson(&["player.policy=random"]);
    let (world, events) = play(&story, 3, 100, &[]);
    expect![[r#"
        1 Max has the ball.
        2 Jo takes a breath.
        3 Jo grabs at the ball of the boy from next door.
        4 “Go back to your football, slowcoach!” Max tells Jo.
        5 Jo grabs at the ball of the boy from next door.
        6 “Can I play?” Jo asks Max.
        7 “No way,” says Max.
        7 The bell rings.
        8 “Hello,” says Jo.
        8 “What should I do?” asks Jo.
        9 “I will,” says Jo.
        10 Max has the ball.
        11 “Go back to your drawing, weakling!” Max tells Jo.
        12 Jo cries.
        13 Jo grabs at the ball of the boy from next door. Got it!
        16 The bell rings.
        17 “Hello,” says Jo.
        17 “I got it!” says Jo.
        17 “What should I do?” asks Jo.
        18 You tell Jo to find someone. “OK,” says Jo.
        19 They sit in silence.
        22 
        23 Max has the ball.
        24 “Go back to your football, slowcoach!” Max tells Jo.
        25 Jo cries.
        26 Jo takes a breath.
        26 Ms Hill comes.
        27 Jo grabs at the ball of the boy from next door. Got it!
        28 “He has my ball,” Jo tells Ms Hill.
        28 The bell rings.
        28 Ms Hill sorts it out.
    "#]]
    .assert_eq(&events.iter().map(|event| format!("{} {}\n", event.step(), event.text())).collect::<String>());
    let mut silent = World::new(&story, 3).without_text();
    let same: Vec<String> =
        (0..100).flat_map(|_| silent.step_or_pass(&[]).unwrap()).map(|event| deed(&event)).collect();
    assert_eq!(same, events.iter().map(deed).collect::<Vec<_>>());
    assert_eq!(silent.measure("mood.Jo"), world.measure("mood.Jo"));
}

#[test]
fn mistakes_in_a_lesson_are_explained() {
    let yaml = "
places: {yard: {backdrop: playgrond}}
characters: {Jo: {mind: affect, goals: {leave: {succeed: not self.present}}}}
episodes: {first: {place: yrad, cast: Joe, steps: 0, when: played(frist) > 0}}
talk: {with: Jo, synonyms: [[<Mr Lee>]]}
advice: {go: {label: Go, goals: laeve, negated: stay}}
measures: {who: Jo}
lesson: {switches: {rough: {tags: ruogh}}}
player: {policy: og}
";
    expect![[r#"
        f:1:27: error: no backdrop `playgrond`; did you mean `playground`?
        f:3:12: error: a story in episodes needs `endings`, for when no episode is left; add `endings: {done: {when: false, text: The end.}}`
        f:3:27: error: no place `yrad`; did you mean `yard`?
        f:3:39: error: no character `Joe`; did you mean `Jo`?
        f:3:51: error: `steps` has to be from 1 to 1000000000, but this is 0
        f:3:67: error: no episode `frist`; did you mean `first`?
        f:4:7: error: `talk` needs `ask`
        f:4:30: error: no character `Mr Lee`; use `Jo`
        f:5:10: error: the advice `go` needs `accept`
        f:5:33: error: no goal of the one who asks called `laeve`; did you mean `leave`?
        f:5:49: error: no kind of advice `stay`; use `go`
        f:6:17: error: a measure is a number, or true or false, but this is a character; compare it with `==`
        f:7:35: error: no action, episode or advice with the tag `ruogh`
        f:8:18: error: no policy `og`; did you mean `go`?
    "#]].assert_eq(&problems(yaml));
}
