//! The value of every position, worked out from the rules when it is first needed.
//!
//! ```
//! use tic_tac_toe::{Cell, GameBoard, Value, solver};
//!
//! let board = GameBoard::new().play(Cell::Centre)?;
//! assert_eq!(solver::move_value(board, Cell::TopLeft)?, Value::Draw);
//! assert_eq!(solver::move_value(board, Cell::TopMiddle)?, Value::Loss);
//! # Ok::<(), tic_tac_toe::IllegalMove>(())
//! ```

use std::sync::OnceLock;

use super::{symmetry, tactics};
use crate::rules::{Cell, GameBoard, IllegalMove, Outcome, Pattern};

/// How a round ends for a player when both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither can force a win.
    Draw,
    /// The player can force a win.
    Win,
}

impl Value {
    /// "loss", "draw" or "win".
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }

    fn of(score: i8) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// The value of `board` for the player whose turn it is. A board just won is their loss.
pub fn value(board: GameBoard) -> Value {
    Value::of(analysis(board).score)
}

/// The value of playing `cell`, for the player who does.
pub fn move_value(board: GameBoard, cell: Cell) -> Result<Value, IllegalMove> {
    Ok(Value::of(-analysis(board.play(cell)?).score))
}

/// The moves that win fastest, else draw, else lose slowest. None once the round is over.
pub fn best_moves(board: GameBoard) -> impl Iterator<Item = Cell> {
    let score = analysis(board).score;
    Cell::each_in(moves_to(board, |after| -after.score == score))
}

/// Those [`best_moves`] most likely to end in a win against a fallible opponent: one who half the
/// time wins or blocks where they can, and otherwise plays anywhere.
pub fn best_traps(board: GameBoard) -> impl Iterator<Item = Cell> {
    let Analysis { score, chance, .. } = analysis(board);
    Cell::each_in(moves_to(board, |after| (-after.score, after.risk) == (score, chance)))
}

fn moves_to(board: GameBoard, wanted: impl Fn(Analysis) -> bool) -> Pattern {
    board
        .moves()
        .filter(|&(_, after)| wanted(analysis(after)))
        .fold(0, |cells, (cell, _)| cells | cell.bit())
}

/// A probability of one. Every average in [`solve`] divides it exactly, so equal odds compare equal.
const CERTAIN: u32 = 2_u32.pow(10) * 3_u32.pow(4) * 5 * 7;

/// A position as the player whose turn it is sees it.
#[derive(Clone, Copy, Default)]
struct Analysis {
    /// Above 0 for a win and below for a loss; further from 0 the sooner it comes.
    score: i8,
    /// The odds of winning, if they are perfect and their opponent is fallible.
    chance: u32,
    /// The odds of losing, if they are fallible and their opponent is perfect.
    risk: u32,
}

/// Analyses in the order of their [`symmetry::key`]: smaller than a `HashMap`, in code and in memory.
#[derive(Default)]
struct Table(Vec<(u32, Analysis)>);

impl Table {
    fn get(&self, key: u32) -> Option<Analysis> {
        self.0.get(self.place(key)).filter(|entry| entry.0 == key).map(|entry| entry.1)
    }

    fn insert(&mut self, key: u32, analysis: Analysis) {
        self.0.insert(self.place(key), (key, analysis));
    }

    fn place(&self, key: u32) -> usize {
        self.0.partition_point(|entry| entry.0 < key)
    }
}

fn analysis(board: GameBoard) -> Analysis {
    static SOLVED: OnceLock<Table> = OnceLock::new();
    let solved = SOLVED.get_or_init(|| {
        let mut solved = Table::default();
        solve(GameBoard::new(), &mut solved);
        solved
    });
    solved.get(symmetry::key(board)).expect("every board comes from the empty one")
}

/// Negamax: a position is worth the opposite of the worst one that can be handed to the opponent.
fn solve(board: GameBoard, solved: &mut Table) -> Analysis {
    let key = symmetry::key(board);
    if let Some(known) = solved.get(key) {
        return known;
    }
    let empty = board.empty_cells().count_ones();
    let analysis = match board.outcome() {
        Some(Outcome::Draw) => Analysis::default(),
        Some(Outcome::Win(_)) => Analysis { score: -1 - empty as i8, chance: 0, risk: CERTAIN },
        None => {
            let careful = tactics::careful_moves(board);
            let mut best = (i8::MIN, 0);
            let (mut random_risk, mut careful_risk) = (0, 0);
            for (cell, after) in board.moves() {
                let reply = solve(after, solved);
                best = best.max((-reply.score, reply.risk));
                random_risk += reply.chance;
                if cell.is_in(careful) {
                    careful_risk += reply.chance;
                }
            }
            let risk = (random_risk / empty + careful_risk / careful.count_ones()) / 2;
            Analysis { score: best.0, chance: best.1, risk }
        }
    };
    solved.insert(key, analysis);
    analysis
}
