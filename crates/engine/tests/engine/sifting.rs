//! The sifter, against the conformance case and against brute force.

use expect_test::expect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unscripted_engine::{Patterns, Sifter, Source};

use crate::{at, listed, scenario};

fn sifter(patterns: &str) -> Sifter {
    Sifter::new(
        &Patterns::check(&Source::new("f", patterns)).unwrap_or_else(|problems| panic!("{}", listed(&problems))),
    )
}

fn whole(patterns: &str, log: &str) -> Vec<Value> {
    let mut sifter = sifter(patterns);
    log.lines().for_each(|line| sifter.hold(line).unwrap());
    sifter.finish().map(|found| json!(found)).collect()
}

#[test]
fn the_conformance_case_matches() {
    let expected = include_str!("../conformance/sifting/expected.jsonl").lines();
    let found =
        whole(include_str!("../conformance/sifting/patterns.yaml"), include_str!("../conformance/sifting/log.jsonl"));
    assert_eq!(found, expected.map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>());
}

fn roles(names: &[&str], rng: &mut ChaCha8Rng) -> Value {
    let held = ["x", "y"]
        .into_iter()
        .filter_map(|role| Some((role.to_owned(), json!(names.choose(rng)?))).filter(|_| rng.random_bool(0.8)));
    Value::Object(held.collect())
}

fn random_filter(variables: &[&str], rng: &mut ChaCha8Rng) -> Value {
    let mut filter = json!({"roles": roles(variables, rng)});
    let (key, value) =
        [("action", json!("hit")), ("tags", json!(["t"])), ("not_tags", json!(["t"]))].choose(rng).unwrap().clone();
    filter[key] = value;
    filter
}

fn random_pattern(rng: &mut ChaCha8Rng) -> Value {
    let count = rng.random_range(1..=3);
    let mut pattern = json!({"events": [], "unless": [], "distinct": rng.random_bool(0.5)});
    for at in 0..count {
        let (mut event, mut unless) = (random_filter(&["a", "b", "c"], rng), random_filter(&["a", "b", "c", "z"], rng));
        if at > 0 && rng.random_bool(0.15) {
            event["caused_by"] = json!(rng.random_range(1..=at));
        }
        pattern["events"].as_array_mut().unwrap().push(event);
        if at > 0 && rng.random_bool(0.6) {
            unless["between"] = json!([rng.random_range(1..=at), at + 1]);
            pattern["unless"].as_array_mut().unwrap().push(unless);
        }
    }
    for (key, range) in [("within", 3..9), ("lasting", 0..4)] {
        if rng.random_bool(0.3) {
            pattern[key] = json!(rng.random_range(range));
        }
    }
    pattern
}

/// The definition, written out: the bindings of one choice of events, if it is a match.
fn judged(pattern: &Value, log: &[Value], chosen: &[usize]) -> Option<Value> {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let fits = |filter: &Value, event: &Value, bound: &Value| {
        (filter["action"].is_null() || filter["action"] == event["action"])
            && list(&filter["tags"]).iter().all(|tag| list(&event["tags"]).contains(tag))
            && !list(&filter["not_tags"]).iter().any(|tag| list(&event["tags"]).contains(tag))
            && filter["roles"].as_object().unwrap().iter().all(|(role, variable)| {
                let (holder, known) = (&event["roles"][role], &bound[variable.as_str().unwrap()]);
                !holder.is_null() && (known.is_null() || known == holder)
            })
    };
    let (entries, mut bound) = (list(&pattern["events"]), json!({}));
    for (entry, &at) in entries.iter().zip(chosen) {
        for (role, variable) in entry["roles"].as_object().unwrap() {
            bound[variable.as_str().unwrap()] = log[at]["roles"][role].clone();
        }
    }
    let nth = |number: &Value| chosen[number.as_u64().unwrap() as usize - 1];
    let holders: Vec<&Value> = bound.as_object().unwrap().values().collect();
    let span = log[chosen[chosen.len() - 1]]["step"].as_u64().unwrap() - log[chosen[0]]["step"].as_u64().unwrap();
    let is_match = entries.iter().zip(chosen).all(|(entry, &at)| {
        fits(entry, &log[at], &bound)
            && (entry["caused_by"].is_null() || list(&log[at]["causes"]).contains(&json!(nth(&entry["caused_by"]))))
    }) && (pattern["distinct"] == false
        || (1..holders.len()).all(|at| !holders[..at].contains(&holders[at])))
        && pattern["within"].as_u64().is_none_or(|within| span <= within)
        && pattern["lasting"].as_u64().is_none_or(|lasting| span >= lasting)
        && !list(&pattern["unless"]).iter().any(|unless| {
            log[nth(&unless["between"][0]) + 1..nth(&unless["between"][1])]
                .iter()
                .any(|event| fits(unless, event, &bound))
        });
    is_match.then(|| json!({"pattern": "p", "events": chosen, "bindings": bound}))
}

