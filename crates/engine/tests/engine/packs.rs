//! `include`.

use expect_test::expect;
use unscripted_engine::workbench::document::inlined;
use unscripted_engine::{Scenario, Source};

use crate::{file, listed, play};

fn with_packs(text: &str) -> Source {
    let base = file("actions: {wait: {roles: agent, text: Waits.}, hum: {roles: agent, urge: 1, text: Hums.}}");
    let packs = [
        ("base", &*base),
        ("loud", "include: base\nactions: {wait: {text: WAITS.}}"),
        ("still", "include: base\nactions: {hum: ~}"),
        ("loop", "include: loop"),
        ("broken", "actions: {wait: {when: agent.prsent}}"),
    ];
    Source::new("f", text)
        .with_packs(|name| packs.iter().find(|pack| pack.0 == name).map(|pack| Source::new(name, pack.1)))
}

fn first_line(source: &Source) -> String {
    Scenario::check(source, &[])
        .map_or_else(|problems| listed(&problems), |story| play(&story, 0, 1, &[]).1[0].text().to_owned())
}

#[test]
fn a_later_pack_overrides_an_earlier_one_key_by_key() {
    assert_eq!(first_line(&with_packs("include: loud")), "Hums.");
    assert_eq!(first_line(&with_packs("include: [loud, still]")), "WAITS.");
    assert_eq!(first_line(&with_packs("include: [loud, still]\nactions: {wait: {text: Mine.}}")), "Mine.");
    assert_eq!(first_line(&with_packs("include: [still, {actions: {wait: {text: Inline.}}}]")), "Inline.");
}

#[test]
fn packs_can_be_written_into_the_file_that_includes_them() {
    let text = inlined(&with_packs("# Mine.\ninclude: [loud, still]\n"), |name| name == "base").unwrap();
    assert!(text.starts_with("# Mine.") && !text.contains("loud") && text.contains("base"), "{text}");
    assert_eq!(first_line(&with_packs(&text)), "WAITS.");
    assert_eq!(
        first_line(&Source::new("f", &inlined(&with_packs("include: [loud, still]"), |_| false).unwrap())),
        "WAITS."
    );
}

#[test]
fn a_problem_is_placed_in_the_pack_that_has_it() {
    let many = format!("include: [{}]", ["base"; 33].join(", "));
    let cases = ["include: [base, broken]", "include: loop", "include: [nowhere, [base]]", &many];
    expect![[r#"
        broken:1:30: error: no attribute `prsent`; did you mean `present`?
        loop:1:10: error: the pack `loop` includes itself
        f:1:11: error: there is no pack `nowhere` among the bundled stories or the files at hand
        f:1:20: error: expected a pack's name, or a pack written out, but this is a list
        f:1:203: error: there are more packs than the limit of 32 (MAX_PACKS)
    "#]]
    .assert_eq(&cases.map(|text| first_line(&with_packs(text))).concat());
}
