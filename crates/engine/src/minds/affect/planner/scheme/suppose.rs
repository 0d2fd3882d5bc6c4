//! How things would stand after a step, as far as one character can tell.

use std::cell::RefCell;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;
use unscripted_format::limits::MAX_ONLOOKERS;

use crate::model::{
    Action, ActionId, Address, BELIEF, Binary, CharacterId, Claim, Domain, EPSILON, Effect, EventId, Expr, NewsQuery,
    Over, Slot, StateField, Unary, Value, compare,
};
use crate::state::{
    Any, Believed, Gist, Question, Supposed, Truth, Turn, View, Voice, Word, Writable, all_hold, credence,
    credence_after, interpret, is_belief, weight_of, with_self,
};

/// What is still lacking when two numbers are equal and one has to be the greater.
const MARGIN: f64 = 0.01;

/// Something that a condition reads, and that would bring it nearer to holding if it changed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Want {
    /// With whether it should go up, if it is a number or a flag.
    State(Slot, Option<bool>),
    Belief(CharacterId, Gist),
}

pub(crate) struct Supposing<'s> {
    base: Believed<'s>,
    written: SmallVec<[(Slot, Value); 8]>,
    supposed: SmallVec<[Supposed; 4]>,
    /// How much of each change is counted. It is negative for an effect that is undone.
    share: f64,
    /// Whether chances are taken to come up, and the least of those that have been met.
    is_lucky: bool,
    odds: f64,
    noted: Option<RefCell<Vec<Want>>>,
}

impl View for Supposing<'_> {
    fn truth(&self) -> Truth<'_> {
        self.base.truth
    }

    fn read(&self, slot: Slot) -> Value {
        self.note(Want::State(slot, None));
        self.written.iter().rfind(|own| own.0 == slot).map_or_else(|| self.base.read(slot), |own| own.1)
    }

    fn knower(&self) -> Option<CharacterId> {
        Some(self.base.who)
    }

    fn supposed(&self) -> &[Supposed] {
        &self.supposed
    }

    fn wonder(&self, who: CharacterId, gist: Gist) {
        self.note(Want::Belief(who, gist));
    }
}

impl Writable<'_> for Supposing<'_> {
    /// A number or a flag moves by its share, and so holds the value that is expected of it.
    fn write(&mut self, slot: Slot, value: Value) {
        let (old, field) = (self.read(slot), self.base.truth.definition().names.field(slot));
        let value = match field.domain {
            Domain::Range(..) => field.clamp(old + self.share * (value - old)),
            _ if self.share <= 0.0 => old,
            Domain::Flag => old + self.share * (value - old),
            _ => value,
        };
        self.written.push((slot, value));
    }

    fn roll(&mut self, chance: f64) -> bool {
        if 0.0 < chance && chance < 1.0 {
            self.odds = self.odds.min(chance);
        }
        chance >= 1.0 || chance > 0.0 && self.is_lucky
    }
}

impl<'s> Supposing<'s> {
    pub fn new(base: Believed<'s>) -> Self {
        let (written, supposed) = Default::default();
        Supposing { base, written, supposed, share: 1.0, is_lucky: true, odds: 1.0, noted: None }
    }

    fn note(&self, want: Want) {
        if let Some(mut noted) = self.noted.as_ref().map(RefCell::borrow_mut).filter(|noted| !noted.contains(&want)) {
            noted.push(want);
        }
    }

    /// A measure after some steps: with luck and without, each by its chance.
    pub fn expected(base: Believed<'s>, steps: &dyn Fn(&mut Supposing), measure: &dyn Fn(&Supposing) -> f64) -> f64 {
        let after = |is_lucky| {
            let mut view = Supposing { is_lucky, ..Supposing::new(base) };
            steps(&mut view);
            (measure(&view), view.odds)
        };
        let (lucky, odds) = after(true);
        if odds < 1.0 { odds * lucky + (1.0 - odds) * after(false).0 } else { lucky }
    }

    /// A shortfall as things are, and what would lessen it. Each number and flag that it reads is tried at both its ends.
    /// In a crowd that is beyond their `attention`, that many wants are drawn by lot.
    pub(super) fn wants(
        base: Believed<'s>,
        shortfall: &dyn Fn(&Supposing) -> f64,
        rng: &mut ChaCha8Rng,
    ) -> (f64, Vec<Want>) {
        let view = Supposing { noted: Some(RefCell::default()), ..Supposing::new(base) };
        let lacking = shortfall(&view);
        let (mut noted, attention) =
            (view.noted.unwrap_or_default().into_inner(), base.truth.definition().affect.attention);
        let most = attention.filter(|&most| base.truth.gathered().len() > most + 1).inspect(|_| noted.shuffle(rng));
        let wants = noted.into_iter().filter_map(|want| {
            let Want::State(slot, _) = want else { return Some(want) };
            let ends = match base.truth.definition().names.field(slot).domain {
                Domain::Range(low, high) => [low, high],
                Domain::Flag => [0.0, 1.0],
                _ => return Some(want),
            };
            let now = base.read(slot);
            let helps = |end: Value| {
                let is_nearer = |value| {
                    let written = [(slot, value)].into_iter().collect();
                    shortfall(&Supposing { written, ..Supposing::new(base) }) < lacking - EPSILON
                };
                is_nearer(end) || is_nearer(now + MARGIN * (end - now).signum())
            };
            [true, false].into_iter().find(|&up| helps(ends[usize::from(up)])).map(|up| Want::State(slot, Some(up)))
        });
        (lacking, wants.take(most.unwrap_or(usize::MAX)).collect())
    }

