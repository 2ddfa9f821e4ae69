//! What just happened, and the state of the round.

use std::fmt;

use super::notices::Notices;
use super::players::called;
use crate::game::{Event, LogicManager};
use crate::language::{Language, Message, Sentence};
use crate::rules::{Cell, Outcome, Symbol};

/// What a screen reader speaks after each move, before any advice. `to_string` gives them in that order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// In Practice, where the marks are. It is spoken and not shown.
    pub position: Sentence,
    /// What just happened: "Ada took the centre."
    pub news: Sentence,
    /// The state of the round: "Ben to play".
    pub headline: Sentence,
    /// The mark of the player whom the headline is about. The verdict on an answer
    /// has none, since an X there would read as "wrong".
    pub mark: Option<Symbol>,
    /// The picture that goes with the headline.
    pub picture: Option<Picture>,
}

/// What tells a result to someone who can't read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// A person has won, or has earned the last star.
    Trophy,
    /// The round is a draw: its headline has an X before it and this O after.
    Nought,
    /// An answer was right.
    Tick,
    /// A lesson's star was earned.
    Star,
    /// A face, which goes with the mark to say whose it is. An X alone would read as "wrong".
    Learner,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.clone().then(&self.news).then(&self.headline).fmt(formatter)
    }
}

pub fn status(game: &LogicManager, event: Option<Event>, language: &Language) -> Status {
    let board = game.round().board();
    // Against the computer, a person who has given no name is "you".
    let is_you = |symbol: Symbol| {
        game.player(symbol.other()).is_computer && game.player(symbol).name.is_empty()
    };
    let (message, mark, picture) = match board.outcome() {
        Some(Outcome::Win(won)) if game.player(won).is_computer => (Message::Wins, won, None),
        Some(Outcome::Win(won)) if is_you(won) => (Message::YouWin, won, Some(Picture::Trophy)),
        Some(Outcome::Win(won)) => (Message::Wins, won, Some(Picture::Trophy)),
        Some(Outcome::Draw) => (Message::Drawn, Symbol::X, Some(Picture::Nought)),
        None if game.computer_due().is_some() => (Message::Thinking, board.turn(), None),
        None if is_you(board.turn()) => (Message::YourTurn, board.turn(), None),
        None => (Message::ToPlay, board.turn(), None),
    };
    Status {
        position: Sentence::default(),
        news: news(game, event, language),
        headline: language.say(message, &[("player", &called(game, mark, language))]),
        mark: Some(mark),
        picture,
    }
}

fn news(game: &LogicManager, event: Option<Event>, language: &Language) -> Sentence {
    let round = game.round();
    let mover = called(game, round.board().turn().other(), language);
    let latest_move =
        round.latest_move().map(|cell| took(&mover, cell, language)).unwrap_or_default();
    let message = match event {
        Some(Event::Undone) if round.shown() == 0 => Message::BackToStart,
        Some(Event::Undone) => Message::BackToMove,
        Some(Event::RoundRestored) => Message::RoundRestored,
        Some(Event::Retrying) => Message::Retrying,
        Some(Event::NewRound) => Message::NewRound,
        Some(Event::SidesSwapped) => Message::SidesSwapped,
        Some(Event::ScoresReset) => Message::ScoresReset,
        _ if latest_move.is_empty() => Message::Rule,
        _ => return latest_move,
    };
    let number = Sentence::words(&round.shown().to_string());
    language.say(message, &[("number", &number)]).then(&latest_move)
}

pub fn took(player: &Sentence, cell: Cell, language: &Language) -> Sentence {
    language.say(Message::Took, &[("player", player), ("cell", &language.cell(cell))])
}

/// The warning to show, or nothing.
pub fn trouble(notices: Notices, language: &Language) -> &'static str {
    match notices {
        Notices { not_saved: true, .. } => language.text(Message::NotSaved),
        Notices { damaged: true, .. } => language.text(Message::Damaged),
        _ => "",
    }
}
