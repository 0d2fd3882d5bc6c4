//! Simple conditions and effects as three menus: a subject, an operator and a value. Anything else stays a formula.

use super::super::names::{Kind, Names, quoted};
use crate::words::spaced;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Condition,
    Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub formula: String,
    pub label: String,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Simple {
    pub subject: Subject,
    pub operator: &'static str,
    /// Empty for a condition that is just true or false.
    pub value: String,
}

/// What can be tested or changed, about these roles or characters.
pub fn subjects(names: &Names, people: &[String], purpose: Purpose) -> Vec<Subject> {
    let mut subjects = Vec::new();
    let mut add = |formula: String, label: String, kind: Kind| subjects.push(Subject { formula, label, kind });
    let pairs = || people.iter().flat_map(|a| people.iter().filter(move |&b| b != a).map(move |b| (a, b)));
    for (who, (name, kind)) in people.iter().flat_map(|who| names.personal().into_iter().map(move |state| (who, state)))
    {
        add(
            format!("{}.{}", quoted(who), quoted(&name)),
            t!("subject.attribute", who = who, name = spaced(&name)),
            kind,
        );
    }
    for ((a, b), (name, kind)) in pairs().flat_map(|pair| names.relations.iter().map(move |state| (pair, state))) {
        add(
            format!("{}({}, {})", quoted(name), quoted(a), quoted(b)),
            t!("subject.relation", a = a, b = b, name = spaced(name)),
            kind.clone(),
        );
    }
    for (name, kind) in &names.world {
        add(format!("world.{}", quoted(name)), t!("subject.world", name = spaced(name)), kind.clone());
    }
    if purpose == Purpose::Condition {
        for (a, b) in pairs().filter(|(a, b)| a < b) {
            add(format!("rivals({}, {})", quoted(a), quoted(b)), t!("subject.rivals", a = a, b = b), Kind::Flag);
            add(format!("friends({}, {})", quoted(a), quoted(b)), t!("subject.friends", a = a, b = b), Kind::Flag);
        }
        for role in people.iter().filter(|who| !names.list("characters").contains(who)) {
            add(quoted(role), t!("subject.role", who = role), Kind::Words(names.list("characters").to_vec()));
        }
        add("step".to_owned(), t!("subject.step"), Kind::Number);
        for deed in names.list("actions").iter().chain(names.list("tags")) {
            add(format!("happened({})", quoted(deed)), t!("subject.happened", name = spaced(deed)), Kind::Flag);
        }
    }
    subjects
}

/// Each with its key in the catalogue.
pub fn operators(kind: &Kind, purpose: Purpose) -> &'static [(&'static str, &'static str)] {
    match (purpose, kind) {
        (Purpose::Condition, Kind::Flag) => &[("", "operator.holds"), ("not", "operator.fails")],
        (Purpose::Condition, Kind::Words(_)) => &[("==", "operator.is"), ("!=", "operator.is-not")],
        (Purpose::Condition, Kind::Number) => &[
            (">", "operator.above"),
            ("<", "operator.below"),
            (">=", "operator.at-least"),
            ("<=", "operator.at-most"),
            ("==", "operator.is"),
            ("!=", "operator.is-not"),
        ],
        (Purpose::Effect, Kind::Number) => {
            &[("+=", "operator.up"), ("-=", "operator.down"), ("=", "operator.becomes"), ("*=", "operator.times")]
        }
        (Purpose::Effect, _) => &[("=", "operator.becomes")],
    }
}

/// The words that a value can be, or `None` if it is a number.
pub fn values(kind: &Kind, purpose: Purpose) -> Option<Vec<String>> {
    match (kind, purpose) {
        (Kind::Number, _) => None,
        (Kind::Flag, Purpose::Condition) => Some(Vec::new()),
        (Kind::Flag, Purpose::Effect) => Some(vec!["true".into(), "false".into()]),
        (Kind::Words(words), _) => Some(words.iter().map(|word| quoted(word)).collect()),
    }
}

impl Simple {
    /// As much of `like` is kept as still fits.
    pub fn about(subject: &Subject, like: Option<&Simple>, purpose: Purpose) -> Simple {
        let usual = if purpose == Purpose::Effect { "0.2" } else { "0.5" };
        let first = values(&subject.kind, purpose)
            .map_or(usual.to_owned(), |words| words.into_iter().next().unwrap_or_default());
        match like.filter(|like| like.subject.kind == subject.kind) {
            Some(like) => Simple { subject: subject.clone(), ..like.clone() },
            None => Simple { subject: subject.clone(), operator: operators(&subject.kind, purpose)[0].0, value: first },
        }
    }

    pub fn parse(text: &str, subjects: &[Subject], purpose: Purpose) -> Option<Simple> {
        let mut candidates = subjects.iter().flat_map(|subject| {
            operators(&subject.kind, purpose).iter().map(move |&(operator, _)| (subject, operator))
        });
        candidates.find_map(|(subject, operator)| {
            let value = match operator {
                "" => (text == subject.formula).then_some("")?,
                "not" => (text.strip_prefix("not ")? == subject.formula).then_some("")?,
                _ => {
                    let value = text.strip_prefix(&subject.formula)?.trim_start().strip_prefix(operator)?.trim_start();
                    let words = values(&subject.kind, purpose);
                    words
                        .map_or(value.parse::<f64>().is_ok_and(f64::is_finite), |words| {
                            words.iter().any(|word| word == value)
                        })
                        .then_some(value)?
                }
            };
            Some(Simple { subject: subject.clone(), operator, value: value.to_owned() })
        })
    }

    pub fn formula(&self) -> String {
        match self.operator {
            "" => self.subject.formula.clone(),
            "not" => format!("not {}", self.subject.formula),
            operator => format!("{} {operator} {}", self.subject.formula, self.value),
        }
    }
}

#[cfg(test)]
mod tests {
    use unscripted_engine::Scenario;
    use unscripted_format::Source;
    use unscripted_format::document::{Document, Edit, Value};

    use super::*;

    #[test]
    fn whatever_the_menus_build_passes_the_checker_and_is_read_back() {
        let story = Document::parse(
            &include_str!("../../../../crates/engine/tests/everything.yaml").replace("purse", "the purse"),
        )
        .unwrap();
        let (names, people) = (Names::of(story.value()), ["agent".to_owned(), "recipient".to_owned()]);
        for (purpose, key) in [(Purpose::Condition, "when"), (Purpose::Effect, "do")] {
            let subjects = subjects(&names, &people, purpose);
            let built = subjects.iter().flat_map(|subject| {
                operators(&subject.kind, purpose)
                    .iter()
                    .map(move |&(operator, _)| Simple { operator, ..Simple::about(subject, None, purpose) })
            });
            let formulas: Vec<String> = built
                .inspect(|one| assert_eq!(Simple::parse(&one.formula(), &subjects, purpose).as_ref(), Some(one)))
                .map(|one| one.formula())
                .collect();
            assert!(formulas.len() > 40);
            let edit = Edit::Set(
                vec!["actions".into(), "insult".into(), key.into()],
                Value::list(formulas.iter().map(String::as_str)),
            );
            Scenario::check(&Source::new("f", story.edited(&edit).unwrap().text()), &[]).unwrap();
            assert_eq!(Simple::parse("agent.Energy > 0.5 + step", &subjects, purpose), None);
        }
    }
}
