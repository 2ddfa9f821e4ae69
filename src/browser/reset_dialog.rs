//! Asking before a score is reset.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement};

use super::app::{dispatch, reset_question};
use super::dom::{find, on, set_text};
use super::menu;
use crate::game::Action;

pub fn attach() {
    let dialog: HtmlDialogElement = find("#confirmReset");
    let asked: Rc<RefCell<Option<Action>>> = Rc::default();

    on(&find::<Element>("#btnResetScores"), "click", {
        let (dialog, asked) = (dialog.clone(), Rc::clone(&asked));
        move |_| {
            let Some(question) = reset_question() else { return };
            // The dialog hands the focus back to where it was, which must still be in sight.
            menu::close();
            set_text(&find("#question"), &question.sentence.to_string());
            asked.replace(Some(question.action));
            dialog.show_modal().unwrap_throw();
        }
    });

    // Not a form with `method="dialog"`, which a sandboxed frame won't submit.
    on(&find::<Element>("#confirmReset [value=cancel]"), "click", {
        let dialog = dialog.clone();
        move |_| dialog.close()
    });
    on(&find::<Element>("#confirmReset [value=reset]"), "click", move |_| {
        dialog.close();
        if let Some(action) = asked.take() {
            dispatch(&action);
        }
    });
}
