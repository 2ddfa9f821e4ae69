//! What can be seen on a board without looking ahead.
//!
//! A *threat* is an empty cell where a player would complete a line. A *fork* is a move that makes
//! two threats at once, so that only one can be blocked.
//!
//! ```
//! use tic_tac_toe::{Cell, Symbol, tactics};
//!
//! let board = "X.O.X....".parse()?;
//! assert_eq!(tactics::threats(board, Symbol::X), Cell::BottomRight.bit());
//! # Ok::<(), tic_tac_toe::ParseBoardError>(())
//! ```

use crate::rules::{Cell, GameBoard, Pattern, Symbol, WINNING_PATTERNS};

/// Three in a row that a player has or hopes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// One of the [`WINNING_PATTERNS`].
    pub cells: Pattern,
    /// Whose line it is.
    pub symbol: Symbol,
}

/// The empty cells where `symbol` would complete a line.
#[must_use]
pub fn threats(board: GameBoard, symbol: Symbol) -> Pattern {
    last_gaps(board.pattern(symbol)) & board.empty_cells()
}

/// The empty cells where `symbol` would have two threats at once.
#[must_use]
pub fn forks(board: GameBoard, symbol: Symbol) -> Pattern {
    let (marks, empty) = (board.pattern(symbol), board.empty_cells());
    Cell::each_in(empty)
        .filter(|cell| (last_gaps(marks | cell.bit()) & empty).count_ones() >= 2)
        .collect()
}

/// The lines in which `symbol` has two marks and the third cell is empty.
#[must_use]
pub fn threat_lines(board: GameBoard, symbol: Symbol) -> Vec<Line> {
    open_lines(board, symbol, 2, board.empty_cells())
}

/// The lines that `symbol` would complete by playing `cell`.
#[must_use]
pub(crate) fn lines_won(board: GameBoard, symbol: Symbol, cell: Cell) -> Vec<Line> {
    open_lines(board, symbol, 2, cell.bit())
}

/// The lines that `symbol` would turn into threats by playing `cell`. A fork has at least two.
#[must_use]
pub fn lines_made(board: GameBoard, symbol: Symbol, cell: Cell) -> Vec<Line> {
    open_lines(board, symbol, 1, cell.bit())
}

/// The lines that hold `marks` of `symbol` and nothing else, and run through any of `through`.
fn open_lines(board: GameBoard, symbol: Symbol, marks: u32, through: Pattern) -> Vec<Line> {
    let (own, others) = (board.pattern(symbol), board.pattern(symbol.other()));
    let mut lines = Vec::new();
    for cells in WINNING_PATTERNS {
        if (cells & own).count_ones() == marks && cells & others == 0 && cells & through != 0 {
            lines.push(Line { cells, symbol });
        }
    }
    lines
}

/// The moves of a player who wins if they can, and otherwise plays anywhere.
#[must_use]
pub(crate) fn eager_moves(board: GameBoard) -> Pattern {
    or_else(threats(board, board.turn()), board.empty_cells())
}

/// The moves of a player who wins if they can, else blocks, else plays anywhere.
#[must_use]
pub(crate) fn careful_moves(board: GameBoard) -> Pattern {
    let wins = threats(board, board.turn());
    let blocks = threats(board, board.turn().other());
    or_else(wins, or_else(blocks, board.empty_cells()))
}

/// The one missing cell of each line that `marks` nearly fills.
fn last_gaps(marks: Pattern) -> Pattern {
    WINNING_PATTERNS
        .iter()
        .map(|line| line & !marks)
        .filter(|gaps| gaps.count_ones() == 1)
        .fold(0, |cells, gap| cells | gap)
}

fn or_else(preferred: Pattern, otherwise: Pattern) -> Pattern {
    if preferred == 0 { otherwise } else { preferred }
}
