//! An author's text: variants, the pieces of a line, and the grammar's rules.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::expr::{Clause, Expr};
use super::ids::{CharacterId, RuleId, Value, VariantId};
use super::types::Type;

/// A list of variants.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variants(pub Arc<[Variant]>);

#[derive(Debug)]
pub(crate) struct Variant {
    pub id: VariantId,
    /// Where in the scenario's file it is, if it is a whole line as its author wrote it.
    pub offset: Option<usize>,
    pub when: Vec<Clause>,
    pub weight: Option<f64>,
    pub otherwise: bool,
    pub body: Body,
}

#[derive(Debug)]
pub(crate) enum Body {
    Text(Vec<Piece>),
    /// Variants that share this variant's conditions, and are dealt along with its neighbours.
    Group(Variants),
    /// A narration and the speech that goes with it. Either may be empty.
    Line {
        narration: Variants,
        speech: Variants,
    },
}

#[derive(Debug)]
pub(crate) enum Piece {
    Literal(String),
    /// The next letter is a capital.
    Capital,
    Article,
    /// The rule that comes next gives what it first gave in this line, or in the question that it answers.
    Kept,
    /// The word before it is in the plural.
    Plural,
    Value(Expr, Type),
    InWords(Expr),
    /// The first word if a number is 1, and otherwise the second.
    Counted(Expr, [String; 2]),
    /// The first of some forms that has a case which fits, or that has no cases.
    Agreeing(Expr, Vec<(Vec<Case>, String)>),
    /// A claim without its actor.
    Deed(Expr),
    /// Those present for whom a condition holds.
    List(Expr),
    /// All that a part of someone's sheet lists.
    SheetList(Expr, usize),
    /// What the goal behind the action says of itself.
    Motive,
    /// One of `FORMS`.
    Pronoun(Expr, usize),
    Verb {
        subject: Expr,
        singular: String,
        plural: String,
    },
    Rule {
        rule: RuleId,
        owner: Option<Expr>,
    },
    Choice(Variants),
    /// One of the things that a part of someone's sheet lists.
    Sheet(Expr, usize),
    /// What the first one's sheet says of the second.
    Tie([Expr; 2]),
    /// One of `NAME_PARTS`, in a town.
    NamePart(Expr, usize),
    TownName,
    /// What a teacher has set.
    Given(String),
}

/// What a word can agree with.
#[derive(Debug)]
pub(crate) enum Case {
    Is(Value),
    /// A whole number's last digits.
    EndsIn(String),
    /// One of the language's sets.
    Pronouns(usize),
    /// In a tale that is spoken, the speaker or else the listener.
    Person(usize),
}

#[derive(Debug, Default)]
pub(crate) struct Rule {
    pub shared: Option<Variants>,
    pub own: BTreeMap<CharacterId, Variants>,
}

impl Rule {
    pub fn versions(&self) -> impl Iterator<Item = &Variants> {
        self.shared.iter().chain(self.own.values())
    }
}

#[derive(Debug, Default)]
pub(crate) struct Grammar {
    pub rules: Vec<Rule>,
    /// For each rule, the least depth in which it can finish, counting itself.
    pub heights: Vec<usize>,
    /// How many variants the whole scenario has.
    pub variants: usize,
    /// The id of each that is a whole line, in order.
    pub ids: Vec<(VariantId, Box<str>)>,
}

impl Grammar {
    pub fn line_id(&self, variant: VariantId) -> Option<&str> {
        self.ids.binary_search_by_key(&variant, |own| own.0).ok().map(|at| &*self.ids[at].1)
    }
}

impl Variants {
    /// The least `measure` over the ways to expand it. `join` combines the pieces of one line.
    pub fn least(&self, measure: &impl Fn(&Piece) -> usize, join: fn(usize, usize) -> usize) -> usize {
        self.0.iter().map(|variant| variant.least(measure, join)).min().unwrap_or(0)
    }

    /// Calls `each` on every variant, however deeply it is nested.
    pub fn visit(&self, each: &mut impl FnMut(&Variant)) {
        self.0.iter().for_each(|variant| variant.visit(each));
    }
}

impl Variant {
    /// Calls `each` on this variant and on every variant inside it.
    pub fn visit(&self, each: &mut impl FnMut(&Variant)) {
        each(self);
        match &self.body {
            Body::Group(variants) => variants.visit(each),
            Body::Line { narration, speech } => [narration, speech].iter().for_each(|variants| variants.visit(each)),
            Body::Text(pieces) => {
                for piece in pieces {
                    if let Piece::Choice(variants) = piece {
                        variants.visit(each);
                    }
                }
            }
        }
    }

    pub fn plain(id: VariantId, body: Body) -> Variant {
        Variant { id, offset: None, when: Vec::new(), weight: None, otherwise: false, body }
    }

    pub fn least(&self, measure: &impl Fn(&Piece) -> usize, join: fn(usize, usize) -> usize) -> usize {
        match &self.body {
            Body::Group(variants) => variants.least(measure, join),
            Body::Line { narration, speech } => join(narration.least(measure, join), speech.least(measure, join)),
            Body::Text(pieces) => {
                let sizes = pieces.iter().map(|piece| match piece {
                    Piece::Choice(variants) => variants.least(measure, join),
                    _ => measure(piece),
                });
                sizes.fold(0, join)
            }
        }
    }

    /// Its own expressions, without those of the variants inside it.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.when.iter().map(|clause| &clause.expr).chain(self.pieces().iter().flat_map(Piece::expressions))
    }

    pub fn pieces(&self) -> &[Piece] {
        match &self.body {
            Body::Text(pieces) => pieces,
            _ => &[],
        }
    }
}

impl Piece {
    pub fn expressions(&self) -> &[Expr] {
        match self {
            Piece::Value(expr, _)
            | Piece::InWords(expr)
            | Piece::Counted(expr, _)
            | Piece::Agreeing(expr, _)
            | Piece::Deed(expr)
            | Piece::List(expr)
            | Piece::SheetList(expr, _)
            | Piece::Pronoun(expr, _)
            | Piece::Verb { subject: expr, .. }
            | Piece::NamePart(expr, _)
            | Piece::Sheet(expr, _) => std::slice::from_ref(expr),
            Piece::Rule { owner, .. } => owner.as_slice(),
            Piece::Tie(pair) => pair,
            _ => &[],
        }
    }

    /// The depth of rules that it needs, given theirs.
    pub fn height(&self, heights: &[usize]) -> usize {
        match self {
            Piece::Rule { rule, .. } => heights[rule.index()],
            _ => 0,
        }
    }
}