#[test]
fn streaming_and_whole_log_matching_equal_brute_force() {
    let mut total = 0;
    for seed in 0..1000 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let pattern = random_pattern(rng);
        let event = |id: usize| {
            let (action, tags) = (["hit", "hug"].choose(rng), &["t"][..rng.random_range(0..=1)]);
            json!({"id": id, "step": id / 2, "action": action, "tags": tags, "roles": roles(&["A", "B", "C"], rng), "causes": [rng.random_range(0..=id)]})
        };
        let log: Vec<Value> = (0..16).map(event).collect();
        let choices =
            pattern["events"].as_array().unwrap().iter().fold(vec![Vec::new()], |starts: Vec<Vec<usize>>, _| {
                let longer = |start: Vec<usize>| {
                    (start.last().map_or(0, |last| last + 1)..log.len()).map(move |next| [&start[..], &[next]].concat())
                };
                starts.into_iter().flat_map(longer).collect()
            });
        let expected: Vec<Value> = choices.iter().filter_map(|chosen| judged(&pattern, &log, chosen)).collect();
        let file = json!({"patterns": {"p": pattern}}).to_string();
        assert_eq!(whole(&file, &log.iter().map(|event| format!("{event}\n")).collect::<String>()), expected, "{file}");
        let mut sifter = sifter(&file);
        for event in &log {
            let mut found = sifter.push(&event.to_string()).unwrap();
            found.sort_by_key(|found| found.events.iter().map(Value::as_u64).collect::<Vec<_>>());
            let due = expected.iter().filter(|found| found["events"].as_array().unwrap().last() == Some(&event["id"]));
            assert_eq!(json!(found), json!(due.collect::<Vec<_>>()), "{file}");
        }
        total += expected.len();
    }
    assert!(total > 1000, "{total}");
}

