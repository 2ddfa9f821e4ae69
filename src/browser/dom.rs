//! The browser's globals, and the way to be called back by it.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Hands `handler` over to JavaScript, which keeps it for as long as it can still be called.
pub fn callback(handler: impl Fn(Event) + 'static) -> Function {
    Closure::<dyn Fn(Event)>::new(handler).into_js_value().unchecked_into()
}
