//! Rust closures for the browser to call: at an event, or after a time.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, KeyboardEvent};

use super::dom::window;
use super::failure::guard;

/// A function for the browser to call. If `handler` fails, the page says so.
pub fn callback(handler: impl Fn(Event) + 'static) -> Function {
    let handler = to_function(handler);
    to_function(move |event| guard(&handler, &event))
}

/// Hands `handler` over to JavaScript, which keeps it for as long as it can still be called.
fn to_function(handler: impl Fn(Event) + 'static) -> Function {
    Closure::<dyn Fn(Event)>::new(handler).into_js_value().unchecked_into()
}

pub fn on(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    target.add_event_listener_with_callback(event, &callback(handler)).unwrap_throw();
}

/// Calls `function` once, later. Returns the handle that can cancel that.
pub fn after(ms: i32, function: &Function) -> i32 {
    window().set_timeout_with_callback_and_timeout_and_arguments_0(function, ms).unwrap_throw()
}

/// Passes over a `keydown` that is no keyboard event, as a form filler may send. It has no key to read.
pub fn on_key(target: &EventTarget, handler: impl Fn(&KeyboardEvent) + 'static) {
    on(target, "keydown", move |event| event.dyn_ref().map_or((), &handler));
}

/// Whether `event` happened on or inside an element that `selector` picks.
pub fn is_inside(event: &Event, selector: &str) -> bool {
    let target: Option<Element> = event.target().and_then(|target| target.dyn_into().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
