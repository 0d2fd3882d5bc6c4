//! Tendencies, hope and fear, learning and coping. The reactions are in `conformance`.

use expect_test::expect;
use unscripted_engine::Input;
use unscripted_engine::workbench::limits::MAX_CUES;
use unscripted_engine::workbench::{Drive, How, MindReport, Reason, Verdict};

use crate::{after, assert_near, at, deed, deeds, events, play, problems, scenario};

const TEASING: &str = "
affect: {mood_influence: 0}
characters:
  Max: {mind: affect}
  Kim: {mind: player}
  Jo:
    mind: affect
    reactions: [{action: tease, when: recipient == self, desirability: -4, praiseworthiness: -8, fear: 2}]
    tendencies:
      - {action: cry, emotion: distress, at_least: 2}
      - {action: glare, emotion: anger}
      - {action: shout, emotion: anger, when: mood(self) < 0}
      - {action: hide, emotion: fear, at_least: 3}
actions:
  tease: {roles: [agent, recipient], only: Max, when: recipient == Jo, once: true, urge: 1, recalled: teased <recipient>}
  cry: {roles: agent}
  hide: {roles: agent}
  glare: {roles: [agent, recipient]}
  shout: {roles: [agent, recipient]}
";

#[test]
fn the_most_intense_emotion_sets_off_its_most_specific_tendency_which_then_rests() {
    assert_eq!(deeds(TEASING, 12), ["tease Max Jo", "shout Jo Max", "glare Jo Max", "cry Jo", "shout Jo Max"]);
    assert_eq!(events(TEASING, 3)[1].causes().collect::<Vec<_>>(), [0]);
}

#[test]
fn why_names_the_emotion_and_its_cause() {
    let story = scenario(TEASING);
    let felt: Vec<_> =
        at(&story, 0, 1, &[]).why().unwrap().felt.iter().map(|felt| (felt.emotion.clone(), felt.intensity)).collect();
    assert_eq!(
        felt,
        [("reproach", 8.0), ("anger", 6.0), ("distress", 4.0), ("fear", 2.0)]
            .map(|(name, level)| (name.to_owned(), level))
    );
    let run = at(&story, 0, 3, &[]);
    let Some(Reason::Tendency { felt, .. }) = run.why().unwrap().reason else { panic!("no tendency") };
    assert_eq!(
        (&*felt.emotion, felt.target, felt.cause.as_ref().unwrap().phrase.as_deref()),
        ("anger", Some(0), Some("teased them"))
    );
    let Verdict::Outranked { own: Drive::Tendency(own, less), stronger: Drive::Tendency(stronger, more), .. } =
        run.why_not("cry").unwrap().verdict
    else {
        panic!("no rival tendency")
    };
    assert_eq!((&*own, &*stronger, more, less < more), ("distress", "anger", felt.intensity, true));
    assert_eq!(run.why_not("hide").unwrap().verdict, Verdict::Unprompted);
}

#[test]
fn why_not_names_what_came_first_and_calls_only_equal_urges_a_tie() {
    let story = scenario(
        "
world: {fed: {start: false}}
characters:
  Jo:
    mind: affect
    reactions: [{action: eat, desirability: 4}]
    tendencies: [{action: burp, emotion: joy, rest: 99}]
    goals: {lunch: {label: having lunch, succeed: world.fed, importance: {success: 5}}}
actions:
  eat: {roles: agent, do: world.fed = true}
  burp: {roles: agent}
  hum: {roles: agent, label: Idle, urge: 1}
  sing: {roles: agent, label: Idle, urge: 1}
  yawn: {roles: agent, urge: 0.2}",
    );
    let verdict = |step, action| at(&story, 0, step, &[]).why_not(action).unwrap().verdict;
    let outranked = |by: &str, stronger| Verdict::Outranked { by: by.into(), own: Drive::Urge(0.2), stronger };
    assert_eq!(verdict(1, "yawn"), outranked("Eat", Drive::Plan("having lunch".into())));
    assert!(
        matches!(verdict(2, "yawn"), Verdict::Outranked { stronger: Drive::Tendency(emotion, _), .. } if emotion == "joy")
    );
    assert_eq!(verdict(3, "yawn"), outranked("Idle", Drive::Urge(1.0)));
    let tied = [verdict(3, "hum"), verdict(3, "sing")];
    assert!(tied.contains(&Verdict::Taken) && tied.contains(&Verdict::Beaten { by: "Idle".into(), margin: 0.0 }));
}

