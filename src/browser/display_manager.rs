//! Draws a [`View`] on the page.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{add_child, document, set_attribute, set_class, set_text};
use super::page::{CellElements, Page, PlayerElements};
use crate::game::{Name, Player};
use crate::language::{Part, Sentence};
use crate::rules::{Cell, Outcome, Symbol};
use crate::strategy::solver::Value;
use crate::view::{CellView, View};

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

        let state = match view.outcome {
            None => "playing",
            Some(Outcome::Win(_)) => "won",
            Some(Outcome::Draw) => "drawn",
        };
        set_attribute(&page.main, "data-state", Some(state));
        for (cell, elements) in Cell::ALL.into_iter().zip(&page.cells) {
            draw_cell(elements, &view.cells[cell.index()]);
            set_class(&elements.td, "latestMove", view.latest == Some(cell));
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

        set_text(&page.trouble, view.trouble);
        if shown.is_none_or(|shown| shown.status != view.status) {
            let whole = document().create_element("span").unwrap_throw();
            write(&whole, &view.status.news);
            whole.append_with_str_1(" ").unwrap_throw();
            write(&add_child(&whole, "strong"), &view.status.headline);
            page.news.replace_children_with_node_1(&whole);
        }
        // The same advice is news to the other player.
        if shown.is_none_or(|shown| {
            shown.advice != view.advice || (shown.turn != view.turn && !view.advice.is_empty())
        }) {
            let whole = document().create_element("span").unwrap_throw();
            write(&whole, &view.advice);
            page.advice.replace_children_with_node_1(&whole);
        }
        self.shown = Some(view);
    }
}

fn draw_cell(CellElements { td, button }: &CellElements, cell: &CellView) {
    set_text(button, cell.mark.map_or("", Symbol::as_str));
    set_attribute(button, "aria-label", Some(&cell.label));
    set_attribute(td, "data-mark", cell.mark.map(Symbol::as_str));
    set_attribute(td, "data-value", cell.value.map(Value::as_str));
    set_class(td, "winningCell", cell.winning);
}

fn draw_player(PlayerElements { card, name, wins }: &PlayerElements, player: &Player, view: &View) {
    set_class(card, "toMove", view.turn == Some(player.symbol));
    set_class(card, "winner", view.outcome == Some(Outcome::Win(player.symbol)));
    set_text(wins, &player.wins.to_string());
    set_attribute(name, "readonly", player.is_computer.then_some(""));
    // The field is left alone while it spells the name, or a space just typed could vanish.
    if Name::new(&name.value()).as_str() != player.name {
        name.set_value(&player.name);
    }
}

fn write(parent: &Element, sentence: &Sentence) {
    for part in sentence.parts() {
        match part {
            Part::Words(words) => parent.append_with_str_1(words).unwrap_throw(),
            // `bdi` stops a right-to-left name from reordering the words around it.
            Part::Name(name) => set_text(&add_child(parent, "bdi"), name),
        }
    }
}
