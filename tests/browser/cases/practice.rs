//! The lessons.

use fantoccini::key::Key;
use harness::Engine;
use tic_tac_toe::{GameBoard, solver};

use crate::page::{Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served, Route::PackageOnDisk] => [a_star_is_earned_and_only_it_survives_a_reload]
    Engine::ALL, [Route::Served] => [
        a_miss_is_drawn_and_can_be_tried_again,
        the_round_waits_and_its_reply_still_comes,
        hold_is_a_whole_round,
        stars_are_shared_and_reset_clears_them_alone,
    ]
}

/// The digit of a right or a wrong answer to the board on the page.
pub fn answer(page: &Page, rightly: bool) -> String {
    let board: GameBoard = page.board().parse().unwrap();
    let is_right = |cell| solver::move_value(board, cell) == Ok(solver::value(board));
    board.moves().find(|&(cell, _)| is_right(cell) == rightly).unwrap().0.to_string()
}

fn lesson(page: &Page) -> String {
    page.eval("$('[name=lesson]:checked').value")
}

fn stars(page: &Page) -> String {
    page.eval("$$('[data-star]').map((radio) => radio.value).join()")
}

fn a_star_is_earned_and_only_it_survives_a_reload(page: &Page) {
    page.choose("easy");
    page.choose("practice");
    assert_eq!((lesson(page), page.text("#btnNewGame span")), ("win".into(), "Next".into()));
    for run in 1..=3 {
        assert_eq!((page.state(), stars(page)), ("playing".into(), "".into()));
        page.tap(&[&format!("#cell{}", answer(page, true).parse::<u8>().unwrap() - 1)]);
        page.wait_until("$('[data-state=solved]')");
        assert!(page.shows(&format!("#progress[data-run='{run}']")));
        page.press_twice("#btnNewGame", false);
        assert!(page.shows("#btnNewGame[aria-disabled=true]"));
    }
    assert_eq!(
        (stars(page), page.eval("$('.suggested').value")),
        ("win".into(), "block".to_owned())
    );

    page.reload_game();
    assert!(page.eval::<bool>("$('[value=easy]').checked") && !page.shows("#lessons"));
    page.choose("practice");
    assert_eq!((lesson(page), stars(page)), ("block".into(), "win".into()));
}

fn a_miss_is_drawn_and_can_be_tried_again(page: &Page) {
    page.choose("practice");
    page.keys(&format!("{}{}{}", Key::Tab, Key::Right.repeat(2), Key::Tab));
    assert_eq!((lesson(page), page.focused()), ("fork".into(), "cell0".into()));
    let (puzzle, right, wrong) = (page.board(), answer(page, true), answer(page, false));
    page.keys(&wrong);
    assert_eq!(
        (page.state(), page.cells(".mistake"), page.cells(".advised")),
        ("missed".into(), wrong, right.clone())
    );
    assert!(page.lines().len() >= 2);
    page.click("#btnRetry");
    assert_eq!((page.board(), page.lines()), (puzzle, vec![]));
    page.keys(&right);
    assert!(page.state() == "solved" && page.shows("#progress[data-run='0']"));
}

fn the_round_waits_and_its_reply_still_comes(page: &Page) {
    page.hold_timers();
    page.type_in("#nameX", "Ada");
    page.choose("perfect");
    page.play("1");
    page.choose("practice");
    let puzzle = page.board();
    for off in ["#btnUndo", "#btnSwap", "#coach"] {
        page.click(&format!("{off}[aria-disabled=true]"));
    }
    assert_eq!(
        (page.board(), page.timers(), page.eval("$('#coach').checked")),
        (puzzle, vec![], false)
    );
    page.play(&answer(page, true));
    page.choose("perfect");
    page.end_pause();
    assert_eq!((page.board(), page.score()), ("X...O....".into(), "0 0 0".into()));
    assert_eq!(page.names(), ["Ada", "Computer"]);
}

fn hold_is_a_whole_round(page: &Page) {
    page.hold_timers();
    page.choose("practice");
    page.choose("hold");
    for _ in 0..4 {
        page.play(&answer(page, true));
        page.end_pause();
    }
    assert!(page.state() == "drawn" && page.shows("#progress[data-run='1']"));
}

fn stars_are_shared_and_reset_clears_them_alone(page: &Page) {
    page.choose("practice");
    let puzzle = page.board();
    page.load("name1=Ada; opponent=easy; easy.score=4 0 0; star.win=on; star.hold=on");
    assert_eq!((stars(page), page.board()), ("win,hold".into(), puzzle));
    assert_eq!(page.ask_to_reset(), "Clear all the stars?");
    page.click("[value=reset]");
    assert_eq!(stars(page), "");
    page.choose("easy");
    assert_eq!((page.score(), page.names()), ("4 0 0".into(), ["Ada".into(), "Computer".into()]));
}
