//! The functions that ask about `affect` minds, episodes and advice.

use indexmap::IndexSet;
use unscripted_format::{EMOTION_NAMES, Sort};

use super::cursor::Mistake;
use super::parse::{Parser, Typed};
use crate::model::{AdviceId, AdviceOutcome, EMOTIONS, EpisodeId, Expr, GoalId, Query, Type};

pub(super) const QUERIES: [&str; 12] = [
    "mood",
    "feels",
    "wants",
    "gave_up",
    "witnessed",
    "advised",
    "worked",
    "failed",
    "refused",
    "during",
    "played",
    "elapsed",
];

impl Parser<'_> {
    /// Parses what follows `name(`, for one of [`QUERIES`].
    pub(super) fn query(&mut self, name: &str, start: usize) -> Result<Typed, Mistake> {
        let names = self.names;
        let mut people = [None, None];
        if !matches!(name, "during" | "played" | "elapsed") {
            people[0] = Some(self.person()?);
            if name != "mood" && !self.cursor.eat(",") {
                return Err(self.cursor.unexpected(&format!("a comma, as `{name}` takes 1 more")).hint(None));
            }
        }
        let advice =
            |parser: &mut Self| parser.among(Some(Sort::Advice), "kind of advice", &names.advice).map(AdviceId::new);
        let query = match name {
            "mood" => Query::Mood,
            "feels" => {
                let kind = self.member(None, "emotion", EMOTION_NAMES, |name| {
                    EMOTION_NAMES.iter().position(|kind| *kind == name)
                })?;
                if self.cursor.eat(",") && !self.cursor.eat("anyone") {
                    people[1] = Some(self.person()?);
                }
                Query::Feels(EMOTIONS[kind].1)
            }
            "wants" => Query::Wants(GoalId::new(self.among(None, "goal", &names.goals)?)),
            "gave_up" => Query::GaveUp(GoalId::new(self.among(None, "goal", &names.goals)?)),
            "witnessed" => Query::Witnessed(self.deed()?),
            "advised" => Query::Advised(advice(self)?),
            "worked" => Query::Record(advice(self)?, AdviceOutcome::Worked),
            "failed" => Query::Record(advice(self)?, AdviceOutcome::Failed),
            "refused" => Query::Record(advice(self)?, AdviceOutcome::Refused),
            "during" => Query::During(EpisodeId::new(self.among(Some(Sort::Episode), "episode", &names.episodes)?)),
            "played" if self.cursor.rest().starts_with(')') => Query::Played(None),
            "played" => {
                Query::Played(Some(EpisodeId::new(self.among(Some(Sort::Episode), "episode", &names.episodes)?)))
            }
            _ => Query::Elapsed,
        };
        if !self.cursor.eat(")") {
            return Err(self.cursor.unexpected(&format!("`)`, as `{name}` takes no more")).hint(None));
        }
        let height = people.iter().flatten().map(|who: &Typed| who.height).max().unwrap_or(0);
        let kind = if matches!(query, Query::Wants(_) | Query::Advised(_) | Query::During(_)) {
            Type::Flag
        } else {
            Type::Number
        };
        self.node(Expr::Query(query, Box::new(people.map(|who| who.map(|who| who.expr)))), kind, start, height)
    }

    fn person(&mut self) -> Result<Typed, Mistake> {
        let who = self.expression(&Type::Character)?;
        self.require(&who, &Type::Character)?;
        Ok(who)
    }

    fn among(&mut self, sort: Option<Sort>, what: &str, known: &IndexSet<String>) -> Result<usize, Mistake> {
        self.member(sort, what, known.iter().map(String::as_str), |name| known.get_index_of(name))
    }
}
