//! `director`. The keys of every kind are legal and checked, whichever kind is chosen.

use super::{Checker, Fields, drama};
use crate::directors::{Director, Kind};
use crate::expr::Scale;
use crate::ids::CharacterId;
use crate::minds::MindKind;
use crate::scenario::Character;
use crate::source::{Entry, Kind as NodeKind, Node};

impl Checker<'_> {
    pub(super) fn director(&mut self, top: &Fields, cast: &[Character], episodes: &[Entry], scale: Scale) -> Director {
        let nothing = Node { span: top.span, kind: NodeKind::Empty };
        let keys = [&["kind", "user", "mode", "lead", "rate"][..], &drama::KEYS].concat();
        let fields = self.fields(top.get("director").unwrap_or(&nothing), "`director`", &keys);
        let kind = fields.get("kind").and_then(|node| self.choice(node, "kind of director", &Kind::NAMES));
        let named = fields.get("user").and_then(|node| {
            let name = self.word(node, "the name of a character")?;
            self.character(name, node.span)
        });
        let user = named.or(cast.iter().position(|character| character.mind == MindKind::Player).map(CharacterId::new));
        let story = self.specification(&fields, episodes, user.map(|who| (who, cast[who.index()].mind)), scale);
        let director = Director { kind: kind.map_or(Kind::None, |kind| Kind::ALL[kind]), user, story };
        self.report_idle_manager(&fields, &director);
        director
    }
}
