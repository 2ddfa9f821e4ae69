//! Children tap twice. A second press must not undo the first, or land on what the first uncovered.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use super::dom::window;
use super::handlers::{callback, is_inside};

const WITHIN_MS: f64 = 500.0;
/// A finger never lands on quite the same pixel. This is half the smallest control.
const SAME_SPOT_PX: i32 = 22;

/// The controls that open, close or replace something.
const CONTROLS: &str = "button, summary, label";
/// Undo and Redo are meant to be repeated, and the rules refuse a second move on a cell.
const REPEATABLE: &str = "#btnUndo, #btnRedo, td, [aria-disabled=true]";

enum Press {
    Spot(i32, i32),
    Key(String),
}

#[derive(Default)]
struct Presses {
    latest: Option<Press>,
    /// When that press worked a control, if it did.
    worked_at: Option<f64>,
    /// Whether the next `click` belongs to a second press.
    drops_click: bool,
}

thread_local! {
    static PRESSES: RefCell<Presses> = RefCell::default();
}

pub fn attach() {
    watch("mousedown", |presses, event| {
        let mouse: &MouseEvent = event.unchecked_ref();
        presses.begin(Press::Spot(mouse.client_x(), mouse.client_y()), event.time_stamp())
    });
    watch("keydown", |presses, event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return false };
        if key.repeat() {
            // A key that is held down is still the same press, however long it lasts.
            presses.worked_at = presses.worked_at.and(Some(event.time_stamp()));
        }
        presses.begin(Press::Key(key.key()), event.time_stamp());
        // It is the click that follows that gets dropped.
        false
    });
    watch("click", |presses, event| {
        let is_dropped = std::mem::take(&mut presses.drops_click);
        if !is_dropped && is_inside(event, CONTROLS) && !is_inside(event, REPEATABLE) {
            presses.worked_at = Some(event.time_stamp());
        }
        is_dropped
    });
}

impl Presses {
    /// Notes a press, and says whether it is a second one.
    fn begin(&mut self, press: Press, time: f64) -> bool {
        let is_same = match (&self.latest, &press) {
            (Some(Press::Spot(x, y)), Press::Spot(new_x, new_y)) => {
                (x - new_x).abs().max((y - new_y).abs()) <= SAME_SPOT_PX
            }
            // Arrows click radio buttons too, but they move on and don't press the same one.
            (Some(Press::Key(key)), Press::Key(new)) => {
                key == new && matches!(&**key, "Enter" | " ")
            }
            _ => false,
        };
        let is_second = is_same && self.worked_at.is_some_and(|first| time - first <= WITHIN_MS);
        if !is_second {
            (self.latest, self.worked_at) = (Some(press), None);
        }
        self.drops_click = is_second;
        is_second
    }
}

/// Sees each of a person's events before any control does, and drops it if `is_dropped` says so.
fn watch(name: &str, is_dropped: fn(&mut Presses, &Event) -> bool) {
    let handler = callback(move |event| {
        if event.is_trusted() && PRESSES.with_borrow_mut(|presses| is_dropped(presses, &event)) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    window().add_event_listener_with_callback_and_bool(name, &handler, true).unwrap_throw();
}
