//! An action in a few words: as a choice, and as a memory.

use super::sheet::capitalised;
use super::{Wording, Writer};
use crate::ids::{ActionId, CharacterId, Value};
use crate::world::{Purpose, World};

impl World {
    /// "Hush Feldspar".
    pub(crate) fn label(&self, id: ActionId, binding: &[Value]) -> String {
        let label = self.definition().action(id).label.as_ref();
        let written = label.map(|label| self.aside(id, binding, None, |writer| writer.sentence(label)));
        written.filter(|label| !label.is_empty()).unwrap_or_else(|| capitalised(&self.bare_name(id, binding)))
    }

    /// "hushed him", when it is `about` Feldspar, if the author has said how the action is recalled.
    pub(crate) fn recalled(&self, id: ActionId, binding: &[Value], about: Option<CharacterId>) -> Option<String> {
        let recalled = self.definition().action(id).recalled.as_ref()?;
        Some(self.aside(id, binding, about, |writer| writer.phrase(recalled))).filter(|phrase| !phrase.is_empty())
    }

    fn bare_name(&self, id: ActionId, binding: &[Value]) -> String {
        let (definition, action) = (self.definition(), self.definition().action(id));
        let others = binding[1..action.roles.len()].iter().filter_map(|&who| CharacterId::from_value(who));
        let things =
            binding[action.roles.len()..action.parts()].iter().map(|&word| definition.names.spoken(word as usize));
        let others: Vec<String> = others.map(|who| definition.names.character(who).to_owned()).chain(things).collect();
        match super::spaced(&action.name) {
            name if others.is_empty() => name,
            name => format!("{name} ({})", others.join(", ")),
        }
    }

    /// Writes text that is no part of the story, and so leaves no trace on its wording.
    fn aside(
        &self,
        id: ActionId,
        binding: &[Value],
        about: Option<CharacterId>,
        write: impl FnOnce(&mut Writer) -> String,
    ) -> String {
        let mut wording = Wording::new(self.definition().grammar.cards);
        let mut rng = self.dice.stream(Purpose::Wording, 0, CharacterId::from_value(binding[0]));
        let mut writer = Writer::new(self, &mut wording, &mut rng, Some((self.definition().action(id), binding)));
        writer.about = about;
        write(&mut writer)
    }
}
