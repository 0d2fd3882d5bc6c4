//! A file at each limit is read, and one past it is refused by the limit's name.

use unscripted_engine::World;
use unscripted_engine::workbench::limits::*;

use crate::{check, file, problems, prose, scenario};

fn many(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn holds(name: &str, limit: usize, yaml: impl Fn(usize) -> String) {
    assert_eq!(problems(&yaml(limit)), "", "at {name}");
    let past = check(&file(&yaml(limit + 1))).unwrap_err();
    assert!(past.iter().any(|problem| problem.message.contains(name)), "past {name}: {past:?}");
    assert!(past.len() <= 2, "past {name}: {past:?}");
}

#[test]
fn counts() {
    let cast = |count, mind: &str| format!("characters: {{{}}}", many(count, |n| format!("c{n}: {{mind: {mind}}}")));
    holds("MAX_CHARACTERS", MAX_CHARACTERS, |count| cast(count, "player"));
    holds("MAX_FORCES_MINDS", MAX_FORCES_MINDS, |count| cast(count, "forces"));
    holds("MAX_AFFECT_MINDS", MAX_AFFECT_MINDS, |count| cast(count, "affect"));
    holds("MAX_RULES", MAX_RULES, |count| {
        format!("characters: {{Jo: {{mind: affect, reactions: [{}]}}}}", many(count, |_| "{like: 1}".into()))
    });
    let lesson = |episodes, kinds| {
        let episodes = many(episodes, |n| format!("e{n}: {{place: p, cast: Jo}}"));
        let advice = many(kinds, |n| format!("a{n}: {{label: Go, accept: OK}}"));
        format!(
            "characters: {{Jo: {{mind: affect}}}}\nplaces: {{p: {{}}}}\nendings: {{e: {{when: no, text: End.}}}}\n\
             talk: {{with: Jo, ask: Well}}\nepisodes: {{{episodes}}}\nadvice: {{{advice}}}"
        )
    };
    holds("MAX_EPISODES", MAX_EPISODES, |count| lesson(count, 1));
    holds("MAX_ADVICE", MAX_ADVICE, |count| lesson(1, count));
    holds("MAX_HAPPENINGS", MAX_HAPPENINGS, |count| {
        format!("happenings: {{{}}}", many(count, |n| format!("h{n}: {{text: Oh.}}")))
    });
    holds("MAX_ARC_POINTS", MAX_ARC_POINTS, |count| {
        format!("director: {{arc: [{}]}}", many(count, |n| format!("[{n}, 1]")))
    });
    holds("MAX_SHORTLIST", MAX_SHORTLIST, |count| format!("director: {{shortlist: {count}}}"));
    holds("MAX_ROLES", MAX_ROLES, |count| {
        let cast = many(count, |n| format!("C{n}: {{mind: forces}}"));
        format!("actions: {{a: {{roles: [{}]}}}}\ncharacters: {{{cast}}}", many(count, |n| format!("r{n}")))
    });
    holds("MAX_ACTIONS", MAX_ACTIONS, |count| {
        format!("actions: {{{}}}", many(count, |n| format!("a{n}: {{roles: r}}")))
    });
    holds("MAX_VARIABLES", MAX_VARIABLES, |count| {
        format!("actions: {{{}}}", many(count, |n| format!("a{n}: {{roles: r{n}}}")))
    });
    holds("MAX_CELLS", MAX_CELLS, |count| {
        format!("forces: {{themes: T, propositions: [{}]}}", many(count, |n| format!("p{n}")))
    });
    holds("MAX_STATE_ENTRIES", MAX_STATE_ENTRIES, |count| {
        format!("world: {{{}}}", many(count, |n| format!("w{n}: {{start: no}}")))
    });
    holds("MAX_WORDS", MAX_WORDS, |count| format!("world: {{w: {{one_of: [{}]}}}}", many(count, |n| format!("w{n}"))));
    holds("MAX_ENDINGS", MAX_ENDINGS, |count| {
        format!("endings: {{{}}}", many(count, |n| format!("e{n}: {{when: no, text: End.}}")))
    });
}

#[test]
fn a_plan_has_at_most_so_many_steps() {
    let reached = |wanted: usize| {
        let yaml = format!(
            "world: {{n: {{range: [0, 99]}}}}\nactions: {{add: {{roles: agent, do: world.n += 1}}}}\n\
             characters: {{Jo: {{mind: affect, goals: {{g: {{succeed: world.n >= {wanted}, importance: {{success: 5}}}}}}}}}}"
        );
        crate::after(&yaml, 30).measure("world.n").unwrap() as usize
    };
    assert_eq!((reached(MAX_PLAN_STEPS), reached(MAX_PLAN_STEPS + 1)), (MAX_PLAN_STEPS, 0));
}

#[test]
fn a_mind_keeps_only_its_latest_memories() {
    let yaml =
        "characters: {Jo: {mind: affect, reactions: [{desirability: 5}]}}\nactions: {hum: {roles: agent, urge: 1}}";
    let memories = crate::at(&scenario(yaml), 0, 100, &[]).mind(0).unwrap().memories;
    assert_eq!((memories.len(), memories[0].since), (MAX_MEMORIES, 100));
}

#[test]
fn lengths() {
    holds("MAX_NAME_CHARS", MAX_NAME_CHARS, |count| format!("characters: {{{}: {{mind: player}}}}", "é".repeat(count)));
    holds("MAX_LINE_CHARS", MAX_LINE_CHARS, |count| format!("opening: {}", "é".repeat(count)));
    holds("MAX_FILE_BYTES", MAX_FILE_BYTES, |bytes| format!("#{}", "x".repeat(bytes - file("#").len())));
    assert!(problems("world: {w: {range: [0, 1e16]}}").contains("MAX_NUMBER"));
    assert!(problems("endings: {e: {when: step > 1e16, text: End.}}").contains("MAX_NUMBER"));
}

#[test]
fn depths() {
    holds("MAX_NESTING", MAX_NESTING, |depth| {
        format!("opening: {}Hi.{}", "{text: ".repeat(depth - 1), "}".repeat(depth - 1))
    });
    holds("MAX_NESTING", MAX_NESTING, |depth| {
        format!("endings: {{e: {{text: End., when: {}true{}}}}}", "(".repeat(depth - 1), ")".repeat(depth - 1))
    });
    holds("MAX_CHOICE_DEPTH", MAX_CHOICE_DEPTH, |depth| {
        format!("opening: '{}{}'", "[a|".repeat(depth), "]".repeat(depth))
    });
    holds("MAX_GRAMMAR_DEPTH", MAX_GRAMMAR_DEPTH, |depth| {
        format!("grammar: {{{}, g{}: end}}", many(depth - 1, |n| format!("g{n}: '[g{}]'", n + 1)), depth - 1)
    });
    assert!(problems(&format!("opening: {}", "[".repeat(100_000))).contains("MAX_NESTING"));
    let sum = problems(&format!("endings: {{e: {{text: End., when: {} > 0}}}}", vec!["1"; 4000].join("+")));
    assert!(sum.contains("MAX_NESTING") && sum.contains("row of terms") && !sum.contains("nested"), "{sum}");
}

#[test]
fn a_row_of_ands_or_ors_is_not_nested() {
    for count in [31, 32, 33, 64, 500] {
        let row =
            |test: &str, word: &str| (1..=count).map(|n| format!("step {test} {n}")).collect::<Vec<_>>().join(word);
        let acts =
            |when: String| crate::deeds(&format!("actions: {{a: {{roles: agent, when: {when}}}}}"), count + 3).len();
        assert_eq!((acts(row("==", " or ")), acts(row("!=", " and "))), (count as usize, 3));
    }
}

#[test]
fn a_small_file_cannot_swell() {
    let aliases: String =
        (1..12).map(|n| format!("  g{n}: &g{n} [{}]\n", many(9, |_| format!("*g{}", n - 1)))).collect();
    assert!(problems(&format!("grammar:\n  g0: &g0 [ha]\n{aliases}")).contains("MAX_FILE_BYTES"));
    let doubling = |last: &str| {
        format!("opening: '[g0]'\ngrammar: {{{}, g30: {last}}}", many(30, |n| format!("g{n}: '[g{0}][g{0}]'", n + 1)))
    };
    assert!(problems(&doubling("ha")).contains("MAX_LINE_CHARS"));
    for last in ["''", "['', ha]"] {
        let opening = &prose(&doubling(last), 1)[0];
        assert!(opening.chars().count() <= MAX_LINE_CHARS && opening.ends_with('…'));
    }
}

#[test]
fn a_step_that_needs_too_much_work_is_refused() {
    let yaml = format!(
        "characters: {{{}}}\nactions: {{huddle: {{roles: [a, b, c, d, e, f], when: b.Energy + c.Energy + d.Energy + e.Energy + f.Energy > 9}}}}",
        many(200, |n| format!("p{n}: {{mind: forces}}"))
    );
    let mut world = World::new(&scenario(&yaml), 0);
    let refusal = world.step(&[]).unwrap_err();
    assert!(refusal.reason.contains("MAX_STEP_WORK") && refusal.reason.contains("huddle"));
    assert_eq!((world.step(&[]).unwrap_err(), world.steps()), (refusal, 0));
}

#[test]
fn six_roles_that_nothing_links_need_no_search() {
    let yaml = format!(
        "characters: {{{}}}\nactions: {{huddle: {{roles: [a, b, c, d, e, f]}}}}",
        many(200, |n| format!("p{n}: {{mind: forces}}"))
    );
    assert_eq!(crate::deeds(&yaml, 1), ["huddle p0 p1 p2 p3 p4 p5"]);
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    let found =
        check(&file(&format!("world: {{{}}}\nrelations: {{{0}}}", many(400, |n| format!("w{n}: 1"))))).unwrap_err();
    assert_eq!(found.len(), MAX_PROBLEMS + 1);
    assert!(found[MAX_PROBLEMS].message.contains("MAX_PROBLEMS"));
}
