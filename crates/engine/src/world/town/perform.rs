//! A life event from its casting to its line: chance, consent, newcomers, effects, and what follows.

use rand::RngExt;
use smallvec::SmallVec;

use super::casting::Caster;
use super::effects::Record;
use super::live::Day;
use crate::chronicle::{Change, Event, Happening};
use crate::expr::all_hold;
use crate::ids::{ActionId, CharacterId, EventId, NOBODY, Value, VariableId};
use crate::limits::MAX_PENDING;
use crate::minds::resident;
use crate::scenario::{Filling, LifeEvent};
use crate::text::{Line, Writer, spaced};
use crate::world::first_causes;
use crate::world::memory::Latest;
use crate::world::{Binding, Refusal, World, writers_behind};

/// The work of keeping an event, and of setting another in motion.
const EVENT_COST: u64 = 1000;
const SEQUEL_COST: u64 = 50;

/// An action that another has set in motion.
#[derive(Clone, Debug)]
pub(super) struct Sequel {
    pub action: ActionId,
    pub leader: ActionId,
    binding: Binding,
    cause: Option<EventId>,
}

impl Sequel {
    pub fn holder(&self, variable: VariableId, world: &World) -> Value {
        let place = world.definition().action(self.leader).variables.iter().position(|&own| own == variable);
        place.map_or(NOBODY, |place| self.binding[place])
    }
}

impl World {
    pub(super) fn try_out(
        &mut self,
        id: ActionId,
        subject: Option<CharacterId>,
        sequel: Option<&Sequel>,
        day: &mut Day,
    ) -> Result<(), Refusal> {
        let (action, event, budget) = (day.definition.action(id), &day.charter.events[id.index()], day.budget);
        budget.spend(event.cost, &action.name)?;
        let (binding, found) = (Binding::from_elem(NOBODY, action.variables.len()), SmallVec::new());
        let mut caster =
            Caster { world: self, action, event, subject, sequel, budget, rng: &mut day.rng, binding, found };
        if !caster.fill(0)? {
            return Ok(());
        }
        let cause = sequel.and_then(|sequel| sequel.cause);
        for (index, mut binding) in caster.found.into_iter().enumerate() {
            let holders = binding[..action.roles.len()].iter().filter_map(|&who| CharacterId::from_value(who));
            let holds =
                |world: &World, binding: &[Value], clause: &usize| action.when[*clause].expr.holds(world, binding);
            // Each of several castings may have been undone by those before it.
            let still_fits = index == 0
                || holders.clone().all(|who| self.the_town().is_present(who))
                    && event.parts.iter().flat_map(|part| &part.due).all(|clause| holds(self, &binding, clause));
            let happens = still_fits
                && self.draw_picks(id, &mut binding, u8::MAX)
                && event.last.iter().all(|clause| holds(self, &binding, clause))
                && event.chance.as_ref().is_none_or(|chance| day.rng.random::<f64>() < chance.eval(self, &binding));
            if !happens {
                continue;
            }
            if event.refusals.iter().any(|(_, when)| all_hold(when, self, &binding))
                || !resident::all_consent(self, id, &binding)
            {
                self.set_in_motion(&event.substitutes, (id, &binding), cause, day)?;
            } else {
                self.happen(id, binding, cause, day)?;
            }
        }
        Ok(())
    }

