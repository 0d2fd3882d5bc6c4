//! Why a step went as it did, in sentences.

use unscripted_format::DirectorKind;

use super::spans::{Span, Spans, deed, happenings, listed, name, phrase};
use super::{feelings, forces};
use crate::{Cast, Directed, EndingReason, Manner, Recollection, Why};

/// The most sentences that come before "More".
const LEAD: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// What decided it.
    pub lead: Vec<Span>,
    /// The rest, which may be nothing.
    pub more: Vec<Span>,
}

/// An explanation while it is put together, a sentence at a time. What there is no room for in `lead` starts `more`.
#[derive(Default)]
pub(super) struct Telling {
    pub lead: Vec<Spans>,
    pub more: Vec<Spans>,
    /// The earlier steps that it has told of.
    pub told: Vec<u32>,
}

impl Telling {
    /// Leads with an urge, and with the latest thing that was behind it. `bare` is the entry for when nothing was.
    pub fn urge(&mut self, cast: &Cast, why: &Why, actor: &Spans, bare: &'static str) {
        let cause = why.urged_by.as_ref().filter(|cause| !is_repeat(why, cause));
        self.told.extend(cause.map(|cause| cause.step));
        self.lead.push(match cause {
            Some(cause) => phrase(
                "why.urge-after",
                &[("name", actor), ("happenings", &happenings(cast, std::slice::from_ref(cause)))],
            ),
            None if why.answering.is_some() => phrase("why.urge-answer", &[("name", actor)]),
            None => phrase(bare, &[("name", actor)]),
        });
    }
}

/// Whether an earlier deed is the very one that is being done again. A condition may count those, but they are no reason.
fn is_repeat(why: &Why, earlier: &Recollection) -> bool {
    Some(earlier.actor) == why.actor && why.alternatives.iter().any(|own| own.is_taken && own.label == earlier.label)
}

/// Why the step's turn was used as it was.
pub fn choice(cast: &Cast, why: &Why) -> Explanation {
    if let Some(between) = &why.between {
        return Explanation { lead: feelings::between(cast, between), more: Vec::new() };
    }
    let (actor, mut telling) = (why.actor.map(|who| name(cast, who)).unwrap_or_default(), Telling::default());
    let manner = match why.manner {
        Manner::Chosen => None,
        Manner::Directed => Some(match &why.directed {
            Some(Directed { director: DirectorKind::DoubleAppraisal, .. }) => "why.appraised",
            Some(Directed { preference: 0, .. }) => "why.directed-favourite",
            _ => "why.directed",
        }),
        Manner::Contrary => Some("why.contrary"),
        Manner::Happening => Some("why.called-for"),
        Manner::Nobody => Some("why.nobody"),
        Manner::Drawn => Some("why.drawn"),
        Manner::Imposed => Some("why.imposed"),
        Manner::Declined => Some("why.declined"),
        Manner::Blocked => Some("why.blocked"),
        Manner::Passed => Some("why.passed"),
    };
    telling.lead.extend(manner.map(|key| phrase(key, &[("name", &actor)])));
    if let Some(question) = &why.answering {
        let values = [("name", &actor), ("other", &name(cast, question.actor)), ("deed", &deed(question))];
        telling.lead.push(phrase("why.answers", &values));
    }
    if why.actor.and_then(|who| cast.members.get(who)).is_some_and(|member| member.has_affect) {
        feelings::motives(cast, why, &actor, &mut telling);
    } else if matches!(why.manner, Manner::Chosen | Manner::Directed | Manner::Imposed) {
        forces::motives(cast, why, &actor, &mut telling);
    }
    let Telling { mut lead, mut more, told } = telling;
    for (key, prompts) in [("why.prompted", &why.prompts), ("why.staged", &why.staged)] {
        let named = prompts.iter().map(|prompt| vec![Span::Link(t!("why.quoted", words = prompt.label), prompt.step)]);
        more.extend((!prompts.is_empty()).then(|| phrase(key, &[("prompts", &listed(named.collect(), "list.and"))])));
    }
    let mut enablers = why.enablers.clone();
    enablers.retain(|enabler| !told.contains(&enabler.step) && !is_repeat(why, enabler));
    if !enablers.is_empty() {
        more.push(phrase("why.enabled", &[("happenings", &happenings(cast, &enablers))]));
    }
    let more = [lead.split_off(lead.len().min(LEAD)), more].concat();
    let [lead, more] = [lead, more].map(|sentences| sentences.join(&Span::Text(" ".into())));
    Explanation { lead, more }
}

pub fn ending(cast: &Cast, ending: &EndingReason) -> Vec<Span> {
    match ending.causes.as_slice() {
        [] => phrase("why.ending-due", &[]),
        causes => phrase("why.ending", &[("happenings", &happenings(cast, causes))]),
    }
}
