//! What the page shows and says, as plain data that can be tested without a browser.

mod answers;
mod board;
mod coaching;
mod lessons;
mod mood;
mod notices;
mod players;
mod question;
mod status;
mod task;

pub use board::{CellView, Ring, Stroke};
pub use lessons::LessonsView;
pub use mood::{Mood, tune};
pub use notices::Notices;
pub use question::Question;
pub use status::{Picture, Status};

use crate::game::{LogicManager, Opponent, Player, Practice, Task};
use crate::language::{Language, Message, Sentence};
use crate::rules::{Cell, Outcome, Symbol};

/// How the round or the puzzle on show stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It goes on.
    Playing,
    /// This symbol has won the round.
    Won(Symbol),
    /// The round is a draw.
    Drawn,
    /// The puzzle has a right answer.
    Solved,
    /// The puzzle has a wrong answer.
    Missed,
}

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
    /// How things stand.
    pub state: State,
    /// How that should feel.
    pub mood: Option<Mood>,
    /// Whether a person may move now.
    pub playable: bool,
    /// Who is being played against. Nobody, in Practice.
    pub opponent: Option<Opponent>,
    /// The lessons, in Practice.
    pub lessons: Option<LessonsView>,
    /// The word on the New Game button.
    pub new_game: &'static str,
    /// Whether the coach is on.
    pub coach: bool,
    /// Whether the sound is on.
    pub sound: bool,
    /// The tag of the language that everything is in.
    pub language: &'static str,
    /// Whether Swap sides is brought forward: friends keep it fair by taking turns to start.
    pub suggest_swap: bool,
    /// Whether Try that move again is offered.
    pub can_retry: bool,
    /// Whether New Game can be pressed. As Next, it waits for an answer.
    pub can_start_anew: bool,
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
        let (board, practice, state) = (game.board(), game.practice(), state(game));
        let turn = (state == State::Playing).then_some(board.turn());
        let playable = turn.is_some() && game.computer_due().is_none();
        let coach = game.coach() && practice.is_none();
        let (status, coaching) = match practice {
            Some(practice) => (
                task::status(game, practice, notices.event, language),
                answers::coaching(practice, language),
            ),
            None => {
                (status::status(game, notices.event, language), coaching::coaching(game, language))
            }
        };
        let opponent = practice.is_none().then_some(game.opponent());
        Self {
            cells: board::cells(board, coach && playable, &coaching.rings, language),
            lines: board::lines(board, &coaching.threats, &coaching.spoiled),
            latest: match practice.map(Practice::task) {
                Some(Task::Puzzle { answer, .. }) => *answer,
                Some(Task::Round(round)) => round.latest_move(),
                None => game.round().latest_move(),
            },
            players: Symbol::ALL.map(|symbol| players::player(game, symbol, language)),
            draws: game.draws(),
            turn,
            state,
            mood: mood::mood(game),
            playable,
            opponent,
            lessons: practice.map(|practice| lessons::lessons(game, practice, language)),
            new_game: language.text(if practice.is_some() {
                Message::Next
            } else {
                Message::NewGame
            }),
            coach,
            sound: game.sound(),
            language: language.tag(),
            suggest_swap: turn.is_none() && opponent == Some(Opponent::Friend),
            can_retry: game.can_retry(),
            can_start_anew: game.can_start_anew(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            status,
            trouble: status::trouble(notices, language),
            advice: coaching.sentence,
        }
    }
}

fn state(game: &LogicManager) -> State {
    if let Some(practice) = game.practice()
        && let Task::Puzzle { answer: Some(_), .. } = practice.task()
    {
        return if practice.is_done_right() == Some(true) { State::Solved } else { State::Missed };
    }
    match game.board().outcome() {
        Some(Outcome::Win(winner)) => State::Won(winner),
        Some(Outcome::Draw) => State::Drawn,
        None => State::Playing,
    }
}
