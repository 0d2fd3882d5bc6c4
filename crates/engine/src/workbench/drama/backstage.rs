//! What a director weighed in one step. It is weighed again, on a copy of the world, by the code that first did so.

use unscripted_format::DirectorKind;
use unscripted_reports::{Actor, Backstage, Foreseen, Proposal, Sequence, Wish};

use crate::directors::Story;
use crate::directors::ddm::{Depth, Impact, Rehearsal, Ruling, TriedOffer};
use crate::directors::double_appraisal::Appraisal;
use crate::minds::Offer;
use crate::model::CharacterId;
use crate::sim::{Move, Simulation, begin_undirected};
use crate::state::{Budget, Turn};
use crate::text::action_label;
use crate::workbench::run::Run;

impl Run {
    /// For the step at the cursor, once [`Run::approach`] has arrived there. `None` if no director had a say in it.
    pub fn backstage(&self) -> Option<Backstage> {
        let (mut world, step) = (self.before.clone()?, self.step());
        let undirected = begin_undirected(&mut world, self.inputs_at(step), &Budget::new(step)).ok()?;
        let Move::Chosen(turn, _) = &undirected else { return None };
        match world.directors.kind {
            _ if world.is_played(turn.actor) => None,
            DirectorKind::DoubleAppraisal => Some(appraised(&world, turn)),
            DirectorKind::Ddm => Some(rehearsed(&world, &Rehearsal::of(&world, turn, Depth::Whole)?)),
            _ => None,
        }
    }
}

fn appraised(world: &Simulation, turn: &Turn) -> Backstage {
    let appraisal = Appraisal::of(world, turn);
    let offers = appraisal.offers.iter().enumerate().map(|(place, (offer, impact))| {
        let (label, holders) = named(world, offer);
        let foreseen = Foreseen { label, holders, impact: *impact, distance: None, emotion: None };
        Proposal { foreseen, is_shortlisted: false, is_taken: appraisal.choice() == Some(place) }
    });
    Backstage {
        step: world.step,
        director: world.directors.kind,
        wish: None,
        actors: vec![Actor { who: turn.actor.index(), offers: offers.collect() }],
        ranking: Vec::new(),
        happenings: Vec::new(),
        is_cut_short: appraisal.is_cut_short,
    }
}

fn rehearsed(world: &Simulation, rehearsal: &Rehearsal<Simulation>) -> Backstage {
    let (aim, ruling) = (&rehearsal.aim, rehearsal.ruling());
    let foreseen = |tried: &TriedOffer| foreseen_of(named(world, &tried.offer), tried.impact);
    let actors = rehearsal.actors.iter().enumerate().map(|(index, actor)| {
        let is_followed = rehearsal.sequences.iter().any(|sequence| sequence.actor == index);
        let shortlist = if is_followed { actor.shortlist() } else { Vec::new() };
        let offers = actor.offers.iter().enumerate().map(|(place, tried)| Proposal {
            foreseen: foreseen(tried),
            is_shortlisted: shortlist.contains(&place),
            is_taken: matches!(ruling, Some(Ruling::Authorise(best)) if (best.actor, best.offer) == (index, place)),
        });
        Actor { who: actor.turn.actor.index(), offers: offers.collect() }
    });
    let ranking = rehearsal.sequences.iter().map(|sequence| Sequence {
        first: foreseen(&rehearsal.actors[sequence.actor].offers[sequence.offer]),
        follow_up: sequence.follow_up.as_ref().map(foreseen),
        distance: sequence.distance,
    });
    let happenings = rehearsal.happenings.iter().map(|&(id, impact)| Proposal {
        foreseen: foreseen_of((world.definition().happenings[id.index()].label.clone(), Vec::new()), impact),
        is_shortlisted: false,
        is_taken: matches!(ruling, Some(Ruling::Happening(taken)) if taken == id),
    });
    Backstage {
        step: world.step,
        director: world.directors.kind,
        wish: Some(Wish {
            who: aim.who.index(),
            measure: aim.measure.text(world.definition(), aim.who),
            fit: aim.fit,
            level: aim.level,
            target: aim.target,
            impact: aim.wanted,
            tolerance: rehearsal.tolerance,
            shortfall: rehearsal.shortfall(),
        }),
        actors: actors.collect(),
        ranking: ranking.collect(),
        happenings: happenings.collect(),
        is_cut_short: rehearsal.is_cut_short,
    }
}

fn named(world: &Simulation, offer: &Offer) -> (String, Vec<usize>) {
    (
        action_label(world, offer.action, &offer.binding),
        offer.holders(world.definition()).map(CharacterId::index).collect(),
    )
}

fn foreseen_of((label, holders): (String, Vec<usize>), impact: Impact) -> Foreseen {
    let emotion = impact.strongest.map(|(name, by)| (name.to_owned(), by));
    Foreseen { label, holders, impact: impact.change, distance: Some(impact.distance), emotion }
}
