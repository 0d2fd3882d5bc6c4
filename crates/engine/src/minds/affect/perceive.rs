//! Witnessing an event: what it teaches, and how it feels.

use super::emotion::About;
use super::planner::{Odds, Write, foresee};
use super::state::Remembered;
use super::think::{Thinker, think};
use super::{Believed, Emotion, Kind, Motive, mind, shared_binding};
use crate::arrange::Arrange;
use crate::expr::{EPSILON, Expr, View, all_hold};
use crate::ids::{ActionId, CharacterId, DeedId, EventId, IncidentId, NOBODY, Value, VariableId};
use crate::limits::MAX_MEMORIES;
use crate::minds::Offer;
use crate::world::{Budget, Refusal, World};

/// How much of a liking becomes love or hate.
const ATTRACTION: f64 = 0.7;

pub(crate) struct Percept<'p> {
    pub event: EventId,
    pub offer: &'p Offer,
    /// Whether it was only an attempt.
    pub failed: bool,
    /// The question that it answers, and who asked it.
    pub question: Option<(ActionId, CharacterId)>,
    pub expected: Vec<Expectation>,
}

/// An effect that an actor foresees, with the true value that it starts from.
pub(crate) struct Expectation {
    odds: Odds,
    write: Write,
    before: Value,
}

/// Call before the action's effects.
pub(crate) fn expectations(world: &World, offer: &Offer) -> Vec<Expectation> {
    let Some((_, mind)) = mind(world, offer.actor()) else { return Vec::new() };
    let view = Believed { world, who: offer.actor() };
    let writes = foresee(&view, &mind.learned, offer.action, &offer.binding).into_iter();
    let addressed = offer.holders(world.definition()).nth(1);
    let due = writes.filter(|write| write.needs.iter().all(|need| need.holds(&view)));
    due.map(|write| Expectation {
        odds: Odds::of_effect(offer.action, write.outcome, addressed),
        before: world.read(write.slot),
        write,
    })
    .collect()
}

/// Call after its effects, once beliefs have been brought up to date.
pub(crate) fn perceive(
    world: &mut World,
    percept: &Percept,
    witnesses: &[CharacterId],
    budget: &Budget,
) -> Result<(), Refusal> {
    for &who in witnesses {
        think(world, who, budget, |thinker| {
            let sight = Sight::of(percept, thinker.view);
            let mut felt = thinker.appraise(&sight);
            thinker.mind.feelings.feel(&felt);
            thinker.learn(percept);
            felt.extend(thinker.review_goals(Some(percept.event)));
            thinker.remember(&sight, felt);
            Ok(())
        })?;
    }
    Ok(())
}

/// The same for a happening, which everyone on stage witnesses.
pub(crate) fn undergo(world: &mut World, id: IncidentId, event: EventId, budget: &Budget) -> Result<(), Refusal> {
    for who in world.on_stage().collect::<Vec<_>>() {
        think(world, who, budget, |thinker| {
            let definition = thinker.view.world.definition();
            let mut shared = vec![NOBODY; definition.names.variables.len()];
            shared[VariableId::OWNER.index()] = who.value();
            let (about, deeds) = (About::Incident(id), &definition.incidents[id.index()].deeds);
            let sight = Sight { event, about, actor: None, failed: false, deeds, variables: 0, shared };
            let mut felt = thinker.appraise(&sight);
            thinker.mind.feelings.feel(&felt);
            felt.extend(thinker.review_goals(Some(event)));
            thinker.remember(&sight, felt);
            Ok(())
        })?;
    }
    Ok(())
}

/// What one witness's reactions can see of an event.
struct Sight<'d> {
    event: EventId,
    about: About,
    actor: Option<CharacterId>,
    failed: bool,
    deeds: &'d [DeedId],
    /// The roles and picks that it has, as bits, and their values.
    variables: u128,
    shared: Vec<Value>,
}

