//! Witnessing an event: what it teaches, and how it feels.

use std::sync::Arc;

use unscripted_format::limits::MAX_MEMORIES;
use unscripted_reports::Refusal;

use super::emotion::{About, Emotion};
use super::planner::{Odds, Write, foresee};
use super::state::{AffectMind, AffectMinds, Remembered, Rethought};
use super::think::{Thinker, think};
use super::{AffectView, mind};
use crate::minds::offer::{Motive, Offer};
use crate::minds::view::Percept;
use crate::model::{
    CharacterId, DeedId, Definition, EPSILON, EmotionKind, EventId, EventKind, Expr, NOBODY, Profile, Value,
    VariableId, shared_binding,
};
use crate::state::{Believed, Budget, Learning, State, Turning, View, all_hold};

/// How much of a liking becomes love or hate.
const ATTRACTION: f64 = 0.7;

/// An effect that an actor foresees, with the true value that it starts from.
pub(crate) struct Expectation {
    odds: Odds,
    write: Write,
    before: Value,
}

/// Call before the action's effects.
pub(crate) fn expectations(world: &AffectView, offer: &Offer) -> Vec<Expectation> {
    let Some((_, mind)) = mind(world, offer.actor()) else { return Vec::new() };
    let view = Believed::by(offer.actor(), world);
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

/// What an event has done to one witness's mind.
pub(crate) enum Perception<'d> {
    Thought(Rethought),
    /// A bystander with nothing at stake only feels and remembers, so their mind need not be copied.
    Felt(Appraised<'d>, Vec<Emotion>),
}

/// Call after its effects, once beliefs have been brought up to date. An action that is not felt is still learned from.
pub(crate) fn perceive<'d>(
    world: &AffectView,
    who: CharacterId,
    percept: &Percept<'d>,
    expected: &[Expectation],
    budget: &Budget,
) -> Result<Perception<'d>, Refusal> {
    let Some((profile, mind)) = mind(world, who).filter(|_| percept.script.is_felt || percept.offer.is_some()) else {
        return Ok(Perception::Thought(None));
    };
    let view = Believed::by(who, world);
    let sight = percept.script.is_felt.then(|| Appraised::of(percept, view));
    let mut felt = sight.as_ref().map_or_else(Vec::new, |sight| sight.feelings(view, profile, mind, 1.0));
    if percept.actor != Some(who) && mind.intentions.is_empty() && profile.counts_on.is_empty() {
        budget.spend(profile.cost, world.name(who))?;
        return Ok(sight.map_or(Perception::Thought(None), |sight| Perception::Felt(sight, felt)));
    }
    let thought = think(world, who, budget, |thinker| {
        thinker.mind.feelings.feel(&felt);
        percept.offer.into_iter().for_each(|offer| thinker.learn(percept, offer, expected));
        if let Some(sight) = sight {
            felt.extend(thinker.review_goals(Some(percept.event)));
            thinker.mind.remember(&sight, felt, world.definition());
        }
        Ok(())
    });
    thought.map(Perception::Thought)
}

impl AffectMinds {
    pub fn absorb(&mut self, who: CharacterId, perception: Perception, state: &State) {
        match (perception, state.profile(who)) {
            (Perception::Thought(changed), _) => self.store(changed),
            (Perception::Felt(sight, felt), Some(profile)) => {
                let mind = self.mind_mut(profile);
                mind.feelings.feel(&felt);
                mind.remember(&sight, felt, state.definition());
            }
            (Perception::Felt(..), None) => {}
        }
    }
}

/// Someone has come to believe that a deed was done, or has stopped.
pub(crate) fn take_in(
    world: &AffectView,
    percept: &Percept,
    learning: &Learning,
    budget: &Budget,
) -> Result<Rethought, Refusal> {
    think(world, learning.who, budget, |thinker| {
        let sight = Appraised::of(percept, thinker.view);
        let mut felt = match learning.turning {
            Turning::Disbelieves => thinker.repent(&sight, learning),
            _ => sight.feelings(thinker.view, thinker.profile, &thinker.mind, learning.credence),
        };
        thinker.mind.feelings.feel(&felt);
        felt.extend(thinker.review_goals(Some(percept.event)));
        let sight = Appraised { failed: learning.turning == Turning::Disbelieves, ..sight };
        thinker.mind.remember(&sight, felt, world.definition());
        Ok(())
    })
}

