//! A game of many rounds: who plays, what they may do, the score and the save.

mod action;
mod logic_manager;
mod name;
mod player;
pub mod save;

pub use action::{Action, Refusal};
pub use logic_manager::LogicManager;
pub use name::Name;
pub use player::{Opponent, Player};
