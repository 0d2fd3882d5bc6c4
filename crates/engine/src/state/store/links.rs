//! Coming and going, homes, jobs and owners. They are attributes, and a write that would break their rules does nothing.

use std::sync::Arc;

use super::{Cell, Store};
use crate::model::{AttributeId, CharacterId, EventId, NOBODY, Value};

fn strike(list: &mut Vec<CharacterId>, who: CharacterId) {
    if let Ok(at) = list.binary_search(&who) {
        list.remove(at);
    }
}

fn enrol(list: &mut Vec<CharacterId>, who: CharacterId) {
    list.insert(list.partition_point(|&other| other < who), who);
}

impl Store {
    /// Writes one of the attributes that archetypes bring.
    pub(super) fn link(&mut self, who: CharacterId, id: AttributeId, value: Value, writer: Option<EventId>) {
        let other = CharacterId::from_value(value);
        match id {
            AttributeId::HOME => self.move_in(who, other, writer),
            AttributeId::WORK => self.take_on(who, other, writer),
            AttributeId::JOB => self.appoint(who, value, writer),
            AttributeId::OWNER => self.hand_over(who, other, writer),
            _ => {}
        }
    }

    /// Leaving a town is for good. In any other story people come and go.
    pub(super) fn set_presence(&mut self, who: CharacterId, value: Value, writer: Option<EventId>) {
        match self.rules.is_town {
            true if value != 0.0 => return,
            true => self.retire(who, writer),
            false => {}
        }
        self.keep(who, AttributeId::PRESENT, value, writer);
        if self.is_present(who) != (value != 0.0) {
            self.list(who, value != 0.0);
        }
    }

    /// Puts someone on the lists of those who are present, or takes them off.
    pub(super) fn list(&mut self, who: CharacterId, is_present: bool) {
        let (roll, change) = (Arc::make_mut(&mut self.roll), if is_present { enrol } else { strike });
        let kind = self.rules.kind(roll.kinds[who.index()]);
        kind.lineage.iter().for_each(|kind| change(&mut roll.of_kind[kind.index()], who));
        if kind.is_person {
            change(&mut roll.people, who);
        } else if !kind.activities.is_empty() {
            change(&mut roll.venues, who);
        }
        roll.is_present[who.index()] = is_present;
    }

    /// In a town, a value that no event has written keeps the writer that it had.
    pub(super) fn keep(&mut self, who: CharacterId, id: AttributeId, value: Value, writer: Option<EventId>) {
        let cell = self.attributes.get_mut(who, id);
        *cell = Cell { value, writer: writer.or(cell.writer.filter(|_| self.rules.is_town)) };
    }

    fn is_living(&self, who: CharacterId) -> bool {
        self.is_present(who) && self.archetype(who).is_person
    }

    /// How many more could live there.
    pub fn room(&self, place: CharacterId) -> usize {
        let kind = self.archetype(place);
        let is_home = kind.is_dwelling && !kind.is_person && self.is_present(place);
        if is_home { kind.capacity.saturating_sub(self.entity(place).dwellers.len()) } else { 0 }
    }

    fn move_in(&mut self, who: CharacterId, home: Option<CharacterId>, writer: Option<EventId>) {
        if !self.is_living(who) || home.is_some_and(|home| self.room(home) == 0) {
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
        let occupation = self.rules.occupation(job)?;
        self.archetype(place).jobs.iter().position(|&(offered, _)| offered == occupation)
    }

    /// Frees the post that someone holds.
    fn vacate(&mut self, who: CharacterId) {
        let Some(work) = self.holder(who, AttributeId::WORK) else { return };
        if let Some(post) = self.post(work, self.value(who, AttributeId::JOB)) {
            let filled = &mut self.entity_mut(work).filled[post];
            *filled = filled.saturating_sub(1);
        }
    }

    /// A change of workplace ends the job that they had.
    fn take_on(&mut self, who: CharacterId, work: Option<CharacterId>, writer: Option<EventId>) {
        if !self.is_living(who) || work.is_some_and(|work| !self.is_present(work) || self.is_living(work)) {
            return;
        }
        self.appoint(who, self.rules.no_job, writer);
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
            None => job == self.rules.no_job || work.is_some_and(|work| self.owners_job(work, who) == Some(job)),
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
        Some(self.rules.occupations[job].word)
    }

    pub fn hand_over(&mut self, place: CharacterId, owner: Option<CharacterId>, writer: Option<EventId>) {
        if owner.is_some_and(|owner| !self.is_living(owner)) {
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

    /// Frees all that a person or a place held in a town. A person's row still says where they lived and worked.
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
        if let Some(square) = self.entity(who).identity.square {
            Arc::make_mut(&mut self.roll).squares.clear(square);
        }
        self.entity_mut(who).left = Some(self.clock);
    }
}
