//! The nine places on the board.

use super::patterns::{Pattern, WINNING_PATTERNS};

/// A place on the board, counted left to right and top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "gameCell")]
pub enum Cell {
    /// Cell 0.
    TopLeft,
    /// Cell 1.
    TopMiddle,
    /// Cell 2.
    TopRight,
    /// Cell 3.
    MiddleLeft,
    /// Cell 4.
    Centre,
    /// Cell 5.
    MiddleRight,
    /// Cell 6.
    BottomLeft,
    /// Cell 7.
    BottomMiddle,
    /// Cell 8.
    BottomRight,
}

impl Cell {
    /// Every cell, in the order of [`index`](Self::index).
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::TopMiddle,
        Self::TopRight,
        Self::MiddleLeft,
        Self::Centre,
        Self::MiddleRight,
        Self::BottomLeft,
        Self::BottomMiddle,
        Self::BottomRight,
    ];

    /// The cell where a row and a column meet, if both are from 0 to 2.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < 3 && column < 3).then(|| Self::ALL[row * 3 + column])
    }

    /// The cell that players know as `'1'` to `'9'`.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|cell| cell.digit() == digit)
    }

    /// The cells whose bits are set in `pattern`.
    pub fn each_in(mut pattern: Pattern) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = *Self::ALL.get(pattern.trailing_zeros() as usize)?;
            pattern ^= cell.bit();
            Some(cell)
        })
    }

    /// From 0 at the top left to 8 at the bottom right.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// From `'1'` to `'9'`, as on the keyboard.
    pub const fn digit(self) -> char {
        (b'1' + self as u8) as char
    }

    /// From 0 at the top to 2 at the bottom.
    #[doc(alias = "boardRow")]
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// From 0 on the left to 2 on the right.
    #[doc(alias = "boardCol")]
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    /// The pattern of this cell alone.
    pub const fn bit(self) -> Pattern {
        1 << self.index()
    }

    /// Whether this cell's bit is set in `pattern`.
    pub const fn is_in(self, pattern: Pattern) -> bool {
        pattern & self.bit() != 0
    }

    /// The winning lines through this cell: four for the centre, three for a corner, two for an edge.
    #[doc(alias("horizWinCells", "vertWinCells", "diagWinCells"))]
    pub fn lines(self) -> impl Iterator<Item = Pattern> {
        WINNING_PATTERNS.iter().copied().filter(move |&line| self.is_in(line))
    }
}

/// Cells collect into the [`Pattern`] that holds them.
impl FromIterator<Cell> for Pattern {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(0, |pattern, cell| pattern | cell.bit())
    }
}