/// What one witness's reactions can see of an event.
pub(crate) struct Appraised<'d> {
    event: EventId,
    about: About,
    actor: Option<CharacterId>,
    failed: bool,
    deeds: &'d [DeedId],
    /// The roles and picks that it has, as bits, and their values.
    variables: u128,
    shared: Vec<Value>,
}

impl<'d> Appraised<'d> {
    fn of(percept: &Percept<'d>, view: Believed) -> Appraised<'d> {
        let (definition, &Percept { event, actor, .. }) = (view.truth.definition(), percept);
        let (what, variables, shared) = match percept.offer {
            Some(offer) => {
                let variables =
                    definition.action(offer.action).variables.iter().fold(0, |bits, variable| bits | variable.bit());
                (
                    EventKind::Action(offer.action),
                    variables,
                    shared_binding(definition, offer.action, &offer.binding, view.who),
                )
            }
            None => {
                let mut shared = vec![NOBODY; definition.names.variables.len()];
                shared[VariableId::OWNER.index()] = view.who.value();
                (percept.what, 0, shared)
            }
        };
        Appraised {
            event,
            about: About::Event(what),
            actor,
            failed: percept.has_failed(),
            deeds: &percept.script.deeds,
            variables,
            shared,
        }
    }

    /// What it makes someone feel. What they only believe they feel by their `credence`.
    fn feelings(&self, view: Believed, profile: &Profile, mind: &AffectMind, credence: f64) -> Vec<Emotion> {
        let (me, actor, shared) = (view.who, self.actor, &self.shared);
        let reaction = profile.reactions.iter().find(|reaction| {
            reaction.failed == self.failed
                && reaction.action.is_none_or(|named| About::Event(EventKind::Action(named)) == self.about)
                && reaction.tags.iter().all(|tag| self.deeds.contains(tag))
                && reaction.variables & !self.variables == 0
                && all_hold(&reaction.when, &view, shared)
        });
        let Some(reaction) = reaction else { return Vec::new() };
        let value = |expr: &Option<Expr>| expr.as_ref().map_or(0.0, |expr| credence * expr.eval(&view, shared));
        let [d, p, o, like, fear] =
            [&reaction.desirability, &reaction.praiseworthiness, &reaction.for_other, &reaction.like, &reaction.fear]
                .map(value);
        let other =
            reaction.other.as_ref().and_then(|other| other.character(&view, shared)).filter(|&other| other != me);
        // With no actor there is nobody to praise, blame, love or hate.
        let (p, like) = if actor.is_some() { (p, like) } else { (0.0, 0.0) };
        let is_own = actor == Some(me);
        let signed = |by: f64, good, bad| if by > 0.0 { good } else { bad };
        let judged =
            |own: [EmotionKind; 2], others: [EmotionKind; 2]| (if is_own { own } else { others })[usize::from(p < 0.0)];
        let fortune = signed(
            d,
            signed(o, EmotionKind::HappyFor, EmotionKind::Gloating),
            signed(o, EmotionKind::Resentment, EmotionKind::Pity),
        );
        let when = |applies: bool, base: f64| if applies { base } else { 0.0 };
        let appraisals = [
            (signed(d, EmotionKind::Joy, EmotionKind::Distress), d.abs(), None),
            (
                judged([EmotionKind::Pride, EmotionKind::Shame], [EmotionKind::Admiration, EmotionKind::Reproach]),
                p.abs(),
                actor,
            ),
            (fortune, when(d != 0.0 && o != 0.0 && other.is_some(), (d.abs() + o.abs()) / 2.0), other),
            (signed(like, EmotionKind::Love, EmotionKind::Hate), ATTRACTION * like.abs(), actor),
            (EmotionKind::Fear, fear, actor),
            (
                judged(
                    [EmotionKind::Gratification, EmotionKind::Remorse],
                    [EmotionKind::Gratitude, EmotionKind::Anger],
                ),
                when(d * p > 0.0, (d + p).abs() / 2.0),
                actor,
            ),
        ];
        let felt = appraisals.into_iter().filter(|&(_, base, _)| base > 0.0).map(|(kind, base, target)| Emotion {
            target,
            ..mind.feelings.emotion(kind, base, (self.about, Some(self.event)), profile, view.truth.state)
        });
        felt.collect()
    }
}

impl Thinker<'_> {
    /// What they felt towards a deed's actor goes. If that was ill feeling, they feel remorse, and anger at their source.
    fn repent(&mut self, sight: &Appraised, learning: &Learning) -> Vec<Emotion> {
        let ill = sight
            .feelings(self.view, self.profile, &self.mind, 1.0)
            .into_iter()
            .filter(|emotion| emotion.kind.valence() < 0.0 && emotion.target.is_some());
        let wrong = ill.map(|emotion| emotion.intensity).fold(0.0, f64::max);
        self.mind.feelings.emotions.retain(|live| live.about != sight.about || live.target != sight.actor);
        let source = self.view.truth.beliefs.of_claim(learning.who, learning.claim).and_then(|belief| belief.source);
        let felt = [(EmotionKind::Remorse, Some(learning.who)), (EmotionKind::Anger, source)].into_iter();
        let felt = felt.filter(|(_, target)| target.is_some());
        felt.map(|(kind, target)| Emotion { target, ..self.emotion(kind, wrong, sight.about, Some(sight.event)) })
            .collect()
    }

