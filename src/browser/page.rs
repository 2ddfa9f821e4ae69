//! The elements of `index.html`.

use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::dom::find;
use crate::rules::{Cell, Symbol};

/// Every element that the game listens to or draws on, looked up once.
pub struct Page {
    pub main: HtmlElement,
    pub board: HtmlElement,
    /// In the order of [`Cell::ALL`].
    pub cells: Vec<CellElements>,
    /// X, then O.
    pub players: [PlayerElements; 2],
    pub draws: HtmlElement,
    pub trouble: HtmlElement,
    pub news: HtmlElement,
    pub advice: HtmlElement,
    pub undo: HtmlElement,
    pub redo: HtmlElement,
    pub new_game: HtmlElement,
    pub swap: HtmlElement,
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
            main: find("main"),
            board: find("#board"),
            cells: Cell::ALL.into_iter().map(cell).collect(),
            players: [player(Symbol::X), player(Symbol::O)],
            draws: find("#scoreDraw"),
            trouble: find("#trouble"),
            news: find("#news"),
            advice: find("#advice"),
            undo: find("#btnUndo"),
            redo: find("#btnRedo"),
            new_game: find("#btnNewGame"),
            swap: find("#btnSwap"),
            opponent: find("#opponent"),
            coach: find("#coach"),
        }
    }
}
