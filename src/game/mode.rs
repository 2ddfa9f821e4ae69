//! What is on show: the rounds against an opponent, or Practice. Both answer the same questions.

use super::practice::Practice;
use super::series::Series;
use crate::rules::{GameBoard, Pattern};
use crate::strategy::review::Review;

#[derive(Clone, Copy)]
pub enum Mode<'a> {
    Series(&'a Series),
    Practice(&'a Practice),
}

impl Mode<'_> {
    pub fn board(self) -> GameBoard {
        match self {
            Self::Series(series) => series.round().board(),
            Self::Practice(practice) => practice.board(),
        }
    }

    pub fn review(self, coach: bool) -> Option<Review> {
        match self {
            Self::Series(series) => series.review(coach),
            Self::Practice(practice) => practice.mistake().map(Review::Mistake),
        }
    }

    pub fn is_computers_turn(self) -> bool {
        match self {
            Self::Series(series) => series.computer_due().is_some(),
            Self::Practice(practice) => practice.is_computers_turn(),
        }
    }

    /// The moves that the computer likes equally. There are none unless it is its turn.
    pub fn computers_choices(self) -> Pattern {
        match self {
            Self::Series(series) => {
                series.computer_due().map_or(0, |level| level.choices(self.board()))
            }
            Self::Practice(practice) => practice.computers_choices(),
        }
    }
}
