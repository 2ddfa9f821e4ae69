//! The nine cells, and what is drawn over them.

use crate::language::{Language, Message, Sentence};
use crate::rules::{Cell, GameBoard, Symbol, WINNING_PATTERNS};
use crate::strategy::solver::{self, Value};
use crate::strategy::tactics::Line;

/// One cell of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellView {
    /// What it holds.
    pub mark: Option<Symbol>,
    /// Whether it is part of a completed line.
    pub winning: bool,
    /// What the coach says that playing here leads to, and the word for that.
    pub value: Option<(Value, &'static str)>,
    /// Why it is ringed, if it is.
    pub ring: Option<Ring>,
    /// What a screen reader calls it, such as "Centre, X, winning line".
    pub label: String,
}

/// Why a cell is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    /// It is the place to play.
    Advised,
    /// The move on it was a mistake.
    Mistake,
    /// The move on it won the round.
    Decisive,
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It is complete.
    Won,
    /// It is a threat, or is about to be.
    Threat,
    /// It would have been a threat, and has just been blocked.
    Spoiled,
}

/// The cells of `board`. With `values`, each empty one says where it leads.
pub fn cells(
    board: GameBoard,
    values: bool,
    rings: &[Option<Ring>; 9],
    language: &Language,
) -> [CellView; 9] {
    Cell::ALL.map(|cell| {
        let (mark, winning) = (board.mark(cell), cell.is_in(board.winning_cells()));
        let value = if values { solver::move_value(board, cell).ok() } else { None };
        let (message, word) = match value {
            Some(Value::Win) => (Message::CellWin, language.text(Message::ValueWin)),
            Some(Value::Draw) => (Message::CellDraw, language.text(Message::ValueDraw)),
            Some(Value::Loss) => (Message::CellLoss, language.text(Message::ValueLoss)),
            None if winning => (Message::CellWinning, ""),
            None if mark.is_some() => (Message::CellMarked, ""),
            None => (Message::CellEmpty, ""),
        };
        let symbol = Sentence::words(mark.map_or("", Symbol::as_str));
        let content = language.say(message, &[("cell", &language.cell(cell)), ("mark", &symbol)]);
        let ring = rings[cell.index()];
        let why_ringed = ring.map(|ring| match ring {
            Ring::Advised => Message::CellAdvised,
            Ring::Mistake => Message::CellMistake,
            Ring::Decisive => Message::CellDecisive,
        });
        let ringed = why_ringed.map(|message| language.say(message, &[("cell", &content)]));
        let mut label = ringed.unwrap_or(content).to_string();
        if let Some(initial) = label.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        CellView { mark, winning, value: value.map(|value| (value, word)), ring, label }
    })
}

/// The lines completed on `board` and those pointed at, in the order of [`WINNING_PATTERNS`].
pub fn lines(board: GameBoard, threats: &[Line]) -> [Option<(Symbol, Stroke)>; 8] {
    WINNING_PATTERNS.map(|cells| {
        if board.winning_cells() & cells == cells {
            return Some((board.turn().other(), Stroke::Won));
        }
        let Line { symbol, .. } = *threats.iter().find(|line| line.cells == cells)?;
        let is_blocked = cells & board.pattern(symbol.other()) != 0;
        Some((symbol, if is_blocked { Stroke::Spoiled } else { Stroke::Threat }))
    })
}
