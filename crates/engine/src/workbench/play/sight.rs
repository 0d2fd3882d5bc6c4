//! The story as its player has it, in one with places to explore. A place is its position in [`Sight::rooms`].

use std::ops::RangeInclusive;

use unscripted_format::LIGHTS;
use unscripted_reports::{Noise, Note, Person, Room, Seen, Shown, Sight, Snapshot, Thing, Told};

use crate::event::Event;
use crate::model::{CharacterId, EventKind, Kind, PropertyId, Slot, ThingId, Value};
use crate::sim::Simulation;
use crate::state::{Sensed, View};
use crate::text::Line;
use crate::workbench::news::as_heard;
use crate::workbench::now::entry;
use crate::workbench::run::{Run, told_of};

impl Run {
    /// At the cursor. `None` in a story whose player perceives everything.
    pub fn sight(&self) -> Option<Sight> {
        let (world, definition) = (&self.world, self.world.definition());
        let (player, things) = (definition.explorer()?, definition.things());
        let (here, index) =
            (world.place_of(player), |place: Value| things.is(Kind::Place, place).then_some(place as usize));
        let seen = |who: CharacterId| Seen { who: who.index(), state: visible(world, who) };
        let thing = |object: ThingId| Thing {
            label: things.list[object.index()].label.clone(),
            holder: CharacterId::from_value(world.read(Slot::Property(object, PropertyId::HOLDER)))
                .map(CharacterId::index),
        };
        let listening = things.listening.and_then(|id| index(world.read(Slot::Attribute(player, id))));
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
            from: heard.place.index(),
            way: index(things.towards(here, heard.place.value())),
        });
        let room = |place: ThingId| Room {
            label: definition.things().list[place.index()].label.clone(),
            backdrop: definition.things().list[place.index()].backdrop.to_owned(),
            grid: things.grid[place.index()],
            is_visited: world.read(Slot::Knows(player, place)) != 0.0,
            light: (things.distance(here, place.value()) <= 1)
                .then(|| LIGHTS[things.brightness(world.read(Slot::Property(place, PropertyId::LIGHT)))].to_owned()),
        };
        let ways =
            things.ways.iter().enumerate().flat_map(|(from, ways)| ways.iter().map(move |to| [from, to.index()]));
        Some(Sight {
            player: player.index(),
            turns: world.plot.turns,
            here: here as usize,
            people: world.company(player).map(seen).collect(),
            things: world.objects_in(here).map(thing).collect(),
            listening: listening.map(|place| (place, voices(place))),
            sound,
            rooms: things.all(Kind::Place).map(room).collect(),
            ways: ways.filter(|[from, to]| from < to).collect(),
            notebook: self.notebook(player),
            moves: self.moves(player).unwrap_or_default(),
        })
    }

    pub(crate) fn notebook(&self, player: CharacterId) -> Vec<Note> {
        let (world, things) = (&self.world, self.world.definition().things());
        let known = things.all(Kind::Fact).filter(|&fact| world.read(Slot::Knows(player, fact)) != 0.0);
        let mut known: Vec<_> =
            known.map(|fact| (world.store.get(Slot::Knows(player, fact)).writer, &things.list[fact.index()])).collect();
        known.sort_by_cached_key(|&(event, _)| event);
        let notes = known.into_iter().map(|(event, fact)| Note {
            label: fact.label.clone(),
            text: fact.text.clone(),
            step: event.map_or(0, |event| self.history.event(event).step),
        });
        notes.collect()
    }

    /// Those of [`Run::lines`] that reached the player and have any text. One from another place has only its speech.
    pub fn perceived_lines(&self, steps: RangeInclusive<u32>) -> Vec<Told> {
        let player = self.world.definition().explorer();
        self.events(steps).filter_map(|event| perceived(event, player?)).filter(|told| !told.prose.is_empty()).collect()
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

fn visible(world: &Simulation, who: CharacterId) -> Vec<(String, Shown)> {
    world.definition().things().visible.iter().map(|&id| entry(world, Slot::Attribute(who, id))).collect()
}

fn perceived(event: &Event, player: CharacterId) -> Option<Told> {
    match event.sensed {
        Sensed::Nothing => None,
        Sensed::Heard if event.what != EventKind::Sound => {
            let definition = &event.scenario.0;
            let speaker = event.holders().next()?;
            let line = Line::compose(
                String::new(),
                event.speech(),
                &[definition.names.shown.get(speaker.index()).map_or(event.name_of(speaker), |name| name)],
                false,
                &definition.language,
            );
            let told = told_of(event);
            let (holders, feeling) = (vec![speaker.index()], Default::default());
            Some(Told {
                holders,
                prose: line.prose,
                narration: String::new(),
                gesture: None,
                feeling,
                is_overheard: true,
                aside: String::new(),
                is_lie: false,
                lines: if event.narration().is_empty() { told.lines.clone() } else { Vec::new() },
                ..told
            })
        }
        _ if event.tidings.is_some() => as_heard(event, player, &[]),
        _ => Some(told_of(event)),
    }
}
