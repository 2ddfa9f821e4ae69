//! Writes the status and the advice.
//!
//! The status is the page's one live region, since VoiceOver speaks only one of two that change
//! together. A screen reader speaks each change, so it is built aside and put in place in one step.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{add_child, document, set_attribute, set_class, set_text};
use super::page::Page;
use crate::language::{Language, Message, Part, Sentence};
use crate::rules::Symbol;
use crate::view::{Picture, Status, View};

/// With more characters than this, a result is set smaller, so that an ordinary name fits its line.
const LONG_HEADLINE: usize = 14;

pub struct Words {
    page: &'static Page,
    /// The status and the advice as they were last written.
    written: Option<(Status, Sentence)>,
    is_held: bool,
}

impl Words {
    pub const fn new(page: &'static Page) -> Self {
        Self { page, written: None, is_held: false }
    }

    /// Has the next `draw` write the status, even in the same words.
    pub fn repeat(&mut self) {
        self.written = None;
    }

    /// While they are held, `draw` leaves the status and the advice as they are.
    pub const fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    pub fn draw(&mut self, view: &View, language: &Language) {
        set_text(&self.page.trouble, view.trouble);
        let words = Some((view.status.clone(), view.advice.clone()));
        if self.is_held || words == self.written {
            return;
        }
        self.written = words;
        set_class(&self.page.news, "withAdvice", !view.advice.is_empty());
        self.page.news.replace_children_with_node_1(&status(view, language));
        self.page.advice.replace_children_with_node_0();
        write(&self.page.advice, &view.advice);
    }
}

fn status(View { status, advice, .. }: &View, language: &Language) -> Element {
    let whole = document().create_element("span").unwrap_throw();
    let news = add_child(&whole, "small");
    set_text(&add_spoken(&news), &format!("{}{}", status.position, status.position.space_after()));
    write(&news, &status.news);
    whole.append_with_str_1(status.news.space_after()).unwrap_throw();
    write_headline(&add_child(&whole, "strong"), status);
    if !advice.is_empty() {
        // A headline needs no full stop for the eye, but the ear needs its pause.
        let is_open = !status.headline.to_string().ends_with(['!', '！', '…']);
        let stop = if is_open { language.say(Message::FullStop, &[]) } else { Sentence::default() };
        let space = status.headline.clone().then(&stop).space_after();
        set_text(&add_spoken(&whole), &format!("{stop}{space}{advice}"));
    }
    whole
}

fn write_headline(strong: &Element, status: &Status) {
    let parts = status.headline.parts();
    set_class(strong, "long", status.headline.to_string().chars().count() > LONG_HEADLINE);
    let line = add_child(strong, "span");
    match (status.mark, status.picture) {
        (Some(mark), Some(Picture::Learner)) => {
            let learner = add_child(&line, "span");
            set_class(&learner, "learner", true);
            set_attribute(&learner, "data-symbol", Some(mark.as_str()));
            add_picture(&learner, "#learner");
            add_mark(&learner, mark);
        }
        (Some(mark), picture) if !parts.contains(&Part::Mark(mark)) => {
            let drawn = add_mark(&line, mark);
            set_class(&drawn, "before", true);
            // A name is spoken with its mark, since two names can sound alike.
            if picture != Some(Picture::Nought) {
                set_attribute(&drawn, "role", Some("img"));
                set_attribute(&drawn, "aria-label", Some(mark.as_str()));
            }
        }
        _ => {}
    }
    for part in parts {
        if let Part::Mark(mark) = *part {
            add_mark(&line, mark);
            set_text(&add_spoken(&line), mark.as_str());
        } else {
            write_part(&line, part);
        }
    }
    let picture = match status.picture {
        Some(Picture::Trophy) => "#trophy",
        Some(Picture::Nought) => "#markO",
        Some(Picture::Tick) => "#tick",
        Some(Picture::Star) => "#star",
        Some(Picture::Learner) | None => return,
    };
    set_class(&add_picture(&line, picture), "after", true);
}

fn write(parent: &Element, sentence: &Sentence) {
    sentence.parts().iter().for_each(|part| write_part(parent, part));
}

fn write_part(parent: &Element, part: &Part) {
    match part {
        Part::Words(words) => parent.append_with_str_1(words).unwrap_throw(),
        Part::Mark(mark) => parent.append_with_str_1(mark.as_str()).unwrap_throw(),
        // `bdi` stops a name in the other direction from reordering the words around it.
        Part::Name(name) => {
            let bdi = add_child(parent, "bdi");
            set_attribute(&bdi, "translate", Some("no"));
            set_text(&bdi, name);
        }
    }
}

/// A place for words that are read out but not shown.
fn add_spoken(parent: &Element) -> Element {
    let spoken = add_child(parent, "span");
    set_class(&spoken, "spoken", true);
    spoken
}

fn add_mark(parent: &Element, mark: Symbol) -> Element {
    add_picture(parent, &format!("#mark{mark}"))
}

/// Shows one of the pictures at the top of `index.html`.
fn add_picture(parent: &Element, picture: &str) -> Element {
    let create = |tag: &str| {
        document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).unwrap_throw()
    };
    let (svg, reference) = (create("svg"), create("use"));
    set_attribute(&reference, "href", Some(picture));
    set_attribute(&svg, "role", Some("none"));
    svg.append_with_node_1(&reference).unwrap_throw();
    parent.append_with_node_1(&svg).unwrap_throw();
    svg
}
