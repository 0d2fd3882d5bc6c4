//! Everything that a story names. A save has its story's, and so can tell what an edit has added, removed or renamed.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::model::{
    Action, ActionId, AdviceId, ArchetypeId, AttributeId, CharacterId, DeedId, Definition, DirectionId, Domain,
    EndingId, EpisodeId, Field, GlobalId, HappeningId, Id, Kind, MindId, PointId, PolicyId, PronounsId, PropertyId,
    RelationId, Slot, ThemeId, ThingId, TriggerId, Type, VariableId, WordId,
};

/// The loss of one of these is reported even if the save has nothing of it.
const MAIN: [&str; 6] =
    [CharacterId::TAG, AttributeId::TAG, RelationId::TAG, GlobalId::TAG, PropertyId::TAG, ActionId::TAG];

/// The names of one sort in order of id, each with its shape. One that has changed shape is taken for another.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Table(#[serde(with = "indexmap::map::serde_seq")] pub IndexMap<String, String>);

#[derive(Serialize, Deserialize)]
pub(super) struct Outline {
    title: String,
    /// A checksum of all but its lines.
    rules: u32,
    /// What a visit knows only by position: the kinds of visit, and how many traits and goals a guest can have.
    visits: (Vec<String>, usize, usize),
    /// By tag.
    names: BTreeMap<String, Table>,
}

fn table<'d>(names: impl IntoIterator<Item = &'d String>) -> Table {
    Table(names.into_iter().map(|name| (name.clone(), String::new())).collect())
}

fn fields(fields: &IndexMap<String, Field>) -> Table {
    let shape = |field: &Field| match field.domain {
        Domain::Flag => "flag",
        Domain::Character => "character",
        Domain::Words(_) => "word",
        Domain::Range(..) | Domain::Broken => "number",
    };
    Table(fields.iter().map(|(name, field)| (name.clone(), shape(field).to_owned())).collect())
}

impl Outline {
    pub fn of(definition: &Definition) -> Outline {
        let (own, visits) = (&definition.names, &definition.visits);
        let word = |(at, name): (usize, &String)| {
            let kind =
                [Kind::Place, Kind::Object, Kind::Fact].into_iter().find(|&kind| own.things.range(kind).contains(&at));
            (name.clone(), kind.map_or("", Kind::name).to_owned())
        };
        // A letter for each role and pick.
        let action = |action: &Action| {
            let letter = |(at, id): (usize, &VariableId)| match own.variables[id.index()] {
                _ if at < action.roles.len() => 'r',
                Type::Character => 'c',
                Type::Tale => 't',
                _ if at < action.parts() => 'o',
                _ => 'w',
            };
            (action.name.clone(), action.variables.iter().enumerate().map(letter).collect())
        };
        let names = [
            (CharacterId::TAG, table(&own.characters)),
            (WordId::TAG, Table(own.words.iter().enumerate().map(word).collect())),
            (AttributeId::TAG, fields(&own.attributes)),
            (RelationId::TAG, fields(&own.relations)),
            (GlobalId::TAG, fields(&own.globals)),
            (PropertyId::TAG, fields(&own.properties)),
            (ActionId::TAG, Table(definition.actions.iter().map(action).collect())),
            (DeedId::TAG, table(&own.deeds)),
            (VariableId::TAG, table(own.variables.keys())),
            (EpisodeId::TAG, table(&own.episodes)),
            (AdviceId::TAG, table(&own.advice)),
            (PointId::TAG, table(&own.points)),
            (ArchetypeId::TAG, table(own.population.kinds.keys())),
            (PronounsId::TAG, table(&own.pronouns)),
            (ThemeId::TAG, table(&definition.forces.themes)),
            (EndingId::TAG, table(definition.endings.iter().map(|ending| &ending.name))),
            (HappeningId::TAG, table(definition.happenings.iter().map(|happening| &happening.name))),
            (DirectionId::TAG, table(definition.plot.directions.iter().map(|direction| &direction.name))),
            (TriggerId::TAG, table(definition.triggers.iter().map(|trigger| &trigger.name))),
            (PolicyId::TAG, table(definition.policies.iter().map(|policy| &policy.name))),
            (MindId::TAG, table(definition.affect.minds.iter().map(|who| &own.characters[who.index()]))),
        ];
        Outline {
            title: definition.lineage.title.clone(),
            rules: definition.lineage.rules,
            visits: (
                visits.occasions.iter().map(|own| own.name.clone()).collect(),
                visits.traits.len(),
                visits.goals.len(),
            ),
            names: names.into_iter().map(|(tag, names)| (tag.to_owned(), names)).collect(),
        }
    }

    pub fn table(&self, tag: &str) -> Option<&Table> {
        self.names.get(if tag == ThingId::TAG { WordId::TAG } else { tag })
    }
}

/// How a story differs from the one that a save was made in.
pub(super) struct Edits<'o> {
    /// Whether anything but its lines has changed.
    pub has_any: bool,
    /// Whether anyone has been added to the written cast, removed or moved.
    pub is_recast: bool,
    pub changes_visits: bool,
    old: &'o Outline,
    new: &'o Outline,
    renamed: &'o [(String, String)],
    /// By tag and then by old id, the new id of each name that is still there. With those, the same new ids as a set.
    ids: BTreeMap<&'o str, (Vec<Option<usize>>, BTreeSet<usize>)>,
}

