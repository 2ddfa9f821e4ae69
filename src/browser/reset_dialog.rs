//! Asking before a score is reset.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::app::{dispatch, hold_status, refresh, reset_question};
use super::dom::{find, set_text};
use super::handlers::{after, callback, on};
use super::menu;
use super::page::Page;
use crate::game::Action;

/// A modal dialog hides the status from screen readers. They need to find it again before it changes.
const STATUS_RETURNS_MS: i32 = 200;

thread_local! {
    /// What a yes to the open question does.
    static ASKED: RefCell<Option<Action>> = const { RefCell::new(None) };
}

pub fn attach(page: &'static Page) {
    on(&find::<Element>("#btnResetScores"), "click", |_| {
        let Some(question) = reset_question() else { return };
        // The dialog hands the focus back to where it was, which must still be in sight.
        menu::close();
        set_text(&find("#question"), &question.sentence.to_string());
        ASKED.set(Some(question.action));
        page.dialog.show_modal().unwrap_throw();
    });

    let speak = callback(|_| {
        hold_status(false);
        refresh();
    });
    // Not a form with `method="dialog"`, which a sandboxed frame won't submit.
    on(&find::<Element>("#confirmReset [value=cancel]"), "click", |_| page.dialog.close());
    on(&find::<Element>("#confirmReset [value=reset]"), "click", move |_| {
        page.dialog.close();
        hold_status(true);
        if let Some(action) = ASKED.take() {
            dispatch(&action);
        }
        after(STATUS_RETURNS_MS, &speak);
    });
}
