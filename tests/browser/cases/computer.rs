//! The computer and the coach.

use std::collections::HashSet;

use fantoccini::key::Key;
use harness::Engine;

use crate::page::{LOST_TO_MEDIUM, Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, Route::ALL => [it_replies_after_a_pause]
    Engine::ALL, Route::CHECKOUT => [
        the_pause_refuses_moves_and_follows_the_state,
        a_press_in_the_pause_is_not_played_on_release,
        each_opponent_has_a_seat_and_a_score,
        swapping_lets_it_open_and_it_varies,
        the_coach_marks_cells_advises_and_reviews,
        a_lost_round_can_be_tried_again_without_losing_the_focus,
        arrows_pass_over_the_opponents_and_clear_nothing,
    ]
}

fn it_replies_after_a_pause(page: &Page) {
    page.choose("perfect");
    page.play("1");
    page.wait_until("$('#cell4').textContent");
    assert_eq!(page.status(), "Computer took the centre. Your turn");
}

fn the_pause_refuses_moves_and_follows_the_state(page: &Page) {
    page.hold_timers();
    page.choose("perfect");
    page.play("12");
    page.click("#coach");
    assert_eq!((page.board(), page.timers()), ("X........".into(), vec![500]));
    assert_eq!(page.status(), "X took the top left. Computer is thinking…");
    assert_eq!((page.cells("[data-value]"), page.text("#advice")), ("".into(), "".into()));

    for (button, timers) in [("#btnUndo", 0), ("#btnRedo", 1), ("#btnNewGame", 0)] {
        page.click(button);
        assert_eq!(page.timers().len(), timers, "after {button}");
    }

    page.play("5");
    page.end_pause();
    let replied = page.board();
    page.click("#btnUndo");
    assert_eq!(page.board(), ".........");
    page.click("#btnRedo");
    assert_eq!((page.board(), page.timers()), (replied, vec![]));
}

fn a_press_in_the_pause_is_not_played_on_release(page: &Page) {
    page.hold_timers();
    page.choose("perfect");
    page.play("1");
    page.press("#cell8", 0);
    page.end_pause();
    page.keys(&Key::Shift);
    page.release(0);
    assert_eq!(page.board(), "X...O....");
    // A screen reader's click comes with no press.
    page.run("$('#cell8 button').click()");
    assert_eq!(page.board(), "X...O...X");
}

fn each_opponent_has_a_seat_and_a_score(page: &Page) {
    page.type_in("#nameO", "Ben");
    page.play(X_WINS);
    for level in ["easy", "medium", "perfect"] {
        page.choose(level);
        page.type_in("#nameO", "abc");
        assert_eq!((page.board(), page.score()), (".........".into(), "0 0 0".into()));
        assert_eq!(
            (page.names(), page.eval("$('#nameO').readOnly")),
            (["".into(), "Computer".into()], true)
        );
    }
    page.choose("friend");
    assert_eq!(
        (page.names(), page.eval("$('#nameO').readOnly")),
        (["".into(), "Ben".into()], false)
    );
    assert_eq!((page.board(), page.score()), ("XXXOO....".into(), "1 0 0".into()));
}

fn swapping_lets_it_open_and_it_varies(page: &Page) {
    page.hold_timers();
    page.choose("easy");
    page.click("#btnSwap");
    assert_eq!(page.status(), "Sides swapped. Computer is thinking…");
    assert_eq!(page.eval::<String>("$('#btnUndo').getAttribute('aria-disabled')"), "true");
    // Twelve equal openings by chance: one in 31 billion.
    let mut openings = HashSet::new();
    for _ in 0..12 {
        page.end_pause();
        openings.insert(page.board());
        page.click("#btnNewGame");
    }
    assert!(openings.len() > 1);
}

fn the_coach_marks_cells_advises_and_reviews(page: &Page) {
    page.play("52");
    assert_eq!((page.cells("[data-value]"), page.text("#advice")), ("".into(), "".into()));
    page.click("#coach");
    assert_eq!([page.cells("[data-value=win]"), page.cells("[data-value=draw]")], ["134679", "8"]);
    assert_eq!(page.eval::<String>("$('#cell0 button').dataset.word"), "Win");
    assert_eq!((page.cells(".advised"), page.lines()), ("1".into(), vec![]));
    assert_eq!(
        page.eval::<String>("$('#cell0 button').getAttribute('aria-label')"),
        "Top left, empty, wins, play here"
    );
    assert_eq!(page.text("#advice"), "Play top left: from there you can force a win.");
    page.play("1");
    assert_eq!(page.cells("[data-value=loss]"), "346789");
    assert_eq!((page.cells(".advised"), page.lines()), ("9".into(), vec!["159 X threat".into()]));
    page.play("39");
    assert_eq!((page.cells(".advised"), page.cells(".mistake")), ("".into(), "2".into()));
    assert_eq!(page.text("#advice"), "The O at top middle gave X a chance to win.");
    page.click("#coach");
    assert_eq!((page.text("#advice"), page.shows("#btnRetry")), ("".into(), false));
}

fn a_lost_round_can_be_tried_again_without_losing_the_focus(page: &Page) {
    page.load(LOST_TO_MEDIUM);
    assert_eq!(
        (page.text("#advice"), page.cells(".mistake")),
        ("The X at top middle missed a block.".into(), "2".into())
    );
    page.click("#btnRetry");
    assert_eq!((page.board(), page.score()), ("X...OXO..".into(), "0 0 1".into()));
    assert_eq!((page.focused(), page.shows("#btnRetry")), ("cell2".into(), false));
    assert_eq!(page.cells(".advised"), "3");
    page.keys(&Key::Enter);
    assert_eq!(page.score(), "0 0 0");
}

fn arrows_pass_over_the_opponents_and_clear_nothing(page: &Page) {
    page.play("15");
    page.choose("friend");
    page.keys(&Key::Right.repeat(2));
    assert_eq!(
        (page.eval("$('[value=medium]').checked"), page.board()),
        (true, ".........".into())
    );
    page.keys(&format!("{}{}", Key::Left.repeat(2), Key::Tab));
    assert_eq!((page.board(), page.focused()), ("X...O....".into(), "nameX".into()));
}
