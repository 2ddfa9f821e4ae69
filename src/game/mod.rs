//! A game of many rounds: who plays, what they may do, the score and the save.

mod action;
mod event;
mod logic_manager;
mod name;
mod player;
mod practice;
mod progress;
pub mod save;
mod saved_game;
mod score;
mod series;

pub use action::{Action, Refusal};
pub use event::Event;
pub use logic_manager::LogicManager;
pub use name::Name;
pub use player::{Opponent, Player};
pub use practice::{Practice, Task};
