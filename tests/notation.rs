//! Values as text, and back.

mod common;

use std::collections::HashSet;

use common::positions;
use tic_tac_toe::{Cell, GameBoard, Level, Symbol};

#[test]
fn exactly_the_boards_that_can_occur_parse() {
    let text = |number: u32| {
        String::from_iter(
            (0..9).map(|place| ['.', 'X', 'O'][(number / 3_u32.pow(place) % 3) as usize]),
        )
    };
    let parsed: HashSet<GameBoard> =
        (0..3_u32.pow(9)).filter_map(|number| text(number).parse().ok()).collect();
    assert_eq!(parsed, HashSet::from_iter(positions()));
    for board in parsed {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn a_board_is_read_as_people_type_it() {
    let board: GameBoard = " x . o\r\n. X .\r\n. . .\r\n".parse().unwrap();
    assert_eq!(format!("{board:?}"), r#"GameBoard("X.O.X....")"#);
}

#[test]
fn a_bad_board_is_refused_with_the_reason() {
    for (text, reason) in [
        ("X.O.X...", "expected 9 cells, not 8"),
        ("X.0.X....", "expected X, O or a dot, not '0'"),
        ("O........", "X must have as many marks as O, or one more"),
        ("XX.......", "X must have as many marks as O, or one more"),
        ("XXXOO.O..", "play went on after X won"),
        ("OOOXX.XX.", "play went on after O won"),
    ] {
        assert_eq!(text.parse::<GameBoard>().unwrap_err().to_string(), reason);
    }
}

#[test]
fn cells_symbols_and_levels_print_and_parse() {
    assert_eq!(Cell::ALL.map(|cell| cell.to_string().parse()), Cell::ALL.map(Ok));
    assert_eq!(Symbol::ALL.map(|symbol| symbol.to_string().parse()), Symbol::ALL.map(Ok));
    assert_eq!(Level::ALL.map(|level| level.to_string().parse()), Level::ALL.map(Ok));
    assert_eq!(format!("{:>2}{:>2}{:>5}", Cell::Centre, Symbol::O, Level::Easy), " 5 O easy");
    assert_eq!(
        (" 5\n".parse(), "o".parse(), "Easy ".parse()),
        (Ok(Cell::Centre), Ok(Symbol::O), Ok(Level::Easy))
    );

    assert_eq!("10".parse::<Cell>().unwrap_err().to_string(), "expected a cell from 1 to 9");
    assert_eq!("0".parse::<Symbol>().unwrap_err().to_string(), "expected X or O");
    assert_eq!(
        "hard".parse::<Level>().unwrap_err().to_string(),
        "expected easy, medium or perfect"
    );
}
