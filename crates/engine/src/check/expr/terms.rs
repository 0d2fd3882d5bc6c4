//! The parts of an expression that have no operator: numbers, names and reads of state.

use std::ops::Range;

use unscripted_format::limits::MAX_NUMBER;
use unscripted_format::{Phrase, Reader, Sort, Spelling, did_you_mean, syntax, too_large_a_number};

use super::cursor::Mistake;
use super::declared::population_term;
use super::parse::{Parser, Typed};
use crate::model::{Address, AttributeId, CharacterId, Expr, GlobalId, Last, NOBODY, SOMEONE, Type};

/// Words that mean something in any expression, and so cannot name anything.
pub(crate) const KEYWORDS: [&str; 11] =
    ["and", "or", "not", "true", "false", "step", "world", "last", "nobody", "anyone", "self"];

impl<'a> Parser<'a> {
    fn is_name(&self, name: &str) -> bool {
        let names = self.names;
        self.scope.iter().any(|(variable, _)| variable == name)
            || names.characters.contains(name)
            || names.words.contains(name)
            || names.relations.contains_key(name)
    }

    /// Whether what looks like `token` is only the start of a name, as in a word `not sure`.
    pub(super) fn at_name_longer_than(&self, token: &str) -> bool {
        self.cursor.rest().starts_with(token)
            && self.cursor.known_name(|name| name.len() > token.len() && self.is_name(name)).is_some()
    }

    pub(super) fn term(&mut self, likely: &Type) -> Result<Typed, Mistake> {
        let start = self.cursor.at;
        let mut typed = self.atom(likely)?;
        while self.cursor.eat(".") {
            if typed.kind == Type::Tale {
                typed = self.holder(typed, start)?;
                continue;
            }
            if self.has_properties(&typed.kind) {
                typed = self.property(typed, start)?;
                continue;
            }
            self.require(&typed, &Type::Character)?;
            let attributes = &self.names.attributes;
            let id =
                self.member(Some(Sort::Attribute), "noun.attribute", attributes.keys().map(String::as_str), |name| {
                    attributes.get_index_of(name)
                })?;
            let read = Expr::Read(Box::new(Address::Attribute(typed.expr, AttributeId::new(id))));
            typed = self.node(read, Type::of(&attributes[id].domain), start, typed.height)?;
        }
        Ok(typed)
    }

    fn atom(&mut self, likely: &Type) -> Result<Typed, Mistake> {
        let start = self.cursor.at;
        if self.cursor.eat("(") {
            let inner = self.expression(likely)?;
            return match self.cursor.eat(")") {
                true => Ok(Typed { at: start..self.cursor.done, ..inner }),
                false => Err(self.cursor.unexpected("wanted.bracket")),
            };
        }
        let known = self.cursor.known_name(|name| self.is_name(name));
        let digits = number_length(self.cursor.rest());
        let is_name =
            known.is_some_and(|name| name.len() > digits || name.len() == digits && matches!(likely, Type::Word(_)));
        if digits > 0 && !is_name {
            return self.number(digits);
        }
        let Some((name, at)) = self.cursor.name(|name| Some(name) == known) else {
            return Err(self.cursor.unexpected("wanted.value"));
        };
        if self.cursor.eat("(") {
            return self.call(name, at);
        }
        let (expr, kind) = self.named(name, at, likely)?;
        Ok(Typed::leaf(expr, kind, start..self.cursor.done))
    }

    fn number(&mut self, length: usize) -> Result<Typed, Mistake> {
        let (start, rest) = (self.cursor.at, self.cursor.rest());
        let open = self.cursor.text[..start].matches('(').count() > self.cursor.text[..start].matches(')').count();
        let fraction = rest[length..].strip_prefix(',').map_or(0, number_length);
        if fraction > 0 && !open {
            let typed = &rest[..length + 1 + fraction];
            let mistake = Mistake::new(start..start + typed.len(), say!("number.comma", typed = typed));
            return Err(mistake.hint(syntax::comma_hint(typed)));
        }
        self.cursor.advance(length);
        let at = start..start + length;
        match rest[..length].parse::<f64>() {
            Ok(number) if number <= MAX_NUMBER => Ok(Typed::leaf(Expr::Constant(number), Type::Number, at)),
            _ => Err(Mistake::new(at, too_large_a_number())),
        }
    }

