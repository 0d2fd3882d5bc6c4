//! Testing a casting that an input or a director has named.

use unscripted_reports::Refusal;

use super::caster::Caster;
use super::picks::draw_picks;
use crate::model::{ActionId, Binding, CharacterId, Kind, Stance, Value};
use crate::state::{Budget, Purpose, Turn, View, all_hold};

/// `holders` are by role, with `NOBODY` for one who will be newly made. It is the turn that is `due` if the action answers
/// its question, and otherwise the first holder's own.
pub(crate) fn cast_as_given(
    view: &impl View,
    id: ActionId,
    holders: &[Value],
    due: Turn,
    budget: &Budget,
) -> Result<(Turn, Binding), Refusal> {
    let world = view.truth();
    let (definition, actor) = (world.definition(), CharacterId(holders[0] as u32));
    let action = definition.action(id);
    let refuse =
        |why: String| Err(Refusal::new(world.step, format!("{} cannot `{}`: {why}", world.name(actor), action.name)));
    if let Some(absent) = action.holders(holders).find(|&who| !world.store.is_present(who)) {
        return refuse(format!("{} is not present", world.name(absent)));
    }
    if world.is_barred(id, holders) {
        return refuse("this telling is without it".into());
    }
    let must_meet = action.cast.is_plain && (!definition.is_town() || world.visit().is_some());
    if let Some(away) = action.holders(holders).find(|&who| must_meet && !world.is_with(actor, who)) {
        return refuse(format!("{} is in another place", world.name(away)));
    }
    let answers = due.answering.as_ref().is_some_and(|question| {
        let to_asker = action.roles.len() == 1 || holders[1] == question.binding[0];
        due.actor == actor && to_asker && due.actions(world.state).contains(&id)
    });
    if action.is_reply && !answers {
        return refuse("it is a reply, and that question has not just been put to them".into());
    } else if !answers && !action.is_open(true) {
        return refuse("it only ever happens by itself, or after another action".into());
    }
    let turn = if answers { due } else { Turn { actor, answering: None } };
    let mut binding = turn.binding(definition, id);
    binding[..action.parts()].copy_from_slice(holders);
    if let Some(role) = world.out_of_reach(action, &binding) {
        return refuse(match action.kind(role) {
            Kind::Tale(Stance::Believes) => "they do not believe that claim".into(),
            Kind::Tale(Stance::Doubts) => "that is not a claim that they have heard and do not believe".into(),
            Kind::Tale(Stance::Lies) => "they believe that claim, so it would be no lie".into(),
            _ => format!("`{}` is out of reach", definition.names.words[binding[role] as usize]),
        });
    }
    budget.spend(action.cost, &action.name)?;
    if !action.cast.is_plain {
        let mut rng = world.dice.stream(Purpose::Things(id), world.step, Some(actor));
        let mut caster = Caster::new(view, id, &mut rng, budget);
        caster.given = holders;
        match caster.find(binding.clone())?.into_iter().next() {
            Some(found) => binding = found,
            None if action.cast.parts.len() == action.parts() && !all_hold(&action.when, view, &binding) => {}
            None => return refuse("these holders do not fit its `cast`".into()),
        }
    }
    if !draw_picks(view, id, &mut binding, u8::MAX) {
        return refuse("one of its picks has no word that fits".into());
    }
    match action.when.iter().find(|clause| !clause.expr.holds(view, &binding)) {
        Some(failed) => refuse(format!("the condition `{}` does not hold", failed.text)),
        None => Ok((turn, binding)),
    }
}
