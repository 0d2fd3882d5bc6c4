//! The talk between episodes: a character reports, asks, and takes advice or refuses it.

use rand::seq::IndexedRandom;
use unscripted_reports::Refusal;

use super::Simulation;
use super::commit::{Occurrence, commit};
use super::episodes::{Interlude, choose_episode, set_stage};
use super::inputs::Ordered;
use crate::minds::Moment;
use crate::model::{AdviceId, Adviser, CharacterId, EventId, EventKind, Talk, Variants};
use crate::state::{Bar, Budget, Phase, Purpose, State, all_hold, causes_behind};

/// The advice that could be given now. There is none unless a talk awaits it.
pub(crate) fn advice_on_offer(world: &Moment) -> Vec<AdviceId> {
    match (&world.episodes.phase, &world.definition().talk) {
        (Phase::Talking { refused, .. }, Some(talk)) => open_advice(world, talk.with, refused),
        _ => Vec::new(),
    }
}

fn open_advice(world: &Moment, who: CharacterId, refused: &[AdviceId]) -> Vec<AdviceId> {
    let kinds = world.definition().advice.iter().enumerate().map(|(index, advice)| (AdviceId::new(index), advice));
    let open = kinds.filter(|(id, advice)| {
        let is_barred = matches!(world.schedule.bar.as_deref(), Some(Bar::Advice(barred)) if barred == id);
        !advice.is_off && !is_barred && !refused.contains(id) && all_hold(&advice.when, world, &[who.value()])
    });
    open.map(|(id, _)| id).collect()
}

/// Whether the next step is a person's answer in a talk.
pub(crate) fn awaits_advice(world: &State) -> bool {
    matches!(world.episodes.phase, Phase::Talking { .. }) && world.definition().adviser.is_none()
}

/// What a step does outside an episode, or `None` inside one.
pub(super) fn interlude(
    world: &Moment,
    ordered: Option<&Ordered>,
    budget: &Budget,
) -> Result<Option<Interlude>, Refusal> {
    let (definition, phase) = (world.definition(), &world.episodes.phase);
    let refuse = |reason: String| Err(Refusal::new(world.step, reason));
    let is_talking = matches!(phase, Phase::Talking { .. });
    match ordered {
        Some(Ordered::Advice(_)) if !is_talking => {
            return refuse("nobody is asking for advice at this step".into());
        }
        _ if definition.episodes.is_empty() || *phase == Phase::Playing => return Ok(None),
        Some(Ordered::Action(..)) => return refuse("nobody can act between episodes".into()),
        _ if *phase == Phase::Between => return choose_episode(world, budget).map(Some),
        _ => budget.spend(definition.talk.as_ref().map_or(0, |talk| 3 * talk.cost), "talk")?,
    }
    let open = advice_on_offer(world);
    Ok(Some(match (ordered, definition.adviser) {
        _ if !is_talking => Interlude::Talk,
        (Some(Ordered::Advice(id)), _) if !open.contains(id) => {
            return refuse(format!(
                "the advice `{}` is not on offer in this talk",
                definition.names.advice[id.index()]
            ));
        }
        (Some(&Ordered::Advice(id)), _) => Interlude::Advice(Some(id)),
        (Some(_), _) | (None, Some(Adviser::Silent)) => Interlude::Advice(None),
        (None, Some(Adviser::Always(id))) => Interlude::Advice(open.contains(&id).then_some(id)),
        (None, Some(Adviser::Random)) => {
            Interlude::Advice(open.choose(&mut world.dice.stream(Purpose::Policy, world.step, None)).copied())
        }
        (None, None) => Interlude::AdviceAwaited,
    }))
}

pub(super) fn open_talk(world: &mut Simulation, talk: &Talk, budget: &Budget) -> Result<(), Refusal> {
    let (scenario, first, place) = (world.scenario.clone(), world.events.len(), talk.place.or(world.episodes.place));
    let changes = set_stage(world, place.unwrap_or(0), &[talk.with]);
    remark(world, talk, &talk.greet, None, budget)?;
    let profile = scenario.0.affect.profile(talk.with);
    if let Some((heeded, outcome)) = profile.and_then(|profile| world.minds.affect.take_news(profile)) {
        let report = &scenario.0.advice[heeded.advice.index()].reports[outcome as usize];
        remark(world, talk, report, Some(heeded.event), budget)?;
    }
    ask(world, talk, &talk.ask, Vec::new(), budget)?;
    if let [opening, rest @ ..] = &mut world.events[first..] {
        opening.changes = changes;
        rest.iter_mut().for_each(|event| event.line.run_on(&scenario.0.language));
    }
    Ok(())
}

fn ask(
    world: &mut Simulation,
    talk: &Talk,
    question: &Variants,
    refused: Vec<AdviceId>,
    budget: &Budget,
) -> Result<(), Refusal> {
    if open_advice(world, talk.with, &refused).is_empty() {
        return leave_talk(world, talk, budget);
    }
    if let Some(question) = remark(world, talk, if question.0.is_empty() { &talk.ask } else { question }, None, budget)?
    {
        world.episodes.phase = Phase::Talking { question, refused };
    }
    Ok(())
}

pub(super) fn leave_talk(world: &mut Simulation, talk: &Talk, budget: &Budget) -> Result<(), Refusal> {
    world.episodes.phase = Phase::Between;
    remark(world, talk, &talk.leave, None, budget).map(drop)
}

pub(super) fn answer_advice(world: &mut Simulation, talk: &Talk, id: AdviceId, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    let (advice, me) = (&scenario.0.advice[id.index()], [talk.with.value()]);
    let Phase::Talking { question, mut refused } = std::mem::take(&mut world.episodes.phase) else { return Ok(()) };
    let refusal = advice.refusal(world, talk.with);
    let causes = causes_behind([question], refusal.iter().flat_map(|(when, _)| when), world, &me);
    let (what, unheeded) = (
        EventKind::Advice { advice: id, is_accepted: refusal.is_none() },
        advice.script.only_saying(advice.script.text.clone()),
    );
    let (script, speech) = refusal.map_or((&advice.script, &advice.accept), |(_, say)| (&unheeded, say));
    commit(
        world,
        Occurrence { actor: Some(talk.with), speech: Some(speech), ..Occurrence::new(what, script, &me, causes) },
        budget,
    )?;
    let Some(profile) = scenario.0.affect.profile(talk.with).filter(|_| refusal.is_some()) else { return Ok(()) };
    world.minds.affect.refuse(profile, id);
    refused.push(id);
    ask(world, talk, &talk.ask_again, refused, budget)
}

/// An event, if the author has given them something to say.
fn remark(
    world: &mut Simulation,
    talk: &Talk,
    speech: &Variants,
    cause: Option<EventId>,
    budget: &Budget,
) -> Result<Option<EventId>, Refusal> {
    if speech.0.is_empty() {
        return Ok(None);
    }
    let me = [talk.with.value()];
    let event = Occurrence::new(EventKind::Talk, &talk.script, &me, cause.into_iter().collect());
    commit(world, Occurrence { actor: Some(talk.with), speech: Some(speech), ..event }, budget).map(Some)
}
