//! All of a game that outlasts a visit, as a plain value.

use super::name::Name;
use super::player::Opponent;
use super::progress::Progress;
use super::series::Series;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The first player's, and the friend's. Each stays with its player when X and O are swapped.
    pub names: [Name; 2],
    pub opponent: Opponent,
    /// In the order of [`Opponent::ALL`].
    pub all_series: [Series; 4],
    pub coach: bool,
    pub sound: bool,
    pub language: String,
    /// In the order of [`Lesson::ALL`](crate::strategy::puzzles::Lesson::ALL).
    pub progress: [Progress; 5],
    /// The lines of the save that mean nothing to this version. They are written back unchanged.
    pub other_lines: String,
}

impl Default for SavedGame {
    fn default() -> Self {
        Self {
            names: Default::default(),
            opponent: Opponent::Friend,
            all_series: Opponent::ALL.map(Series::new),
            coach: false,
            sound: false,
            language: String::new(),
            progress: Default::default(),
            other_lines: String::new(),
        }
    }
}
