//! The class of a plot point's condition, and whom and what it is about.

use crate::arrange::Arrange;
use crate::expr::{Binary, Expr, Place};
use crate::ids::{AttributeId, CharacterId, NOBODY, PropertyId, Value};
use crate::scenario::{FAR, Kind};
use crate::world::World;

/// The classes that can be told from a condition's form.
pub(crate) const CLASSES: [&str; 3] = ["proximity", "knowledge", "possession"];

/// How far off a condition counts as, in ways, if it has a class but no distance.
const USUAL_GAP: f64 = 3.0;
/// The same for one that no direction serves, which a casting had therefore better meet as it is.
const FIXED_GAP: f64 = 100.0;

#[derive(Debug, Default)]
pub(crate) struct Need {
    pub class: Option<String>,
    /// Two characters can meet in either one's place, so there may be several.
    readings: Vec<Reading>,
}

#[derive(Debug, Default)]
struct Reading {
    who: Option<Expr>,
    place: Option<Expr>,
    fact: Option<Expr>,
    thing: Option<Expr>,
}

impl Need {
    /// `place` is the attribute that says where a character is.
    pub fn of(expr: &Expr, given: Option<String>, place: Option<AttributeId>) -> Need {
        let (inferred, mut readings): (Vec<usize>, Vec<Reading>) = {
            let mut found = read(expr, place);
            found.arrange_by_key(|(class, _)| *class);
            let first = found.first().map(|(class, _)| *class);
            found.into_iter().filter(|(class, _)| Some(*class) == first).unzip()
        };
        if readings.is_empty() {
            let mut who = None;
            expr.visit(&mut |part| {
                if let Expr::Read(read) = part
                    && let Place::Attribute(owner, _) | Place::Relation(_, [owner, _]) | Place::Knows([owner, _]) =
                        &**read
                {
                    who.get_or_insert_with(|| owner.clone());
                }
            });
            readings.push(Reading { who, ..Reading::default() });
        }
        Need { class: given.or(inferred.first().map(|&class| CLASSES[class].to_owned())), readings }
    }

    /// For each reading, the values of `who`, `where`, `fact` and `thing`.
    pub fn subjects(&self, world: &World, binding: &[Value]) -> impl Iterator<Item = [Value; 4]> {
        let atlas = world.definition().atlas();
        self.readings.iter().map(move |Reading { who, place, fact, thing }| {
            let nones = [(who, NOBODY), (place, atlas.nowhere()), (fact, atlas.nothing()), (thing, atlas.nothing())];
            let [who, place, known, thing] =
                nones.map(|(part, none)| part.as_ref().map_or(none, |part| part.eval(world, binding)));
            // What is to be known may be a place or an object.
            let pick = |kind, given: Value, none| {
                [given, known].into_iter().find(|&value| atlas.is(kind, value)).unwrap_or(none)
            };
            [
                who,
                pick(Kind::Place, place, atlas.nowhere()),
                pick(Kind::Fact, known, atlas.nothing()),
                pick(Kind::Object, thing, atlas.nothing()),
            ]
        })
    }

    /// How far it is from holding, given that it does not.
    pub fn gap(&self, world: &World, binding: &[Value]) -> f64 {
        let walk = |[who, place, ..]: [Value; 4]| {
            let apart = world.definition().atlas().distance(world.place_of(CharacterId::from_value(who)?), place);
            (apart < FAR).then_some(f64::from(apart.max(1)))
        };
        match self.class {
            Some(_) => self.subjects(world, binding).find_map(walk).unwrap_or(USUAL_GAP),
            None => FIXED_GAP,
        }
    }
}

/// Each way to read a condition, with its class.
fn read(expr: &Expr, place: Option<AttributeId>) -> Vec<(usize, Reading)> {
    let either_way =
        |[a, b]: &[Expr; 2]| [(a, b), (b, a)].into_iter().filter_map(|(a, b)| equality(a, b, place)).collect();
    match expr {
        Expr::Read(read) if let Place::Knows([who, fact]) = &**read => {
            vec![(1, Reading { who: Some(who.clone()), fact: Some(fact.clone()), ..Reading::default() })]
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

fn equality(left: &Expr, right: &Expr, place: Option<AttributeId>) -> Option<(usize, Reading)> {
    let (Expr::Read(read), right, none) = (left, Some(right.clone()), Reading::default()) else { return None };
    Some(match &**read {
        Place::Attribute(who, id) if Some(*id) == place => {
            (0, Reading { who: Some(who.clone()), place: right, ..none })
        }
        Place::Property(thing, PropertyId::HOLDER) => (2, Reading { thing: Some(thing.clone()), who: right, ..none }),
        Place::Property(thing, PropertyId::PLACE) => (2, Reading { thing: Some(thing.clone()), place: right, ..none }),
        _ => return None,
    })
}
