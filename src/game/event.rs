//! What an action did.

use crate::rules::{Cell, Symbol};

/// The answer of [`LogicManager::apply`](super::LogicManager::apply) to an action that it accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A person marked a cell.
    Moved(Symbol, Cell),
    /// The computer marked a cell.
    Replied(Symbol, Cell),
    /// The board went back to an earlier move.
    Undone,
    /// The board went forward again.
    Redone,
    /// The board went back to just before a mistake.
    Retrying,
    /// A round that had been cleared came back.
    RoundRestored,
    /// A new round or puzzle began.
    NewRound,
    /// A new round began, with the symbols exchanged.
    SidesSwapped,
    /// The score on show went back to zero.
    ScoresReset,
    /// The stars were taken away.
    StarsCleared,
    /// Another opponent's round is on show, or Practice.
    OpponentChosen,
    /// The sound was turned on or off.
    SoundSwitched,
    /// A name or another setting changed, or something else that leaves the board and its score alone.
    Adjusted,
}
