//! The functions that ask about `affect` minds, episodes and advice.

use indexmap::IndexSet;

use super::{Expr, Mistake, Parser, Type, Typed, View};
use crate::check::Sort;
use crate::ids::{AdviceId, CharacterId, DeedId, EpisodeId, GoalId, Value};
use crate::minds::affect::{self, EMOTION_NAMES, EMOTIONS, Kind, Outcome};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Query {
    Mood,
    Feels(Kind),
    Wants(GoalId),
    GaveUp(GoalId),
    Witnessed(DeedId),
    Advised(AdviceId),
    Record(AdviceId, Outcome),
    During(EpisodeId),
    Played(Option<EpisodeId>),
    Elapsed,
    Heard,
    Done(usize),
    Turns,
    /// Its arguments need not be characters, so it is answered apart from the others.
    Town(super::Ask),
}

impl Query {
    /// `towards` is `None` if nobody was asked about, and `Some(None)` if `nobody` was.
    pub(super) fn answer(
        self,
        view: &impl View,
        who: Option<CharacterId>,
        towards: Option<Option<CharacterId>>,
    ) -> Value {
        let world = view.world();
        let programme = &world.programme;
        match (self, who.and_then(|who| affect::mind(world, who))) {
            (Query::During(id), _) => f64::from(programme.latest == Some(id)),
            (Query::Played(id), _) => f64::from(programme.played(id)),
            (Query::Elapsed, _) => f64::from(world.steps() - programme.opened),
            (Query::Heard, _) => {
                let sound = who.and_then(|who| world.heard(who)).inspect(|sound| view.recall(sound.event));
                sound.map_or(world.definition().atlas().nowhere(), |sound| sound.place)
            }
            (Query::Done(point), _) => world.plot.done(point).map_or(0.0, |done| {
                view.recall(done.event);
                1.0
            }),
            (Query::Turns, _) => f64::from(world.plot.turns),
            (Query::Town(_), _) | (_, None) => 0.0,
            (Query::Mood, Some((_, mind))) => mind.feelings.mood,
            (Query::Feels(_), _) if towards == Some(None) => 0.0,
            (Query::Feels(kind), Some((_, mind))) => {
                let strongest =
                    mind.feelings.of(kind, towards.flatten()).max_by(|a, b| a.intensity.total_cmp(&b.intensity));
                strongest.and_then(|emotion| emotion.cause).into_iter().for_each(|cause| view.recall(cause));
                mind.feelings.level(kind, towards.flatten())
            }
            (Query::Wants(id), Some((profile, mind))) => {
                f64::from(mind.intentions.iter().any(|intention| profile.goals[intention.goal].id == id))
            }
            (Query::GaveUp(id), Some((profile, mind))) => {
                profile.goal(id).map_or(0.0, |goal| f64::from(mind.standings[goal].given_up))
            }
            (Query::Witnessed(deed), Some((_, mind))) => mind.witnessed.get(&deed).map_or(0.0, |&(count, latest)| {
                view.recall(latest);
                f64::from(count)
            }),
            (Query::Advised(id), Some((_, mind))) => {
                mind.counsel.heeded.filter(|heeded| heeded.advice == id).map_or(0.0, |heeded| {
                    view.recall(heeded.event);
                    1.0
                })
            }
            (Query::Record(id, outcome), Some((_, mind))) => f64::from(mind.counsel.times(id, outcome)),
        }
    }
}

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
            "worked" => Query::Record(advice(self)?, Outcome::Worked),
            "failed" => Query::Record(advice(self)?, Outcome::Failed),
            "refused" => Query::Record(advice(self)?, Outcome::Refused),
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
