//! The terms and functions that only a town has.

use std::ops::Range;

use super::{Binary, Expr, Mistake, Parser, Place, Query, Type, Typed};
use crate::check::Sort;
use crate::ids::{KindId, RelationId};
use crate::scenario::Lexicon;
use crate::source::did_you_mean;

/// The functions of other scenarios that mean something in a town.
const COMMON: [&str; 7] = ["min", "max", "abs", "if", "happened", "times", "since"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ask {
    Year,
    Month,
    Population,
    Count(KindId),
    IsA(KindId),
    Provider(usize),
    Curve(usize),
    /// The first who is present, of those to whom a relation holds.
    Tied(RelationId),
    Level,
    Children,
    Dwellers,
    Staff,
    Room,
    Outdated,
    Kinship,
    ChildOf,
    Siblings,
    Affinity,
    Chemistry,
    Opening,
    CanOwn,
}

/// Those that take only characters, with how many.
const OF_CHARACTERS: [(&str, Ask, usize); 12] = [
    ("children", Ask::Children, 1),
    ("dwellers", Ask::Dwellers, 1),
    ("staff", Ask::Staff, 1),
    ("room", Ask::Room, 1),
    ("outdated", Ask::Outdated, 1),
    ("kinship", Ask::Kinship, 2),
    ("child_of", Ask::ChildOf, 2),
    ("siblings", Ask::Siblings, 2),
    ("affinity", Ask::Affinity, 2),
    ("chemistry", Ask::Chemistry, 2),
    ("opening", Ask::Opening, 2),
    ("can_own", Ask::CanOwn, 2),
];

impl Ask {
    /// The term that a bare name stands for.
    pub(super) fn term(name: &str) -> Option<Expr> {
        let terms = [("year", Ask::Year), ("month", Ask::Month), ("population", Ask::Population)];
        terms.into_iter().find(|(known, _)| *known == name).map(|(_, ask)| ask.of([None, None]))
    }

    fn of(self, arguments: [Option<Expr>; 2]) -> Expr {
        Expr::Query(Query::Town(self), Box::new(arguments))
    }

    /// Whether it tests the conditions of occupations.
    pub fn is_about_work(self) -> bool {
        matches!(self, Ask::Opening | Ask::CanOwn)
    }

    pub(super) fn cost(self) -> u64 {
        match self {
            Ask::Opening | Ask::CanOwn => 500,
            Ask::Kinship | Ask::Provider(_) | Ask::Affinity | Ask::Tied(_) => 50,
            _ => 5,
        }
    }
}

impl Parser<'_> {
    /// Parses what follows `name(`, unless the function is one that every scenario has.
    pub(super) fn town_call(
        &mut self,
        name: &str,
        at: &Range<usize>,
        town: &Lexicon,
    ) -> Result<Option<Typed>, Mistake> {
        let (start, relations) = (at.start, &self.names.relations);
        let jobs = Type::words(town.occupations.values().copied().chain([town.none]));
        let (ask, arguments, gives) = if let Some(id) = relations.get_index_of(name).map(RelationId::new) {
            self.note(Sort::Relation, name, at);
            let from = self.operand(&Type::Character)?;
            let kind = Type::of(&relations[id.index()].domain);
            if kind != Type::Flag || !self.cursor.rest().starts_with(')') {
                return self.any_tie(name, &[id], from, kind, start).map(Some);
            }
            (Ask::Tied(id), vec![from], Type::Character)
        } else if let Some(tagged) = town.tags.get(name) {
            let from = self.operand(&Type::Character)?;
            return self.any_tie(name, tagged, from, Type::Flag, start).map(Some);
        } else if let Some(curve) = town.curves.get_index_of(name) {
            (Ask::Curve(curve), vec![self.operand(&Type::Number)?], Type::Number)
        } else if let Some(&(_, ask, count)) = OF_CHARACTERS.iter().find(|(known, ..)| *known == name) {
            let mut people = vec![self.operand(&Type::Character)?];
            if count == 2 {
                self.comma(name)?;
                people.push(self.operand(&Type::Character)?);
            }
            let is_flag = matches!(ask, Ask::Outdated | Ask::ChildOf | Ask::Siblings | Ask::CanOwn);
            (
                ask,
                people,
                if ask == Ask::Opening {
                    jobs
                } else if is_flag {
                    Type::Flag
                } else {
                    Type::Number
                },
            )
        } else {
            match name {
                "level" => (Ask::Level, vec![self.operand(&jobs)?], Type::Number),
                "count" => (Ask::Count(self.archetype(town)?), Vec::new(), Type::Number),
                "is_a" => {
                    let who = self.operand(&Type::Character)?;
                    self.comma(name)?;
                    (Ask::IsA(self.archetype(town)?), vec![who], Type::Flag)
                }
                "provider" => {
                    let known = town.services.iter().map(String::as_str);
                    let service = self.member(None, "service", known, |name| town.services.get_index_of(name))?;
                    (Ask::Provider(service), Vec::new(), Type::Character)
                }
                _ if COMMON.contains(&name) => return Ok(None),
                _ => {
                    let own = relations.keys().chain(town.tags.keys()).chain(&town.curves).map(String::as_str);
                    let known = own.chain(OF_CHARACTERS.map(|(name, ..)| name)).chain(COMMON);
                    let hint = did_you_mean(name, known.chain(["level", "count", "is_a", "provider"]));
                    return Err(
                        Mistake::new(at.clone(), format!("a town has no function or relation `{name}`")).hint(hint)
                    );
                }
            }
        };
        self.close(name)?;
        let height = arguments.iter().map(|argument| argument.height).max().unwrap_or(0);
        let mut arguments = arguments.into_iter().map(|argument| argument.expr);
        self.node(ask.of([arguments.next(), arguments.next()]), gives, start, height).map(Some)
    }

    /// The rest of a read of one relation, or of whether any of several holds.
    fn any_tie(
        &mut self,
        name: &str,
        ids: &[RelationId],
        from: Typed,
        kind: Type,
        start: usize,
    ) -> Result<Typed, Mistake> {
        self.comma(name)?;
        let to = self.operand(&Type::Character)?;
        self.close(name)?;
        // Each relation gets its own copy of the pair, and copies inside copies would multiply.
        if let Some(deep) = [&from, &to].into_iter().find(|who| ids.len() > 1 && who.height > 2) {
            return Err(Mistake::new(
                deep.at.clone(),
                format!("`{name}` is a tag, which takes a role or one attribute of it"),
            ));
        }
        let reads =
            ids.iter().map(|&id| Expr::Read(Box::new(Place::Relation(id, [from.expr.clone(), to.expr.clone()]))));
        let any = reads.reduce(|left, right| Expr::binary(Binary::Or, left, right)).unwrap_or(Expr::Constant(0.0));
        self.node(any, kind, start, from.height.max(to.height) + ids.len() - 1)
    }

    fn operand(&mut self, kind: &Type) -> Result<Typed, Mistake> {
        let operand = self.expression(kind)?;
        self.require(&operand, kind)?;
        Ok(operand)
    }

    fn archetype(&mut self, town: &Lexicon) -> Result<KindId, Mistake> {
        let known = town.kinds.keys().map(String::as_str);
        self.member(Some(Sort::Word), "archetype", known, |name| town.kinds.get_index_of(name)).map(KindId::new)
    }

    fn comma(&mut self, name: &str) -> Result<(), Mistake> {
        let expected = || format!("a comma, as `{name}` takes 1 more");
        if self.cursor.eat(",") { Ok(()) } else { Err(self.cursor.unexpected(&expected()).hint(None)) }
    }

    fn close(&mut self, name: &str) -> Result<(), Mistake> {
        let expected = || format!("`)`, as `{name}` takes no more");
        if self.cursor.eat(")") { Ok(()) } else { Err(self.cursor.unexpected(&expected()).hint(None)) }
    }
}
