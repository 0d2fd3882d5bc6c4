//! Playing a character: who is played, and what they can do at their turn.

use unscripted_format::limits::MAX_ADDRESSEES;
use unscripted_format::{Input, ascending};
use unscripted_reports::{Choice, ChoiceGroup, Choices, Player, Refusal};

use crate::minds;
use crate::minds::{Offer, forces};
use crate::model::{CharacterId, Controller, Kind, MindKind, Stance};
use crate::sim::{Move, Simulation, has_people, person_due};
use crate::state::{Budget, Turn};
use crate::text::action_label;
use crate::workbench::news::makings;
use crate::workbench::now::members_of;
use crate::workbench::run::Run;

/// The choices that are shown at once.
const FIRST: usize = 6;

impl Run {
    /// As of the next step.
    pub fn player(&self) -> Option<Player> {
        let (who, is_person) = self.user()?;
        let is_member = self.world.town().is_none() || self.world.guests().contains(&who);
        is_member.then(|| Player { who: self.world.seat_of(who), is_person })
    }

    /// The Virtual User as of the next step, and whether a person plays them.
    pub(crate) fn user(&self) -> Option<(CharacterId, bool)> {
        let next = self.upcoming();
        next.directors.user.who.map(|who| (who, next.controller(who) == Controller::Person))
    }

    /// The input that makes a member the person's character and the Virtual User from the next step, and gives anyone
    /// else who is played back to their own mind. With `None` it only does the latter.
    pub fn take_over(&self, who: Option<usize>) -> Option<Input> {
        self.hand_over(who.and_then(|who| members_of(&self.world).nth(who)))
    }

    /// The same, for anyone in the story.
    pub(crate) fn hand_over(&self, taken: Option<CharacterId>) -> Option<Input> {
        let next = self.upcoming();
        let others = next.store.all().filter(|&other| Some(other) != taken && next.holder_of(other) != Controller::Own);
        let handed = others.map(|other| (other, "own")).chain(taken.map(|who| (who, "person")));
        let input = Input::control(self.step() + 1, handed.map(|(who, to)| (next.name(who), to)));
        (!input.control.is_empty()).then_some(input)
    }

    /// What the next step asks of a person and the world as that finds it, unless nothing is open to them.
    pub(crate) fn due(&self) -> Option<(Simulation, Move)> {
        let settings: Vec<Input> = self.inputs_at(self.step() + 1).iter().filter_map(Input::without_turn).collect();
        let is_possible = self.world.ending.is_none() && (has_people(&self.world) || !settings.is_empty());
        person_due(is_possible.then(|| self.world.clone())?, &settings)
    }

    /// The same, if it is a turn on the stage.
    pub(crate) fn awaited(&self) -> Option<(Simulation, Turn)> {
        let is_staged = self.world.town().is_none() || self.world.visit().is_some_and(|(visit, _)| !visit.is_over);
        let (world, Move::Awaited(turn)) = is_staged.then(|| self.due())?? else { return None };
        Some((world, turn))
    }

    /// Also after going back to a turn that has had its move; [`Run::is_awaiting`] tells the two apart.
    pub fn choices(&self) -> Option<Choices> {
        let (world, turn) = self.awaited()?;
        let mut open = minds::moves(&world, &turn, turn.answering.is_some()).ok()?;
        let asker = turn.answering.as_ref().map(|question| world.seat_of(CharacterId(question.binding[0] as u32)));
        let mut choices = Choices {
            step: world.step,
            who: world.seat_of(turn.actor),
            asker,
            first: Vec::new(),
            more: Vec::new(),
            can_tell: false,
            makings: Vec::new(),
        };
        offer_tales(&world, &turn, &mut open, &mut choices).ok()?;
        if open.len() <= FIRST {
            choices.first = open.iter().map(|offer| choice_of(&world, offer)).collect();
            return Some(choices);
        }
        sort_by_liking(&world, &turn, &mut open).ok()?;
        let is_new = |&(place, offer): &(usize, &Offer)| open[..place].iter().all(|other| other.action != offer.action);
        let favourites = open.iter().enumerate().filter(is_new).take(FIRST);
        choices.first = favourites.map(|(_, offer)| choice_of(&world, offer)).collect();
        for to in [None].into_iter().chain(world.company(turn.actor).take(MAX_ADDRESSEES).map(Some)) {
            let group = open.iter().filter(|offer| offer.holders(world.definition()).nth(1) == to);
            let group: Vec<Choice> = group.map(|offer| choice_of(&world, offer)).collect();
            choices.more.extend((!group.is_empty()).then(|| ChoiceGroup { to: group[0].to, choices: group }));
        }
        Some(choices)
    }
}

/// Tales are too many to list, so the player picks one first. Those that their own mind has thought of stay.
fn offer_tales(world: &Simulation, turn: &Turn, open: &mut Vec<Offer>, choices: &mut Choices) -> Result<(), Refusal> {
    let definition = world.definition();
    let tale_in = |id| definition.action(id).tale_role().map(|role| definition.action(id).kind(role));
    if turn.answering.is_some() || turn.actions(world).into_iter().all(|id| tale_in(id).is_none()) {
        return Ok(());
    }
    choices.can_tell = true;
    if turn.actions(world).into_iter().any(|id| tale_in(id) == Some(Kind::Tale(Stance::Lies))) {
        choices.makings = makings(world, turn);
    }
    let own = minds::offers(world, turn, FIRST, &Budget::new(world.step))?;
    open.extend(own.into_iter().filter(|offer| tale_in(offer.action).is_some()));
    Ok(())
}

pub(in crate::workbench) fn choice_of(world: &Simulation, offer: &Offer) -> Choice {
    Choice {
        label: action_label(world, offer.action, &offer.binding),
        to: offer.holders(world.definition()).nth(1).map(|who| world.seat_of(who)),
        input: offer.input(world),
    }
}

fn sort_by_liking(world: &Simulation, turn: &Turn, options: &mut Vec<Offer>) -> Result<(), Refusal> {
    let own = minds::offers(world, turn, usize::MAX, &Budget::new(world.step))?;
    let dislike = |offer: &Offer| match world.mind(turn.actor) {
        MindKind::Forces => -forces::scores(&world.forces(), offer).iter().sum::<f64>(),
        _ => own.iter().position(|own| own.action == offer.action).map_or(own.len() as f64, |at| {
            let is_other = world.definition().news.is_some() && own[at].binding != offer.binding;
            at as f64 + f64::from(is_other) / 2.0
        }),
    };
    let mut scored: Vec<(f64, Offer)> = options.drain(..).map(|offer| (dislike(&offer), offer)).collect();
    scored.sort_by_cached_key(|each| ascending(each.0));
    options.extend(scored.into_iter().map(|(_, offer)| offer));
    Ok(())
}
