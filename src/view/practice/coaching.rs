//! What the coach shows in Practice: the example, and why an answer was right or wrong.

use super::lessons::{is_finale, wording};
use crate::game::{Event, LogicManager, Practice, Task};
use crate::language::{Language, Message, Sentence};
use crate::rules::{Cell, GameBoard, Symbol};
use crate::strategy::advice::{advise, winning_fork};
use crate::strategy::puzzles::Lesson;
use crate::strategy::tactics::{Line, forks, lines_made, threat_lines};
use crate::view::board::Ring;
use crate::view::coaching::{Coaching, describe, guide};

pub fn coaching(
    game: &LogicManager,
    practice: &Practice,
    event: Option<Event>,
    language: &Language,
) -> Coaching {
    let (lesson, other) = (practice.lesson(), Sentence::mark(practice.learner().other()));
    let words = wording(lesson);
    // The coach's ring and lines, with the lesson's own sentence about the ringed cell.
    let guide_with = |message: Message, board: GameBoard| {
        let Some(advice) = advise(board) else { return Coaching::default() };
        let cell = language.cell(advice.cell);
        Coaching::advising(advice, language.say(message, &[("mark", &other), ("cell", &cell)]))
    };
    let praise = if is_finale(game, practice) { Message::Finale } else { words.right };
    let praise = || Coaching::new(language.say(praise, &[("mark", &other)]));

    match (practice.task(), practice.is_done_right()) {
        (_, None) if game.computer_due().is_some() => Coaching::default(),
        (&Task::Puzzle { board, .. }, None) if practice.is_example() => {
            let example = guide_with(words.example, board);
            Coaching {
                sentence: language.say(Message::Threat, &[]).then(&example.sentence),
                ..example
            }
        }
        (Task::Round(round), None) if practice.is_example() && round.shown() == 1 => {
            guide_with(words.example, round.board())
        }
        (_, None) if practice.is_example() || event == Some(Event::Retrying) => {
            guide(practice.board(), &other, language)
        }
        (&Task::Puzzle { board, answer: Some(answer) }, Some(true)) => {
            Coaching { threats: made_and_spoiled(lesson, board, answer), ..praise() }
        }
        (_, Some(true)) => praise(),
        (&Task::Puzzle { board, answer: Some(answer) }, Some(false)) => {
            let mut coaching = guide_with(words.wrong, board).ring(answer, Ring::Mistake);
            if lesson == Lesson::Defend {
                coaching.threats = fork_allowed(practice.board());
            }
            coaching
        }
        (Task::Round(round), Some(false)) => {
            // The threats that O faced last: a fork, or a line that needed a block.
            let threats = threat_lines(round.board_after(round.shown() - 2), Symbol::X);
            let mistake = practice.mistake().map(|mistake| describe(mistake, &other, language));
            Coaching { threats, ..mistake.unwrap_or_default() }
        }
        _ => Coaching::default(),
    }
}

/// The threats that a right answer made, and those that it spoiled. A line that it completed is
/// drawn as any winning line is.
fn made_and_spoiled(lesson: Lesson, board: GameBoard, answer: Cell) -> Vec<Line> {
    let (learner, other) = (board.turn(), board.turn().other());
    match lesson {
        Lesson::Block => threat_lines(board, other),
        Lesson::Fork => lines_made(board, learner, answer),
        Lesson::Defend => {
            let their_forks = forks(board, other);
            let mut arms = lines_made(board, other, answer);
            arms.retain(|arm| arm.cells & their_forks != 0);
            [lines_made(board, learner, answer), arms].concat()
        }
        Lesson::Win | Lesson::Hold => Vec::new(),
    }
}

/// The two arms of a fork that the player to move can now win with.
fn fork_allowed(board: GameBoard) -> Vec<Line> {
    winning_fork(board).map(|cell| lines_made(board, board.turn(), cell)).unwrap_or_default()
}
