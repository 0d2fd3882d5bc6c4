//! Doing the tasks of a question about a story. The plans that hand them out are in [`unscripted_reports::asking`].

mod explore;
mod moments;
mod nearness;
mod retell;
mod survey;
mod telling;

use std::sync::Arc;

use unscripted_format::{Input, Problem, Setting, Severity, Source, unknown};
use unscripted_reports::asking::{Aim, Done, Plan, Target, Task, Test};

use crate::check;
use crate::directors::plot;
use crate::model::{EndingId, Scenario};
use moments::RealRun;
use telling::{Goal, Telling};

pub fn tests_of(scenario: &Scenario) -> &[Test] {
    &scenario.0.tests
}

/// Each thread or worker has its own. It keeps the story as the latest task needed it.
#[derive(Clone)]
pub struct Asker {
    source: Source,
    settings: Vec<Setting>,
    /// Of the run in question, if there is one.
    seed: u64,
    inputs: Vec<Input>,
    quest: Option<(Aim, Result<Quest, String>)>,
    real: Option<Arc<Result<RealRun, String>>>,
}

/// An aim, made ready.
#[derive(Clone)]
struct Quest {
    scenario: Scenario,
    goal: Option<Goal>,
    steps: u32,
}

impl Quest {
    fn begin(&self, seed: u64) -> Telling {
        Telling::new(&self.scenario, seed, self.goal, self.steps)
    }
}

/// With its hint.
pub fn first_error(problems: Vec<Problem>) -> String {
    let first = problems.into_iter().filter(|problem| problem.severity == Severity::Error).take(1);
    first.map(|problem| problem.hint.iter().fold(problem.message, |said, hint| format!("{said}; {hint}"))).collect()
}

impl Asker {
    /// The source that a problem in a target's condition is said to be in.
    pub const UNTIL: &str = "--until";

    /// `seed` and `inputs` are those of the run in question.
    pub fn new(source: Source, settings: Vec<Setting>, seed: u64, mut inputs: Vec<Input>) -> Asker {
        inputs.sort_by_cached_key(Input::step);
        Asker { source, settings, seed, inputs, quest: None, real: None }
    }

    /// The story with an aim's settings and condition.
    pub fn check(&self, aim: &Aim) -> Result<Scenario, Vec<Problem>> {
        let own = aim.settings.iter().filter_map(|setting| setting.parse().ok());
        let settings: Vec<Setting> = self.settings.iter().cloned().chain(own).collect();
        let until =
            if let Some(Target::Until(text)) = &aim.target { Some(Source::new(Self::UNTIL, text)) } else { None };
        check::check(&self.source, &settings, until.as_ref(), plot::unreachable).map(|own| Scenario(Arc::new(own)))
    }

    /// What is wrong with an aim, if anything is.
    pub fn fault(&mut self, aim: &Aim) -> Option<String> {
        self.quest(aim).err()
    }

    fn prepare(&self, aim: &Aim) -> Result<Quest, String> {
        let scenario = self.check(aim).map_err(first_error)?;
        let find = |what, name: &String, mut known: std::vec::IntoIter<&String>| {
            known.clone().position(|own| own == name).ok_or_else(|| unknown(what, name, known.by_ref()))
        };
        let endings = Vec::from_iter(scenario.0.endings.iter().map(|ending| &ending.name)).into_iter();
        let patterns = Vec::from_iter(scenario.0.patterns.0.iter().map(|pattern| &pattern.name)).into_iter();
        let goal = match &aim.target {
            Some(Target::Ending(name)) => Some(Goal::Ending(EndingId::new(find("ending", name, endings)?))),
            Some(Target::Pattern(name)) => Some(Goal::Pattern(find("pattern", name, patterns)?)),
            Some(Target::Until(_)) => Some(Goal::Until),
            None => None,
        };
        Ok(Quest { goal, steps: aim.steps.unwrap_or(scenario.usual_steps()), scenario })
    }

    fn quest(&mut self, aim: &Aim) -> Result<Quest, String> {
        let kept = self.quest.take().filter(|(own, _)| own == aim);
        self.real.take_if(|_| kept.is_none());
        let quest = kept.unwrap_or_else(|| (aim.clone(), self.prepare(aim)));
        self.quest.insert(quest).1.clone()
    }

    fn real(&mut self, aim: &Aim) -> Result<&RealRun, String> {
        let quest = self.quest(aim)?;
        let real = self.real.get_or_insert_with(|| RealRun::tell(&quest, self.seed, &self.inputs).into());
        (**real).as_ref().map_err(String::clone)
    }

    pub fn answer(&mut self, task: &Task) -> Done {
        self.attempt(task).unwrap_or_else(Done::Failed)
    }

    fn attempt(&mut self, task: &Task) -> Result<Done, String> {
        Ok(match task {
            Task::Run(_) => return Err("no experiment is being studied".to_owned()),
            Task::Outline => Done::Outline(survey::outline(&self.quest(&Aim::default())?.scenario)),
            Task::Tell { aim, seed, inputs, manner } => Done::Told(self.quest(aim)?.tell(*seed, inputs, *manner)?),
            Task::Describe(step) => {
                Done::Described(self.quest(&Aim::default())?.describe(self.seed, &self.inputs, *step)?)
            }
            Task::Search { aim, seed, attempt, budget } => {
                Done::Searched(explore::attempt(&self.quest(aim)?, *seed, *attempt, *budget))
            }
            Task::Explain(aim, example) => self.quest(aim)?.explain(example)?,
            Task::Moments(aim) => Done::Moments(self.real(aim)?.moments.clone()),
            Task::Pair { aim, moment, dice } => Done::Pair(self.real(aim)?.pair(*moment, *dice)?),
            Task::Without(aim, moment) => Done::Futures(self.real(aim)?.futures(*moment)?),
            Task::Route(aim, seed) => Done::Route(self.quest(aim)?.route(*seed)?),
        })
    }

    /// Does all of a plan's tasks, one at a time.
    pub fn carry_out<P: Plan>(&mut self, mut plan: P) -> P {
        while let Some(task) = plan.next_task() {
            let done = self.answer(&task);
            plan.hear(task, done);
        }
        plan
    }
}
