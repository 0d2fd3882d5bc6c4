//! Relations and curves as functions, and the terms and functions that come with archetypes.

use std::ops::Range;

use unscripted_format::Sort;

use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::model::{Address, ArchetypeId, Binary, Expr, Names, PopulationNames, Query, RelationId, TownQuery, Type};

/// Those that take only characters, with how many.
const OF_CHARACTERS: [(&str, TownQuery, usize); 12] = [
    ("children", TownQuery::Children, 1),
    ("dwellers", TownQuery::Dwellers, 1),
    ("staff", TownQuery::Staff, 1),
    ("room", TownQuery::Room, 1),
    ("outdated", TownQuery::Outdated, 1),
    ("kinship", TownQuery::Kinship, 2),
    ("child_of", TownQuery::ChildOf, 2),
    ("siblings", TownQuery::Siblings, 2),
    ("affinity", TownQuery::Affinity, 2),
    ("chemistry", TownQuery::Chemistry, 2),
    ("opening", TownQuery::Opening, 2),
    ("can_own", TownQuery::CanOwn, 2),
];

const OTHERS: [&str; 4] = ["level", "count", "is_a", "provider"];

fn asking(query: TownQuery, arguments: [Option<Expr>; 2]) -> Expr {
    Expr::Query(Query::Town(query), Box::new(arguments))
}

/// The term that a bare name stands for.
pub(super) fn population_term(name: &str, known: &PopulationNames) -> Option<Expr> {
    let query = match name {
        "year" if known.is_town => TownQuery::Year,
        "month" if known.is_town => TownQuery::Month,
        "population" if known.has_archetypes => TownQuery::Population,
        _ => return None,
    };
    Some(asking(query, [None, None]))
}

/// The functions that this story has and others may not.
pub(super) fn own_functions(names: &Names) -> impl Iterator<Item = &str> {
    let (known, built_in) = (&names.population, OF_CHARACTERS.map(|(name, ..)| name).into_iter().chain(OTHERS));
    let declared = names.relations.keys().chain(known.tags.keys()).chain(&known.curves).map(String::as_str);
    declared.chain(built_in.filter(|_| known.has_archetypes))
}

impl Parser<'_> {
    /// Parses what follows `name(`, unless the function is one that every scenario has.
    pub(super) fn population_call(&mut self, name: &str, at: &Range<usize>) -> Result<Option<Typed>, Mistake> {
        let (start, relations, town) = (at.start, &self.names.relations, &self.names.population);
        let jobs = Type::words(town.occupations.values().copied().chain([town.none]));
        let (ask, arguments, gives) = if let Some(id) = relations.get_index_of(name).map(RelationId::new) {
            self.note(Sort::Relation, name, at);
            let from = self.operand(&Type::Character)?;
            let kind = Type::of(&relations[id.index()].domain);
            if kind != Type::Flag || !self.cursor.rest().starts_with(')') {
                return self.any_tie(name, &[id], from, kind, start).map(Some);
            }
            (TownQuery::Tied(id), vec![from], Type::Character)
        } else if let Some(tagged) = town.tags.get(name) {
            let from = self.operand(&Type::Character)?;
            return self.any_tie(name, tagged, from, Type::Flag, start).map(Some);
        } else if let Some(curve) = town.curves.get_index_of(name) {
            (TownQuery::Curve(curve), vec![self.operand(&Type::Number)?], Type::Number)
        } else if !town.has_archetypes {
            return Ok(None);
        } else if let Some(&(_, ask, count)) = OF_CHARACTERS.iter().find(|(known, ..)| *known == name) {
            let mut people = vec![self.operand(&Type::Character)?];
            if count == 2 {
                self.comma(name)?;
                people.push(self.operand(&Type::Character)?);
            }
            let is_flag =
                matches!(ask, TownQuery::Outdated | TownQuery::ChildOf | TownQuery::Siblings | TownQuery::CanOwn);
            (
                ask,
                people,
                if ask == TownQuery::Opening {
                    jobs
                } else if is_flag {
                    Type::Flag
                } else {
                    Type::Number
                },
            )
        } else {
            match name {
                "level" => (TownQuery::Level, vec![self.operand(&jobs)?], Type::Number),
                "count" => (TownQuery::Count(self.archetype(town)?), Vec::new(), Type::Number),
                "is_a" => {
                    let who = self.operand(&Type::Character)?;
                    self.comma(name)?;
                    (TownQuery::IsA(self.archetype(town)?), vec![who], Type::Flag)
                }
                "provider" => {
                    let known = town.services.iter().map(String::as_str);
                    let service = self.member(None, "service", known, |name| town.services.get_index_of(name))?;
                    (TownQuery::Provider(service), Vec::new(), Type::Character)
                }
                _ => return Ok(None),
            }
        };
        self.close(name)?;
        let height = arguments.iter().map(|argument| argument.height).max().unwrap_or(0);
        let mut arguments = arguments.into_iter().map(|argument| argument.expr);
        self.node(asking(ask, [arguments.next(), arguments.next()]), gives, start, height).map(Some)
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
            ids.iter().map(|&id| Expr::Read(Box::new(Address::Relation(id, [from.expr.clone(), to.expr.clone()]))));
        let any = reads.reduce(|left, right| Expr::binary(Binary::Or, left, right)).unwrap_or(Expr::Constant(0.0));
        self.node(any, kind, start, from.height.max(to.height) + ids.len() - 1)
    }

    fn operand(&mut self, kind: &Type) -> Result<Typed, Mistake> {
        let operand = self.expression(kind)?;
        self.require(&operand, kind)?;
        Ok(operand)
    }

    fn archetype(&mut self, town: &PopulationNames) -> Result<ArchetypeId, Mistake> {
        let known = town.kinds.keys().map(String::as_str);
        self.member(Some(Sort::Word), "archetype", known, |name| town.kinds.get_index_of(name)).map(ArchetypeId::new)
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
