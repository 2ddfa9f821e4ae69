//! Who is playing, and how they stand.

use crate::rules::Symbol;
use crate::strategy::computer::Level;

/// Names and wins belong to a seat, and stay with it when the symbols are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Always a person. Starts as X.
    First,
    /// The [`Opponent`].
    Second,
}

/// The tally against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// By [`Seat`].
    pub wins: [u32; 2],
    pub draws: u32,
}

/// Who is in the second seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    /// Another person at the same screen.
    #[default]
    Friend,
    /// The computer.
    Computer(Level),
}

impl Opponent {
    /// Every opponent, as the page lists them.
    pub const ALL: [Self; 4] = [
        Self::Friend,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Perfect),
    ];

    /// "friend", "easy", "medium" or "perfect".
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Medium) => "medium",
            Self::Computer(Level::Perfect) => "perfect",
        }
    }

    /// The reverse of [`as_str`](Self::as_str).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.as_str() == name)
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Friend => 0,
            Self::Computer(level) => 1 + level as usize,
        }
    }
}

/// One side of the game, as [`LogicManager::player`](crate::LogicManager::player) reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The mark they play.
    pub symbol: Symbol,
    /// The name they gave, which may be empty, or "Computer".
    pub name: String,
    /// The rounds they have won against the other player.
    pub wins: u32,
    /// Whether the computer plays this side.
    pub is_computer: bool,
}

impl Player {
    /// What to call them: their name, or else their symbol.
    pub fn called(&self) -> &str {
        if self.name.is_empty() { self.symbol.as_str() } else { &self.name }
    }
}
