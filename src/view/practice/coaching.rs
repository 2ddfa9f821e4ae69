//! Why an answer in Practice was right or wrong, in words and in lines on the board.

use super::lessons::wording;
use crate::game::{Practice, Task};
use crate::language::{Language, Sentence};
use crate::rules::{Cell, GameBoard, Symbol};
use crate::strategy::advice::winning_fork;
use crate::strategy::puzzles::Lesson;
use crate::strategy::solver::value_keeping_moves;
use crate::strategy::tactics::{Line, forks, lines_made, lines_won, threat_lines};
use crate::view::board::Ring;
use crate::view::coaching::{Coaching, describe};

pub fn coaching(practice: &Practice, language: &Language) -> Coaching {
    let (lesson, other) = (practice.lesson(), Sentence::mark(practice.learner().other()));
    let praise = || Coaching::new(language.say(wording(lesson).right, &[("mark", &other)]));
    match (practice.task(), practice.is_done_right()) {
        (&Task::Puzzle { board, answer: Some(answer) }, Some(true)) => {
            Coaching { threats: made_and_spoiled(lesson, board, answer), ..praise() }
        }
        (&Task::Puzzle { board, answer: Some(answer) }, _) => {
            let (cell, threats) = missed_or_allowed(lesson, board, practice.board());
            // In Defend, the cell is the other player's fork, and need not be a place to play.
            let right = value_keeping_moves(board);
            let advised = Cell::each_in(right).next().filter(|_| !cell.is_in(right));
            let places = [("mark", &other), ("cell", &language.cell(cell))];
            Coaching { threats, ..Coaching::new(language.say(wording(lesson).wrong, &places)) }
                .ring(answer, Ring::Mistake)
                .ring(advised.unwrap_or(cell), Ring::Advised)
        }
        (_, Some(true)) => praise(),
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

/// The cell that a wrong answer overlooked, and the lines through it.
fn missed_or_allowed(lesson: Lesson, board: GameBoard, answered: GameBoard) -> (Cell, Vec<Line>) {
    let (learner, other) = (board.turn(), board.turn().other());
    let cell = match lesson {
        Lesson::Defend => winning_fork(answered),
        _ => Cell::each_in(value_keeping_moves(board)).next(),
    };
    let cell = cell.expect("that is what makes it a puzzle");
    let lines = match lesson {
        Lesson::Win => lines_won(board, learner, cell),
        Lesson::Block => lines_won(board, other, cell),
        Lesson::Fork => lines_made(board, learner, cell),
        Lesson::Defend | Lesson::Hold => lines_made(answered, other, cell),
    };
    (cell, lines)
}
