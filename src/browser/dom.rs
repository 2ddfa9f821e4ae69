//! The browser's globals, and the way to be called back by it.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, Window};

// `web_sys::window` does the same, but brings along a search of four kinds of global object.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Hands `handler` over to JavaScript, which keeps it for as long as it can still be called.
pub fn callback(handler: impl Fn(Event) + 'static) -> Function {
    Closure::<dyn Fn(Event)>::new(handler).into_js_value().unchecked_into()
}
