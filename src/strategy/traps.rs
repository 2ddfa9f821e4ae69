//! Which of several perfect moves a person is most likely to go wrong after.
//!
//! The *setter* plays perfectly. Their opponent is *fallible*: half the time they win or block
//! where they can, and otherwise they play anywhere.

use std::cell::RefCell;

use super::table::Table;
use super::{solver, tactics};
use crate::rules::{Cell, GameBoard, Outcome, Pattern};

/// The setter's chance of winning, out of [`CERTAIN`].
type Odds = u32;

/// Every average below divides this number exactly, so equal odds compare equal.
const CERTAIN: Odds = 2_u32.pow(10) * 3_u32.pow(4) * 5 * 7;

/// The odds so far worked out, for positions in which the setter has just moved.
type Known = Table<Odds>;

/// Those [best moves](solver::best_moves) most likely to end in a win against an opponent who makes
/// mistakes.
pub fn best_traps(board: GameBoard) -> impl Iterator<Item = Cell> {
    thread_local! {
        static KNOWN: RefCell<Known> = RefCell::new(Table::new());
    }
    let (cells, _) = KNOWN.with_borrow_mut(|known| traps(board, known));
    Cell::each_in(cells)
}

/// The best moves with the highest odds, and those odds.
fn traps(board: GameBoard, known: &mut Known) -> (Pattern, Odds) {
    let (mut cells, mut highest) = (0, 0);
    for cell in solver::best_moves(board) {
        let odds = odds_after(board.play(cell).expect("a best move is legal"), known);
        if odds > highest {
            (cells, highest) = (0, odds);
        }
        if odds == highest {
            cells |= cell.bit();
        }
    }
    (cells, highest)
}

/// The odds when the setter has just moved.
fn odds_after(board: GameBoard, known: &mut Known) -> Odds {
    match board.outcome() {
        Some(Outcome::Win(_)) => return CERTAIN,
        Some(Outcome::Draw) => return 0,
        None => {}
    }
    if let Some(odds) = known.get(board) {
        return odds;
    }
    let mut after_reply: [Odds; 9] = [0; 9];
    for (reply, after) in board.moves() {
        let (_, odds) = traps(after, known);
        after_reply[reply.index()] = odds;
    }
    let average = |replies: Pattern| -> Odds {
        Cell::each_in(replies).map(|reply| after_reply[reply.index()]).sum::<Odds>()
            / replies.count_ones()
    };
    let odds = (average(tactics::careful_moves(board)) + average(board.empty_cells())) / 2;
    known.insert(board, odds);
    odds
}
