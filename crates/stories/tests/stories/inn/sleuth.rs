//! A player who keeps pace: they always head for the nearest thing that the plot is waiting for.

use std::collections::VecDeque;

use unscripted_engine::Scenario;
use unscripted_engine::workbench::{PlotReport, Run, Sight, Standing};

use super::choose;

/// The room that each clue is in, and the move that finds it.
const CLUES: [(&str, &str); 5] = [
    ("Number Four", "Examine the brandy glass"),
    ("Hall", "Examine the register"),
    ("Library", "Examine the ledger"),
    ("Parlour", "Examine the blotter"),
    ("Number Two", "Examine the brown bottle"),
];

/// The plot points that wait for the ghost to be with someone, and what to do then.
const MEETINGS: [(&str, &str, &str); 8] = [
    ("overheard", "Maud", "Wait"),
    ("quarrel", "Captain Rudd", "Wait"),
    ("cleared", "Captain Rudd", "Wait"),
    ("nightcap", "Maud", "Wait"),
    ("confession", "Dr Crane", "Appear to Dr Crane"),
    ("ally", "Miss Ives", "Appear to Miss Ives"),
    ("ally", "Mr Fenn", "Appear to Mr Fenn"),
    ("reckoning", "Dr Crane", "Wait"),
];

/// The finished run, and the labels of its moves.
pub fn solve(scenario: &Scenario, seed: u64) -> (Run, Vec<String>) {
    let (mut run, mut line) = (Run::new(scenario, seed, Vec::new()), Vec::new());
    while !run.is_complete() {
        let (sight, plot) = (run.sight().unwrap(), run.plot().unwrap());
        let walks = errands(&plot, &line).into_iter().map(|(room, label)| (path(&sight, &room), label));
        let wanted = match walks.min_by_key(|(path, label)| (path.len(), *label == "Wait")) {
            Some((path, _)) if path.len() > 1 => {
                sight.moves.iter().find(|deed| deed.goes && deed.place == Some(path[1]))
            }
            Some((_, label)) => sight.moves.iter().find(|deed| deed.label == label),
            None => None,
        };
        line.push(wanted.map_or("Wait".to_owned(), |deed| deed.label.clone()));
        choose(&mut run, &line[line.len() - 1]);
    }
    (run, line)
}

fn errands(plot: &PlotReport, done: &[String]) -> Vec<(String, &'static str)> {
    let is_active = |name: &str| {
        plot.points
            .iter()
            .any(|point| point.name == name && matches!(point.standing, Standing::Active | Standing::Late))
    };
    let whereabouts = |name: &str| plot.player.people.iter().find(|person| person.label == name)?.real.clone();
    let clues = CLUES.iter().filter(|(.., label)| !done.iter().any(|made| made == label));
    let meetings = MEETINGS.iter().filter(|(point, ..)| is_active(point));
    let hiding_place = plot.variables[0].1.clone().filter(|_| is_active("unlocked"));
    let leads = hiding_place.into_iter().chain(is_active("discovery").then(|| "Cellar".to_owned()));
    let clues = clues.map(|&(room, label)| (room.to_owned(), label));
    clues
        .chain(meetings.filter_map(|&(_, who, label)| Some((whereabouts(who)?, label))))
        .chain(leads.map(|room| (room, "Wait")))
        .collect()
}

/// From where the ghost is, with both ends.
fn path(sight: &Sight, to: &str) -> Vec<usize> {
    let mut paths = VecDeque::from([vec![sight.here]]);
    loop {
        let path = paths.pop_front().unwrap();
        let end = path[path.len() - 1];
        if sight.rooms[end].label == to {
            return path;
        }
        let next = sight.ways.iter().filter(|way| way.contains(&end)).map(|[a, b]| a + b - end);
        paths.extend(next.filter(|next| !path.contains(next)).map(|next| [&path[..], &[next]].concat()));
    }
}
