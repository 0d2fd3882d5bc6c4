//! The functions and terms that only some stories have: their relations and curves, and the date.

use std::ops::Range;

use unscripted_format::Sort;

use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::model::{Address, Binary, Expr, PopulationNames, Query, RelationId, TownQuery, Type};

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

impl Parser<'_> {
    /// Parses what follows `name(`, if it is one of the story's relations or curves.
    pub(super) fn declared_call(&mut self, name: &str, at: &Range<usize>) -> Result<Option<Typed>, Mistake> {
        let (start, relations, town) = (at.start, &self.names.relations, &self.names.population);

        let own = relations.get_index_of(name).map(|id| (RelationId::new(id), 1.0));
        let (ask, argument, gives) = if let Some((id, scale)) = own.or(self.names.aliases.get(name).copied()) {
            self.note(Sort::Relation, name, at);
            let from = self.operand(&Type::Character)?;
            let kind = Type::of(&relations[id.index()].domain);
            if kind != Type::Flag || !self.cursor.rest().starts_with(')') {
                let read = self.any_tie(name, &[id], from, kind, start)?;
                let scaled = |expr| Expr::binary(Binary::Multiply, expr, Expr::Constant(scale));
                return Ok(Some(if scale == 1.0 { read } else { Typed { expr: scaled(read.expr), ..read } }));
            }
            (TownQuery::Tied(id), from, Type::Character)
        } else if let Some(tagged) = town.tags.get(name) {
            self.note(Sort::Relation, name, at);
            let from = self.operand(&Type::Character)?;
            return self.any_tie(name, tagged, from, Type::Flag, start).map(Some);
        } else if let Some(curve) = town.curves.get_index_of(name) {
            self.note(Sort::Curve, name, at);
            (TownQuery::Curve(curve), self.operand(&Type::Number)?, Type::Number)
        } else {
            return Ok(None);
        };
        self.close(name)?;
        self.node(asking(ask, [Some(argument.expr), None]), gives, start, argument.height).map(Some)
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
        self.comma(name, 1)?;
        let to = self.operand(&Type::Character)?;
        self.close(name)?;
        // Each relation gets its own copy of the pair, and copies inside copies would multiply.
        if let Some(deep) = [&from, &to].into_iter().find(|who| ids.len() > 1 && who.height > 2) {
            return Err(Mistake::new(deep.at.clone(), say!("expression.deep-tag", name = name)));
        }
        let reads =
            ids.iter().map(|&id| Expr::Read(Box::new(Address::Relation(id, [from.expr.clone(), to.expr.clone()]))));
        let any = reads.reduce(|left, right| Expr::binary(Binary::Or, left, right)).unwrap_or(Expr::Constant(0.0));
        self.node(any, kind, start, from.height.max(to.height) + ids.len() - 1)
    }
}
