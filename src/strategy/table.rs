//! Remembers what a search has worked out, so that it works nothing out twice.

use super::symmetry::{FILLINGS, key};
use crate::rules::GameBoard;

/// At most one value for each position, which it shares with its turned and mirrored twins.
pub struct Table<T>(Vec<Option<T>>);

impl<T: Copy> Table<T> {
    pub fn new() -> Self {
        Self(vec![None; FILLINGS as usize])
    }

    pub fn get(&self, board: GameBoard) -> Option<T> {
        self.0[key(board)]
    }

    pub fn insert(&mut self, board: GameBoard, value: T) {
        self.0[key(board)] = Some(value);
    }
}
