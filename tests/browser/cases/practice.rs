//! The lessons.

use fantoccini::key::Key;
use harness::Engine;
use tic_tac_toe::{GameBoard, Value, solver};

use crate::page::{Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served, Route::PackageOnDisk] => [
        cells_and_next_earn_five_stars_and_a_reload_loses_nothing,
        the_address_names_the_lesson_and_adds_no_history,
    ]
    Engine::ALL, [Route::Served] => [
        a_miss_is_drawn_and_its_ring_takes_a_second_try,
        a_lost_round_of_hold_is_tried_again_at_the_ring,
        next_brings_the_task_into_sight_and_the_focus_to_the_board,
        the_round_waits_and_its_reply_still_comes,
        stars_are_shared_and_reset_clears_them_alone,
        it_plays_on_where_the_address_cannot_be_written,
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

/// Plays the task on show to its end.
fn finish(page: &Page, rightly: bool) {
    while page.state() == "playing" {
        let board: GameBoard = page.board().parse().unwrap();
        let can_go_wrong = solver::value(board) != Value::Loss;
        page.play(&answer(page, rightly || !can_go_wrong));
        if !page.timers().is_empty() {
            page.end_pause();
        }
    }
}

fn cells_and_next_earn_five_stars_and_a_reload_loses_nothing(page: &Page) {
    page.hold_timers();
    page.choose("practice");
    assert_eq!(page.text("#btnNewGame span"), "Next");
    for (index, name) in ["win", "block", "fork", "defend", "hold"].into_iter().enumerate() {
        for run in 0..=3 {
            assert_eq!(
                (lesson(page), page.cells(".advised").len()),
                (name.into(), usize::from(run == 0))
            );
            assert!(page.shows("#btnNewGame[aria-disabled=true]"));
            finish(page, true);
            assert!(page.shows(&format!("#progress[data-run='{run}']")));
            assert_eq!(
                page.eval::<bool>("getComputedStyle($('.finale')).display !== 'none'"),
                (name, run) == ("hold", 3)
            );
            if (name, run) == ("block", 2) {
                page.reload_game();
                page.hold_timers();
            } else {
                page.press_twice("#btnNewGame", false);
            }
        }
        assert_eq!(stars(page).split(',').count(), index + 1);
    }
    assert!(page.eval::<bool>("$('[value=perfect]').checked") && !page.shows("#lessons"));
}

fn the_address_names_the_lesson_and_adds_no_history(page: &Page) {
    let fragment = || page.eval::<String>("location.href.match(/#.*/)?.[0] ?? ''");
    let open = |fragment: &str| {
        page.open_html("");
        page.open(&(page.address() + fragment));
        page.wait_for_start();
    };
    open("#nothing");
    assert_eq!((page.shows("#lessons"), fragment()), (false, "#nothing".into()));
    open("#Fork.");
    assert_eq!((lesson(page), page.eval("localStorage.length")), ("fork".into(), 0));

    let history: u32 = page.eval("history.length");
    page.choose("hold");
    assert_eq!(fragment(), "#hold");
    page.choose("easy");
    assert_eq!((fragment(), page.eval("history.length")), ("".into(), history));

    page.run("location.hash = 'defend'");
    page.wait_until("$('.practice [value=defend]:checked')");
    page.back();
    page.wait_until("$('[value=easy]').checked");
    // After Back, Firefox may look for a favicon.ico, which the policy refuses.
    assert!(page.take_errors().iter().all(|error| error == "refused: img-src"));
}

fn it_plays_on_where_the_address_cannot_be_written(page: &Page) {
    page.open_game_after("history.replaceState = () => { throw new Error() }");
    page.wait_for_start();
    page.choose("practice");
    page.play(&answer(page, true));
    assert_eq!((page.state(), page.eval("location.hash")), ("solved".into(), String::new()));
}

fn a_miss_is_drawn_and_its_ring_takes_a_second_try(page: &Page) {
    page.load("dots.fork=2");
    page.choose("practice");
    page.keys(&format!("{}{}{}", Key::Tab, Key::Right.repeat(2), Key::Tab));
    assert_eq!((lesson(page), page.focused()), ("fork".into(), "cell0".into()));
    let wrong = answer(page, false);
    page.keys(&wrong);
    assert_eq!((page.state(), page.cells(".mistake")), ("missed".into(), wrong));
    assert!(page.lines().len() >= 2 && !page.shows("#btnRetry"));
    page.play(&page.cells(".advised"));
    assert!(page.state() == "solved" && page.shows("#progress[data-run='0']"));
}

fn next_brings_the_task_into_sight_and_the_focus_to_the_board(page: &Page) {
    page.open_at(568, 320);
    page.choose("practice");
    page.run("$('html').style.fontSize = '200%'");
    page.play(&page.cells(".advised"));
    page.run("$('#btnNewGame').focus()");
    assert!(page.eval::<bool>("scrollY > 0"));
    page.keys(&Key::Enter);
    assert!(
        page.eval::<bool>("scrollY === 0 && document.activeElement.matches('[data-mark] button')")
    );
    page.keys(&answer(page, true));
    assert_eq!(page.state(), "solved");
}

fn a_lost_round_of_hold_is_tried_again_at_the_ring(page: &Page) {
    page.hold_timers();
    page.load("dots.hold=1");
    page.choose("practice");
    page.choose("hold");
    finish(page, false);
    page.click("#btnRetry");
    let ringed: u8 = page.cells(".advised").parse().unwrap();
    assert_eq!(page.focused(), format!("cell{}", ringed - 1));
    finish(page, true);
    assert!(page.state() == "drawn" && page.shows("#progress[data-run='0']"));
}

fn the_round_waits_and_its_reply_still_comes(page: &Page) {
    page.hold_timers();
    page.type_in("#nameX", "Ada");
    page.choose("perfect");
    page.play("1");
    page.choose("practice");
    for useless in ["#btnUndo", "#btnRedo", "#btnSwap", "#coach"] {
        assert!(!page.shows(useless), "{useless}");
    }
    assert_eq!(page.timers(), [0; 0]);
    page.play(&answer(page, true));
    page.choose("perfect");
    page.end_pause();
    assert_eq!((page.board(), page.score()), ("X...O....".into(), "0 0 0".into()));
    assert_eq!(page.names(), ["Ada", "Computer"]);
}

fn stars_are_shared_and_reset_clears_them_alone(page: &Page) {
    page.choose("practice");
    let puzzle = page.board();
    page.load("name1=Ada; opponent=easy; easy.score=4 0 0; star.win=on; star.hold=on");
    assert_eq!((stars(page), page.board()), ("win,hold".into(), puzzle));
    assert_eq!(
        ["#btnResetScores span", "[value=reset] span"].map(|words| page.text(words)),
        ["Clear stars"; 2]
    );
    assert_eq!(page.ask_to_reset(), "Clear all the stars?");
    page.click("[value=reset]");
    assert_eq!(stars(page), "");
    page.choose("easy");
    assert_eq!((page.score(), page.names()), ("4 0 0".into(), ["Ada".into(), "Computer".into()]));
}
