//! Who is playing, and how they stand.

use crate::rules::Symbol;
use crate::strategy::computer::Level;

/// Which of the two players someone is. Names and wins belong to a seat, so they stay with their
/// player when X and O are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Always a person. Starts as X.
    First,
    /// The [`Opponent`].
    Second,
}

/// Who is being played against.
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
            Self::Computer(level) => level.as_str(),
        }
    }

    /// The reverse of [`as_str`](Self::as_str).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.as_str() == name)
    }

    pub(super) const fn index(self) -> usize {
        match self {
            Self::Friend => 0,
            Self::Computer(level) => 1 + level as usize,
        }
    }
}

/// One side of the game, as [`LogicManager::player`](super::LogicManager::player) reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The mark they play.
    pub symbol: Symbol,
    /// The name they gave, if any. The computer has none.
    pub name: String,
    /// The rounds they have won against the other player.
    pub wins: u32,
    /// Whether the computer plays this side.
    pub is_computer: bool,
}
