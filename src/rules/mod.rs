//! The tutorial's game: the cells, the two marks, the board and one round on it.

mod cell;
mod game_board;
mod notation;
mod patterns;
mod round;
mod symbol;

pub use cell::Cell;
pub use game_board::{GameBoard, IllegalMove, ImpossibleBoard, Outcome};
pub use notation::{ParseBoardError, ParseError};
pub use patterns::{Pattern, WINNING_PATTERNS};
pub use round::Round;
pub use symbol::Symbol;
