//! Pressing a cell.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent};

use super::app::dispatch;
use super::handlers::{is_inside, on};
use crate::game::Action;
use crate::rules::Cell;

/// A press's own `click` comes straight after its `mouseup`, if it comes at all.
const SAME_PRESS_MS: f64 = 50.0;

thread_local! {
    /// Where and when the last press ended.
    static RELEASED: RefCell<Option<(Cell, f64)>> = const { RefCell::new(None) };
}

/// A mouse or a finger plays on `mousedown`, as in the tutorial. Keys and screen readers send only
/// `click`, so that plays too, unless it ends a press: one that was refused in the computer's turn
/// must not be played on release.
pub fn attach(td: &Element, cell: Cell) {
    on(td, "mousedown", move |event| play(&event, cell));
    on(td, "mouseup", move |event| RELEASED.set(Some((cell, event.time_stamp()))));
    on(td, "click", move |event| {
        let ends_press = RELEASED.take().is_some_and(|(released, time)| {
            released == cell && event.time_stamp() - time < SAME_PRESS_MS
        });
        if !ends_press {
            play(&event, cell);
        }
    });
}

fn play(event: &Event, cell: Cell) {
    let event: &MouseEvent = event.unchecked_ref();
    // Ctrl with the primary button is how a Mac asks for the context menu.
    let is_primary = event.button() == 0 && !event.ctrl_key();
    // The second half of a double tap needn't be told that its cell is taken.
    let is_repeat = event.type_() == "mousedown" && is_inside(event, ".latestMove");
    if is_primary && !is_repeat {
        dispatch(&Action::Play(cell));
    }
}
