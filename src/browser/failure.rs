//! What happens when a handler panics or throws.
//!
//! Neither unwinds in WebAssembly, so the game's state would stay borrowed, and the board would look
//! alive and ignore everything. The page stops for good instead, and says so.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlDialogElement, HtmlElement};

use super::dom::find;
use crate::language::{Language, Message};

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(error: &JsValue);
}

/// Runs `handler`, unless the game has stopped. Only a call by way of JavaScript can catch a panic.
pub fn guard(handler: &Function, event: &Event) {
    if HAS_FAILED.get() {
        return;
    }
    if let Err(error) = handler.call1(&JsValue::NULL, event) {
        HAS_FAILED.set(true);
        log_error(&error);
    }
    // It may also have been a handler that this one set off.
    if HAS_FAILED.get() {
        say_so();
    }
}

/// Uses the page alone, since the game's state can't be trusted.
fn say_so() {
    let language = Language::first_of([find::<HtmlElement>("html").lang().as_str()]);
    find::<HtmlDialogElement>("dialog").close();
    find::<HtmlElement>("main").dataset().set("state", "failed").unwrap_throw();
    find::<HtmlElement>("#news").set_text_content(Some(language.text(Message::Stopped)));
}
