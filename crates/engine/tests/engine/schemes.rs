//! Minds in a story with news: why they tell, lie, hide and plant, and what they cannot know.

use serde_json::json;

use super::*;

const COURT: &str = r#"
news: {credence: 0.7}
relations: {regard: {range: [-10, 10], start: 0}, carries: {start: false}}
characters:
  Iago: {mind: affect, goals: {ruin: {succeed: "regard(Moor, Cassio) <= -4", importance: {success: 8}}}}
  Moor: {mind: affect, reactions: [{action: steal, desirability: -6, praiseworthiness: -6}]}
  Cassio: {mind: affect}
  Bianca: {mind: affect}
actions:
  steal: {roles: [agent, recipient], news: 8, seen: 0, hidden_from: [recipient], urge: -9, believed: ["regard(self, agent) -= 4"], recalled: stole from <recipient>}
  slander: {roles: [agent, recipient], with: {tale: lie}, passes: tale, seen: 0, say: <tale>.}
"#;

#[test]
fn a_goal_yields_a_lie_that_nobody_wrote_and_without_it_nobody_lies() {
    let (world, events) = play(&scenario(COURT), 0, 8, &[]);
    let lie = json!(events[0]);
    assert_eq!(
        (deed(&events[0]).as_str(), &lie["tale"]["roles"]["agent"], events.len()),
        ("slander Iago Moor", &json!("Cassio"), 1)
    );
    assert_eq!(world.measure("regard.Moor.Cassio"), Ok(-4.0));
    assert_eq!(deeds(&COURT.replace("success: 8", "success: 0"), 8), [""; 0]);
}

#[test]
fn hearsay_is_felt_as_the_deed_would_be_by_its_credence() {
    let anger = |credence: &str| after(&COURT.replace("0.7", credence), 1).measure("anger.Moor").unwrap();
    assert!(anger("1") > 5.0);
    assert_near(anger("0.5"), anger("1") / 2.0);
    assert_eq!(anger("0.4"), 0.0);
}

#[test]
fn evidence_is_planted_when_a_word_is_not_enough() {
    let planting = r#"
  take: {roles: [agent, recipient], seen: 0, hidden_from: [recipient], when: "not carries(agent, recipient)", do: ["carries(agent, recipient) = true"]}
  plant: {roles: [agent, recipient, owner], seen: 0, hidden_from: [recipient, owner], when: "carries(agent, owner)", do: ["carries(recipient, owner) = true"]}
  show:
    roles: [agent, recipient, holder, owner]
    seen: 0
    hidden_from: [holder, owner]
    when: carries(holder, owner)
    suggests: [{action: steal, roles: {agent: holder, recipient: owner}, weight: 0.9, when: self != agent}]
"#;
    let yaml = COURT.replace("0.7", "0") + planting;
    assert_eq!(deeds(&yaml, 16), ["take Iago Bianca", "plant Iago Cassio Bianca", "show Iago Moor Cassio Bianca"]);
    assert_eq!(after(&yaml, 16).measure("regard.Moor.Cassio"), Ok(-4.0));
}

const SECRET: &str = r#"
characters:
  Ada: {mind: affect, past: [{action: steal, to: Cleo}], goals: {hide: {protect: "believes(Bram, steal, self) < 0.5", importance: {failure: 8}}}}
  Bram: {mind: affect}
  Cleo: {mind: affect}
actions:
  steal: {roles: [agent, recipient], news: 8, urge: -9}
  blab: {roles: [agent, recipient], with: {tale: news}, passes: tale, urge: "if(knows(recipient, tale), 0, 3)"}
  deny: {roles: [agent, recipient], with: {tale: news}, denies: tale}
"#;

#[test]
fn a_secret_yields_silence_and_then_denial() {
    let acts = |yaml: &str| deeds(yaml, 6).into_iter().skip(1).collect::<Vec<_>>();
    assert_eq!(acts(SECRET), ["blab Cleo Bram", "deny Ada Bram"]);
    assert_eq!(acts(&SECRET.replace("failure: 8", "failure: 0")), ["blab Ada Bram"]);
}

#[test]
fn a_minds_happened_reads_what_it_believes() {
    let yaml = |mind: &str, seen: &str| {
        format!(
            "
characters: {{Ada: {{mind: {mind}}}, Bram: {{mind: {mind}}}}}
actions:
  sneak: {{roles: [agent], only: Ada, once: true, urge: 1, seen: {seen}}}
  scold: {{roles: [agent], only: Bram, urge: 1, when: happened(sneak)}}"
        )
    };
    for mind in ["affect", "forces"] {
        assert_eq!(deeds(&yaml(mind, "1"), 2), ["sneak Ada", "scold Bram"]);
        assert_eq!(deeds(&yaml(mind, "0"), 2), ["sneak Ada"]);
    }
}

#[test]
fn nobody_reads_anothers_beliefs() {
    let yaml = |seen: &str| {
        format!(
            "
characters: {{Ada: {{mind: affect, past: [{{action: sin{seen}}}]}}, Bram: {{mind: affect}}}}
actions:
  sin: {{roles: [agent], news: 5}}
  fret: {{roles: [agent, other], only: Ada, urge: 1, when: 'believes(other, sin) > 0'}}
endings: {{known: {{when: 'believes(Bram, sin) > 0', text: Out.}}}}"
        )
    };
    // Bram saw it without being seen. The narrator knows that, and Ada does not.
    assert_eq!(deeds(&yaml(", seen_by: Bram"), 1), ["opening", "ending"]);
    assert_eq!(deeds(&yaml(""), 1), ["opening"]);
}

#[test]
fn a_resident_passes_on_what_they_have_seen() {
    let yaml = "
characters: {Ada: {mind: resident, past: [{action: sin}]}, Bram: {mind: resident}, Cleo: {mind: resident}}
actions:
  sin: {roles: [agent], news: 5, rate: 0}
  tell: {roles: [agent, other], with: {tale: news}, passes: tale, seen: 0, rate: 1}
endings: {known: {when: 'how_many(believes(each, sin) >= 0.5) == 3', text: Out.}}";
    assert_eq!(after(yaml, 20).ending(), Some("known"));
    assert_eq!(after(&yaml.replace("passes: tale, ", ""), 20).ending(), None);
}

#[test]
fn a_stale_tale_is_not_told() {
    let yaml = "
news: {fresh_for: 2}
characters: {Ada: {mind: affect, past: [{action: sin}]}, Bram: {mind: affect}}
actions:
  sin: {roles: [agent], news: 5}
  tell: {roles: [agent, other], with: {tale: news}, passes: tale, urge: 1}";
    assert_eq!(events(yaml, 20).last().unwrap().step(), 3);
}
