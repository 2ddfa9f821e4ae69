//! The computer's three ways of choosing a move.

use std::{fmt, str::FromStr};

use super::{tactics, traps};
use crate::rules::{Cell, GameBoard, ParseError, Pattern};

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
    /// Every level, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    /// "easy", "medium" or "perfect".
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
        }
    }

    /// The moves that this level likes equally. None once the round is over.
    #[must_use]
    pub fn candidates(self, board: GameBoard) -> Vec<Cell> {
        Cell::each_in(self.choices(board)).collect()
    }

    /// One of the [`candidates`](Self::candidates), picked by `luck`: any random number.
    #[must_use]
    pub fn choose(self, board: GameBoard, luck: u32) -> Option<Cell> {
        pick(self.choices(board), luck)
    }

    pub(crate) fn choices(self, board: GameBoard) -> Pattern {
        match self {
            _ if board.outcome().is_some() => 0,
            Self::Easy => tactics::eager_moves(board),
            Self::Medium => tactics::careful_moves(board),
            Self::Perfect => traps::best_traps(board).collect(),
        }
    }
}

/// One of `cells`, picked by `luck`: any random number.
pub fn pick(cells: Pattern, luck: u32) -> Option<Cell> {
    Cell::each_in(cells).nth(luck.checked_rem(cells.count_ones())? as usize)
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level =
            Self::ALL.into_iter().find(|level| level.as_str().eq_ignore_ascii_case(text.trim()));
        level.ok_or(ParseError { expected: "easy, medium or perfect" })
    }
}
