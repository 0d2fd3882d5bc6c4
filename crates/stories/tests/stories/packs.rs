//! The bundled stories as packs.

use unscripted_engine::workbench::Run;
use unscripted_engine::{Scenario, Source, World};

fn check(text: &str) -> Scenario {
    let source = Source::new("f", text).with_packs(|name| Some(Source::new(name, unscripted_stories::pack(name)?)));
    Scenario::check(&source, &[])
        .unwrap_or_else(|problems| panic!("{text}\n{} problems: {}", problems.len(), problems[0]))
}

fn cast(story: &Scenario) -> Vec<String> {
    Run::new(story, 0, Vec::new()).cast().members.into_iter().map(|member| member.name).collect()
}

fn told(story: &Scenario, steps: u32) -> Vec<String> {
    let mut world = World::new(story, 1);
    let events = (0..steps).flat_map(|_| world.step_or_pass(&[]).unwrap());
    events.map(|event| event.text().to_owned()).collect()
}

const NEW_CAST: &str = "  Ann: {mind: forces, ideals: {Personal: {Energy: 1, Aggressive: 0.9}}}
  Raj: {mind: forces, ideals: {Personal: {Energy: 0, Severity: 0.9}}}
  Kit: {mind: forces, ideals: {Personal: {Severity: 0, Aggressive: 0}}}
";

#[test]
fn the_negotiation_takes_a_new_cast() {
    let old = cast(&check("include: negotiation"));
    let removed: String = old.iter().map(|name| format!("  {name}: ~\n")).collect();
    let by_name = check(&format!("include: negotiation\ncharacters:\n{removed}{NEW_CAST}"));
    let by_key = check(&format!("include: {{pack: negotiation, without: characters}}\ncharacters:\n{NEW_CAST}"));
    let lines = told(&by_name, 100);
    assert_eq!(lines, told(&by_key, 100));
    assert!(
        lines.len() > 50 && lines.iter().all(|line| !line.is_empty() && old.iter().all(|name| !line.contains(name)))
    );
}

#[test]
fn any_delegate_or_diner_can_be_left_out() {
    for pack in ["negotiation", "dinner"] {
        for name in cast(&check(&format!("include: {pack}"))) {
            let lines = told(&check(&format!("include: {{pack: {pack}, without: {name}}}")), 40);
            assert!(lines.len() > 5 && lines.iter().all(|line| !line.contains(&name)), "{name}: {lines:#?}");
        }
    }
}