impl<'d> Sight<'d> {
    fn of(percept: &Percept, view: Believed<'d>) -> Sight<'d> {
        let (offer, definition) = (percept.offer, view.world.definition());
        let action = definition.action(offer.action);
        Sight {
            event: percept.event,
            about: About::Action(offer.action),
            actor: Some(offer.actor()),
            failed: percept.failed,
            deeds: &action.deeds,
            variables: action.variables.iter().fold(0, |bits, variable| bits | variable.bit()),
            shared: shared_binding(definition, offer.action, &offer.binding, view.who),
        }
    }
}

impl Thinker<'_> {
    fn appraise(&self, sight: &Sight) -> Vec<Emotion> {
        let (me, actor, shared) = (self.view.who, sight.actor, &sight.shared);
        let reaction = self.profile.reactions.iter().find(|reaction| {
            reaction.failed == sight.failed
                && reaction.action.is_none_or(|named| About::Action(named) == sight.about)
                && reaction.tags.iter().all(|tag| sight.deeds.contains(tag))
                && reaction.variables & !sight.variables == 0
                && all_hold(&reaction.when, &self.view, shared)
        });
        let Some(reaction) = reaction else { return Vec::new() };
        let value = |expr: &Option<Expr>| expr.as_ref().map_or(0.0, |expr| expr.eval(&self.view, shared));
        let [d, p, o, like, fear] =
            [&reaction.desirability, &reaction.praiseworthiness, &reaction.for_other, &reaction.like, &reaction.fear]
                .map(value);
        let other =
            reaction.other.as_ref().and_then(|other| other.character(&self.view, shared)).filter(|&other| other != me);
        // With no actor there is nobody to praise, blame, love or hate.
        let (p, like) = if actor.is_some() { (p, like) } else { (0.0, 0.0) };
        let is_own = actor == Some(me);
        let signed = |by: f64, good, bad| if by > 0.0 { good } else { bad };
        let judged = |own: [Kind; 2], others: [Kind; 2]| (if is_own { own } else { others })[usize::from(p < 0.0)];
        let fortune = signed(d, signed(o, Kind::HappyFor, Kind::Gloating), signed(o, Kind::Resentment, Kind::Pity));
        let when = |applies: bool, base: f64| if applies { base } else { 0.0 };
        let appraisals = [
            (signed(d, Kind::Joy, Kind::Distress), d.abs(), None),
            (judged([Kind::Pride, Kind::Shame], [Kind::Admiration, Kind::Reproach]), p.abs(), actor),
            (fortune, when(d != 0.0 && o != 0.0 && other.is_some(), (d.abs() + o.abs()) / 2.0), other),
            (signed(like, Kind::Love, Kind::Hate), ATTRACTION * like.abs(), actor),
            (Kind::Fear, fear, actor),
            (
                judged([Kind::Gratification, Kind::Remorse], [Kind::Gratitude, Kind::Anger]),
                when(d * p > 0.0, (d + p).abs() / 2.0),
                actor,
            ),
        ];
        let felt = appraisals
            .map(|(kind, base, target)| Emotion { target, ..self.emotion(kind, base, sight.about, Some(sight.event)) });
        felt.into()
    }

    /// Learns the odds, and crosses the deed off their plans.
    fn learn(&mut self, percept: &Percept) {
        let (offer, world, me) = (percept.offer, self.view.world, self.view.who);
        let (mind, actor) = (&mut self.mind, offer.actor());
        let mut has_learned = false;
        if actor == me {
            for Expectation { odds, write, before } in &percept.expected {
                // One effect may hide another on the same state, so they are also judged together.
                let together = percept.expected.iter().filter(|other| other.write.slot == write.slot);
                let foreseen = together.fold(*before, |value, other| other.write.applied(value, world));
                let happened = !percept.failed
                    && (write.explains(*before, world) || (world.read(write.slot) - foreseen).abs() <= EPSILON);
                mind.learned.learn(*odds, write.chance, happened);
                has_learned |= !happened || write.chance < 1.0;
            }
            if let Some(Motive::Tendency(index, _)) = offer.motive {
                mind.set_off[index] = Some(world.steps());
            }
            mind.counsel.is_tried |= offer.motive.is_some_and(|motive| motive.advice(world, me).is_some());
        }
        let asked =
            percept.question.filter(|&(_, asker)| asker == me).map(|(question, _)| world.definition().action(question));
        for reliance in
            self.profile.counts_on.iter().filter(|reliance| actor != me && reliance.by.is_none_or(|by| by == actor))
        {
            let happened = reliance.action == offer.action && !percept.failed;
            if happened || asked.is_some_and(|question| question.expects.contains(&reliance.action)) {
                let odds = Odds::of_doing(reliance.action, actor);
                mind.learned.learn(odds, mind.learned.chance(odds).unwrap_or(reliance.chance), happened);
                has_learned = true;
            }
        }
        for intention in &mut mind.intentions {
            intention.next = None;
            if !percept.failed {
                intention.search.cross_off(offer.action, &offer.binding);
            }
            if has_learned {
                intention.search.doubt();
            }
        }
    }

    fn remember(&mut self, sight: &Sight, mut felt: Vec<Emotion>) {
        let definition = self.view.world.definition();
        felt.retain(|emotion| emotion.intensity > 0.0);
        felt.greatest_first(|each| each.intensity);
        if self.mind.memories.len() == MAX_MEMORIES {
            self.mind.memories.remove(0);
        }
        self.mind.memories.push(felt.first().copied());
        self.mind.latest = Some(Remembered { event: sight.event, felt: felt.into() });
        for &deed in sight.deeds.iter().filter(|deed| !sight.failed && definition.watched[deed.index()]) {
            let seen = self.mind.witnessed.entry(deed).or_insert((0, sight.event));
            *seen = (seen.0 + 1, sight.event);
        }
    }
}
