//! An author's line, written out for someone who does not know the grammar.

use unscripted_format::limits::MAX_LINE_CHARS;
use unscripted_format::{capitalised, spaced};

use super::passages::titled;
use super::switched::Switched;
use crate::model::{Body, CharacterId, Definition, Expr, Piece, Rule, Type, Variants};

/// A rule with no more variants than this, all of them plain, is written out wherever it is used.
const SHORT_RULE: usize = 4;

pub(crate) struct Readable<'d> {
    definition: &'d Definition,
    off: &'d Switched,
    /// Each variable's name, and who it is if that is always the same.
    cast: Vec<(&'d str, Option<CharacterId>)>,
}

/// A translation has no word for a rule's name, so it goes by its number.
pub(super) fn rule_title(definition: &Definition, rule: usize) -> String {
    if definition.translation.is_on { (rule + 1).to_string() } else { titled(&definition.names.rules[rule]) }
}

fn choice(mut options: Vec<String>) -> String {
    let mut seen = std::collections::BTreeSet::new();
    options.retain(|option| seen.insert(option.clone()));
    match &options[..] {
        [] => String::new(),
        [only] => only.clone(),
        _ => format!(
            "[{}]",
            options
                .iter()
                .map(|option| if option.trim().is_empty() { "–" } else { option.trim() })
                .collect::<Vec<_>>()
                .join(" / ")
        ),
    }
}

impl<'d> Readable<'d> {
    pub fn new(definition: &'d Definition, off: &'d Switched, cast: Vec<(&'d str, Option<CharacterId>)>) -> Self {
        Self { definition, off, cast }
    }

    pub fn of_rules(definition: &'d Definition, off: &'d Switched) -> Self {
        Self::new(definition, off, definition.names.variables.keys().map(|name| (name.as_str(), None)).collect())
    }

    pub fn is_inlined(rule: &Rule) -> bool {
        let is_plain = |variants: &Variants| {
            variants.0.len() <= SHORT_RULE
                && variants.0.iter().all(|variant| matches!(variant.pieces(), [Piece::Literal(_)]))
        };
        rule.own.is_empty() && rule.shared.as_ref().is_some_and(is_plain)
    }

    pub fn lines(&self, variants: &Variants, is_speech: bool) -> Vec<String> {
        let [open, close] = &self.definition.language.quotes;
        let speaker = self.cast.first().filter(|own| own.0 != "self").and_then(|own| own.1);
        let speaker = speaker.map_or_else(String::new, |who| format!("{}: ", self.definition.names.shown[who.index()]));
        let variants = variants.0.iter().filter(|variant| !self.off.never(&variant.when));
        let lines = variants.flat_map(|variant| match &variant.body {
            Body::Group(group) => self.lines(group, is_speech),
            Body::Line { narration, speech } => [self.lines(narration, false), self.lines(speech, true)].concat(),
            Body::Text(pieces) => match self.line(pieces) {
                line if is_speech && !line.is_empty() => vec![format!("{speaker}{open}{line}{close}")],
                line => vec![line],
            },
        });
        lines.collect()
    }

    fn line(&self, pieces: &[Piece]) -> String {
        let (mut line, mut is_capital) = (String::new(), false);
        for (at, piece) in pieces.iter().enumerate() {
            if line.len() > 4 * MAX_LINE_CHARS {
                return line + "…";
            }
            let text = match (&pieces[..at], piece) {
                ([.., name @ Piece::Value(who, Type::Character), _], Piece::Verb { subject, singular, plural })
                    if self.known(who) == self.known(subject) =>
                {
                    let pronouns = self.definition.pronouns(self.known(subject));
                    let is_plural = self.definition.language.is_plural_name(&self.piece(name), pronouns);
                    (if is_plural { plural } else { singular }).clone()
                }
                _ => self.piece(piece),
            };
            line.push_str(&if is_capital { capitalised(&text) } else { text });
            is_capital = matches!(piece, Piece::Capital) || is_capital && matches!(piece, Piece::Kept);
        }
        line
    }

    fn known(&self, who: &Expr) -> Option<CharacterId> {
        match *who {
            Expr::Constant(who) => CharacterId::from_value(who),
            Expr::Variable(place) => self.cast[place].1,
            _ => None,
        }
    }

    fn piece(&self, piece: &Piece) -> String {
        let (definition, names) = (self.definition, &self.definition.names);
        let is_translated = definition.translation.is_on;
        let sheets = |who: &Expr| {
            let known = self.known(who);
            definition
                .cast()
                .filter(move |&who| known.is_none_or(|known| known == who))
                .map(|who| &definition.characters[who.index()].sheet)
        };
        match piece {
            Piece::Literal(text) | Piece::Given(text) => text.clone(),
            Piece::Capital | Piece::Kept => String::new(),
            Piece::Plural => "‹in the plural›".to_owned(),
            Piece::Value(_, Type::Tale) | Piece::Deed(_) if is_translated => "‹…›".to_owned(),
            Piece::Value(_, Type::Tale) | Piece::Deed(_) => "‹a tale›".to_owned(),
            Piece::Motive => "‹their motive›".to_owned(),
            Piece::List(_) => "‹some names›".to_owned(),
            Piece::Counted(_, words) => choice(words.to_vec()),
            Piece::Agreeing(_, forms) => choice(forms.iter().map(|(_, words)| words.clone()).collect()),
            Piece::SheetList(who, part) => {
                choice(sheets(who).map(|sheet| definition.language.list(&sheet.parts[*part])).collect())
            }
            Piece::Article => definition.language.article.usual.clone(),
            Piece::Value(who, Type::Character) => match (self.known(who), who) {
                (Some(who), _) => names.shown[who.index()].clone(),
                _ if is_translated => format!("‹{}›", definition.language.someone),
                (None, &Expr::Variable(place)) if !["", "self"].contains(&self.cast[place].0) => {
                    format!("‹{}›", spaced(self.cast[place].0))
                }
                _ => "‹someone›".to_owned(),
            },
            Piece::Value(_, Type::Word(words)) => choice(words.iter().map(|&word| names.spoken(word)).collect()),
            Piece::NamePart(..) | Piece::TownName => "‹a name›".to_owned(),
            Piece::Value(..) | Piece::InWords(_) => "‹a number›".to_owned(),
            Piece::Pronoun(who, form) => definition.pronouns(self.known(who)).forms[*form].clone(),
            Piece::Verb { subject, singular, plural } => {
                (if definition.pronouns(self.known(subject)).plural { plural } else { singular }).clone()
            }
            Piece::Rule { rule: id, .. } => match &definition.grammar.rules[id.index()] {
                rule if Self::is_inlined(rule) => {
                    choice(rule.versions().flat_map(|variants| self.lines(variants, false)).collect())
                }
                _ => format!("[{}]", rule_title(definition, id.index())),
            },
            Piece::Choice(variants) => choice(self.lines(variants, false)),
            Piece::Sheet(who, part) => choice(sheets(who).flat_map(|sheet| sheet.parts[*part].clone()).collect()),
            Piece::Tie([from, _]) => {
                choice(sheets(from).flat_map(|sheet| &sheet.ties).map(|(_, tie)| tie.clone()).collect())
            }
        }
    }
}
