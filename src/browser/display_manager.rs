//! Draws a [`View`] on the page.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement};

use super::dom::document;
use super::page::{CellElements, Page, PlayerElements};
use crate::game::{Name, Player};
use crate::rules::Symbol;
use crate::strategy::solver::Value;
use crate::view::{CellView, Part, Sentence, View};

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
            draw_player(elements, player, &view);
        }
        set_text(&page.draws, &view.draws.to_string());

        // `disabled` would drop the keyboard focus.
        for (button, enabled) in [(&page.undo, view.can_undo), (&page.redo, view.can_redo)] {
            set_attribute(button, "aria-disabled", Some(if enabled { "false" } else { "true" }));
        }
        if page.opponent.value() != view.opponent.as_str() {
            page.opponent.set_value(view.opponent.as_str());
        }
        page.coach.set_checked(view.coach);

        set_class(&page.status, "trouble", view.troubled);
        say(&page.status, &view.status, shown.map(|shown| &shown.status), view.quiet);
        // The same advice is news to the other player.
        let advised =
            shown.filter(|shown| shown.turn == view.turn || view.advice.parts().is_empty());
        say(&page.advice, &view.advice, advised.map(|shown| &shown.advice), view.quiet);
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

fn draw_player(PlayerElements { card, name, wins }: &PlayerElements, player: &Player, view: &View) {
    set_class(card, "toMove", view.turn == Some(player.symbol));
    set_class(card, "winner", view.winner == Some(player.symbol));
    set_text(wins, &player.wins.to_string());
    set_attribute(name, "readonly", player.is_computer.then_some(""));
    match Name::new(&name.value()) {
        // Leave the field alone while it spells the name, or a space could never be typed.
        Some(typed) if typed.as_str() == player.name => {}
        Some(_) => name.set_value(&player.name),
        None => take_back_edit(name, &player.name),
    }
}

/// Puts `name` back in place of a text that was too long, and the caret where the edit began.
fn take_back_edit(field: &HtmlInputElement, name: &str) {
    let length = |text: &str| text.encode_utf16().count() as u32;
    let added = length(&field.value()).saturating_sub(length(name));
    let caret = field.selection_end().unwrap_throw().unwrap_or(0).saturating_sub(added);
    field.set_value(name);
    field.set_selection_range(caret, caret).unwrap_throw();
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
