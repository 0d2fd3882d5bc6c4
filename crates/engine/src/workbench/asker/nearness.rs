//! How far a run is from an outcome, by its conditions and by those of whatever could make them hold.

use super::telling::{Goal, Telling};
use crate::model::{Binary, Binding, Clause, Definition, Expr, Query, Unary, Value};
use crate::sim::Simulation;
use crate::workbench::why::{conjuncts, ways_to};

/// How far back conditions are followed, and how many are followed in all.
const DEPTH: usize = 3;
const CONDITIONS: usize = 60;

struct Need {
    expr: Expr,
    binding: Binding,
    /// What each thing that could meet it needs in its turn.
    ways: Vec<Vec<Need>>,
}

pub(super) struct Nearness(Vec<Need>);

/// The outcome's own.
pub(super) fn conditions(definition: &Definition, goal: Option<Goal>) -> &[Clause] {
    match goal {
        Some(Goal::Ending(id)) => &definition.endings[id.index()].when,
        Some(Goal::Until) => definition.until.as_slice(),
        Some(Goal::Pattern(_)) | None => &[],
    }
}

/// 0 if a condition is as `wanted`, and otherwise from a half to 1.
fn gap(expr: &Expr, wanted: bool, world: &Simulation, binding: &[Value]) -> f64 {
    let sides = |sides: &[Expr; 2]| sides.each_ref().map(|side| gap(side, wanted, world, binding));
    match expr {
        _ if expr.holds(world, binding) == wanted => 0.0,
        Expr::Unary(Unary::Not, inner) => gap(inner, !wanted, world, binding),
        Expr::Binary(joint @ (Binary::And | Binary::Or), both) => match sides(both) {
            [one, other] if (*joint == Binary::And) == wanted => 0.5 + (one + other) / 4.0,
            [one, other] => one.min(other),
        },
        Expr::Binary(_, both) => {
            let apart = (both[0].eval(world, binding) - both[1].eval(world, binding)).abs();
            1.0 - 1.0 / (2.0 + apart)
        }
        // The points before it have to come first.
        Expr::Query(Query::Done(_), _) if wanted => {
            1.0 - 0.5 * world.plot.count_done() as f64 / world.definition().plot.points.len() as f64
        }
        _ => 1.0,
    }
}

fn mean(needs: &[Need], world: &Simulation, met: &mut u32) -> f64 {
    needs.iter().map(|need| need.distance(world, met)).sum::<f64>() / needs.len().max(1) as f64
}

impl Need {
    fn distance(&self, world: &Simulation, met: &mut u32) -> f64 {
        let own = gap(&self.expr, true, world, &self.binding);
        *met += u32::from(own == 0.0);
        let ways = self.ways.iter().filter(|_| own > 0.0).map(|way| mean(way, world, met));
        0.7 * own + 0.3 * ways.reduce(f64::min).unwrap_or(own)
    }
}

impl Nearness {
    pub fn new(start: &Telling) -> Nearness {
        let need =
            |expr: &Expr, binding: &Binding| Need { expr: expr.clone(), binding: binding.clone(), ways: Vec::new() };
        let own = conditions(start.world.definition(), start.goal).iter().flat_map(|clause| conjuncts(&clause.expr));
        let mut needs: Vec<Need> = own.map(|expr| need(expr, &Binding::new())).collect();
        let (mut level, mut room): (Vec<&mut Need>, _) = (needs.iter_mut().collect(), CONDITIONS);
        for _ in 0..DEPTH {
            for wanted in &mut level {
                let ways = ways_to(&start.world, &wanted.expr, &wanted.binding);
                // With only some of its ways, a need would seem further off than it is.
                if let Some(left) = room.checked_sub(ways.iter().map(|(_, own)| own.len()).sum()) {
                    let way =
                        |(binding, own): &(Binding, Vec<Expr>)| own.iter().map(|expr| need(expr, binding)).collect();
                    (wanted.ways, room) = (ways.iter().map(way).collect(), left);
                }
            }
            level = level.into_iter().flat_map(|need| need.ways.iter_mut().flatten()).collect();
        }
        Nearness(needs)
    }

    /// It is 0 only once the outcome has come. With it is how many of the conditions on the way hold.
    pub fn distance(&self, telling: &Telling) -> (f64, u32) {
        let mut met = 0;
        let lacking = match (telling.goal, &telling.matcher) {
            _ if telling.held_at.is_some() => return (0.0, 0),
            (Some(Goal::Pattern(at)), Some(matcher)) => {
                met = matcher.furthest(at) as u32;
                1.0 / f64::from(met + 1)
            }
            _ => mean(&self.0, &telling.world, &mut met),
        };
        (lacking + 1e-9, met)
    }
}
