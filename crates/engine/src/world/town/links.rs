//! Writing to a town. Homes, jobs and owners are attributes, and a write that would break their rules does nothing.

use super::{Cell, Town};
use crate::ids::{AttributeId, CharacterId, EventId, NOBODY, Value};
use crate::scenario::Slot;

fn strike(list: &mut Vec<CharacterId>, who: CharacterId) {
    if let Ok(at) = list.binary_search(&who) {
        list.remove(at);
    }
}

fn enrol(list: &mut Vec<CharacterId>, who: CharacterId) {
    list.insert(list.partition_point(|&other| other < who), who);
}

impl Town {
    /// False for state that is not a town's to keep. What is gone stays as it was.
    pub(in crate::world) fn set(&mut self, slot: Slot, cell: Cell) -> bool {
        let (place, writer) = (CharacterId::from_value(cell.value), cell.writer);
        match slot {
            Slot::Attribute(who, _) | Slot::Relation(_, who, _) if !self.is_present(who) => {}
            Slot::Relation(id, from, to) => self.set_tie(id, from, to, cell),
            Slot::Attribute(who, AttributeId::PRESENT) if cell.value == 0.0 => self.retire(who, writer),
            Slot::Attribute(_, id) if id.is_derived() || id == AttributeId::PRESENT => {}
            Slot::Attribute(who, AttributeId::HOME) => self.move_in(who, place, writer),
            Slot::Attribute(who, AttributeId::WORK) => self.take_on(who, place, writer),
            Slot::Attribute(who, AttributeId::JOB) => self.appoint(who, cell.value, writer),
            Slot::Attribute(owned, AttributeId::OWNER) => self.hand_over(owned, place, writer),
            Slot::Attribute(who, id) => self.keep(who, id, cell.value, writer),
            _ => return false,
        }
        true
    }

    fn keep(&mut self, who: CharacterId, id: AttributeId, value: Value, writer: Option<EventId>) {
        let cell = self.ledger.get_mut(who, id);
        *cell = Cell { value, writer: writer.or(cell.writer) };
    }

    fn is_person(&self, who: CharacterId) -> bool {
        self.is_present(who) && self.archetype(who).is_resident
    }

    /// How many more could live there.
    pub(super) fn room(&self, place: CharacterId) -> usize {
        let kind = self.archetype(place);
        let is_home = kind.is_dwelling && !kind.is_resident && self.is_present(place);
        if is_home { kind.capacity - self.entity(place).dwellers.len() } else { 0 }
    }

    fn move_in(&mut self, who: CharacterId, home: Option<CharacterId>, writer: Option<EventId>) {
        if !self.is_person(who) || home.is_some_and(|home| self.room(home) == 0) {
            return;
        }
        if let Some(old) = self.holder(who, AttributeId::HOME) {
            strike(&mut self.entity_mut(old).dwellers, who);
        }
        home.into_iter().for_each(|home| enrol(&mut self.entity_mut(home).dwellers, who));
        self.keep(who, AttributeId::HOME, home.map_or(NOBODY, CharacterId::value), writer);
    }

    /// The position of a job among those of a place.
    fn post(&self, place: CharacterId, job: Value) -> Option<usize> {
        let occupation = self.charter.occupation(job)?;
        self.archetype(place).jobs.iter().position(|&(offered, _)| offered == occupation)
    }

    /// Frees the post that someone holds.
    fn vacate(&mut self, who: CharacterId) {
        let Some(work) = self.holder(who, AttributeId::WORK) else { return };
        if let Some(post) = self.post(work, self.value(who, AttributeId::JOB)) {
            self.entity_mut(work).filled[post] -= 1;
        }
    }

    /// A change of workplace ends the job that they had.
    fn take_on(&mut self, who: CharacterId, work: Option<CharacterId>, writer: Option<EventId>) {
        if !self.is_person(who) || work.is_some_and(|work| !self.is_present(work) || self.is_person(work)) {
            return;
        }
        self.appoint(who, self.charter.no_job, writer);
        if let Some(old) = self.holder(who, AttributeId::WORK) {
            strike(&mut self.entity_mut(old).staff, who);
        }
        work.into_iter().for_each(|work| enrol(&mut self.entity_mut(work).staff, who));
        self.keep(who, AttributeId::WORK, work.map_or(NOBODY, CharacterId::value), writer);
    }

    fn appoint(&mut self, who: CharacterId, job: Value, writer: Option<EventId>) {
        let work = self.holder(who, AttributeId::WORK);
        let post = work.and_then(|work| Some((work, self.post(work, job)?)));
        let is_open = match post {
            Some((work, post)) => self.entity(work).filled[post] < self.archetype(work).jobs[post].1,
            None => job == self.charter.no_job || work.is_some_and(|work| self.owners_job(work, who) == Some(job)),
        };
        if is_open {
            self.vacate(who);
            post.into_iter().for_each(|(work, post)| self.entity_mut(work).filled[post] += 1);
            self.keep(who, AttributeId::JOB, job, writer);
        }
    }

    /// The job that someone has by owning a place.
    fn owners_job(&self, place: CharacterId, who: CharacterId) -> Option<Value> {
        let job = self.archetype(place).owner.filter(|_| self.holder(place, AttributeId::OWNER) == Some(who))?;
        Some(self.charter.occupations[job].word)
    }

    pub(super) fn hand_over(&mut self, place: CharacterId, owner: Option<CharacterId>, writer: Option<EventId>) {
        if owner.is_some_and(|owner| !self.is_person(owner)) {
            return;
        }
        if let Some(old) = self.holder(place, AttributeId::OWNER)
            && self.holder(old, AttributeId::WORK) == Some(place)
        {
            self.take_on(old, None, writer);
        }
        self.keep(place, AttributeId::OWNER, owner.map_or(NOBODY, CharacterId::value), writer);
        if let Some((owner, job)) = owner.and_then(|owner| Some((owner, self.owners_job(place, owner)?))) {
            self.take_on(owner, Some(place), writer);
            self.appoint(owner, job, writer);
        }
    }

    /// Takes a person or a place out of the town for good. A person's row still says where they lived and worked.
    fn retire(&mut self, who: CharacterId, writer: Option<EventId>) {
        for dweller in self.entity(who).dwellers.clone() {
            self.move_in(dweller, None, writer);
        }
        for worker in self.entity(who).staff.clone() {
            self.take_on(worker, None, writer);
        }
        self.vacate(who);
        if let Some(work) = self.holder(who, AttributeId::WORK) {
            strike(&mut self.entity_mut(work).staff, who);
        }
        if let Some(home) = self.holder(who, AttributeId::HOME) {
            strike(&mut self.entity_mut(home).dwellers, who);
        }
        let charter = self.charter.clone();
        charter.kind(self.kind_of(who)).lineage.iter().for_each(|kind| strike(&mut self.of_kind[kind.index()], who));
        strike(&mut self.residents, who);
        strike(&mut self.venues, who);
        self.entity(who).identity.plot.into_iter().for_each(|plot| self.plots.clear(plot));
        self.keep(who, AttributeId::PRESENT, 0.0, writer);
        self.is_present[who.index()] = false;
        self.entity_mut(who).left = Some(self.step);
    }
}
