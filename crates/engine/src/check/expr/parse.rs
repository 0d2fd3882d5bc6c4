//! Text to a typed tree: operators, and whole expressions and effects.

use std::ops::Range;

use unscripted_format::limits::MAX_NESTING;

use super::cursor::{Cursor, Mistake};
use crate::check::mentions::Mentions;
use crate::model::{Address, Binary, Effect, Expr, Names, Operation, Type, Unary};

/// The variables that an expression may use, in the order of its binding.
pub(crate) type Scope = [(String, Type)];

/// From the loosest to the tightest. `not` binds between `and` and the comparisons.
const LEVELS: [&[(&str, Binary)]; 5] = [
    &[("or", Binary::Or)],
    &[("and", Binary::And)],
    &[
        ("==", Binary::Equal),
        ("!=", Binary::NotEqual),
        ("<=", Binary::AtMost),
        (">=", Binary::AtLeast),
        ("<", Binary::Less),
        (">", Binary::Greater),
    ],
    &[("+", Binary::Add), ("-", Binary::Subtract)],
    &[("*", Binary::Multiply), ("/", Binary::Divide)],
];
const COMPARISONS: usize = 2;
/// Each operator in a row makes the tree one taller, so this many use up much of [`MAX_NESTING`].
const LONG_ROW: usize = MAX_NESTING / 2;

pub(crate) struct Parser<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) names: &'a Names,
    pub(super) scope: &'a Scope,
    pub(super) mentions: &'a Mentions,
    /// Whether it is inside a `how_many` or the like, where there is an `each`.
    pub(super) has_each: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// A parser of `text[range]`, whose mistakes are placed in the whole text.
    pub fn new(text: &'a str, range: Range<usize>, names: &'a Names, scope: &'a Scope, mentions: &'a Mentions) -> Self {
        Self { cursor: Cursor::new(&text[..range.end], range.start), names, scope, mentions, has_each: false, depth: 0 }
    }

    /// The whole text as one expression, of the `wanted` type.
    pub fn whole(mut self, wanted: &Type) -> Result<Typed, Mistake> {
        let typed = self.expression(wanted)?;
        self.end()?;
        self.require(&typed, wanted)?;
        Ok(typed)
    }

    /// The whole text as `place = value`, `place += value` and so on.
    pub fn effect(mut self) -> Result<Effect, Mistake> {
        let target = self.term(&Type::Unknown)?;
        let is_kept = |place: &Address| !matches!(place, Address::Attribute(_, id) if id.is_derived() && self.names.population.has_archetypes);
        let is_alias = self.cursor.text[target.at.clone()]
            .split('(')
            .next()
            .is_some_and(|name| self.names.aliases.contains_key(name.trim()));
        let Some((place, scale)) = (match &target.expr {
            Expr::Read(place) if is_kept(place) => Some((place.clone(), 1.0)),
            Expr::Binary(_, parts) if is_alias && let [Expr::Read(place), Expr::Constant(scale)] = &**parts => {
                Some((place.clone(), *scale))
            }
            _ => None,
        }) else {
            let message = say!("effect.read-only", typed = &self.cursor.text[target.at.clone()]);
            let hint = "fix.write-effect";
            return Err(Mistake::new(target.at, message).hint(hint));
        };
        let at = self.cursor.at;
        if self.cursor.rest().starts_with("==") {
            return Err(Mistake::new(at..at + 2, "effect.compares").hint(say!("fix.write-assignment")));
        }
        if let Some(sign @ ("=+" | "=-")) = self.cursor.rest().get(..2)
            && self.cursor.rest()[2..].starts_with(' ')
        {
            let hint = say!("fix.swap-sign", sign = &sign[1..]);
            return Err(Mistake::new(at..at + 2, say!("effect.backwards", sign = sign)).hint(hint));
        }
        let operators =
            [("=", Operation::Set), ("+=", Operation::Add), ("-=", Operation::Subtract), ("*=", Operation::Multiply)];
        let Some((_, operator)) = operators.into_iter().find(|(token, _)| self.cursor.eat(token)) else {
            return Err(self.cursor.unexpected("wanted.assignment"));
        };
        if operator != Operation::Set {
            self.require(&target, &Type::Number)?;
        }
        let value = match self.whole(&target.kind)?.expr {
            value if scale == 1.0 || operator == Operation::Multiply => value,
            Expr::Constant(value) => Expr::Constant(value / scale),
            value => Expr::binary(Binary::Divide, value, Expr::Constant(scale)),
        };
        Ok(Effect::Assign { place: *place, operator, value })
    }

    pub(super) fn end(&self) -> Result<(), Mistake> {
        match self.cursor.rest() {
            "" => Ok(()),
            _ => Err(self.cursor.unexpected("wanted.operator")),
        }
    }

    /// `likely` only settles what a name means, and what to suggest if it is misspelt.
    pub(super) fn expression(&mut self, likely: &Type) -> Result<Typed, Mistake> {
        self.nested(|parser| parser.level(0, likely))
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Result<Typed, Mistake>) -> Result<Typed, Mistake> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(too_deep(self.cursor.next_token()));
        }
        let typed = parse(self);
        self.depth -= 1;
        typed
    }

    fn level(&mut self, level: usize, likely: &Type) -> Result<Typed, Mistake> {
        let start = self.cursor.at;
        let (token, prefix, kind) = match level {
            COMPARISONS => ("not", Some(Unary::Not), Type::Flag),
            _ if level == LEVELS.len() => ("-", Some(Unary::Negate), Type::Number),
            _ => ("", None, Type::Unknown),
        };
        if let Some(prefix) = prefix.filter(|_| !self.at_name_longer_than(token) && self.cursor.eat(token)) {
            let operand = self.nested(|parser| parser.level(level, &kind))?;
            self.require(&operand, &kind)?;
            return self.node(Expr::Unary(prefix, Box::new(operand.expr)), kind, start, operand.height);
        }
        let Some(operators) = LEVELS.get(level) else { return self.term(likely) };
        let mut left = self.level(level + 1, likely)?;
        let mut row = 0;
        while let Some(&(_, operator)) = operators.iter().find(|(token, _)| self.cursor.eat(token)) {
            row += 1;
            if level < COMPARISONS && row == LONG_ROW {
                return self.rest_of_row(level, left, start);
            }
            if level == COMPARISONS && left.kind == Type::Flag && !matches!(operator, Binary::Equal | Binary::NotEqual)
            {
                let mistake = Mistake::new(start..self.cursor.done, "expression.chained-comparison");
                return Err(mistake.hint(say!("fix.join-comparisons")));
            }
            let right = self.level(level + 1, &left.kind)?;
            let kind = self.result_of(operator, &left, &right)?;
            let height = left.height.max(right.height);
            left = self
                .node(Expr::binary(operator, left.expr, right.expr), kind, start, height)
                .map_err(|deep| if row < LONG_ROW { deep } else { too_long(deep.at) })?;
        }
        Ok(left)
    }

    /// The grouping of `and` or `or` changes nothing, so a long row of them is joined in pairs, to stay shallow.
    fn rest_of_row(&mut self, level: usize, first: Typed, start: usize) -> Result<Typed, Mistake> {
        let (token, operator) = LEVELS[level][0];
        let mut row = Vec::new();
        while row.is_empty() || self.cursor.eat(token) {
            let next = self.level(level + 1, &Type::Flag)?;
            self.require(&next, &Type::Flag)?;
            row.push(next);
        }
        let rest = self.paired(operator, row)?;
        self.node(Expr::binary(operator, first.expr, rest.expr), Type::Flag, start, first.height.max(rest.height))
    }

    fn paired(&self, operator: Binary, mut row: Vec<Typed>) -> Result<Typed, Mistake> {
        if row.len() == 1 {
            return Ok(row.remove(0));
        }
        let later = row.split_off(row.len() / 2);
        let (left, right) = (self.paired(operator, row)?, self.paired(operator, later)?);
        self.node(
            Expr::binary(operator, left.expr, right.expr),
            Type::Flag,
            left.at.start,
            left.height.max(right.height),
        )
    }

    fn result_of(&self, operator: Binary, left: &Typed, right: &Typed) -> Result<Type, Mistake> {
        let (operands, result) = match operator {
            Binary::Equal | Binary::NotEqual if left.kind.overlaps(&right.kind) => return Ok(Type::Flag),
            Binary::Equal | Binary::NotEqual => return Err(right.mismatch(&left.kind, self.cursor.text, self.names)),
            Binary::And | Binary::Or => (Type::Flag, Type::Flag),
            Binary::Less | Binary::AtMost | Binary::Greater | Binary::AtLeast => (Type::Number, Type::Flag),
            _ => (Type::Number, Type::Number),
        };
        self.require(left, &operands)?;
        self.require(right, &operands)?;
        Ok(result)
    }

    pub(super) fn require(&self, typed: &Typed, wanted: &Type) -> Result<(), Mistake> {
        match wanted.accepts(&typed.kind) {
            true => Ok(()),
            false => Err(typed.mismatch(wanted, self.cursor.text, self.names)),
        }
    }

    /// A node that ends at the last token, over parts that are `height` tall.
    pub(super) fn node(&self, expr: Expr, kind: Type, start: usize, height: usize) -> Result<Typed, Mistake> {
        let at = start..self.cursor.done;
        match height < MAX_NESTING {
            true => Ok(Typed { expr, kind, at, height: height + 1 }),
            false => Err(too_deep(at)),
        }
    }
}