    /// How far a condition is from holding.
    pub fn shortfall(&self, condition: &Expr, binding: &[Value]) -> f64 {
        let value = |expr: &Expr| expr.eval(&Any(self), binding);
        match condition {
            Expr::Binary(Binary::And, sides) => sides.iter().map(|side| self.shortfall(side, binding)).sum(),
            Expr::Binary(Binary::Or, sides) => {
                self.shortfall(&sides[0], binding).min(self.shortfall(&sides[1], binding))
            }
            Expr::Binary(comparison, sides) if sides.iter().any(|side| self.is_number(side)) => {
                let [left, right] = sides.each_ref().map(value);
                if compare(*comparison, left, right) { 0.0 } else { (left - right).abs() + MARGIN }
            }
            Expr::Unary(Unary::Not, inner) => value(inner).clamp(0.0, 1.0),
            _ => 1.0 - value(condition).clamp(0.0, 1.0),
        }
    }

    /// Whether it can be nearer to a value or further from it, as a character or a word cannot.
    fn is_number(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Read(place) => self.is_measured(place),
            Expr::Known(inner) => self.is_number(inner),
            Expr::Binary(operator, _) => *operator != Binary::Towards,
            Expr::News(query, _) => matches!(query, NewsQuery::Credence | NewsQuery::CredenceIn(_)),
            other => matches!(other, Expr::Over(Over::Total, _) | Expr::Unary(Unary::Abs, _)),
        }
    }

    fn is_measured(&self, place: &Address) -> bool {
        let field = self.base.truth.definition().names.field(StateField::of_place(place).some_slot());
        matches!(field.domain, Domain::Range(..) | Domain::Flag)
    }

    fn apply(&mut self, effects: &[Effect], binding: &[Value], share: f64) {
        self.share = share;
        interpret(effects, binding, self);
    }

    /// An action, what it would have people believe, and the reply that it would most likely get.
    pub fn act(&mut self, id: ActionId, binding: &[Value]) {
        let definition = self.base.truth.definition();
        self.carry_out(id, binding);
        if definition.action(id).expects.is_empty() {
            return;
        }
        let answering = Some(Question { event: EventId(0), action: id, binding: binding.into(), chain: 0 });
        let turn = Turn { actor: CharacterId(binding[1] as u32), answering };
        let replies = definition.action(id).expects.iter().filter_map(|&id| {
            let reply = Some(definition.action(id)).filter(|reply| reply.parts() <= 2 && reply.things.is_empty())?;
            let binding = turn.binding(definition, id);
            let urge = || reply.urge.as_ref().map_or(0.0, |urge| urge.expr.eval(&Any(self), &binding));
            all_hold(&reply.when, &Any(self), &binding).then(|| (urge(), id, binding.clone()))
        });
        if let Some((_, id, binding)) = replies.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            self.carry_out(id, &binding);
        }
    }

    pub fn carry_out(&mut self, id: ActionId, binding: &[Value]) {
        let (definition, actor) = (self.base.truth.definition(), CharacterId(binding[0] as u32));
        let action = definition.action(id);
        self.apply(&action.script.effects, binding, 1.0);
        let deed = definition.claim(action.news.looks_like.unwrap_or(id), binding);
        let telling = action
            .news
            .telling
            .and_then(|telling| Some((Claim::from_value(binding[telling.place])?, telling.is_denial)));
        if deed.is_none() && telling.is_none() && action.news.suggests.is_empty() {
            return;
        }
        for who in self.audience(action, binding) {
            deed.into_iter().for_each(|deed| self.believe(who, deed, 1.0));
            if let Some((claim, is_denial)) = telling {
                let weight = weight_of(&Any(self), who, actor, claim);
                self.hear(claim, Word { by: Voice::Person(actor), to: who, weight, is_denial });
            }
            for suggestion in &action.news.suggests {
                if let Some((claim, weight)) = suggestion.read(&Any(self), &with_self(binding, who)) {
                    self.hear(claim, Word { by: Voice::Sign(id), to: who, weight, is_denial: false });
                }
            }
        }
    }

    /// The others who are likelier to notice than not.
    fn audience(&self, action: &Action, binding: &[Value]) -> SmallVec<[CharacterId; 8]> {
        let actor = CharacterId(binding[0] as u32);
        let is_likely = |&who: &CharacterId| {
            action.news.seen.as_ref().is_none_or(|seen| seen.eval(&Any(self), &with_self(binding, who)) >= 0.5)
                && action.holders(binding).all(|holder| holder != who)
        };
        let bystanders = self.base.truth.state.company(actor).take(MAX_ONLOOKERS).filter(is_likely);
        action.open_holders(binding).chain(bystanders).filter(|&who| who != actor && who != self.base.who).collect()
    }

    fn hear(&mut self, claim: Claim, word: Word) {
        self.believe(word.to, claim, credence_after(self, claim, word));
    }

    /// A claim's effects count by the credence that is expected, and for less while that is short of belief.
    fn believe(&mut self, who: CharacterId, claim: Claim, new: f64) {
        let (definition, old) = (self.base.truth.definition(), credence(self, who, claim).unwrap_or(0.0));
        self.supposed.push(Supposed { who, claim, credence: new });
        let share = match (is_belief(old), is_belief(new)) {
            _ if definition.people_of(claim)[0] == Some(who) => return,
            (true, true) => return,
            (true, false) => -1.0,
            (false, true) => new,
            (false, false) => BELIEF * (new - old).max(0.0),
        };
        self.apply(&definition.claimed(claim).news.believed, &with_self(&definition.holders_of(claim), who), share);
    }
}
