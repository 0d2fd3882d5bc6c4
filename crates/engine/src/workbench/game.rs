//! A game loop as JSON messages, which `unscripted run --interactive` and the ES module both speak.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};
use unscripted_format::{Input, Source};
use unscripted_reports::Refusal;

use crate::event::Event;
use crate::measure::value_of;
use crate::model::Scenario;
use crate::sim::{self, Loaded, Step};
use crate::world::{Choice, World};

/// These shapes are documented in `docs/games.md`, and declared in `crates/wasm/js/messages.ts`.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Event(Box<Event>),
    Awaiting {
        step: u32,
        /// `None` in a pause.
        who: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        question: Option<String>,
        choices: Vec<Choice>,
    },
    Save {
        save: Json,
    },
    Values {
        values: Map<String, Json>,
    },
    Error {
        message: String,
    },
    End {
        step: u32,
        ending: Option<String>,
    },
}

/// A line that asks about the game, and changes nothing.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Save(bool),
    Get(Vec<String>),
}

/// What has been given for a step that still awaits its move.
#[derive(Default, Serialize, Deserialize)]
pub struct Held {
    /// Settings, changes of control and happenings.
    pub inputs: Vec<Input>,
    /// How many of the step's events have been sent ahead of it.
    pub told: usize,
}

pub struct Game {
    pub world: World,
    pub held: Held,
    /// Whether it waits before every step, and not only for a person.
    pub pauses: bool,
    last_step: u32,
}

impl Game {
    pub fn new(scenario: &Scenario, seed: u64, last_step: u32) -> Game {
        let mut world = World::new(scenario, seed);
        // A town has too many pairs of people to count every deed between them.
        world.0.memory.is_total = !scenario.0.population.has_archetypes;
        Game { world, held: Held::default(), pauses: false, last_step }
    }

    /// As [`World::load`].
    pub fn load(scenario: &Scenario, save: &str, last_step: u32) -> Result<(Game, Vec<String>), String> {
        let Loaded { world, mut losses, beside } = sim::load(scenario, save)?;
        let mut held = Held::deserialize(beside).unwrap_or_default();
        if let Some(refusal) = (!held.inputs.is_empty()).then(|| world.prelude(&held.inputs).err()).flatten() {
            losses.push(format!("what had been given for the next step no longer fits, and is dropped: {refusal}"));
            held = Held::default();
        }
        Ok((Game { world: World(world), held, pauses: false, last_step }, losses))
    }

    pub fn steps(&self) -> u32 {
        self.world.steps()
    }

    pub fn seed(&self) -> u64 {
        self.world.0.dice.seed
    }

    /// Takes the next step, or says what it awaits. After a refusal the game is as it was.
    pub fn step(&mut self, inputs: &[Input]) -> Result<Vec<Message>, Refusal> {
        self.try_step(inputs, self.pauses && !inputs.iter().any(Input::takes_turn))
    }

    fn try_step(&mut self, inputs: &[Input], must_wait: bool) -> Result<Vec<Message>, Refusal> {
        if self.is_over() {
            return Ok(vec![self.end()]);
        }
        // What came before a happening has had its effect.
        let last = self.held.inputs.iter().rposition(|input| input.happening.is_some());
        let is_kept =
            |&(at, earlier): &(usize, &Input)| Some(at) <= last || !inputs.iter().any(|input| input.replaces(earlier));
        let kept = self.held.inputs.iter().enumerate().filter(is_kept).map(|(_, input)| input);
        let (inputs, step): (Vec<Input>, _) = (kept.chain(inputs).cloned().collect(), self.steps() + 1);
        let sent = |events: Vec<Event>, told: usize| events.into_iter().skip(told).map(Box::new).map(Message::Event);
        let who = match if must_wait { self.world.clone().step(&inputs)? } else { self.world.step(&inputs)? } {
            Step::Awaiting(who) => Some(who),
            Step::Taken(_) if must_wait => None,
            Step::Taken(events) => {
                let told = std::mem::take(&mut self.held).told;
                return Ok(sent(events, told).chain(self.is_over().then(|| self.end())).collect());
            }
            Step::Ended => return Ok(vec![self.end()]),
        };
        let choices = match who {
            Some(_) => self.world.choices(&inputs)?,
            None => vec![Choice { label: "Go on".into(), input: Input { step, ..Input::default() } }],
        };
        let (question, events) = (self.world.question(&inputs), self.world.0.prelude(&inputs)?.1);
        // In a pause nobody has to choose, so the opening can wait for the state that it tells of.
        let events =
            if who.is_some() || inputs.iter().any(|input| input.happening.is_some()) { events } else { Vec::new() };
        let told = self.held.told;
        self.held = Held { inputs, told: told.max(events.len()) };
        Ok(sent(events, told).chain([Message::Awaiting { step, who, question, choices }]).collect())
    }

    /// Answers a request, or takes the next step with inputs as JSON lines. If they are bad or refused, an error says why.
    pub fn answer(&mut self, lines: &[u8]) -> Vec<Message> {
        self.try_answer(lines).unwrap_or_else(|message| vec![Message::Error { message }])
    }

    fn try_answer(&mut self, lines: &[u8]) -> Result<Vec<Message>, String> {
        let text = str::from_utf8(lines).map_err(|_| "this line is not UTF-8")?;
        let json: Json = serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
        if json.get("save").or(json.get("get")).is_some() {
            let unread = |_| r#"a request is {"save": true} or {"get": ["mood.Jo", …]}, on a line of its own"#;
            return self.reply(Request::deserialize(json).map_err(unread)?).map(|reply| vec![reply]);
        }
        let goes_on =
            text.trim().is_empty() || self.pauses && [json!({}), json!({"step": self.steps() + 1})].contains(&json);
        let taken = if goes_on { self.try_step(&[], false) } else { self.step(&self.read(text)?) };
        taken.map_err(|refusal| refusal.to_string())
    }

    fn reply(&self, request: Request) -> Result<Message, String> {
        match request {
            Request::Save(true) => Ok(Message::Save { save: sim::save(&self.world.0, json!(self.held)) }),
            Request::Save(false) => Err(r#"to save, write {"save": true}"#.into()),
            Request::Get(asked) => {
                let held =
                    (!self.held.inputs.is_empty()).then(|| self.world.0.prelude(&self.held.inputs).ok()).flatten();
                let world = held.as_ref().map_or(&self.world.0, |(world, _)| world);
                let value = |name: String| {
                    value_of(&name, world)
                        .map_err(|cause| format!("cannot get `{name:.60}`: {cause}"))
                        .map(|value| (name, value))
                };
                Ok(Message::Values { values: asked.into_iter().map(value).collect::<Result<_, _>>()? })
            }
        }
    }

    pub fn end(&self) -> Message {
        Message::End { step: self.steps(), ending: self.world.ending().map(str::to_owned) }
    }

    fn is_over(&self) -> bool {
        self.world.ending().is_some() || self.world.calendar_steps() >= self.last_step
    }

    fn read(&self, text: &str) -> Result<Vec<Input>, String> {
        Input::read_lines(&Source::new("input", text), &self.world.0.scenario).map_err(|problems| {
            let parts = problems.iter().flat_map(|problem| [Some(&*problem.message), problem.hint.as_deref()]);
            parts.flatten().collect::<Vec<_>>().join("; ")
        })
    }
}