    fn happen(
        &mut self,
        id: ActionId,
        mut binding: Binding,
        cause: Option<EventId>,
        day: &mut Day,
    ) -> Result<(), Refusal> {
        let (action, event) = (day.definition.action(id), &day.charter.events[id.index()]);
        let Some(kinds) = self.draw_kinds(id, &binding, day)? else { return Ok(()) };
        let mut record = Record { writer: cause, is_quiet: event.is_quiet, ..Record::default() };
        let mut causes = SmallVec::new();
        if !event.is_quiet {
            day.budget.spend(EVENT_COST, &action.name)?;
            let found_by = event.parts.iter().filter_map(|part| match &part.filling {
                Filling::Is(who) => Some(who),
                _ => None,
            });
            let read = action.when.iter().map(|clause| &clause.expr).chain(found_by).chain(&event.chance);
            let read = writers_behind(read, self, &binding).lasting;
            let searched = event.parts.iter().flat_map(|part| self.causes_of_casting(part, &binding));
            causes = first_causes(cause.into_iter().chain(read).chain(searched));
            record.writer = Some(self.take_event_id());
        }
        self.make_newcomers(id, &kinds, &mut binding, &mut record, day)?;
        let holders = || binding[..action.roles.len()].iter().map(|&who| CharacterId(who as u32));
        record.unaware = holders().filter(|&who| self.the_town().archetype(who).unaware[id.index()]).collect();
        let words = self.word(id, &binding, day, |writer| writer.narration_and_speech(&action.lines));
        self.bring_about(&action.effects, &binding, &mut record, &mut day.rng);
        if let Some(event_id) = record.writer.filter(|_| !event.is_quiet) {
            let line = words.map(|(narration, speech)| {
                let names: Vec<&str> = holders().map(|who| &**self.the_town().name_of(who)).collect();
                let mut line = Line::compose(narration, &speech, &names, false, &day.definition.language);
                if line.prose.is_empty() && record.outcomes.is_empty() {
                    line = Line::narrated(format!("{}: {}", names.join(", "), spaced(&action.name)));
                }
                self.word(id, &binding, day, |writer| {
                    writer.named.extend(holders().filter(|_| !line.prose.is_empty()));
                    record.outcomes.iter().for_each(|outcome| line.add(&writer.sentence(outcome)))
                });
                line
            });
            let latest =
                Latest { event: event_id, action: id, actor: CharacterId(binding[0] as u32), target: holders().nth(1) };
            self.memory.record(day.definition, latest, &binding, self.step);
            let told = self.event(event_id, Happening::Action(id), line, causes);
            day.events.push(Event { binding: binding.clone(), changes: Change::merged(record.changes), ..told });
        }
        self.set_in_motion(&event.followers, (id, &binding), record.writer, day)
    }

    /// Writes part of an event's line, unless it has none or the step's lines have taken too much work.
    fn word<T>(
        &mut self,
        id: ActionId,
        binding: &[Value],
        day: &mut Day,
        write: impl FnOnce(&mut Writer) -> T,
    ) -> Option<T> {
        if day.charter.events[id.index()].is_quiet || day.ink[0] == 0 {
            return None;
        }
        self.write(&mut day.wording, Some((day.definition.action(id), binding)), |writer| {
            let written = write(writer);
            day.ink[0] = day.ink[0].saturating_sub(writer.spent());
            written
        })
    }

    fn set_in_motion(
        &mut self,
        actions: &[ActionId],
        (leader, binding): (ActionId, &Binding),
        cause: Option<EventId>,
        day: &mut Day,
    ) -> Result<(), Refusal> {
        for &action in actions {
            let name = &day.definition.action(action).name;
            day.budget.spend(SEQUEL_COST, name)?;
            let sequel = Sequel { action, leader, binding: binding.clone(), cause };
            let [least, most] = day.charter.events[action.index()].delay;
            let years = if most > least { day.rng.random_range(least..most) } else { least };
            let steps = LifeEvent::steps_later(years, day.charter.calendar.steps);
            if steps == 0 {
                day.sequels.push_back(sequel);
                continue;
            }
            let town = self.the_town_mut();
            town.pending.entry(town.step + steps).or_default().push(sequel);
            town.waiting += 1;
            if town.waiting > MAX_PENDING {
                let reason =
                    format!("`{name}` took the actions that are waiting past the limit of {MAX_PENDING} (MAX_PENDING)");
                return Err(Refusal::new(self.step, reason));
            }
        }
        Ok(())
    }
}
