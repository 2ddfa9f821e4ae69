//! What the page shows and says in Practice.

mod coaching;
pub mod lessons;
mod status;

use super::mood::Mood;
use super::scene::{Scene, State};
use crate::game::{Event, LogicManager, Practice, Task};
use crate::language::Language;

pub fn scene(
    game: &LogicManager,
    practice: &Practice,
    event: Option<Event>,
    language: &Language,
) -> Scene {
    let verdict = practice.is_done_right();
    let (state, latest) = match *practice.task() {
        Task::Round(ref round) => (State::of(round.board()), round.latest_move()),
        Task::Puzzle { answer: None, .. } => (State::Playing, None),
        Task::Puzzle { answer, .. } if verdict == Some(true) => (State::Solved, answer),
        Task::Puzzle { answer, .. } => (State::Missed, answer),
    };
    let mood = verdict.map(|is_right| match is_right {
        true if lessons::is_finale(game, practice) => Mood::Finale,
        true if practice.has_full_run() => Mood::Cheer,
        true => Mood::Pleased,
        false => Mood::Gentle,
    });
    Scene {
        state,
        mood,
        latest,
        status: status::status(game, practice, event, language),
        coaching: coaching::coaching(game, practice, event, language),
        lessons: Some(lessons::lessons(game, practice, language)),
    }
}
