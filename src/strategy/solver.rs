//! The value of a position, worked out from the rules when it is first needed.
//!
//! ```
//! use tic_tac_toe::{Cell, GameBoard, Value, solver};
//!
//! let board = GameBoard::new().play(Cell::Centre)?;
//! assert_eq!(solver::move_value(board, Cell::TopLeft)?, Value::Draw);
//! assert_eq!(solver::move_value(board, Cell::TopMiddle)?, Value::Loss);
//! # Ok::<(), tic_tac_toe::IllegalMove>(())
//! ```

use std::cell::RefCell;

use super::table::Table;
use crate::rules::{Cell, GameBoard, IllegalMove, Outcome, Pattern};

/// How a round ends for a player when both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither can force a win.
    Draw,
    /// The player can force a win.
    Win,
}

impl Value {
    /// "loss", "draw" or "win".
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }

    fn of(score: Score) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// The value of `board` for the player whose turn it is. A board just won is their loss.
#[must_use]
pub fn value(board: GameBoard) -> Value {
    Value::of(score(board))
}

/// The value of playing `cell`, for the player who does.
pub fn move_value(board: GameBoard, cell: Cell) -> Result<Value, IllegalMove> {
    Ok(Value::of(-score(board.play(cell)?)))
}

/// The moves that win fastest, else draw, else lose slowest. None once the round is over.
pub fn best_moves(board: GameBoard) -> impl Iterator<Item = Cell> {
    let best = score(board);
    board.moves().filter(move |&(_, after)| -score(after) == best).map(|(cell, _)| cell)
}

/// The moves that keep the value of `board`, however long a win then takes.
pub fn value_keeping_moves(board: GameBoard) -> Pattern {
    let now = value(board);
    let keeps_value = |&cell: &Cell| move_value(board, cell) == Ok(now);
    Cell::each_in(board.empty_cells()).filter(keeps_value).collect()
}

/// For the player to move: above 0 for a win, below for a loss, and further from 0 the sooner.
type Score = i8;

fn score(board: GameBoard) -> Score {
    thread_local! {
        static SCORES: RefCell<Table<Score>> = RefCell::new(Table::new());
    }
    SCORES.with_borrow_mut(|known| negamax(board, known))
}

/// What is good for one player is bad for the other. So a position is worth the opposite of the
/// worst one that can be handed to the opponent.
fn negamax(board: GameBoard, known: &mut Table<Score>) -> Score {
    if let Some(score) = known.get(board) {
        return score;
    }
    let score = match board.outcome() {
        Some(Outcome::Win(_)) => -1 - board.empty_cells().count_ones() as Score,
        // A full board has no moves, and is a draw.
        _ => board.moves().map(|(_, after)| -negamax(after, known)).max().unwrap_or(0),
    };
    known.insert(board, score);
    score
}
