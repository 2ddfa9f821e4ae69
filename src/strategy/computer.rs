//! The computer's three ways of choosing a move.

use super::{solver, tactics};
use crate::rules::{Cell, GameBoard};

/// How well the computer plays.
///
/// ```
/// use tic_tac_toe::{Cell, GameBoard, Level};
///
/// let board = GameBoard::new().play(Cell::TopLeft)?;
/// assert_eq!(Level::Perfect.choose(board, 7), Some(Cell::Centre));
/// # Ok::<(), tic_tac_toe::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Wins if it can, else plays anywhere.
    Easy,
    /// Wins if it can, else blocks, else plays anywhere.
    Medium,
    /// Never loses, wins as fast as it can, and sets the best trap.
    Perfect,
}

impl Level {
    /// The moves that this level likes equally. None once the round is over.
    pub fn candidates(self, board: GameBoard) -> Vec<Cell> {
        let cells = match self {
            _ if board.outcome().is_some() => 0,
            Self::Easy => tactics::eager_moves(board),
            Self::Medium => tactics::careful_moves(board),
            Self::Perfect => return solver::best_traps(board).collect(),
        };
        Cell::each_in(cells).collect()
    }

    /// One of the [`candidates`](Self::candidates), picked by `luck`: any random number.
    pub fn choose(self, board: GameBoard, luck: u32) -> Option<Cell> {
        let candidates = self.candidates(board);
        Some(candidates[(luck as usize).checked_rem(candidates.len())?])
    }
}
