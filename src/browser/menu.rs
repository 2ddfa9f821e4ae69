//! The menu is a `details` element, which opens and closes by itself. This adds the usual ways out.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::dom::{exists, find, set_attribute, window};
use super::handlers::{on, on_key};

pub fn attach() {
    // On the window, since a press on the menu's plain text leaves nothing in it focused.
    on_key(&window(), |event| {
        if event.key() == "Escape" && exists("#menu[open]") {
            close();
        }
    });
    let menu: Element = find("#menu");
    // The focus must not go on behind it, where it can't be seen.
    on(&window(), "focusin", move |event| {
        if !menu.contains(event.target().as_ref().map(JsCast::unchecked_ref)) {
            set_attribute(&menu, "open", None);
        }
    });
}

/// Puts the focus on the menu's button, and closes it.
pub fn close() {
    find::<HtmlElement>("#menu summary").focus().unwrap_throw();
    set_attribute(&find("#menu"), "open", None);
}
