//! Turns, scores, sides, undo and names.

mod common;

use common::{act, attempt, cells, game_after};
use tic_tac_toe::view::Notices;
use tic_tac_toe::{Action, Cell, Event, IllegalMove, Name, Opponent, Refusal, Symbol, save};

const X_WINS: &str = "14253";
const O_WINS: &str = "142596";
const DRAW: &str = "123546879";
const BEAT_EASY: &str = "easy 7 reply 8 reply 9";

/// "X's name and wins, draws, O's name and wins".
fn score_after(script: &str) -> String {
    let game = game_after(script);
    let [x, o] = Symbol::ALL.map(|symbol| {
        let player = game.player(symbol);
        format!("{} {}", if player.is_computer { "computer" } else { &player.name }, player.wins)
    });
    format!("{x}, {}, {o}", game.draws())
}

fn answer_to(script: &str) -> Result<Event, Refusal> {
    attempt(&mut game_after(""), &mut Notices::default(), script).unwrap()
}

/// The moves on show, and Ada's symbol.
fn round_after(script: &str) -> String {
    let game = game_after(script);
    let moves = String::from_iter(
        game.round().moves()[..game.round().shown()].iter().map(|cell| cell.digit()),
    );
    format!("{moves} as {}", if game.player(Symbol::X).name == "Ada" { "X" } else { "O" })
}

#[test]
fn wins_and_draws_add_up_and_abandoned_rounds_do_not() {
    let script = format!("{X_WINS} new {O_WINS} new {DRAW} new 1425 new new {X_WINS}");
    assert_eq!(score_after(&script), "Ada 2, 1, Ben 1");
}

#[test]
fn two_lines_on_the_ninth_move_are_one_win() {
    assert_eq!(score_after("123476985"), "Ada 1, 0, Ben 0");
}

#[test]
fn swapping_keeps_the_point_and_moves_names_and_wins_along() {
    assert_eq!(score_after(&format!("{X_WINS} swap")), "Ben 0, 0, Ada 1");
    assert_eq!(score_after(&format!("{X_WINS} swap {O_WINS} swap")), "Ada 2, 0, Ben 0");
}

#[test]
fn each_opponent_keeps_a_round_sides_and_a_score() {
    assert_eq!(score_after(&format!("{X_WINS} easy")), "Ada 0, 0, computer 0");
    assert_eq!(score_after(&format!("{BEAT_EASY} medium easy")), "Ada 1, 0, computer 0");
    assert_eq!(round_after("swap 519 undo easy"), " as X");
    assert_eq!(round_after("swap 519 undo easy 5 medium perfect friend"), "51 as O");
    assert_eq!(round_after("easy 5 friend 1 easy reply"), "51 as X");
}

#[test]
fn reset_zeroes_only_the_score_that_it_names_and_spares_an_unfinished_round() {
    assert_eq!(score_after(&format!("{X_WINS} {BEAT_EASY} reset")), "Ada 0, 0, computer 0");
    assert_eq!(score_after(&format!("{X_WINS} {BEAT_EASY} reset friend")), "Ada 1, 0, Ben 0");
    assert_eq!(round_after(&format!("{X_WINS} new 51 reset")), "51 as X");

    let mut game = game_after(&format!("{X_WINS} {BEAT_EASY}"));
    assert_eq!(game.apply(&Action::ResetScores(Opponent::Friend)), Ok(Event::Adjusted));
    assert_eq!(game, game_after(BEAT_EASY));
}

#[test]
fn looking_back_keeps_the_point_and_a_new_move_takes_it_back() {
    for (then, wins) in [
        ("undo undo", 1),
        ("undo undo new", 1),
        ("undo undo redo redo", 1),
        ("undo redo new", 1),
        ("undo 9", 0),
        ("undo 9 new", 0),
        ("undo 3", 1),
        ("undo undo new undo", 1),
        ("undo undo swap undo redo redo new", 1),
        ("undo undo new undo 9", 0),
        ("new 5 new reset undo", 0),
    ] {
        assert_eq!(
            score_after(&format!("{X_WINS} {then}")),
            format!("Ada {wins}, 0, Ben 0"),
            "{then}"
        );
    }
}

