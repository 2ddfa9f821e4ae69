//! The part of the view that a round and Practice each fill in their own way.

use super::coaching::{Coaching, coaching};
use super::mood::Mood;
use super::practice::lessons::LessonsView;
use super::status::{Status, status};
use crate::game::{Event, LogicManager, Opponent};
use crate::language::Language;
use crate::rules::{Cell, GameBoard, Outcome, Symbol};
use crate::strategy::computer::Level;

/// How the round or the puzzle on show stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It goes on.
    Playing,
    /// This symbol has won the round.
    Won(Symbol),
    /// The round is a draw.
    Drawn,
    /// The puzzle has a right answer.
    Solved,
    /// The puzzle has a wrong answer.
    Missed,
}

impl State {
    pub(super) const fn of(board: GameBoard) -> Self {
        match board.outcome() {
            Some(Outcome::Win(winner)) => Self::Won(winner),
            Some(Outcome::Draw) => Self::Drawn,
            None => Self::Playing,
        }
    }
}

pub struct Scene {
    pub state: State,
    pub mood: Option<Mood>,
    pub latest: Option<Cell>,
    pub status: Status,
    pub coaching: Coaching,
    pub lessons: Option<LessonsView>,
}

pub fn round(game: &LogicManager, event: Option<Event>, language: &Language) -> Scene {
    let mood = game.round().outcome().map(|outcome| match outcome {
        Outcome::Win(winner) if game.player(winner).is_computer => Mood::Gentle,
        Outcome::Win(_) => Mood::Cheer,
        Outcome::Draw if game.opponent() == Opponent::Computer(Level::Perfect) => Mood::Cheer,
        Outcome::Draw => Mood::Even,
    });
    Scene {
        state: State::of(game.board()),
        mood,
        latest: game.round().latest_move(),
        status: status(game, event, language),
        coaching: coaching(game, event, language),
        lessons: None,
    }
}
