//! Events in, actions out.

use web_sys::Element;

use super::app::{dispatch, dispatch_quietly, follow_address, luck, refresh};
use super::dom::window;
use super::handlers::{on, on_key};
use super::page::Page;
use super::{double_press, keyboard, menu, pointer, reset_dialog};
use crate::game::{Action, Opponent};
use crate::rules::{Cell, Symbol};
use crate::strategy::puzzles::Lesson;

/// Attaches every handler, once. They stay for good: the rules refuse what isn't allowed.
pub fn attach(page: &'static Page) {
    double_press::attach();
    for (cell, elements) in Cell::ALL.into_iter().zip(&page.cells) {
        pointer::attach(&elements.td, cell);
        on_key(&elements.td, move |event| keyboard::board_key(page, event, cell));
    }
    on_key(&window(), keyboard::shortcut);

    // A name is saved at each key, and reaches the status when it is finished.
    for (symbol, player) in Symbol::ALL.into_iter().zip(&page.players) {
        on(&player.name, "input", move |_| {
            dispatch_quietly(&Action::Rename(symbol, player.name.value()))
        });
        on(&player.name, "change", |_| refresh());
    }

    send(&page.new_game, "click", Action::NewGame);
    send(&page.undo, "click", Action::Undo);
    send(&page.redo, "click", Action::Redo);
    send(&page.retry, "click", Action::Retry);
    send(&page.swap, "click", Action::SwapSides);
    on(&page.coach, "change", |_| dispatch(&Action::SetCoach(page.coach.checked())));
    on(&page.sound, "change", |_| dispatch(&Action::SetSound(page.sound.checked())));
    on(&page.language, "change", |_| dispatch(&Action::SetLanguage(page.language.value())));
    for (opponent, radio) in Opponent::ALL.into_iter().zip(&page.opponents) {
        send(radio, "change", Action::SetOpponent(opponent));
    }
    on(&page.practice, "change", |_| dispatch(&Action::StartPractice { luck: luck() }));
    for (lesson, radio) in Lesson::ALL.into_iter().zip(&page.lessons) {
        send(radio, "change", Action::SetLesson(lesson));
    }
    menu::attach();
    reset_dialog::attach(page);

    on(&window(), "hashchange", |_| follow_address());
    // WebKit sends no `storage` event to a page opened from disk, and only `pageshow` after Back.
    for may_be_stale in ["storage", "focus", "pageshow"] {
        on(&window(), may_be_stale, |_| refresh());
    }
}

/// For a control that always asks for the same action.
fn send(control: &Element, event: &str, action: Action) {
    on(control, event, move |_| dispatch(&action));
}
