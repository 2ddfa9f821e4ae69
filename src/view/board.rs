//! The nine cells.

use crate::language::{Language, Sentence};
use crate::rules::{Cell, GameBoard, Symbol};
use crate::strategy::solver::{self, Value};

/// One cell of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellView {
    /// What it holds.
    pub mark: Option<Symbol>,
    /// Whether it is part of a completed line.
    pub winning: bool,
    /// What the coach says that playing here leads to.
    pub value: Option<Value>,
    /// What a screen reader calls it, such as "Centre, X, winning line".
    pub label: String,
}

pub fn cell_view(board: GameBoard, cell: Cell, coaching: bool, language: &Language) -> CellView {
    let (mark, winning) = (board.mark(cell), cell.is_in(board.winning_cells()));
    let value = if coaching { solver::move_value(board, cell).ok() } else { None };
    let id = match value {
        Some(Value::Win) => "cell_win",
        Some(Value::Draw) => "cell_draw",
        Some(Value::Loss) => "cell_loss",
        None if winning => "cell_winning",
        None if mark.is_some() => "cell_marked",
        None => "cell_empty",
    };
    let symbol = Sentence::words(mark.map_or("", Symbol::as_str));
    let mut label =
        language.say(id, &[("cell", &language.cell(cell)), ("mark", &symbol)]).to_string();
    if let Some(initial) = label.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    CellView { mark, winning, value, label }
}