    fn named(&mut self, name: &str, at: Range<usize>, likely: &Type) -> Result<(Expr, Type), Mistake> {
        let names = self.names;
        let word = names.words.get_index_of(name).map(|word| (Expr::Constant(word as f64), Type::Word([word].into())));
        if name == "each" && self.has_each {
            return Ok((Expr::Each, Type::Character));
        }
        if let Some(place) = self.scope.iter().position(|(variable, _)| variable == name) {
            self.mentions.note_variable(name, at);
            return Ok((Expr::Variable(place), self.scope[place].1.clone()));
        }
        if let Some(word) = word.clone().filter(|(_, kind)| *likely != Type::Unknown && likely.accepts(kind)) {
            self.note_word(name, &at, likely);
            return Ok(word);
        }
        if let Some(id) = names.characters.get_index_of(name) {
            self.note(Sort::Character, name, &at);
            return Ok((Expr::Constant(CharacterId::new(id).value()), Type::Character));
        }
        match name {
            "true" | "false" => Ok((Expr::Constant(f64::from(name == "true")), Type::Flag)),
            "nobody" => Ok((Expr::Constant(NOBODY), Type::Character)),
            SOMEONE if names.has_news && word.is_none() => Ok((Expr::Constant(NOBODY), Type::Character)),
            "step" => Ok((Expr::Step, Type::Number)),
            "world" | "last" if !self.cursor.eat(".") => Err(self.cursor.unexpected(say!("wanted.dot", name = name))),
            "world" => {
                let globals = &names.globals;
                let id =
                    self.member(Some(Sort::Global), "noun.world-entry", globals.keys().map(String::as_str), |name| {
                        globals.get_index_of(name)
                    })?;
                Ok((Expr::Read(Box::new(Address::Global(GlobalId::new(id)))), Type::of(&globals[id].domain)))
            }
            "lesson" if names.lesson.is_some() && self.cursor.eat(".") => {
                let known: Vec<&str> = names.lesson.iter().flat_map(|lesson| lesson.names()).collect();
                let part = self
                    .member(None, "noun.switch", known.clone(), |name| known.iter().position(|part| *part == name))?;
                let is_on = names.lesson.as_ref().and_then(|lesson| lesson.flag(known[part])) == Some(true);
                Ok((Expr::Constant(f64::from(is_on)), Type::Flag))
            }
            "last" => {
                let parts = ["action", "actor", "target"];
                Ok(
                    match self
                        .member(None, "noun.part-of-last", parts, |name| parts.iter().position(|part| *part == name))?
                    {
                        0 => (Expr::Last(Last::Action), Type::words(names.actions.values().copied())),
                        1 => (Expr::Last(Last::Actor), Type::Character),
                        _ => (Expr::Last(Last::Target), Type::Character),
                    },
                )
            }
            _ if let Some(term) = population_term(name, &names.population) => Ok((term, Type::Number)),
            _ if *likely == Type::Unknown && self.follows_unknown_field(&at) => {
                Ok((Expr::Constant(0.0), Type::Unknown))
            }
            _ => word.inspect(|_| self.note_word(name, &at, likely)).ok_or_else(|| self.unknown_name(name, at, likely)),
        }
    }

    pub(super) fn note(&self, sort: Sort, name: &str, at: &Range<usize>) {
        self.mentions.note(sort, name, at.clone(), Spelling::Expression);
    }

    /// An action's name is a word too, where it is compared with `last.action`.
    fn note_word(&self, name: &str, at: &Range<usize>, likely: &Type) {
        let actions = &self.names.actions;
        let is_action = match likely {
            Type::Word(words) if words.len() > 1 => words.len() == actions.len() && actions.contains_key(name),
            _ => actions.contains_key(name),
        };
        self.note(if is_action { Sort::Action } else { Sort::Word }, name, at);
    }

    /// Whether a name is compared with, or assigned to, state whose declaration is broken, and so may be one of its words.
    fn follows_unknown_field(&self, at: &Range<usize>) -> bool {
        self.cursor.text[..at.start].trim_end().ends_with('=')
    }

    fn unknown_name(&self, name: &str, at: Range<usize>, likely: &Type) -> Mistake {
        let names = self.names;
        let hint = if name == "anyone" {
            Some(say!("fix.anyone"))
        } else if let Type::Word(words) = likely {
            did_you_mean(name, words.iter().map(|&word| names.words[word].as_str()))
        } else if names.attributes.contains_key(name) {
            let whose = self.scope.iter().find(|(variable, kind)| *kind == Type::Character && !variable.is_empty());
            let whose = whose.map(|(variable, _)| variable).or(names.characters.first());
            whose.map(|whose| say!("fix.say-whose", whose = whose, name = name))
        } else if names.globals.contains_key(name) {
            Some(say!("fix.write-world", name = name))
        } else if names.variables.contains_key(name) {
            Some(say!("fix.role-elsewhere"))
        } else {
            let variables = self.scope.iter().map(|(variable, _)| variable);
            let known = variables.chain(&names.characters).chain(&names.words).map(String::as_str).chain(KEYWORDS);
            Reader::nearest(name, known.filter(|known| *known != name))
                .map(|nearest| say!("fix.did-you-mean", nearest = nearest))
        };
        let what = if matches!(likely, Type::Word(_)) { "noun.word" } else { "noun.name" };
        Mistake::new(at, say!("name.unknown", what = what.message(), name = name)).maybe_hint(hint)
    }

    /// Takes a name that has to be in some table, and gives its position there.
    pub(super) fn member<'k>(
        &mut self,
        sort: Option<Sort>,
        what: &str,
        known: impl IntoIterator<Item = &'k str>,
        find: impl Fn(&str) -> Option<usize>,
    ) -> Result<usize, Mistake> {
        let Some((name, at)) = self.cursor.name(|name| find(name).is_some()) else {
            return Err(self.cursor.unexpected("wanted.name"));
        };
        sort.into_iter().for_each(|sort| self.note(sort, name, &at));
        find(name).ok_or_else(|| {
            let hint = did_you_mean(name, known);
            Mistake::new(at, say!("name.unknown", what = what.message(), name = name)).maybe_hint(hint)
        })
    }
}

/// The length of the number that starts `text`, or 0.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    if text[end..].starts_with('.') && digits(end + 1) > end + 1 {
        end = digits(end + 1);
    }
    if end > 0 && text[end..].starts_with(['e', 'E']) {
        let exponent = end + 1 + usize::from(text[end + 1..].starts_with(['-', '+']));
        if digits(exponent) > exponent {
            end = digits(exponent);
        }
    }
    end
}
