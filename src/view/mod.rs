//! What the page shows and says, as plain data that can be tested without a browser.

mod notices;
mod sentence;
mod wording;

pub use notices::{Notices, Trouble};
pub use sentence::{Part, Sentence};

use crate::game::{LogicManager, Opponent, Player};
use crate::rules::{Cell, Outcome, Symbol};
use crate::strategy::solver;
use crate::strategy::solver::Value;

/// Everything on the page that can change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "displayManager")]
pub struct View {
    /// The board, in the order of [`Cell::ALL`].
    pub cells: [CellView; 9],
    /// X, then O.
    pub players: [Player; 2],
    /// The rounds drawn.
    pub draws: u32,
    /// Who is to move, unless the round is over.
    pub turn: Option<Symbol>,
    /// Who has won on the board shown.
    pub winner: Option<Symbol>,
    /// Whether a person may move now.
    pub playable: bool,
    /// Who is in the second seat.
    pub opponent: Opponent,
    /// Whether the coach is on.
    pub coach: bool,
    /// Whether Undo has something to do.
    pub can_undo: bool,
    /// Whether Redo has something to do.
    pub can_redo: bool,
    /// What just happened, and the state of the round.
    pub status: Sentence,
    /// Whether the status reports a [`Trouble`].
    pub troubled: bool,
    /// What the coach says. Empty while it is off or the computer thinks.
    pub advice: Sentence,
    /// Whether a screen reader should leave changes to the status and the advice unspoken.
    pub quiet: bool,
}

impl View {
    /// The page for `game`.
    pub fn new(game: &LogicManager, notices: Notices) -> Self {
        let board = game.round().board();
        let turn = board.outcome().is_none().then_some(board.turn());
        let playable = turn.is_some() && game.computer_due().is_none();
        let coaching = game.coach() && playable;
        Self {
            cells: Cell::ALL.map(|cell| CellView {
                cell,
                mark: board.mark(cell),
                winning: cell.is_in(board.winning_cells()),
                latest: game.round().latest_move() == Some(cell),
                value: if coaching { solver::move_value(board, cell).ok() } else { None },
            }),
            players: [game.player(Symbol::X), game.player(Symbol::O)],
            draws: game.draws(),
            turn,
            winner: match board.outcome() {
                Some(Outcome::Win(symbol)) => Some(symbol),
                _ => None,
            },
            playable,
            opponent: game.opponent(),
            coach: game.coach(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            status: wording::status(game, notices),
            troubled: notices.trouble.is_some(),
            advice: wording::advice(game),
            quiet: notices.typing,
        }
    }
}

/// One cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Which one.
    pub cell: Cell,
    /// What it holds.
    pub mark: Option<Symbol>,
    /// Whether it is part of a completed line.
    pub winning: bool,
    /// Whether it was the last move.
    pub latest: bool,
    /// What the coach says that playing here leads to.
    pub value: Option<Value>,
}

impl CellView {
    /// What a screen reader calls it, such as "Centre, X, winning line".
    pub fn label(self) -> String {
        wording::cell_label(self)
    }
}
