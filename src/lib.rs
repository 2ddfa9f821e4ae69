//! Tic-tac-toe for the browser. The rules, the solver and everything else but the `browser`
//! module are plain Rust, and work natively without any dependency.
//!
//! ```
//! use tic_tac_toe::{Cell::*, LogicManager, Outcome, Symbol};
//!
//! let mut game = LogicManager::new();
//! for cell in [TopLeft, Centre, TopMiddle, BottomRight, TopRight] {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.round().outcome(), Some(Outcome::Win(Symbol::X)));
//! assert_eq!(game.round().board().winning_cells(), 0o007);
//! assert_eq!(game.player(Symbol::X).wins, 1);
//! # Ok::<(), tic_tac_toe::Refusal>(())
//! ```
//!
//! Data goes one way: event → [`Action`] → [`LogicManager`] → [`View`](view::View) → page.
//!
//! | Layer | Start at |
//! |---|---|
//! | The rules | [`Cell`], [`GameBoard`], [`Round`] |
//! | Good play | [`solver`], [`tactics`], the computer's [`Level`], the [`coach`], each [`Lesson`] |
//! | A game of many rounds | [`LogicManager`], [`Player`], [`Practice`], [`save`] |
//! | Every word | [`language`] |
//! | What the page shows | [`view`] |
//! | The DOM, on `wasm32` only | `init` in `src/browser/mod.rs` |

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
mod game;
pub mod language;
mod rules;
mod strategy;
pub mod view;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use browser::init;
pub use game::{
    Action, Event, LogicManager, Name, Opponent, Player, Practice, Refusal, Task, save,
};
pub use rules::{
    Cell, GameBoard, IllegalMove, ImpossibleBoard, Outcome, ParseBoardError, ParseError, Pattern,
    Round, Symbol, WINNING_PATTERNS,
};
pub use strategy::computer::Level;
pub use strategy::puzzles::Lesson;
pub use strategy::solver::Value;
pub use strategy::tactics;

/// A best move with its reason, and a look back at a round.
pub mod coach {
    pub use crate::strategy::advice::{Advice, Reason, advise};
    pub use crate::strategy::review::{Mistake, Review, review};
}

/// What each position and move is worth when both players play their best.
pub mod solver {
    pub use crate::strategy::solver::{Value, best_moves, move_value, value};
    pub use crate::strategy::traps::best_traps;
}

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
