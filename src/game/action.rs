//! Everything that can be asked of a game, and why it may say no.

use std::{error::Error, fmt};

use super::player::Opponent;
use crate::rules::{Cell, IllegalMove, Symbol};
use crate::strategy::puzzles::Lesson;

/// A request to [`LogicManager::apply`](super::LogicManager::apply).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A person marks a cell.
    Play(Cell),
    /// The computer makes the move that is due.
    ComputerMove {
        /// Any random number, to pick among equally good moves.
        luck: u32,
    },
    /// Steps back to a person's previous turn, or brings back a round just cleared in mid-play.
    Undo,
    /// Steps forward to a person's next turn, or to the last move.
    Redo,
    /// Goes back to just before the mistake under review.
    Retry,
    /// Starts a new round. In Practice it leads on, once the task is answered.
    NewGame,
    /// Exchanges the players' symbols and starts a new round.
    SwapSides,
    /// Zeroes the score against an opponent. An unfinished round stays.
    ResetScores(Opponent),
    /// Turns to an opponent, whose round, sides and score are as they were left.
    SetOpponent(Opponent),
    /// Opens Practice at the first lesson without a star. Choosing an opponent leaves it.
    StartPractice {
        /// Any random number, from which the puzzles are picked.
        luck: u32,
    },
    /// In Practice, turns to another lesson.
    SetLesson(Lesson),
    /// Takes every lesson's star and dots away.
    ClearStars,
    /// Turns the coach on or off.
    SetCoach(bool),
    /// Turns the sound on or off.
    SetSound(bool),
    /// Chooses a language by its tag, in place of the browser's.
    SetLanguage(String),
    /// Names the person who holds a symbol, with the text as they typed it.
    Rename(Symbol, String),
}

/// Why an [`Action`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The rules forbid the move.
    Illegal(IllegalMove),
    /// A person moved in the computer's turn, or the computer in a person's.
    OutOfTurn,
    /// There is no turn to undo, redo or try again.
    NoSuchTurn,
    /// A task in Practice can't be skipped.
    Unanswered,
    /// The computer keeps its name.
    ComputersName,
    /// The action belongs to a round, and Practice is open; or the other way round.
    WrongMode,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Illegal(illegal) => return illegal.fmt(formatter),
            Self::OutOfTurn => "it is the other player's turn",
            Self::NoSuchTurn => "there is no turn to step to",
            Self::Unanswered => "the task has to be answered first",
            Self::ComputersName => "the computer can't be renamed",
            Self::WrongMode => "that needs Practice to be opened or left first",
        })
    }
}

impl Error for Refusal {}
