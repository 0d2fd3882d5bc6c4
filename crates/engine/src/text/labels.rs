//! An action in a few words: as a choice, and as a memory.

use unscripted_format::{capitalised, spaced};

use super::deal::Wording;
use super::tales::claim_in_words;
use super::writer::Writer;
use crate::model::{ActionId, CharacterId, Claim, Occasion, Value};
use crate::state::{Proposal, Purpose, View};

/// "Hush Feldspar".
pub(crate) fn action_label(view: &impl View, id: ActionId, binding: &[Value]) -> String {
    let label = view.truth().definition().action(id).label.as_ref();
    let written = label.map(|label| aside(view, id, binding, None, |writer| writer.sentence(label)));
    written.filter(|label| !label.is_empty()).unwrap_or_else(|| capitalised(&bare_name(view, id, binding)))
}

/// "hushed him", when it is `about` Feldspar, if the author has said how the action is recalled.
pub(crate) fn action_recalled(
    view: &impl View,
    id: ActionId,
    binding: &[Value],
    about: Option<CharacterId>,
) -> Option<String> {
    let recalled = view.truth().definition().action(id).recalled.as_ref()?;
    Some(aside(view, id, binding, about, |writer| writer.phrase(recalled))).filter(|phrase| !phrase.is_empty())
}

/// What a played resident is asked before a life event. With no question of its own, that is its label.
pub(crate) fn question(view: &impl View, proposal: &Proposal) -> String {
    let (&Proposal { action: id, role, .. }, binding) = (proposal, &proposal.binding);
    let asks = &view.truth().definition().action(id).timing.asks;
    let write = |text| {
        aside(view, id, binding, None, |writer| {
            writer.speakers = [None, Some(proposal.asked())];
            writer.sentence(text)
        })
    };
    let own = asks.iter().find(|asked| asked.0 == role).and_then(|asked| asked.1.as_ref());
    own.map_or_else(
        || {
            format!(
                "{}: {}",
                view.truth().state.store.shown(CharacterId(binding[0] as u32)),
                action_label(view, id, binding)
            )
        },
        write,
    )
}

/// "An evening at the Eagle".
pub(crate) fn occasion_label(view: &impl View, occasion: &Occasion, host: CharacterId) -> String {
    let mut wording = Wording::new(view.truth().definition().grammar.variants);
    let mut rng = view.truth().dice.stream(Purpose::Wording, 0, Some(host));
    let mut writer = Writer::new(view, &mut wording, &mut rng, None);
    writer.bind(&[host.value()]);
    writer.named.clear();
    occasion.label.as_ref().map_or_else(|| capitalised(&spaced(&occasion.name)), |label| writer.sentence(label))
}

fn bare_name(view: &impl View, id: ActionId, binding: &[Value]) -> String {
    let (definition, action) = (view.truth().definition(), view.truth().definition().action(id));
    let others = binding[1..action.roles.len()].iter().filter_map(|&who| CharacterId::from_value(who));
    let things = binding[action.roles.len()..action.parts()].iter().map(|&thing| match Claim::from_value(thing) {
        Some(claim) => claim_in_words(view, claim, true, [None; 2]),
        None => definition.names.spoken(thing as usize),
    });
    let others: Vec<String> = others.map(|who| view.truth().state.store.shown(who).to_owned()).chain(things).collect();
    match definition.names.action_in_words(&action.name) {
        name if others.is_empty() => name,
        name => format!("{name} ({})", others.join(", ")),
    }
}

/// Writes text that is no part of the story, and so leaves no trace on its wording.
fn aside(
    view: &impl View,
    id: ActionId,
    binding: &[Value],
    about: Option<CharacterId>,
    write: impl FnOnce(&mut Writer) -> String,
) -> String {
    let mut wording = Wording::new(view.truth().definition().grammar.variants);
    let mut rng = view.truth().dice.stream(Purpose::Wording, 0, CharacterId::from_value(binding[0]));
    let mut writer = Writer::new(view, &mut wording, &mut rng, Some((view.truth().definition().action(id), binding)));
    writer.about = about;
    write(&mut writer)
}
