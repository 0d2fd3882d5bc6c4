//! What a person does to a run, in the form that files and links keep.

mod json;

pub(crate) use json::{Pairs, Scalar};

use super::World;
use super::order::Orders;
use crate::arrange::Arrange;
use crate::limits::MAX_FILE_BYTES;
use crate::minds::Offer;
use crate::scenario::Scenario;
use crate::source::{Problem, Problems, Source, Span};

/// Something that a person does at the start of a step. As JSON it is one line of a file of inputs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub(crate) step: u32,
    pub(crate) action: Option<String>,
    pub(crate) roles: Pairs,
    pub(crate) set: Pairs,
    pub(crate) control: Pairs,
    pub(crate) pass: bool,
    pub(crate) advice: Option<String>,
}

impl Input {
    /// An action with a holder for each role. It uses up the step's turn, whoever's it was.
    pub fn action<'a>(step: u32, action: &str, roles: impl IntoIterator<Item = (&'a str, &'a str)>) -> Input {
        let roles = roles.into_iter().map(|(role, holder)| (role.to_owned(), Scalar::Word(holder.to_owned())));
        Input { step, action: Some(action.to_owned()), roles: Pairs(roles.collect()), ..Input::default() }
    }

    /// A new value for a number such as `forces.friction` or `Ada.purse`.
    pub fn set(step: u32, path: &str, value: f64) -> Input {
        Input { step, set: Pairs(vec![(path.to_owned(), Scalar::Number(value))]), ..Input::default() }
    }

    /// A kind of advice, for a step at which a talk awaits one.
    pub fn advice(step: u32, kind: &str) -> Input {
        Input { step, advice: Some(kind.to_owned()), ..Input::default() }
    }

    /// Hands each character to a `person`, to `random` or `contrary` choice, or back to their `own` mind.
    pub fn control<'a>(step: u32, handed: impl IntoIterator<Item = (&'a str, &'a str)>) -> Input {
        let handed = handed.into_iter().map(|(name, to)| (name.to_owned(), Scalar::Word(to.to_owned())));
        Input { step, control: Pairs(handed.collect()), ..Input::default() }
    }

    /// Lets the step's turn go by, or ends a talk.
    pub fn pass(step: u32) -> Input {
        Input { step, pass: true, ..Input::default() }
    }

    /// The step that it applies to, from 1.
    pub fn step(&self) -> u32 {
        self.step
    }

    pub(crate) fn takes_turn(&self) -> bool {
        self.action.is_some() || self.advice.is_some() || self.pass
    }

    /// The input that would make an offer happen in the step that `world` is in.
    pub(crate) fn of(world: &World, offer: &Offer) -> Input {
        let (definition, action) = (world.definition(), world.definition().action(offer.action));
        Input::action(world.steps(), &action.name, action.casting(&definition.names, &offer.binding))
    }

    /// Only its settings and changes of control, if it has any.
    pub(crate) fn without_turn(&self) -> Option<Input> {
        let (step, set, control) = (self.step, self.set.clone(), self.control.clone());
        (!set.is_empty() || !control.is_empty()).then(|| Input { step, set, control, ..Input::default() })
    }

    /// Whether this, given later for the same step, leaves nothing of `earlier`.
    pub(crate) fn replaces(&self, earlier: &Input) -> bool {
        self.step == earlier.step
            && (self.takes_turn() || !earlier.takes_turn())
            && self.set.covers(&earlier.set)
            && self.control.covers(&earlier.control)
    }

    /// Reads a file of JSON lines, in order of step, or gives all its problems.
    pub fn read_lines(source: &Source, scenario: &Scenario) -> Result<Vec<Input>, Vec<Problem>> {
        let sources = [source];
        let mut problems = Problems::new(&sources);
        if source.text.len() > MAX_FILE_BYTES {
            problems.error(Span::default(), crate::source::too_large());
            return Err(problems.finish());
        }
        let mut inputs = Vec::new();
        let mut start = 0;
        for line in source.text.split('\n') {
            let span = Span { source: 0, start, end: start + line.len() };
            start = span.end + 1;
            match serde_json::from_str::<Input>(line) {
                _ if line.trim().is_empty() => {}
                Ok(input) => inputs.push((input, span)),
                Err(error) => report(&error, line, span, &mut problems),
            }
        }
        inputs.arrange_by_key(|(input, _)| input.step);
        for same_step in inputs.chunk_by(|(a, _), (b, _)| a.step == b.step) {
            let mut orders = Orders::default();
            for (input, span) in same_step {
                if let Err(reason) = orders.add(input, &scenario.0, None) {
                    problems.error(*span, reason);
                }
            }
        }
        match problems.has_errors() {
            true => Err(problems.finish()),
            false => Ok(inputs.into_iter().map(|(input, _)| input).collect()),
        }
    }
}

fn report(error: &serde_json::Error, line: &str, span: Span, problems: &mut Problems) {
    let at = span.start + error.column().saturating_sub(1).min(line.len());
    let said = error.to_string();
    let said = said.rsplit_once(" at line ").map_or(&*said, |(said, _)| said);
    let said = said.replace("field", "key").replace("u32", "a whole number").replace("struct Input", "an object");
    let found = problems.error(Span { start: at, end: at + 1, ..span }, format!("this is not an input: {said}"));
    if line.contains(['“', '”']) {
        found.hint("JSON needs straight quotes, and these are curly");
    } else if !error.is_data() {
        found.hint(r#"each line is one whole object, such as {"step": 40, "set": {"forces.friction": 0.2}}"#);
    }
}
