//! A claim is one number, so that a binding can hold it and a mind can think of one that nobody has made.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unscripted_format::limits::MAX_CLAIMED;
use unscripted_format::{NamedClaim, Pairs, Scalar};

use crate::model::Definition;
use crate::model::action::Action;
use crate::model::ids::{ActionId, Binding, CharacterId, DeedId, NOBODY, Value};
use crate::model::things::Kind;

/// What stands for a holder who is not known.
pub(crate) const SOMEONE: &str = "someone";

/// The bits of 2^52. Every float from here up is a whole number of its own, so any two compare as unequal.
const FIRST: u64 = 0x4330_0000_0000_0000;
/// That many of them have room below infinity.
const BITS: u32 = 61;

/// That an action was done, with certain holders. From the lowest bits up it has the action, each holder, and any claim
/// that is itself a holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Tagged", into = "Tagged")]
pub(crate) struct Claim(pub u64);

/// In a save, where `sim/save` then puts its action and its holders in place of the number.
#[derive(Serialize, Deserialize)]
enum Tagged {
    #[serde(rename = "$claim")]
    Claim(u64),
}

impl From<Claim> for Tagged {
    fn from(claim: Claim) -> Tagged {
        Tagged::Claim(claim.0)
    }
}

impl From<Tagged> for Claim {
    fn from(Tagged::Claim(number): Tagged) -> Claim {
        Claim(number)
    }
}

impl Claim {
    pub fn value(self) -> Value {
        f64::from_bits(FIRST + self.0)
    }

    pub fn from_value(value: Value) -> Option<Claim> {
        (value > 0.0).then(|| value.to_bits().checked_sub(FIRST).map(Claim))?
    }
}

/// How many bits each part of a claim has in one story.
#[derive(Debug, Default)]
pub(crate) struct Code {
    /// Those that leave a claim, in order of name.
    pub actions: Vec<ActionId>,
    /// The names and tags of those, in order.
    pub deeds: Vec<DeedId>,
    action_bits: u32,
    person_bits: u32,
    /// For each person in a claim that holds another, and in that other. A town's many people need more than there is room for.
    nested_bits: u32,
    thing_bits: u32,
}

/// For the numbers from 0 to `most`.
fn bits_for(most: usize) -> u32 {
    usize::BITS - most.leading_zeros()
}

impl Code {
    /// With no number of `people`, the story makes them as it goes.
    pub fn new(all: &[Action], people: Option<usize>, things: usize) -> Code {
        let mut actions: Vec<ActionId> =
            (0..all.len()).map(ActionId::new).filter(|id| all[id.index()].news.worth > 0.0).collect();
        actions.sort_by_cached_key(|id| all[id.index()].name.clone());
        let [action_bits, person_bits, thing_bits] =
            [actions.len(), people.unwrap_or(MAX_CLAIMED), things].map(bits_for);
        let nested_bits = if people.is_some() { person_bits } else { (BITS - 2 * action_bits) / 4 };
        let deeds: BTreeSet<DeedId> =
            actions.iter().flat_map(|id| all[id.index()].script.deeds.iter().copied()).collect();
        Code { actions, deeds: deeds.into_iter().collect(), action_bits, person_bits, nested_bits, thing_bits }
    }

    fn bits(&self, kind: Kind, person_bits: u32) -> u32 {
        match kind {
            Kind::Character => person_bits,
            Kind::Tale(_) => 0,
            _ => self.thing_bits,
        }
    }

    fn person_bits_in(&self, action: &Action) -> u32 {
        if action.tale_role().is_some() { self.nested_bits } else { self.person_bits }
    }

    /// Whether any claim about an action can be written. Where people are made, one that holds another is left if it fits.
    pub fn has_room(&self, action: &Action, all: &[Action]) -> bool {
        let own = |action: &Action| {
            let bits = (0..action.parts()).map(|role| self.bits(action.kind(role), self.person_bits_in(action)));
            self.action_bits + bits.sum::<u32>()
        };
        let plain = self.actions.iter().map(|id| &all[id.index()]).filter(|other| other.tale_role().is_none());
        let inner = action.tale_role().filter(|_| self.nested_bits == self.person_bits).and(plain.map(own).max());
        own(action) + inner.unwrap_or(0) <= BITS
    }
}

impl Definition {
    /// `None` if the action leaves none. A claim can be about a claim, but not about one that is about a third.
    pub fn claim(&self, id: ActionId, binding: &[Value]) -> Option<Claim> {
        let (code, action) = (&self.news.as_ref()?.code, self.action(id));
        let (number, used) = self.encode(id, binding, code.person_bits_in(action))?;
        let Some(role) = action.tale_role() else { return Some(Claim(number)) };
        let inner = Claim::from_value(binding[role]).filter(|&inner| self.claimed(inner).tale_role().is_none())?;
        let (inner, more) = self.encode(self.claimed_id(inner), &self.holders_of(inner), code.nested_bits)?;
        (used + more <= BITS).then(|| Claim(number | inner << used))
    }

