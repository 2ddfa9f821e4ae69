//! A second press does nothing, where it would undo the first or land on what that uncovered.

use fantoccini::key::Key;
use harness::Engine;

use crate::page::{LOST_TO_MEDIUM, Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served] => [
        a_second_press_answers_no_question,
        a_second_press_on_cancel_plays_no_cell,
        a_switch_is_worked_once_in_half_a_second,
        a_second_key_is_dropped_too,
        undo_redo_other_spots_and_scripts_are_never_held_back,
    ]
}

/// Gives every event this time, so that no test depends on how fast the machine is.
pub fn set_clock(page: &Page, ms: u32) {
    page.run(&format!(
        "Object.defineProperty(Event.prototype, 'timeStamp', {{ get: () => {ms}, configurable: true }})"
    ));
}

/// Moves the open or the closed dialog until its button `value` is centred on `other`.
fn put_answer_over(page: &Page, value: &str, other: &str) {
    page.run(&format!(
        "const middle = (selector) => ((box) => [box.x + box.width / 2, box.y + box.height / 2])($(selector).getBoundingClientRect());
         const [dialog, to] = [$('dialog'), middle({other:?})];
         Object.assign(dialog.style, {{ display: 'block', position: 'fixed', inset: 0, translate: '' }});
         const from = middle('[value={value}]');
         Object.assign(dialog.style, {{ display: '', translate: `${{to[0] - from[0]}}px ${{to[1] - from[1]}}px` }});
         dialog.style.display = 'block';
         if (middle('[value={value}]').some((at, axis) => Math.abs(at - to[axis]) > 1)) throw new Error('not over it');
         dialog.style.display = ''"
    ));
}

fn a_second_press_answers_no_question(page: &Page) {
    page.load("friend.score=3 0 0");
    for (round, (answer, by_finger)) in (1..).zip([("reset", false), ("cancel", true)]) {
        set_clock(page, 1000 * round);
        page.click("#menu summary");
        put_answer_over(page, answer, "#btnResetScores");
        page.press_twice("#btnResetScores", by_finger);
        page.pause();
        assert_eq!((page.shows("dialog"), page.score()), (true, "3 0 0".into()), "{answer}");
        page.keys(&Key::Escape);
    }
}

fn a_second_press_on_cancel_plays_no_cell(page: &Page) {
    page.load("friend.round=X 3 14253");
    page.ask_to_reset();
    put_answer_over(page, "cancel", "#cell4");
    set_clock(page, 1_000_000);
    page.press_twice("[value=cancel]", false);
    assert!(!page.shows("dialog"));
    assert_eq!((page.board(), page.score()), ("XX.O.....".into(), "1 0 0".into()));
}

fn a_switch_is_worked_once_in_half_a_second(page: &Page) {
    page.load("name1=Ada");
    for (round, (control, is_on)) in (1..).zip([
        ("#btnSwap", "$('#nameO').value === 'Ada'"),
        ("#coach", "$('#coach').checked"),
        ("#menu summary", "$('#menu').open"),
    ]) {
        for (ms, expected) in [(0, true), (500, true), (501, false)] {
            set_clock(page, 10_000 * round + ms);
            page.press(control, 0);
            page.release(0);
            assert_eq!(page.eval::<bool>(is_on), expected, "{control} after {ms} ms");
        }
    }
}

fn a_second_key_is_dropped_too(page: &Page) {
    set_clock(page, 0);
    page.load(LOST_TO_MEDIUM);
    page.run("$('#btnRetry').focus()");
    page.keys(&Key::Enter.repeat(2));
    assert_eq!(page.board(), "X...OXO..");
    page.run("$('#coach').focus()");
    page.keys(&Key::Space.repeat(2));
    assert!(page.eval::<bool>("$('#coach').checked"));
}

fn undo_redo_other_spots_and_scripts_are_never_held_back(page: &Page) {
    set_clock(page, 0);
    page.play("1234");
    page.press_twice("#btnUndo", false);
    page.keys(&Key::Enter.repeat(2));
    assert_eq!(page.board(), ".........");
    page.press_twice("#btnRedo", false);
    assert_eq!(page.board(), "XO.......");
    page.click("#btnNewGame");
    page.play("5");
    assert_eq!(page.board(), "....X....");
    page.press_twice("#coach", false);
    page.run("$('#coach').click()");
    assert!(!page.eval::<bool>("$('#coach').checked"));
}
