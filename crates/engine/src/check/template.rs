//! One line of an author's text, to pieces.

use std::ops::Range;

use unscripted_format::limits::MAX_CHOICE_DEPTH;
use unscripted_format::{SHEET, Sort, Spelling, did_you_mean};

use super::expr::{Mistake, Parser, Scope};
use super::mentions::Mentions;
use crate::model::{
    Body, Case, Expr, FORMS, NAME_PARTS, NOBODY, Names, Piece, RuleId, Type, Variant, VariantId, Variants,
};

/// The mistakes in one line after which the rest of it is not read.
const MAX_MISTAKES: usize = 8;

const PLURAL: &str = " in plural";

pub(crate) struct TemplateParser<'a> {
    pub text: &'a str,
    pub names: &'a Names,
    pub scope: &'a Scope,
    pub mentions: &'a Mentions,
    /// Whether `<a>` is a role here, and not the article.
    pub a_is_role: bool,
    /// The count of variants so far, from which a choice takes its ids.
    pub variants: &'a mut usize,
    pub mistakes: Vec<Mistake>,
    /// Each rule that is used, where, and whether its owner is named.
    pub uses: Vec<(RuleId, Range<usize>, bool)>,
}

impl TemplateParser<'_> {
    pub fn pieces(&mut self, range: Range<usize>, depth: usize) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut at = range.start;
        while let Some(c) = self.text[at..range.end].chars().next() {
            let start = at;
            at += c.len_utf8();
            let close = match c {
                '<' | '[' => self.closing(start..range.end),
                ']' => None,
                _ => {
                    self.mentions.note_word(self.text, start, Spelling::InLine);
                    let escaped =
                        self.text[at..range.end].chars().next().filter(|&next| c == '\\' && "[]<>|\\".contains(next));
                    at += usize::from(escaped.is_some());
                    match pieces.last_mut() {
                        Some(Piece::Literal(text)) => text.push(escaped.unwrap_or(c)),
                        _ => pieces.push(Piece::Literal(escaped.unwrap_or(c).into())),
                    }
                    continue;
                }
            };
            let Some(close) = close else {
                let mistake = Mistake::new(start..at, say!("text.unpaired", mark = c));
                self.mistakes.push(mistake.hint(say!("fix.pair-or-escape", mark = c)));
                break;
            };
            let inside = self.trimmed(at..close);
            let parsed = match c {
                '<' => self.insertion(inside).map(|(piece, capital)| (vec![piece], capital)),
                _ => self.bracket(at..close, depth),
            };
            match parsed {
                Ok((own, capital)) => pieces.extend(capital.then_some(Piece::Capital).into_iter().chain(own)),
                Err(mistake) => self.mistakes.push(mistake),
            }
            at = close + 1;
            if self.mistakes.len() > MAX_MISTAKES {
                break;
            }
        }
        pieces
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        let text = &self.text[range.clone()];
        let start = range.end - text.trim_start().len();
        start..start + text.trim().len()
    }

    /// The marks in `range` that are neither escaped nor in backticks or round brackets of an insertion, each with the
    /// number of `[` and `<` that are open after it.
    fn marks(&self, range: Range<usize>) -> impl Iterator<Item = (usize, char, usize)> {
        let (mut squares, mut rounds, mut inserting, mut quoted, mut escaped) = (0usize, 0usize, false, false, false);
        self.text[range.clone()].char_indices().filter_map(move |(at, c)| {
            match c {
                _ if std::mem::take(&mut escaped) => return None,
                '`' if inserting => quoted = !quoted,
                _ if quoted => return None,
                '(' if inserting => rounds += 1,
                ')' if inserting => rounds = rounds.saturating_sub(1),
                '>' if inserting && rounds == 0 => inserting = false,
                _ if inserting => return None,
                '\\' => escaped = true,
                '<' => inserting = true,
                '[' => squares += 1,
                ']' => squares = squares.saturating_sub(1),
                _ => {}
            }
            Some((range.start + at, c, squares + usize::from(inserting)))
        })
    }

    fn closing(&self, range: Range<usize>) -> Option<usize> {
        self.marks(range).find(|&(_, _, open)| open == 0).map(|(at, ..)| at)
    }

    fn expression(&self, range: Range<usize>, wanted: &Type) -> Result<(Expr, Type), Mistake> {
        let typed = Parser::new(self.text, range, self.names, self.scope, self.mentions).whole(wanted)?;
        Ok((typed.expr, typed.kind))
    }

    /// What is between `<` and `>`, and whether it takes a capital.
    fn insertion(&self, range: Range<usize>) -> Result<(Piece, bool), Mistake> {
        let text = &self.text[range.clone()];
        if matches!(text, "A" | "An" | "an" | "a")
            && !(text == "a" && self.a_is_role)
            && !self.names.characters.contains(text)
        {
            return Ok((Piece::Article, text.starts_with('A')));
        }
        if let Some(given) = text.strip_prefix("lesson.").and_then(|part| self.names.lesson.as_ref()?.text(part)) {
            return Ok((Piece::Given(given.to_owned()), false));
        }
        if text == "town.name" && self.names.population.is_town {
            return Ok((Piece::TownName, false));
        }
        if let Some(piece) = self.agreeing(range.clone())? {
            return Ok((piece, false));
        }
        if let Some(piece) = self.in_words(range.clone())? {
            return Ok((piece, false));
        }
        if let Some((subject, _)) = text.split_once(".tie(").filter(|_| text.ends_with(')')) {
            let split = range.start + subject.len();
            let [from, to] =
                [range.start..split, split + ".tie".len()..range.end].map(|who| self.expression(who, &Type::Character));
            return Ok((Piece::Tie([from?.0, to?.0]), false));
        }
        if let Some((subject, part)) = text.rsplit_once('.').filter(|_| !self.names.characters.contains(text)) {
            let subject = || self.expression(range.start..range.start + subject.len(), &Type::Character);
            let (lower, capital) = (part.to_lowercase(), part.starts_with(char::is_uppercase));
            let is_attribute = |name: &str| {
                [&self.names.attributes, &self.names.properties].iter().any(|table| table.contains_key(name.trim()))
            };
            let is_verb =
                |form: &str| form.chars().all(|c| c.is_alphabetic() || "'’ -".contains(c)) && !is_attribute(form);
            let before =
                |kind| self.expression(range.start..range.end - part.len() - 1, kind).ok().filter(|own| own.1 == *kind);
            if let Some((tale, _)) = (part == "deed").then(|| before(&Type::Tale)).flatten() {
                return Ok((Piece::Deed(tale), false));
            }
            if lower == "name" && !is_attribute(part) {
                return Ok((Piece::Value(subject()?.0, Type::Character), false));
            }
            if let Some(named) = NAME_PARTS
                .iter()
                .position(|known| *known == part)
                .filter(|_| self.names.population.has_archetypes && !is_attribute(part))
            {
                return Ok((Piece::NamePart(subject()?.0, named), false));
            }
            if let Some(form) = FORMS.iter().position(|form| *form == lower).filter(|_| !is_attribute(part)) {
                return Ok((Piece::Pronoun(subject()?.0, form), capital));
            }
            if let Some(listed) = SHEET.iter().position(|known| *known == lower).filter(|_| !is_attribute(part)) {
                return Ok((Piece::Sheet(subject()?.0, listed), capital));
            }
            if let Some((singular, plural)) = part.split_once('/').filter(|(a, b)| is_verb(a) && is_verb(b)) {
                if let Some((number, _)) = before(&Type::Number) {
                    return Ok((Piece::Counted(number, [singular.into(), plural.into()]), false));
                }
                return Ok((
                    Piece::Verb { subject: subject()?.0, singular: singular.into(), plural: plural.into() },
                    false,
                ));
            }
            if part.chars().all(char::is_alphabetic) && !is_attribute(part) && subject().is_ok() {
                let known = FORMS
                    .into_iter()
                    .chain(["name"])
                    .chain(SHEET)
                    .chain(self.names.attributes.keys().map(String::as_str));
                let hint = match self.names.rules.contains(part) {
                    true => Some(say!("fix.rule-in-brackets", text = text)),
                    false => did_you_mean(part, known),
                };
                return Err(Mistake::new(range.end - part.len()..range.end, say!("text.unknown-part", part = part))
                    .maybe_hint(hint));
            }
        }
        match self.expression(range.clone(), &Type::Unknown) {
            Ok((_, Type::Flag)) => {
                let mistake = Mistake::new(range, say!("text.flag", text = text));
                Err(mistake.hint(say!("fix.use-variants")))
            }
            Ok((expr, kind)) => Ok((Piece::Value(expr, kind), false)),
            Err(_) if text == "motive" => Ok((Piece::Motive, false)),
            Err(_) if self.names.rules.contains(text) => {
                Err(Mistake::new(range, say!("text.is-a-rule", text = text)).hint(say!("fix.write-rule", text = text)))
            }
            Err(mistake) if mistake.hint.is_none() => Err(mistake.hint(say!("fix.escape-angle"))),
            Err(mistake) => Err(mistake),
        }
    }

    /// `agent? he: fatigué | she: fatiguée | fatigué·e`.
    fn agreeing(&self, range: Range<usize>) -> Result<Option<Piece>, Mistake> {
        let Some((subject, forms)) = self.text[range.clone()].split_once('?').filter(|(_, forms)| forms.contains(':'))
        else {
            return Ok(None);
        };
        let Ok((expr, kind)) = self.expression(range.start..range.start + subject.len(), &Type::Unknown) else {
            return Ok(None);
        };
        let (names, index) = (self.names, |at: Option<usize>| at.map(|at| Case::Is(at as f64)));
        let case = |word: &str| match (&kind, word.strip_prefix('*')) {
            (Type::Character, _) => (names.pronouns.iter().position(|own| own == word).map(Case::Pronouns))
                .or(["me", "you"].iter().position(|own| *own == word).map(Case::Person))
                .or(index(names.characters.get_index_of(word)))
                .or((word == "nobody").then_some(Case::Is(NOBODY))),
            (Type::Word(_), _) => index(names.words.get_index_of(word)),
            (Type::Flag, _) => word.parse().ok().map(|flag: bool| Case::Is(flag.into())),
            (_, Some(digits)) => digits.parse::<u32>().ok().map(|_| Case::EndsIn(digits.into())),
            _ => word.parse().ok().map(Case::Is),
        };
        let form = |form: &str| {
            let (cases, words) = form.split_once(':').unwrap_or(("", form));
            let known = cases.split(',').map(str::trim).filter(|word| !word.is_empty()).map(|word| {
                let unknown = || say!("text.unknown-case", case = word, subject = subject.trim());
                case(word).ok_or_else(|| Mistake::new(range.clone(), unknown()))
            });
            Ok((known.collect::<Result<_, _>>()?, words.trim().to_owned()))
        };
        Ok(Some(Piece::Agreeing(expr, forms.split('|').map(form).collect::<Result<_, _>>()?)))
    }

    /// A number in words or a list, unless the story has a name that reads so.
    fn in_words(&self, range: Range<usize>) -> Result<Option<Piece>, Mistake> {
        let text = &self.text[range.clone()];
        let listed = text.strip_prefix("list(").and_then(|rest| rest.strip_suffix(')'));
        let counted = text.strip_suffix(" in words");
        if listed.or(counted).is_none() || self.expression(range.clone(), &Type::Unknown).is_ok() {
            return Ok(None);
        }
        if let Some(number) = counted {
            return Ok(Some(Piece::InWords(
                self.expression(range.start..range.start + number.len(), &Type::Number)?.0,
            )));
        }
        let inside = range.start + "list(".len()..range.end - 1;
        let (owner, part) = self.text[inside.clone()].rsplit_once('.').unwrap_or_default();
        Ok(Some(
            match SHEET.iter().position(|known| *known == part).filter(|_| !self.names.attributes.contains_key(part)) {
                Some(part) => Piece::SheetList(
                    self.expression(inside.start..inside.start + owner.len(), &Type::Character)?.0,
                    part,
                ),
                None => {
                    Piece::List(Parser::new(self.text, inside, self.names, self.scope, self.mentions).whole_list()?)
                }
            },
        ))
    }

    /// What is between `[` and `]`, and whether it takes a capital.
    fn bracket(&mut self, range: Range<usize>, depth: usize) -> Result<(Vec<Piece>, bool), Mistake> {
        let bars: Vec<usize> =
            self.marks(range.clone()).filter(|&(_, c, open)| c == '|' && open == 0).map(|(at, ..)| at).collect();
        if bars.is_empty() {
            let range = self.trimmed(range);
            let text = &self.text[range.clone()];
            // A rule's own name may look like one of these.
            let is_plain = self.rule_called(text.rsplit('.').next().unwrap_or(text)).is_some()
                && !(text.contains('.') && text.starts_with('='));
            let (is_kept, is_plural) = (!is_plain && text.starts_with('='), !is_plain && text.ends_with(PLURAL));
            let name = range.start + usize::from(is_kept)..range.end - if is_plural { PLURAL.len() } else { 0 };
            let (rule, capital) = self.rule(self.trimmed(name))?;
            let pieces = [is_kept.then_some(Piece::Kept), Some(rule), is_plural.then_some(Piece::Plural)];
            return Ok((pieces.into_iter().flatten().collect(), capital));
        }
        if depth == MAX_CHOICE_DEPTH {
            let message = say!("limit.choice-depth", limit = MAX_CHOICE_DEPTH);
            return Err(Mistake::new(range, message));
        }
        let mut start = range.start;
        let mut variants = Vec::new();
        for end in bars.into_iter().chain([range.end]) {
            let body = Body::Text(self.pieces(start..end, depth + 1));
            variants.push(Variant::plain(VariantId::new(*self.variants), body));
            *self.variants += 1;
            start = end + 1;
        }
        Ok((vec![Piece::Choice(Variants(variants.into()))], false))
    }

    /// With whether it is written with a capital that it does not have.
    fn rule_called(&self, name: &str) -> Option<(usize, bool)> {
        let (rules, mut letters) = (&self.names.rules, name.chars());
        let lower: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
        rules.get_index_of(name).map(|id| (id, false)).or_else(|| Some((rules.get_index_of(&lower)?, true)))
    }

    fn rule(&mut self, range: Range<usize>) -> Result<(Piece, bool), Mistake> {
        let (text, rules) = (&self.text[range.clone()], &self.names.rules);
        let (owner, name) = match text.rsplit_once('.').filter(|_| !rules.contains(text)) {
            Some((owner, name)) => {
                (Some(self.expression(range.start..range.start + owner.len(), &Type::Character)?.0), name)
            }
            None => (None, text),
        };
        let Some((id, capital)) = self.rule_called(name) else {
            let hint = did_you_mean(name, rules.iter().map(String::as_str));
            let hint = hint.unwrap_or_else(|| say!("fix.add-rule"));
            return Err(Mistake::new(range, say!("rule.unknown", name = name)).hint(hint));
        };
        let spelling = if capital { Spelling::Capitalised } else { Spelling::Bare };
        self.mentions.note(Sort::Rule, &rules[id], range.end - name.len()..range.end, spelling);
        let rule = RuleId::new(id);
        self.uses.push((rule, range, owner.is_some()));
        Ok((Piece::Rule { rule, owner }, capital))
    }
}
