//! What just happened, and the state of the round.

use std::fmt;

use super::notices::Notices;
use super::players::called;
use crate::game::{Event, LogicManager};
use crate::language::{Language, Sentence};
use crate::rules::{Outcome, Symbol};

/// The words that a screen reader speaks after each move. `to_string` gives them in that order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// What just happened: "Ada took the centre."
    pub news: Sentence,
    /// The state of the round: "Ben to play".
    pub headline: Sentence,
    /// The mark of the player whom the headline is about. A draw has none.
    pub mark: Option<Symbol>,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.news.clone().then(&self.headline).fmt(formatter)
    }
}

pub fn status(game: &LogicManager, event: Option<Event>, language: &Language) -> Status {
    let board = game.round().board();
    let (id, mark) = match board.outcome() {
        Some(Outcome::Win(winner)) => ("wins", Some(winner)),
        Some(Outcome::Draw) => ("drawn", None),
        None if game.computer_due().is_some() => ("thinking", Some(board.turn())),
        None => ("to_play", Some(board.turn())),
    };
    let player = mark.map(|mark| called(game, mark, language)).unwrap_or_default();
    Status {
        news: news(game, event, language),
        headline: language.say(id, &[("player", &player)]),
        mark,
    }
}

fn news(game: &LogicManager, event: Option<Event>, language: &Language) -> Sentence {
    let round = game.round();
    let latest_move = round.latest_move().map(|cell| {
        let mover = called(game, round.board().turn().other(), language);
        language.say("took", &[("player", &mover), ("cell", &language.cell(cell))])
    });
    let id = match event {
        Some(Event::Undone) if round.shown() == 0 => "back_to_start",
        Some(Event::Undone) => "back_to_move",
        Some(Event::RoundRestored) => "round_restored",
        Some(Event::Retrying) => "retrying",
        Some(Event::NewRound) => "new_round",
        Some(Event::SidesSwapped) => "sides_swapped",
        Some(Event::ScoresReset) => "scores_reset",
        _ => return latest_move.unwrap_or_else(|| language.say("rule", &[])),
    };
    let number = Sentence::words(&round.shown().to_string());
    language.say(id, &[("number", &number)]).then(&latest_move.unwrap_or_default())
}

/// The warning to show, or nothing.
pub fn trouble(notices: Notices, language: &Language) -> &'static str {
    match notices {
        Notices { not_saved: true, .. } => language.text("not_saved"),
        Notices { damaged: true, .. } => language.text("damaged"),
        _ => "",
    }
}
