//! A look back at a finished round: the move that decided it.
//!
//! ```
//! use tic_tac_toe::{Cell, Round, coach};
//!
//! let mut round = Round::new();
//! for digit in "142596".chars() {
//!     round.play(Cell::from_digit(digit).unwrap())?;
//! }
//! // O went wrong first, but X's later mistake decided it.
//! let last = coach::review(&round, None).and_then(coach::Review::mistake).unwrap();
//! assert_eq!((last.played, last.better), (Cell::BottomRight, Cell::TopRight));
//! # Ok::<(), tic_tac_toe::IllegalMove>(())
//! ```

use super::advice::advise;
use super::solver::{self, Value};
use super::tactics::{lines_made, threats};
use crate::rules::{Cell, Outcome, Round, Symbol};

/// The one thing most worth saying about a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    /// This was the last mistake.
    Mistake(Mistake),
    /// The move on this cell made two threats at once, and won the round.
    WonByFork(Cell),
    /// The opponent left a threat on this cell unblocked.
    WonByOpenLine(Cell),
    /// There was no mistake.
    Flawless,
}

impl Review {
    /// The mistake, if that is what the review is about.
    pub const fn mistake(self) -> Option<Mistake> {
        match self {
            Self::Mistake(mistake) => Some(mistake),
            _ => None,
        }
    }
}

/// A move that made a round worse for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Who made it.
    pub symbol: Symbol,
    /// Where they played.
    pub played: Cell,
    /// How many moves came before it.
    pub moves_before: usize,
    /// What they had until then: a win or a draw.
    pub thrown_away: Value,
    /// Whether they had no line to complete, and left one of the opponent's open.
    pub missed_block: bool,
    /// A cell that would have kept what they had.
    pub better: Cell,
}

/// Reviews `round` for the person who played `person` against the computer, or with `None` for two
/// friends. There is no review until the board shown is finished.
#[must_use]
pub fn review(round: &Round, person: Option<Symbol>) -> Option<Review> {
    match round.outcome()? {
        Outcome::Win(winner) if Some(winner) == person => Some(what_won(round, winner)),
        // The opponent's next mistake can cancel one out, so it is the last that decides.
        _ => Some(
            (0..round.moves().len())
                .rev()
                .filter(|&count| {
                    person.is_none_or(|person| round.board_after(count).turn() == person)
                })
                .find_map(|count| mistake_after(round, count))
                .map_or(Review::Flawless, Review::Mistake),
        ),
    }
}

fn mistake_after(round: &Round, moves_before: usize) -> Option<Mistake> {
    let (board, played) = (round.board_after(moves_before), round.moves()[moves_before]);
    let (symbol, thrown_away) = (board.turn(), solver::value(board));
    if solver::move_value(board, played) == Ok(thrown_away) {
        return None;
    }
    let to_block = threats(board, symbol.other());
    let missed_block = threats(board, symbol) == 0 && to_block != 0 && !played.is_in(to_block);
    Some(Mistake {
        symbol,
        played,
        moves_before,
        thrown_away,
        missed_block,
        better: advise(board)?.cell,
    })
}

fn what_won(round: &Round, winner: Symbol) -> Review {
    let (moves, last) = (round.moves(), round.moves().len() - 1);
    // A fork won the round if one of its arms is the line that was completed.
    let is_winning_fork = |&count: &usize| {
        let board = round.board_after(count);
        let arms = lines_made(board, winner, moves[count]);
        board.turn() == winner
            && arms.len() >= 2
            && arms.iter().any(|arm| round.board().winning_cells() & arm.cells == arm.cells)
    };
    match (0..last).rfind(is_winning_fork) {
        Some(count) => Review::WonByFork(moves[count]),
        None => Review::WonByOpenLine(moves[last]),
    }
}
