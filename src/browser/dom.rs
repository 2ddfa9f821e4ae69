//! Short forms of the calls to the browser that the other files repeat.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, KeyboardEvent, Window};

use super::failure::guard;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The element that `selector` picks.
pub fn find<T: JsCast>(selector: &str) -> T {
    match document().query_selector(selector) {
        Ok(Some(element)) => element.unchecked_into(),
        _ => panic!("the page has no {selector}"),
    }
}

/// Whether `selector` picks anything.
pub fn exists(selector: &str) -> bool {
    document().query_selector(selector).unwrap_throw().is_some()
}

/// Every element that `selector` picks, in the page's order.
pub fn find_all<T: JsCast>(selector: &str) -> Vec<T> {
    let found = document().query_selector_all(selector).unwrap_throw();
    (0..).map_while(|index| found.item(index)).map(JsCast::unchecked_into).collect()
}

/// Whether `event` happened on or inside an element that `selector` picks.
pub fn is_inside(event: &Event, selector: &str) -> bool {
    let target: Option<Element> = event.target().and_then(|target| target.dyn_into().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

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

/// A new element at the end of `parent`.
pub fn add_child(parent: &Element, tag: &str) -> Element {
    let child = document().create_element(tag).unwrap_throw();
    parent.append_with_node_1(&child).unwrap_throw();
    child
}

/// Leaves the same text alone, so that it isn't laid out or spoken again.
pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// `None` removes the attribute.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        }
        .unwrap_throw();
    }
}

pub fn set_class(element: &Element, class: &str, on: bool) {
    element.class_list().toggle_with_force(class, on).unwrap_throw();
}
