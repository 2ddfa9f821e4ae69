//! Which of several perfect moves a person is most likely to go wrong after.
//!
//! The *setter* plays perfectly. Their opponent is *fallible*: half the time they win or block
//! where they can, and otherwise they play anywhere.

use std::{collections::HashMap, sync::Mutex};

use super::{solver, symmetry, tactics};
use crate::rules::{Cell, GameBoard, Outcome, Pattern};

/// The setter's chance of winning, out of [`CERTAIN`].
type Odds = u32;

/// Every average below divides this number exactly, so equal odds compare equal.
const CERTAIN: Odds = 2_u32.pow(10) * 3_u32.pow(4) * 5 * 7;

/// The odds so far worked out, for positions in which the setter has just moved.
type Known = HashMap<symmetry::Key, Odds>;

/// Those [best moves](solver::best_moves) most likely to end in a win against an opponent who makes
/// mistakes.
pub fn best_traps(board: GameBoard) -> impl Iterator<Item = Cell> {
    static KNOWN: Mutex<Option<Known>> = Mutex::new(None);
    let mut known = KNOWN.lock().expect("nothing panics while it holds the lock");
    let moves: Vec<(Cell, Odds)> = setters_moves(board, known.get_or_insert_default()).collect();
    let highest = moves.iter().map(|&(_, odds)| odds).max();
    moves.into_iter().filter(move |&(_, odds)| Some(odds) == highest).map(|(cell, _)| cell)
}

/// Each best move, with its odds.
fn setters_moves(board: GameBoard, known: &mut Known) -> impl Iterator<Item = (Cell, Odds)> {
    solver::best_moves(board)
        .filter_map(move |cell| Some((cell, odds_after(board.play(cell).ok()?, known))))
}

/// The odds when the setter has just moved.
fn odds_after(board: GameBoard, known: &mut Known) -> Odds {
    match board.outcome() {
        Some(Outcome::Win(_)) => return CERTAIN,
        Some(Outcome::Draw) => return 0,
        None => {}
    }
    let key = symmetry::key(board);
    if let Some(&odds) = known.get(&key) {
        return odds;
    }
    let mut after_reply: [Odds; 9] = [0; 9];
    for (reply, after) in board.moves() {
        after_reply[reply.index()] =
            setters_moves(after, known).map(|(_, odds)| odds).max().unwrap_or(0);
    }
    let average = |replies: Pattern| -> Odds {
        Cell::each_in(replies).map(|reply| after_reply[reply.index()]).sum::<Odds>()
            / replies.count_ones()
    };
    let odds = (average(tactics::careful_moves(board)) + average(board.empty_cells())) / 2;
    known.insert(key, odds);
    odds
}
