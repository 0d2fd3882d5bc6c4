//! A rename reaches every use of a name, and so changes nothing that happens.

use unscripted_engine::workbench::document::{Document, Obstacle, Renaming, Value, recast, rename};
use unscripted_engine::workbench::{Sort, Symbol};
use unscripted_engine::{Scenario, Source};

use crate::{deed, file, play};

const PACK: &str = "format: 1
title: Pack
needs: {grammar: {prize: the cup}}
characters: {Host: {mind: affect}}
actions: {toast: {roles: [agent], tags: [kind], urge: 1, text: '<agent> drinks to [prize].'}}";

fn packs(name: &str) -> Option<Source> {
    (name == "party").then(|| Source::new(name, PACK))
}

fn renamed(text: &str, sort: Sort, old: &str, new: &str) -> Result<String, Obstacle> {
    let renaming = Renaming { symbol: Symbol { sort, name: old.into() }, name: new.into(), in_prose: true };
    rename(&Document::parse(text).unwrap(), &renaming, &packs).map(|document| document.text().to_owned())
}

fn deeds(text: &str) -> Vec<String> {
    let scenario = Scenario::check(&Source::new("f", text).with_packs(packs), &[]).unwrap();
    play(&scenario, 1, 30, &[]).1.iter().map(deed).collect()
}

/// The names under some keys, wherever those are.
fn names_under(value: &Value, keys: &[&str], found: &mut Vec<String>) {
    for (key, inner) in value.entries() {
        for item in inner.items().iter().filter(|_| keys.contains(&key.as_str())) {
            found.extend(item.entries().iter().map(|(name, _)| name.clone()).chain([item.text().to_owned()]));
        }
        inner.items().iter().for_each(|item| names_under(item, keys, found));
    }
}

#[test]
fn every_role_tag_goal_word_and_variable_of_the_fixtures_can_be_renamed() {
    let fixtures = [
        include_str!("../everything.yaml"),
        include_str!("../haunt.yaml"),
        include_str!("../keys/story.yaml"),
        include_str!("../keys/town.yaml"),
        crate::LESSON,
        crate::HAMLET,
    ];
    let sorts: [(Sort, &[&str]); 10] = [
        (Sort::Role, &["roles", "pick", "with", "cast"]),
        (Sort::Action, &["tags", "happenings"]),
        (Sort::Goal, &["goals"]),
        (Sort::Word, &["one_of"]),
        (Sort::Global, &["variables"]),
        (Sort::Behaviour, &["behaviours"]),
        (Sort::Curve, &["curves"]),
        (Sort::Policy, &["policies"]),
        (Sort::Measure, &["measures"]),
        (Sort::Activity, &["activities"]),
    ];
    for (sort, keys) in sorts {
        let mut changed = 0;
        for text in fixtures {
            let (before, mut names) = (deeds(text), Vec::new());
            names_under(Document::parse(text).unwrap().value(), keys, &mut names);
            names.sort();
            names.dedup();
            for name in names {
                let after = renamed(text, sort, &name, "zed").unwrap_or_else(|obstacle| panic!("{name}: {obstacle:?}"));
                let told: Vec<String> = deeds(&after).iter().map(|deed| deed.replace("zed", &name)).collect();
                assert_eq!(told, before, "{sort:?} {name}");
                changed += usize::from(after != text);
            }
        }
        assert!(changed > 0, "{sort:?}");
    }
}

#[test]
fn a_role_is_renamed_in_rules_reactions_and_patterns_but_not_where_the_engine_has_that_name() {
    let story = |role: &str| {
        format!(
            "format: 1
title: T
places: {{hall: {{}}}}
objects: {{cup: {{}}}}
characters:
  Ada: {{mind: player}}
  Jo: {{mind: affect, reactions: [{{action: take, when: {role} == cup, desirability: 1}}]}}
grammar: {{it: the <{role}>}}
actions:
  take: {{roles: [agent], with: {{{role}: object}}, do: {role}.holder = agent, text: '<agent> takes [it].'}}
patterns: {{theft: {{events: [{{action: take, roles: {{{role}: x}}}}]}}}}
directions: {{glint: {{class: possession, obtrusiveness: 1, text: <thing> glints.}}}}
"
        )
    };
    let expected = Document::parse(&story("loot")).unwrap();
    let found = Document::parse(&renamed(&story("thing"), Sort::Role, "thing", "loot").unwrap()).unwrap();
    assert_eq!(found.value(), expected.value());
}

#[test]
fn two_names_are_never_made_one() {
    let text = file("actions: {a: {roles: [giver], tags: [kind]}, b: {roles: [taker], tags: [cruel]}}");
    assert_eq!(renamed(&text, Sort::Role, "giver", "taker"), Err(Obstacle::NameTaken));
    assert_eq!(renamed(&text, Sort::Action, "kind", "cruel"), Err(Obstacle::NameTaken));
}

const GUEST: &str = "include: party
grammar: {prize: the bride}
characters: {Ada: {mind: affect}, Host: {pronouns: she}}
actions: {dance: {roles: [agent, partner], urge: 2, cooldown: 1, when: 'happened(toast)', text: <agent> and <partner> dance.}}
";

#[test]
fn a_file_that_includes_a_pack_has_its_own_names_renamed() {
    let after =
        renamed(&renamed(GUEST, Sort::Role, "partner", "other").unwrap(), Sort::Action, "dance", "jig").unwrap();
    assert!(!after.contains("partner"));
    assert_eq!(deeds(&after).join(" ").replace("jig", "dance"), deeds(GUEST).join(" "));
}

#[test]
fn a_name_that_a_pack_has_is_neither_renamed_nor_taken() {
    for (sort, name) in
        [(Sort::Character, "Host"), (Sort::Role, "agent"), (Sort::Rule, "prize"), (Sort::Action, "toast")]
    {
        assert_eq!(renamed(GUEST, sort, name, "zed"), Err(Obstacle::InPack("party".into())), "{name}");
    }
    let alone =
        "include: party\ngrammar: {prize: x}\ncharacters: {Ada: {mind: affect}}\nactions: {dance: {roles: [agent]}}";
    assert_eq!(renamed(alone, Sort::Action, "dance", "toast"), Err(Obstacle::NameTaken));
    assert_eq!(renamed(alone, Sort::Action, "dance", "kind"), Err(Obstacle::NameTaken));
    assert_eq!(renamed(alone, Sort::Character, "Ada", "Host"), Err(Obstacle::NameTaken));
}

#[test]
fn a_teacher_can_rename_a_character_of_a_pack() {
    let after = recast(GUEST, &[("Host".into(), "Zoë".into())], &packs).unwrap();
    assert_eq!(deeds(&after).join(" "), deeds(GUEST).join(" ").replace("Host", "Zoë"));
}

#[test]
fn a_move_follows_its_roles_new_name() {
    let text = file("actions: {wave: {roles: [giver]}}");
    let [old, new] =
        [text.clone(), renamed(&text, Sort::Role, "giver", "waver").unwrap()].map(|text| crate::check(&text).unwrap());
    let wave = |role| [unscripted_engine::Input::action(1, "wave", [(role, "Ada")])];
    assert_eq!(unscripted_engine::workbench::renamed(&wave("giver"), &old, &new), wave("waver"));
}
