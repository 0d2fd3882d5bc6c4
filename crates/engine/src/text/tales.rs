//! Claims, motives and the past, in words.

use super::deal::Wording;
use super::draft::Draft;
use super::writer::Writer;
use crate::model::{CharacterId, Claim, PastDeed};
use crate::state::{Purpose, View};

/// "Tom stole my purse", as one of the `speakers` would put it to the other. Without its actor it is "stole my purse".
pub(crate) fn claim_in_words(
    view: &impl View,
    claim: Claim,
    has_actor: bool,
    speakers: [Option<CharacterId>; 2],
) -> String {
    let (world, definition) = (view.truth(), view.truth().definition());
    let (mut wording, mut rng) =
        (Wording::new(definition.grammar.variants), world.dice.stream(Purpose::Wording, 0, None));
    let (mut writer, mut draft) =
        (Writer::new(&world, &mut wording, &mut rng, None), Draft::new(&definition.language, false));
    writer.speakers = speakers;
    writer.tale(claim, has_actor, &mut draft);
    draft.finish()
}

impl Writer<'_> {
    /// With no `recalled`, it has the action's name and those of its other holders.
    pub(super) fn tale(&mut self, claim: Claim, has_actor: bool, draft: &mut Draft) {
        let (definition, was_in_tale) = (self.definition, std::mem::replace(&mut self.is_in_tale, true));
        let (action, holders, [actor, _]) =
            (definition.claimed(claim), definition.holders_of(claim), definition.people_of(claim));
        if has_actor {
            let (person, someone) = (self.person(actor), definition.language.someone.as_str());
            let subject = person.map_or_else(|| actor.map_or(someone, |_| self.name(actor)), |person| &person.forms[0]);
            draft.push(subject);
            draft.speak_of(actor, person.is_some_and(|person| person.plural));
            // Some languages leave out "I" and "you".
            draft.push(if subject.is_empty() { "" } else { " " });
        }
        match &action.recalled {
            Some(recalled) => self.expand_for(recalled, &action.variables, &holders, draft),
            None => {
                let others: Vec<&str> = action
                    .holders(&holders)
                    .filter(|&who| Some(who) != actor)
                    .map(|who| self.name(Some(who)))
                    .collect();
                let others = if others.is_empty() { String::new() } else { format!(" ({})", others.join(", ")) };
                draft.push(&format!("{}{others}", definition.names.action_in_words(&action.name)));
            }
        }
        self.is_in_tale = was_in_tale;
    }

    pub(super) fn give_motive(&mut self, draft: &mut Draft) {
        if let Some((goal, text)) = self.motive.and_then(|goal| Some((goal, goal.motive.as_ref()?))) {
            self.expand_for(text, &[], &goal.binding, draft);
        }
    }

    pub fn past(&mut self, deed: &PastDeed) -> String {
        let (definition, mut draft) = (self.definition, Draft::new(&self.definition.language, true));
        match (&deed.text, definition.claim(deed.action, &deed.binding)) {
            (Some(text), _) => {
                self.expand_for(text, &definition.action(deed.action).variables, &deed.binding, &mut draft)
            }
            (None, Some(claim)) => {
                draft.capitalise();
                self.tale(claim, true, &mut draft);
                draft.push(".");
            }
            (None, None) => {}
        }
        draft.finish()
    }
}
