//! Playing a character: who is played, and what they can do at their turn.

use serde::{Deserialize, Serialize};

use super::Run;
use crate::arrange::Arrange;
use crate::ids::CharacterId;
use crate::limits::MAX_ADDRESSEES;
use crate::minds::{self, MindKind, Offer, forces};
use crate::world::{Budget, Controller, Input, Move, Refusal, Turn, World};

/// The choices that are shown at once.
const FIRST: usize = 6;

/// What a person can do with the next step. [`Input::pass`] is always open too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub step: u32,
    pub who: usize,
    /// Whose question they are answering.
    pub asker: Option<usize>,
    /// One to six. If that is all there is, they are in the author's order. Otherwise they are different actions,
    /// and those that the character's own mind likes best.
    pub first: Vec<Choice>,
    /// Empty if `first` is all there is. Otherwise every choice, by addressee and with the best liked first.
    pub more: Vec<ChoiceGroup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChoiceGroup {
    /// `None` for actions that are addressed to nobody.
    pub to: Option<usize>,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub to: Option<usize>,
    pub input: Input,
}

/// The Virtual User.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub who: usize,
    /// False while their own mind or a simulated player moves for them.
    pub is_person: bool,
}

impl Run {
    /// As of the next step.
    pub fn player(&self) -> Option<Player> {
        let next = self.upcoming();
        next.user.who.map(|who| Player { who: who.index(), is_person: next.controller(who) == Controller::Person })
    }

    /// The input that makes someone the person's character and the Virtual User from the next step, and gives anyone
    /// else who is played back to their own mind. With `None` it only does the latter.
    pub fn take_over(&self, who: Option<usize>) -> Option<Input> {
        let (next, definition) = (self.upcoming(), self.world.definition());
        let taken = who.and_then(|who| definition.cast().nth(who));
        let others =
            definition.cast().filter(|&other| Some(other) != taken && next.holder_of(other) != Controller::Own);
        let handed = others.map(|other| (other, "own")).chain(taken.map(|who| (who, "person")));
        let input = Input::control(self.step() + 1, handed.map(|(who, to)| (definition.names.character(who), to)));
        (!input.control.is_empty()).then_some(input)
    }

    /// The next step's turn and the world as that finds it, if it is a person's and something is open to them.
    pub(super) fn awaited(&self) -> Option<(World, Turn)> {
        let (step, budget) = (self.step() + 1, Budget::new(self.step() + 1));
        let settings: Vec<Input> = self.inputs_at(step).iter().filter_map(Input::without_turn).collect();
        let mut world = (self.world.ending.is_none() && (self.world.has_people() || !settings.is_empty()))
            .then(|| self.world.clone())?;
        let Move::Awaited(turn) = world.begin_undirected(&settings, &budget).ok()? else { return None };
        (!minds::possibilities(&world, &turn, 1, &budget).ok()?.is_empty()).then_some((world, turn))
    }

    /// Also after going back to a turn that has had its move; [`Run::is_awaiting`] tells the two apart.
    pub fn choices(&self) -> Option<Choices> {
        let (world, turn) = self.awaited()?;
        let mut open = world.moves(&turn).ok()?;
        let asker = turn.answering.as_ref().map(|question| question.binding[0] as usize);
        let mut choices =
            Choices { step: world.steps(), who: turn.actor.index(), asker, first: Vec::new(), more: Vec::new() };
        if open.len() <= FIRST {
            choices.first = open.iter().map(|offer| Choice::of(&world, offer)).collect();
            return Some(choices);
        }
        sort_by_liking(&world, &turn, &mut open).ok()?;
        let is_new = |&(place, offer): &(usize, &Offer)| open[..place].iter().all(|other| other.action != offer.action);
        let favourites = open.iter().enumerate().filter(is_new).take(FIRST);
        choices.first = favourites.map(|(_, offer)| Choice::of(&world, offer)).collect();
        for to in [None].into_iter().chain(world.company(turn.actor).take(MAX_ADDRESSEES).map(Some)) {
            let group = open.iter().filter(|offer| offer.holders(world.definition()).nth(1) == to);
            let group: Vec<Choice> = group.map(|offer| Choice::of(&world, offer)).collect();
            choices.more.extend((!group.is_empty()).then(|| ChoiceGroup { to: group[0].to, choices: group }));
        }
        Some(choices)
    }
}

impl Choice {
    fn of(world: &World, offer: &Offer) -> Choice {
        Choice {
            label: world.label(offer.action, &offer.binding),
            to: offer.holders(world.definition()).nth(1).map(CharacterId::index),
            input: Input::of(world, offer),
        }
    }
}

fn sort_by_liking(world: &World, turn: &Turn, options: &mut Vec<Offer>) -> Result<(), Refusal> {
    let own = minds::offers(world, turn, usize::MAX, &Budget::new(world.steps()))?;
    let dislike = |offer: &Offer| match world.definition().characters[turn.actor.index()].mind {
        MindKind::Forces => -forces::scores(world, offer).iter().sum::<f64>(),
        _ => own.iter().position(|own| own.action == offer.action).unwrap_or(own.len()) as f64,
    };
    let mut scored: Vec<(f64, Offer)> = options.drain(..).map(|offer| (dislike(&offer), offer)).collect();
    scored.arrange_by(|a, b| a.0.total_cmp(&b.0));
    options.extend(scored.into_iter().map(|(_, offer)| offer));
    Ok(())
}
