//! What the page shows and says, as plain data that can be tested without a browser.

mod board;
mod coaching;
mod mood;
mod notices;
mod players;
mod practice;
mod question;
mod scene;
mod status;

pub use board::{CellView, Ring, Stroke};
pub use mood::{Mood, tune};
pub use notices::Notices;
pub use practice::lessons::LessonsView;
pub use question::Question;
pub use scene::State;
pub use status::{Picture, Status};

use crate::game::{LogicManager, Opponent, Player};
use crate::language::{Language, Message, Sentence};
use crate::rules::{Cell, Symbol};
use scene::Scene;

/// Everything on the page that can change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "displayManager")]
#[non_exhaustive]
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
    /// The words on the Reset scores button.
    pub reset: &'static str,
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
        let Scene { state, mood, latest, mut status, coaching, lessons } = match game.practice() {
            Some(practice) => practice::scene(game, practice, notices.event, language),
            None => scene::round(game, notices.event, language),
        };
        let opponent = lessons.is_none().then_some(game.opponent());
        let board = game.board();
        if let Some(cell) = notices.taken
            && let Some(mark) = board.mark(cell)
        {
            let places = [("cell", &language.cell(cell)), ("mark", &Sentence::mark(mark))];
            (status.position, status.news) =
                (Sentence::default(), language.say(Message::Taken, &places));
        }
        let turn = match state {
            State::Playing => Some(board.turn()),
            // The wrong answer is still on the board, and its player has a second try.
            State::Missed => Some(board.turn().other()),
            State::Won(_) | State::Drawn | State::Solved => None,
        };
        let playable = turn.is_some() && game.computer_due().is_none();
        let coach = game.coach() && opponent.is_some();
        Self {
            cells: board::cells(board, coach && playable, &coaching.rings, language),
            lines: board::lines(board, &coaching.threats),
            latest,
            players: Symbol::ALL.map(|symbol| players::player(game, symbol, language)),
            draws: game.draws(),
            turn,
            state,
            mood,
            playable,
            opponent,
            lessons,
            new_game: language.text(opponent.map_or(Message::Next, |_| Message::NewGame)),
            reset: language.text(opponent.map_or(Message::ClearStars, |_| Message::ResetScores)),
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