    /// An action and its holders, less any claim among them, with the bits that they take.
    fn encode(&self, id: ActionId, binding: &[Value], person_bits: u32) -> Option<(u64, u32)> {
        let (code, action) = (self.code(), self.action(id));
        let (mut number, mut used) = (code.actions.iter().position(|&own| own == id)? as u64, code.action_bits);
        for (role, &holder) in binding[..action.parts()].iter().enumerate() {
            let bits = code.bits(action.kind(role), person_bits);
            if bits > 0 {
                number |= Some((holder + 1.0) as u64).filter(|digit| digit >> bits == 0)?.checked_shl(used)?;
                used += bits;
            }
        }
        Some((number, used))
    }

    /// The holders in the lowest bits of a number, and what is above them.
    fn decode(&self, number: Claim, person_bits: u32) -> (Binding, Claim) {
        let (code, action) = (self.code(), self.claimed(number));
        let (mut binding, mut rest) =
            (Binding::from_elem(NOBODY, action.variables.len()), number.0 >> code.action_bits);
        for role in 0..action.parts() {
            let bits = code.bits(action.kind(role), person_bits);
            binding[role] = (rest & ((1 << bits) - 1)) as Value - 1.0;
            rest >>= bits;
        }
        (binding, Claim(rest))
    }

    fn code(&self) -> &Code {
        &self.news.as_ref().expect("only a story with news has claims").code
    }

    pub fn claimed_id(&self, claim: Claim) -> ActionId {
        self.code().actions[(claim.0 & ((1 << self.code().action_bits) - 1)) as usize]
    }

    pub fn claimed(&self, claim: Claim) -> &Action {
        self.action(self.claimed_id(claim))
    }

    /// Its action's binding. A holder who is only `someone` is `NOBODY`, and so is every pick.
    pub fn holders_of(&self, claim: Claim) -> Binding {
        let (code, action) = (self.code(), self.claimed(claim));
        let (mut binding, inner) = self.decode(claim, code.person_bits_in(action));
        if let Some(role) = action.tale_role() {
            let widened = || self.claim(self.claimed_id(inner), &self.decode(inner, code.nested_bits).0);
            let inner = if code.nested_bits == code.person_bits { Some(inner) } else { widened() };
            binding[role] = inner.map_or(NOBODY, Claim::value);
        }
        binding
    }

    /// As inputs and events write it.
    pub fn named<'n>(&self, claim: Claim, name: &dyn Fn(CharacterId) -> &'n str) -> NamedClaim {
        let (action, binding) = (self.claimed(claim), self.holders_of(claim));
        let roles = (0..action.parts()).map(|role| {
            let holder = match (action.kind(role), Claim::from_value(binding[role])) {
                (_, Some(inner)) => Scalar::Claim(self.named(inner, name).into()),
                _ if binding[role] == NOBODY => Scalar::Word(SOMEONE.to_owned()),
                (Kind::Character, _) => Scalar::Word(name(CharacterId(binding[role] as u32)).to_owned()),
                _ => Scalar::Word(self.names.words[binding[role] as usize].clone()),
            };
            (self.names.variable(action.variables[role]).to_owned(), holder)
        });
        NamedClaim { action: action.name.clone(), roles: Pairs(roles.collect()) }
    }

    /// Everyone who is named in it, or in a claim inside it.
    pub fn named_in(&self, claim: Claim) -> Vec<CharacterId> {
        let (action, binding) = (self.claimed(claim), self.holders_of(claim));
        let inner =
            binding.iter().filter_map(|&holder| Claim::from_value(holder)).flat_map(|inner| self.named_in(inner));
        action.holders(&binding).chain(inner).collect()
    }

    /// Who did it, and to whom.
    pub fn people_of(&self, claim: Claim) -> [Option<CharacterId>; 2] {
        let (code, action) = (self.code(), self.claimed(claim));
        let (action_bits, person_bits, roles) = (code.action_bits, code.person_bits_in(action), action.roles.len());
        [0, 1].map(|role| {
            let digit = claim.0 >> (action_bits + role * person_bits) & ((1 << person_bits) - 1);
            (digit as u32).checked_sub(1).map(CharacterId).filter(|_| (role as usize) < roles)
        })
    }

    /// Whether it is of a deed by someone and to someone, where `None` is anyone and `Some(None)` is `someone`.
    pub fn claim_fits(&self, claim: Claim, deed: DeedId, people: [Option<Option<CharacterId>>; 2]) -> bool {
        self.claimed(claim).script.deeds.contains(&deed)
            && people.into_iter().zip(self.people_of(claim)).all(|(wanted, held)| wanted.is_none_or(|who| who == held))
    }
}
