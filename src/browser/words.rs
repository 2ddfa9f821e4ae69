//! Writes the status and the advice. Both are live regions: a screen reader speaks each change, so
//! each is built aside and put in place in one step.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{add_child, document, set_attribute, set_text};
use crate::language::{Part, Sentence};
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
    if let Some(mark) = status.mark {
        // A name is spoken with its mark, since two names can sound alike.
        let has_name = status.headline.parts().iter().any(|part| matches!(part, Part::Name(_)));
        add_picture(&headline, &format!("#mark{mark}"), has_name.then_some(mark.as_str()));
    }
    write(&headline, &status.headline);
    if let Some(picture) = status.picture {
        let id = match picture {
            Picture::Trophy => "#trophy",
            Picture::Nought => "#markO",
            Picture::Tick => "#tick",
            Picture::Star => "#star",
        };
        add_picture(&headline, id, None);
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
