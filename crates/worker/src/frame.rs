//! What the page needs to draw a run, as a message for each view.

use unscripted_engine::workbench::{Finds, Intervention, Run, Snapshot, Told};
use unscripted_protocol::{
    BackstageMessage, ChartsMessage, Cursor, EditMessage, Focus, Frame, Original, Outings, Probe, RelationsMessage,
    Revised, SHORT_RUN, SimulateMessage, StoryMessage, TownMessage, TurnMessage, rivals,
};

use crate::open::Open;

/// Steps of story on each side of the cursor, at rest and on the move.
const PAGE: u32 = 100;
const PAGE_MOVING: u32 = 12;
const PAGE_WHOLE: u32 = 300;
const SAMPLES: usize = 4;
/// A chart of part of a run is this wide, and moves by a sixth of it at a time.
const WINDOW: u32 = 300;
const POINTS: u32 = 600;
const NEWS: usize = 40;
const TALK: usize = 4;
const FINDS: usize = 30;
const INTERVENTIONS: usize = 100;
const TURNINGS: usize = 30;

pub fn frame(open: &Open, focus: &Focus) -> Frame {
    let (run, cursor) = (&open.run, cursor(open));
    let is_settled = cursor.is_settled;
    let outings = Outings { pauses: run.pauses(), current: run.visiting() };
    // A visit takes the place of the town's own view.
    let focus =
        &Focus { is_staged: focus.is_staged || outings.current.is_some() && !focus.is_editing, ..focus.clone() };
    let sight = focus.is_staged.then(|| run.sight()).flatten();
    let now = if sight.is_some() { run.perceived_snapshot() } else { run.snapshot() };
    let (charts, town) = (charts(open, focus), town(open, focus));
    let mut frame = Frame {
        cursor,
        newcomers: run.newcomers(),
        story: story(open, focus, sight.is_some(), town.report.is_some()),
        turn: TurnMessage {
            player: run.player(),
            choices: (is_settled && sight.is_none()).then(|| run.choices()).flatten(),
            notes: run.notes(),
        },
        simulate: SimulateMessage {
            why: (is_settled && !focus.is_staged).then(|| run.why()).flatten(),
            mind: focus.who.and_then(|who| run.mind(who)),
            speed: open.speed,
        },
        relations: Default::default(),
        edit: Default::default(),
        backstage: BackstageMessage {
            course: is_settled.then(|| run.course(POINTS)).flatten(),
            interventions: if is_settled && (focus.is_backstage || now.ending.is_some()) {
                interventions(run)
            } else {
                Vec::new()
            },
            ..Default::default()
        },
        finds: (is_settled && (focus.is_sifting || focus.pattern.is_some())).then(|| finds(run, focus)),
        knowledge: None,
        now,
        charts,
        town,
        outings,
        sight,
    };
    if focus.needs_tools() {
        finish_with_tools(&mut frame, open, focus);
    }
    frame
}

/// Adds what the views that no story opens in are looking at.
#[inline(never)]
fn finish_with_tools(frame: &mut Frame, open: &Open, focus: &Focus) {
    let (run, is_settled) = (&open.run, frame.cursor.is_settled);
    match focus.wants_pair {
        true if frame.town.report.is_some() => frame.town.circle = run.circle(focus.visited),
        true => frame.relations = relations(run, focus, &frame.now, frame.charts.window),
        false => {}
    }
    if is_settled && focus.is_editing {
        frame.edit = edit(open, focus);
    }
    if is_settled && focus.is_backstage {
        (frame.backstage.tables, frame.backstage.plot) = (run.backstage(), run.plot());
    }
    frame.backstage.drama = (focus.is_backstage || focus.is_editing).then(|| run.drama());
    frame.knowledge = focus.is_tracing.then(|| run.knowledge(focus.tale, focus.knower)).flatten();
}

fn cursor(open: &Open) -> Cursor {
    let (run, step, is_settled) = (&open.run, open.run.step(), !open.is_moving());
    let needs_fingerprint = is_settled && step <= SHORT_RUN && !run.inputs().is_empty();
    Cursor {
        step,
        frontier: run.frontier(),
        is_complete: run.is_complete(),
        is_settled,
        is_awaiting: run.is_awaiting(),
        halted: open.halted.clone(),
        inputs: run.inputs().to_vec(),
        settings: run.settings(),
        last_move: run.last_move(),
        fingerprint: if needs_fingerprint { unscripted_link::fingerprint(run.events(0..=step)) } else { 0 },
    }
}

