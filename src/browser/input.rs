//! Events in, actions out.

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlInputElement, InputEvent, MouseEvent};

use super::app::{dispatch, refresh, stop_typing};
use super::dom::{callback, window};
use super::keyboard::{board_key, shortcut};
use super::page::Page;
use crate::game::{Action, Name, Opponent};
use crate::rules::{Cell, Symbol};

thread_local! {
    /// Whether the next `click` only ends a press that has had its answer. The game may have moved
    /// on since, so that a press refused in the computer's turn would now be played.
    static PRESSED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Attaches every handler, once. They stay for good: the rules refuse what isn't allowed.
pub fn attach(page: &'static Page) {
    for cell in Cell::ALL {
        let td = &page.cells[cell.index()].td;
        on(td, "mousedown", move |event| press_cell(event.unchecked_ref(), cell));
        // Keys and screen readers send only `click`.
        on(td, "click", move |event| {
            if !PRESSED.get() {
                press_cell(event.unchecked_ref(), cell);
            }
        });
        on(td, "keydown", move |event| board_key(page, event.unchecked_ref(), cell));
    }

    for (symbol, player) in Symbol::ALL.into_iter().zip(&page.players) {
        for edit in ["input", "compositionend"] {
            on(&player.name, edit, move |event| {
                edit_name(event.unchecked_ref(), symbol, &player.name)
            });
        }
        on(&player.name, "blur", |_| stop_typing());
    }

    on(&page.new_game, "click", |_| dispatch(&Action::NewGame));
    on(&page.undo, "click", |_| dispatch(&Action::Undo));
    on(&page.redo, "click", |_| dispatch(&Action::Redo));
    on(&page.swap, "click", |_| dispatch(&Action::SwapSides));
    on(&page.coach, "change", |_| dispatch(&Action::SetCoach(page.coach.checked())));
    on(&page.opponent, "change", |_| {
        if let Some(opponent) = Opponent::named(&page.opponent.value()) {
            dispatch(&Action::SetOpponent(opponent));
        }
    });
    on(&page.reset_scores, "click", |_| {
        let question = "Reset the score against this opponent to zero?";
        if window().confirm_with_message(question).unwrap_or(false) {
            dispatch(&Action::ResetScores);
        }
    });

    for unpressed in ["click", "keydown"] {
        on(&window(), unpressed, |_| PRESSED.set(false));
    }
    on(&window(), "keydown", |event| shortcut(page, event.unchecked_ref()));
    // WebKit sends no `storage` event to a page opened from disk.
    for elsewhere in ["storage", "focus"] {
        on(&window(), elsewhere, |_| refresh());
    }
}

fn on(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    target.add_event_listener_with_callback(event, &callback(handler)).unwrap_throw();
}

fn press_cell(event: &MouseEvent, cell: Cell) {
    PRESSED.set(event.button() == 0);
    // Ctrl with the primary button is how a Mac asks for the context menu.
    if event.button() == 0 && !event.ctrl_key() {
        dispatch(&Action::Play(cell));
    }
}

fn edit_name(event: &InputEvent, symbol: Symbol, field: &HtmlInputElement) {
    let typed = field.value();
    // An input method may spell a short name with many letters on the way to it.
    if !event.is_composing() || Name::new(&typed).is_some() {
        dispatch(&Action::Rename(symbol, typed));
    }
}
