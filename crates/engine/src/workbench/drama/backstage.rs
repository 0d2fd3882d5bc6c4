//! What a director weighed in one step. It is weighed again, on a copy of the world, by the code that first did so.

use serde::{Deserialize, Serialize};

use crate::directors::ddm::{Depth, Impact, Rehearsal, Ruling, Tried};
use crate::directors::double_appraisal::Appraisal;
use crate::ids::CharacterId;
use crate::minds::Offer;
use crate::workbench::{Director, Fit, Run};
use crate::world::{Budget, Turn, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backstage {
    pub step: u32,
    pub director: Director,
    /// `None` under double appraisal, which has no target.
    pub wish: Option<Wish>,
    /// The paper's Table 1, for each. The first is the one whose turn it was.
    pub actors: Vec<Actor>,
    /// Its Table 2, the best first. Empty under double appraisal.
    pub ranking: Vec<Sequence>,
    /// Those that were tried because no offer suited, the nearest first.
    pub happenings: Vec<Proposal>,
    /// Whether the director's allowance of work ran out before everything was tried.
    pub is_cut_short: bool,
}

/// What the drama manager wanted of the step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    /// The Virtual User, and their measure as an author writes it.
    pub who: usize,
    pub measure: String,
    pub fit: Fit,
    /// The measure before the action, and where it should be after it.
    pub level: f64,
    pub target: f64,
    /// The impact that was wanted.
    pub impact: f64,
    pub tolerance: f64,
    /// 0 if some offer was within the tolerance. Otherwise the impact that was wanted beyond that of the nearest.
    pub shortfall: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    pub who: usize,
    /// In their own order of preference. There may be none.
    pub offers: Vec<Proposal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub foreseen: Foreseen,
    pub is_shortlisted: bool,
    pub is_taken: bool,
}

/// An action or a happening, as it went in the director's imagination.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foreseen {
    pub label: String,
    /// The actor first. A happening has none.
    pub holders: Vec<usize>,
    /// The change in the measure or, under double appraisal, the sum of the changes in all the others' feelings.
    pub impact: f64,
    /// From the impact that was wanted. `None` under double appraisal.
    pub distance: Option<f64>,
    /// The Virtual User's emotion, or `conflict`, that moves most, and by how much.
    pub emotion: Option<(String, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequence {
    pub first: Foreseen,
    pub follow_up: Option<Foreseen>,
    /// The mean over its actions.
    pub distance: f64,
}

impl Run {
    /// For the step at the cursor, once [`Run::approach`] has arrived there. `None` if no director had a say in it.
    pub fn backstage(&self) -> Option<Backstage> {
        let (mut world, step) = (self.before.clone()?, self.step());
        let undirected = world.begin_undirected(self.inputs_at(step), &Budget::new(step)).ok()?;
        match (world.director, world.open_to_direction(&undirected)?) {
            (Director::DoubleAppraisal, turn) => Some(Backstage::of_appraisal(&world, turn)),
            (Director::Ddm, turn) => Some(Backstage::of_rehearsal(&world, &Rehearsal::of(&world, turn, Depth::Whole)?)),
            _ => None,
        }
    }
}

impl Backstage {
    fn of_appraisal(world: &World, turn: &Turn) -> Backstage {
        let appraisal = Appraisal::of(world, turn);
        let offers = appraisal.offers.iter().enumerate().map(|(place, (offer, impact))| {
            let (label, holders) = named(world, offer);
            let foreseen = Foreseen { label, holders, impact: *impact, distance: None, emotion: None };
            Proposal { foreseen, is_shortlisted: false, is_taken: appraisal.choice() == Some(place) }
        });
        Backstage {
            step: world.steps(),
            director: world.director,
            wish: None,
            actors: vec![Actor { who: turn.actor.index(), offers: offers.collect() }],
            ranking: Vec::new(),
            happenings: Vec::new(),
            is_cut_short: appraisal.is_cut_short,
        }
    }

    fn of_rehearsal(world: &World, rehearsal: &Rehearsal) -> Backstage {
        let (aim, ruling) = (&rehearsal.aim, rehearsal.ruling());
        let foreseen = |tried: &Tried| Foreseen::of(named(world, &tried.offer), tried.impact);
        let actors = rehearsal.actors.iter().enumerate().map(|(index, actor)| {
            let shortlist = actor.shortlist();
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
        let happenings = rehearsal.incidents.iter().map(|&(id, impact)| Proposal {
            foreseen: Foreseen::of((world.definition().incidents[id.index()].label.clone(), Vec::new()), impact),
            is_shortlisted: false,
            is_taken: matches!(ruling, Some(Ruling::Incident(taken)) if taken == id),
        });
        Backstage {
            step: world.steps(),
            director: world.director,
            wish: Some(Wish {
                who: aim.who.index(),
                measure: aim.gauge.text(world.definition(), aim.who),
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
}

fn named(world: &World, offer: &Offer) -> (String, Vec<usize>) {
    (world.label(offer.action, &offer.binding), offer.holders(world.definition()).map(CharacterId::index).collect())
}

impl Foreseen {
    fn of((label, holders): (String, Vec<usize>), impact: Impact) -> Foreseen {
        let emotion = impact.strongest.map(|(name, by)| (name.to_owned(), by));
        Foreseen { label, holders, impact: impact.change, distance: Some(impact.distance), emotion }
    }
}
