//! A best move, with a reason that a child can check on the board.
//!
//! ```
//! use tic_tac_toe::{Cell, coach};
//!
//! let advice = coach::advise("X.O.X....".parse()?).unwrap();
//! assert_eq!(advice.cell, Cell::BottomRight);
//! assert_eq!(advice.lines[0].cells, 0o421);
//! # Ok::<(), tic_tac_toe::ParseBoardError>(())
//! ```

use super::solver::{self, Value};
use super::tactics::{Line, forks, lines_made, lines_won, threat_lines, threats};
use super::traps;
use crate::rules::{Cell, GameBoard};

/// A best move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to play.
    pub cell: Cell,
    /// The most pressing thing that is true of playing there.
    pub reason: Reason,
    /// The lines that the reason speaks of. There are none if it lies too far ahead to draw.
    pub lines: Vec<Line>,
}

/// Why a move is a best one. [`tactics`](super::tactics) explains threats and forks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    WinsNow,
    /// It takes the cell where the opponent would win.
    Blocks,
    /// It makes a fork.
    Forks,
    /// It wins later, whatever the opponent does.
    ForcesWin,
    /// A wrong move would let the opponent make a fork. After this one they have none.
    StopsFork,
    /// It makes a threat, and blocking that keeps the opponent from their fork.
    StopsForkWithThreat,
    /// After any other move, the opponent can force a fork.
    OnlySafeMove,
    /// After some other moves, the opponent can force a fork.
    SafeMove,
    /// No move wins, and none loses.
    KeepsDraw,
    /// There is no other cell left.
    LastCell,
    /// It blocks a threat, but the opponent can still force a win.
    BlocksInVain,
    /// Every move loses to best play. This one holds out longest.
    EveryMoveLoses,
}

/// Advice for the player whose turn it is, or `None` once the round is over.
#[must_use]
pub fn advise(board: GameBoard) -> Option<Advice> {
    let (player, opponent) = (board.turn(), board.turn().other());
    let value = solver::value(board);
    let blocks = |cell: Cell| cell.is_in(threats(board, opponent));

    // A move whose point can be seen on the board teaches more than a cleverer trap.
    let plain = solver::best_moves(board).find(|&cell| match value {
        Value::Loss => blocks(cell),
        // The first reply follows the rule that Practice teaches.
        Value::Draw if board.empty_cells().count_ones() == 8 => cell == Cell::Centre,
        Value::Draw => removes_forks(board, cell),
        Value::Win => false,
    });
    let cell = plain.or_else(|| traps::best_traps(board).next())?;

    let (reason, lines) = match value {
        _ if cell.is_in(threats(board, player)) => {
            (Reason::WinsNow, lines_won(board, player, cell))
        }
        Value::Loss if blocks(cell) => (Reason::BlocksInVain, threat_lines(board, opponent)),
        Value::Loss => (Reason::EveryMoveLoses, Vec::new()),
        _ if blocks(cell) => (Reason::Blocks, threat_lines(board, opponent)),
        Value::Win if cell.is_in(forks(board, player)) => {
            (Reason::Forks, lines_made(board, player, cell))
        }
        Value::Win => (Reason::ForcesWin, Vec::new()),
        Value::Draw => why_it_draws(board, cell),
    };
    Some(Advice { cell, reason, lines })
}

/// In a drawn position with no threat, the reason is what the other moves would allow.
fn why_it_draws(board: GameBoard, cell: Cell) -> (Reason, Vec<Line>) {
    let safe = solver::value_keeping_moves(board);
    let losing = board.empty_cells() & !safe;
    let Some(fork) = Cell::each_in(losing).find_map(|wrong| winning_fork(board.play(wrong).ok()?))
    else {
        let reason = match (losing.count_ones(), safe.count_ones()) {
            (0, 1) => Reason::LastCell,
            (0, _) => Reason::KeepsDraw,
            (_, 1) => Reason::OnlySafeMove,
            _ => Reason::SafeMove,
        };
        return (reason, Vec::new());
    };
    let arms = lines_made(board, board.turn().other(), fork);
    if removes_forks(board, cell) {
        (Reason::StopsFork, arms)
    } else {
        let mut lines = lines_made(board, board.turn(), cell);
        lines.extend(arms);
        (Reason::StopsForkWithThreat, lines)
    }
}

fn removes_forks(board: GameBoard, cell: Cell) -> bool {
    let can_fork = |position: GameBoard| forks(position, board.turn().other()) != 0;
    can_fork(board) && board.play(cell).is_ok_and(|after| !can_fork(after))
}

/// A fork for the player to move that the opponent has no win to answer with.
pub fn winning_fork(board: GameBoard) -> Option<Cell> {
    Cell::each_in(forks(board, board.turn()))
        .find(|&cell| solver::move_value(board, cell) == Ok(Value::Win))
}
