//! Turns, scores, seats, undo and names. `common::action` explains the scripts.

mod common;

use common::{act, action, cells, game_after};
use tic_tac_toe::{Action, IllegalMove, LogicManager, Refusal, Symbol};

const X_WINS: &str = "14253";
const O_WINS: &str = "142596";
const DRAW: &str = "123546879";

/// "X's name and wins, draws, O's name and wins".
fn score(game: &LogicManager) -> String {
    let [x, o] = Symbol::ALL.map(|symbol| game.player(symbol));
    format!("{} {}, {}, {} {}", x.name, x.wins, game.draws(), o.name, o.wins)
}

fn score_after(script: &str) -> String {
    score(&game_after(script))
}

#[test]
fn wins_and_draws_add_up_and_abandoned_rounds_do_not() {
    assert_eq!(
        score_after(&format!("{X_WINS}n {O_WINS}n {DRAW}n 1425n n {X_WINS}")),
        "Ada 2, 1, Ben 1"
    );
}

#[test]
fn two_lines_on_the_ninth_move_are_one_win() {
    assert_eq!(score_after("123476985"), "Ada 1, 0, Ben 0");
}

#[test]
fn swapping_banks_the_round_and_moves_names_and_wins_along() {
    assert_eq!(score_after(&format!("{X_WINS}s")), "Ben 0, 0, Ada 1");
    assert_eq!(score_after(&format!("{X_WINS}s{O_WINS}s")), "Ada 2, 0, Ben 0");
}

#[test]
fn each_opponent_has_a_score_and_reset_zeroes_only_that_one() {
    let mut game = game_after(&format!("{X_WINS} E"));
    assert_eq!(score(&game), "Ada 0, 0, Computer 0");
    act(&mut game, "7c8c9 M E");
    assert_eq!(score(&game), "Ada 1, 0, Computer 0");
    act(&mut game, "7c8c9 z");
    assert_eq!((score(&game), game.round().moves().len()), ("Ada 0, 0, Computer 0".into(), 0));
    act(&mut game, "F");
    assert_eq!(score(&game), "Ada 1, 0, Ben 0");
}

#[test]
fn looking_back_keeps_the_point_and_a_new_move_takes_it_back() {
    for (then, expected) in
        [("uu", 1), ("uun", 1), ("uurr", 1), ("urn", 1), ("u9", 0), ("u9n", 0), ("u3", 1)]
    {
        assert_eq!(
            score_after(&format!("{X_WINS}{then}")),
            format!("Ada {expected}, 0, Ben 0"),
            "{then}"
        );
    }
}

#[test]
fn against_the_computer_undo_and_redo_stop_at_the_persons_turns() {
    let mut game = game_after("E 7c8c9");
    for (step, shown) in [("u", 4), ("u", 2), ("u", 0), ("r", 2), ("r", 4), ("r", 5)] {
        act(&mut game, step);
        assert_eq!((game.round().shown(), game.computer_due()), (shown, None));
        assert_eq!(game.round().moves(), cells("71829"));
    }
}

#[test]
fn undo_in_the_pause_cancels_the_reply_and_redo_makes_it_due_again() {
    assert!(game_after("P 5u").computer_due().is_none());
    assert!(game_after("P 5ur").computer_due().is_some());
}

#[test]
fn refusals_name_their_cause() {
    for (script, refused, cause) in [
        ("5", action('5'), IllegalMove::CellTaken.into()),
        (X_WINS, action('9'), IllegalMove::RoundOver.into()),
        ("E 5", action('1'), Refusal::OutOfTurn),
        ("E", action('c'), Refusal::OutOfTurn),
        ("Es c", action('u'), Refusal::NoSuchTurn),
        ("12u3", action('r'), Refusal::NoSuchTurn),
        ("5", action('F'), Refusal::SameOpponent),
        ("E", Action::Rename(Symbol::O, "Hal".into()), Refusal::ComputersName),
        ("", Action::Rename(Symbol::O, "a".repeat(21)), Refusal::NameTooLong),
    ] {
        assert_eq!(game_after(script).apply(&refused), Err(cause), "{refused:?} after {script}");
    }
}

#[test]
fn names_are_tidied_and_counted_in_characters() {
    let longest = "😀".repeat(20);
    for (typed, called) in [
        ("  Ada\u{a0}\r\n", "Ada"),
        ("Mary\tAnn", "Mary Ann"),
        (&format!(" {longest} "), &longest),
        ("\u{3000} \u{200b}", "X"),
        ("\u{202a}Ada\u{202c}", "Ada"),
    ] {
        let mut game = LogicManager::new();
        game.apply(&Action::Rename(Symbol::X, typed.into())).unwrap();
        assert_eq!(game.player(Symbol::X).called(), called);
    }
}
