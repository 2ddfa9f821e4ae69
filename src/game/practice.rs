//! A lesson under way: its task, and the run of right answers towards its star.

use super::event::Event;
use crate::rules::{Cell, GameBoard, IllegalMove, Outcome, Pattern, Round, Symbol};
use crate::strategy::computer::pick;
use crate::strategy::puzzles::Lesson;
use crate::strategy::review::{Mistake, Review, review};
use crate::strategy::solver;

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

/// The state of Practice. It belongs to one tab, and is never saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    lesson: Lesson,
    task: Task,
    is_first_try: bool,
    run: usize,
    tasks_set: usize,
    luck: u32,
}

impl Practice {
    /// The tasks in a row, each done at the first try, that earn a star.
    pub const RUN_FOR_STAR: usize = 3;

    pub(super) fn new(lesson: Lesson, luck: u32) -> Self {
        let mut practice = Self {
            lesson,
            task: Task::Round(Round::new()),
            is_first_try: true,
            run: 0,
            tasks_set: 0,
            luck,
        };
        practice.next_task();
        practice
    }

    pub(super) fn set_lesson(&mut self, lesson: Lesson) -> Event {
        (self.lesson, self.run, self.tasks_set) = (lesson, 0, 0);
        self.next_task()
    }

    pub(super) fn next_task(&mut self) -> Event {
        // The count starts again after a star.
        if self.has_full_run() {
            self.run = 0;
        }
        // One step of a linear congruential generator: a new random number from the last.
        self.luck = self.luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let is_new = |puzzle: &GameBoard| !matches!(self.task, Task::Puzzle { board, .. } if board == *puzzle);
        self.task = match self.lesson {
            Lesson::Hold => Task::Round(self.opening()),
            lesson => {
                let board = lesson.shuffled_puzzles(self.luck).find(is_new);
                Task::Puzzle { board: board.expect("each lesson has many puzzles"), answer: None }
            }
        };
        self.is_first_try = true;
        self.tasks_set += 1;
        Event::NewRound
    }

    /// X opens in a corner, the centre and an edge by turns.
    fn opening(&self) -> Round {
        let (corners, centre, edges) = (0o505, 0o020, 0o252);
        let kinds = [corners, centre, edges];
        let mut round = Round::new();
        // The generator's high bits are the more random.
        let cell = pick(kinds[self.tasks_set % 3], self.luck >> 16);
        cell.and_then(|cell| round.play(cell).ok()).expect("any first move is legal");
        round
    }

    pub(super) fn mark(&mut self, cell: Cell) -> Result<Symbol, IllegalMove> {
        let symbol = self.board().turn();
        match &mut self.task {
            Task::Puzzle { answer: Some(_), .. } => return Err(IllegalMove::RoundOver),
            Task::Puzzle { board, answer } => *answer = board.play(cell).and(Ok(Some(cell)))?,
            Task::Round(round) => round.play(cell)?,
        }
        match self.is_done_right() {
            Some(true) if self.is_first_try => self.run += 1,
            Some(_) => self.run = 0,
            None => {}
        }
        Ok(symbol)
    }

    pub(super) fn go_back_to(&mut self, moves_kept: usize) {
        match &mut self.task {
            Task::Puzzle { answer, .. } => *answer = None,
            Task::Round(round) => round.show(moves_kept),
        }
        self.is_first_try = false;
    }

    /// The lesson that is open.
    pub const fn lesson(&self) -> Lesson {
        self.lesson
    }

    /// What the learner has to do, or has just done.
    pub const fn task(&self) -> &Task {
        &self.task
    }

    /// How many tasks in a row have been done at the first try, up to [`Self::RUN_FOR_STAR`].
    pub const fn run(&self) -> usize {
        self.run
    }

    /// Whether the run is long enough for the lesson's star.
    pub const fn has_full_run(&self) -> bool {
        self.run == Self::RUN_FOR_STAR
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
        solver::best_moves(self.board()).filter(|_| self.computer_due().is_some()).collect()
    }

    pub(super) fn computer_due(&self) -> Option<Symbol> {
        Some(self.board().turn())
            .filter(|&turn| turn != self.learner() && self.is_done_right().is_none())
    }
}
