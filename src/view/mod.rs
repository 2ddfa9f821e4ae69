//! What the page shows and says, as plain data that can be tested without a browser.

mod board;
mod coaching;
mod mood;
mod notices;
mod players;
mod question;
mod status;

pub use board::{CellView, Ring, Stroke};
pub use mood::{Mood, tune};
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
    /// Whose each line is and how it is drawn, in the order of the winning patterns.
    pub lines: [Option<(Symbol, Stroke)>; 8],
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
    /// How that should feel.
    pub mood: Option<Mood>,
    /// Whether a person may move now.
    pub playable: bool,
    /// Who is being played against.
    pub opponent: Opponent,
    /// Whether the coach is on.
    pub coach: bool,
    /// Whether the sound is on.
    pub sound: bool,
    /// Whether Swap sides is brought forward: friends keep it fair by taking turns to start.
    pub suggest_swap: bool,
    /// Whether Try that move again is offered.
    pub can_retry: bool,
    /// Whether Undo has something to do.
    pub can_undo: bool,
    /// Whether Redo has something to do.
    pub can_redo: bool,
    /// What just happened, and the state of the round.
    pub status: Status,
    /// A warning about the save, or nothing.
    pub trouble: &'static str,
    /// What the coach says, or the review of a finished round, or nothing.
    pub advice: Sentence,
}

impl View {
    /// The page for `game`.
    pub fn new(game: &LogicManager, notices: Notices, language: &Language) -> Self {
        let board = game.round().board();
        let turn = board.outcome().is_none().then_some(board.turn());
        let playable = turn.is_some() && game.computer_due().is_none();
        let coaching = coaching::coaching(game, language);
        Self {
            cells: board::cells(board, game.coach() && playable, &coaching.rings, language),
            lines: board::lines(board, &coaching.lines),
            latest: game.round().latest_move(),
            players: players::players(game, language),
            draws: game.draws(),
            turn,
            outcome: board.outcome(),
            mood: mood::mood(game),
            playable,
            opponent: game.opponent(),
            coach: game.coach(),
            sound: game.sound(),
            suggest_swap: turn.is_none() && game.opponent() == Opponent::Friend,
            can_retry: game.can_retry(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            status: status::status(game, notices.event, language),
            trouble: status::trouble(notices, language),
            advice: coaching.sentence,
        }
    }
}
