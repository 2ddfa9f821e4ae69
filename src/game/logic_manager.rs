//! A whole game: whose turn it is, what is allowed, and the score.

use super::action::{Action, Refusal};
use super::event::Event;
use super::name::Name;
use super::player::{Opponent, Player};
use super::practice::Practice;
use super::progress::Progress;
use super::saved_game::SavedGame;
use super::series::Series;
use crate::rules::{Cell, GameBoard, IllegalMove, Round, Symbol};
use crate::strategy::computer::{Level, pick};
use crate::strategy::puzzles::Lesson;
use crate::strategy::review::{Mistake, Review};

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
    // With no `_` arm, a new action doesn't compile until it has been given a meaning here.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn apply(&mut self, action: &Action) -> Result<Event, Refusal> {
        match *action {
            Action::Play(cell) => self.play(cell),
            Action::ComputerMove { luck } => self.reply(luck),
            Action::NewGame => self.reset_game(),
            Action::Retry => self.retry(),
            Action::Undo => self.series_on_show()?.undo(),
            Action::Redo => self.series_on_show()?.redo(),
            Action::SwapSides => Ok(self.series_on_show()?.swap_sides()),
            Action::Rename(symbol, ref typed) => {
                let seat = self.series_on_show()?.persons_seat(symbol)?;
                self.saved.names[seat as usize] = Name::new(typed);
                Ok(Event::Adjusted)
            }
            Action::ResetScores(opponent) => {
                self.saved.all_series[opponent.index()].reset_score();
                let on_show = opponent == self.opponent() && self.practice.is_none();
                Ok(if on_show { Event::ScoresReset } else { Event::Adjusted })
            }
            Action::SetOpponent(opponent) => {
                (self.saved.opponent, self.practice) = (opponent, None);
                Ok(Event::OpponentChosen)
            }
            Action::StartPractice { luck } => {
                let lesson = self.next_lesson().unwrap_or(Lesson::Win);
                self.practice = Some(Practice::open(lesson, self.progress(lesson), luck));
                Ok(Event::OpponentChosen)
            }
            Action::SetLesson(lesson) => self.set_lesson(lesson),
            Action::ClearStars => {
                self.saved.progress = Default::default();
                Ok(self.set_lesson(Lesson::Win).map_or(Event::Adjusted, |_| Event::StarsCleared))
            }
            Action::SetCoach(on) => {
                self.series_on_show()?;
                self.saved.coach = on;
                Ok(Event::Adjusted)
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
        }
    }

    /// Marks `cell` for the person whose turn it is. [`Action::Play`] does this.
    pub fn play(&mut self, cell: Cell) -> Result<Event, Refusal> {
        if self.computer_due().is_some() {
            return Err(Refusal::OutOfTurn);
        }
        Ok(Event::Moved(self.mark(cell)?, cell))
    }

    fn reply(&mut self, luck: u32) -> Result<Event, Refusal> {
        let choices = self
            .practice()
            .map_or_else(|| self.series().computers_choices(), Practice::computers_choices);
        let cell = pick(choices, luck).ok_or(Refusal::OutOfTurn)?;
        Ok(Event::Replied(self.mark(cell)?, cell))
    }

    /// Returns the symbol that it put there.
    fn mark(&mut self, cell: Cell) -> Result<Symbol, IllegalMove> {
        let Some(practice) = &mut self.practice else { return self.series_mut().mark(cell) };
        practice.mark(cell, &mut self.saved.progress[practice.lesson() as usize])
    }

    /// Adds the round to the score if it was finished, and starts a new one. In Practice it leads
    /// on: to the next task, after a new star to the next lesson, and after the last to Perfect.
    /// [`Action::NewGame`] does this.
    #[doc(alias = "resetGame")]
    pub fn reset_game(&mut self) -> Result<Event, Refusal> {
        if !self.can_start_anew() {
            return Err(Refusal::Unanswered);
        }
        let Some(practice) = &self.practice else { return Ok(self.series_mut().new_round()) };
        if !practice.has_full_run() {
            self.practice = Some(practice.next_task(self.progress(practice.lesson())));
            return Ok(Event::NewRound);
        }
        match self.next_lesson() {
            Some(lesson) => self.set_lesson(lesson),
            None => self.apply(&Action::SetOpponent(Opponent::Computer(Level::Perfect))),
        }
    }

    fn retry(&mut self) -> Result<Event, Refusal> {
        let moves_kept = self.mistake().ok_or(Refusal::NoSuchTurn)?.moves_before;
        match &mut self.practice {
            Some(practice) => practice.go_back_to(moves_kept),
            None => self.series_mut().go_back_to(moves_kept),
        }
        Ok(Event::Retrying)
    }

    fn set_lesson(&mut self, lesson: Lesson) -> Result<Event, Refusal> {
        let practice = self.practice().ok_or(Refusal::WrongMode)?;
        self.practice = Some(practice.turn_to(lesson, self.progress(lesson)));
        Ok(Event::NewRound)
    }

    /// Takes over a game that was saved elsewhere, and keeps what a save doesn't hold.
    pub fn catch_up(&mut self, Self { mut saved, .. }: Self) {
        for (series, before) in saved.all_series.iter_mut().zip(&mut self.saved.all_series) {
            series.keep_cleared_round(before);
        }
        if let Some(practice) = &mut self.practice {
            practice.catch_up(saved.progress[practice.lesson() as usize]);
        }
        self.saved = saved;
    }

    /// The board on show: the round's, or that of Practice.
    pub fn board(&self) -> GameBoard {
        self.practice().map_or(self.round().board(), Practice::board)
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
        self.practice().map_or_else(|| self.series().review(self.coach()), Practice::review)
    }

    /// The lesson under way, while Practice is open.
    pub const fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// Whether `lesson` has its star.
    pub const fn has_star(&self, lesson: Lesson) -> bool {
        self.progress(lesson).star
    }

    /// How many tasks of `lesson` have been done in a row at the first try. With its star, none count.
    pub fn dots(&self, lesson: Lesson) -> usize {
        self.progress(lesson).dots().unwrap_or(0)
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

    /// The computer's symbol, if the game is waiting for an [`Action::ComputerMove`].
    pub fn computer_due(&self) -> Option<Symbol> {
        self.practice().map_or(self.series().computer_due(), Practice::computer_due)
    }

    /// Whether [`Action::NewGame`] would be accepted.
    pub fn can_start_anew(&self) -> bool {
        self.practice().is_none_or(|practice| practice.is_done_right().is_some())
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
        self.mistake().is_some()
    }

    fn mistake(&self) -> Option<Mistake> {
        self.review()?.mistake()
    }

    const fn progress(&self, lesson: Lesson) -> Progress {
        self.saved.progress[lesson as usize]
    }

    const fn series(&self) -> &Series {
        &self.saved.all_series[self.opponent().index()]
    }

    const fn series_mut(&mut self) -> &mut Series {
        &mut self.saved.all_series[self.opponent().index()]
    }

    /// The series, for an action that means nothing in Practice.
    const fn series_on_show(&mut self) -> Result<&mut Series, Refusal> {
        if self.practice.is_some() { Err(Refusal::WrongMode) } else { Ok(self.series_mut()) }
    }
}
