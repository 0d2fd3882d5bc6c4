//! A function's arguments, read as the table of functions describes them.

use indexmap::IndexSet;
use unscripted_format::keys::Function;
use unscripted_format::{EMOTION_NAMES, Sort, say};

use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::model::{Kind, Type};

#[derive(Default)]
pub(super) struct Arguments {
    /// Those that are expressions, in order. `None` is `anyone`.
    pub values: Vec<Option<Typed>>,
    /// The position of the one that is a name, such as a goal's, among its like.
    pub named: Option<usize>,
}

impl Parser<'_> {
    /// Reads up to the closing bracket.
    pub(super) fn arguments(&mut self, function: &Function) -> Result<Arguments, Mistake> {
        let mut arguments = Arguments::default();
        for (index, (kind, is_optional)) in function.takes.iter().enumerate() {
            if *is_optional && !(if index == 0 { !self.cursor.rest().starts_with(')') } else { self.cursor.eat(",") }) {
                break;
            } else if !is_optional && index > 0 {
                self.comma(
                    &function.name,
                    function.takes[index..].iter().filter(|(_, is_optional)| !is_optional).count(),
                )?;
            }
            match kind.as_str() {
                "anyone" if self.cursor.eat("anyone") => arguments.values.push(None),
                "value" => {
                    let earlier = arguments.values.get(1).and_then(Option::as_ref).map(|earlier| earlier.kind.clone());
                    arguments.values.push(Some(self.expression(&earlier.unwrap_or(Type::Unknown))?));
                }
                "each_flag" => arguments.values.push(Some(self.for_each(&function.name, &Type::Flag)?)),
                "each_number" => arguments.values.push(Some(self.for_each(&function.name, &Type::Number)?)),
                "tale_or_deed" if self.at_deed() => arguments.named = Some(self.name_of("deed")?),
                "tale_or_deed" => arguments.values.push(Some(self.operand(&Type::Tale)?)),
                "place" => arguments.values.push(Some(self.whereabouts()?)),
                "knowable" => arguments.values.push(Some(self.knowable()?)),
                kind if let Some(wanted) = self.type_called(kind) => {
                    arguments.values.push(Some(self.operand(&wanted)?))
                }
                kind => arguments.named = Some(self.name_of(kind)?),
            }
        }
        self.close(&function.name)?;
        Ok(arguments)
    }

    /// The type that a word of the table stands for, unless it stands for a name.
    pub(super) fn type_called(&self, kind: &str) -> Option<Type> {
        let population = &self.names.population;
        Some(match kind {
            "number" => Type::Number,
            "flag" => Type::Flag,
            "tale" => Type::Tale,
            "character" | "anyone" => Type::Character,
            "place" => Type::words(self.names.things.or_none(Kind::Place)),
            "job" => Type::words(population.occupations.values().copied().chain([population.none])),
            _ => return None,
        })
    }

    fn name_of(&mut self, kind: &str) -> Result<usize, Mistake> {
        let (names, kinds) = (self.names, &self.names.population.kinds);
        let (sort, what, known): (_, _, &IndexSet<String>) = match kind {
            "emotion" => {
                let find = |name: &str| EMOTION_NAMES.iter().position(|known| *known == name);
                return self.member(None, "noun.emotion", EMOTION_NAMES, find);
            }
            "archetype" => {
                let known = kinds.keys().map(String::as_str);
                return self.member(Some(Sort::Word), "noun.archetype", known, |name| kinds.get_index_of(name));
            }
            "trait" => {
                let known = names.traits.keys().map(String::as_str);
                return self.member(Some(Sort::Trait), "noun.trait", known, |name| names.traits.get_index_of(name));
            }
            "deed" => (Some(Sort::Action), "noun.deed", &names.deeds),
            "goal" => (Some(Sort::Goal), "noun.goal", &names.goals),
            "advice" => (Some(Sort::Advice), "noun.advice", &names.advice),
            "episode" => (Some(Sort::Episode), "noun.episode", &names.episodes),
            "point" => (Some(Sort::Point), "noun.plot-point", &names.points),
            _ => (None, "noun.service", &names.population.services),
        };
        self.member(sort, what, known.iter().map(String::as_str), |name| known.get_index_of(name))
    }

    pub(super) fn operand(&mut self, kind: &Type) -> Result<Typed, Mistake> {
        let operand = self.expression(kind)?;
        self.require(&operand, kind)?;
        Ok(operand)
    }

    pub(super) fn comma(&mut self, name: &str, more: usize) -> Result<(), Mistake> {
        self.expect(",", say!("wanted.comma", name = name, more = more))
    }

    pub(super) fn close(&mut self, name: &str) -> Result<(), Mistake> {
        self.expect(")", say!("wanted.last-argument", name = name))
    }

    fn expect(&mut self, token: &str, wanted: unscripted_format::Message) -> Result<(), Mistake> {
        if self.cursor.eat(token) { Ok(()) } else { Err(self.cursor.unexpected(&wanted).maybe_hint(None)) }
    }
}
