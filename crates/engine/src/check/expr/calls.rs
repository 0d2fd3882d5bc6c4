//! Calls of functions and relations.

use std::ops::Range;

use unscripted_format::{FUNCTIONS, Sort, did_you_mean};

use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use super::population::own_functions;
use super::queries::QUERIES;
use crate::model::{Binary, DeedId, Expr, Query, Recall, Type, Unary};

impl Parser<'_> {
    /// Parses what follows `name(`.
    pub(super) fn call(&mut self, name: &str, at: Range<usize>) -> Result<Typed, Mistake> {
        use Type::{Character, Flag, Number};
        let start = at.start;
        if let Some(typed) = self.population_call(name, &at)? {
            return Ok(typed);
        }
        match name {
            "abs" => self.unary(name, start, Unary::Abs, &Number, Number),
            "conflict" => self.about::<1>(name, start, Query::Conflict, Number),
            "rival" => self.about::<1>(name, start, Query::Rival, Character),
            "friend" => self.about::<1>(name, start, Query::Friend, Character),
            "min" => self.binary(name, start, Binary::Min, &Number, Number),
            "max" => self.binary(name, start, Binary::Max, &Number, Number),
            "hostility" => self.about::<2>(name, start, Query::Hostility, Number),
            "rivals" => self.about::<2>(name, start, Query::Rivals, Flag),
            "friends" => self.about::<2>(name, start, Query::Friends, Flag),
            "if" => self.conditional(start),
            "happened" => self.recall(start, Recall::Happened, Flag),
            "times" => self.recall(start, Recall::Times, Number),
            "since" => self.recall(start, Recall::Since, Number),
            "lately" => self.recall(start, Recall::Lately, Flag),
            "knows" | "hears" | "heard" | "distance" | "towards" | "done" | "turns" => self.about_places(name, start),
            _ if QUERIES.contains(&name) => self.query(name, start),
            _ => {
                let hint = did_you_mean(name, own_functions(self.names).chain(FUNCTIONS).chain(QUERIES));
                Err(Mistake::new(at, format!("no function or relation `{name}`")).hint(hint))
            }
        }
    }

    /// A question about `N` characters.
    fn about<const N: usize>(&mut self, name: &str, start: usize, query: Query, gives: Type) -> Result<Typed, Mistake> {
        let (people, height) = self.arguments::<N>(name, &Type::Character)?;
        let mut people = people.into_iter();
        self.node(Expr::Query(query, Box::new([people.next(), people.next()])), gives, start, height)
    }

    fn unary(
        &mut self,
        name: &str,
        start: usize,
        operator: Unary,
        takes: &Type,
        gives: Type,
    ) -> Result<Typed, Mistake> {
        let ([operand], height) = self.arguments(name, takes)?;
        self.node(Expr::Unary(operator, Box::new(operand)), gives, start, height)
    }

    fn binary(
        &mut self,
        name: &str,
        start: usize,
        operator: Binary,
        takes: &Type,
        gives: Type,
    ) -> Result<Typed, Mistake> {
        let (operands, height) = self.arguments(name, takes)?;
        self.node(Expr::Binary(operator, Box::new(operands)), gives, start, height)
    }

    /// `N` arguments of one type and the closing bracket, with the height of the tallest.
    fn arguments<const N: usize>(&mut self, name: &str, kind: &Type) -> Result<([Expr; N], usize), Mistake> {
        let mut arguments = std::array::from_fn(|_| Expr::Step);
        let mut height = 0;
        for (index, slot) in arguments.iter_mut().enumerate() {
            let argument = self.argument(name, kind, N - index - 1)?;
            self.require(&argument, kind)?;
            height = height.max(argument.height);
            *slot = argument.expr;
        }
        Ok((arguments, height))
    }

    /// An argument that has `more` after it, and the comma or bracket that follows.
    pub(super) fn argument(&mut self, name: &str, likely: &Type, more: usize) -> Result<Typed, Mistake> {
        let argument = self.expression(likely)?;
        let (token, expected) = match more {
            0 => (")", format!("`)`, as `{name}` takes no more")),
            _ => (",", format!("a comma, as `{name}` takes {more} more")),
        };
        match self.cursor.eat(token) {
            true => Ok(argument),
            false => Err(self.cursor.unexpected(&expected).hint(None)),
        }
    }

    fn conditional(&mut self, start: usize) -> Result<Typed, Mistake> {
        let condition = self.argument("if", &Type::Flag, 2)?;
        self.require(&condition, &Type::Flag)?;
        let then = self.argument("if", &Type::Unknown, 1)?;
        let otherwise = self.argument("if", &then.kind, 0)?;
        let kind = then.kind.join(&otherwise.kind);
        let kind = kind.ok_or_else(|| otherwise.mismatch(&then.kind, self.cursor.text, self.names))?;
        let height = condition.height.max(then.height).max(otherwise.height);
        self.node(Expr::If(Box::new([condition.expr, then.expr, otherwise.expr])), kind, start, height)
    }

    pub(super) fn deed(&mut self) -> Result<DeedId, Mistake> {
        let deeds = &self.names.deeds;
        self.member(Some(Sort::Action), "action or tag", deeds.iter().map(String::as_str), |name| {
            deeds.get_index_of(name)
        })
        .map(DeedId::new)
    }

    fn recall(&mut self, start: usize, recall: Recall, gives: Type) -> Result<Typed, Mistake> {
        let deed = self.deed()?;
        let mut people = [None, None];
        let mut height = 0;
        for person in &mut people {
            if self.cursor.eat(",") && !self.cursor.eat("anyone") {
                let who = self.expression(&Type::Character)?;
                self.require(&who, &Type::Character)?;
                height = height.max(who.height);
                *person = Some(who.expr);
            }
        }
        if !self.cursor.eat(")") {
            return Err(self.cursor.unexpected("`)`").hint(None));
        }
        self.node(Expr::Recall(recall, deed, Box::new(people)), gives, start, height)
    }
}
