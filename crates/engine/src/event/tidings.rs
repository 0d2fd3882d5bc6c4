//! An event's part in the news.

use serde::Serialize;
use unscripted_format::NamedClaim;

use super::Event;
use crate::model::{CharacterId, Claim, TALE};
use crate::state::{Learning, Origin};

#[derive(Debug)]
pub(crate) struct Tidings {
    /// Each who noticed it, with whether they were seen to.
    pub noticed: Vec<(CharacterId, bool)>,
    /// Whether anyone was being played, so that the event says if it reached them.
    pub has_player: bool,
    pub passed: Option<Passed>,
    pub beliefs: Vec<Learning>,
}

/// The claim that an event tells or denies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passed {
    pub claim: Claim,
    pub is_denial: bool,
    pub is_true: bool,
    /// Whether the speaker believes otherwise.
    pub is_lie: bool,
    /// `None` if they deny what they have never heard.
    pub origin: Option<Origin>,
}

impl Tidings {
    pub fn has_reached(&self, who: CharacterId) -> bool {
        self.noticed.iter().any(|own| own.0 == who)
    }
}

#[derive(Serialize)]
pub(super) struct TaleRecord<'e> {
    #[serde(flatten)]
    claim: NamedClaim,
    #[serde(rename = "true")]
    is_true: bool,
    denied: bool,
    lie: bool,
    origin: Option<&'static str>,
    began_by: Option<&'e str>,
}

#[derive(Serialize)]
pub(super) struct BeliefRecord<'e> {
    holder: &'e str,
    claim: NamedClaim,
    how: &'static str,
    credence: f64,
    #[serde(rename = "true")]
    is_true: bool,
    via: Option<u32>,
}

impl Event {
    pub(crate) fn passed(&self) -> Option<Passed> {
        self.tidings.as_ref()?.passed
    }

    pub(crate) fn beliefs(&self) -> &[Learning] {
        self.tidings.as_ref().map_or(&[], |tidings| &tidings.beliefs)
    }

    /// Whether all that it does is pass on what its speaker believes.
    pub(crate) fn is_only_talk(&self) -> bool {
        self.passed().is_some_and(|passed| !passed.is_lie)
            && self.done().is_some_and(|own| own.script.effects.is_empty())
    }

    /// Whether its tale has a tag that starts with [`TALE`].
    pub(crate) fn has_tale_tag(&self, tag: &str) -> bool {
        let Some((tag, passed)) = tag.strip_prefix(TALE).zip(self.passed()) else { return false };
        tag == passed.is_true.to_string()
            || tag.strip_prefix("origin.").is_some_and(|how| passed.origin.is_some_and(|own| own.how.name() == how))
            || tag.strip_prefix("action.") == Some(&self.scenario.0.claimed(passed.claim).name)
    }

    /// Who holds a role that starts with [`TALE`].
    pub(crate) fn tale_holder(&self, role: &str) -> Option<CharacterId> {
        let ((role, passed), definition) = (role.strip_prefix(TALE).zip(self.passed())?, &self.scenario.0);
        match definition.claimed(passed.claim).roles.iter().position(|own| own == role) {
            Some(place) => CharacterId::from_value(definition.holders_of(passed.claim)[place]),
            None => passed.origin.map(|origin| origin.who).filter(|_| role == "began_by"),
        }
    }

    /// Everyone whom its news names.
    pub(super) fn named_in_news(&self) -> Vec<CharacterId> {
        let claims = self.beliefs().iter().map(|own| own.claim).chain(self.passed().map(|passed| passed.claim));
        let began = self.passed().and_then(|passed| passed.origin).map(|origin| origin.who);
        claims
            .flat_map(|claim| self.scenario.0.named_in(claim))
            .chain(self.beliefs().iter().map(|own| own.who))
            .chain(began)
            .collect()
    }

    pub(super) fn tale_record(&self) -> Option<TaleRecord<'_>> {
        self.passed().map(|Passed { claim, is_denial, is_true, is_lie, origin }| TaleRecord {
            claim: self.scenario.0.named(claim, &|who| self.name_of(who)),
            is_true,
            denied: is_denial,
            lie: is_lie,
            origin: origin.map(|origin| origin.how.name()),
            began_by: origin.map(|origin| self.name_of(origin.who)),
        })
    }

    pub(super) fn belief_records(&self) -> Vec<BeliefRecord<'_>> {
        let record = |own: &Learning| BeliefRecord {
            holder: self.name_of(own.who),
            claim: self.scenario.0.named(own.claim, &|who| self.name_of(who)),
            how: own.how.name(),
            credence: own.credence,
            is_true: own.is_true,
            via: own.via.map(|event| event.0),
        };
        self.beliefs().iter().map(record).collect()
    }
}
