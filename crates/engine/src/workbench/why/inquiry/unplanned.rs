//! Following a goal that has no plan back to what the planner could not meet.

use unscripted_format::limits::MAX_INQUIRY_LEADS;
use unscripted_reports::{Cause, Finding};

use super::action::is_chosen;
use super::chain::{BRANCHES, Chain, Lead, Subject};
use super::setters::Setters;
use super::tally::{filled, places};
use crate::minds::Moment;
use crate::minds::affect;
use crate::minds::affect::planner::{Need, Planner};
use crate::model::{CharacterId, Clause, Goal, NOBODY, Plannable, StateField, Value};
use crate::state::{Believed, Budget};

/// The first of some conditions that fails, of those that read only the places which are filled.
pub(super) fn unmet<'c>(
    clauses: &mut dyn Iterator<Item = &'c Clause>,
    view: &Believed,
    binding: &[Value],
) -> Option<&'c Clause> {
    let mut tested = clauses.filter(|clause| places(&clause.expr) & !filled(binding) == 0);
    tested.find(|clause| !clause.expr.holds(view, binding))
}

pub(super) struct Impasse<'w> {
    view: Believed<'w>,
    /// The goal's own come first.
    needs: Vec<Need>,
    /// Those that have been explained, and those of them that are being.
    told: Vec<usize>,
    path: Vec<usize>,
}

impl<'w> Impasse<'w> {
    /// `None` unless the goal has a condition that no plan of theirs could meet.
    pub fn of(world: &'w Moment, who: CharacterId, goal: usize) -> Option<Self> {
        let (profile, mind) = affect::mind(&world.affect(), who)?;
        let (view, goal, budget) = (Believed::by(who, world), &profile.goals[goal], Budget::new(world.step));
        let needs = Planner::new(view, profile, &mind.learned, goal, &budget).needs()?;
        let is_stuck = needs[..goal.literals.len()].iter().any(|need| !need.can_be_met);
        is_stuck.then_some(Impasse { view, needs, told: Vec::new(), path: Vec::new() })
    }

    pub fn explain(&mut self, goal: &Goal, chain: &mut Chain, at: usize) {
        let stuck: Vec<usize> = (0..goal.literals.len()).filter(|&need| !self.needs[need].can_be_met).collect();
        for need in stuck.into_iter().take(BRANCHES) {
            let link = chain.say(at, Cause::Unplanned, &self.written(need)).0;
            self.explain_need(need, chain, link);
        }
    }

    fn written(&self, need: usize) -> String {
        let world = self.view.truth;
        self.needs[need].literal.written(&world.definition().names, |who| world.state.name(who))
    }

    fn explain_need(&mut self, need: usize, chain: &mut Chain, at: usize) {
        let (world, literal) = (self.view.truth, self.needs[need].literal);
        let about = |cause| Finding { cause, who: world.name(self.view.who).to_owned(), ..Finding::default() };
        if self.path.contains(&need) {
            chain.add(at, Finding { detail: self.written(need), ..about(Cause::Circular) });
            return;
        }
        if self.told.contains(&need) || self.told.len() >= MAX_INQUIRY_LEADS {
            return;
        }
        if literal.holds(&world) {
            chain.add(at, about(Cause::Unknown));
            return;
        }
        self.told.push(need);
        self.path.push(need);
        // For each action, the casting that lacks the least.
        let mut ways: Vec<_> = self.needs[need]
            .ways
            .iter()
            .map(|(action, needs)| {
                let mut lacking = needs.iter().copied().filter(|&need| !self.needs[need].can_be_met);
                (*action, lacking.clone().count(), lacking.next())
            })
            .collect();
        ways.sort_by_cached_key(|&(action, lacking, _)| (action.index() as i64, lacking as i64));
        ways.dedup_by_key(|way| way.0);
        let mut setters = Setters::new(world.state);
        setters.of_literal(literal);
        if ways.is_empty() && setters.leads.is_empty() {
            let cause = if setters.is_complete { Cause::NoSetter } else { Cause::NoAction };
            chain.add(at, about(cause));
        }
        for &(action, _, lacking) in ways.iter().take(BRANCHES) {
            let Some(lacking) = lacking else { continue };
            let named = chain.named(&Subject::action(world.definition(), action));
            let link = chain.add(at, Finding { cause: Cause::StepUnplanned, detail: self.written(lacking), ..named }).0;
            self.explain_need(lacking, chain, link);
        }
        let is_way = |lead: &Lead| matches!(lead.subject, Subject::Action(id, _) if ways.iter().any(|way| way.0 == id));
        for lead in setters.leads.into_iter().filter(|lead| !is_way(lead)).take(BRANCHES.saturating_sub(ways.len())) {
            let (cause, detail) = self.unusable(&lead, StateField::of_slot(literal.slot));
            let named = Finding { who: world.name(self.view.who).to_owned(), ..chain.named(&lead.subject) };
            let link = chain.add(at, Finding { cause, detail: detail.to_owned(), ..named }).0;
            if matches!(cause, Cause::NotTheirs | Cause::Unchosen) {
                chain.follow(link, lead);
            }
        }
        self.path.pop();
    }

    /// Why the planner has no use for something that would change a field as it wants.
    fn unusable<'l>(&self, lead: &'l Lead, field: StateField) -> (Cause, &'l str)
    where
        'w: 'l,
    {
        let (definition, me) = (self.view.truth.definition(), self.view.who);
        let Subject::Action(id, given) = &lead.subject else { return (Cause::Unchosen, "") };
        let (action, mut binding) = (definition.action(*id), given.clone());
        if !action.cast.is_plain || !is_chosen(action) {
            return (Cause::Unchosen, "");
        }
        let outcomes = &definition.affect.operators[id.index()].outcomes;
        if outcomes.iter().all(|outcome| StateField::of_place(&outcome.place) != field) {
            return (Cause::Unforeseen, "");
        }
        let mut own = given.clone();
        own[0] = me.value();
        let mut about_actor = action.when.iter().filter(|clause| clause.expr.is_fixed(1) && places(&clause.expr) == 1);
        let bar = unmet(&mut about_actor, &self.view, &own);
        if let Some(bar) = bar.filter(|_| given[0] == me.value()) {
            return (Cause::BarredToThem, &bar.text);
        }
        let counts_on = definition.affect.profile(me).map_or(&[][..], |profile| &profile.counts_on);
        if let Some(reliance) = counts_on.iter().find(|reliance| reliance.action == *id) {
            binding[0] = binding[0].max(reliance.by.map_or(NOBODY, CharacterId::value));
        } else {
            let is_anothers =
                given[0] != NOBODY && given[0] != me.value() || given[1..action.roles.len()].contains(&me.value());
            binding[0] = me.value();
            if is_anothers || action.is_reply || bar.is_some() {
                return (Cause::NotTheirs, "");
            }
        }
        let mut beyond = action.when.iter().chain(&lead.guard.when).filter(|clause| {
            Plannable::of(&clause.expr, action.parts()).iter().any(|reading| !matches!(reading, Plannable::Need(_)))
        });
        (Cause::Unplannable, unmet(&mut beyond, &self.view, &binding).map_or("", |clause| &clause.text))
    }
}
