//! The class of a plot point's condition, and whom and what it is about.

use unscripted_format::CLASSES;

use crate::model::expr::{Address, Binary, Expr};
use crate::model::ids::{AttributeId, PropertyId};

#[derive(Debug, Default)]
pub(crate) struct Need {
    pub class: Option<String>,
    /// Two characters can meet in either one's place, so there may be several.
    pub readings: Vec<Subjects>,
}

#[derive(Debug, Default)]
pub(crate) struct Subjects {
    pub who: Option<Expr>,
    pub place: Option<Expr>,
    pub fact: Option<Expr>,
    pub thing: Option<Expr>,
}

impl Need {
    /// `place` is the attribute that says where a character is.
    pub fn of(expr: &Expr, given: Option<String>, place: Option<AttributeId>) -> Need {
        let (inferred, mut readings): (Vec<usize>, Vec<Subjects>) = {
            let mut found = read(expr, place);
            found.sort_by_cached_key(|(class, _)| *class);
            let first = found.first().map(|(class, _)| *class);
            found.into_iter().filter(|(class, _)| Some(*class) == first).unzip()
        };
        if readings.is_empty() {
            let mut who = None;
            expr.visit(&mut |part| {
                if let Expr::Read(read) = part
                    && let Address::Attribute(owner, _) | Address::Relation(_, [owner, _]) | Address::Knows([owner, _]) =
                        &**read
                {
                    who.get_or_insert_with(|| owner.clone());
                }
            });
            readings.push(Subjects { who, ..Subjects::default() });
        }
        Need { class: given.or(inferred.first().map(|&class| CLASSES[class].to_owned())), readings }
    }
}

/// Each way to read a condition, with its class.
fn read(expr: &Expr, place: Option<AttributeId>) -> Vec<(usize, Subjects)> {
    let either_way =
        |[a, b]: &[Expr; 2]| [(a, b), (b, a)].into_iter().filter_map(|(a, b)| equality(a, b, place)).collect();
    match expr {
        Expr::Read(read) if let Address::Knows([who, fact]) = &**read => {
            vec![(1, Subjects { who: Some(who.clone()), fact: Some(fact.clone()), ..Subjects::default() })]
        }
        Expr::Binary(Binary::Equal, sides) => either_way(sides),
        // Either side would do, and `hears` is such a pair.
        Expr::Binary(Binary::Or, sides) => sides.iter().flat_map(|side| read(side, place)).collect(),
        Expr::Binary(Binary::AtMost | Binary::Less, sides) if let Expr::Binary(Binary::Distance, ends) = &sides[0] => {
            either_way(ends)
        }
        _ => Vec::new(),
    }
}

fn equality(left: &Expr, right: &Expr, place: Option<AttributeId>) -> Option<(usize, Subjects)> {
    let (Expr::Read(read), right, none) = (left, Some(right.clone()), Subjects::default()) else { return None };
    Some(match &**read {
        Address::Attribute(who, id) if Some(*id) == place => {
            (0, Subjects { who: Some(who.clone()), place: right, ..none })
        }
        Address::Property(thing, PropertyId::HOLDER) => {
            (2, Subjects { thing: Some(thing.clone()), who: right, ..none })
        }
        Address::Property(thing, PropertyId::PLACE) => {
            (2, Subjects { thing: Some(thing.clone()), place: right, ..none })
        }
        _ => return None,
    })
}
