//! Events in, actions out.

use wasm_bindgen::prelude::*;

use super::app::{dispatch, dispatch_quietly, luck, refresh};
use super::dom::{on, window};
use super::page::Page;
use super::{keyboard, menu, pointer, reset_dialog};
use crate::game::{Action, Opponent};
use crate::rules::{Cell, Symbol};
use crate::strategy::puzzles::Lesson;

/// Attaches every handler, once. They stay for good: the rules refuse what isn't allowed.
pub fn attach(page: &'static Page) {
    for (cell, elements) in Cell::ALL.into_iter().zip(&page.cells) {
        pointer::attach(&elements.td, cell);
        on(&elements.td, "keydown", move |event| {
            keyboard::board_key(page, event.unchecked_ref(), cell)
        });
    }
    on(&window(), "keydown", |event| keyboard::shortcut(event.unchecked_ref()));

    // A name is saved at each key, and reaches the status when it is finished.
    for (symbol, player) in Symbol::ALL.into_iter().zip(&page.players) {
        on(&player.name, "input", move |_| {
            dispatch_quietly(&Action::Rename(symbol, player.name.value()))
        });
        on(&player.name, "change", |_| refresh());
    }

    for (button, action) in [
        (&page.new_game, Action::NewGame),
        (&page.undo, Action::Undo),
        (&page.redo, Action::Redo),
        (&page.retry, Action::Retry),
        (&page.swap, Action::SwapSides),
    ] {
        on(button, "click", move |_| dispatch(&action));
    }
    on(&page.coach, "change", |_| dispatch(&Action::SetCoach(page.coach.checked())));
    on(&page.sound, "change", |_| dispatch(&Action::SetSound(page.sound.checked())));
    on(&page.language, "change", |_| dispatch(&Action::SetLanguage(page.language.value())));
    for (opponent, radio) in Opponent::ALL.into_iter().zip(&page.opponents) {
        on(radio, "change", move |_| dispatch(&Action::SetOpponent(opponent)));
    }
    on(&page.practice, "change", |_| dispatch(&Action::StartPractice { luck: luck() }));
    for (lesson, radio) in Lesson::ALL.into_iter().zip(&page.lessons) {
        on(radio, "change", move |_| dispatch(&Action::SetLesson(lesson)));
    }
    menu::attach();
    reset_dialog::attach(page);

    // WebKit sends no `storage` event to a page opened from disk, and only `pageshow` after Back.
    for may_be_stale in ["storage", "focus", "pageshow"] {
        on(&window(), may_be_stale, |_| refresh());
    }
}
