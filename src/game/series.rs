//! All the rounds against one opponent: the one in play, and the score of those before it.

use super::action::Refusal;
use super::event::Event;
use super::player::{Opponent, Seat};
use super::score::Score;
use crate::rules::{Cell, IllegalMove, Outcome, Pattern, Round, Symbol};
use crate::strategy::computer::Level;
use crate::strategy::review::{Review, review};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    opponent: Opponent,
    first_seat_plays: Symbol,
    round: Round,
    /// Without `round`. Its point is added on each reading, so it can never count twice.
    earlier_score: Score,
    /// The series as it was before a round was cleared in mid-play, for Undo to bring back.
    cleared: Option<Box<Self>>,
}

impl Series {
    pub fn new(opponent: Opponent) -> Self {
        Self {
            opponent,
            first_seat_plays: Symbol::X,
            round: Round::new(),
            earlier_score: Score::default(),
            cleared: None,
        }
    }

    /// This series with a saved round. `None` if Undo could not have stopped where it is shown.
    pub fn with_round(&self, first_seat_plays: Symbol, round: Round) -> Option<Self> {
        let series = Self { first_seat_plays, round, cleared: None, ..*self };
        series.is_stop(series.round.shown()).then_some(series)
    }

    pub fn set_earlier_score(&mut self, saved: Score) {
        self.earlier_score = saved;
    }

    /// A cleared round isn't saved, so it is carried over for as long as nobody has played on.
    pub fn keep_cleared_round(&mut self, before: &mut Self) {
        let cleared = before.cleared.take();
        if self == before {
            self.cleared = cleared;
        }
    }

    pub fn mark(&mut self, cell: Cell) -> Result<Symbol, IllegalMove> {
        let symbol = self.round.board().turn();
        self.round.play(cell)?;
        if self.computer_as(symbol).is_none() {
            self.cleared = None;
        }
        Ok(symbol)
    }

    pub fn undo(&mut self) -> Result<Event, Refusal> {
        if let Some(cleared) = self.cleared.take() {
            *self = *cleared;
            return Ok(Event::RoundRestored);
        }
        self.round.show(self.undo_stop().ok_or(Refusal::NoSuchTurn)?);
        Ok(Event::Undone)
    }

    pub fn redo(&mut self) -> Result<Event, Refusal> {
        self.round.show(self.redo_stop().ok_or(Refusal::NoSuchTurn)?);
        Ok(Event::Redone)
    }

    pub fn go_back_to(&mut self, moves: usize) {
        self.round.show(moves);
    }

    pub fn new_round(&mut self) -> Event {
        // A finished round that is being looked back through looks like one in play, too.
        let in_play = self.round.outcome().is_none() && !self.round.moves().is_empty();
        if in_play && self.cleared.is_none() {
            self.cleared = Some(Box::new(self.clone()));
        }
        self.earlier_score = self.score();
        self.round = Round::new();
        Event::NewRound
    }

    pub fn swap_sides(&mut self) -> Event {
        self.new_round();
        self.first_seat_plays = self.first_seat_plays.other();
        Event::SidesSwapped
    }

    pub fn reset_score(&mut self) {
        // A finished round is part of the score. An unfinished one is left to be played.
        if self.round.final_outcome().is_some() {
            self.new_round();
        }
        self.earlier_score = Score::default();
        self.cleared.take_if(|cleared| cleared.round.final_outcome().is_some());
        if let Some(cleared) = &mut self.cleared {
            cleared.earlier_score = Score::default();
        }
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn first_seat_plays(&self) -> Symbol {
        self.first_seat_plays
    }

    pub const fn earlier_score(&self) -> Score {
        self.earlier_score
    }

    pub fn score(&self) -> Score {
        match self.round.final_outcome() {
            Some(Outcome::Win(symbol)) => self.earlier_score.with_round(Some(self.seat(symbol))),
            Some(Outcome::Draw) => self.earlier_score.with_round(None),
            None => self.earlier_score,
        }
    }

    pub fn review(&self, coach: bool) -> Option<Review> {
        match self.opponent {
            Opponent::Friend if !coach => None,
            Opponent::Friend => review(&self.round, None),
            Opponent::Computer(_) => review(&self.round, Some(self.first_seat_plays)),
        }
    }

    pub fn seat(&self, symbol: Symbol) -> Seat {
        if symbol == self.first_seat_plays { Seat::First } else { Seat::Second }
    }

    pub fn persons_seat(&self, symbol: Symbol) -> Result<Seat, Refusal> {
        self.computer_as(symbol).map_or(Ok(self.seat(symbol)), |_| Err(Refusal::ComputersName))
    }

    /// The computer's level, if it plays `symbol`.
    pub fn computer_as(&self, symbol: Symbol) -> Option<Level> {
        match (self.seat(symbol), self.opponent) {
            (Seat::Second, Opponent::Computer(level)) => Some(level),
            _ => None,
        }
    }

    pub fn computer_due(&self) -> Option<Symbol> {
        let board = self.round.board();
        self.computer_as(board.turn()).filter(|_| board.outcome().is_none()).map(|_| board.turn())
    }

    /// The moves that the computer likes equally. There are none unless it is its turn.
    pub fn computers_choices(&self) -> Pattern {
        let board = self.round.board();
        self.computer_as(board.turn()).map_or(0, |level| level.choices(board))
    }

    pub fn can_undo(&self) -> bool {
        self.cleared.is_some() || self.undo_stop().is_some()
    }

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
    /// Anywhere else the computer would move, and drop what could have been redone.
    fn is_stop(&self, count: usize) -> bool {
        count == self.round.moves().len()
            || self.computer_as(self.round.board_after(count).turn()).is_none()
    }
}