fn too_deep(at: Range<usize>) -> Mistake {
    Mistake::new(at, say!("limit.expression-depth", limit = MAX_NESTING))
}

fn too_long(at: Range<usize>) -> Mistake {
    let message = say!("limit.expression-length", limit = MAX_NESTING);
    Mistake::new(at, message).hint(say!("fix.group-terms"))
}

/// An expression as the parser returns it.
pub(crate) struct Typed {
    pub expr: Expr,
    pub kind: Type,
    /// Where it is in the text.
    pub at: Range<usize>,
    pub(super) height: usize,
}

impl Typed {
    pub(super) fn leaf(expr: Expr, kind: Type, at: Range<usize>) -> Typed {
        Typed { expr, kind, at, height: 1 }
    }

    /// The complaint that this, in `text`, is not of the `wanted` type.
    pub(super) fn mismatch(&self, wanted: &Type, text: &str, names: &Names) -> Mistake {
        let typed = &text[self.at.clone()];
        let (wanted_words, found) = (wanted.describe(names), self.kind.describe(names));
        let message = match &self.kind {
            Type::Word(words) if words.len() == 1 => say!("type.wrong-word", wanted = wanted_words, found = found),
            _ => say!("type.mismatch", wanted = wanted_words, typed = typed, found = found),
        };
        let hint =
            (*wanted == Type::Flag && self.kind == Type::Number).then(|| say!("fix.compare-number", typed = typed));
        Mistake { at: self.at.clone(), message, hint }
    }
}
