//! The findings so far, as a tree, and the leads that have yet to be followed.

use unscripted_format::limits::{MAX_INQUIRY_DEPTH, MAX_INQUIRY_LEADS};
use unscripted_reports::{Cause, Finding, Topic};

use super::{Count, scripted};
use crate::model::{ActionId, Binding, CharacterId, Clause, Definition, EventKind, NOBODY, Value};
use crate::sim::Simulation;

/// How many ways to bring one thing about are followed.
pub(super) const BRANCHES: usize = 4;

#[derive(Clone, PartialEq)]
pub(super) enum Subject {
    /// With the holders that it has to have. Any other place in the binding is `NOBODY`.
    Action(ActionId, Binding),
    /// By its place in their profile.
    Goal(CharacterId, usize),
    /// Something that is nobody's doing.
    Scripted(EventKind),
    /// The condition that is being asked about.
    Until,
}

impl Subject {
    /// Whoever holds its roles.
    pub fn action(definition: &Definition, id: ActionId) -> Subject {
        Subject::Action(id, Binding::from_elem(NOBODY, definition.action(id).variables.len()))
    }
}

/// What the blocks round an effect ask.
#[derive(Clone, Default)]
pub(super) struct Guard {
    pub when: Vec<Clause>,
    pub has_chance: bool,
}

/// Something that might have helped, perhaps by an effect with a guard.
#[derive(Clone)]
pub(super) struct Lead {
    pub subject: Subject,
    pub guard: Guard,
}

impl From<Subject> for Lead {
    fn from(subject: Subject) -> Lead {
        Lead { subject, guard: Guard::default() }
    }
}

/// A link is a position in `links`. A lead has one, `Unexamined`, which gives way to whatever is found under it.
pub(super) struct Chain {
    /// Before the first step.
    pub start: Simulation,
    /// Each with its parent.
    links: Vec<(Option<usize>, Finding)>,
    met: Vec<Subject>,
    leads: Vec<(usize, Lead)>,
    tellings: usize,
}

impl Chain {
    pub fn new(start: Simulation) -> Chain {
        Chain { start, links: Vec::new(), met: Vec::new(), leads: Vec::new(), tellings: 0 }
    }

    /// Starts a chain.
    pub fn ask(&mut self, subject: Subject) {
        self.open(None, subject.into());
    }

    pub fn follow(&mut self, parent: usize, lead: Lead) {
        self.open(Some(parent), lead);
    }

    fn open(&mut self, parent: Option<usize>, lead: Lead) {
        let is_new = !self.met.contains(&lead.subject);
        let cause = if is_new { Cause::Unexamined } else { Cause::Again };
        self.links.push((parent, Finding { cause, ..self.named(&lead.subject) }));
        if is_new && self.met.len() < MAX_INQUIRY_LEADS && self.tellings < MAX_INQUIRY_DEPTH {
            self.met.push(lead.subject.clone());
            self.leads.push((self.links.len() - 1, lead));
        }
    }

    /// Those for the next telling.
    pub fn take_leads(&mut self) -> Vec<(usize, Lead)> {
        self.tellings += 1;
        std::mem::take(&mut self.leads)
    }

    /// A finding that has only the names of a subject.
    pub fn named(&self, subject: &Subject) -> Finding {
        let definition = self.start.definition();
        let (topic, name, mut finding) = match *subject {
            Subject::Action(id, ref given) => {
                let roles = self.roles(id, given);
                (Topic::Action, &definition.action(id).name, Finding { roles, ..Finding::default() })
            }
            Subject::Goal(who, goal) => {
                let id = definition.affect.profile(who).map_or(0, |profile| profile.goals[goal].id.index());
                let who = self.start.name(who).to_owned();
                (Topic::Goal, &definition.names.goals[id], Finding { who, ..Finding::default() })
            }
            Subject::Scripted(what) => {
                let (topic, name) = scripted::name(definition, what);
                (topic, name, Finding::default())
            }
            Subject::Until => (Topic::Outcome, &definition.title, Finding::default()),
        };
        (finding.topic, finding.name) = (topic, name.clone());
        finding
    }

    /// "agent: Ada, thing: lamp". Those whom the run has made are left out.
    pub fn roles(&self, id: ActionId, binding: &[Value]) -> String {
        let (names, action) = (&self.start.definition().names, self.start.definition().action(id));
        let held = (0..action.parts()).filter(|&role| binding[role] >= 0.0).filter_map(|role| {
            let holders = if role < action.roles.len() { &names.characters } else { &names.words };
            Some([names.variable(action.variables[role]), holders.get_index(binding[role] as usize)?].join(": "))
        });
        held.collect::<Vec<_>>().join(", ")
    }

    /// Adds a finding under a link, about the same thing, for the caller to fill in.
    pub fn say(&mut self, parent: usize, cause: Cause, detail: &str) -> (usize, &mut Finding) {
        let Finding { topic, name, roles, who, .. } = self.links[parent].1.clone();
        self.add(parent, Finding { cause, topic, name, roles, who, detail: detail.to_owned(), ..Finding::default() })
    }

    pub fn add(&mut self, parent: usize, finding: Finding) -> (usize, &mut Finding) {
        let at = self.links.len();
        self.links.push((Some(parent), finding));
        (at, &mut self.links[at].1)
    }

    pub fn is_asked_about(&self, at: usize) -> bool {
        self.links[at].0.is_none()
    }

    /// That something happened, which for any but what was asked about cannot have been enough.
    pub fn happened(&mut self, at: usize, cause: Cause, detail: &str, count: Count) -> usize {
        let cause = if self.is_asked_about(at) { Cause::Happened } else { cause };
        let (link, finding) = self.say(at, cause, detail);
        (finding.step, finding.times) = (count.first, count.times);
        link
    }

    /// For what was asked about, says how the run went without it. Gives the link under which the reasons go.
    pub fn never(&mut self, at: usize, world: &Simulation) -> usize {
        if !self.is_asked_about(at) {
            return at;
        }
        let ending = world.ending.map_or("", |id| &world.definition().endings[id.index()].name);
        let (link, finding) = self.say(at, Cause::Never, ending);
        finding.step = world.step;
        link
    }

    /// Each before those that explain it.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        self.gather(None, 0, &mut findings);
        findings
    }

    fn gather(&self, parent: Option<usize>, depth: usize, findings: &mut Vec<Finding>) {
        for (at, (_, finding)) in self.links.iter().enumerate().filter(|(_, link)| link.0 == parent) {
            let is_shown = finding.cause != Cause::Unexamined || self.links.iter().all(|link| link.0 != Some(at));
            findings.extend(is_shown.then(|| Finding { depth, ..finding.clone() }));
            self.gather(Some(at), depth + usize::from(is_shown), findings);
        }
    }
}
