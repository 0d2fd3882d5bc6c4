//! Numbers that can be read from a world by name.

use serde_json::Value as Json;
use unscripted_format::{composed, unknown};

use crate::directors::ddm::Aim;
use crate::directors::{ddm, plot};
use crate::minds::affect::{AffectMind, Strategy};
use crate::minds::{affect, forces};
use crate::model::{CharacterId, Claim, Definition, Domain, EmotionKind, EndingId, Expr, MindKind, Query, Slot, Type};
use crate::sim::Simulation;
use crate::state::{Budget, Store, View};
use crate::{check, minds};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    Conflict(CharacterId),
    Hostility(CharacterId, CharacterId),
    Ending(EndingId),
    State(Slot),
    /// One of the scenario's `measures`.
    Own(usize),
    Mood(CharacterId),
    Level(CharacterId, EmotionKind),
    /// How often someone has used one of the strategies.
    Coped(CharacterId, usize),
    /// One of the plot's, by its position.
    Plot(usize),
    /// What the director wants the Virtual User's measure to be, and what it is.
    Wanted,
    Lived,
}

impl Measure {
    const DRAMA: [(&str, Measure); 2] = [("director.target", Measure::Wanted), ("director.level", Measure::Lived)];

    /// The columns of a table that asks for none.
    pub fn usual(definition: &Definition) -> Vec<(String, Measure)> {
        let minds = definition.cast().filter(|&who| definition.forces.mind(who).is_some());
        let conflicts =
            minds.map(|who| (format!("conflict.{}", definition.names.character(who)), Measure::Conflict(who)));
        let moods = definition
            .affect
            .minds
            .iter()
            .map(|&who| (format!("mood.{}", definition.names.character(who)), Measure::Mood(who)));
        let own = definition.measures.iter().enumerate().map(|(index, (name, _))| (name.clone(), Measure::Own(index)));
        let plot = plot::MEASURES.iter().enumerate().filter(|_| !definition.plot.points.is_empty());
        let own = plot.map(|(index, name)| (format!("plot.{name}"), Measure::Plot(index))).chain(own);
        let drama = Measure::DRAMA.into_iter().filter(|_| definition.director.story.has_target());
        conflicts.chain(moods).chain(drama.map(|(name, measure)| (name.to_owned(), measure))).chain(own).collect()
    }

    pub fn named(name: &str, definition: &Definition) -> Result<Measure, String> {
        let (name, names) = (composed(name).into_owned(), &definition.names);
        let with_forces = |who| match definition.forces.mind(who) {
            Some(_) => Ok(who),
            None => Err(format!("{} has no `forces` mind, so there is no `{name}`", names.character(who))),
        };
        if let Some(own) = definition.measures.iter().position(|(own, _)| *own == name) {
            return Ok(Measure::Own(own));
        }
        if let Some(&(_, measure)) = Measure::DRAMA.iter().find(|(known, _)| *known == name) {
            let lack = || format!("this story has no `arc`, `slope` or episode's `target`, so there is no `{name}`");
            return definition.director.story.has_target().then_some(measure).ok_or_else(lack);
        }
        let (head, rest) = name.split_once('.').unwrap_or((&name, ""));
        let is_state = head == "world"
            || names.characters.contains(head)
            || names.relations.contains_key(head)
            || head == "knows"
            || names.thing(head).is_some() && names.find_slot(&name).is_ok();
        let has_affect = |who: CharacterId| definition.characters[who.index()].mind == MindKind::Affect;
        let feeler = || {
            let who = names.find_character(rest)?;
            has_affect(who)
                .then_some(who)
                .ok_or_else(|| format!("{rest} has no `affect` mind, so there is no `{name}`"))
        };
        if let Some(kind) = EmotionKind::named(head).filter(|_| !is_state) {
            return feeler().map(|who| Measure::Level(who, kind));
        }
        if let Some(strategy) = Strategy::NAMES.iter().position(|known| *known == head).filter(|_| !is_state) {
            return feeler().map(|who| Measure::Coped(who, strategy));
        }
        match head {
            "conflict" if rest.is_empty() && !is_state => {
                Err("`conflict` needs a name, as in `conflict.Ada`; the measure of a whole run is `conflict.level`"
                    .into())
            }
            "plot" if !is_state && definition.plot.points.is_empty() => {
                Err(format!("this story has no `plot`, so there is no `{name}`"))
            }
            "plot" if !is_state => {
                let found = plot::MEASURES.iter().position(|known| *known == rest).map(Measure::Plot);
                found
                    .ok_or_else(|| unknown("measure of the plot called", rest, plot::MEASURES.map(String::from).iter()))
            }
            "mood" if !is_state => feeler().map(Measure::Mood),
            "conflict" if !is_state => names.find_character(rest).and_then(with_forces).map(Measure::Conflict),
            "hostility" if !is_state => names
                .find_pair(rest)
                .and_then(|(a, b)| Ok(Measure::Hostility(if has_affect(a) { a } else { with_forces(a)? }, b))),
            "ending" if !is_state => {
                let known = definition.endings.iter().map(|ending| &ending.name);
                let found = known.clone().position(|name| name == rest).map(EndingId::new);
                found.map(Measure::Ending).ok_or_else(|| unknown("ending", rest, known))
            }
            _ => match names.find_slot(&name) {
                Ok(slot) if matches!(names.field(slot).domain, Domain::Words(_) | Domain::Character) => {
                    Err(format!("`{name}` is a word, and a measure is a number"))
                }
                Err(_) if !is_state && !name.contains('.') && !definition.measures.is_empty() => {
                    Err(unknown("measure", &name, definition.measures.iter().map(|(own, _)| own)))
                }
                Err(_) if !is_state => Err(format!(
                    "no measure `{name}`; use `conflict.NAME`, `hostility.NAME.NAME`, `ending.NAME`, or a path such as `NAME.purse`"
                )),
                found => found.map(Measure::State),
            },
        }
    }

