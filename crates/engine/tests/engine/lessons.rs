//! A whole lesson: its talks, and what a teacher can set.

use expect_test::expect;
use unscripted_engine::workbench::{Between, Run, Survey, script};
use unscripted_engine::{Event, Input, Scenario, Setting, Source, Step, World};

use crate::{LESSON, at, check, deed, play, problems};

fn lesson(settings: &[&str]) -> Scenario {
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Scenario::check(&Source::new("f", LESSON), &settings).unwrap()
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
    assert_eq!(asking.offered.len(), 3);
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
    let told = run.events(0..=run.frontier()).find(|event| event.action() == "tell").unwrap().step();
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
    let replies = at(&story, 0, 100, &[]).snapshot().asking.unwrap().replies;
    let reply = replies.to(unscripted_engine::workbench::Understanding::AboutThemselves, &[]).unwrap_err();
    assert_eq!([reply.said, reply.help], ["See Mr <Lee> [room 4].", ""]);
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
        Action Tease: Max: “Go back to your [drawing / football], [Name]!”
        Action Cry: ‹agent› cries.
        Action Breathe: Jo takes a breath.
        Action Grab: ‹agent› grabs at the ball of the boy from next door. | Got it! | ‹recipient› has no ball.
        Action Ask: Jo: “Can I play?”
        Action Agree: “Here.”
        Action Sneer: “No way.”
        Action Tell: “He has my ball.”
        Talk : I can’t do that one just now. Have you got another idea? | Words like that can hurt. Let’s find an idea that keeps everyone safe. | That’s OK. It’s hard to know. You could pick one of these ideas. | Thanks for being here. It helps. What do you think I should do? | No person reads what you type. If you or someone you know is sad or not safe, please tell your teacher. You can also get in touch with 0800 1111. | “Hello.” | “What should I do?” | “What else?” | “Bye.” | Is it this? | I don't get it. | Please talk to your teacher. | Please call 0800 1111.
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
        8 “What should I do?”
        9 “I will,” says Jo.
        10 Max has the ball.
        11 “Go back to your drawing, weakling!” Max tells Jo.
        12 Jo cries.
        13 Jo grabs at the ball of the boy from next door. Got it!
        16 The bell rings.
        17 “Hello,” says Jo.
        17 “I got it!”
        17 “What should I do?”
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
        f:1:27: error: `backdrop` cannot be `playgrond`; did you mean `playground`?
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
