//! What the page says. `common::action` explains the scripts.

mod common;

use common::{action, game_after};
use tic_tac_toe::view::{CellView, Notices, Trouble, View};
use tic_tac_toe::{Action, LogicManager, Name, Symbol};

fn view_from(mut notices: Notices, actions: impl IntoIterator<Item = Action>) -> View {
    let mut game = game_after("");
    for action in actions {
        notices.record(&action, game.apply(&action));
    }
    View::new(&game, notices)
}

fn view_after(script: &str) -> View {
    view_from(Notices::default(), script.chars().map(action))
}

#[test]
fn the_status_gives_what_happened_and_then_the_state() {
    assert_eq!(
        View::new(&LogicManager::new(), Notices::default()).status.to_string(),
        "New game. X's turn."
    );
    for (script, status) in [
        ("5", "Ada took the centre. Ben's turn."),
        ("14253", "Ada took the top right. Ada wins!"),
        ("123546879", "Ada took the bottom right. It's a draw."),
        ("5n", "New game. Ada's turn."),
        ("5s", "Sides swapped. Ben's turn."),
        ("5z", "Scores reset. Ada's turn."),
        ("51u", "Back to move 1: Ada took the centre. Ben's turn."),
        ("5u", "Back to the start. Ada's turn."),
        ("51ur", "Ben took the top left. Ada's turn."),
        ("P1", "Ada took the top left. Computer is thinking…"),
        ("P1c", "Computer took the centre. Ada's turn."),
    ] {
        assert_eq!(view_after(script).status.to_string(), status);
    }
}

#[test]
fn a_refused_press_changes_nothing() {
    for (script, refused) in [("51u", "5"), ("14253", "9"), ("P1", "2")] {
        assert_eq!(view_after(&format!("{script}{refused}")), view_after(script));
    }
}

#[test]
fn the_coach_gives_one_sentence() {
    for (script, advice) in [
        ("5", ""),
        ("?P1", ""),
        ("?", "Play top left: it keeps the draw."),
        ("?1425", "Play top right: it wins now."),
        ("?531", "Block at bottom right: Ada threatens to win there."),
        ("?5219", "Play middle left: it makes two threats at once."),
        ("?52", "Play top left: it forces a win."),
        ("?254", "Play top left: it stops Ada from making two threats."),
        ("?159", "Play top middle: your threat stops Ada from making two."),
        ("?521", "Play bottom right and hope: every move loses if Ada plays well."),
        ("?52139", "Ben threw away a draw at top middle: top left was better."),
        ("?513746928", "Nobody made a mistake. Well played!"),
    ] {
        assert_eq!(view_after(script).advice.to_string(), advice, "{script}");
    }
}

#[test]
fn cells_are_named_by_place_and_content() {
    let label = |script, index: usize| view_after(script).cells.map(CellView::label)[index].clone();
    assert_eq!(label("", 0), "Top left, empty");
    assert_eq!(label("52139", 4), "Centre, X, winning line");
    assert_eq!(label("52139", 1), "Top middle, O");
    assert_eq!(
        [0, 7].map(|cell| label("?52", cell)),
        ["Top left, empty, wins", "Bottom middle, empty, draws"]
    );
    assert_eq!(label("?5", 1), "Top middle, empty, loses");
    assert_eq!(label("?P5", 1), "Top middle, empty");
}

#[test]
fn a_warning_outlasts_typing_and_the_computers_reply_but_not_a_move() {
    let mut game = game_after("P1");
    let mut notices = Notices::default();
    notices.report(Trouble::NotRemembered);
    for (action, shown) in
        [(Action::Rename(Symbol::X, "A".into()), true), (action('c'), true), (action('9'), false)]
    {
        notices.record(&action, game.apply(&action));
        let view = View::new(&game, notices);
        assert_eq!(view.status.to_string().contains("remembered"), shown, "{action:?}");
        assert_eq!(
            view.quiet,
            matches!(action, Action::Rename(..)),
            "typing shouldn't repeat the warning"
        );
    }
}

#[test]
fn typing_is_quiet_until_a_name_is_too_long() {
    let typed = |lengths: &[usize]| {
        view_from(
            Notices::default(),
            lengths.iter().map(|&length| Action::Rename(Symbol::O, "a".repeat(length))),
        )
    };
    assert!(typed(&[20]).quiet && !typed(&[20, 21]).quiet && !view_after("5").quiet);
    assert_eq!(
        typed(&[21]).status.to_string(),
        format!("A name can have up to {} characters. New game. Ada's turn.", Name::MAX_CHARS)
    );
    assert_eq!(typed(&[21, 19]).status.to_string(), "New game. Ada's turn.");
}
