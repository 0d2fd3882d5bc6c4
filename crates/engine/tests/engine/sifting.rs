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
fn a_bad_line_is_refused_by_its_cause() {
    let mut sifter = sifter("patterns: {p: {within: 3, events: {}}}");
    let lines = [
        r#"{"id": 1, "step": 5, "action": "a", "roles": {}}"#,
        r#"{"id": 1, "step": 5, "action": "a", "roles": {}}"#,
        r#"{"id": 2, "step": 4, "action": "a", "roles": {}}"#,
        r#"{"id": 2, "action": "a", "roles": {}}"#,
        r#"{"id": 2, "step": 6, "action": "a", "roles": {"x": ["A"]}}"#,
        r#"{"id": 2, "step": 6, "action": "a"}"#,
        r#"{“id”: 2}"#,
        "[",
    ];
    expect![[r#"
        an earlier event also has the id 1
        `step` goes back from 5 to 4, so `within` and `lasting` cannot be judged
        a pattern has `within` or `lasting`, so each event needs a number as its `year` or `step`
        the holder of a role has to be a name or a number, but this is ["A"]
        this is not an event: missing key `roles`; each line is one whole object, such as {"id": 1, "action": "rob", "roles": {"agent": "Ada"}}
        this is not an event: key must be a string; JSON needs straight quotes
        this is not an event; each line is one whole object, such as {"id": 1, "action": "rob", "roles": {"agent": "Ada"}}"#]].assert_eq(&lines.iter().filter_map(|line| sifter.push(line).err()).collect::<Vec<_>>().join("\n"));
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
    .assert_eq(&listed(&Patterns::check(&Source::new("f", file)).unwrap_err()));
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
