//! Writing a run out, a step at a time, exactly as the command line would.

use unscripted_engine::workbench::Run;
use unscripted_engine::{Input, Table, World};

use crate::protocol::{Export, Reply};

pub(super) struct Exporting {
    kind: Export,
    text: String,
    /// For measures: the run is replayed, as its history keeps them only to a chart's precision.
    replay: Option<Replay>,
}

struct Replay {
    world: World,
    table: Table,
    inputs: Vec<Input>,
    steps: u32,
}

impl Exporting {
    pub fn new(kind: Export, run: &Run) -> Exporting {
        if kind == Export::Story {
            let lines = run.lines(0..=run.frontier()).into_iter().filter(|line| !line.prose.is_empty());
            return Exporting { kind, text: lines.map(|line| line.prose + "\n").collect(), replay: None };
        }
        let table = Table::new(run.scenario(), &[]).expect("the usual measures are always there");
        let (world, text) = (run.origin().clone().without_text(), table.header());
        Exporting {
            kind,
            text,
            replay: Some(Replay { world, table, inputs: run.inputs().to_vec(), steps: run.frontier() }),
        }
    }

    /// The reply, once it is finished.
    pub fn work(&mut self) -> Option<Reply> {
        if let Some(Replay { world, table, inputs, .. }) =
            self.replay.as_mut().filter(|replay| replay.world.steps() < replay.steps)
        {
            let due: Vec<Input> = inputs.extract_if(.., |input| input.step() == world.steps() + 1).collect();
            let events = world.step_or_pass(&due).expect("these steps have been taken before");
            self.text.push_str(&table.row(world, &events));
            return None;
        }
        Some(Reply::Exported(self.kind, std::mem::take(&mut self.text)))
    }
}