#[test]
fn small_fears_that_add_up_are_listed_before_one_larger_joy() {
    let yaml = "
affect: {mood_influence: 0}
characters: {Jo: {mind: affect, reactions: [{action: treat, desirability: 3}, {tags: scare, fear: 2}]}}
actions:
  treat: {roles: agent, once: true, urge: 3}
  creak: {roles: agent, once: true, urge: 2, tags: scare}
  bang: {roles: agent, once: true, urge: 1, tags: scare}";
    let run = at(&scenario(yaml), 0, 3, &[]);
    assert_eq!(run.mind(0).unwrap().emotions[0].emotion, "joy");
    assert_eq!(run.snapshot().people[0].emotions.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["fear", "joy"]);
}

#[test]
fn feelings_show_in_faces_relations_and_curves() {
    let run = at(&scenario(TEASING), 0, 16, &[]);
    let jo = &run.snapshot().people[2];
    assert!(jo.feeling.anger > jo.feeling.sadness && jo.feeling.sadness > jo.feeling.fear && jo.feeling.fear > 0.0);
    assert!(jo.hostility[0] > 0.3 && jo.hostility[1] == 0.0 && jo.mood < 0.0);
    let curves = run.emotions(2, 0..=16, 100).unwrap();
    let (name, distress) = &curves.emotions[0];
    assert_eq!((&**name, distress[0], distress[1], distress[16], curves.mood.len()), ("distress", 0.0, 4.0, 2.0, 17));
    assert_eq!(run.pair_history([2, 0], 0..=16, 100, 5).unwrap().turnings.len(), 1);
    assert_eq!(run.mind(2).unwrap().memories[0].emotion, "reproach");
    assert!(run.mind(1).is_none() && run.emotions(1, 0..=16, 100).is_none());
}

/// Jo wants a ball that `grab` gets with some chance, and is hurt by it with another.
fn ball(importance: &str, gets: &str, hurts: f64, care: f64) -> String {
    format!(
        "
affect: {{mood_influence: 0}}
world: {{ball: {{start: false}}, hurt: {{start: false}}}}
characters:
  Jo:
    mind: affect
    goals:
      play: {{succeed: world.ball, importance: {importance}, rest: 100}}
      stay_safe: {{protect: not world.hurt, importance: {{failure: {care}}}}}
actions:
  grab: {{roles: agent, do: [{{chance: {gets}, do: world.ball = true}}, {{chance: {hurts}, do: world.hurt = true}}]}}"
    )
}

/// Jo's mind after a turn of thought on which she does nothing.
pub fn thought(yaml: &str) -> MindReport {
    at(&scenario(yaml), 0, 1, &[Input::pass(1)]).mind(0).unwrap()
}

fn strategies(mind: &MindReport) -> Vec<(&str, How)> {
    mind.copings.iter().rev().map(|coped| (&*coped.goal, coped.how.clone())).collect()
}

#[test]
fn an_intention_hopes_and_fears_by_its_odds() {
    let intent = thought(&ball("{success: 8, failure: 4}", "0.25", 0.0, 0.0)).intentions.remove(0);
    assert_eq!((intent.hope, intent.fear, intent.plan.unwrap().probability), (2.0, 3.0, 0.25));
}

