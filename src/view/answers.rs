//! Why an answer in Practice was right or wrong, in words and in lines on the board.

use super::board::{Ring, Stroke};
use super::coaching::{Coaching, describe, stroked};
use super::lessons::about;
use crate::game::{Practice, Task};
use crate::language::{Language, Sentence};
use crate::rules::{Cell, GameBoard, Symbol};
use crate::strategy::advice::winning_fork;
use crate::strategy::puzzles::{Lesson, right_answers};
use crate::strategy::tactics::{Line, forks, lines_made, threat_lines};

pub fn coaching(practice: &Practice, language: &Language) -> Coaching {
    let (lesson, other) = (practice.lesson(), Sentence::words(practice.learner().other().as_str()));
    let praise = || about("right", lesson, &[("mark", &other)], language);
    match (practice.task(), practice.is_done_right()) {
        (&Task::Puzzle { board, answer: Some(answer) }, Some(true)) => Coaching {
            sentence: praise(),
            rings: Vec::new(),
            lines: made_or_spoiled(lesson, board, answer),
        },
        (&Task::Puzzle { board, answer: Some(answer) }, _) => {
            let (cell, lines) = missed_or_allowed(lesson, board, practice.board());
            // In Defend, the cell is the other player's fork, and need not be a place to play.
            let right = right_answers(board);
            let advised = Cell::each_in(right).find(|&any| any == cell || !cell.is_in(right));
            let rings = [(answer, Ring::Mistake)]
                .into_iter()
                .chain(advised.map(|cell| (cell, Ring::Advised)))
                .collect();
            Coaching {
                sentence: about(
                    "wrong",
                    lesson,
                    &[("mark", &other), ("cell", &language.cell(cell))],
                    language,
                ),
                rings,
                lines: stroked(lines, Stroke::Threat),
            }
        }
        (_, Some(true)) => Coaching { sentence: praise(), ..Coaching::default() },
        (Task::Round(round), Some(false)) => {
            // The threats that O faced last: a fork, or a line that needed a block.
            let threats = threat_lines(round.board_after(round.shown() - 2), Symbol::X);
            let mistake = practice.mistake().map(|mistake| describe(mistake, &other, language));
            Coaching { lines: stroked(threats, Stroke::Threat), ..mistake.unwrap_or_default() }
        }
        _ => Coaching::default(),
    }
}

/// What a right answer did. A line that it completed is drawn as any winning line is.
fn made_or_spoiled(lesson: Lesson, board: GameBoard, answer: Cell) -> Vec<(Line, Stroke)> {
    let (learner, other) = (board.turn(), board.turn().other());
    let (made, spoiled) = match lesson {
        Lesson::Block => (Vec::new(), threat_lines(board, other)),
        Lesson::Fork => (lines_made(board, learner, answer), Vec::new()),
        Lesson::Defend => {
            let mut arms: Vec<Line> = Cell::each_in(forks(board, other))
                .flat_map(|fork| lines_made(board, other, fork))
                .collect();
            arms.retain(|arm| answer.is_in(arm.cells));
            (lines_made(board, learner, answer), arms)
        }
        Lesson::Win | Lesson::Hold => (Vec::new(), Vec::new()),
    };
    [stroked(made, Stroke::Threat), stroked(spoiled, Stroke::Spoiled)].concat()
}

/// The cell that a wrong answer overlooked, and the lines through it.
fn missed_or_allowed(lesson: Lesson, board: GameBoard, answered: GameBoard) -> (Cell, Vec<Line>) {
    let (learner, other) = (board.turn(), board.turn().other());
    let cell = match lesson {
        Lesson::Defend => winning_fork(answered),
        _ => Cell::each_in(right_answers(board)).next(),
    };
    let cell = cell.expect("that is what makes it a puzzle");
    let mut lines = match lesson {
        Lesson::Win => threat_lines(board, learner),
        Lesson::Block => threat_lines(board, other),
        Lesson::Fork => lines_made(board, learner, cell),
        Lesson::Defend | Lesson::Hold => lines_made(answered, other, cell),
    };
    lines.retain(|line| cell.is_in(line.cells));
    (cell, lines)
}