fn story(open: &Open, focus: &Focus, is_explored: bool, is_town: bool) -> StoryMessage {
    let (run, step) = (&open.run, open.run.step());
    let reach = match open.is_moving() {
        // A pupil's comic is made from the whole telling.
        _ if focus.is_editing || focus.is_staged && run.now().ending().is_some() => PAGE_WHOLE,
        true => PAGE_MOVING,
        false => PAGE,
    };
    let began = run.visiting().map(|(began, _)| began).filter(|_| !focus.is_editing);
    let [first, last] =
        began.map_or([step.saturating_sub(reach).max(1), run.frontier().min(step + reach)], |began| [began, step]);
    let is_listed = !is_town || focus.is_editing || began.is_some();
    let heard = match is_explored {
        true => Some(run.perceived_lines(first..=last)),
        false => (focus.is_staged && is_listed).then(|| run.heard_lines(first..=last)).flatten(),
    };
    let is_partial = heard.is_some();
    let lines = heard.unwrap_or_else(|| if is_listed { run.lines(first..=last) } else { Vec::new() });
    let original = open.original.as_ref().map(|&(ref original, step)| Original {
        step,
        frontier: original.frontier(),
        lines: original.lines(first.max(step)..=last),
    });
    StoryMessage {
        step,
        page: [first, last],
        lines,
        original,
        is_partial,
        recap: focus.is_staged.then(|| run.recap()).flatten(),
    }
}

fn charts(open: &Open, focus: &Focus) -> ChartsMessage {
    let run = &open.run;
    let furthest = open.original.iter().map(|(original, _)| original.frontier()).fold(run.frontier(), u32::max);
    let length = if run.is_complete() { furthest } else { focus.length.max(furthest) };
    let [first, last] = window(run.step(), furthest, length, focus.is_whole);
    let original = open.original.as_ref().map(|(original, parting)| (original, first.max(parting - 1)));
    ChartsMessage {
        window: [first, last],
        curves: run.conflicts(first..=last, POINTS),
        emotions: focus.who.and_then(|who| run.emotions(who, first..=last, POINTS)),
        original_curves: original.map(|(run, first)| run.conflicts(first..=last, POINTS)),
        original_emotions: original.and_then(|(run, first)| run.emotions(focus.who?, first..=last, POINTS)),
    }
}

fn relations(run: &Run, focus: &Focus, now: &Snapshot, [first, last]: [u32; 2]) -> RelationsMessage {
    let pair = focus.pair.or_else(|| rivals::extreme(now, 1.0)).unwrap_or([0, 1]);
    let turnings = TURNINGS.saturating_mul(focus.more_turnings.saturating_add(1));
    let history = run.pair_history(pair, first..=last, POINTS, turnings);
    RelationsMessage { pair: history.map(|history| (pair, history)), tables: run.relations(rivals::SHOWN) }
}

fn edit(Open { run, baseline, .. }: &Open, focus: &Focus) -> EditMessage {
    let change = baseline.as_ref().map(|baseline| first_change(baseline, &run.lines(0..=run.frontier())));
    let probe = focus
        .action
        .as_ref()
        .map(|action| Probe { samples: run.samples(action, SAMPLES), why_not: run.why_not(action) });
    EditMessage { revised: change.map(|step| step.map_or(Revised::Same, Revised::From)), probe }
}

fn interventions(run: &Run) -> Vec<Intervention> {
    let mut all = run.interventions();
    all.split_off(all.len().saturating_sub(INTERVENTIONS))
}

fn town(open: &Open, focus: &Focus) -> TownMessage {
    let (run, is_settled) = (&open.run, !open.is_moving());
    let (Some(report), visited) = (run.town(POINTS / 3), focus.visited.filter(|_| is_settled)) else {
        return TownMessage::default();
    };
    let is_between_visits = run.visiting().is_none();
    TownMessage {
        news: run.latest(NEWS),
        report: Some(report),
        living: is_between_visits.then(|| run.living()).flatten(),
        rumour: focus.tale.and_then(|tale| run.rumour(tale, focus.knower)),
        talk: if is_settled { run.talk_of_the_town(TALK) } else { Vec::new() },
        occasions: if is_settled && is_between_visits { run.occasions() } else { Vec::new() },
        circle: None,
        directory: focus.lookup.as_ref().filter(|_| is_settled).and_then(|lookup| run.directory(lookup)),
        chosen: run.residents(&focus.chosen),
        life: visited.and_then(|id| run.life(id)),
        premises: visited.and_then(|id| run.premises(id)),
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
