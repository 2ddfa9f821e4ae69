//! What each key does.

use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::app::dispatch;
use super::dom::exists;
use super::handlers::is_inside;
use super::page::Page;
use crate::game::Action;
use crate::rules::Cell;

/// Arrows move the focus, and digits play.
pub fn board_key(page: &Page, event: &KeyboardEvent, from: Cell) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let step = |down: isize, right: isize| {
        Cell::at(from.row().wrapping_add_signed(down), from.column().wrapping_add_signed(right))
            .unwrap_or(from)
    };
    let to = match event.key().as_str() {
        "ArrowUp" => step(-1, 0),
        "ArrowDown" => step(1, 0),
        "ArrowLeft" => step(0, -1),
        "ArrowRight" => step(0, 1),
        key => {
            // The key's place counts too: on a French keyboard, the 5 key alone types "(".
            let by_place = || event.code().strip_prefix("Digit")?.parse().ok();
            let Some(cell) = key.parse().ok().or_else(by_place) else { return };
            dispatch(&Action::Play(cell));
            cell
        }
    };
    event.prevent_default();
    page.cells[to.index()].button.focus().unwrap_throw();
}

/// Ctrl or Cmd+Z undoes, and with Shift redoes. So does Ctrl+Y.
pub fn shortcut(event: &KeyboardEvent) {
    const Y: u32 = b'Y' as u32;
    const Z: u32 = b'Z' as u32;
    // A name has an undo of its own, and the menu or a dialog holds the game still.
    if !(event.ctrl_key() || event.meta_key())
        || event.alt_key()
        || is_inside(event, "[type=text]")
        || exists("#menu[open], dialog[open]")
    {
        return;
    }
    // Unlike `key`, `key_code` finds these letters on Greek and Cyrillic keyboards too.
    let action = match event.key_code() {
        Z if event.shift_key() => Action::Redo,
        Z => Action::Undo,
        Y if event.ctrl_key() => Action::Redo,
        _ => return,
    };
    event.prevent_default();
    dispatch(&action);
}
