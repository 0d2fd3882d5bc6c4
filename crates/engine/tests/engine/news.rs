//! Claims, credence, denial, evidence, mistakes and forgetting, with every move given as an input.

use serde_json::{Value, json};
use unscripted_engine::workbench::{Notation, Picked, Records};

use super::*;

const PURSE: &str = r#"
news: {credence: "trust(listener, teller)"}
relations:
  trust: {range: [0, 1], start: 0.8}
  regard: {range: [-10, 10], start: 0}
characters: {Ann: {mind: player, pronouns: she}, Bo: {mind: player}, Cy: {mind: player}, Di: {mind: player}, Tom: {mind: player}}
actions:
  steal:
    roles: [agent, recipient]
    news: 8
    seen: "if(self == Bo, 1, 0)"
    hidden_from: [recipient]
    believed: ["regard(self, agent) -= 4"]
    recalled: stole <recipient>'s purse
  whisper: {roles: [agent, recipient], with: {tale: news}, passes: tale, seen: 0, news: 1, recalled: told <recipient> that <tale>, say: "Listen: <tale>."}
  slander:
    roles: [agent, recipient]
    with: {tale: lie}
    passes: tale
    looks_like: whisper
    seen: 0
    news: 6
    recalled: lied to <recipient> that <tale>
    say: "Listen: <tale>."
    aside: It is a lie.
  vouch: {roles: [agent, recipient], with: {tale: doubted}, denies: tale, seen: 0, say: It is not true that <tale>.}
  miss: {roles: [agent], suggests: [{action: steal, roles: {recipient: agent}, weight: 0.9}]}
  flaunt: {roles: [agent], suggests: [{action: steal, roles: {agent: agent, recipient: Ann}, when: "believes(self, steal, someone, Ann) > 0.5"}]}
"#;

/// "whisper Bo Cy Tom" has Bo tell Cy that Tom stole from Ann.
fn inputs(scenario: &Scenario, moves: &[&str]) -> Vec<Input> {
    let lines = moves.iter().zip(1..).map(|(words, step)| {
        let words: Vec<&str> = words.split(' ').collect();
        let mut roles = json!({"agent": words[1]});
        words.get(2).into_iter().for_each(|to| roles["recipient"] = json!(to));
        let claim = |thief| json!({"action": "steal", "roles": {"agent": thief, "recipient": "Ann"}});
        words.get(3).into_iter().for_each(|thief| roles["tale"] = claim(thief));
        format!("{}\n", json!({"step": step, "action": words[0], "roles": roles}))
    });
    Input::read_lines(&Source::new("moves", &lines.collect::<String>()), scenario).unwrap()
}

fn told(yaml: &str, moves: &[&str]) -> (World, Vec<Value>) {
    let scenario = scenario(yaml);
    let (world, events) = play(&scenario, 0, moves.len() as u32, &inputs(&scenario, moves));
    (world, events.iter().map(|event| json!(event)).collect())
}

fn run_of(yaml: &str, moves: &[&str]) -> Run {
    let scenario = scenario(yaml);
    at(&scenario, 0, moves.len() as u32, &inputs(&scenario, moves))
}

/// Someone's latest credence that a thief stole from Ann.
fn credence(events: &[Value], holder: &str, thief: &str) -> Option<f64> {
    let mut all = events.iter().filter_map(|event| event["beliefs"].as_array()).flatten();
    all.rfind(|own| {
        own["holder"] == holder && own["claim"]["action"] == "steal" && own["claim"]["roles"]["agent"] == thief
    })?["credence"]
        .as_f64()
}

#[test]
fn a_deed_is_known_to_its_actor_and_its_witnesses_and_is_passed_on() {
    let (world, events) = told(PURSE, &["steal Tom Ann", "whisper Bo Ann Tom"]);
    let held = ["Tom", "Bo", "Ann", "Cy"].map(|who| credence(&events, who, "Tom"));
    assert_eq!(held, [Some(1.0), Some(1.0), Some(0.8), None]);
    let regard = ["Bo", "Ann", "Cy"].map(|who| world.measure(&format!("regard.{who}.Tom")).unwrap());
    assert_eq!(regard, [-4.0, -4.0, 0.0]);
    assert_eq!(events[1]["say"], "Listen: Tom stole your purse.");
    let claim = json!({"action": "steal", "roles": {"agent": "Tom", "recipient": "Ann"}});
    let heard = json!({"holder": "Ann", "claim": claim, "how": "told", "credence": 0.8, "true": true, "via": 0});
    assert!(events[1]["beliefs"].as_array().unwrap().contains(&heard), "{}", events[1]);
    assert_eq!(events[1]["causes"][0], 0);
}

