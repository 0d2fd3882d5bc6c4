//! What the page needs to draw a run.

use unscripted_engine::workbench::{Finds, Run, Told};
use unscripted_protocol::{Focus, Frame, Original, Probe, Revised, SHORT_RUN, rivals};

use crate::open::Open;

/// Steps of story on each side of the cursor, at rest and on the move.
const PAGE: u32 = 100;
const PAGE_MOVING: u32 = 12;
const PAGE_EDITING: u32 = 300;
const SAMPLES: usize = 4;
/// A chart of part of a run is this wide, and moves by a sixth of it at a time.
const WINDOW: u32 = 300;
const POINTS: u32 = 600;
const NEWS: usize = 40;
const FINDS: usize = 30;
const STRINGS: usize = 100;
const TURNINGS: usize = 30;

pub fn frame(open: &Open, focus: &Focus) -> Frame {
    let run = &open.run;
    let (step, frontier, is_settled) = (run.step(), run.frontier(), !open.is_moving());
    let reach = if focus.is_editing {
        PAGE_EDITING
    } else if is_settled {
        PAGE
    } else {
        PAGE_MOVING
    };
    let page = [step.saturating_sub(reach).max(1), frontier.min(step + reach)];
    let furthest = open.original.as_ref().map_or(frontier, |(original, _)| original.frontier().max(frontier));
    let window =
        window(step, furthest, if run.is_complete() { furthest } else { focus.length.max(furthest) }, focus.is_whole);
    let sight = focus.is_staged.then(|| run.sight()).flatten();
    let town = run.town(POINTS / 3);
    let (now, lines) = match sight {
        Some(_) => (run.perceived_snapshot(), run.perceived_lines(page[0]..=page[1])),
        None if town.is_some() && !focus.is_editing => (run.snapshot(), Vec::new()),
        None => (run.snapshot(), run.lines(page[0]..=page[1])),
    };
    let strings = if is_settled && (focus.is_backstage || now.ending.is_some()) { run.strings() } else { Vec::new() };
    let pair = focus.wants_pair.then(|| focus.pair.or_else(|| rivals::extreme(&now, 1.0)).unwrap_or([0, 1]));
    let turnings = TURNINGS.saturating_mul(focus.more_turnings.saturating_add(1));
    Frame {
        step,
        frontier,
        is_complete: run.is_complete(),
        is_settled,
        inputs: run.inputs().to_vec(),
        fingerprint: match is_settled && step <= SHORT_RUN && !run.inputs().is_empty() {
            true => unscripted_link::fingerprint(run.events(0..=step)),
            false => 0,
        },
        now,
        page,
        lines,
        window,
        curves: run.conflicts(window[0]..=window[1], POINTS),
        why: (is_settled && !focus.is_staged).then(|| run.why()).flatten(),
        pair: pair.and_then(|pair| Some((pair, run.pair_history(pair, window[0]..=window[1], POINTS, turnings)?))),
        relations: if focus.wants_pair { run.relations(rivals::SHOWN) } else { Vec::new() },
        settings: run.settings(),
        original: open.original.as_ref().map(|(original, parting)| Original {
            step: *parting,
            frontier: original.frontier(),
            lines: original.lines(page[0].max(*parting)..=page[1]),
            curves: original.conflicts(window[0].max(parting - 1)..=window[1], POINTS),
            emotions: focus.who.and_then(|who| original.emotions(who, window[0].max(parting - 1)..=window[1], POINTS)),
        }),
        is_awaiting: run.is_awaiting(),
        mind: focus.who.and_then(|who| run.mind(who)),
        emotions: focus.who.and_then(|who| run.emotions(who, window[0]..=window[1], POINTS)),
        player: run.player(),
        plot: (is_settled && focus.is_backstage).then(|| run.plot()).flatten(),
        strings: strings[strings.len().saturating_sub(STRINGS)..].to_vec(),
        choices: (is_settled && sight.is_none()).then(|| run.choices()).flatten(),
        last_move: run.last_move(),
        drama: (focus.is_backstage || focus.is_editing).then(|| run.drama()),
        course: is_settled.then(|| run.course(POINTS)).flatten(),
        backstage: (is_settled && focus.is_backstage).then(|| run.backstage()).flatten(),
        sight,
        news: if town.is_some() { run.latest(NEWS) } else { Vec::new() },
        town,
        directory: focus.lookup.as_ref().filter(|_| is_settled).and_then(|lookup| run.directory(lookup)),
        chosen: run.residents(&focus.chosen),
        life: focus.visited.filter(|_| is_settled).and_then(|id| run.life(id)),
        premises: focus.visited.filter(|_| is_settled).and_then(|id| run.premises(id)),
        finds: (is_settled && (focus.is_sifting || focus.pattern.is_some())).then(|| finds(run, focus)),
        halted: open.halted.clone(),
        revised: open
            .baseline
            .as_ref()
            .filter(|_| is_settled)
            .map(|baseline| first_change(baseline, &run.lines(0..=frontier)).map_or(Revised::Same, Revised::From)),
        probe: focus.action.as_ref().filter(|_| is_settled).map(|action| Probe {
            samples: run.samples(action, SAMPLES),
            why_not: run.why_not(action),
            takings: run.takings(action).len(),
        }),
        speed: open.speed,
    }
}

/// Stories lists every pattern with its count, whichever one is being read.
fn finds(run: &Run, focus: &Focus) -> Finds {
    let mut finds = run.finds(focus.pattern.as_deref(), FINDS * (1 + focus.more_finds));
    if focus.is_sifting && focus.pattern.is_some() {
        finds.patterns = run.finds(None, 0).patterns;
    }
    finds
}

fn first_change(before: &[Told], after: &[Told]) -> Option<u32> {
    let differing = before.iter().zip(after).find(|(old, new)| (old.step, &old.prose) != (new.step, &new.prose));
    let cut_off = before.get(after.len()).map(|old| old.step);
    differing
        .map(|(old, new)| old.step.min(new.step))
        .or(cut_off)
        .or(after.first().filter(|_| before.is_empty()).map(|new| new.step))
}

fn window(step: u32, frontier: u32, length: u32, is_whole: bool) -> [u32; 2] {
    if length <= SHORT_RUN || is_whole {
        return [0, length.max(1)];
    }
    let end = (step + WINDOW / 2).min(frontier).next_multiple_of(WINDOW / 6).max(WINDOW);
    [end - WINDOW, end]
}
