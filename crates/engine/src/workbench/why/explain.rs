//! Working out a [`Why`].

use unscripted_format::descending;
use unscripted_reports::{
    Alternative, Changed, Directed, EndingReason, Manner, Moved, Prompt, PromptKind, Pull, Recollection, Tie, Why,
};

use super::feelings::between_of;
use crate::event::Event;
use crate::minds;
use crate::minds::{Offer, forces};
use crate::model::{CharacterId, Controller, EPSILON, EventId, EventKind, Slot};
use crate::sim::{Decided, Move, Simulation};
use crate::state::{Budget, State, Turn, all_hold, writers_behind};
use crate::text::{action_label, action_recalled};
use crate::workbench::now::shown_of;
use crate::workbench::plot::prompt_of;
use crate::workbench::run::Run;

/// How many options are listed.
const OPTIONS: usize = 6;

impl Run {
    /// Explains the step at the cursor, once [`Run::approach`] has arrived there.
    pub fn why(&self) -> Option<Why> {
        let Decided { world, taken, events } = self.before.as_ref().and(self.decided.as_deref())?;
        let step = self.step();
        let mut why = Why { step, ending: events.iter().find_map(|event| self.ending_reason(event)), ..Why::default() };
        self.add_feelings(&mut why, events);
        let staged = events
            .iter()
            .filter_map(|event| Some(Prompt { changes: changes(&self.world, event).collect(), ..prompt_of(event)? }));
        why.staged = staged.filter(|prompt| prompt.kind != PromptKind::Sound).collect();
        let (manner, turn, offer) = match taken.clone() {
            Move::Nobody | Move::Summoned(..) | Move::Outing(_) => return Some(why),
            Move::Interlude(interlude) => return Some(Why { between: Some(between_of(world, interlude)), ..why }),
            Move::Awaited(turn) | Move::Passed(turn) => (Manner::Passed, turn, None),
            Move::Imposed(turn, offer) => (Manner::Imposed, turn, Some(offer)),
            Move::Happening(id) => {
                let conditions =
                    world.definition().happenings[id.index()].when.iter().map(|clause| clause.text.clone());
                let (conditions, changes) =
                    (conditions.collect(), events.iter().flat_map(|event| changes(&self.world, event)).collect());
                return Some(Why { manner: Manner::Happening, conditions, changes, ..why });
            }
            Move::Directed(turn, offer) => {
                let own = minds::offers(world, &turn, usize::MAX, &Budget::new(step)).ok()?;
                let preference = own.iter().position(|own| own.action == offer.action)?;
                why.directed = Some(Directed { director: world.directors.kind, preference });
                (Manner::Directed, turn, Some(offer))
            }
            Move::Chosen(turn, None) => (Manner::Declined, turn, None),
            Move::Chosen(turn, offer) => match world.controller(turn.actor) {
                Controller::Random | Controller::Policy(_) => (Manner::Drawn, turn, offer),
                Controller::Contrary => (Manner::Contrary, turn, offer),
                _ => (Manner::Chosen, turn, offer),
            },
        };
        why.actor = Some(turn.actor.index());
        why.alternatives = alternatives(world, &turn, offer.as_ref());
        why.manner = if manner == Manner::Declined && why.alternatives.is_empty() { Manner::Blocked } else { manner };
        why.answering = turn.answering.as_ref().and_then(|question| self.recollect(question.event, Some(turn.actor)));
        if let Some(offer) = offer {
            self.add_reasons(&mut why, world, &turn, &offer);
            self.add_motive(&mut why, world, &offer);
            why.moved = self.moved(world, &offer);
            why.changes = events
                .iter()
                .filter(|event| event.name().is_none() && !matches!(event.what, EventKind::Line(_)))
                .flat_map(|event| changes(&self.world, event))
                .collect();
        }
        Some(why)
    }

    fn add_reasons(&self, why: &mut Why, world: &Simulation, turn: &Turn, offer: &Offer) {
        let (action, about) = (world.definition().action(offer.action), Some(turn.actor));
        let written = |holds: bool| {
            let clauses = action.when.iter().filter(|clause| clause.expr.holds(world, &offer.binding) == holds);
            clauses.map(|clause| clause.text.clone()).collect()
        };
        (why.conditions, why.unmet) = (written(true), written(false));
        why.urge = action.urge.as_ref().map(|urge| urge.text.clone());
        let mut writers =
            writers_behind(action.when.iter().chain(&action.urge).map(|clause| &clause.expr), world, &offer.binding)
                .lasting;
        writers.retain(|&event| turn.answering.as_ref().is_none_or(|question| question.event != event));
        why.prompts = self.prompts([writers.clone(), minds::motives(world, offer)].concat());
        let urges = writers_behind(action.urge.iter().map(|urge| &urge.expr), world, &offer.binding).lasting;
        why.urged_by =
            self.recollect_all(urges.into_iter().filter(|event| writers.contains(event)).collect(), about).pop();
        why.enablers = self.recollect_all(writers, about);
        if world.definition().forces.mind(turn.actor).is_none() {
            return;
        }
        let pulls = forces::pulls(&world.forces(), offer).into_iter();
        why.pulls =
            pulls.map(|pull| Pull { quality: pull.proposition, shift: pull.shift, score: pull.score }).collect();
        let ties = forces::ties(&world.forces(), offer).into_iter().map(|tie| Tie {
            holder: tie.holder.index(),
            hostility: tie.hostility,
            score: tie.score,
            is_grudge: tie.is_grudge,
            memories: self.recollect_all(tie.marks.into_iter().map(|(event, _)| event).collect(), about),
        });
        why.ties = ties.collect();
    }

