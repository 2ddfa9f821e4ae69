//! The two marks.

/// A cross or a nought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// The cross, which moves first.
    #[default]
    X,
    /// The nought.
    O,
}

impl Symbol {
    /// Both symbols, X first.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// The opponent's symbol.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// "X" or "O".
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}
