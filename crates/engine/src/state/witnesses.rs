//! Who witnesses an event, and what they learn from it.

use smallvec::SmallVec;

use super::State;
use super::beliefs::Heard;
use super::effects::{Change, Writes};
use super::senses::Sensed;
use crate::model::{Audience, CharacterId, EventId, Kind, Script, Slot, ThingId, Value};

/// In order of character.
pub(crate) type Witnesses = SmallVec<[(CharacterId, Sensed); 8]>;

pub(crate) fn is_among(witnesses: &Witnesses, who: CharacterId, sensed: Sensed) -> bool {
    witnesses.binary_search(&(who, sensed)).is_ok()
}

impl State {
    /// Who witnesses an event in a `place`, or else on stage. Those who are `involved` do, wherever they are.
    ///
    /// Only those on whom it could leave a mark are listed: anyone can learn a fact, but otherwise it takes a mind.
    pub fn witnesses(&self, script: &Script, place: Option<Value>, involved: &[CharacterId]) -> Witnesses {
        let things = self.definition().things();
        let sense = |who: CharacterId| match (script.audience, place) {
            (Audience::Earshot(ways), Some(place)) if things.distance(self.place_of(who), place) <= ways => {
                Sensed::Heard
            }
            (Audience::Earshot(_), _) => Sensed::Nothing,
            _ if involved.contains(&who) => Sensed::Seen,
            (Audience::Speaker, _) => Sensed::Nothing,
            (_, Some(place)) => self.sense(who, place),
            (_, None) if self.is_on_stage(who) => Sensed::Seen,
            (_, None) => Sensed::Nothing,
        };
        let among = if script.teaches.is_empty() { self.minded() } else { &self.store.roll.people };
        among.iter().map(|&who| (who, sense(who))).filter(|&(_, sensed)| sensed != Sensed::Nothing).collect()
    }

    /// Those who hear a sound from another place keep it in mind.
    pub fn hear(&mut self, script: &Script, place: Option<Value>, witnesses: &Witnesses, event: EventId) {
        let (Audience::Earshot(_), Some(place)) = (script.audience, place) else { return };
        for &(who, _) in witnesses {
            if self.place_of(who) != place && self.believers().binary_search(&who).is_ok() {
                self.beliefs.hear(who, Heard { place: ThingId(place as u32), step: self.step, event });
            }
        }
    }

    pub fn teach(&mut self, facts: &[Value], witnesses: &Witnesses, writes: &mut Writes) {
        for &fact in facts {
            let Some(fact) = ThingId::from_value(fact).filter(|_| self.definition().things().is(Kind::Fact, fact))
            else {
                continue;
            };
            witnesses.iter().for_each(|&(who, _)| self.write(Slot::Knows(who, fact), 1.0, writes));
        }
    }

    /// Brings beliefs up to date after an event, which has `shown` some slots to those who saw its start or its end.
    pub fn inform(
        &mut self,
        script: &Script,
        witnesses: [&Witnesses; 2],
        changes: &[Change],
        shown: &[Slot],
        actor: Option<CharacterId>,
    ) {
        let saw =
            |who| script.audience == Audience::Everyone || witnesses.iter().any(|own| is_among(own, who, Sensed::Seen));
        if script.audience == Audience::Hidden {
            let (shared, hidden): (Vec<Change>, Vec<Change>) =
                changes.iter().partition(|change| matches!(change.slot, Slot::Global(_)));
            let (told, player): (Vec<Slot>, _) =
                (shared.iter().map(|change| change.slot).collect(), self.definition().director.user);
            self.note_changes(&shared, &told, |who| Some(who) != player);
            self.note_changes(&hidden, &[], |_| false);
            self.note_changes(&[], shown, |who| script.is_felt && saw(who));
        } else {
            self.note_changes(changes, shown, saw);
        }
        if matches!(script.audience, Audience::Nearby | Audience::Hidden) {
            self.look_after(actor);
        }
    }
}
