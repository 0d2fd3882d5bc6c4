//! The worker's state, and what each command does to it. Nothing here touches the browser.

use std::collections::VecDeque;

use unscripted_engine::workbench::document::{self, Document};
use unscripted_engine::workbench::{self, Run};
use unscripted_protocol::{Answer, Command, Focus, Order, Question, Recipe, Reply};

use crate::frame::frame;
use crate::jobs::Job;
use crate::open::Open;
use crate::packs::Packs;
use crate::study::{self, Study};

#[derive(Default)]
pub struct Host {
    /// The story that was last opened, with its latest text that could run. Once it has a run, that holds the inputs.
    recipe: Recipe,
    packs: Packs,
    open: Option<Open>,
    /// The latest text, and its order. Checking it waits, in case another keystroke is on its way.
    revision: Option<(u32, String)>,
    focus: Focus,
    order: u32,
    jobs: VecDeque<(u32, Job)>,
    study: Study,
    outbox: Vec<Reply>,
}

impl Host {
    pub fn obey(&mut self, Order { number: order, command, packs, language }: Order) {
        self.packs.given.extend(packs);
        self.packs.language = language;
        self.order = order;
        match (command, &mut self.open) {
            (Command::Open { recipe, frontier, step }, _) => {
                (self.open, self.revision, self.recipe) = (None, None, recipe);
                self.stop_surveys();
                self.stop_inquiry();
                self.open = self.check(order, self.recipe.text.clone()).map(|run| Open::new(run, [frontier, step]));
                self.look();
            }
            (Command::Revise(text), _) => self.revision = Some((order, text)),
            (Command::Prepare(preparation), _) => self.recipe.preparation = preparation,
            (Command::Look(focus), _) => {
                let starts_editing =
                    focus.is_editing && (!self.focus.is_editing || focus.pattern != self.focus.pattern);
                self.focus = focus;
                if !self.focus.is_editing {
                    self.stop_inquiry();
                }
                if starts_editing {
                    self.look();
                }
            }
            (Command::Study(recipe, experiment), _) => self.study = Study::new(*recipe, *experiment),
            (Command::Ask(question), _) if question.needs_tools() => self.ask_with_tools(order, question),
            (Command::Ask(question), _) => self.jobs.push_back((order, Job::Waiting(question))),
            (_, None) => {}
            (Command::Seek(step), Some(open)) => open.seek(step),
            (Command::Stop, Some(open)) => {
                open.stop();
                self.stop_surveys();
            }
            (Command::Set { path, value }, Some(open)) => open.set(&path, value),
            (Command::Undo, Some(open)) => open.undo(),
            (Command::TakeOver(who), Some(open)) => {
                open.hand_over(open.run.take_over(who));
                self.look();
            }
            (Command::LiveAs(id), Some(open)) => open.hand_over(open.run.live_as(id)),
            (Command::Respond(input, until), Some(open)) => {
                open.respond(input, if self.focus.is_editing { self.focus.length } else { until })
            }
            (Command::WhatIf(input), Some(open)) => open.fork(input),
            (Command::Resolve { keep_new }, Some(open)) => open.resolve(keep_new),
            (Command::Forget(step), Some(open)) => {
                let kept = open.run.inputs().iter().filter(|input| input.step() < step).cloned().collect();
                *open = Open::new(Run::new(open.run.scenario(), self.recipe.seed, kept), [0, open.cursor()]);
                self.look();
            }
        }
    }

    /// A question that is not about the run need not wait for the cursor.
    ///
    /// `site/split.mjs` finds the functions whose names end in `with_tools`, and moves out whatever only they lead to.
    #[inline(never)]
    fn ask_with_tools(&mut self, order: u32, question: Question) {
        let answer = match question {
            Question::Tasks(tasks) => Answer::Done(self.study.answer(&self.packs, &tasks)),
            Question::Plan(experiment) => Answer::Planned(study::plan(&self.packs, &self.recipe, &experiment)),
            Question::WrittenOut(text) => {
                self.packs.written_out(&text, &self.recipe.preparation).map_or(Answer::None, Answer::Text)
            }
            Question::Rename(text, renaming) => {
                let renamed = Document::parse(&text)
                    .and_then(|story| document::rename(&story, &renaming, &|name| self.packs.find(name)));
                Answer::Renamed(renamed.map(|story| story.text().to_owned()))
            }
            Question::Resume(save, step) => {
                self.open.as_mut().and_then(|open| open.resume(&save, step)).unwrap_or(Answer::None)
            }
            Question::WhyNot(_) => {
                // It is asked for by opening a form, which should not have to wait for a survey.
                self.stop_inquiry();
                return self.jobs.push_front((order, Job::Waiting(question)));
            }
            Question::Uses(text, symbol) => Answer::Uses(
                Document::parse(&text)
                    .map(|story| document::uses(&story, &symbol, &|name| self.packs.find(name)))
                    .unwrap_or_default(),
            ),
            question => {
                if matches!(question, Question::Prepare(_)) {
                    self.drop_jobs(|job| matches!(job, Job::Waiting(Question::Prepare(_))));
                }
                return self.jobs.push_back((order, Job::Waiting(question)));
            }
        };
        self.outbox.push(Reply::Answer(order, answer));
    }

