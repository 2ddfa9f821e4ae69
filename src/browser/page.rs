//! The elements of `index.html`.

use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::dom::{find, find_all};

/// Every element that the game draws on, looked up once.
pub struct Page {
    pub main: Element,
    pub board: Element,
    /// In the order of [`Cell::ALL`](crate::rules::Cell::ALL).
    pub cells: [CellElements; 9],
    /// In the order of [`WINNING_PATTERNS`](crate::rules::WINNING_PATTERNS).
    pub lines: Vec<Element>,
    /// X, then O.
    pub players: [PlayerElements; 2],
    pub draws: Element,
    pub trouble: Element,
    pub news: Element,
    pub advice: Element,
    pub retry: Element,
    pub undo: Element,
    pub redo: Element,
    pub new_game: Element,
    pub new_game_word: Element,
    /// In the menu, and in the dialog.
    pub reset_words: Vec<Element>,
    pub swap: Element,
    /// In the order of [`Opponent::ALL`](crate::game::Opponent::ALL).
    pub opponents: Vec<HtmlInputElement>,
    pub practice: HtmlInputElement,
    /// In the order of [`Lesson::ALL`](crate::strategy::puzzles::Lesson::ALL).
    pub lessons: Vec<HtmlInputElement>,
    pub progress: Element,
    pub coach: HtmlInputElement,
    pub sound: HtmlInputElement,
    pub language: HtmlSelectElement,
    pub dialog: HtmlDialogElement,
}

#[doc(alias = "cellDOM")]
pub struct CellElements {
    pub td: Element,
    pub button: HtmlElement,
}

pub struct PlayerElements {
    pub card: Element,
    pub name: HtmlInputElement,
    pub wins: Element,
}

impl Page {
    pub fn find() -> Self {
        Self {
            main: find("main"),
            board: find("#board"),
            cells: std::array::from_fn(|index| CellElements {
                td: find(&format!("#cell{index}")),
                button: find(&format!("#cell{index} button")),
            }),
            lines: find_all("#lines path"),
            players: ["X", "O"].map(|symbol| PlayerElements {
                card: find(&format!("#player{symbol}")),
                name: find(&format!("#name{symbol}")),
                wins: find(&format!("#score{symbol}")),
            }),
            draws: find("#scoreDraw"),
            trouble: find("#trouble"),
            news: find("#news"),
            advice: find("#advice"),
            retry: find("#btnRetry"),
            undo: find("#btnUndo"),
            redo: find("#btnRedo"),
            new_game: find("#btnNewGame"),
            new_game_word: find("#btnNewGame span"),
            reset_words: find_all(".resetWords"),
            swap: find("#btnSwap"),
            opponents: find_all("[name=opponent]:not([value=practice])"),
            practice: find("[value=practice]"),
            lessons: find_all("[name=lesson]"),
            progress: find("#progress"),
            coach: find("#coach"),
            sound: find("#sound"),
            language: find("#language"),
            dialog: find("#confirmReset"),
        }
    }
}
