//! `director`. The keys of every kind are legal and checked, whichever kind is chosen.

use unscripted_format::{DirectorKind, Entry, Fields};

use super::Checker;
use super::drama::{advise_on_manager, read_specification};
use crate::model::{Character, CharacterId, Director, MindKind, Scale};

pub(super) fn read_director(
    checker: &mut Checker,
    fields: &Fields,
    cast: &[Character],
    episodes: &[Entry],
    scale: Scale,
) -> Director {
    let kind = checker.file.choice_at(fields, "kind");
    let named = fields.get("user").and_then(|node| {
        let name = checker.file.word(node, "wanted.characters-name")?;
        checker.character(name, node.span)
    });
    let user = named.or(cast.iter().position(|character| character.mind == MindKind::Player).map(CharacterId::new));
    let story = read_specification(checker, fields, episodes, user.map(|who| (who, cast[who.index()].mind)), scale);
    let director = Director { kind: kind.map_or(DirectorKind::None, |kind| DirectorKind::ALL[kind]), user, story };
    advise_on_manager(&mut checker.file, fields, &director, cast.len());
    director
}
