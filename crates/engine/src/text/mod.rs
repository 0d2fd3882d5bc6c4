//! The text grammar. Nothing that decides what happens may read anything in this module's state.

mod article;
mod deal;
mod language;
mod naming;
mod parse;
mod prose;
mod sheet;
mod typing;
mod writer;

pub(crate) use article::Article;
pub(crate) use deal::Wording;
pub(crate) use language::{FORMS, Language, Pronouns, Speech};
pub(crate) use parse::TemplateParser;
pub(crate) use prose::Line;
pub(crate) use sheet::capitalised;
pub(crate) use typing::Typing;
pub(crate) use writer::Writer;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::expr::{Clause, Expr, Type};
use crate::ids::{CardId, CharacterId, RuleId};

/// A list of variants.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deck(pub Arc<[Card]>);

#[derive(Debug)]
pub(crate) struct Card {
    pub id: CardId,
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
    /// Variants that share this card's conditions, and are dealt along with its neighbours.
    Group(Deck),
    /// A narration and the speech that goes with it. Either may be empty.
    Line {
        narration: Deck,
        speech: Deck,
    },
}

#[derive(Debug)]
pub(crate) enum Piece {
    Literal(String),
    /// The next letter is a capital.
    Capital,
    Article,
    Value(Expr, Type),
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
    Choice(Deck),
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

#[derive(Debug, Default)]
pub(crate) struct Rule {
    pub shared: Option<Deck>,
    pub own: BTreeMap<CharacterId, Deck>,
}

impl Rule {
    pub fn versions(&self) -> impl Iterator<Item = &Deck> {
        self.shared.iter().chain(self.own.values())
    }
}

#[derive(Debug, Default)]
pub(crate) struct Grammar {
    pub rules: Vec<Rule>,
    /// For each rule, the least depth in which it can finish, counting itself.
    pub heights: Vec<usize>,
    /// How many cards the whole scenario has.
    pub cards: usize,
}

impl Deck {
    /// The least `measure` over the ways to expand it. `join` combines the pieces of one line.
    pub fn least(&self, measure: &impl Fn(&Piece) -> usize, join: fn(usize, usize) -> usize) -> usize {
        self.0.iter().map(|card| card.least(measure, join)).min().unwrap_or(0)
    }

    /// Calls `each` on every card, however deeply it is nested.
    pub fn visit(&self, each: &mut impl FnMut(&Card)) {
        self.0.iter().for_each(|card| card.visit(each));
    }
}

impl Card {
    /// Calls `each` on this card and on every card inside it.
    pub fn visit(&self, each: &mut impl FnMut(&Card)) {
        each(self);
        match &self.body {
            Body::Group(deck) => deck.visit(each),
            Body::Line { narration, speech } => [narration, speech].iter().for_each(|deck| deck.visit(each)),
            Body::Text(pieces) => {
                for piece in pieces {
                    if let Piece::Choice(deck) = piece {
                        deck.visit(each);
                    }
                }
            }
        }
    }

    pub fn plain(id: CardId, body: Body) -> Card {
        Card { id, offset: None, when: Vec::new(), weight: None, otherwise: false, body }
    }

    pub fn least(&self, measure: &impl Fn(&Piece) -> usize, join: fn(usize, usize) -> usize) -> usize {
        match &self.body {
            Body::Group(deck) => deck.least(measure, join),
            Body::Line { narration, speech } => join(narration.least(measure, join), speech.least(measure, join)),
            Body::Text(pieces) => {
                let sizes = pieces.iter().map(|piece| match piece {
                    Piece::Choice(deck) => deck.least(measure, join),
                    _ => measure(piece),
                });
                sizes.fold(0, join)
            }
        }
    }

    /// Its own expressions, without those of the cards inside it.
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

/// A name from a file as words, for where its author has given none.
pub(crate) fn spaced(name: &str) -> String {
    name.replace('_', " ")
}
