//! Tic-tac-toe.

mod cell;
pub mod coach;
mod computer;
mod game_board;
mod round;
pub mod solver;
mod symbol;
mod symmetry;
mod tactics;

pub use cell::Cell;
pub use computer::Level;
pub use game_board::{GameBoard, IllegalMove, Outcome, Pattern, WINNING_PATTERNS};
pub use round::Round;
pub use solver::Value;
pub use symbol::Symbol;
