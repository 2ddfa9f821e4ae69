//! Puts the page's fixed words into the player's language.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{add_child, find, find_all, set_attribute, set_text, window};
use crate::language::{Language, Message};

/// The tags of the browser's languages, the favourite first, with spaces between them.
pub fn preferred_languages() -> String {
    window().navigator().languages().join(" ").into()
}

pub fn list_languages(select: &Element) {
    for (tag, name) in Language::all() {
        let option = add_child(select, "option");
        set_attribute(&option, "value", Some(tag));
        set_attribute(&option, "lang", Some(tag));
        set_text(&option, name);
    }
}

/// In `index.html`, a `data-` attribute holds the id of each message.
pub fn translate(language: &Language) {
    let html: Element = find("html");
    set_attribute(&html, "lang", Some(language.tag()));
    set_attribute(&html, "dir", Some(language.text(Message::Direction)));

    for (source, target) in [
        ("data-text", None),
        ("data-label", Some("aria-label")),
        ("data-hint", Some("placeholder")),
    ] {
        for element in find_all::<Element>(&format!("[{source}]")) {
            let id = element.get_attribute(source).unwrap_throw();
            let message = Message::named(&id).unwrap_or_else(|| panic!("en.txt has no `{id}`"));
            let text = language.text(message);
            match target {
                Some(attribute) => set_attribute(&element, attribute, Some(text)),
                None => set_text(&element, text),
            }
        }
    }
}
