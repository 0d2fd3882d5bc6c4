//! `director`. The keys of every kind are legal and checked, whichever kind is chosen.

use unscripted_format::{DirectorKind, Entry, Fields, Node, NodeKind};

use super::drama::{read_specification, report_idle_manager};
use super::{Checker, drama};
use crate::model::{Character, CharacterId, Director, MindKind, Scale};

pub(super) fn read_director(
    checker: &mut Checker,
    top: &Fields,
    cast: &[Character],
    episodes: &[Entry],
    scale: Scale,
) -> Director {
    let nothing = Node { span: top.span, kind: NodeKind::Empty };
    let keys = [&["kind", "user", "mode", "lead", "rate"][..], &drama::KEYS].concat();
    let fields = checker.file.fields(top.get("director").unwrap_or(&nothing), "`director`", &keys);
    let kind = fields.get("kind").and_then(|node| checker.file.choice(node, "kind of director", &DirectorKind::NAMES));
    let named = fields.get("user").and_then(|node| {
        let name = checker.file.word(node, "the name of a character")?;
        checker.character(name, node.span)
    });
    let user = named.or(cast.iter().position(|character| character.mind == MindKind::Player).map(CharacterId::new));
    let story = read_specification(checker, &fields, episodes, user.map(|who| (who, cast[who.index()].mind)), scale);
    let director = Director { kind: kind.map_or(DirectorKind::None, |kind| DirectorKind::ALL[kind]), user, story };
    report_idle_manager(&mut checker.file, &fields, &director);
    director
}
