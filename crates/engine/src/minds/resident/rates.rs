//! For whom a life event comes up. It is a Poisson process, so how often it does is the same at any level of detail.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use unscripted_reports::Refusal;

use crate::casting::pool;
use crate::model::{Action, Binding, CharacterId, Expr, Filling, NOBODY, Rate};
use crate::state::{Budget, View};

/// The hazard that has to build up before the next try.
fn wait(rng: &mut ChaCha8Rng) -> f64 {
    -libm::log(1.0 - rng.random::<f64>())
}

/// Those for whom an action comes up in this step, as often as it does. `None` is the story itself.
pub(crate) fn subjects(
    view: &impl View,
    action: &Action,
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Vec<Option<CharacterId>>, Refusal> {
    let (state, first, cost) = (view.truth().state, &action.cast.parts[0], action.timing.cost);
    let pool = if let Filling::From(search) = &first.filling { Some(pool(state, &search.pool, None)) } else { None };
    let (count, slice) =
        (pool.as_ref().map_or(1, |pool| pool.len()), 1.0 / f64::from(state.store.rules.calendar.steps));
    let subject = |index: usize| pool.as_ref().map(|pool| pool[index]);
    let rate = match &action.timing.rate {
        None => return Ok(Vec::new()),
        Some(Rate::Always) => return Ok((0..count).map(subject).collect()),
        Some(Rate::Yearly(rate)) => rate,
    };
    let (mut due, mut left) = (Vec::new(), wait(rng));
    if let Expr::Constant(rate) = rate {
        // Everyone has the same hazard, so those for whom nothing comes up can be leapt over.
        while left < rate * slice * count as f64 {
            budget.spend(cost, &action.name)?;
            due.push(subject(((left / (rate * slice)) as usize).min(count - 1)));
            left += wait(rng);
        }
        return Ok(due);
    }
    budget.spend(cost * count as u64, &action.name)?;
    let mut binding = Binding::from_elem(NOBODY, action.variables.len());
    for index in 0..count {
        binding[first.place] = subject(index).map_or(NOBODY, CharacterId::value);
        left -= rate.eval(view, &binding).max(0.0) * slice;
        while left < 0.0 {
            budget.spend(cost, &action.name)?;
            due.push(subject(index));
            left += wait(rng);
        }
    }
    Ok(due)
}
