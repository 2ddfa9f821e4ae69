//! Short forms of the calls that find and change elements.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Window};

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
