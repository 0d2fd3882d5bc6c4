//! Whom and what a plot point's condition is about now, and how far it is from holding.

use crate::minds::Moment;
use crate::model::{CharacterId, FAR, Kind, NOBODY, Need, Subjects, Value};

/// How far off a condition counts as, in ways, if it has a class but no distance.
const USUAL_GAP: f64 = 3.0;

/// The same for one that no direction serves, which a casting had therefore better meet as it is.
const FIXED_GAP: f64 = 100.0;

impl Need {
    /// For each reading, the values of `who`, `where`, `fact` and `thing`.
    pub fn subjects(&self, world: &Moment, binding: &[Value]) -> impl Iterator<Item = [Value; 4]> {
        let things = world.definition().things();
        self.readings.iter().map(move |Subjects { who, place, fact, thing }| {
            let nones = [(who, NOBODY), (place, things.nowhere()), (fact, things.nothing()), (thing, things.nothing())];
            let [who, place, known, thing] =
                nones.map(|(part, none)| part.as_ref().map_or(none, |part| part.eval(world, binding)));
            // What is to be known may be a place or an object.
            let pick = |kind, given: Value, none| {
                [given, known].into_iter().find(|&value| things.is(kind, value)).unwrap_or(none)
            };
            [
                who,
                pick(Kind::Place, place, things.nowhere()),
                pick(Kind::Fact, known, things.nothing()),
                pick(Kind::Object, thing, things.nothing()),
            ]
        })
    }

    /// How far it is from holding, given that it does not.
    pub fn gap(&self, world: &Moment, binding: &[Value]) -> f64 {
        let walk = |[who, place, ..]: [Value; 4]| {
            let apart = world.definition().things().distance(world.place_of(CharacterId::from_value(who)?), place);
            (apart < FAR).then_some(f64::from(apart.max(1)))
        };
        match self.class {
            Some(_) => self.subjects(world, binding).find_map(walk).unwrap_or(USUAL_GAP),
            None => FIXED_GAP,
        }
    }
}