    /// An editor has the whole run beside it.
    fn look(&mut self) {
        if let Some(open) = self.open.as_mut().filter(|_| self.focus.is_editing) {
            open.tell_ahead(self.focus.length);
            // A pattern is tried on all of it, however long that is.
            if self.focus.pattern.is_some() {
                open.seek(self.focus.length);
            }
        }
    }

    fn stop_surveys(&mut self) {
        self.drop_jobs(|job| matches!(job, Job::Surveying(_) | Job::Studying { .. }));
    }

    fn stop_inquiry(&mut self) {
        self.drop_jobs(|job| matches!(job, Job::Inquiring(_) | Job::Waiting(Question::WhyNot(_))));
    }

    fn drop_jobs(&mut self, is_unwanted: fn(&Job) -> bool) {
        let dropped = self.jobs.iter().filter(|(_, job)| is_unwanted(job));
        self.outbox.extend(dropped.map(|&(order, _)| Reply::Answer(order, Answer::None)));
        self.jobs.retain(|(_, job)| !is_unwanted(job));
    }

    /// Reports on a text, and gives its run if it can have one.
    fn check(&mut self, order: u32, text: String) -> Option<Run> {
        let checked = match self.packs.prepare(&text, &self.recipe.preparation) {
            Ok(Ok(scenario)) => Ok(scenario),
            _ => self.packs.check(&text, &[]).inspect(|_| {
                (self.recipe.preparation.names, self.recipe.preparation.settings) = (Vec::new(), Vec::new());
                self.outbox.push(Reply::Unprepared);
            }),
        };
        let run = checked.as_ref().ok().map(|scenario| {
            let renamed = |open: &Open| workbench::renamed(open.run.inputs(), open.run.scenario(), scenario);
            Run::new(scenario, self.recipe.seed, self.open.as_ref().map_or_else(|| self.recipe.inputs.clone(), renamed))
        });
        if run.is_some() {
            self.recipe.text.clone_from(&text);
        }
        let problems = checked.map_or_else(|problems| problems, |scenario| scenario.warnings().to_vec());
        let (cast, inputs) = run.as_ref().map(|run| (Box::new(run.cast()), run.inputs().to_vec())).unzip();
        self.outbox.push(Reply::Checked { order, text, problems, cast, inputs: inputs.unwrap_or_default() });
        run
    }

    pub fn is_busy(&self) -> bool {
        self.revision.is_some() || !self.jobs.is_empty() || self.open.as_ref().is_some_and(Open::is_moving)
    }

    /// Does about one step's work. True if that was a step of the story.
    pub fn work(&mut self) -> bool {
        if let Some((order, text)) = self.revision.take() {
            self.stop_surveys();
            self.stop_inquiry();
            if let Some(run) = self.check(order, text) {
                self.open = Some(Open::revised(run, self.open.take()));
                self.look();
            }
        } else if let Some(open) = self.open.as_mut().filter(|open| open.is_moving()) {
            return open.work();
        } else if let Some((order, job)) = self.jobs.front_mut()
            && let Some(answer) =
                job.work(self.open.as_ref().map(|open| &open.run), &self.packs, &self.recipe.text, self.focus.length)
        {
            self.outbox.push(Reply::Answer(*order, answer));
            self.jobs.pop_front();
        }
        false
    }

    pub fn count_step(&mut self, milliseconds: f64) {
        if let Some(Open { speed, .. }) = &mut self.open {
            speed.steps += 1;
            speed.milliseconds += milliseconds;
        }
    }

    /// All that the page has yet to hear. A replay is not shown until it is whole, so that it does not flicker.
    pub fn report(&mut self) -> Vec<Reply> {
        let (mut replies, answers): (Vec<Reply>, Vec<Reply>) =
            self.outbox.drain(..).partition(|reply| matches!(reply, Reply::Checked { .. }));
        let shown = self.open.as_ref().filter(|open| !(self.focus.is_editing && open.is_moving()));
        replies.extend(shown.map(|open| Reply::Frame(Box::new(frame(open, &self.focus)))));
        replies.extend(answers);
        let progress = self.jobs.front().map_or(0.0, |(_, job)| job.progress());
        replies.push(Reply::Heard { order: self.order, is_done: !self.is_busy(), progress });
        replies
    }
}