    /// Learns the odds, and crosses the deed off their plans.
    fn learn(&mut self, percept: &Percept, offer: &Offer, expected: &[Expectation]) {
        let (world, me, has_failed) = (self.world, self.view.who, percept.has_failed());
        let (mind, actor) = (&mut self.mind, offer.actor());
        let mut has_learned = false;
        if actor == me {
            for Expectation { odds, write, before } in expected {
                // One effect may hide another on the same state, so they are also judged together.
                let together = expected.iter().filter(|other| other.write.slot == write.slot);
                let foreseen = together.fold(*before, |value, other| other.write.applied(value, world));
                let happened = !has_failed
                    && (write.explains(*before, world) || (world.read(write.slot) - foreseen).abs() <= EPSILON);
                mind.learned.learn(*odds, write.chance, happened);
                has_learned |= !happened || write.chance < 1.0;
            }
            // With news, a failure may not show them what was wrong.
            if world.definition().news.is_some() {
                let odds = Odds::of_doing(offer.action, me);
                mind.learned.learn(odds, mind.learned.chance(odds).unwrap_or(1.0), !has_failed);
            }
            if let Some(Motive::Tendency(index, _)) = offer.motive {
                mind.set_off[index] = Some(world.step);
            }
            mind.advice.is_tried |= offer.motive.is_some_and(|motive| motive.advice(world, me).is_some());
        }
        let asked = percept
            .question
            .filter(|question| question.binding[0] == me.value())
            .map(|question| world.definition().action(question.action));
        for reliance in
            self.profile.counts_on.iter().filter(|reliance| actor != me && reliance.by.is_none_or(|by| by == actor))
        {
            let happened = reliance.action == offer.action && !has_failed;
            if happened || asked.is_some_and(|question| question.expects.contains(&reliance.action)) {
                let odds = Odds::of_doing(reliance.action, actor);
                mind.learned.learn(odds, mind.learned.chance(odds).unwrap_or(reliance.chance), happened);
                has_learned = true;
            }
        }
        for intention in &mut mind.intentions {
            intention.next = None;
            if !has_failed {
                intention.search.cross_off(offer.action, &offer.binding);
            }
            if has_learned {
                intention.search.doubt();
            }
        }
    }
}

impl AffectMind {
    fn remember(&mut self, sight: &Appraised, mut felt: Vec<Emotion>, definition: &Definition) {
        felt.retain(|emotion| emotion.intensity > 0.0);
        felt.sort_by(|a, b| b.intensity.total_cmp(&a.intensity));
        if self.memories.len() == MAX_MEMORIES {
            let memories = Arc::make_mut(&mut self.memories);
            memories.copy_within(1.., 0);
            memories[MAX_MEMORIES - 1] = felt.first().copied();
        } else {
            self.memories = self.memories.iter().copied().chain([felt.first().copied()]).collect();
        }
        self.latest = Some(Remembered { event: sight.event, felt: felt.into() });
        for &deed in sight.deeds.iter().filter(|deed| !sight.failed && definition.watched[deed.index()]) {
            let seen = self.witnessed.entry(deed).or_insert((0, sight.event));
            *seen = (seen.0 + 1, sight.event);
        }
    }
}
