//! Tic-tac-toe.

mod cell;
mod game_board;
mod symbol;

pub use cell::Cell;
pub use game_board::{GameBoard, IllegalMove, Outcome, Pattern, WINNING_PATTERNS};
pub use symbol::Symbol;
