//! The forces between characters, and the events that made them.

mod saved;

pub(crate) use saved::SavedForces;

use std::collections::VecDeque;
use std::sync::Arc;

use unscripted_format::unknown;

use super::distance;
use crate::minds::view::Percept;
use crate::model::{ActionId, CharacterId, EPSILON, EventId, EventKind, ForcesModel};
use crate::state::Change;

/// How many of someone's latest actions count towards the repeat penalty.
const RECENT: usize = 8;
/// The scale at which stored forces are brought back to their true size, long before they could overflow.
const SMALLEST_SCALE: f64 = 1e-100;

/// A setting that can be changed during a run.
#[derive(Clone, Copy)]
pub(crate) enum Dial {
    Friction,
    Witness,
}

impl Dial {
    pub fn named(name: &str) -> Result<Dial, String> {
        match name {
            "friction" => Ok(Dial::Friction),
            "witness" => Ok(Dial::Witness),
            _ => Err(unknown("live setting called", name, ["friction".into(), "witness".into()].iter())),
        }
    }
}

/// The events that count for most, largest first, in a grudge or in goodwill.
type Marks = [Option<(EventId, f64)>; 3];

/// Every mind's force on one character.
#[derive(Clone, Debug)]
struct Column {
    /// By row, and then by cell.
    cells: Vec<f64>,
    /// By row: what harmed them, and what helped.
    marks: Vec<[Marks; 2]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Forces {
    pub friction: f64,
    pub witness: f64,
    /// A true force is a stored one times this, so friction costs one multiplication however large the cast.
    scale: f64,
    /// By character; none until they have moved someone. A step writes to one column, so forks share the rest.
    columns: Vec<Option<Arc<Column>>>,
    /// By row; empty unless repeats are penalised.
    recent: Vec<VecDeque<ActionId>>,
    rows: usize,
    cells: usize,
}

impl Forces {
    pub fn new(model: &ForcesModel) -> Forces {
        let (rows, cells) = (model.minds.iter().flatten().count(), model.cells());
        let mut field = Forces {
            friction: model.friction,
            witness: model.witness,
            scale: 1.0,
            columns: vec![None; model.minds.len()],
            recent: vec![VecDeque::new(); if model.repeat_penalty > 0.0 { rows } else { 0 }],
            rows,
            cells,
        };
        for mind in model.minds.iter().flatten() {
            for &(on, hostility) in &mind.starting_hostility {
                field.column(on).cells[mind.row * cells..][..cells].fill(hostility / cells as f64);
            }
        }
        field
    }

    pub fn turn(&mut self, dial: Dial, value: f64) {
        match dial {
            Dial::Friction => self.friction = value,
            Dial::Witness => self.witness = value,
        }
    }

    fn column(&mut self, on: CharacterId) -> &mut Column {
        self.columns.resize(self.columns.len().max(on.index() + 1), None);
        let empty = || Column { cells: vec![0.0; self.rows * self.cells], marks: vec![Default::default(); self.rows] };
        Arc::make_mut(self.columns[on.index()].get_or_insert_with(|| Arc::new(empty())))
    }

    #[inline]
    fn on(&self, who: CharacterId) -> Option<&Column> {
        self.columns.get(who.index())?.as_deref()
    }

    pub fn fade(&mut self) {
        self.scale *= 1.0 - self.friction;
        if self.scale >= SMALLEST_SCALE {
            return;
        }
        let scale = std::mem::replace(&mut self.scale, 1.0);
        if scale == 0.0 {
            self.columns.fill(None);
        }
        for column in self.columns.iter_mut().flatten().map(Arc::make_mut) {
            let marks = column.marks.iter_mut().flatten().flatten().flatten().map(|(_, size)| size);
            column.cells.iter_mut().chain(marks).for_each(|stored| *stored *= scale);
        }
    }

    /// Everyone but the actor adds their own movement to their force on the actor. `changes` are in order of slot.
    pub fn perceive(&mut self, model: &ForcesModel, percept: &Percept, changes: &[Change]) {
        let Some(actor) = percept.actor else { return };
        if let EventKind::Action(action) = percept.what
            && let Some(recent) = model.mind(actor).and_then(|mind| self.recent.get_mut(mind.row))
        {
            recent.truncate(RECENT - 1);
            recent.push_front(action);
        }
        if !percept.script.is_felt || self.rows == 0 {
            return;
        }
        let (scale, cells) = (self.scale, self.cells);
        let whose = |change: &Change| model.proposition_in(change.slot).map(|(who, _)| who);
        for own in changes.chunk_by(|a, b| whose(a) == whose(b)) {
            let Some(who) = whose(&own[0]).filter(|&who| who != actor) else { continue };
            let Some(mind) = model.mind(who) else { continue };
            let column = self.column(actor);
            let mut total = 0.0;
            for (change, (_, proposition)) in
                own.iter().filter_map(|change| Some((change, model.proposition_in(change.slot)?)))
            {
                for (cell, ideal) in model.ideals(who, proposition) {
                    let movement = distance(ideal, change.after) - distance(ideal, change.before);
                    column.cells[mind.row * cells + cell] += movement / scale;
                    total += movement;
                }
            }
            if total.abs() > EPSILON {
                remember(&mut column.marks[mind.row][usize::from(total < 0.0)], percept.event, total.abs() / scale);
            }
        }
    }

    /// The force of the mind in `row` on someone, as a function from a cell.
    #[inline]
    pub(super) fn force(&self, row: usize, on: CharacterId) -> impl Fn(usize) -> f64 {
        let cells = self.on(on).map(|column| &column.cells[row * self.cells..]);
        move |cell| cells.map_or(0.0, |cells| cells[cell] * self.scale)
    }

    pub(super) fn hostility(&self, row: usize, on: CharacterId) -> f64 {
        (0..self.cells).map(self.force(row, on)).fold(0.0, |sum, cell| sum + cell)
    }

    /// The events by which someone most harmed, or helped, the mind in `row`, with what is left of each.
    pub(super) fn marks(&self, row: usize, on: CharacterId, harmful: bool) -> Vec<(EventId, f64)> {
        let marks = self.on(on).into_iter().flat_map(|column| column.marks[row][usize::from(!harmful)]).flatten();
        marks.map(|(event, size)| (event, size * self.scale)).filter(|&(_, size)| size > EPSILON).collect()
    }

    pub(super) fn repeats(&self, row: usize, action: ActionId) -> usize {
        self.recent.get(row).map_or(0, |recent| recent.iter().filter(|&&done| done == action).count())
    }

    pub fn bytes(&self) -> usize {
        let column = self.rows * (self.cells * size_of::<f64>() + size_of::<[Marks; 2]>());
        self.columns.iter().flatten().count() * column + size_of_val(self.columns.as_slice())
    }
}

fn remember(marks: &mut Marks, event: EventId, size: f64) {
    if let Some(place) = marks.iter().position(|mark| mark.is_none_or(|(_, other)| size > other)) {
        marks[place..].rotate_right(1);
        marks[place] = Some((event, size));
    }
}
