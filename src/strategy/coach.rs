//! A best move with a reason that a child can check, and a look back at a round.
//!
//! ```
//! use tic_tac_toe::{Cell, Round, coach};
//!
//! let mut round = Round::new();
//! for cell in [Cell::Centre, Cell::TopMiddle] {
//!     round.play(cell)?;
//! }
//! assert_eq!(coach::advise(round.board()).unwrap().reason, coach::Reason::ForcesWin);
//! assert_eq!(coach::first_mistake(&round).unwrap().played, Cell::TopMiddle);
//! # Ok::<(), tic_tac_toe::IllegalMove>(())
//! ```

use super::solver::Value;
use super::tactics::{forks, threats};
use super::{solver, traps};
use crate::rules::{Cell, GameBoard, Round, Symbol};

/// A best move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to play.
    pub cell: Cell,
    /// The most pressing thing that is true of playing there.
    pub reason: Reason,
}

/// Why a move is a best one. A threat is a cell that would win; a fork is two threats at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It completes a line.
    WinsNow,
    /// It takes the cell where the opponent would win.
    Blocks,
    /// It makes a fork.
    Forks,
    /// It wins later, whatever the opponent does.
    ForcesWin,
    /// The opponent could have made a fork, and now can't.
    StopsFork,
    /// It makes a threat, and blocking that keeps the opponent from their fork.
    StopsForkWithThreat,
    /// It doesn't lose, and no move wins.
    KeepsDraw,
    /// Every move loses to best play. This one holds out longest.
    EveryMoveLoses,
}

/// A move that made a round worse for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Who made it.
    pub symbol: Symbol,
    /// Where they played.
    pub played: Cell,
    /// What they had until then: a win or a draw.
    pub thrown_away: Value,
    /// A cell that would have kept it.
    pub better: Cell,
}

/// Advice for the player whose turn it is, or `None` once the round is over.
#[must_use]
pub fn advise(board: GameBoard) -> Option<Advice> {
    let (player, opponent) = (board.turn(), board.turn().other());
    let value = solver::value(board);
    let opponent_can_fork = |board: GameBoard| forks(board, opponent) != 0;
    let blocks = |cell: Cell| cell.is_in(threats(board, opponent));
    let removes_forks = |cell: Cell| {
        opponent_can_fork(board) && board.play(cell).is_ok_and(|after| !opponent_can_fork(after))
    };

    // A move whose point can be seen on the board teaches more than a cleverer trap.
    let cell = solver::best_moves(board)
        .find(|&cell| {
            if value == Value::Loss {
                blocks(cell)
            } else {
                value == Value::Draw && removes_forks(cell)
            }
        })
        .or_else(|| traps::best_traps(board).next())?;

    let reason = match value {
        Value::Loss => Reason::EveryMoveLoses,
        _ if cell.is_in(threats(board, player)) => Reason::WinsNow,
        _ if blocks(cell) => Reason::Blocks,
        Value::Win if cell.is_in(forks(board, player)) => Reason::Forks,
        Value::Win => Reason::ForcesWin,
        Value::Draw if removes_forks(cell) => Reason::StopsFork,
        Value::Draw if opponent_can_fork(board) => Reason::StopsForkWithThreat,
        Value::Draw => Reason::KeepsDraw,
    };
    Some(Advice { cell, reason })
}

/// The first move of `round` that threw away a win or a draw.
#[must_use]
pub fn first_mistake(round: &Round) -> Option<Mistake> {
    round.moves().iter().enumerate().find_map(|(count, &played)| {
        let board = round.board_after(count);
        let thrown_away = solver::value(board);
        if solver::move_value(board, played) == Ok(thrown_away) {
            return None;
        }
        Some(Mistake { symbol: board.turn(), played, thrown_away, better: advise(board)?.cell })
    })
}
