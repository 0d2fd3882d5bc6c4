//! What an author is told about their actions: "why not?", sample lines and coverage.

use expect_test::expect;
use unscripted_engine::workbench::document::Document;
use unscripted_engine::workbench::{Run, Survey};

use crate::{check, file, scenario};

const STORY: &str = "
attributes: {purse: {range: [0, 9]}}
grammar: {unused: Never., named: Aside}
actions:
  sing: {roles: agent, urge: 0.5, label: '[named]', text: [<agent> sings., {when: step > 99, text: <agent> is hoarse.}]}
  hum: {roles: agent, urge: 0.2}
  sulk: {roles: agent, urge: -1}
  borrow: {roles: [agent, lender], when: [lender == Cleo, lender.purse > 0], expects: refuse, say: 'A penny, <lender>?'}
  refuse: {roles: agent}
  crowd: {roles: [a, b, c, d]}
";

fn first_step() -> Run {
    let mut run = Run::new(&scenario(STORY), 0, Vec::new());
    while !run.approach(1).unwrap() {}
    run
}

#[test]
fn why_not_names_the_condition_or_the_winner_and_its_margin() {
    let verdict = |action| format!("{action}: {:?}\n", first_step().why_not(action).unwrap().verdict);
    expect![[r#"
        sing: Taken
        hum: Beaten { by: "Aside", margin: 0.3 }
        sulk: Unwelcome { score: -1.0 }
        borrow: Blocked { condition: "lender.purse > 0", others: [2] }
        refuse: NotAsked
        crowd: TooFewPresent
    "#]]
    .assert_eq(&["sing", "hum", "sulk", "borrow", "refuse", "crowd"].map(verdict).concat());
}

#[test]
fn samples_are_cast_as_well_as_the_conditions_allow() {
    let mut samples = first_step().samples("borrow", 4);
    samples.sort();
    assert_eq!(samples, ["“A penny, Cleo?” asks Ada.", "“A penny, Cleo?” asks Bram."]);
}

#[test]
fn coverage_lists_what_never_comes_up() {
    let text = file(STORY);
    let mut survey = Survey::new(&check(&text).unwrap(), 10);
    while survey.seeds() < 3 {
        survey.step();
    }
    let coverage = survey.finish(Document::parse(&text).ok().as_ref());
    assert_eq!(coverage.actions[..2], [("sing".to_owned(), 3), ("hum".to_owned(), 0)]);
    let unshown: Vec<&str> = coverage.unshown.iter().map(|(_, text)| text.as_str()).collect();
    assert_eq!((unshown, coverage.lines), (vec!["Never.", "<agent> is hoarse.", "A penny, <lender>?"], 4));
}
