//! Making people and places.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::effects::Record;
use super::live::Day;
use super::{Cell, Entity, Identity, Town};
use crate::ids::{ActionId, AttributeId, CharacterId, KindId, Value};
use crate::limits::{MAX_CHARACTERS, MAX_STEP_WORK, MAX_TOWN_CELLS};
use crate::minds::resident;
use crate::scenario::{Charter, Draw, Filling, LifeEvent, Newcomer, Slot};
use crate::text::Wording;
use crate::world::{Purpose, Refusal, World};

/// The generations back to which kinship is traced.
const GENERATIONS: u8 = 3;
/// The work of making and naming someone.
const MAKING_COST: u64 = 5000;
/// What a row takes beside its attributes and relations, in cells.
const ROW_CELLS: usize = 40;

fn newcomers(event: &LifeEvent) -> impl Iterator<Item = (usize, &Newcomer)> {
    event
        .parts
        .iter()
        .filter_map(|part| if let Filling::New(new) = &part.filling { Some((part.place, new)) } else { None })
}

fn between([least, most]: [f64; 2], rng: &mut ChaCha8Rng) -> f64 {
    least + (most - least) * rng.random::<f64>()
}

impl World {
    /// Gives a world before its first step its town, with the written characters in it.
    pub(in crate::world) fn found(mut self) -> World {
        let scenario = self.scenario.clone();
        let Some(charter) = &scenario.0.town else { return self };
        let mut rng = self.dice.stream(Purpose::Life(None), 0, None);
        self.state.town = Some(Box::new(Town::new(charter, rng.random(), scenario.0.grammar.cards)));
        for (character, name) in scenario.0.characters.iter().zip(&scenario.0.names.characters) {
            let given =
                |id| character.start.iter().find(|(slot, _)| matches!(*slot, Slot::Attribute(_, own) if own == id));
            let people = || charter.kinds.iter().filter(|kind| kind.is_resident);
            let named = given(AttributeId::KIND).and_then(|&(_, word)| people().find(|kind| kind.word == word));
            let Some(kind) = named.or_else(|| people().max_by(|a, b| a.weight.total_cmp(&b.weight))) else { continue };
            let age = given(AttributeId::AGE).map_or(0.0, |&(_, age)| age);
            let town = self.the_town_mut();
            let who = town.add(kind.lineage[0], age, SmallVec::new(), &mut rng);
            let (first, last) = name.rsplit_once(' ').unwrap_or((name, ""));
            town.christen(who, name, [first.to_owned(), last.to_owned()], character.pronouns);
        }
        for &(slot, value) in scenario.0.characters.iter().flat_map(|character| &character.start) {
            self.state.set(slot, value, None);
        }
        self.name_town(&mut { MAX_STEP_WORK });
        self
    }

    /// The kind of each newcomer in an action, unless there is one of whom no kind can be made now.
    pub(super) fn draw_kinds(
        &self,
        id: ActionId,
        binding: &[Value],
        day: &mut Day,
    ) -> Result<Option<SmallVec<[KindId; 4]>>, Refusal> {
        let (town, mut kinds) = (self.the_town(), SmallVec::new());
        for (_, new) in newcomers(&day.charter.events[id.index()]) {
            day.budget.spend(MAKING_COST + 100 * new.kinds.len() as u64, &day.definition.action(id).name)?;
            let [like, owner] =
                [&new.like, &new.owner].map(|who| who.as_ref().and_then(|who| who.character(self, binding)));
            let is_open =
                |&kind: &KindId| town.has_call_for(kind) && owner.is_none_or(|owner| self.can_own(owner, kind));
            let open: Vec<KindId> = new.kinds.iter().copied().filter(is_open).collect();
            let drawn = crate::world::lottery(&open, |&kind| day.charter.kind(kind).weight, 0.0, &mut day.rng);
            let Some(kind) = like.map(|like| town.kind_of(like)).or(drawn.copied()) else { return Ok(None) };
            kinds.push(kind);
        }
        Ok(Some(kinds))
    }

    pub(super) fn make_newcomers<'d>(
        &mut self,
        id: ActionId,
        kinds: &[KindId],
        binding: &mut [Value],
        record: &mut Record<'d>,
        day: &mut Day<'d>,
    ) -> Result<(), Refusal> {
        let charter = day.charter;
        for ((place, new), &kind) in newcomers(&charter.events[id.index()]).zip(kinds) {
            if let Some(limit) = self.the_town().limit_reached() {
                return Err(Refusal::new(
                    self.step,
                    format!("`{}` took the town past {limit}", day.definition.action(id).name),
                ));
            }
            let mut parents: SmallVec<[CharacterId; 2]> =
                new.parents.iter().filter_map(|who| who.character(self, binding)).collect();
            parents.dedup();
            let owner = new.owner.as_ref().and_then(|who| who.character(self, binding));
            let town = self.the_town_mut();
            let who = town.add(kind, between(new.age, &mut day.rng), parents, &mut day.rng);
            owner.into_iter().for_each(|owner| town.hand_over(who, Some(owner), record.writer));
            binding[place] = who.value();
            self.bring_about(&new.set_up, binding, record, &mut day.rng);
            self.name(who, &mut day.ink[1]);
            resident::choose_haunts(self, who, &mut day.rng);
        }
        Ok(())
    }
}

