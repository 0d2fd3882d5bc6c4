//! Answering a question, a step at a time where that takes long.

use unscripted_engine::workbench::document::{Document, Obstacle};
use unscripted_engine::workbench::lab::with_cell;
use unscripted_engine::workbench::{Inquiry, Run, Study, Survey, first_error, script, understand};
use unscripted_engine::{Event, Input, Problem, Scenario, Source, Table, World, lines};
use unscripted_protocol::{Answer, Measured, Question};

use crate::packs::Packs;

const BAND_SEEDS: u32 = 100;

pub enum Job {
    Waiting(Question),
    /// The run is replayed, as its history keeps its measures only to a chart's precision.
    Tabulating {
        world: World,
        table: Table,
        inputs: Vec<Input>,
        /// Each with the step from which it holds. With any, the table has a column for them.
        settings: Vec<(u32, String)>,
        steps: u32,
        text: String,
    },
    Surveying(Survey),
    Inquiring(Box<Inquiry>),
    Studying {
        study: Box<Study>,
        is_band: bool,
    },
}

impl Job {
    /// The answer, once there is one. `text` is the run's scenario, and `length` its usual number of steps.
    pub fn work(&mut self, run: Option<&Run>, packs: &Packs, text: &str, length: u32) -> Option<Answer> {
        match self {
            Job::Waiting(question) if !question.needs_tools() => Some(in_play(question, run).unwrap_or(Answer::None)),
            _ => self.work_with_tools(run, packs, text, length),
        }
    }

    #[inline(never)]
    fn work_with_tools(&mut self, run: Option<&Run>, packs: &Packs, text: &str, length: u32) -> Option<Answer> {
        match (&mut *self, run) {
            (Job::Waiting(Question::Measures(measured, first)), Some(run)) => {
                let names = if matches!(measured, Measured::Feelings) { feelings(run) } else { Vec::new() };
                let names: Vec<&str> = names.iter().map(String::as_str).collect();
                let table = Table::new(run.scenario(), &names).expect("these measures are known to be there");
                let later = run.settings().into_iter().map(|(step, path, value)| (step, format!("{path}={value}")));
                let settings: Vec<_> = first.drain(..).map(|setting| (1, setting)).chain(later).collect();
                let text = if settings.is_empty() { table.header() } else { with_cell(&table.header(), "settings") };
                let (world, inputs) = (run.origin().clone().without_text(), run.inputs().to_vec());
                *self = Job::Tabulating { world, table, inputs, settings, steps: run.frontier(), text };
            }
            (Job::Waiting(Question::Coverage), Some(run)) => {
                *self = Job::Surveying(Survey::new(run.scenario(), length))
            }
            (Job::Waiting(Question::WhyNot(asked)), Some(run)) => match Inquiry::new(run, length, asked) {
                Some(inquiry) => *self = Job::Inquiring(Box::new(inquiry)),
                None => return Some(Answer::Findings(Vec::new())),
            },
            (Job::Inquiring(inquiry), _) => {
                return inquiry
                    .step()
                    .map_or_else(|refusal| Some(Answer::Refused(refusal)), |found| found.map(Answer::Findings));
            }
            (&mut Job::Waiting(Question::Compare(policy)), Some(run)) => {
                *self = Job::Studying { study: Box::new(Study::of_directors(run, policy)), is_band: false }
            }
            (&mut Job::Waiting(Question::Band(policy)), Some(run)) => {
                *self = Job::Studying { study: Box::new(Study::of_seeds(run, policy, BAND_SEEDS)), is_band: true }
            }
            (Job::Studying { study, is_band }, _) => match study.step() {
                Ok(false) => {}
                Ok(true) if *is_band => return Some(Answer::Band(study.band())),
                Ok(true) => return Some(Answer::Compared(study.courses())),
                Err(refusal) => return Some(Answer::Refused(refusal)),
            },
            (Job::Waiting(question), run) => return Some(at_once(question, run, packs, text).unwrap_or(Answer::None)),
            (Job::Tabulating { world, steps, text, .. }, _) if world.steps() >= *steps => {
                return Some(Answer::Text(std::mem::take(text)));
            }
            (Job::Tabulating { world, table, inputs, settings, text, .. }, _) => {
                let due: Vec<Input> = inputs.extract_if(.., |input| input.step() == world.steps() + 1).collect();
                let events = world.step_or_pass(&due).expect("these steps have been taken before");
                let row = table.row(world, &events);
                let due: Vec<&str> = settings.iter().filter(|one| one.0 == world.steps()).map(|one| &*one.1).collect();
                text.push_str(&if settings.is_empty() { row } else { with_cell(&row, &due.join("; ")) });
            }
            (Job::Surveying(survey), _) if survey.seeds() < Survey::USUAL_SEEDS => survey.step(),
            (Job::Surveying(_), _) => {
                let Job::Surveying(survey) = std::mem::replace(self, Job::Waiting(Question::Coverage)) else {
                    return None;
                };
                return Some(Answer::Coverage(survey.finish(Document::parse(text).ok().as_ref())));
            }
        }
        None
    }

