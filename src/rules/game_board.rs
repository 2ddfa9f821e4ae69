//! The rules: where the marks are, and who has won.

use std::{error::Error, fmt};

use super::cell::Cell;
use super::patterns::{EVERY_CELL, Pattern, WINNING_PATTERNS};
use super::symbol::Symbol;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This symbol has three in a row.
    Win(Symbol),
    /// The board is full, and nobody has.
    Draw,
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The cell already has a mark.
    CellTaken,
    /// The round has been won or drawn.
    RoundOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::CellTaken => "the cell is taken",
            Self::RoundOver => "the round is over",
        })
    }
}

impl Error for IllegalMove {}

/// Why no round can lead to a set of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImpossibleBoard {
    /// X starts, so X must have as many marks as O, or one more.
    TurnsNotTaken,
    /// This symbol has three in a row, and the other has moved since.
    PlayedOnAfterWin(Symbol),
}

impl fmt::Display for ImpossibleBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TurnsNotTaken => write!(formatter, "X must have as many marks as O, or one more"),
            Self::PlayedOnAfterWin(winner) => write!(formatter, "play went on after {winner} won"),
        }
    }
}

impl Error for ImpossibleBoard {}

/// A position. Every way of making one is checked, so it is always one that can really occur.
#[must_use = "a board never changes: `play` returns the next one"]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[doc(alias = "gameBoard")]
pub struct GameBoard {
    cross_pattern: Pattern,
    nought_pattern: Pattern,
    winning_cells: Pattern,
}

impl GameBoard {
    /// The empty board, with X to move.
    pub fn new() -> Self {
        Self::default()
    }

    /// The board with these marks, in the order of [`Cell::ALL`].
    pub fn from_marks(marks: [Option<Symbol>; 9]) -> Result<Self, ImpossibleBoard> {
        let pattern = |symbol: Symbol| -> Pattern {
            Cell::ALL.into_iter().filter(|cell| marks[cell.index()] == Some(symbol)).collect()
        };
        let (cross_pattern, nought_pattern) = (pattern(Symbol::X), pattern(Symbol::O));
        if !matches!(
            cross_pattern.count_ones().checked_sub(nought_pattern.count_ones()),
            Some(0 | 1)
        ) {
            return Err(ImpossibleBoard::TurnsNotTaken);
        }
        let board = Self { cross_pattern, nought_pattern, winning_cells: 0 };
        let next = board.turn();
        if completed(board.pattern(next), WINNING_PATTERNS) != 0 {
            return Err(ImpossibleBoard::PlayedOnAfterWin(next));
        }
        Ok(Self {
            winning_cells: completed(board.pattern(next.other()), WINNING_PATTERNS),
            ..board
        })
    }

    /// The board after the player whose turn it is marks `cell`.
    pub fn play(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::RoundOver);
        }
        if !cell.is_in(self.empty_cells()) {
            return Err(IllegalMove::CellTaken);
        }
        if self.cross_playing() {
            self.cross_pattern |= cell.bit();
        } else {
            self.nought_pattern |= cell.bit();
        }
        self.winning_cells = self.check_win(cell);
        Ok(self)
    }

    /// The cells of every line that the mark just played on `cell` completes, or 0.
    #[doc(alias = "checkWin")]
    #[must_use]
    pub fn check_win(self, cell: Cell) -> Pattern {
        // Nobody can have a line before X's third mark.
        if self.cross_pattern.count_ones() < 3 {
            return 0;
        }
        let pattern = self.mark(cell).map_or(0, |mover| self.pattern(mover));
        completed(pattern, cell.lines())
    }

    /// Every legal move, with the board it leads to.
    pub fn moves(self) -> impl Iterator<Item = (Cell, Self)> {
        Cell::each_in(self.empty_cells())
            .filter_map(move |cell| Some((cell, self.play(cell).ok()?)))
    }

    /// The cells that hold an X.
    #[doc(alias = "crossPattern")]
    pub const fn cross_pattern(self) -> Pattern {
        self.cross_pattern
    }

    /// The cells that hold an O.
    #[doc(alias = "noughtPattern")]
    pub const fn nought_pattern(self) -> Pattern {
        self.nought_pattern
    }

    /// The cells that hold `symbol`.
    pub const fn pattern(self, symbol: Symbol) -> Pattern {
        match symbol {
            Symbol::X => self.cross_pattern,
            Symbol::O => self.nought_pattern,
        }
    }

    /// The cells that hold no mark.
    pub const fn empty_cells(self) -> Pattern {
        EVERY_CELL & !(self.cross_pattern | self.nought_pattern)
    }

    /// The cells of every completed line.
    pub const fn winning_cells(self) -> Pattern {
        self.winning_cells
    }

    /// The mark on `cell`, if any.
    #[doc(alias("cellMark", "isMarked"))]
    pub const fn mark(self, cell: Cell) -> Option<Symbol> {
        if cell.is_in(self.cross_pattern) {
            Some(Symbol::X)
        } else if cell.is_in(self.nought_pattern) {
            Some(Symbol::O)
        } else {
            None
        }
    }

    /// Whether X is next. X starts, so it is whenever both have as many marks.
    #[doc(alias = "crossPlaying")]
    pub const fn cross_playing(self) -> bool {
        self.cross_pattern.count_ones() == self.nought_pattern.count_ones()
    }

    /// The symbol that is next, or would be if the round weren't over.
    pub const fn turn(self) -> Symbol {
        if self.cross_playing() { Symbol::X } else { Symbol::O }
    }

    /// How the round ended, or `None` while it goes on.
    pub const fn outcome(self) -> Option<Outcome> {
        if self.winning_cells != 0 {
            Some(Outcome::Win(self.turn().other()))
        } else if self.empty_cells() == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }
}

/// The cells of those `lines` that `pattern` fills.
fn completed(pattern: Pattern, lines: impl IntoIterator<Item = Pattern>) -> Pattern {
    lines.into_iter().filter(|&line| pattern & line == line).fold(0, |cells, line| cells | line)
}