impl Town {
    fn new(charter: &Arc<Charter>, salt: u64, cards: usize) -> Town {
        Town {
            charter: charter.clone(),
            name: "".into(),
            step: 0,
            salt,
            entities: Vec::new(),
            ledger: Default::default(),
            kinds: Vec::new(),
            is_present: Vec::new(),
            residents: Vec::new(),
            of_kind: vec![Vec::new(); charter.kinds.len()],
            venues: Vec::new(),
            whereabouts: Default::default(),
            plots: Default::default(),
            pending: Default::default(),
            waiting: 0,
            names: Arc::default(),
            naming: Wording::new(cards),
        }
    }

    fn limit_reached(&self) -> Option<String> {
        let row = ROW_CELLS + self.charter.attributes.len() + 3 * self.charter.relations.len();
        if self.residents.len().max(self.map().size_hint().0) >= MAX_CHARACTERS {
            return Some(format!("the limit of {MAX_CHARACTERS} residents, or as many places (MAX_CHARACTERS)"));
        }
        (self.entities.len() * row >= MAX_TOWN_CELLS)
            .then(|| format!("the limit of {MAX_TOWN_CELLS} pieces of state, with those who are gone (MAX_TOWN_CELLS)"))
    }

    /// Whether it is the era for one more of a kind, and there are the people for it.
    fn has_call_for(&self, id: KindId) -> bool {
        let kind = self.charter.kind(id);
        let needed = kind.population + kind.serves * self.of_kind[id.index()].len() as f64;
        f64::from(self.year()) >= kind.era[0] && !self.is_outdated(id) && self.residents.len() as f64 >= needed
    }

    fn add(&mut self, id: KindId, age: f64, parents: SmallVec<[CharacterId; 2]>, rng: &mut ChaCha8Rng) -> CharacterId {
        let (charter, who) = (self.charter.clone(), CharacterId::new(self.entities.len()));
        let (kind, born) = (charter.kind(id), charter.calendar.time(self.step) - age);
        let mut cells: Vec<Cell> =
            charter.attributes.iter().map(|field| Cell { value: field.start, writer: None }).collect();
        cells[AttributeId::KIND.index()].value = kind.word;
        cells[AttributeId::AGE.index()].value = born;
        cells[AttributeId::BORN.index()].value = f64::from(charter.calendar.start) + born.floor();
        for &value in charter.values.iter().filter(|_| kind.is_resident) {
            // Each value comes whole from one parent or is their own, so that a town does not grow bland.
            let parent = parents.choose(rng).filter(|_| rng.random::<f64>() < charter.heredity);
            let own = between([-1.0, 1.0], rng);
            cells[value.index()].value =
                parent.map_or(own, |&parent| (self.value(parent, value) + own / 4.0).clamp(-1.0, 1.0));
        }
        for (attribute, draw) in &kind.start {
            let cell = &mut cells[attribute.index()];
            cell.value = match draw {
                Draw::Between(least, most) => between([*least, *most], rng),
                Draw::Among(values) => values.choose(rng).copied().unwrap_or(cell.value),
            };
        }
        let genes = std::array::from_fn(|feature| {
            let parent = parents.choose(rng).filter(|_| charter.inherited[feature]);
            parent.map_or_else(|| rng.random(), |&parent| self.entity(parent).identity.genes[feature])
        });
        let forebears = parents.iter().flat_map(|&parent| &self.entity(parent).identity.ancestry);
        let forebears = forebears.filter(|&&(_, up)| up < GENERATIONS).map(|&(forebear, up)| (forebear, up + 1));
        let ancestry = [(who, 0)].into_iter().chain(forebears).collect();
        parents.iter().for_each(|&parent| self.entity_mut(parent).children.push(who));
        let plot = (!kind.is_resident).then(|| self.plots.build(who, rng));
        self.entities.push(Arc::new(Entity {
            came: self.step,
            left: None,
            ties: vec![Default::default(); charter.relations.len()],
            identity: Arc::new(Identity { genes, parents, ancestry, plot, ..Identity::default() }),
            children: Vec::new(),
            haunts: SmallVec::new(),
            dwellers: Vec::new(),
            staff: Vec::new(),
            filled: vec![0; kind.jobs.len()],
        }));
        self.ledger.add(who, &cells);
        self.kinds.push(id);
        self.is_present.push(true);
        kind.lineage.iter().for_each(|kind| self.of_kind[kind.index()].push(who));
        self.residents.extend(kind.is_resident.then_some(who));
        self.venues.extend((!kind.is_resident && !kind.activities.is_empty()).then_some(who));
        who
    }
}
