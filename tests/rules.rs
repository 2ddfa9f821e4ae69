//! The rules, over the whole game tree.

mod common;

use common::{Grid, board_after, cells, positions};
use tic_tac_toe::{Cell, GameBoard, IllegalMove, Outcome, Round, Symbol};

fn marks(board: GameBoard) -> usize {
    9 - board.empty_cells().count_ones() as usize
}

fn count_outcomes(boards: &[GameBoard]) -> [usize; 3] {
    [Outcome::Win(Symbol::X), Outcome::Win(Symbol::O), Outcome::Draw]
        .map(|outcome| boards.iter().filter(|board| board.outcome() == Some(outcome)).count())
}

#[test]
fn games_match_the_published_counts() {
    fn walk(board: GameBoard, endings: &mut Vec<GameBoard>) {
        if board.outcome().is_some() {
            endings.push(board);
        }
        board.moves().for_each(|(_, after)| walk(after, endings));
    }
    let mut endings = Vec::new();
    walk(GameBoard::new(), &mut endings);

    assert_eq!(endings.len(), 255_168, "OEIS A061526");
    assert_eq!(count_outcomes(&endings), [131_184, 77_904, 46_080]);
    let by_length = [5, 6, 7, 8, 9].map(|n| endings.iter().filter(|&&end| marks(end) == n).count());
    assert_eq!(by_length, [1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn positions_match_the_published_counts() {
    let boards = positions();
    assert_eq!(boards.len(), 5_478);
    let by_marks: [usize; 10] =
        std::array::from_fn(|n| boards.iter().filter(|&&board| marks(board) == n).count());
    assert_eq!(by_marks, [1, 9, 72, 252, 756, 1_260, 1_520, 1_140, 390, 78]);
    assert_eq!(count_outcomes(&boards), [626, 316, 16]);
    assert_eq!(boards.iter().filter(|board| board.winning_cells().count_ones() == 5).count(), 22);
}

#[test]
fn every_position_agrees_with_rules_that_use_no_patterns() {
    for board in positions() {
        let grid = Grid::of(board);
        let outcome = grid.is_over().then(|| grid.winner().map_or(Outcome::Draw, Outcome::Win));
        assert_eq!(board.outcome(), outcome, "{grid:?}");
        assert_eq!(board.cross_playing(), grid.turn() == Symbol::X, "{grid:?}");

        let lines = [grid.lines(Symbol::X), grid.lines(Symbol::O)].concat();
        for cell in Cell::ALL {
            assert_eq!(cell.is_in(board.winning_cells()), lines.as_flattened().contains(&cell));
            let expected = if grid.is_over() {
                Err(IllegalMove::RoundOver)
            } else if grid.empty().contains(&cell) {
                Ok(grid.after(cell))
            } else {
                Err(IllegalMove::CellTaken)
            };
            assert_eq!(board.play(cell).map(Grid::of), expected, "{cell:?} in {grid:?}");
        }
    }
}

#[test]
fn bit_x_stands_for_cell_x() {
    let board = board_after("19283");
    assert_eq!(board.cross_pattern(), 0b000_000_111);
    assert_eq!(board.nought_pattern(), 0b110_000_000);
}

#[test]
fn cells_know_their_row_column_and_lines() {
    assert_eq!(Cell::ALL.map(Cell::row), [0, 0, 0, 1, 1, 1, 2, 2, 2]);
    assert_eq!(Cell::ALL.map(Cell::column), [0, 1, 2, 0, 1, 2, 0, 1, 2]);
    assert_eq!(Cell::ALL.map(|cell| cell.lines().count()), [3, 2, 3, 2, 4, 2, 3, 2, 3]);
    assert_eq!(Cell::at(2, 1), Some(Cell::BottomMiddle));
    assert_eq!([Cell::at(3, 0), Cell::at(0, 3), Cell::from_digit('0')], [None; 3]);
}

#[test]
fn after_an_undo_only_the_final_outcome_remains() {
    let mut round = Round::new();
    cells("14253").into_iter().for_each(|cell| round.play(cell).unwrap());
    round.show(4);
    assert_eq!((round.outcome(), round.final_outcome()), (None, Some(Outcome::Win(Symbol::X))));
}
