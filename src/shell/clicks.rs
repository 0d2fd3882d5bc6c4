//! No control acts on the second half of a double click or a double tap, which often lands on whatever the first half
//! has put there. One that is meant to be pressed again and again, such as Next, says so with `data-repeats`.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

/// Milliseconds and pixels within which a second tap is part of the first. Safari on a tablet does not count taps.
const DOUBLE_TAP: (f64, i32) = (400.0, 24);

fn on_the_way_down(name: &str, hear: impl FnMut(MouseEvent) + 'static) {
    let hear = Closure::<dyn FnMut(MouseEvent)>::new(hear).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(name, hear.unchecked_ref(), true);
}

pub(super) fn guard() {
    let (is_second_tap, mut last_tap) = (StoredValue::new(false), None::<(f64, [i32; 2])>);
    on_the_way_down("pointerup", move |event| {
        let tap = (event.time_stamp(), [event.client_x(), event.client_y()]);
        let is_near = |(time, [x, y]): (f64, [i32; 2])| {
            tap.0 - time < DOUBLE_TAP.0 && (tap.1[0] - x).abs().max((tap.1[1] - y).abs()) < DOUBLE_TAP.1
        };
        let is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
        is_second_tap.set_value(is_touch && last_tap.is_some_and(is_near));
        last_tap = is_touch.then_some(tap);
    });
    let mut repeating = None::<Element>;
    on_the_way_down("click", move |event| {
        // A click that comes from the keyboard or from a script has a count of 0.
        let is_second = event.detail() > 1 || event.detail() == 1 && is_second_tap.get_value();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let repeats = target.and_then(|target| target.closest("[data-repeats]").ok()?);
        if is_second && (repeats.is_none() || repeats != repeating) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            repeating = repeats;
        }
    });
}