#[test]
fn each_teller_counts_once_in_any_order_and_a_denial_answers_one_but_not_two() {
    let lies = ["slander Bo Di Cy", "slander Bo Di Cy", "slander Bo Cy Cy"];
    assert_near(credence(&told(PURSE, &lies).1, "Di", "Cy").unwrap(), 0.8);
    let (world, events) = told(PURSE, &[&lies[..], &["vouch Cy Di Cy"]].concat());
    assert_near(credence(&events, "Di", "Cy").unwrap(), 0.4);
    assert_eq!((credence(&events, "Cy", "Cy"), credence(&events, "Bo", "Cy")), (Some(0.0), Some(0.0)));
    assert_eq!(world.measure("regard.Di.Cy"), Ok(0.0));
    for rest in [["vouch Cy Di Cy", "slander Tom Di Cy"], ["slander Tom Di Cy", "vouch Cy Di Cy"]] {
        let (world, events) = told(PURSE, &[&lies[..], &rest].concat());
        assert_near(credence(&events, "Di", "Cy").unwrap(), 0.96 * 1.6 / 2.4);
        assert_eq!(world.measure("regard.Di.Cy"), Ok(-4.0));
    }
}

#[test]
fn only_the_change_that_was_really_made_is_undone() {
    let nearly_lowest = PURSE.replace("range: [-10, 10], start: 0", "range: [-10, 10], start: -9");
    let (world, _) = told(&nearly_lowest, &["slander Bo Di Cy", "slander Bo Cy Cy", "vouch Cy Di Cy"]);
    assert_eq!(world.measure("regard.Di.Cy"), Ok(-9.0));
}

#[test]
fn someone_who_denies_a_tale_is_not_its_source() {
    let source = |moves: &[&str]| {
        run_of(PURSE, moves).knowledge(None, None).unwrap().spread.unwrap().holds[3].clone().unwrap().source
    };
    let denied = ["slander Bo Cy Cy", "vouch Cy Di Cy"];
    assert_eq!((source(&denied), source(&[&denied[..], &["slander Tom Di Cy"]].concat())), (None, Some("Tom".into())));
}

#[test]
fn no_talk_changes_what_someone_saw() {
    let (_, events) = told(PURSE, &["slander Cy Bo Tom", "steal Tom Ann", "vouch Cy Bo Tom"]);
    assert_eq!(credence(&events, "Bo", "Tom"), Some(1.0));
}

#[test]
fn a_tale_has_to_suit_its_role() {
    let refusal = |moves: &[&str]| {
        let scenario = scenario(PURSE);
        let (inputs, mut world) = (inputs(&scenario, moves), World::new(&scenario, 0));
        inputs.into_iter().find_map(|input| world.step(&[input]).err()).unwrap().to_string()
    };
    assert!(refusal(&["whisper Cy Di Tom"]).ends_with("they do not believe that claim"));
    assert!(refusal(&["steal Tom Ann", "slander Bo Di Tom"]).ends_with("so it would be no lie"));
    assert!(refusal(&["vouch Cy Di Tom"]).ends_with("that they have heard and do not believe"));
}

#[test]
fn evidence_is_read_through_the_observers_beliefs() {
    assert_eq!(credence(&told(PURSE, &["flaunt Cy"]).1, "Di", "Cy"), None);
    let (_, events) = told(PURSE, &["miss Ann", "flaunt Cy"]);
    assert_eq!((credence(&events, "Di", "someone"), credence(&events, "Di", "Cy")), (Some(0.9), Some(0.7)));
    assert!(
        events[1]["beliefs"].as_array().unwrap().iter().all(|own| own["how"] == "inferred" && own["via"].is_null())
    );
}

#[test]
fn mistakes_happen_only_if_the_story_asks_for_them() {
    let moves = ["steal Tom Ann"];
    let seen = |yaml: &str| told(yaml, &moves).1[0]["beliefs"][1].clone();
    assert_eq!((&seen(PURSE)["how"], &seen(PURSE)["true"]), (&json!("saw"), &json!(true)));
    let muddled = seen(&PURSE.replace("teller)\"}", "teller)\", mistakes: 1}"));
    assert_eq!(
        (&muddled["holder"], &muddled["how"], &muddled["true"]),
        (&json!("Bo"), &json!("mistook"), &json!(false))
    );
}

