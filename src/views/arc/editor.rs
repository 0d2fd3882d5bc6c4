//! Drawing an arc, by pointer or keyboard. Each change is an edit of the story's text.

use leptos::html::Div;
use leptos::prelude::*;
use unscripted_format::ArcPoint;
use unscripted_format::document::Edit;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::{Policy, draw_arc};

use super::picture::{self, Overlay};
use super::shapes::{self, SHAPES};
use crate::app::{Session, session, workspace};
use crate::chart::{Chart, Layout, Mark, Plot};
use crate::controls::switch;
use crate::views;
use crate::words::numbers;

/// The length of an arc that is drawn afresh, unless the story has been told to its end.
const USUAL_STEPS: u32 = 120;
/// In fewer, two points of a shape could fall on one step.
const FEWEST_STEPS: u32 = 15;
const POLICIES: [(Policy, &str); 3] =
    [(Policy::Own, "arc.own"), (Policy::Random, "arc.random"), (Policy::Contrary, "arc.contrary")];

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Run,
    Directors,
    Seeds,
}

#[component]
pub fn ArcEditor() -> impl IntoView {
    let (session, workspace, node) = (session(), workspace(), NodeRef::<Div>::new());
    let stored = Memo::new(move |_| {
        session.frame.backstage.read().drama.as_ref().map(|drama| drama.arc.clone()).unwrap_or_default()
    });
    let course = session.settled(|frame| frame.backstage.read().course.clone());
    // The points run ahead of the text while one is being moved.
    let points = RwSignal::new(stored.get_untracked());
    let held = StoredValue::new(None::<usize>);
    Effect::new(move || {
        let stored = stored.get();
        if !session.is_busy.get() && held.get_value().is_none() && stored != *points.read_untracked() {
            points.set(stored);
        }
    });
    let commit = move || workspace.edit(&[draw_arc(&points.read_untracked())]);

    let (shown, policy, overlay) =
        (RwSignal::new(Shown::Run), RwSignal::new(Policy::Own), RwSignal::new(None::<Overlay>));
    let (asked, is_waiting) = (StoredValue::new(0), RwSignal::new(false));
    let story = Memo::new(move |_| session.recipe.with(|recipe| (recipe.text.clone(), recipe.seed)));
    Effect::new(move || {
        _ = story.read();
        let (question, own) = (
            match shown.get() {
                Shown::Run => None,
                Shown::Directors => Some(Question::Compare(policy.get())),
                Shown::Seeds => Some(Question::Band(policy.get())),
            },
            asked.get_value() + 1,
        );
        asked.set_value(own);
        overlay.set(None);
        if is_waiting.get_untracked() || question.is_some() {
            session.pause();
        }
        is_waiting.set(question.is_some());
        let Some(question) = question else { return };
        session.ask(question, move |answer| {
            if asked.try_get_value() == Some(own) {
                is_waiting.set(false);
                match answer {
                    Answer::Compared(courses) => overlay.set(Some(Overlay::Compared(courses))),
                    Answer::Band(band) => overlay.set(Some(Overlay::Band(band))),
                    Answer::Refused(refusal) => {
                        session.notice.set(Some(t!("notice.refused", step = refusal.step, reason = refusal.reason)))
                    }
                    _ => {}
                }
            }
        });
    });
    on_cleanup(move || {
        if is_waiting.get_untracked() {
            session.pause();
        }
    });

    // The axes follow the text, so that they hold still while a point is being moved.
    let settled = Memo::new(move |_| picture::plot(&stored.read(), course.read().as_ref(), overlay.read().as_ref()));
    let plot = Memo::new(move |_| {
        let mut panels = picture::plot(&points.read(), course.read().as_ref(), overlay.read().as_ref()).panels;
        panels[0].marks.push(Mark::Cursor(session.frame.cursor.read().step));
        Plot { panels, ..settled.get() }
    });
    let size = RwSignal::new([0.0; 2]);
    let area = Memo::new(move |_| Layout::new(&settled.read(), size.get()).areas[0]);
    let focus = |at: usize| request_animation_frame(move || views::focus(&format!(".handle:nth-of-type({})", at + 1)));
    let handle = move |at: usize| {
        let point = move || points.read().get(at).copied().unwrap_or(ArcPoint { step: 0, level: 0.0 });
        let place = move |axis: usize| format!("{:.1}px", area.read().at([point().step.into(), point().level])[axis]);
        let drag = move |event: leptos::ev::PointerEvent| {
            let (Some(node), true, area) = (node.get(), held.get_value() == Some(at), area.get()) else { return };
            let frame = node.get_bounding_client_rect();
            let [step, level] =
                area.value_at([f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top()]);
            shapes::shift(&mut points.write(), at, step, shapes::rounded(level, area.up));
        };
        let release = move |_| held.try_update_value(Option::take).flatten().into_iter().for_each(|_| commit());
        let remove = move || {
            if points.read().len() > 2 {
                points.write().remove(at);
                focus(at.saturating_sub(1));
                commit();
            }
        };
        let key = move |event: leptos::ev::KeyboardEvent| {
            let (ArcPoint { step, level }, up) = (point(), area.read().up);
            let by = |across: f64, along: f64| {
                shapes::shift(
                    &mut points.write(),
                    at,
                    f64::from(step) + across,
                    shapes::rounded(level + along * (up[1] - up[0]) / 20.0, up),
                );
            };
            match event.key().as_str() {
                "ArrowLeft" => by(-1.0, 0.0),
                "ArrowRight" => by(1.0, 0.0),
                "ArrowUp" => by(0.0, 1.0),
                "ArrowDown" => by(0.0, -1.0),
                "Delete" | "Backspace" => return remove(),
                _ => return,
            }
            event.prevent_default();
            commit();
        };
        let grab = move |event: leptos::ev::PointerEvent| {
            held.set_value(Some(at));
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
        };
        let label =
            move || t!("arc.point", number = at + 1, step = point().step, level = numbers::figure(point().level));
        view! {
            <button class="handle" style:left=move || place(0) style:top=move || place(1) aria-label=label title=label aria-describedby="arc-keys"
                on:pointerdown=grab on:pointermove=drag on:pointerup=release on:pointercancel=release on:keydown=key
                on:dblclick=move |_| remove() />
        }
    };
    let add = move |_| {
        let added = shapes::split(&mut points.write());
        added.into_iter().for_each(focus);
        commit();
    };
    let reshape = move |event| {
        let Some((_, shape)) = event_target_value(&event).parse().ok().and_then(|at: usize| SHAPES.get(at)) else {
            return;
        };
        let arc = points.get();
        let levels = arc
            .iter()
            .map(|point| [point.level; 2])
            .reduce(|[low, high], [level, _]| [low.min(level), high.max(level)]);
        let steps = arc
            .last()
            .map(|point| point.step)
            .filter(|&steps| steps >= FEWEST_STEPS)
            .unwrap_or_else(|| usual_steps(session));
        points.set(shapes::shaped(
            shape,
            steps,
            levels.filter(|[low, high]| high > low).unwrap_or_else(|| {
                usual_levels(session, session.frame.turn.read().player.map_or(0, |player| player.who))
            }),
        ));
        event_target::<web_sys::HtmlSelectElement>(&event).set_value("");
        commit();
    };
    let gaps = move || {
        let Some(Overlay::Band(band)) = overlay.get() else { return None };
        let gap = |gap: &unscripted_reports::Gap| {
            t!(if gap.wants_more { "arc.gap-up" } else { "arc.gap-down" }, from = gap.from, to = gap.to)
        };
        Some(if band.gaps.is_empty() {
            t!("arc.no-gaps")
        } else {
            t!("arc.gaps", gaps = band.gaps.iter().map(gap).collect::<Vec<_>>().join(", "))
        })
    };
    view! {
        <div class="buttons arc-tools">
            {switch(shown, vec![(Shown::Run, t!("arc.this-run")), (Shown::Directors, t!("arc.compare")), (Shown::Seeds, t!("arc.seeds"))])}
            <select class="small" hidden=move || shown.get() == Shown::Run aria-label=t!("arc.policy") on:change=move |event| policy.set(POLICIES[event_target_value(&event).parse().unwrap_or(0)].0)>
                {POLICIES.iter().enumerate().map(|(at, (_, title))| view! { <option value=at>{t!(title)}</option> }).collect_view()}
            </select>
            <progress hidden=move || !is_waiting.get() aria-label=t!("coverage.working") max="1" value=move || session.progress.get() />
            <select class="small shapes" aria-label=t!("arc.shape") on:change=reshape>
                <option value="">{t!("arc.shape")}</option>
                {SHAPES.iter().enumerate().map(|(at, (title, _))| view! { <option value=at>{t!(title)}</option> }).collect_view()}
            </select>
            <button class="small" hidden=move || points.read().len() < 2 on:click=add>{t!("arc.add")}</button>
        </div>
        <div class="arc" node_ref=node>
            <Chart plot label=picture::label(plot) size />
            <For each=move || 0..points.read().len() key=|&at| at children=handle />
        </div>
        <p class="help fine" id="arc-keys" role="status">{move || if course.read().is_none() && points.read().is_empty() { Some(t!("arc.none")) } else { gaps().or_else(|| (!points.read().is_empty()).then(|| t!("arc.keys"))) }}</p>
    }
}

/// An arc to start from, for a story that has none.
pub fn first_arc(session: Session, who: usize) -> Edit {
    draw_arc(&shapes::shaped(SHAPES[0].1, usual_steps(session), usual_levels(session, who)))
}

fn usual_steps(session: Session) -> u32 {
    let told = session.frame.cursor.with_untracked(|at| at.is_complete.then_some(at.frontier));
    told.filter(|&steps| steps >= FEWEST_STEPS).unwrap_or(USUAL_STEPS)
}

/// A fair span for a new arc: conflict is from 0 to 1, and feelings are from 0 to 10.
fn usual_levels(session: Session, who: usize) -> [f64; 2] {
    let has_forces = session
        .cast
        .get_untracked()
        .is_some_and(|cast| cast.members.get(who).is_some_and(|member| member.ideals.is_some()));
    if has_forces { [0.1, 0.55] } else { [-2.0, 5.0] }
}