    pub fn progress(&self) -> f64 {
        match self {
            Job::Waiting(_) | Job::Inquiring(_) => 0.0,
            Job::Tabulating { world, steps, .. } => f64::from(world.steps()) / f64::from((*steps).max(1)),
            Job::Studying { study, .. } => study.progress().0 as f64 / study.progress().1 as f64,
            Job::Surveying(survey) => survey.seeds() as f64 / Survey::USUAL_SEEDS as f64,
        }
    }
}

/// The measures of [`Measured::Feelings`].
fn feelings(run: &Run) -> Vec<String> {
    let mut names = Vec::new();
    for (who, member) in run.cast().members.iter().enumerate() {
        let Some(felt) = run.emotions(who, 0..=run.frontier(), 1) else { continue };
        let kinds = ["mood"].into_iter().chain(felt.emotions.iter().map(|(name, _)| &**name));
        names.extend(kinds.map(|kind| format!("{kind}.{}", member.name)));
    }
    // An author's own state may have taken an emotion's name.
    names.retain(|name| run.origin().measure(name).is_ok());
    names
}

fn in_play(question: &Question, run: Option<&Run>) -> Option<Answer> {
    Some(match question {
        Question::Tellings(picked) => Answer::Tellings(run?.tellings(picked)),
        Question::Fingerprint => {
            Answer::Fingerprint(run?.step(), unscripted_link::fingerprint(run?.events(0..=run?.step())))
        }
        _ => return None,
    })
}

fn at_once(question: &Question, run: Option<&Run>, packs: &Packs, text: &str) -> Option<Answer> {
    Some(match question {
        &Question::Export(records, notation) => Answer::Text(run?.export(records, notation)?),
        Question::Scenes(step, chosen) => Answer::Scenes(at_step(run?, *step)?.scenes(chosen)),
        Question::CastScene(step, chosen, name) => {
            at_step(run?, *step)?.cast_scene(name, chosen).map_or_else(Answer::Miscast, Answer::Text)
        }
        Question::Prepare(preparation) => Answer::Prepared(packs.prepare(text, preparation).and_then(|checked| {
            let scenario = checked.map_err(first_error).map_err(Obstacle::Problem)?;
            Ok((Box::new(Run::new(&scenario, 0, Vec::new()).cast()), script(&scenario)))
        })),
        Question::Understand(typed) => Answer::Understood(understand(run?.scenario(), typed)),
        Question::Save => Answer::Saved(run?.step(), run?.now().save()),
        Question::Lines => lines(&packs.source(text), &[]).map_or_else(Answer::Problems, Answer::Lines),
        Question::Translation(po) => translation(packs.source(text), po).unwrap_or_else(Answer::Problems),
        Question::AsWritten => return at_once(&Question::Prepare(Default::default()), run, packs, text),
        Question::Prose => {
            let lines = run?.events(0..=u32::MAX).filter(|event| !event.text().is_empty());
            let dated = |event: &Event| {
                event.year().map_or_else(|| format!("{}\n", event.text()), |year| format!("{year}  {}\n", event.text()))
            };
            Answer::Text(lines.map(dated).collect())
        }
        _ => return None,
    })
}

fn translation(story: Source, po: &str) -> Result<Answer, Vec<Problem>> {
    let story = story.with_translation(Source::new("", po))?;
    Scenario::check(&story, &[])?;
    let entries = story
        .translation()
        .iter()
        .flat_map(|own| &own.entries)
        .map(|(id, text, _)| (id.clone(), text.clone()))
        .collect();
    Ok(Answer::Translation(story.translation().and_then(|own| own.language.clone()), entries))
}

/// A copy with its cursor at a step that has been told, which is never far from a checkpoint.
pub fn at_step(run: &Run, step: u32) -> Option<Run> {
    let mut run = run.clone();
    while !run.approach(step.min(run.frontier())).ok()? {}
    Some(run)
}
