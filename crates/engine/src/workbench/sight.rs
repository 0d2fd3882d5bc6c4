//! The story as its player has it, in one with places to explore. A place is its position in [`Sight::rooms`].

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Deed, Person, Run, Shown, Snapshot, Told};
use crate::arrange::Arrange;
use crate::chronicle::{Event, Happening};
use crate::expr::View;
use crate::ids::{CharacterId, PropertyId, ThingId, Value};
use crate::scenario::{Kind, LIGHTS, Slot};
use crate::text::Line;
use crate::world::{Sensed, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub player: usize,
    /// How many turns they have had.
    pub turns: u32,
    pub here: usize,
    /// The others who are here.
    pub people: Vec<Seen>,
    /// None can be seen in the dark.
    pub things: Vec<Thing>,
    /// The place that they are listening to, and who is in it.
    pub listening: Option<(usize, Vec<usize>)>,
    /// The latest from another place, while they have it in mind.
    pub sound: Option<Noise>,
    pub rooms: Vec<Room>,
    /// Each pair once.
    pub ways: Vec<[usize; 2]>,
    /// In the order in which they were learned.
    pub notebook: Vec<Note>,
    /// All that they can do besides passing, in the author's order. Empty unless the next step is theirs to choose.
    pub moves: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub who: usize,
    /// Their `visible` attributes.
    pub state: Vec<(String, Shown)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub label: String,
    pub holder: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    pub caption: String,
    pub step: u32,
    pub from: usize,
    /// The next place on the way to it.
    pub way: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub label: String,
    pub backdrop: String,
    /// Its column and row.
    pub grid: [u32; 2],
    pub is_visited: bool,
    /// One of `vocabulary("light")`, for the place that they are in and those next to it.
    pub light: Option<String>,
}

/// A fact that they have learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub label: String,
    pub text: String,
    /// 0 if no event taught it.
    pub step: u32,
}

impl Run {
    /// At the cursor. `None` in a story whose player perceives everything.
    pub fn sight(&self) -> Option<Sight> {
        let (world, definition) = (&self.world, self.world.definition());
        let (player, atlas) = (definition.explorer()?, definition.atlas());
        let (here, index) =
            (world.place_of(player), |place: Value| atlas.is(Kind::Place, place).then_some(place as usize));
        let seen = |who: CharacterId| Seen { who: who.index(), state: visible(world, who) };
        let thing = |object: ThingId| Thing {
            label: atlas.things[object.index()].label.clone(),
            holder: CharacterId::from_value(world.read(Slot::Property(object, PropertyId::HOLDER)))
                .map(CharacterId::index),
        };
        let listening = atlas.listening.and_then(|id| index(world.read(Slot::Attribute(player, id))));
        let voices = |place| {
            world
                .present()
                .filter(|&who| who != player && world.place_of(who) == place as Value)
                .map(CharacterId::index)
                .collect()
        };
        let sound = world.heard(player).map(|heard| Noise {
            caption: self.history.event(heard.event).text().to_owned(),
            step: heard.step,
            from: heard.place as usize,
            way: index(atlas.towards(here, heard.place)),
        });
        let room = |place: ThingId| Room {
            label: definition.places[place.index()].label.clone(),
            backdrop: definition.places[place.index()].backdrop.to_owned(),
            grid: atlas.grid[place.index()],
            is_visited: world.read(Slot::Knows(player, place)) != 0.0,
            light: (atlas.distance(here, place.value()) <= 1)
                .then(|| LIGHTS[atlas.brightness(world.read(Slot::Property(place, PropertyId::LIGHT)))].to_owned()),
        };
        let ways = atlas.ways.iter().enumerate().flat_map(|(from, ways)| ways.iter().map(move |to| [from, to.index()]));
        Some(Sight {
            player: player.index(),
            turns: world.plot.turns,
            here: here as usize,
            people: world.company(player).map(seen).collect(),
            things: world.objects_in(here).map(thing).collect(),
            listening: listening.map(|place| (place, voices(place))),
            sound,
            rooms: atlas.all(Kind::Place).map(room).collect(),
            ways: ways.filter(|[from, to]| from < to).collect(),
            notebook: self.notebook(player),
            moves: self.moves(player).unwrap_or_default(),
        })
    }

    pub(super) fn notebook(&self, player: CharacterId) -> Vec<Note> {
        let (world, atlas) = (&self.world, self.world.definition().atlas());
        let known = atlas.all(Kind::Fact).filter(|&fact| world.read(Slot::Knows(player, fact)) != 0.0);
        let mut known: Vec<_> =
            known.map(|fact| (world.writer(Slot::Knows(player, fact)), &atlas.things[fact.index()])).collect();
        known.arrange_by_key(|&(event, _)| event);
        let notes = known.into_iter().map(|(event, fact)| Note {
            label: fact.label.clone(),
            text: fact.text.clone(),
            step: event.map_or(0, |event| self.history.event(event).step),
        });
        notes.collect()
    }

    /// Those of [`Run::lines`] that reached the player and have any text. One from another place has only its speech.
    pub fn perceived_lines(&self, steps: RangeInclusive<u32>) -> Vec<Told> {
        self.events(steps).filter_map(perceived).filter(|told| !told.prose.is_empty()).collect()
    }

    /// [`Run::snapshot`] with only the player and their company on stage, and nothing of them that does not show.
    pub fn perceived_snapshot(&self) -> Snapshot {
        let (world, whole) = (&self.world, self.snapshot());
        let Some(player) = world.definition().explorer() else { return whole };
        let is_here = |who: usize| world.is_with(player, CharacterId::new(who));
        let people = whole.people.iter().enumerate().map(|(who, person)| match is_here(who) {
            true => Person {
                present: true,
                sitting: person.sitting,
                feeling: person.feeling,
                state: visible(world, CharacterId::new(who)),
                ..Person::default()
            },
            false => Person::default(),
        });
        Snapshot {
            people: people.collect(),
            state: Vec::new(),
            props: whole.props.iter().filter(|prop| prop.holder.is_none_or(is_here)).cloned().collect(),
            on_stage: (0..whole.people.len()).filter(|&who| is_here(who)).collect(),
            ..whole
        }
    }
}

fn visible(world: &World, who: CharacterId) -> Vec<(String, Shown)> {
    world
        .definition()
        .atlas()
        .visible
        .iter()
        .map(|&id| super::snapshot::entry(world, Slot::Attribute(who, id)))
        .collect()
}

fn perceived(event: &Event) -> Option<Told> {
    match event.sensed {
        Sensed::Nothing => None,
        Sensed::Heard if event.what != Happening::Sound => {
            let definition = &event.scenario.0;
            let speaker = event.holders().next()?;
            let line = Line::compose(
                String::new(),
                event.speech(),
                &[definition.names.character(speaker)],
                false,
                &definition.language,
            );
            let told = Told::of(event);
            let (holders, feeling) = (vec![speaker.index()], Default::default());
            Some(Told {
                holders,
                prose: line.prose,
                narration: String::new(),
                gesture: None,
                feeling,
                is_overheard: true,
                ..told
            })
        }
        _ => Some(Told::of(event)),
    }
}
