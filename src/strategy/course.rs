//! Which task a lesson sets when. The dots choose it, so that no star can be had by a habit or by luck.

use super::computer::pick;
use super::puzzles::Lesson;
use super::solver::{best_moves, value_keeping_moves};
use super::symmetry::key;
use super::tactics::{forks, threats};
use super::traps::best_traps;
use crate::rules::{Cell, GameBoard, Pattern};

/// Where X opens in Hold with no dot, one and two: a corner, the centre and an edge.
const OPENINGS: [Pattern; 3] = [0o505, 0o020, 0o252];
/// The classic trap that follows each opening. Each habit that isn't the method falls into one.
const TRAPS: [&str; 3] = ["X...O...X", "O...X...X", ".X.XO...."];

/// One of the lesson's plainest puzzles. It is the same everywhere, so that a class sees one board.
pub fn example(lesson: Lesson) -> Option<GameBoard> {
    let board = match lesson {
        Lesson::Win => "OX.XO.X..",
        Lesson::Block => "XX..O....",
        Lesson::Fork => "..X..OOXX",
        Lesson::Defend => ".X.XO....",
        Lesson::Hold => return None,
    };
    Some(written(board))
}

/// Whether a puzzle suits a learner with so many dots. `None` is one who has the star.
pub fn suits(lesson: Lesson, dots: Option<usize>, puzzle: GameBoard) -> bool {
    let other = puzzle.turn().other();
    match (lesson, dots) {
        // Nothing distracts from the line to complete.
        (Lesson::Win, Some(0)) => threats(puzzle, other) == 0,
        // After the first dot, taking the cell where they would fork is no longer enough.
        (Lesson::Defend, Some(dots)) => {
            (dots > 0) == (forks(puzzle, other) & !value_keeping_moves(puzzle) != 0)
        }
        _ => true,
    }
}

/// X's first move in Hold, picked by `luck`: any random number.
pub fn opening(dots: Option<usize>, luck: u32) -> Cell {
    let cells = OPENINGS[dots.unwrap_or(luck as usize % OPENINGS.len())];
    pick(cells, luck / 3).expect("each kind of opening has a cell")
}

/// X's later moves in Hold. It takes any win that it is given, and else sets a classic trap if it can.
pub fn trap_moves(board: GameBoard) -> Pattern {
    let traps = TRAPS.map(written).map(key);
    let is_trap = |&cell: &Cell| board.play(cell).is_ok_and(|after| traps.contains(&key(after)));
    match best_moves(board).filter(is_trap).collect() {
        0 => best_traps(board).collect(),
        cells => cells,
    }
}

fn written(board: &str) -> GameBoard {
    board.parse().unwrap_or_else(|_| panic!("{board} can't occur"))
}
