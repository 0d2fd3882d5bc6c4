//! Traits, standard goals, and the ways of wording that speak of a whole cast.

use super::*;

const CAST: &str = r#"
attributes: {purse: {range: [0, 99]}}
relations: {trust: {range: [0, 9]}}
traits:
  everyone: {mind: affect, start: {purse: 1}, reactions: [{action: bow, desirability: 2}]}
  rich: {start: {purse: 21}}
  richer: {start: {purse: 50}}
goals:
  charm: {roles: [other], label: charming <other>, succeed: "trust(other, self) >= 1", importance: {success: 5}, motive: <self> likes <other>.}
characters:
  Ada: {traits: [rich], goals: {charm: Cleo}, sheet: {passions: [tea, maps, owls]}}
  Bram: {traits: [rich, richer]}
  Cleo:
  Dot: {mind: player, traits: [richer], start: {purse: 2}}
"#;

fn line(text: &str) -> String {
    let grammar = "grammar: {pet: [fox, wolf, pony, mouse]}";
    prose(&format!("{CAST}{grammar}\nactions:\n  bow: {{roles: [agent, other], do: ['trust(other, agent) += 1'], text: \"{text}\"}}"), 1).remove(0)
}

#[test]
fn a_later_trait_overrides_an_earlier_and_a_characters_own_keys_override_both() {
    assert_eq!(line("<Ada.purse> <Bram.purse> <Cleo.purse> <Dot.purse>"), "21 50 1 2");
    assert_eq!(
        line("<the(richer)>, <how_many(is(each, rich))>, <total(each.purse)>, <most(each.purse)>"),
        "Bram, 2, 74, Bram"
    );
}

#[test]
fn a_standard_goal_is_about_whoever_is_named() {
    assert_eq!(line("<agent> bows to <other>. <motive>"), "Ada bows to Cleo. Ada likes Cleo.");
}

#[test]
fn numbers_plurals_and_lists_are_put_into_words() {
    assert_eq!(
        line("<Ada.purse in words> <Ada.purse.coin/coins>, <Cleo.purse in words> <Cleo.purse.coin/coins>"),
        "Twenty-one coins, one coin"
    );
    assert_eq!(
        line("<list(each.purse > 1)>; <list(is(each, rich))>; <list(each == Cleo)>"),
        "Ada, Bram and Dot; Ada and Bram; Cleo"
    );
    assert_eq!(line("Ada likes <list(Ada.passions)>."), "Ada likes tea, maps and owls.");
    let pairs = ["Fox, foxes, fox", "Wolf, wolves, wolf", "Pony, ponies, pony", "Mouse, mice, mouse"];
    assert!(pairs.contains(&&*line("[=pet], [=pet in plural], [=pet]")));
    assert!(!pairs.contains(&&*line("[pet], [pet in plural], [pet]")));
}

#[test]
fn mistakes_in_traits_and_standard_goals_are_named() {
    let cases = [
        ("traits: [rich],", "traits: [ritch],", "no trait `ritch`; did you mean `rich`?"),
        ("{charm: Cleo}", "{charm: [Cleo, Bram]}", "is about 1 character, but this names 2"),
        ("{charm: Cleo}", "{charn: Cleo}", "no standard goal `charn`; did you mean `charm`?"),
        ("rich: {start", "rich: {traits: [richer], start", "a trait cannot have traits of its own"),
    ];
    for (old, new, expected) in cases {
        let found = problems(&format!("{}actions: {{bow: {{roles: [agent]}}}}", CAST.replace(old, new)));
        assert!(found.contains(expected), "{new}: {found}");
    }
}

#[test]
fn the_drama_manager_gives_nobody_more_turns_running_than_the_cap() {
    let longest = |cap: &str| {
        let yaml = format!("
director: {{kind: ddm, user: Dot, measure: joy, arc: [[0, 10]]{cap}}}
player: {{policy: own}}
characters: {{Ada: {{mind: affect}}, Bram: {{mind: affect}}, Dot: {{mind: affect, reactions: [{{action: sing, desirability: 1}}]}}}}
actions: {{sing: {{roles: [agent], only: Ada, urge: 1}}, cough: {{roles: [agent], only: Bram, urge: 1}}}}");
        deeds(&yaml, 12).chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap()
    };
    assert!(longest("") > 2);
    assert_eq!(longest(", in_a_row: 2"), 2);
}
