//! Cells, symbols and boards as text.

use std::{error::Error, fmt, str::FromStr};

use super::cell::Cell;
use super::game_board::{GameBoard, ImpossibleBoard};
use super::symbol::Symbol;

/// A text is not one of the few that stand for a value, such as a cell or a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// What would have been understood.
    pub expected: &'static str,
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "expected {}", self.expected)
    }
}

impl Error for ParseError {}

/// Prints the cell's digit, from 1 at the top left to 9 at the bottom right.
impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digit().fmt(formatter)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = text.trim().parse().ok().and_then(Self::from_digit);
        cell.ok_or(ParseError { expected: "a cell from 1 to 9" })
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl FromStr for Symbol {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            _ => Err(ParseError { expected: "X or O" }),
        }
    }
}

/// Why a text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseBoardError {
    /// This character is not `X`, `O` or `.`.
    Character(char),
    /// The text has this many cells, and not nine.
    Length(usize),
    /// No round can lead to these marks.
    Impossible(ImpossibleBoard),
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(found) => write!(formatter, "expected X, O or a dot, not {found:?}"),
            Self::Length(found) => write!(formatter, "expected 9 cells, not {found}"),
            Self::Impossible(reason) => reason.fmt(formatter),
        }
    }
}

impl Error for ParseBoardError {}

/// Prints three rows, with a dot for an empty cell.
impl fmt::Display for GameBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::ALL {
            if cell.column() == 0 && cell.row() > 0 {
                writeln!(formatter)?;
            }
            formatter.write_str(self.mark(cell).map_or(".", Symbol::as_str))?;
        }
        Ok(())
    }
}

/// Prints the cells on one line: `GameBoard("X.O.X....")`.
impl fmt::Debug for GameBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("GameBoard").field(&self.to_string().replace('\n', "")).finish()
    }
}

/// Reads nine of `X`, `O` and `.`, row by row. Case, spaces and line breaks don't count.
///
/// ```
/// use tic_tac_toe::{GameBoard, Symbol};
///
/// let board: GameBoard = "X.O.X....".parse()?;
/// assert_eq!(board.turn(), Symbol::O);
/// assert_eq!(board.to_string(), "X.O\n.X.\n...");
/// # Ok::<(), tic_tac_toe::ParseBoardError>(())
/// ```
impl FromStr for GameBoard {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let marks = text
            .chars()
            .filter(|character| !character.is_whitespace())
            .map(|character| match character {
                'X' | 'x' => Ok(Some(Symbol::X)),
                'O' | 'o' => Ok(Some(Symbol::O)),
                '.' => Ok(None),
                _ => Err(ParseBoardError::Character(character)),
            })
            .collect::<Result<Vec<Option<Symbol>>, Self::Err>>()?;
        let length = marks.len();
        let marks = marks.try_into().map_err(|_| ParseBoardError::Length(length))?;
        Self::from_marks(marks).map_err(ParseBoardError::Impossible)
    }
}
