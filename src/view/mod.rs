//! What the page shows and says, as plain data that can be tested without a browser.

mod advice;
mod board;
mod notices;
mod players;
mod question;
mod status;

pub use board::CellView;
pub use notices::Notices;
pub use question::Question;
pub use status::Status;

use crate::game::{LogicManager, Opponent, Player};
use crate::language::{Language, Sentence};
use crate::rules::{Cell, Outcome, Symbol};

/// Everything on the page that can change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "displayManager")]
pub struct View {
    /// The board, in the order of [`Cell::ALL`].
    pub cells: [CellView; 9],
    /// The last move.
    pub latest: Option<Cell>,
    /// X, then O.
    pub players: [Player; 2],
    /// The rounds drawn.
    pub draws: u32,
    /// Who is to move, unless the round is over.
    pub turn: Option<Symbol>,
    /// How the board shown has ended.
    pub outcome: Option<Outcome>,
    /// Whether a person may move now.
    pub playable: bool,
    /// Who is being played against.
    pub opponent: Opponent,
    /// Whether the coach is on.
    pub coach: bool,
    /// Whether Undo has something to do.
    pub can_undo: bool,
    /// Whether Redo has something to do.
    pub can_redo: bool,
    /// What just happened, and the state of the round.
    pub status: Status,
    /// A warning about the save, or nothing.
    pub trouble: &'static str,
    /// What the coach says. Empty while it is off or the computer thinks.
    pub advice: Sentence,
}

impl View {
    /// The page for `game`.
    pub fn new(game: &LogicManager, notices: Notices, language: &Language) -> Self {
        let board = game.round().board();
        let turn = board.outcome().is_none().then_some(board.turn());
        let playable = turn.is_some() && game.computer_due().is_none();
        Self {
            cells: Cell::ALL
                .map(|cell| board::cell_view(board, cell, game.coach() && playable, language)),
            latest: game.round().latest_move(),
            players: players::players(game, language),
            draws: game.draws(),
            turn,
            outcome: board.outcome(),
            playable,
            opponent: game.opponent(),
            coach: game.coach(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            status: status::status(game, notices.event, language),
            trouble: status::trouble(notices, language),
            advice: advice::advice(game, language),
        }
    }
}
