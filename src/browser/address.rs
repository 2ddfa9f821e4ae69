//! The address names the open lesson, as in `#fork`, so that it can be sent and reloaded.

use wasm_bindgen::prelude::*;

use super::dom::window;
use crate::strategy::puzzles::Lesson;

#[derive(Default)]
pub struct Address {
    /// The address is written only when this changes, so a fragment being typed is left alone.
    lesson: Option<Lesson>,
}

impl Address {
    /// The lesson that the address names, if any.
    pub fn read(&mut self) -> Option<Lesson> {
        let fragment = window().location().hash().unwrap_throw();
        // A link in a message often takes the full stop after it along.
        let name = fragment.trim_matches(|character: char| !character.is_ascii_alphabetic());
        self.lesson =
            Lesson::ALL.into_iter().find(|lesson| lesson.as_str().eq_ignore_ascii_case(name));
        self.lesson
    }

    pub fn follow(&mut self, lesson: Option<Lesson>) {
        if lesson != self.lesson {
            self.lesson = lesson;
            // A sandboxed frame may not write its address. The game plays on.
            write(lesson).ok();
        }
    }
}

/// Replaces the address, which adds nothing to the Back button's history.
fn write(lesson: Option<Lesson>) -> Result<(), JsValue> {
    let address = window().location().href()?;
    let page = address.split('#').next().unwrap_or_default();
    let address = lesson.map_or(page.to_owned(), |lesson| format!("{page}#{}", lesson.as_str()));
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address))
}