    fn moved(&self, before: &Simulation, offer: &Offer) -> Vec<Moved> {
        let moved = self.history.minds.iter().map(|&who| Moved {
            who: who.index(),
            by: forces::conflict(&self.world, who) - forces::conflict(before, who),
            is_witness: offer.holders(before.definition()).all(|holder| holder != who),
        });
        let mut moved: Vec<Moved> = moved.filter(|moved| moved.by.abs() > EPSILON).collect();
        moved.sort_by_cached_key(|each| (i64::from(each.is_witness), descending(each.by.abs())));
        moved
    }

    fn ending_reason(&self, event: &Event) -> Option<EndingReason> {
        let EventKind::Ending(id) = event.what else { return None };
        let ending = &self.world.definition().endings[id.index()];
        Some(EndingReason {
            label: ending.label.clone(),
            conditions: ending.when.iter().map(|clause| clause.text.clone()).collect(),
            causes: self.recollect_all(event.causes.to_vec(), None),
        })
    }

    /// The latest three, in order.
    fn recollect_all(&self, mut events: Vec<EventId>, about: Option<CharacterId>) -> Vec<Recollection> {
        events.sort_unstable();
        events.dedup();
        events[events.len().saturating_sub(3)..].iter().filter_map(|&event| self.recollect(event, about)).collect()
    }

    pub(in crate::workbench) fn recollect(&self, id: EventId, about: Option<CharacterId>) -> Option<Recollection> {
        let event = Some(self.history.event(id)).filter(|event| event.year().is_none())?;
        let (EventKind::Action(action) | EventKind::Attempt(action)) = event.what else { return None };
        Some(Recollection {
            step: event.step,
            actor: event.holders().next()?.index(),
            phrase: action_recalled(&self.world, action, &event.binding, about).filter(|_| event.done().is_some()),
            was_witnessed: event.holders().all(|holder| Some(holder) != about),
            label: action_label(&self.world, action, &event.binding),
        })
    }
}

fn alternatives(world: &Simulation, turn: &Turn, taken: Option<&Offer>) -> Vec<Alternative> {
    let (definition, budget) = (world.definition(), Budget::new(world.step));
    let is_taken =
        |offer: &Offer| taken.is_some_and(|taken| taken.action == offer.action && taken.binding == offer.binding);
    let has_mind = definition.forces.mind(turn.actor).is_some();
    let listed = if has_mind {
        minds::offers(world, turn, OPTIONS, &budget)
    } else {
        minds::possibilities(world, turn, OPTIONS, &budget)
    };
    let mut offers = listed.unwrap_or_default();
    if definition.affect.profile(turn.actor).is_some() {
        // What they want comes first, and then what else they could do. Not a step that would only be an attempt.
        let mut wanted = minds::offers(world, turn, OPTIONS, &budget).unwrap_or_default();
        wanted.retain(|offer| all_hold(&definition.action(offer.action).when, world, &offer.binding));
        offers.retain(|offer| wanted.iter().all(|other| other.action != offer.action));
        offers = wanted.into_iter().chain(offers).take(OPTIONS).collect();
    }
    if !offers.iter().any(is_taken) {
        offers.extend(taken.cloned());
    }
    let described = offers.iter().map(|offer| Alternative {
        label: action_label(world, offer.action, &offer.binding),
        scores: if has_mind { forces::scores(&world.forces(), offer) } else { [0.0; 3] },
        is_taken: is_taken(offer),
        input: offer.input(world),
    });
    described.collect()
}

fn changes(state: &State, event: &Event) -> impl Iterator<Item = Changed> {
    let definition = &event.scenario.0;
    let lasting = event.changes.iter().filter(|change| definition.forces.proposition_in(change.slot).is_none());
    lasting.map(|change| Changed {
        owners: match change.slot {
            Slot::Attribute(who, _) => vec![who.index()],
            Slot::Relation(_, from, to) => vec![from.index(), to.index()],
            Slot::Knows(who, _) => vec![who.index()],
            Slot::Global(_) | Slot::Property(..) => Vec::new(),
        },
        name: match (definition.names.field_name(change.slot), change.slot) {
            (field, Slot::Property(thing, _) | Slot::Knows(_, thing)) => {
                format!("{field} ({})", definition.names.spoken(thing.index()))
            }
            (field, _) => field.to_owned(),
        },
        before: shown_of(state, change.slot, change.before),
        after: shown_of(state, change.slot, change.after),
    })
}
