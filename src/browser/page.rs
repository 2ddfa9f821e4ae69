//! The elements of `index.html`.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::dom::document;
use crate::rules::{Cell, Symbol};

/// Every element that the game listens to or draws on, looked up once.
pub struct Page {
    pub board: HtmlElement,
    /// In the order of [`Cell::ALL`].
    pub cells: Vec<CellElements>,
    /// X, then O.
    pub players: [PlayerElements; 2],
    pub draws: HtmlElement,
    pub status: HtmlElement,
    pub advice: HtmlElement,
    pub undo: HtmlElement,
    pub redo: HtmlElement,
    pub new_game: HtmlElement,
    pub swap: HtmlElement,
    pub reset_scores: HtmlElement,
    pub opponent: HtmlSelectElement,
    pub coach: HtmlInputElement,
}

#[doc(alias = "cellDOM")]
pub struct CellElements {
    pub td: HtmlElement,
    pub button: HtmlElement,
}

pub struct PlayerElements {
    pub card: HtmlElement,
    pub name: HtmlInputElement,
    pub wins: HtmlElement,
}

impl Page {
    pub fn find() -> Self {
        let cell = |cell: Cell| CellElements {
            td: find(&format!("#cell{}", cell.index())),
            button: find(&format!("#cell{} button", cell.index())),
        };
        let player = |symbol: Symbol| PlayerElements {
            card: find(&format!("#player{}", symbol.as_str())),
            name: find(&format!("#name{}", symbol.as_str())),
            wins: find(&format!("#score{}", symbol.as_str())),
        };
        Self {
            board: find("#board"),
            cells: Cell::ALL.into_iter().map(cell).collect(),
            players: [player(Symbol::X), player(Symbol::O)],
            draws: find("#scoreDraw"),
            status: find("#status"),
            advice: find("#advice"),
            undo: find("#btnUndo"),
            redo: find("#btnRedo"),
            new_game: find("#btnNewGame"),
            swap: find("#btnSwap"),
            reset_scores: find("#btnResetScores"),
            opponent: find("#opponent"),
            coach: find("#coach"),
        }
    }
}

fn find<T: JsCast>(selector: &str) -> T {
    match document().query_selector(selector) {
        Ok(Some(element)) => element.unchecked_into(),
        _ => panic!("the page has no {selector}"),
    }
}
