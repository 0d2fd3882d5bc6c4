//! Questions that take many tellings to answer.

mod search;
mod testing;
mod weighing;

use unscripted_engine::workbench::Asker;
use unscripted_engine::workbench::asking::{Aim, Plan, Target};
use unscripted_engine::{Input, Source};

use super::file;

fn asker(yaml: &str, seed: u64, inputs: &[Input]) -> Asker {
    Asker::new(Source::new("f", &file(yaml)), Vec::new(), seed, inputs.to_vec())
}

fn ending(name: &str) -> Aim {
    Aim { target: Some(Target::Ending(name.into())), ..Aim::default() }
}

fn until(condition: &str, steps: u32) -> Aim {
    Aim { target: Some(Target::Until(condition.into())), steps: Some(steps), ..Aim::default() }
}

/// As some threads might: up to `width` tasks are out at once, and they come back in no order.
fn out_of_order<P: Plan>(asker: &mut Asker, mut plan: P, width: usize) -> P {
    let mut out = Vec::new();
    for turn in 0.. {
        out.extend(std::iter::from_fn(|| plan.next_task()).take(width - out.len()));
        if out.is_empty() {
            break;
        }
        let task = out.remove(turn * 7 % 11 % out.len());
        let done = asker.answer(&task);
        plan.hear(task, done);
    }
    plan
}
