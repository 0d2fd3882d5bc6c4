//! "Why?" of a choice, in the words that the page and the command share.

use expect_test::expect;
use unscripted_engine::workbench::words::{self, Span};

use crate::{at, scenario};

fn marked(spans: &[Span]) -> String {
    let marked = spans.iter().map(|span| match span {
        Span::Text(text) => text.clone(),
        Span::Strong(text) => format!("*{text}*"),
        Span::Link(text, step) => format!("[{text}]({step})"),
    });
    marked.collect()
}

fn why(yaml: &str, step: u32) -> String {
    let run = at(&scenario(yaml), 0, step, &[]);
    let explanation = words::choice(&run.cast(), &run.why().unwrap());
    format!("{}\nMore: {}\n", marked(&explanation.lead), marked(&explanation.more))
}

#[test]
fn why_leads_with_what_sets_the_choice_above_the_next_best() {
    let with = |other: &str| {
        let yaml = "
forces: {propositions: {Energy: {more: livelier, less: calmer}}, themes: [P], subject: the room}
characters:
  Robinia: {mind: forces, ideals: {P: {Energy: 0}}}
  Feldspar: {mind: forces, pronouns: he, ideals: {P: {Energy: 1}}}
actions:
  hush: {roles: [a, b], only: Robinia, urge: 1, do: b.Energy -= 0.2, recalled: hushed <b>}
  sing: {roles: [a, b], only: Feldspar, do: [a.Energy += 0.1, b.Energy += 0.1]}";
        why(&format!("{yaml}\n  {other}"), 4)
    };
    let others = [
        "dance: {roles: [a], only: Feldspar, do: a.Energy += 0.1}",
        "prod: {roles: [a, b], only: Feldspar, do: b.Energy += 0.1}",
    ];
    expect![[r#"
        Feldspar has a score to settle with Robinia, who [hushed him](1) and then [did so again](3).
        More: It also helps to make the room *livelier*, as Feldspar wants. The next best was “Dance”.

        Feldspar wants the room *livelier*.
        More: It also gets even with Robinia, who [hushed him](3). The next best was “Prod (Robinia)”.
    "#]]
    .assert_eq(&others.map(with).join("\n"));
}

#[test]
fn why_tells_several_grudges_in_one_sentence() {
    let yaml = "
forces: {propositions: [Energy], themes: [P]}
characters:
  Ada: {mind: forces, ideals: {P: {Energy: 1}}, hostility: {Bram: 0.1, Cleo: 0.1}}
  Bram: {mind: forces, ideals: {P: {Energy: 0}}}
  Cleo: {mind: forces, ideals: {P: {Energy: 0}}}
actions:
  drum: {roles: [a, b, c], do: [a.Energy += 0.4, b.Energy += 0.05, c.Energy += 0.05]}";
    expect![[r#"
        Ada wants *more Energy*.
        More: It also gets even with Bram, and with Cleo.
    "#]]
    .assert_eq(&why(yaml, 1));
}
