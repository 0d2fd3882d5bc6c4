//! A character sheet. All of it is plain text.

use unscripted_format::SHEET;

use super::ids::CharacterId;

#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub parts: [Vec<String>; SHEET.len()],
    pub ties: Vec<(CharacterId, String)>,
}

impl Sheet {
    pub fn tie(&self, to: Option<CharacterId>) -> Option<&str> {
        self.ties.iter().find(|(other, _)| Some(*other) == to).map(|(_, tie)| tie.as_str())
    }
}
