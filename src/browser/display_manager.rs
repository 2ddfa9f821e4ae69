//! Draws a [`View`] on the page.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::page::{CellElements, Page, PlayerElements, document};
use crate::view::{CellView, Part, Sentence, View};
use crate::{Name, Player, Symbol, Value};

/// Writes only what differs, so that nothing animates or is spoken a second time.
#[doc(alias = "displayManager")]
pub struct DisplayManager {
    page: &'static Page,
    shown: Option<View>,
}

impl DisplayManager {
    pub fn new(page: &'static Page) -> Self {
        Self { page, shown: None }
    }

    pub fn draw(&mut self, view: View) {
        let (page, shown) = (self.page, self.shown.as_ref());

        for (index, (elements, &cell)) in page.cells.iter().zip(&view.cells).enumerate() {
            if shown.is_none_or(|shown| shown.cells[index] != cell) {
                draw_cell(elements, cell);
            }
        }
        let mover = view.turn.filter(|_| view.playable);
        set_attribute(&page.board, "data-turn", mover.map(Symbol::as_str));

        for (elements, player) in page.players.iter().zip(&view.players) {
            draw_player(elements, player, view.turn == Some(player.symbol));
        }
        set_text(&page.draws, &view.draws.to_string());

        // `disabled` would drop the keyboard focus.
        set_attribute(
            &page.undo,
            "aria-disabled",
            Some(if view.can_undo { "false" } else { "true" }),
        );
        set_attribute(
            &page.redo,
            "aria-disabled",
            Some(if view.can_redo { "false" } else { "true" }),
        );
        if page.opponent.value() != view.opponent.as_str() {
            page.opponent.set_value(view.opponent.as_str());
        }
        page.coach.set_checked(view.coach);

        set_class(&page.status, "trouble", view.troubled);
        say(&page.status, &view.status, shown.map(|shown| &shown.status), view.quiet);
        say(&page.advice, &view.advice, shown.map(|shown| &shown.advice), view.quiet);
        self.shown = Some(view);
    }
}

fn draw_cell(CellElements { td, button }: &CellElements, cell: CellView) {
    set_text(button, cell.mark.map_or("", Symbol::as_str));
    set_attribute(button, "aria-label", Some(&cell.label()));
    set_attribute(td, "data-mark", cell.mark.map(Symbol::as_str));
    set_attribute(td, "data-value", cell.value.map(Value::as_str));
    set_class(td, "winningCell", cell.winning);
    set_class(td, "latestMove", cell.latest);
}

fn draw_player(
    PlayerElements { card, name, wins }: &PlayerElements,
    player: &Player,
    to_move: bool,
) {
    set_class(card, "toMove", to_move);
    set_text(wins, &player.wins.to_string());
    set_attribute(name, "readonly", player.is_computer.then_some(""));
    // Leave the field alone while it spells the name, or a space could never be typed.
    if Name::new(&name.value()).is_none_or(|typed| typed.as_str() != player.name) {
        name.set_value(&player.name);
    }
}

/// Replaces a live region's content in one step, so that it is spoken once.
fn say(region: &Element, sentence: &Sentence, shown: Option<&Sentence>, quiet: bool) {
    set_attribute(region, "aria-live", Some(if quiet { "off" } else { "polite" }));
    if shown == Some(sentence) {
        return;
    }
    let whole = document().create_element("span").unwrap_throw();
    let mut parent = whole.clone();
    for part in sentence.parts() {
        match part {
            Part::Words(words) => parent.append_with_str_1(words).unwrap_throw(),
            // `bdi` stops a right-to-left name from reordering the words around it.
            Part::Name(name) => set_text(&add_child(&parent, "bdi"), name),
            Part::Stress => parent = add_child(&parent, "strong"),
        }
    }
    region.replace_children_with_node_1(&whole);
}

fn add_child(parent: &Element, tag: &str) -> Element {
    let child = document().create_element(tag).unwrap_throw();
    parent.append_with_node_1(&child).unwrap_throw();
    child
}

fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// `None` removes the attribute.
fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        }
        .unwrap_throw();
    }
}

fn set_class(element: &Element, class: &str, on: bool) {
    element.class_list().toggle_with_force(class, on).unwrap_throw();
}
