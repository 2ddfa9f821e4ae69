//! The row of lessons in Practice, and the status there.

use super::status::{Picture, Status};
use crate::game::{Event, LogicManager, Practice, Task};
use crate::language::{Language, Sentence};
use crate::rules::{Cell, GameBoard, Symbol};
use crate::strategy::puzzles::Lesson;

/// The row of lessons, and the progress towards a star.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonsView {
    /// The lesson that is open.
    pub lesson: Lesson,
    /// In the order of [`Lesson::ALL`]. One with a star has words that say so to a screen reader.
    pub stars: [Option<String>; 5],
    /// The lesson to bring forward, once the open one has its star.
    pub suggested: Option<Lesson>,
    /// The tasks done in a row at the first try.
    pub run: usize,
    /// The same in words.
    pub progress: String,
}

pub fn lessons(game: &LogicManager, practice: &Practice, language: &Language) -> LessonsView {
    let with_star = |lesson: Lesson| {
        language
            .say("lesson_with_star", &[("lesson", &about("lesson", lesson, &[], language))])
            .to_string()
    };
    LessonsView {
        lesson: practice.lesson(),
        stars: Lesson::ALL.map(|lesson| game.has_star(lesson).then(|| with_star(lesson))),
        suggested: game.next_lesson().filter(|_| game.has_star(practice.lesson())),
        run: practice.run(),
        progress: progress(practice, language).to_string(),
    }
}

/// The message of this `kind` for `lesson`, such as `task_fork`.
pub fn about(
    kind: &str,
    lesson: Lesson,
    arguments: &[(&str, &Sentence)],
    language: &Language,
) -> Sentence {
    language.say(&format!("{kind}_{}", lesson.as_str()), arguments)
}

fn progress(practice: &Practice, language: &Language) -> Sentence {
    language.say("progress", &[("number", &Sentence::words(&practice.run().to_string()))])
}

pub fn status(
    game: &LogicManager,
    practice: &Practice,
    event: Option<Event>,
    language: &Language,
) -> Status {
    let mark = practice.learner();
    let Some(right) = practice.is_done_right() else {
        let news = match event {
            Some(Event::Retrying) => language.say("retrying", &[]),
            Some(Event::StarsCleared) => language.say("stars_cleared", &[]),
            _ => Sentence::default(),
        };
        let (position, news) = match event {
            Some(Event::Moved(symbol, cell)) => {
                let mover = Sentence::words(symbol.as_str());
                (
                    Sentence::default(),
                    language.say("took", &[("player", &mover), ("cell", &language.cell(cell))]),
                )
            }
            _ => {
                let you_are = language.say("you_are", &[("mark", &Sentence::words(mark.as_str()))]);
                (position(practice.board(), language), news.then(&you_are))
            }
        };
        return Status {
            position,
            news,
            headline: about("task", practice.lesson(), &[], language),
            mark: Some(mark),
            picture: None,
        };
    };

    let (id, picture) = match practice.task() {
        _ if practice.run() == Practice::RUN_FOR_STAR && game.next_lesson().is_none() => {
            ("all_stars", Some(Picture::Trophy))
        }
        _ if practice.run() == Practice::RUN_FOR_STAR => ("star", Some(Picture::Star)),
        Task::Puzzle { .. } if right => ("right", Some(Picture::Tick)),
        Task::Round(_) if right => ("held", Some(Picture::Tick)),
        _ => ("wrong", None),
    };
    Status {
        position: Sentence::default(),
        news: progress(practice, language),
        headline: language.say(id, &[]),
        mark: None,
        picture,
    }
}

/// "X: top left, centre. O: top right."
fn position(board: GameBoard, language: &Language) -> Sentence {
    let mut sentence = Sentence::default();
    for symbol in Symbol::ALL {
        let cells = Cell::each_in(board.pattern(symbol)).map(|cell| language.cell(cell)).reduce(
            |first, second| language.say("list", &[("first", &first), ("second", &second)]),
        );
        if let Some(cells) = cells {
            sentence = sentence.then(&language.say(
                "position",
                &[("mark", &Sentence::words(symbol.as_str())), ("cells", &cells)],
            ));
        }
    }
    sentence
}
