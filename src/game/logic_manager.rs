//! A whole game: whose turn it is, what is allowed, and the score.

use super::action::{Action, Refusal};
use super::event::Event;
use super::name::Name;
use super::player::{Opponent, Player};
use super::practice::Practice;
use super::saved_game::SavedGame;
use super::series::Series;
use crate::rules::{Cell, GameBoard, Round, Symbol};
use crate::strategy::computer::Level;
use crate::strategy::puzzles::Lesson;
use crate::strategy::review::Review;

/// The state of a game of many rounds. Everything that the page shows follows from it.
///
/// ```
/// use tic_tac_toe::{Action, Cell, Level, LogicManager, Opponent, Refusal};
///
/// let mut game = LogicManager::new();
/// game.apply(&Action::SetOpponent(Opponent::Computer(Level::Perfect)))?;
/// game.play(Cell::TopLeft)?;
/// assert_eq!(game.play(Cell::Centre), Err(Refusal::OutOfTurn));
///
/// game.apply(&Action::ComputerMove { luck: 7 })?;
/// assert_eq!(game.round().latest_move(), Some(Cell::Centre));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(alias = "logicManager")]
pub struct LogicManager {
    saved: SavedGame,
    /// While this is there, it is on show in place of the opponent's [`Series`].
    practice: Option<Practice>,
}

impl LogicManager {
    /// The tutorial's game: two people, X first, no coach and no sound.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) const fn resume(saved: SavedGame) -> Self {
        Self { saved, practice: None }
    }

    pub(super) const fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// Carries out `action` and reports what happened, or refuses it and changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<Event, Refusal> {
        match *action {
            Action::SetOpponent(opponent) => {
                (self.saved.opponent, self.practice) = (opponent, None);
                Ok(Event::OpponentChosen)
            }
            Action::StartPractice { luck } => {
                let lesson = self.next_lesson().unwrap_or(Lesson::Win);
                self.practice = Some(Practice::new(lesson, luck));
                Ok(Event::OpponentChosen)
            }
            Action::ResetScores(opponent) => {
                self.saved.all_series[opponent.index()].reset_score();
                let on_show = opponent == self.saved.opponent && self.practice.is_none();
                Ok(if on_show { Event::ScoresReset } else { Event::Adjusted })
            }
            Action::ClearStars => {
                self.saved.stars = Default::default();
                let Some(practice) = &mut self.practice else { return Ok(Event::Adjusted) };
                practice.set_lesson(Lesson::Win);
                Ok(Event::StarsCleared)
            }
            Action::SetSound(on) => {
                self.saved.sound = on;
                Ok(Event::SoundSwitched)
            }
            Action::SetLanguage(ref tag) => {
                // A tag has no spaces, and a line break would spill into the save.
                self.saved.language = tag.split_whitespace().collect();
                Ok(Event::Adjusted)
            }
            _ => match &mut self.practice {
                Some(practice) => {
                    let event = practice.apply(action)?;
                    self.saved.stars[practice.lesson() as usize] |= practice.has_full_run();
                    Ok(event)
                }
                None => self.apply_to_round(action),
            },
        }
    }

    fn apply_to_round(&mut self, action: &Action) -> Result<Event, Refusal> {
        let series = &mut self.saved.all_series[self.saved.opponent.index()];
        match *action {
            Action::Play(cell) => series.play(cell),
            Action::ComputerMove { luck } => series.computer_move(luck),
            Action::Undo => series.undo(),
            Action::Redo => series.redo(),
            Action::Retry => series.retry(self.saved.coach),
            Action::NewGame => Ok(series.new_round()),
            Action::SwapSides => Ok(series.swap_sides()),
            Action::SetCoach(on) => {
                self.saved.coach = on;
                Ok(Event::Adjusted)
            }
            Action::Rename(symbol, _) if series.computer_as(symbol).is_some() => {
                Err(Refusal::ComputersName)
            }
            Action::Rename(symbol, ref typed) => {
                self.saved.names[series.seat(symbol) as usize] = Name::new(typed);
                Ok(Event::Adjusted)
            }
            _ => Err(Refusal::WrongMode),
        }
    }

    /// Marks `cell` for the person whose turn it is: short for [`Action::Play`].
    pub fn play(&mut self, cell: Cell) -> Result<Event, Refusal> {
        self.apply(&Action::Play(cell))
    }

    /// Adds the round to the score if it was finished, and starts a new one.
    #[doc(alias = "resetGame")]
    pub fn reset_game(&mut self) {
        self.apply(&Action::NewGame).ok();
    }

    /// Takes over a game that was saved elsewhere, and keeps what a save doesn't hold.
    pub fn catch_up(&mut self, Self { mut saved, .. }: Self) {
        for (series, before) in saved.all_series.iter_mut().zip(&mut self.saved.all_series) {
            series.keep_cleared_round(before);
        }
        self.saved = saved;
    }

    /// The board on show: the round's, or that of Practice.
    pub fn board(&self) -> GameBoard {
        self.practice.as_ref().map_or(self.round().board(), Practice::board)
    }

    /// The round being played. It waits while Practice is open.
    pub const fn round(&self) -> &Round {
        self.series().round()
    }

    /// Who is being played against.
    pub const fn opponent(&self) -> Opponent {
        self.saved.opponent
    }

    /// Whether the coach is on.
    pub const fn coach(&self) -> bool {
        self.saved.coach
    }

    /// Whether the sound is on.
    pub const fn sound(&self) -> bool {
        self.saved.sound
    }

    /// The tag of the language that the player chose. Empty if they leave it to the browser.
    pub fn language(&self) -> &str {
        &self.saved.language
    }

    /// The review of the finished round on show. Between friends it needs the coach.
    pub fn review(&self) -> Option<Review> {
        self.series().review(self.saved.coach)
    }

    /// The lesson under way, while Practice is open.
    pub const fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// Whether `lesson` has its star.
    pub const fn has_star(&self, lesson: Lesson) -> bool {
        self.saved.stars[lesson as usize]
    }

    /// The first lesson without a star.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&lesson| !self.has_star(lesson))
    }

    /// The player who holds `symbol`.
    pub fn player(&self, symbol: Symbol) -> Player {
        let series = self.series();
        let seat = series.seat(symbol) as usize;
        let is_computer = series.computer_as(symbol).is_some();
        let name = if is_computer { "" } else { self.saved.names[seat].as_str() };
        Player { symbol, name: name.to_owned(), wins: series.score().wins[seat], is_computer }
    }

    /// The rounds drawn against this opponent.
    pub fn draws(&self) -> u32 {
        self.series().score().draws
    }

    /// The computer's level, if the game is waiting for an [`Action::ComputerMove`].
    pub fn computer_due(&self) -> Option<Level> {
        match &self.practice {
            Some(practice) => practice.computer_due().then_some(Level::Perfect),
            None => self.series().computer_due(),
        }
    }

    /// Whether [`Action::NewGame`] would be accepted.
    pub fn can_start_anew(&self) -> bool {
        self.practice.as_ref().is_none_or(|practice| practice.is_done_right().is_some())
    }

    /// Whether [`Action::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        self.practice.is_none() && self.series().can_undo()
    }

    /// Whether [`Action::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.practice.is_none() && self.series().can_redo()
    }

    /// Whether [`Action::Retry`] would be accepted.
    pub fn can_retry(&self) -> bool {
        match &self.practice {
            Some(practice) => practice.is_done_right() == Some(false),
            None => self.review().and_then(Review::mistake).is_some(),
        }
    }

    const fn series(&self) -> &Series {
        &self.saved.all_series[self.saved.opponent.index()]
    }
}