#[test]
fn undo_brings_back_a_cleared_round_until_a_person_moves() {
    for (script, round) in [
        ("1425 new undo", "1425 as X"),
        ("1425 new new swap undo", "1425 as X"),
        ("swap 1425 undo swap undo redo", "1425 as O"),
        ("1425 new easy friend undo", "1425 as X"),
        ("easy 5 reply swap reply new reply undo", "51 as X"),
        ("1425 new 9 undo", " as X"),
        ("14253 undo undo new undo", "142 as X"),
    ] {
        assert_eq!(round_after(script), round, "{script}");
    }
    for script in ["1425 new 9 undo undo", "14253 new undo", "14253 undo new reset undo"] {
        assert_eq!(answer_to(script), Err(Refusal::NoSuchTurn), "{script}");
    }
}

#[test]
fn a_cleared_round_outlasts_another_tab_until_that_plays() {
    for (elsewhere, can_undo) in
        [("coach easy 5 friend", true), ("swap", false), ("14253 new", false)]
    {
        let mut game = game_after("1425 new");
        let mut other = save::read(&save::write(&game)).unwrap();
        act(&mut other, elsewhere);
        game.catch_up(other);
        assert_eq!(game.can_undo(), can_undo, "{elsewhere}");
    }
}

#[test]
fn against_the_computer_undo_and_redo_stop_at_the_persons_turns() {
    let mut game = game_after(BEAT_EASY);
    for (step, shown) in
        [("undo", 4), ("undo", 2), ("undo", 0), ("redo", 2), ("redo", 4), ("redo", 5)]
    {
        act(&mut game, step);
        assert_eq!((game.round().shown(), game.computer_due()), (shown, None));
        assert_eq!(game.round().moves(), cells("71829"));
    }
}

#[test]
fn undo_in_the_pause_cancels_the_reply_and_redo_makes_it_due_again() {
    assert!(game_after("perfect 5 undo").computer_due().is_none());
    assert!(game_after("perfect 5 undo redo").computer_due().is_some());
}

#[test]
fn each_answer_says_what_happened_or_why_not() {
    for (script, answer) in [
        ("5", Ok(Event::Moved(Symbol::X, Cell::Centre))),
        ("perfect 1 reply", Ok(Event::Replied(Symbol::O, Cell::Centre))),
        ("5 undo", Ok(Event::Undone)),
        ("5 new undo", Ok(Event::RoundRestored)),
        ("55", Err(IllegalMove::CellTaken.into())),
        ("14253 9", Err(IllegalMove::RoundOver.into())),
        ("easy 51", Err(Refusal::OutOfTurn)),
        ("easy reply", Err(Refusal::OutOfTurn)),
        ("easy swap reply undo", Err(Refusal::NoSuchTurn)),
        ("12 undo 3 redo", Err(Refusal::NoSuchTurn)),
    ] {
        assert_eq!(answer_to(script), answer, "{script}");
    }
    let rename = Action::Rename(Symbol::O, "Hal".into());
    assert_eq!(game_after("easy").apply(&rename), Err(Refusal::ComputersName));
}

#[test]
fn names_are_tidied() {
    for (typed, name) in [
        ("  Ada\u{a0}\r\n", "Ada"),
        ("Mary\tAnn", "Mary Ann"),
        ("\u{202a}Ada\u{202c}", "Ada"),
        ("\u{3000} \u{200b}", ""),
        ("\u{2060}", ""),
        ("\u{3164} \u{200d}\u{fe0f}", ""),
    ] {
        assert_eq!(Name::new(typed).as_str(), name);
    }
    for whole in ["Mary Elizabeth Anne Jones", "श्रीनिवास रामानुजन अय्यंगार", "❤\u{fe0f}"]
    {
        assert_eq!(Name::new(whole).as_str(), whole);
    }
}
