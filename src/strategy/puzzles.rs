//! Positions that each teach one idea. There is no list of them: the solver recognises one.
//!
//! ```
//! use tic_tac_toe::Lesson;
//!
//! assert!(Lesson::Block.is_puzzle("XX..O....".parse()?));
//! assert_eq!(Lesson::Fork.puzzles().count(), 176);
//! # Ok::<(), tic_tac_toe::ParseBoardError>(())
//! ```

use super::advice::winning_fork;
use super::solver::{self, Value, value_keeping_moves};
use super::symmetry::FILLINGS;
use super::tactics::{forks, threats};
use crate::rules::{GameBoard, Symbol};

/// One thing to learn in order not to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    /// Complete your line.
    Win,
    /// Stop theirs.
    Block,
    /// Make two threats at once.
    Fork,
    /// Don't let them make two.
    Defend,
    /// Play whole rounds as O, and don't lose. This lesson has no puzzles.
    Hold,
}

impl Lesson {
    /// Every lesson, the easiest first.
    pub const ALL: [Self; 5] = [Self::Win, Self::Block, Self::Fork, Self::Defend, Self::Hold];

    /// "win", "block", "fork", "defend" or "hold".
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::Defend => "defend",
            Self::Hold => "hold",
        }
    }

    /// Whether this lesson's idea is exactly what tells the right answers on `board` from the wrong.
    #[must_use]
    pub fn is_puzzle(self, board: GameBoard) -> bool {
        let (wins, blocks) = (threats(board, board.turn()), threats(board, board.turn().other()));
        let is_quiet = wins | blocks == 0;
        let teaches = match self {
            Self::Win => wins != 0 && value_keeping_moves(board) == wins,
            Self::Block => wins == 0 && blocks != 0 && value_keeping_moves(board) == blocks,
            Self::Fork => {
                is_quiet
                    && solver::value(board) == Value::Win
                    && value_keeping_moves(board) == forks(board, board.turn())
            }
            Self::Defend => {
                is_quiet
                    && solver::value(board) == Value::Draw
                    && board.moves().all(|(_, after)| {
                        solver::value(after) == Value::Draw || winning_fork(after).is_some()
                    })
            }
            Self::Hold => false,
        };
        teaches && value_keeping_moves(board) != board.empty_cells()
    }

    /// Every puzzle of this lesson.
    pub fn puzzles(self) -> impl Iterator<Item = GameBoard> {
        self.shuffled_puzzles(0)
    }

    /// Every puzzle of this lesson, in an order picked by `luck`: any random number.
    pub fn shuffled_puzzles(self, luck: u32) -> impl Iterator<Item = GameBoard> {
        // Steps that are no multiple of three visit every filling once.
        let (start, step) = (luck % FILLINGS, (luck / FILLINGS * 3 + 1) % FILLINGS);
        (0..FILLINGS)
            .filter_map(move |count| filling((start + count * step) % FILLINGS))
            .filter(move |&board| self.is_puzzle(board))
    }
}

/// The board whose cells are the digits of `number` in base three, if it can occur.
fn filling(mut number: u32) -> Option<GameBoard> {
    let marks = std::array::from_fn(|_| {
        let digit = number % 3;
        number /= 3;
        [None, Some(Symbol::X), Some(Symbol::O)][digit as usize]
    });
    GameBoard::from_marks(marks).ok()
}
