//! A whole game: whose turn it is, what is allowed, and the score.

use super::action::{Action, Refusal};
use super::name::Name;
use super::player::{Opponent, Player};
use super::player::{Score, Seat};
use crate::rules::{Cell, Outcome, Round, Symbol};
use crate::strategy::computer::Level;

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
    /// By seat. The second is the friend's, and waits while the computer plays.
    pub(crate) names: [Name; 2],
    pub(crate) first_seat_plays: Symbol,
    pub(crate) opponent: Opponent,
    pub(crate) coach: bool,
    /// By opponent, without the current round: adding that on each reading means it can't count twice.
    pub(crate) banked: [Score; 4],
    pub(crate) round: Round,
}

impl LogicManager {
    /// The tutorial's game: two people, X first, no coach.
    pub fn new() -> Self {
        Self::default()
    }

    /// Carries out `action`, or refuses it and changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Play(cell) => self.play(cell)?,
            Action::ComputerMove { luck } => {
                let cell =
                    self.computer_due().and_then(|level| level.choose(self.round.board(), luck));
                self.round.play(cell.ok_or(Refusal::OutOfTurn)?)?;
            }
            Action::Undo => self.round.show(self.undo_stop().ok_or(Refusal::NoSuchTurn)?),
            Action::Redo => self.round.show(self.redo_stop().ok_or(Refusal::NoSuchTurn)?),
            Action::NewGame => self.reset_game(),
            Action::SwapSides => {
                self.reset_game();
                self.first_seat_plays = self.first_seat_plays.other();
            }
            Action::ResetScores => {
                self.reset_game();
                self.banked[self.opponent.index()] = Score::default();
            }
            Action::SetOpponent(same) if same == self.opponent => {
                return Err(Refusal::SameOpponent);
            }
            Action::SetOpponent(opponent) => {
                self.reset_game();
                self.opponent = opponent;
            }
            Action::SetCoach(on) => self.coach = on,
            Action::Rename(symbol, _) if self.computer_as(symbol).is_some() => {
                return Err(Refusal::ComputersName);
            }
            Action::Rename(symbol, ref typed) => {
                self.names[self.seat(symbol) as usize] =
                    Name::new(typed).ok_or(Refusal::NameTooLong)?;
            }
        }
        Ok(())
    }

    /// Marks `cell` for the person whose turn it is.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.computer_due().is_some() {
            return Err(Refusal::OutOfTurn);
        }
        Ok(self.round.play(cell)?)
    }

    /// Banks the round if it was finished, and starts a new one.
    #[doc(alias = "resetGame")]
    pub fn reset_game(&mut self) {
        self.banked[self.opponent.index()] = self.score();
        self.round = Round::new();
    }

    /// The round being played.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// Who is in the second seat.
    pub const fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// Whether the coach is on.
    pub const fn coach(&self) -> bool {
        self.coach
    }

    /// The player who holds `symbol`.
    pub fn player(&self, symbol: Symbol) -> Player {
        let seat = self.seat(symbol);
        let is_computer = self.computer_as(symbol).is_some();
        let name = if is_computer { "Computer" } else { self.names[seat as usize].as_str() };
        Player {
            symbol,
            name: name.to_owned(),
            wins: self.score().wins[seat as usize],
            is_computer,
        }
    }

    /// The rounds drawn against this opponent.
    pub fn draws(&self) -> u32 {
        self.score().draws
    }

    /// The computer's level, if the game is waiting for an [`Action::ComputerMove`].
    ///
    /// Undo and Redo never stop on its turn before the last move, so it can't overwrite a round.
    pub fn computer_due(&self) -> Option<Level> {
        let board = self.round.board();
        self.computer_as(board.turn()).filter(|_| board.outcome().is_none())
    }

    /// Whether [`Action::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        self.undo_stop().is_some()
    }

    /// Whether [`Action::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.redo_stop().is_some()
    }

    fn undo_stop(&self) -> Option<usize> {
        (0..self.round.shown()).rfind(|&count| self.is_stop(count))
    }

    fn redo_stop(&self) -> Option<usize> {
        (self.round.shown() + 1..=self.round.moves().len()).find(|&count| self.is_stop(count))
    }

    /// Whether the board may rest after `count` moves: at the last one, or on a person's turn.
    pub(crate) fn is_stop(&self, count: usize) -> bool {
        count == self.round.moves().len()
            || self.computer_as(self.round.board_after(count).turn()).is_none()
    }

    fn score(&self) -> Score {
        let mut score = self.banked[self.opponent.index()];
        let count = match self.round.final_outcome() {
            Some(Outcome::Win(symbol)) => &mut score.wins[self.seat(symbol) as usize],
            Some(Outcome::Draw) => &mut score.draws,
            None => return score,
        };
        *count = count.saturating_add(1);
        score
    }

    fn seat(&self, symbol: Symbol) -> Seat {
        if symbol == self.first_seat_plays { Seat::First } else { Seat::Second }
    }

    fn computer_as(&self, symbol: Symbol) -> Option<Level> {
        match (self.seat(symbol), self.opponent) {
            (Seat::Second, Opponent::Computer(level)) => Some(level),
            _ => None,
        }
    }
}
