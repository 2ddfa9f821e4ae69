//! Writes the status and the advice. Both are live regions: a screen reader speaks each change, so
//! each is built aside and put in place in one step.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{add_child, document, set_attribute, set_class, set_text};
use crate::language::{Part, Sentence};
use crate::rules::Symbol;
use crate::view::{Picture, Status};

pub fn write_status(region: &Element, status: &Status) {
    let whole = document().create_element("span").unwrap_throw();
    let news = add_child(&whole, "small");
    if !status.position.is_empty() {
        let position = add_child(&news, "span");
        set_attribute(&position, "class", Some("spoken"));
        set_text(&position, &format!("{} ", status.position));
    }
    write(&news, &status.news);
    whole.append_with_str_1(" ").unwrap_throw();

    let headline = add_child(&whole, "strong");
    let before = add_child(&headline, "span");
    set_attribute(&before, "class", Some("whose"));
    if status.picture == Some(Picture::Learner) {
        set_class(&before, "learner", true);
        set_attribute(&before, "data-symbol", status.mark.map(Symbol::as_str));
        add_picture(&before, "#learner", None);
    }
    if let Some(mark) = status.mark {
        // A name is spoken with its mark, since two names can sound alike.
        let has_name = status.headline.parts().iter().any(|part| matches!(part, Part::Name(_)));
        add_picture(&before, &format!("#mark{mark}"), has_name.then_some(mark.as_str()));
    }
    write(&headline, &status.headline);
    match status.picture {
        Some(Picture::Trophy) => add_picture(&headline, "#trophy", None),
        Some(Picture::Nought) => add_picture(&headline, "#markO", None),
        Some(Picture::Tick) => add_picture(&headline, "#tick", None),
        Some(Picture::Star) => add_picture(&headline, "#star", None),
        Some(Picture::Learner) | None => {}
    }
    region.replace_children_with_node_1(&whole);
}

pub fn write_advice(region: &Element, advice: &Sentence) {
    let whole = document().create_element("span").unwrap_throw();
    write(&whole, advice);
    region.replace_children_with_node_1(&whole);
}

fn write(parent: &Element, sentence: &Sentence) {
    for part in sentence.parts() {
        match part {
            Part::Words(words) => parent.append_with_str_1(words).unwrap_throw(),
            // `bdi` stops a name in the other direction from reordering the words around it.
            Part::Name(name) => {
                let bdi = add_child(parent, "bdi");
                set_attribute(&bdi, "translate", Some("no"));
                set_text(&bdi, name);
            }
        }
    }
}

/// Shows one of the pictures at the top of `index.html`.
fn add_picture(parent: &Element, picture: &str, spoken_as: Option<&str>) {
    let create = |tag: &str| {
        document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).unwrap_throw()
    };
    let (svg, reference) = (create("svg"), create("use"));
    set_attribute(&reference, "href", Some(picture));
    set_attribute(&svg, "role", Some(if spoken_as.is_some() { "img" } else { "none" }));
    set_attribute(&svg, "aria-label", spoken_as);
    svg.append_with_node_1(&reference).unwrap_throw();
    parent.append_with_node_1(&svg).unwrap_throw();
}
