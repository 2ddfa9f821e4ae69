//! The solver against a plain search, in every position.

mod common;

use std::collections::HashMap;

use common::{Grid, Search, board_after, cells, positions, value_of};
use tic_tac_toe::{Cell, GameBoard, IllegalMove, Symbol, Value, solver};

#[test]
fn values_and_best_moves_match_a_plain_search() {
    let mut search = Search::default();
    for board in positions() {
        let grid = Grid::of(board);
        assert_eq!(solver::value(board), value_of(search.score(grid)), "{grid:?}");
        assert_eq!(Vec::from_iter(solver::best_moves(board)), search.best_moves(grid), "{grid:?}");
        for (cell, _) in board.moves() {
            let expected = value_of(search.move_score(grid, cell));
            assert_eq!(solver::move_value(board, cell), Ok(expected), "{cell:?} in {grid:?}");
        }
    }
}

#[test]
fn known_openings() {
    let best = |digits| Vec::from_iter(solver::best_moves(board_after(digits)));
    assert_eq!(solver::value(GameBoard::new()), Value::Draw);
    assert_eq!(best(""), Cell::ALL);
    assert_eq!(best("1"), cells("5"));
    assert_eq!(best("5"), cells("1379"));
    assert_eq!(best("2"), cells("1358"));
    assert_eq!(best("159"), cells("2468"));
    assert_eq!(solver::move_value(board_after("5"), Cell::Centre), Err(IllegalMove::CellTaken));
}

/// The odds that a perfect `setter` beats an opponent who is careful half the time.
#[derive(Default)]
struct Traps {
    search: Search,
    known: HashMap<(Grid, Symbol), f64>,
}

impl Traps {
    fn odds(&mut self, grid: Grid, setter: Symbol) -> f64 {
        if let Some(&odds) = self.known.get(&(grid, setter)) {
            return odds;
        }
        let odds = if grid.is_over() {
            f64::from(grid.winner() == Some(setter))
        } else if grid.turn() == setter {
            let moves = self.search.best_moves(grid).into_iter();
            moves.map(|cell| self.odds(grid.after(cell), setter)).fold(0.0, f64::max)
        } else {
            let mut mean = |cells: Vec<Cell>| {
                cells.iter().map(|&cell| self.odds(grid.after(cell), setter)).sum::<f64>()
                    / cells.len() as f64
            };
            (mean(grid.empty()) + mean(grid.careful_moves())) / 2.0
        };
        self.known.insert((grid, setter), odds);
        odds
    }
}

#[test]
fn best_traps_are_all_the_best_moves_with_the_highest_odds() {
    let mut traps = Traps::default();
    for board in positions() {
        let grid = Grid::of(board);
        let highest = traps.odds(grid, grid.turn());
        let mut expected = traps.search.best_moves(grid);
        expected.retain(|&cell| highest - traps.odds(grid.after(cell), grid.turn()) < 1e-9);
        assert_eq!(Vec::from_iter(solver::best_traps(board)), expected, "{grid:?}");
    }
}
