//! What a person does to a run, in the form that files and links keep.

mod json;

use std::ops::Deref;

use crate::limits::MAX_FILE_BYTES;
use crate::problem::{Problem, Reader};
use crate::source::{Source, too_large};
use crate::tree::Span;

pub use json::{NamedClaim, Pairs, Scalar};

/// Something that a person does at the start of a step. As JSON it is one line of a file of inputs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    #[doc(hidden)]
    pub step: u32,
    #[doc(hidden)]
    pub action: Option<String>,
    #[doc(hidden)]
    pub roles: Pairs,
    #[doc(hidden)]
    pub set: Pairs,
    #[doc(hidden)]
    pub control: Pairs,
    #[doc(hidden)]
    pub pass: bool,
    #[doc(hidden)]
    pub advice: Option<String>,
    #[doc(hidden)]
    pub visit: Pairs,
    #[doc(hidden)]
    pub happening: Option<String>,
}

impl Input {
    /// What `control` calls someone who is to arrive in a town.
    #[doc(hidden)]
    pub const NEWCOMER: &str = "newcomer";

    /// An action with a holder for each role. It uses up the step's turn, whoever's it was.
    pub fn action<'a>(step: u32, action: &str, roles: impl IntoIterator<Item = (&'a str, &'a str)>) -> Input {
        let roles = roles.into_iter().map(|(role, holder)| (role.to_owned(), Scalar::Word(holder.to_owned())));
        Input { step, action: Some(action.to_owned()), roles: Pairs(roles.collect()), ..Input::default() }
    }

    /// The same, with a claim in one more role.
    #[doc(hidden)]
    pub fn with_tale(mut self, role: &str, claim: NamedClaim) -> Input {
        self.roles.0.push((role.to_owned(), Scalar::Claim(claim.into())));
        self
    }

    /// A new value for a number such as `forces.friction`, `Ada.purse` or `mood.Jo`.
    pub fn set(step: u32, path: &str, value: f64) -> Input {
        Input { step, set: Pairs(vec![(path.to_owned(), Scalar::Number(value))]), ..Input::default() }
    }

    /// One of the scenario's `happenings`, which comes at the start of the step and does not use its turn.
    pub fn happening(step: u32, name: &str) -> Input {
        Input { step, happening: Some(name.to_owned()), ..Input::default() }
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

    /// Drops in on a place or a person in a town. `keys` are its `host`, and perhaps its `kind` and its `director`.
    #[doc(hidden)]
    pub fn visit<'a>(step: u32, keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> Input {
        Input { step, visit: Input::control(step, keys).control, ..Input::default() }
    }

    /// Cuts a visit short.
    #[doc(hidden)]
    pub fn end_of_visit(step: u32) -> Input {
        Input { step, visit: Pairs(vec![("end".to_owned(), Scalar::Flag(true))]), ..Input::default() }
    }

    /// Lets the step's turn go by, or ends a talk.
    pub fn pass(step: u32) -> Input {
        Input { step, pass: true, ..Input::default() }
    }

    /// The step that it applies to, from 1.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// Whether it is an action, a pass, advice or a visit, and not only a setting or a change of control.
    #[doc(hidden)]
    pub fn takes_turn(&self) -> bool {
        self.action.is_some() || self.advice.is_some() || self.pass || !self.visit.is_empty()
    }

    /// Only its settings, changes of control and happening, if it has any.
    #[doc(hidden)]
    pub fn without_turn(&self) -> Option<Input> {
        let (step, set, control) = (self.step, self.set.clone(), self.control.clone());
        let rest = Input { step, set, control, happening: self.happening.clone(), ..Input::default() };
        (!rest.is_empty()).then_some(rest)
    }

    /// Whether it has only a step.
    #[doc(hidden)]
    pub fn is_empty(&self) -> bool {
        *self == Input { step: self.step, ..Input::default() }
    }

    /// Whether this, given later for the same step, leaves nothing of `earlier`.
    #[doc(hidden)]
    pub fn replaces(&self, earlier: &Input) -> bool {
        self.step == earlier.step
            && (self.takes_turn() || !earlier.takes_turn())
            && earlier.happening.is_none()
            && self.set.covers(&earlier.set)
            && self.control.covers(&earlier.control)
    }

    /// Reads a file of JSON lines, in order of step, or gives all its problems.
    pub fn read_lines(source: &Source, scenario: &impl TakesInputs) -> Result<Vec<Input>, Vec<Problem>> {
        let sources = [source];
        let mut reader = Reader::new(&sources);
        if source.text.len() > MAX_FILE_BYTES {
            reader.error(Span::default(), too_large());
            return Err(reader.finish());
        }
        let mut inputs = Vec::new();
        let mut start = 0;
        for line in source.text.split('\n') {
            let span = Span { source: 0, start, end: start + line.len() };
            start = span.end + 1;
            match serde_json::from_str::<Input>(line) {
                _ if line.trim().is_empty() => {}
                Ok(input) => inputs.push((input, span)),
                Err(error) => report(&error, line, span, &mut reader),
            }
        }
        inputs.sort_by_cached_key(|(input, _)| input.step);
        for same_step in inputs.chunk_by(|(a, _), (b, _)| a.step == b.step) {
            let faults = scenario.faults(&same_step.iter().map(|(input, _)| input).collect::<Vec<_>>());
            for ((_, span), fault) in same_step.iter().zip(faults) {
                fault.into_iter().for_each(|reason| _ = reader.error(*span, say!("input.unfit", cause = reason)));
            }
        }
        match reader.has_errors() {
            true => Err(reader.finish()),
            false => Ok(inputs.into_iter().map(|(input, _)| input).collect()),
        }
    }
}

/// A checked scenario, which can say whether inputs fit it.
pub trait TakesInputs {
    /// For each of one step's inputs, what is wrong with it.
    fn faults(&self, inputs: &[&Input]) -> Vec<Option<String>>;
}

impl<T: Deref<Target: TakesInputs>> TakesInputs for T {
    fn faults(&self, inputs: &[&Input]) -> Vec<Option<String>> {
        (**self).faults(inputs)
    }
}

fn report(error: &serde_json::Error, line: &str, span: Span, reader: &mut Reader) {
    let at = span.start + error.column().saturating_sub(1).min(line.len());
    let said = error.to_string();
    let said = said.rsplit_once(" at line ").map_or(&*said, |(said, _)| said);
    let said = said.replace("field", "key").replace("u32", "a whole number").replace("struct Input", "an object");
    let found = reader.error(Span { start: at, end: at + 1, ..span }, say!("input.malformed", said = said));
    if line.contains(['“', '”']) {
        found.hint("fix.json-quotes");
    } else if !error.is_data() {
        found.hint("fix.write-input");
    }
}