#[test]
fn a_pattern_with_too_many_matches_is_stopped_and_the_others_go_on() {
    let mut sifter = sifter(
        "patterns: {loose: {events: [{}, {}, {}]}, slow: {lasting: 99999, events: [{}, {}]}, last: {events: {action: end}}}",
    );
    let line = |id, action| format!(r#"{{"id": {id}, "step": {id}, "action": "{action}", "roles": {{}}}}"#);
    (0..9000).for_each(|id| sifter.hold(&line(id, "wait")).unwrap());
    assert_eq!(sifter.push(&line(9000, "end")).unwrap()[0].pattern, "last");
    expect![[r#"
        the pattern `loose` was stopped after 183 events, as it has too many matches: more than the limit of 1000000 (MAX_MATCHES); tie its events together with shared variables, or narrow it with `within` or `unless`
        the pattern `slow` was stopped after 8633 events, as it tries more matches than the limit of 2000 an event (MAX_SIFT_WORK); tie its events together with shared variables, or narrow it with `within` or `unless`"#]].assert_eq(&sifter.stopped().collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_patterns_share_one_limit_and_the_largest_are_stopped() {
    let loose: String = (0..30).map(|n| format!("p{n}: {{events: [{{}}, {{}}, {{}}]}}, ")).collect();
    let mut sifter = sifter(&format!("patterns: {{{loose} each: {{events: {{}}}}}}"));
    (0..100).for_each(|id| sifter.hold(&format!(r#"{{"id": {id}, "action": "a", "roles": {{}}}}"#)).unwrap());
    // Each has 161,700 matches and 5,050 unfinished ones, so 23 fit.
    assert_eq!(sifter.stopped().filter(|reason| reason.contains("MAX_ALL_MATCHES")).count(), 7);
    assert!(sifter.stopped().all(|reason| !reason.contains("`each`")));
}

#[test]
fn a_role_may_have_several_holders() {
    let log = r#"{"id": 0, "action": "visit", "roles": {"who": [4, 5, 4], "site": 3}}
{"id": 1, "action": "ban", "roles": {"who": [5, 6]}}
{"id": 2, "action": "visit", "roles": {"who": []}}
{"id": 3, "action": "visit", "roles": {"who": [5, 4]}}"#;
    let holders = |pattern: &str| -> Vec<Value> {
        whole(&format!("patterns: {{p: {pattern}}}"), log).iter().map(|found| found["bindings"]["a"].clone()).collect()
    };
    let visit = "{action: visit, roles: {who: a}}";
    assert_eq!(holders(&format!("{{events: [{visit}]}}")), ["4", "5", "5", "4"]);
    let unless = "unless: {between: [1, 2], action: ban, roles: {who: a}}";
    assert_eq!(holders(&format!("{{events: [{visit}, {visit}], {unless}}}")), ["4"]);

    let mut sifter = sifter("patterns: {p: {events: {roles: {a: a, b: b, c: c, d: d}}}}");
    let crowd: Vec<u32> = (0..1000).collect();
    sifter
        .hold(
            &json!({"id": 0, "action": "riot", "roles": {"a": crowd, "b": crowd, "c": crowd, "d": crowd}}).to_string(),
        )
        .unwrap();
    assert_eq!((sifter.stopped().count(), sifter.finish().count()), (1, 0));
}

#[test]
fn a_file_of_patterns_may_have_conditions_text_and_other_parts_of_a_story() {
    let file = "
actions: {visit: {roles: who}}
patterns:
  p: {events: {action: visit, roles: {who: x}}, when: x.present}
  q: {events: {action: visit, roles: {who: x}, text: '<x.purse> [coins]'}}";
    assert_eq!(Patterns::check(&Source::new("f", file)).unwrap().needing_state().collect::<Vec<_>>(), ["p"]);
    let log = r#"{"id": 0, "action": "visit", "roles": {"who": 3}}"#;
    let found = whole(file, log);
    assert_eq!(found, [json!({"pattern": "q", "events": [0], "bindings": {"x": "3"}})]);
    let manual = include_str!("../../../../docs/guides/find-stories-in-a-run.md");
    let story = manual.split("```").nth(1).unwrap();
    assert_eq!(whole(&story[story.find("actions:").unwrap()..], log), [Value::Null; 0]);
}

#[test]
fn a_characters_name_in_a_role_means_that_character() {
    let story = scenario(
        "
actions: {go: {roles: agent, only: Ada}}
patterns:
  ada: {title: <Ada> goes, events: {action: go, roles: {agent: Ada}}}
  bram: {events: {action: go, roles: {agent: Bram}}}",
    );
    let finds = at(&story, 0, 6, &[]).finds(None, 9);
    assert_eq!((finds.patterns[0].matches, finds.patterns[1].matches, &*finds.finds[0].title), (2, 0, "Ada goes"));
}

#[test]
fn names_that_a_story_lacks_are_warned_of() {
    let yaml = "
patterns:
  a: {events: {action: stab, roles: {victim: x}}}
  b: {events: [{action: harm}, {tags: rob}, {not_tags: Harm}, {action: hum, roles: {recipient: x}}]}
  c: {events: [{roles: {agent: thief}}, {action: ending}], unless: {between: [1, 2], roles: {agent: theif}}}
actions: {rob: {roles: [agent, recipient], tags: harm}, hum: {roles: agent}}";
    expect![[r#"
        f:2:24: warning: this story has no action `stab`
        f:2:38: warning: this story has no role `victim`
        f:3:25: warning: this story has no action `harm`; it is a tag, so write `tags: harm`
        f:3:39: warning: this story has no tag `rob`; it is an action, so write `action: rob`
        f:3:56: warning: this story has no tag `Harm`; did you mean `harm`?
        f:3:85: warning: this story has no role `recipient` in `hum`
        f:4:101: warning: no event has the variable `theif`, so it stands for anyone at all; did you mean `thief`?
    "#]]
    .assert_eq(&crate::problems(yaml));
}

#[test]
fn names_that_a_log_lacks_are_warned_of() {
    let mut sifter = sifter(
        "
patterns:
  a: {events: {action: ROB}}
  b: {events: {action: rob, roles: {victim: x}}}
  c: {events: {action: rob, not_tags: Harm}}
  d: {events: {roles: {by: Bo, of: x}}}
  sound: {events: {action: [rob, mug], not_tags: kind}}",
    );
    assert_eq!(sifter.warnings(), ["the log has no events"]);
    sifter.hold(r#"{"id": 0, "action": "rob", "tags": "harm", "roles": {"by": "Bo", "of": -1}}"#).unwrap();
    sifter.hold(r#"{"id": 1, "action": "rob", "roles": {"by": "B\u00a0o", "of": "Al"}}"#).unwrap();
    expect![[r#"
        `a` found nothing, as the log has no action `ROB`; did you mean `rob`?
        `b` found nothing, as the log has no role `victim`
        `c` may be misspelt, as the log has no tag `Harm`; did you mean `harm`?
        in `d`, `Bo` is a variable, so it stands for anyone and not only for the log's `Bo`
        the holder "-1" is matched like any other; for nobody, write null
        "Bo" and "B\u{a0}o" differ only in capitals or spaces, but count as two holders"#]]
    .assert_eq(&sifter.warnings().join("\n"));
}

#[test]
fn a_bad_line_is_refused_by_its_cause() {
    let mut sifter = sifter("patterns: {p: {within: 3, events: {}}}");
    let lines = [
        r#"{"id": 1, "step": 5, "action": "a", "roles": {}}"#,
        r#"{"id": 1, "step": 5, "action": "a", "roles": {}}"#,
        r#"{"id": 2, "step": 4, "action": "a", "roles": {}}"#,
        r#"{"id": 2, "action": "a", "roles": {}}"#,
        r#"{"id": 2, "step": 6, "action": "a", "roles": {"x": {"is": "A"}}}"#,
        r#"{"id": 2, "step": 6, "action": "a"}"#,
        r#"{“id”: 2}"#,
        "[",
    ];
    expect![[r#"
        an earlier event also has the id 1
        `step` goes back from 5 to 4, so `within` and `lasting` cannot be judged
        a pattern has `within` or `lasting`, so each event needs a number as its `year` or `step`
        the holder of a role has to be a name or a number, but this is {"is":"A"}
        this is not an event: missing key `roles`; each line is one whole object, such as {"id": 1, "action": "rob", "roles": {"agent": "Ada"}}
        this is not an event: key must be a string; JSON needs straight quotes
        this is not an event, but a list; each line is one whole object, such as {"id": 1, "action": "rob", "roles": {"agent": "Ada"}}"#]].assert_eq(&lines.iter().filter_map(|line| sifter.push(line).err()).collect::<Vec<_>>().join("\n"));
}

#[test]
fn mistakes_in_patterns_are_placed() {
    let file = "patterns:
  a: {events: []}
  b: {events: [{caused_by: 1, tag: x}, {}], unless: [{between: [2, 1]}, {between: [1, 3]}, {between: 1}], within: 1, lasting: 2}
  c: {events: [{roles: {agent: p}}, {roles: {agent: q}, when: p == q, text: <r>}]}";
    expect![[r#"
        f:2:15: error: a pattern needs at least one event
        f:3:28: error: `caused_by` needs an earlier event, and there is none
        f:3:31: error: no key in an event of a pattern called `tag`; did you mean `tags`?
        f:3:64: error: `between` needs an earlier event and then a later one
        f:3:87: error: `between` has to be from 1 to 2, but this is 3
        f:3:102: error: `between` is the numbers of two events; write it like `[1, 2]`
        f:3:127: error: `lasting` is more than `within`, so nothing could match
        f:4:63: error: `p` has no role in this event; move the condition to the pattern's own `when`
        f:4:78: error: no role, character or word `r`; for the mark itself, write `\<`
    "#]]
    .assert_eq(&crate::problems(file));
}

#[test]
fn finds_are_merged_by_cast_ranked_by_rarity_and_retold() {
    let story = scenario(
        "
attributes: {sore: {range: [0, 9]}}
actions:
  poke: {roles: [agent, recipient], do: recipient.sore += 1, text: <agent> pokes <recipient>.}
  yell: {roles: agent, once: true, when: agent.sore >= 4, urge: 1, text: <agent> yells.}
patterns:
  poked: {events: {action: poke, roles: {agent: one, recipient: two}}}
  snapped:
    title: <two> snaps
    events:
      - {action: poke, roles: {agent: one, recipient: two}, when: two.sore == 1, text: It began at step <date>., quote: true}
      - {action: yell, roles: {agent: two}, text: <two.They> bore it for <gap> steps.}
    closing: The end.",
    );
    let finds = at(&story, 0, 12, &[]).finds(None, 9);
    let told = finds.finds.iter().map(|find| format!("{} x{}: {}\n", find.title, find.times, find.prose));
    expect![[r#"
        Ada snaps x1: It began at step 2. Bram pokes Ada. She bore it for 5 steps. The end.
        Poked x7: Ada pokes Bram.
        Poked x4: Cleo pokes Ada.
    "#]]
    .assert_eq(&told.collect::<String>());
    assert_eq!(at(&story, 0, 3, &[]).finds(Some("snapped"), 9).patterns[0].matches, 0);
}

#[test]
fn an_action_that_is_named_like_another_event_is_warned_of() {
    let action = "actions: {opening: {roles: [agent], text: <agent> opens the door.}}";
    assert!(crate::problems(&format!("opening: Once.\n{action}")).contains("logs and patterns call `opening`"));
    assert!(!crate::problems(action).contains("logs and patterns"));
}