#[test]
fn a_goal_ends_in_one_of_four_emotions() {
    let ended = |importance, ending: &str| {
        let yaml = ball(importance, "0.5", 0.0, 0.0).replace("rest: 100", "fail: world.hurt, rest: 100");
        let input = serde_json::from_str(&format!(r#"{{"step": 2, "set": {{"world.{ending}": true}}}}"#)).unwrap();
        let emotions = at(&scenario(&yaml), 0, 2, &[Input::pass(1), input]).mind(0).unwrap().emotions;
        assert_eq!(emotions.len(), 1);
        (emotions[0].emotion.clone(), emotions[0].intensity)
    };
    assert_eq!(ended("{success: 6, failure: 3}", "ball"), ("satisfaction".into(), 5.0));
    assert_eq!(ended("{success: 6, failure: 3}", "hurt"), ("disappointment".into(), 3.0));
    assert_eq!(ended("{success: 3, failure: 6}", "ball"), ("relief".into(), 3.0));
    assert_eq!(ended("{success: 3, failure: 6}", "hurt"), ("fears_confirmed".into(), 5.0));
}

#[test]
fn a_rival_takes_the_focus_only_when_it_is_a_fifth_stronger() {
    let first_deed = |rival: f64| {
        let yaml = format!(
            "
affect: {{mood_influence: 0}}
world: {{a: {{start: false}}, b: {{start: false}}}}
characters:
  Jo:
    mind: affect
    goals:
      old: {{succeed: world.a, importance: {{success: 5}}}}
      new: {{when: step > 1, succeed: world.b, importance: {{success: {rival}}}}}
actions: {{keep_on: {{roles: agent, do: world.a = true}}, switch: {{roles: agent, do: world.b = true}}}}"
        );
        deed(&play(&scenario(&yaml), 0, 2, &[Input::pass(1)]).1[0])
    };
    assert_eq!([5.9, 6.1].map(first_deed), ["keep_on Jo", "switch Jo"]);
}

#[test]
fn a_plan_that_keeps_failing_is_accepted_as_lost_and_its_goal_matters_less() {
    // The chance looks like a half when she first plans, and is nothing when she acts.
    let yaml = ball("{success: 6, failure: 2}", "0.5", 0.0, 0.0)
        .replace("do: world.ball = true}", "do: [world.ball = true, world.ball = step < 0]}");
    for (step, learned) in [(1, 0.5), (2, 0.3), (3, 0.18), (4, 0.108)] {
        let Some(Reason::Goal(intent)) = at(&scenario(&yaml), 0, step, &[]).why().unwrap().reason else {
            panic!("no goal")
        };
        assert_near(intent.plan.unwrap().probability, learned);
    }
    let run = at(&scenario(&yaml), 0, 5, &[]);
    let mind = run.mind(0).unwrap();
    assert_eq!(
        strategies(&mind),
        [("play", How::Unlikely { deed: "Grab".into(), failures: 4 }), ("play", How::Disengaged)]
    );
    assert_eq!((mind.intentions.len(), mind.goals[0].importance, run.why().unwrap().copings.len()), (0, [5.5, 1.5], 2));
    assert_eq!(deeds(&yaml, 20).len(), 4);
    assert_eq!(deeds(&yaml.replace("mood_influence: 0", "coping: false"), 20).len(), 20);
}

#[test]
fn success_makes_an_effect_seem_likelier() {
    let yaml = ball("{success: 6}", "0.5", 0.0, 0.0).replace("rest: 100", "rest: 0");
    let seed = (0..20).find(|&seed| play(&scenario(&yaml), seed, 1, &[]).0.measure("world.ball") == Ok(1.0)).unwrap();
    let undo = serde_json::from_str(r#"{"step": 2, "pass": true, "set": {"world.ball": false}}"#).unwrap();
    assert_near(
        at(&scenario(&yaml), seed, 2, &[undo]).mind(0).unwrap().intentions.remove(0).plan.unwrap().probability,
        0.7,
    );
}

#[test]
fn a_harm_is_accepted_for_a_goal_that_matters_more() {
    let yaml = ball("{success: 8}", "1", 0.8, 5.0);
    let mind = thought(&yaml);
    assert_eq!(
        strategies(&mind),
        [("play", How::Braved { deed: "Grab".into(), interest: "stay safe".into() }), ("stay safe", How::Disengaged)]
    );
    assert_eq!((mind.goals[1].importance[1], deeds(&yaml, 5).len()), (4.5, 1));
    assert_near(after(&yaml, 1).measure("fear.Jo").unwrap(), 4.0);
}

#[test]
fn a_plan_is_dropped_for_an_interest_that_matters_more() {
    let yaml = ball("{success: 3}", "1", 0.8, 5.0);
    let mind = thought(&yaml);
    assert_eq!(
        strategies(&mind),
        [("play", How::TooRisky { deed: "Grab".into(), interest: "stay safe".into() }), ("play", How::Disengaged)]
    );
    assert_eq!((mind.goals[0].importance[0], mind.goals[0].given_up, deeds(&yaml, 5).len()), (2.5, 1, 0));
}

#[test]
fn an_unlikely_harm_is_denied_unless_the_fear_is_far_above_the_hope() {
    let yaml = ball("{success: 3}", "1", 0.5, 8.0);
    assert_eq!(
        strategies(&thought(&yaml)),
        [("play", How::Denied { deed: "Grab".into(), interest: Some("stay safe".into()) })]
    );
    assert_eq!((deeds(&yaml, 5).len(), after(&yaml, 1).measure("denial.Jo")), (1, Ok(1.0)));
    assert!(deeds(&ball("{success: 1}", "1", 0.5, 8.0), 5).is_empty());
}

#[test]
fn an_unlikely_threat_to_the_plan_itself_is_denied_when_no_order_avoids_it() {
    let yaml = |hurts| {
        ball("{success: 5}", "1", hurts, 0.0).replace("succeed: world.ball", "succeed: [world.ball, not world.hurt]")
    };
    assert_eq!(strategies(&thought(&yaml(0.5))), [("play", How::Denied { deed: "Grab".into(), interest: None })]);
    assert_eq!(strategies(&thought(&yaml(0.8)))[0], ("play", How::NoWay));
}

#[test]
fn mistakes_in_a_mind_are_explained() {
    let yaml = "
attributes: {nerve: {range: [0, 5]}}
characters:
  Max: {mind: player, goals: {}}
  Jo:
    mind: affect
    start: {mood: 11}
    dispositions: {feer: {threshold: 1}}
    reactions: [{action: wiat}, {for_other: 1}, {action: wait, when: recipient == self}]
    tendencies: [{action: wait, emotion: sadness}]
    goals:
      win: {succeed: self.nerve > Max.nerve}
      both: {protect: self.nerve > 0, when: 'feels(self, angre) > 1'}
actions: {wait: {roles: agent, tells: 3}, nod: {roles: [agent, recipient]}}
";
    expect![[r#"
        f:3:30: error: only an `affect` mind has `goals`
        f:6:19: error: `mood` has to be from -10 to 10, but this is 11
        f:7:20: error: no emotion `feer`; did you mean `fear`?
        f:8:26: error: no action `wiat`; did you mean `wait`?
        f:8:33: error: a reaction needs `other`
        f:8:70: error: no role, character or word `recipient`; it is a role or pick elsewhere, but not here
        f:9:42: error: `emotion` cannot be `sadness`
        f:11:22: error: the planner cannot work towards this: it needs one piece of state against a constant; have an action set something, such as `world.told = true`, and ask for that
        f:12:45: error: a goal that protects something is never pursued, so it has no `when`; make it two goals
        f:12:58: error: no emotion `angre`; did you mean `anger`?
        f:13:39: error: this is not a piece of state; name one, such as `world.secret` or `agent.hurt`
    "#]].assert_eq(&problems(yaml));
}

#[test]
fn the_checker_says_which_conditions_a_plan_can_only_test() {
    let yaml = "
attributes: {nerve: {range: [0, 5]}}
characters: {Jo: {mind: affect, start: {nerve: 1}, goals: {grow: {succeed: self.nerve > 3}}}, Max: {mind: affect}}
actions:
  dare: {roles: [agent, other], cooldown: 2, when: [other != Jo, agent.nerve > other.nerve], provided: step > 1, do: agent.nerve += 1}
  idle: {roles: agent, when: step > 1}
";
    expect![[r#"
        f:4:66: warning: the planner cannot bring this about, and will only test it when `dare` is due; compare one piece of state with a constant or, if this is meant, list it under `provided`
    "#]].assert_eq(&problems(yaml));
}

#[test]
fn anyone_outside_a_function_gets_a_hint_that_helps() {
    let yaml = "actions: {go: {roles: agent, when: last.actor == anyone}}";
    expect![[r#"
        f:1:50: error: no role, character or word `anyone`; `anyone` only stands for a role in a function such as `happened(insult, anyone, agent)`; to ask whether there is someone, write `!= nobody`
    "#]].assert_eq(&problems(yaml));
    assert_eq!(problems(&yaml.replace("== anyone", "!= nobody, provided: 'not happened(go, anyone)'")), "");
}

#[test]
fn an_action_with_more_roles_than_there_are_holders_is_warned_of() {
    expect![[r#"
        f:5:15: warning: `go` can never happen: it takes 2 characters, and the story has 1; add one, or take a role out of `roles`
        f:6:32: warning: `juggle` can never happen: it takes 2 objects, and the story has 1; add one, or take a role out of `with`
    "#]].assert_eq(&problems(
        "
places: {hall: {}}
objects: {ball: {}}
characters: {Ann: {mind: affect}}
actions:
  go: {roles: [agent, recipient], urge: 1}
  juggle: {roles: agent, with: {one: object, another: object}, urge: 1}
  throw: {roles: agent, with: {one: object, spot: place}, urge: 1}",
    ));
}

#[test]
fn each_cue_happens_once_up_to_their_limit() {
    let yaml = |cues: usize| {
        let episode = format!("place: hall, cast: [Ada], steps: 3, cues: [{}]", "{text: Cue.}, ".repeat(cues));
        format!(
            "places: {{hall: {{}}}}\nendings: {{end: {{when: false, text: End.}}}}\nepisodes: {{one: {{{episode}}}}}"
        )
    };
    assert_eq!(events(&yaml(MAX_CUES), 4).iter().filter(|event| event.action() == "cue").count(), MAX_CUES);
    assert!(problems(&yaml(MAX_CUES + 1)).contains("MAX_CUES"));
}

#[test]
fn in_a_crowd_attention_goes_to_the_asker_and_then_to_ties() {
    let crowd: String = (0..30).map(|at| format!("  P{at}: {{mind: affect}}\n")).collect();
    let story = |attention: &str| {
        format!(
            "turns: round_robin\naffect: {{{attention}}}\nrelations: {{pal: {{start: false}}}}\n\
             characters:\n  Ada: {{mind: affect, relations: {{pal: P17}}}}\n{}\
             actions:\n  ask: {{roles: [agent, other], urge: 'if(other == P5, 9, 1)', expects: nod}}\n  nod: {{roles: [agent, other]}}",
            crowd.replace("P17: {", "P17: {relations: {pal: P3}, ")
        )
    };
    assert_eq!(crate::deeds(&story("attention: 1"), 2), ["ask Ada P17", "nod P17 Ada"]);
    assert_eq!(crate::deeds(&story(""), 2), ["ask Ada P5", "nod P5 Ada"]);
}
