//! One round, from the empty board on.

use super::cell::Cell;
use super::game_board::{GameBoard, IllegalMove, Outcome};

/// A list of moves, and how many of them the board shows. Undo and redo only change that number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    moves: Vec<Cell>,
    shown: usize,
}

impl Round {
    /// A round with no moves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays `cell` on the board shown, and drops the moves that could have been redone.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        // Only to check the move: the board is worked out from the list.
        let _ = self.board().play(cell)?;
        self.moves.truncate(self.shown);
        self.moves.push(cell);
        self.shown += 1;
        Ok(())
    }

    /// Shows the board after `count` moves, or after all of them if there are fewer.
    pub fn show(&mut self, count: usize) {
        self.shown = count.min(self.moves.len());
    }

    /// Every move, the undone ones included.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// How many of the moves the board shows.
    pub const fn shown(&self) -> usize {
        self.shown
    }

    /// The last move that the board shows.
    pub fn latest_move(&self) -> Option<Cell> {
        self.moves.get(self.shown.checked_sub(1)?).copied()
    }

    /// The board shown.
    pub fn board(&self) -> GameBoard {
        self.board_after(self.shown)
    }

    /// The board after the first `count` moves.
    pub fn board_after(&self, count: usize) -> GameBoard {
        let mut board = GameBoard::new();
        for &cell in self.moves.iter().take(count) {
            board = board.play(cell).expect("only legal moves get into the list");
        }
        board
    }

    /// How the board shown has ended. After an undo, that is `None`.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board().outcome()
    }

    /// How the round ends after all its moves, the undone ones included.
    pub fn final_outcome(&self) -> Option<Outcome> {
        self.board_after(self.moves.len()).outcome()
    }
}
