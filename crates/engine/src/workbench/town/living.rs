//! A life that a person is playing, and the visits that they can make.

use indexmap::{IndexMap, IndexSet};
use unscripted_format::Input;
use unscripted_format::limits::MAX_ADDRESSEES;
use unscripted_reports::{Choice, Entry, Invitation, Living, Named};

use crate::event::Event;
use crate::minds;
use crate::minds::Offer;
use crate::model::{CharacterId, Expr, Occasion, Slot};
use crate::sim::{Move, Simulation, Summons, guests_for};
use crate::state::{Turn, View};
use crate::text::occasion_label;
use crate::workbench::play::choice_of;
use crate::workbench::run::Run;

const LINES: usize = 30;
/// The stories in an obituary.
const FINDS: usize = 4;
/// The most ways to do one thing with one person.
const WAYS: usize = 4;
const OCCASIONS: usize = 3;

impl Run {
    /// The input by which a person plays a resident from the next step, and nobody else. With `None` they stop playing.
    pub fn live_as(&self, id: Option<usize>) -> Option<Input> {
        self.hand_over(id.and_then(|id| self.inhabitant(id, true)))
    }

    /// `None` if nobody is played.
    pub fn living(&self) -> Option<Living> {
        let next = self.world.town().map(|_| self.upcoming())?;
        let due = self.due();
        let who = match &due {
            Some((_, Move::Summoned(summons, _))) => summons.who(),
            _ => next.played().find(|&who| next.store.is_present(who))?,
        };
        let (question, answers, ventures, obituary) = Default::default();
        let (lines, is_awaited) = (self.heard_by(who), due.is_some());
        let mut living = Living { who: self.listing(who), lines, is_awaited, question, answers, ventures, obituary };
        let Some((world, due)) = due else { return Some(living) };
        if let Move::Summoned(summons, _) = &due {
            living.question = summons.question(&world);
            living.answers =
                summons.answers(&world).into_iter().map(|(label, input)| Choice { label, to: None, input }).collect();
        }
        match due {
            Move::Summoned(Summons::Succession(_), _) => {
                living.obituary = Some((self.finds_about(Some(who), None, FINDS).finds, self.repute_of(who)))
            }
            _ => living.ventures = self.ventures(&world, who),
        }
        Some(living)
    }

    /// What they had a part in or noticed, and whatever befell their family in the open. None of it has its aside.
    fn heard_by(&self, who: CharacterId) -> Vec<Entry> {
        let town = &self.world.store;
        let is_family = |other: CharacterId| {
            let is_partner = |&id| self.world.read(Slot::Relation(id, who, other)) != 0.0;
            other == who || town.kinship(who, other) <= 1 || town.rules.partners.first().is_some_and(is_partner)
        };
        let has_reached = |event: &Event| {
            let is_open = event.tried().is_some_and(|action| !action.news.is_news() && action.news.seen.is_none());
            is_open && event.holders().any(is_family) || event.tidings.as_ref().is_some_and(|own| own.has_reached(who))
        };
        let heard = self.latest_of(LINES, town.entity(who).came, &has_reached);
        let entry = |event: &Event| match event.holders().next() {
            Some(actor) if actor == who => self.entry_of(event),
            _ => Entry { text: event.line.without_aside().to_owned(), ..self.entry_of(event) },
        };
        heard.map(entry).collect()
    }

    fn ventures(&self, world: &Simulation, who: CharacterId) -> Vec<(Option<Named>, Vec<Choice>)> {
        let mut groups: IndexMap<Option<CharacterId>, Vec<Offer>> = IndexMap::new();
        for offer in minds::moves(world, &Turn { actor: who, answering: None }, true).unwrap_or_default() {
            let other =
                offer.holders(world.definition()).nth(1).filter(|&other| world.store.archetype(other).is_person);
            let group = groups.entry(other).or_default();
            if group.iter().filter(|own| own.action == offer.action).count() < WAYS {
                group.push(offer);
            }
        }
        // Those with whom there is most to be done come first.
        let kinds = |group: &[Offer]| group.chunk_by(|a, b| a.action == b.action).count();
        groups.sort_by_cached_key(|other, group| (other.is_some(), std::cmp::Reverse(kinds(group))));
        let listed = groups.into_iter().take(MAX_ADDRESSEES).map(|(other, group)| {
            (other.map(|other| self.name_in_town(other)), group.iter().map(|offer| choice_of(world, offer)).collect())
        });
        listed.collect()
    }

    /// The visits that a place or a person could be the host of at the next step.
    pub(super) fn invitations(&self, host: CharacterId) -> Vec<Invitation> {
        invitations_of(&self.upcoming(), host, &|_| true)
    }

    /// Those that what has happened in the past year has brought about, such as a wedding.
    pub fn occasions(&self) -> Vec<Invitation> {
        let first = self.step().saturating_sub(self.world.store.rules.calendar.steps);
        let deeds = self.events(first..=self.step()).filter(|event| !event.is_only_talk());
        let hosts: IndexSet<CharacterId> = deeds.filter_map(|event| event.holders().next()).collect();
        let looks_back = |occasion: &Occasion| {
            let mut found = false;
            occasion
                .when
                .iter()
                .for_each(|clause| clause.expr.visit(&mut |expr| found |= matches!(expr, Expr::Recall(..))));
            found
        };
        let next = self.upcoming();
        hosts.into_iter().rev().flat_map(|host| invitations_of(&next, host, &looks_back)).take(OCCASIONS).collect()
    }

    /// The step at which the visit at the cursor opened, if there is one, and whether it has just closed.
    ///
    /// One that has closed gives way to a question that is waiting.
    pub fn visiting(&self) -> Option<(u32, bool)> {
        let (visit, _) = self.world.visit()?;
        (!visit.is_over || !self.is_awaiting()).then_some((visit.began, visit.is_over))
    }

    /// The first and last step of each stretch that has been told in which the calendar stood still.
    pub fn pauses(&self) -> Vec<[u32; 2]> {
        let mut pauses: Vec<[u32; 2]> = Vec::new();
        let has_any = self.history.ticks.last().is_some_and(|tick| tick.time < self.frontier());
        for step in (1..=self.frontier()).take_while(|_| has_any).filter(|&step| self.history.is_paused(step)) {
            match pauses.last_mut() {
                Some([_, last]) if *last + 1 == step => *last = step,
                _ => pauses.push([step; 2]),
            }
        }
        pauses
    }
}

fn invitations_of(next: &Simulation, host: CharacterId, is_wanted: &dyn Fn(&Occasion) -> bool) -> Vec<Invitation> {
    let invitations = next.definition().visits.occasions.iter().filter(|own| is_wanted(own)).filter_map(|occasion| {
        let guests = guests_for(next.truth(), occasion, host).ok()?;
        Some(Invitation {
            label: occasion_label(next, occasion, host),
            kind: occasion.name.clone(),
            host: next.name(host).to_owned(),
            guests: guests.into_iter().map(|who| next.name(who).to_owned()).collect(),
        })
    });
    invitations.collect()
}
