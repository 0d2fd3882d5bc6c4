//! Reports on a story with news.

mod export;
mod knowledge;
mod playing;
mod recap;

pub(super) use export::COLUMNS;
pub(super) use playing::{as_heard, makings};

use unscripted_format::capitalised;
use unscripted_reports::{Hold, Tale};

use crate::model::{CharacterId, Claim};
use crate::sim::Simulation;
use crate::state::Belief;
use crate::text::claim_in_words;

/// If it is `put_to` someone, it calls them "you".
pub(super) fn tale_of(world: &Simulation, claim: Claim, put_to: Option<CharacterId>) -> Tale {
    Tale { id: claim.0, text: format!("{}.", capitalised(&claim_in_words(world, claim, true, [None, put_to]))) }
}

fn hold_of(world: &Simulation, belief: &Belief) -> Hold {
    Hold {
        credence: belief.credence,
        is_believed: belief.is_believed(),
        how: belief.how,
        source: belief.source.map(|who| world.called(who).to_owned()),
    }
}
