//! The forces as they are written in a save: by who feels each, about whom, and over what.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_with::{As, DefaultOnError};

use super::{Forces, Marks};
use crate::model::{ActionId, AttributeId, CharacterId, ForcesModel, ThemeId, kept};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedForces {
    /// Friction and witness, if an input has changed them.
    dials: [Option<f64>; 2],
    scale: f64,
    /// What each number of a force is about.
    #[serde(with = "As::<Vec<DefaultOnError>>")]
    cells: Vec<Option<(AttributeId, ThemeId)>>,
    /// From one character, on another.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    forces: Vec<([CharacterId; 2], Vec<f64>, [Marks; 2])>,
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    recent: Vec<(CharacterId, VecDeque<ActionId>)>,
}

/// Each mind, with its row.
fn rows(model: &ForcesModel) -> impl Iterator<Item = (CharacterId, usize)> {
    model.minds.iter().enumerate().filter_map(|(who, mind)| Some((CharacterId::new(who), mind.as_ref()?.row)))
}

impl Forces {
    pub fn save(&self, model: &ForcesModel) -> SavedForces {
        let themes = model.themes.len();
        let columns = (0..self.columns.len()).map(CharacterId::new).filter_map(|on| Some((on, self.on(on)?)));
        let forces = columns.flat_map(|(on, column)| {
            rows(model).map(move |(from, row)| {
                ([from, on], column.cells[row * self.cells..][..self.cells].to_vec(), column.marks[row])
            })
        });
        SavedForces {
            dials: [(self.friction, model.friction), (self.witness, model.witness)]
                .map(|(own, usual)| (own != usual).then_some(own)),
            scale: self.scale,
            cells: (0..self.cells)
                .map(|cell| Some((model.attribute(cell / themes), ThemeId::new(cell % themes))))
                .collect(),
            forces: forces.collect(),
            recent: rows(model).filter_map(|(who, row)| Some((who, self.recent.get(row)?.clone()))).collect(),
        }
    }

    /// A pair of whom one `is_new` have the hostility that they start with.
    pub fn restore(model: &ForcesModel, saved: SavedForces, is_new: &dyn Fn(CharacterId) -> bool) -> Forces {
        let mut field = Forces { scale: saved.scale, columns: Vec::new(), ..Forces::new(model) };
        (field.friction, field.witness) =
            (saved.dials[0].unwrap_or(model.friction), saved.dials[1].unwrap_or(model.witness));
        let (size, scale) = (field.cells, field.scale);
        for (from, row) in rows(model) {
            let starting = model.mind(from).into_iter().flat_map(|mind| &mind.starting_hostility);
            for &(on, hostility) in starting.filter(|(on, _)| is_new(from) || is_new(*on)) {
                field.column(on).cells[row * size..][..size].fill(hostility / size as f64 / scale);
            }
        }
        let cell = |&own: &Option<(AttributeId, ThemeId)>| {
            Some(model.proposition(own?.0)? * model.themes.len() + own?.1.index())
        };
        let cells: Vec<Option<usize>> = saved.cells.iter().map(cell).collect();
        for ([from, on], forces, marks) in saved.forces {
            let Some(row) = model.mind(from).map(|mind| mind.row) else { continue };
            let column = field.column(on);
            column.marks[row] = marks;
            for (cell, force) in cells.iter().zip(forces).filter_map(|(cell, force)| Some(((*cell)?, force))) {
                column.cells[row * size + cell] = force;
            }
        }
        for (who, actions) in saved.recent {
            model
                .mind(who)
                .and_then(|mind| field.recent.get_mut(mind.row))
                .into_iter()
                .for_each(|own| own.clone_from(&actions));
        }
        field
    }
}
