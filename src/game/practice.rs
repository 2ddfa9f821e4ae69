//! A lesson under way: its task, and how that is judged.

use super::progress::{self, Progress};
use crate::rules::{Cell, GameBoard, IllegalMove, Outcome, Pattern, Round, Symbol};
use crate::strategy::advice::advise;
use crate::strategy::puzzles::Lesson;
use crate::strategy::review::{Mistake, Review, review};
use crate::strategy::{course, solver};

/// What the learner has to do now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Find a right move.
    Puzzle {
        /// The position that was set.
        board: GameBoard,
        /// The move that the learner made.
        answer: Option<Cell>,
    },
    /// Play O to the end, and don't lose.
    Round(Round),
}

impl Task {
    fn opened_at(cell: Cell) -> Self {
        let mut round = Round::new();
        round.play(cell).expect("any first move is legal");
        Self::Round(round)
    }
}

/// The open lesson and its task. They belong to one tab. Only the dots and stars are saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    lesson: Lesson,
    task: Task,
    is_example: bool,
    /// The dots that the task was set for, as long as it can earn one more.
    earns_dot_after: Option<usize>,
    has_full_run: bool,
    luck: u32,
}

impl Practice {
    /// The tasks in a row, each done at the first try, that earn a star.
    pub const RUN_FOR_STAR: usize = progress::RUN_FOR_STAR;

    /// A lesson with no star and no dots opens at its example.
    pub(super) fn open(lesson: Lesson, progress: Progress, luck: u32) -> Self {
        let task = match course::example(lesson) {
            Some(board) => Task::Puzzle { board, answer: None },
            None => Task::opened_at(Cell::TopLeft),
        };
        let example = Self {
            lesson,
            task,
            is_example: true,
            earns_dot_after: None,
            has_full_run: false,
            luck,
        };
        if progress.dots() == Some(0) { example } else { example.next_task(progress) }
    }

    pub(super) fn turn_to(&self, lesson: Lesson, progress: Progress) -> Self {
        Self::open(lesson, progress, self.luck)
    }

    pub(super) fn next_task(&self, progress: Progress) -> Self {
        // One step of a linear congruential generator: a new random number from the last.
        let luck = self.luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let task = match self.task {
            // The generator's high bits are the more random.
            Task::Round(_) => Task::opened_at(course::opening(progress.dots(), luck >> 16)),
            Task::Puzzle { board: last, .. } => {
                let suits = |&board: &GameBoard| {
                    board != last && course::suits(self.lesson, progress.dots(), board)
                };
                let board = self.lesson.shuffled_puzzles(luck).find(suits);
                Task::Puzzle { board: board.expect("each lesson has many puzzles"), answer: None }
            }
        };
        Self {
            task,
            is_example: false,
            earns_dot_after: progress.dots(),
            has_full_run: false,
            luck,
            ..*self
        }
    }

    pub(super) fn mark(
        &mut self,
        cell: Cell,
        progress: &mut Progress,
    ) -> Result<Symbol, IllegalMove> {
        let (before, is_missed) = (self.board(), self.is_done_right() == Some(false));
        let symbol = match &mut self.task {
            Task::Round(round) => round.play(cell).map(|()| round.board().turn().other())?,
            Task::Puzzle { board, answer } => {
                // After a wrong answer, the cell that the coach rings takes a second try.
                let is_ringed = || advise(*board).is_some_and(|advice| advice.cell == cell);
                if answer.is_some() && !(is_missed && is_ringed()) {
                    return Err(IllegalMove::RoundOver);
                }
                *answer = board.play(cell).and(Ok(Some(cell)))?;
                board.turn()
            }
        };
        // A losing move in Hold counts at once, so that leaving the round doesn't save the dots.
        if symbol == self.learner()
            && !is_missed
            && !cell.is_in(solver::value_keeping_moves(before))
        {
            (self.earns_dot_after, progress.run) = (None, 0);
        }
        // Another tab may have moved on to harder tasks since this one was set.
        if self.is_done_right() == Some(true) && self.earns_dot_after == Some(progress.run) {
            self.has_full_run = progress.add_dot();
        }
        Ok(symbol)
    }

    /// Another tab may have cleared the star that this task earned.
    pub(super) fn catch_up(&mut self, progress: Progress) {
        self.has_full_run &= progress.star;
    }

    pub(super) fn go_back_to(&mut self, moves: usize) {
        if let Task::Round(round) = &mut self.task {
            round.show(moves);
        }
    }

    /// The lesson that is open.
    pub const fn lesson(&self) -> Lesson {
        self.lesson
    }

    /// What the learner has to do, or has just done.
    pub const fn task(&self) -> &Task {
        &self.task
    }

    /// Whether the task is the lesson's example, which is guided and earns no dot.
    pub const fn is_example(&self) -> bool {
        self.is_example
    }

    /// Whether this task has just earned the lesson's star.
    pub const fn has_full_run(&self) -> bool {
        self.has_full_run
    }

    /// The learner's symbol.
    pub const fn learner(&self) -> Symbol {
        match self.task {
            Task::Puzzle { board, .. } => board.turn(),
            Task::Round(_) => Symbol::O,
        }
    }

    /// The board shown.
    pub fn board(&self) -> GameBoard {
        match self.task {
            Task::Puzzle { board, answer } => {
                answer.and_then(|cell| board.play(cell).ok()).unwrap_or(board)
            }
            Task::Round(ref round) => round.board(),
        }
    }

    /// Whether the task was done right, or `None` while it is under way.
    pub fn is_done_right(&self) -> Option<bool> {
        match &self.task {
            Task::Puzzle { board, answer } => {
                Some((*answer)?.is_in(solver::value_keeping_moves(*board)))
            }
            Task::Round(round) => Some(round.outcome()? != Outcome::Win(Symbol::X)),
        }
    }

    /// The move that lost a round of Hold.
    pub fn mistake(&self) -> Option<Mistake> {
        self.review()?.mistake()
    }

    pub(super) fn review(&self) -> Option<Review> {
        let Task::Round(round) = &self.task else { return None };
        review(round, Some(Symbol::O))
    }

    pub(super) fn computers_choices(&self) -> Pattern {
        let choices = self.computer_due().map_or(0, |_| course::trap_moves(self.board()));
        // The example is the same round everywhere.
        if self.is_example { Cell::each_in(choices).take(1).collect() } else { choices }
    }

    pub(super) fn computer_due(&self) -> Option<Symbol> {
        Some(self.board().turn())
            .filter(|&turn| turn != self.learner() && self.is_done_right().is_none())
    }
}