#[test]
fn the_least_salient_is_forgotten_and_that_undoes_nothing() {
    let forgetful = PURSE.replace("teller)\"}", "teller)\", keep: 1}");
    let run = run_of(&forgetful, &["steal Tom Ann", "slander Cy Bo Di", "steal Cy Bo", "slander Ann Cy Di"]);
    let rows: Vec<Value> = serde_json::from_str(&run.export(Records::Beliefs, Notation::Json).unwrap()).unwrap();
    let held = |who: &str| {
        rows.iter().filter(|row| row["holder"] == who).map(|row| row["how"].as_str().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((held("Bo").len(), held("Tom")), (1, vec!["did"]));
    assert!(matches!(held("Cy")[..], ["did" | "invented"]));
    assert_eq!(told(&forgetful, &["steal Tom Ann", "slander Cy Bo Di"]).0.measure("regard.Bo.Tom"), Ok(-4.0));
}

#[test]
fn a_lie_is_taken_for_gossip_and_the_gossip_did_happen() {
    let (_, events) = told(PURSE, &["slander Bo Di Cy"]);
    let held = events[0]["beliefs"].as_array().unwrap().iter().filter(|own| own["holder"] == "Di");
    let held: Vec<String> = held.map(|own| format!("{} {}", own["claim"]["action"], own["true"])).collect();
    assert_eq!(held, [r#""whisper" true"#, r#""steal" false"#]);
    assert_eq!((&events[0]["tale"]["lie"], &events[0]["tale"]["began_by"]), (&json!(true), &json!("Bo")));
}

#[test]
fn a_player_is_shown_only_what_reaches_them_and_afterwards_who_lied() {
    let yaml = format!("{PURSE}director: {{user: Di}}\nendings: {{done: {{when: step >= 3, text: The end.}}}}");
    let run = run_of(&yaml, &["steal Tom Ann", "slander Bo Di Cy", "whisper Bo Ann Tom"]);
    let heard = run.heard_lines(0..=3).unwrap();
    let heard: Vec<_> = heard.iter().map(|line| (line.prose.as_str(), line.is_lie, line.is_whisper)).collect();
    assert_eq!(
        heard,
        [("“Listen: Cy stole Ann’s purse,” Bo tells Di.", false, false), ("", false, true), ("The end.", false, false)]
    );
    assert!(run.lines(2..=2)[0].is_lie && run.lines(2..=2)[0].prose.ends_with("It is a lie."));
    let recap = run.recap().unwrap();
    assert_eq!(
        recap.lies.iter().map(|lie| (lie.liar, lie.claim.as_str())).collect::<Vec<_>>(),
        [(1, "Cy stole Ann’s purse")]
    );
    assert_eq!(
        recap.prose,
        "Tom stole Ann’s purse. Bo lied to Di that Cy stole Ann’s purse, and told Ann that Tom stole Ann’s purse."
    );
}

#[test]
fn a_player_can_make_up_a_tale_and_tell_it() {
    let mut run = at(&scenario(&format!("{PURSE}director: {{user: Ann}}")), 0, 0, &[]);
    let choices = run.choices().unwrap();
    assert!(choices.can_tell && choices.makings[0].label == "stole someone’s purse");
    assert_eq!(run.tellings(&Picked::MadeUp(0, vec![1, 1])).text, "");
    let tellings = run.tellings(&Picked::MadeUp(0, vec![3, 4]));
    assert_eq!((tellings.text.as_str(), tellings.choices.len()), ("Tom stole your purse.", 4));
    run.give(tellings.choices[0].input.clone(), false);
    go(&mut run, 1);
    assert_eq!(run.lines(1..=1)[0].speech, "Listen: Tom stole my purse.");
}

#[test]
fn who_knows_what_follows_a_tale_and_a_person() {
    let run = run_of(PURSE, &["steal Tom Ann", "slander Bo Di Cy", "whisper Di Ann Cy"]);
    let spread = run.knowledge(None, None).unwrap().spread.unwrap();
    assert_eq!(
        (spread.talk.tale.text.as_str(), spread.talk.is_true, spread.talk.believers),
        ("Cy stole Ann’s purse.", false, 2)
    );
    let hops: Vec<_> =
        spread.hops.iter().map(|hop| (hop.how.name(), hop.teller, hop.is_lie, hop.reached[0].0)).collect();
    assert_eq!(hops, [("invented", None, false, 1), ("told", Some(1), true, 3), ("told", Some(3), false, 0)]);
    let outlook = run.knowledge(None, Some(0)).unwrap().outlook.unwrap();
    assert_eq!(
        (outlook.held[0].0.text.as_str(), outlook.unknown[0].text.as_str()),
        ("Cy stole Ann’s purse.", "Tom stole Ann’s purse.")
    );
}

#[test]
fn a_pattern_can_ask_whether_a_tale_is_true_and_where_it_began() {
    let pattern = "patterns: {spread: {events: [{action: whisper, roles: {agent: dupe}, tale: {is_true: false, origin: invented, began_by: liar}}]}}";
    let run = run_of(
        &format!("{PURSE}{pattern}"),
        &["steal Tom Ann", "whisper Bo Cy Tom", "slander Bo Di Cy", "whisper Di Ann Cy"],
    );
    let finds = run.finds(None, 5).finds;
    let cast: Vec<_> =
        finds.iter().flat_map(|find| &find.cast).map(|(role, who)| format!("{role} {}", who.name)).collect();
    assert_eq!(cast, ["dupe Di", "liar Bo"]);
}

#[test]
fn a_saved_world_keeps_its_beliefs() {
    let (scenario, moves) = (scenario(PURSE), ["slander Bo Di Cy", "slander Bo Cy Cy", "vouch Cy Di Cy"]);
    let inputs = inputs(&scenario, &moves);
    let mut world = unscripted_engine::World::load(&scenario, &play(&scenario, 0, 2, &inputs).0.save()).unwrap().0;
    let last = world.step_or_pass(&inputs[2..]).unwrap();
    assert_eq!((json!(last[0]), world.measure("regard.Di.Cy")), (told(PURSE, &moves).1[2].clone(), Ok(0.0)));
}

#[test]
fn what_is_taught_has_a_source() {
    let yaml = "
news: {}
facts: {will: {}}
actions:
  read: {roles: [agent], only: Ada, once: true, urge: 1, teaches: will}
  thank: {roles: [agent], when: 'knows(agent, will)', text: '<agent> had it from <source(agent, will)>.'}";
    assert_eq!(prose(yaml, 2)[1], "Bram had it from Ada.");
    let csv = at(&scenario(yaml), 0, 2, &[]).export(Records::Beliefs, Notation::Csv).unwrap();
    assert!(csv.lines().any(|line| line.starts_with("Bram,,,Will,1,told,Ada,0,true")), "{csv}");
}

#[test]
fn a_storys_own_names_win_over_the_new_functions() {
    let yaml = "
relations: {believes: {start: true}}
world: {motive: {one_of: [someone, each]}}
actions: {nod: {roles: [agent, recipient], when: ['believes(agent, recipient)', world.motive == someone], text: Yes.}}";
    assert_eq!(prose(yaml, 1), ["Yes."]);
}

#[test]
fn mistakes_in_the_keys_for_news_are_named() {
    let cases = [
        ("a: {roles: [agent], believed: [agent.present = false]}", "`a` has no `news`"),
        ("a: {roles: [agent], with: {tale: news}}", "no action has `news`"),
        ("a: {roles: [agent], news: 1, passes: agent}", "no role that a claim holds called `agent`"),
        ("a: {roles: [agent], hidden_from: [agent]}", "cannot be hidden from its own actor"),
        ("a: {roles: [agent], news: 1, with: {x: news, y: lie}}", "only one role that a claim holds"),
        ("a: {roles: [agent], news: 1, with: {x: news}, passes: x, denies: x}", "both tell a claim and deny it"),
        ("a: {roles: [agent], looks_like: b}, b: {roles: [agent, other]}", "needs the same roles"),
        ("a: {roles: [agent], news: 1, believed: [{text: Oh.}]}", "would never be told"),
        ("a: {roles: [agent], news: 1, pick: {t: [u]}, recalled: said <t>}", "a role or pick elsewhere, but not here"),
        ("a: {roles: [agent], when: 'how_many(how_many(each == agent) > 0) > 0'}", "cannot stand inside another"),
    ];
    for (actions, expected) in cases {
        let found = problems(&format!("actions: {{{actions}}}"));
        assert!(found.contains(expected), "{actions}: {found}");
    }
}
