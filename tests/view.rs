//! What the page shows and says.

mod common;

use common::{attempt, game_after};
use tic_tac_toe::language::Language;
use tic_tac_toe::view::{Notices, Question, View};
use tic_tac_toe::{Action, LogicManager, Symbol};

fn view_from(mut game: LogicManager, mut notices: Notices, script: &str) -> View {
    attempt(&mut game, &mut notices, script);
    View::new(&game, notices, &Language::english())
}

fn view_after(script: &str) -> View {
    view_from(game_after(""), Notices::default(), script)
}

#[test]
fn the_status_gives_what_happened_and_then_the_state() {
    for (script, status) in [
        ("", "Three in a row wins. Ada to play"),
        ("5", "Ada took the centre. Ben to play"),
        ("14253", "Ada took the top right. Ada wins"),
        ("123546879", "Ada took the bottom right. It's a draw"),
        ("5 new", "New game. Ada to play"),
        ("5 new coach", "New game. Ada to play"),
        ("5 new undo", "The round is back. Ada took the centre. Ben to play"),
        ("5 swap", "Sides swapped. Ben to play"),
        ("14253 reset", "Scores reset. Ada to play"),
        ("51 undo", "Back to move 1. Ada took the centre. Ben to play"),
        ("5 undo", "Back to the start. Ada to play"),
        ("51 undo redo", "Ben took the top left. Ada to play"),
        ("perfect 1", "Ada took the top left. Computer is thinking…"),
        ("perfect 1 reply", "Computer took the centre. Ada to play"),
    ] {
        assert_eq!(view_after(script).status.to_string(), status);
    }
}

#[test]
fn a_name_that_could_mean_the_other_player_gets_its_mark() {
    for (x, o, script, headline) in [
        ("O", "", "14253", "O (X) wins"),
        ("Ada", "x", "1", "x (O) to play"),
        ("Sam", "sam", "1", "sam (O) to play"),
        ("Computer", "", "easy", "Computer (X) to play"),
        ("X", "", "", "X to play"),
        ("\u{2060}", "", "", "X to play"),
    ] {
        let mut game = LogicManager::new();
        game.apply(&Action::Rename(Symbol::X, x.into())).unwrap();
        game.apply(&Action::Rename(Symbol::O, o.into())).unwrap();
        assert_eq!(
            view_from(game, Notices::default(), script).status.headline.to_string(),
            headline
        );
    }
}

#[test]
fn a_refused_press_changes_nothing() {
    for (script, refused) in [("51 undo", "5"), ("14253", "9"), ("perfect 1", "2")] {
        assert_eq!(view_after(&format!("{script} {refused}")), view_after(script));
    }
}

#[test]
fn the_coach_gives_one_sentence() {
    for (script, advice) in [
        ("5", ""),
        ("coach perfect 1", ""),
        ("coach 1425", "Play top right: it wins now."),
        ("coach 531", "Block at bottom right, or Ada wins there."),
        ("coach 5219", "Play middle left: it makes two threats at once."),
        ("coach 52", "Play top left: from there you can force a win."),
    ] {
        assert_eq!(view_after(script).advice.to_string(), advice, "{script}");
    }
}

#[test]
fn cells_are_named_by_place_and_content() {
    for (script, index, label) in [
        ("", 0, "Top left, empty"),
        ("52139", 4, "Centre, X, winning line"),
        ("52139", 1, "Top middle, O"),
        ("coach 52", 0, "Top left, empty, wins"),
        ("coach 52", 7, "Bottom middle, empty, draws"),
        ("coach 5", 1, "Top middle, empty, loses"),
        ("coach perfect 5", 1, "Top middle, empty"),
    ] {
        assert_eq!(view_after(script).cells[index].label, label);
    }
}

#[test]
fn damage_is_shown_until_the_player_moves_on_and_a_failure_to_save_for_good() {
    let damaged = Notices { damaged: true, ..Notices::default() };
    let not_saved = Notices { not_saved: true, ..Notices::default() };
    let trouble = |notices, script| view_from(game_after("perfect 1"), notices, script).trouble;
    assert!(trouble(damaged, "coach reply").contains("damaged"));
    assert_eq!(trouble(damaged, "reply 9"), "");
    assert!(trouble(not_saved, "reply 9").starts_with("Can't save"));
}

#[test]
fn reset_names_the_opponent() {
    let question =
        |script| Question::reset(&game_after(script), &Language::english()).sentence.to_string();
    assert_eq!(question(""), "Reset the score between friends to zero?");
    assert_eq!(question("medium"), "Reset the score against Medium to zero?");
}