    pub fn read(self, world: &Simulation) -> f64 {
        let feeling = |who, read: &dyn Fn(&AffectMind) -> f64| {
            affect::mind(&world.affect(), who).map_or(0.0, |(_, mind)| read(mind))
        };
        match self {
            Measure::Own(index) => world.definition().measures[index].1.eval(world, &[]),
            Measure::Plot(index) => plot::measures(world)[index],
            Measure::Mood(who) => feeling(who, &|mind| mind.feelings.mood),
            Measure::Level(who, kind) => feeling(who, &|mind| mind.feelings.level(kind, None)),
            Measure::Coped(who, strategy) => feeling(who, &|mind| f64::from(mind.coped[strategy])),
            Measure::Wanted => Aim::of(world).map_or_else(|| ddm::level(world), |aim| aim.target),
            Measure::Lived => ddm::level(world),
            Measure::Conflict(who) => forces::conflict(world, who),
            Measure::Hostility(from, to) => minds::hostility(world, from, to),
            Measure::Ending(id) => f64::from(world.ending == Some(id)),
            Measure::State(slot) => world.read(slot),
        }
    }
}

/// A measure, or else the value of an expression, as JSON.
pub(crate) fn value_of(asked: &str, world: &Simulation) -> Result<Json, String> {
    let (definition, asked) = (world.definition(), composed(asked));
    let (names, name) = (&definition.names, |who| world.name(who));
    let made = || names.population.has_archetypes.then(|| Store::find_slot(Some(&world.store), &asked, names)?.ok())?;
    let measure = Measure::named(&asked, definition);
    let (expr, kind) = match (names.find_slot(&asked).ok().or_else(made), &measure) {
        (Some(slot), _) => return Ok(names.json(slot, world.read(slot), name)),
        (_, Ok(measure)) => return Ok(measure.read(world).into()),
        // What has no spaces or brackets was more likely meant as a measure.
        (_, Err(cause)) => check::expression(&asked, names)
            .map_err(|own| if asked.contains([' ', '(']) { own } else { cause.clone() })?,
    };
    let mut unkept = None;
    expr.visit(&mut |part| match *part {
        Expr::Recall(..) if world.memory.is_total => {}
        Expr::Recall(_, deed, _) | Expr::Query(Query::Witnessed(deed), _) if !definition.watched[deed.index()] => {
            unkept = Some(deed)
        }
        _ => {}
    });
    if let Some(deed) = unkept {
        let deed = &names.deeds[deed.index()];
        return Err(format!(
            "nothing in the story looks back at `{deed}`, so it is not counted; add this to its `measures`"
        ));
    }
    Budget::new(world.step).spend(expr.cost(definition.scale()), &asked).map_err(|refusal| refusal.to_string())?;
    let value = expr.eval(world, &[]);
    Ok(match kind {
        Type::Flag => (value != 0.0).into(),
        Type::Character => CharacterId::from_value(value).map_or("nobody", name).into(),
        Type::Word(_) => names.words.get_index(value as usize).filter(|_| value >= 0.0).cloned().into(),
        Type::Tale => Claim::from_value(value).map(|claim| serde_json::json!(definition.named(claim, &name))).into(),
        Type::Number | Type::Unknown => value.into(),
    })
}
