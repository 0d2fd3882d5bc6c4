//! What each of the table's functions stands for.

use std::ops::Range;

use unscripted_format::did_you_mean;
use unscripted_format::keys::{self, Function};

use super::arguments::Arguments;
use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::model::{
    Address, AdviceId, AdviceOutcome, ArchetypeId, Binary, DeedId, EMOTIONS, EpisodeId, Expr, GoalId, Query, Recall,
    TownQuery, Type, Unary,
};

impl Parser<'_> {
    /// Parses what follows `name(`.
    pub(super) fn call(&mut self, name: &str, at: Range<usize>) -> Result<Typed, Mistake> {
        if let Some(typed) = self.declared_call(name, &at)? {
            return Ok(typed);
        }
        let (names, population) = (self.names, &self.names.population);
        let known =
            keys::bare().functions.iter().filter(|known| population.has_archetypes || !known.needs_archetypes());
        let Some(function) = known.clone().find(|known| known.name == name) else {
            let declared = names.relations.keys().chain(population.tags.keys()).chain(&population.curves);
            let hint = did_you_mean(name, declared.chain(known.map(|known| &known.name)).map(String::as_str));
            return Err(
                Mistake::new(at, say!("name.unknown", what = say!("noun.function"), name = name)).maybe_hint(hint)
            );
        };
        let arguments = self.arguments(function)?;
        self.apply(function, arguments, at.start)
    }

    fn apply(&self, function: &Function, arguments: Arguments, start: usize) -> Result<Typed, Mistake> {
        let social = self.social(&function.name, &arguments)?;
        let Arguments { values, named } = arguments;
        let height = values.iter().flatten().map(|value| value.height).max().unwrap_or(0);
        let gives = self.type_called(function.entry.get("gives").text()).unwrap_or(Type::Unknown);
        let gives = match (function.name.as_str(), &values[..]) {
            ("hears", [Some(who), Some(place)]) => return self.hears(who, place, start),
            ("if", [_, Some(then), Some(otherwise)]) => {
                let joined = then.kind.join(&otherwise.kind);
                joined.ok_or_else(|| otherwise.mismatch(&then.kind, self.cursor.text, self.names))?
            }
            _ => gives,
        };
        let mut values = values.into_iter().map(|value| value.map(|value| value.expr));
        let mut next = || values.next().flatten();
        let parts = [next(), next(), next()];
        let expr = match (function.name.as_str(), parts) {
            _ if let Some(expr) = social => expr,
            ("abs", [Some(number), ..]) => Expr::Unary(Unary::Abs, number.into()),
            ("if", [Some(condition), Some(then), Some(otherwise)]) => Expr::If([condition, then, otherwise].into()),
            ("knows", [Some(who), Some(thing), _]) => Expr::read(Address::Knows([who, thing])),
            (name, [Some(left), Some(right), _]) if let Some(operator) = operator(name) => {
                Expr::binary(operator, left, right)
            }
            (name, [first, second, _]) => match recall(name).zip(named) {
                Some((recall, deed)) => Expr::Recall(recall, DeedId::new(deed), [first, second].into()),
                None => Expr::Query(query(name, named), [first, second].into()),
            },
        };
        self.node(expr, gives, start, height)
    }
}

fn operator(name: &str) -> Option<Binary> {
    Some(match name {
        "min" => Binary::Min,
        "max" => Binary::Max,
        "distance" => Binary::Distance,
        "towards" => Binary::Towards,
        _ => return None,
    })
}

fn recall(name: &str) -> Option<Recall> {
    Some(match name {
        "happened" => Recall::Happened,
        "times" => Recall::Times,
        "since" => Recall::Since,
        "lately" => Recall::Lately,
        _ => return None,
    })
}

fn query(name: &str, named: Option<usize>) -> Query {
    let index = named.unwrap_or_default();
    match name {
        "conflict" => Query::Conflict,
        "hostility" => Query::Hostility,
        "rivals" => Query::Rivals,
        "friends" => Query::Friends,
        "rival" => Query::Rival,
        "friend" => Query::Friend,
        "mood" => Query::Mood,
        "feels" => Query::Feels(EMOTIONS[index].1),
        "wants" => Query::Wants(GoalId::new(index)),
        "gave_up" => Query::GaveUp(GoalId::new(index)),
        "witnessed" => Query::Witnessed(DeedId::new(index)),
        "during" => Query::During(EpisodeId::new(index)),
        "played" => Query::Played(named.map(EpisodeId::new)),
        "elapsed" => Query::Elapsed,
        "advised" => Query::Advised(AdviceId::new(index)),
        "worked" => Query::Record(AdviceId::new(index), AdviceOutcome::Worked),
        "failed" => Query::Record(AdviceId::new(index), AdviceOutcome::Failed),
        "refused" => Query::Record(AdviceId::new(index), AdviceOutcome::Refused),
        "heard" => Query::Heard,
        "done" => Query::Done(index),
        "turns" => Query::Turns,
        "is" => Query::Is(index),
        "has_goal" => Query::HasGoal(GoalId::new(index)),
        _ => Query::Town(town_query(name, index)),
    }
}

fn town_query(name: &str, index: usize) -> TownQuery {
    match name {
        "count" => TownQuery::Count(ArchetypeId::new(index)),
        "is_a" => TownQuery::IsA(ArchetypeId::new(index)),
        "provider" => TownQuery::Provider(index),
        "outdated" => TownQuery::Outdated,
        "kinship" => TownQuery::Kinship,
        "child_of" => TownQuery::ChildOf,
        "siblings" => TownQuery::Siblings,
        "children" => TownQuery::Children,
        "affinity" => TownQuery::Affinity,
        "chemistry" => TownQuery::Chemistry,
        "dwellers" => TownQuery::Dwellers,
        "staff" => TownQuery::Staff,
        "room" => TownQuery::Room,
        "opening" => TownQuery::Opening,
        "level" => TownQuery::Level,
        "can_own" => TownQuery::CanOwn,
        _ => unreachable!("the table's function `{name}` stands for nothing"),
    }
}