impl<'o> Edits<'o> {
    /// The error says that it is another story altogether.
    pub fn between(old: &'o Outline, new: &'o Outline, renamed: &'o [(String, String)]) -> Result<Self, String> {
        let mut edits = Edits {
            has_any: old.rules != new.rules,
            is_recast: false,
            changes_visits: false,
            old,
            new,
            renamed,
            ids: BTreeMap::new(),
        };
        for (tag, (before, now)) in old.names.iter().filter_map(|(tag, before)| Some((tag, (before, new.table(tag)?))))
        {
            let id = |(name, shape): (&String, &String)| {
                // If the save has both names, the old one has been given to something else.
                let later = edits
                    .later_names(name)
                    .take_while(|&later| !before.0.contains_key(later))
                    .filter(|&later| now.0.contains_key(later));
                now.0.get_full(later.last().unwrap_or(name)).filter(|(.., own)| *own == shape).map(|(id, ..)| id)
            };
            let ids: Vec<Option<usize>> = before.0.iter().map(id).collect();
            let kept = ids.iter().flatten().copied().collect();
            edits.ids.insert(tag, (ids, kept));
        }
        let is_mostly_kept =
            |tag: &str| edits.ids.get(tag).is_some_and(|(ids, kept)| !kept.is_empty() && 2 * kept.len() >= ids.len());
        let has_title = old.title == new.title || edits.later_names(&old.title).any(|title| title == new.title);
        let signs = [has_title, is_mostly_kept(CharacterId::TAG), is_mostly_kept(ActionId::TAG)];
        if edits.has_any && signs.iter().filter(|&&sign| sign).count() < 2 {
            let (old, new) = (&old.title, &new.title);
            return Err(format!(
                "this save is of another story: it was made in “{old}”, which has too little in common with “{new}”; if that is this story, list its old names under `renamed`"
            ));
        }
        let cast = (0..new.table(CharacterId::TAG).map_or(0, |cast| cast.0.len())).map(Some);
        edits.is_recast = edits.ids.get(CharacterId::TAG).is_none_or(|(ids, _)| ids.iter().copied().ne(cast));
        edits.changes_visits = edits.is_recast || old.visits != new.visits;
        Ok(edits)
    }

    /// What `renamed` has for a name, and for that in its turn.
    pub fn later_names(&self, name: &str) -> impl Iterator<Item = &'o str> + use<'o> {
        let renamed = self.renamed;
        let next = move |name: &str| renamed.iter().find(|(old, _)| old == name).map(|(_, new)| new.as_str());
        std::iter::successors(next(name), move |name| next(name)).take(renamed.len())
    }

    /// `None` if it has gone.
    pub fn id(&self, tag: &str, name: &str) -> Option<usize> {
        let tag = if tag == ThingId::TAG { WordId::TAG } else { tag };
        self.ids.get(tag)?.0[self.old.table(tag)?.0.get_index_of(name)?]
    }

    fn is_added<I: Id>(&self, id: I) -> bool {
        let tag = if I::TAG == ThingId::TAG { WordId::TAG } else { I::TAG };
        let is_named = self.new.table(tag).is_some_and(|names| id.position() < names.0.len());
        is_named && self.ids.get(tag).is_none_or(|(_, kept)| !kept.contains(&id.position()))
    }

    pub fn is_new_character(&self, who: CharacterId) -> bool {
        self.is_added(who)
    }

    pub fn is_new(&self, slot: Slot) -> bool {
        match slot {
            Slot::Attribute(who, id) => self.is_added(who) || self.is_added(id),
            Slot::Relation(id, from, to) => self.is_added(id) || self.is_added(from) || self.is_added(to),
            Slot::Global(id) => self.is_added(id),
            Slot::Property(thing, id) => self.is_added(thing) || self.is_added(id),
            Slot::Knows(who, thing) => self.is_added(who) || self.is_added(thing),
        }
    }

    /// Where a round robin has got to, which is just after whoever had the last turn.
    pub fn turn_after(&self, old: usize) -> usize {
        let cast = self.ids.get(CharacterId::TAG).map_or(&[][..], |(ids, _)| ids);
        cast.get(..old).map_or(old, |before| before.iter().flatten().last().map_or(0, |last| last + 1))
    }

    /// A sentence for each name that has gone. `used` has the tag and name of each that the save holds something of.
    pub fn losses(&self, mut used: BTreeSet<(String, String)>) -> Vec<String> {
        for tag in MAIN {
            let names = self.old.table(tag).into_iter().flat_map(|names| names.0.keys());
            used.extend(names.filter(|name| self.id(tag, name).is_none()).map(|name| (tag.to_owned(), name.clone())));
        }
        let is_main = |name: &String| MAIN.iter().any(|&tag| used.contains(&(tag.to_owned(), name.clone())));
        let loss = |(tag, name): &(String, String)| {
            let what = match tag.as_str() {
                GlobalId::TAG => "entry of `world`",
                ThingId::TAG => "place, object or fact",
                DeedId::TAG => "tag",
                MindId::TAG => "`affect` mind of",
                PointId::TAG => "plot point",
                tag => &tag[1..],
            };
            let has_other_shape = self.new.table(tag).is_some_and(|names| names.0.contains_key(name));
            let change = if has_other_shape { "is no longer of the same kind" } else { "is gone" };
            format!("the {what} `{name}` {change}, so what the save had of it is dropped")
        };
        used.iter().filter(|(tag, name)| MAIN.contains(&tag.as_str()) || !is_main(name)).map(loss).collect()
    }
}
