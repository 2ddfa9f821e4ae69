//! The status in Practice: the task, and then the verdict.

use super::lessons::{is_finale, progress, wording};
use crate::game::{Event, LogicManager, Practice, Task};
use crate::language::{Language, Message, Sentence};
use crate::rules::{Cell, GameBoard, Symbol};
use crate::view::status::{Picture, Status, took};

pub fn status(
    game: &LogicManager,
    practice: &Practice,
    event: Option<Event>,
    language: &Language,
) -> Status {
    let (message, picture) = match (practice.is_done_right(), practice.task()) {
        (None, _) => return under_way(practice, event, language),
        _ if is_finale(game, practice) => (Message::AllStars, Some(Picture::Trophy)),
        _ if practice.has_full_run() => (Message::Star, Some(Picture::Star)),
        (Some(true), Task::Puzzle { .. }) => (Message::Right, Some(Picture::Tick)),
        (Some(true), Task::Round(_)) => (Message::Held, Some(Picture::Tick)),
        (Some(false), _) => (Message::Wrong, None),
    };
    let counts = !practice.is_example() && !game.has_star(practice.lesson());
    let dots = if counts { progress(game, practice, language) } else { Sentence::default() };
    let last_move = match event {
        Some(Event::Replied(symbol, cell)) => took(&Sentence::mark(symbol), cell, language),
        _ => Sentence::default(),
    };
    Status {
        position: Sentence::default(),
        news: last_move.then(&dots),
        headline: language.say(message, &[]),
        mark: None,
        picture,
    }
}

fn under_way(practice: &Practice, event: Option<Event>, language: &Language) -> Status {
    let mark = practice.learner();
    let you_are = language.say(Message::YouAre, &[("mark", &Sentence::mark(mark))]);
    let news = match event {
        Some(Event::Moved(symbol, cell) | Event::Replied(symbol, cell)) => {
            took(&Sentence::mark(symbol), cell, language)
        }
        Some(Event::Retrying) => language.say(Message::Retrying, &[]).then(&you_are),
        Some(Event::StarsCleared) => language.say(Message::StarsCleared, &[]).then(&you_are),
        _ => you_are,
    };
    // After a move, the listener knows the rest of the position already.
    let is_known = matches!(event, Some(Event::Moved(..) | Event::Replied(..)));
    Status {
        position: if is_known { Sentence::default() } else { position(practice.board(), language) },
        news,
        headline: language.say(wording(practice.lesson()).task, &[]),
        mark: Some(mark),
        picture: Some(Picture::Learner),
    }
}

/// "X: top left, centre. O: top right."
fn position(board: GameBoard, language: &Language) -> Sentence {
    let mut sentence = Sentence::default();
    for symbol in Symbol::ALL {
        let cells = Cell::each_in(board.pattern(symbol)).map(|cell| language.cell(cell)).reduce(
            |first, second| language.say(Message::List, &[("first", &first), ("second", &second)]),
        );
        if let Some(cells) = cells {
            sentence =
                sentence.then(&language.say(
                    Message::Position,
                    &[("mark", &Sentence::mark(symbol)), ("cells", &cells)],
                ));
        }
    }
    sentence
}
