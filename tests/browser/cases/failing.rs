//! A panic or an exception, at the start or later.

use harness::Engine;

use crate::page::{LOST_TO_MEDIUM, Page, Route};
use crate::starting::SEEMS_TO_BE_LOADING;

crate::cases! {
    Engine::ALL, [Route::Disk, Route::PackageServed] => [
        a_panic_at_the_start_says_so_before_or_after_load,
        a_failure_in_any_handler_says_so_and_keeps_the_save,
        another_scripts_error_or_odd_event_does_not_stop_the_game,
    ]
}

/// Makes the game panic when it next looks for the element.
pub fn hide(selector: &str) -> String {
    format!(
        "Document.prototype.querySelector = ((real) => function (wanted) {{
           return wanted === {selector:?} ? null : real.call(this, wanted)
         }})(Document.prototype.querySelector);"
    )
}

fn assert_stopped(page: &Page, words: &str, cause: &str) {
    page.wait_until("$('[data-state=failed]')");
    page.run("dispatchEvent(new Event('focus'))");
    assert_eq!(page.state(), "failed");
    let shown: String = page.eval("document.body.innerText.trim()");
    assert!(shown.starts_with(words) && shown == page.status(), "{shown}");
    let errors = page.take_errors();
    assert!(errors.iter().any(|error| error.contains(cause)), "{cause} in {errors:?}");
}

fn a_panic_at_the_start_says_so_before_or_after_load(page: &Page) {
    let loaded = "Object.defineProperty(document, 'readyState', { value: 'complete' });";
    for order in [SEEMS_TO_BE_LOADING, loaded] {
        page.open_game_after(&(hide("#coach") + order));
        if order == SEEMS_TO_BE_LOADING {
            page.wait_until("window.onload");
            page.run("dispatchEvent(new Event('load'))");
        }
        assert_stopped(page, "The game has stopped", "the page has no #coach");
    }
}

fn a_failure_in_any_handler_says_so_and_keeps_the_save(page: &Page) {
    let throw = |method: &str| format!("{method} = () => {{ throw new Error() }};");
    for (fault, cause, event) in [
        (throw("Element.prototype.setAttribute"), "Error", "$('#btnUndo').click()"),
        (
            throw("window.Math.random"),
            "Error",
            "$('#btnSwap').click(); [...held.values()][0].run()",
        ),
        (hide("#question"), "has no #question", "$('#btnResetScores').click()"),
        (
            throw("DOMTokenList.prototype.toggle"),
            "Error",
            "$('#btnResetScores').click(); dispatchEvent(new Event('storage'))",
        ),
    ] {
        page.load(&format!("language=es; name1=Ada; {LOST_TO_MEDIUM}"));
        page.hold_timers();
        page.run(&(fault + event));
        assert_stopped(page, "El juego se ha parado", cause);
        page.reload_game();
        assert!(page.names().contains(&"Ada".into()) && page.trouble().is_empty(), "{event}");
        // Swap moves the computer's win to the other side.
        assert_eq!(page.score(), if event.contains("Swap") { "1 0 0" } else { "0 0 1" });
    }
    page.choose("practice");
    page.run(&(throw("DOMTokenList.prototype.toggle") + "dispatchEvent(new Event('storage'))"));
    assert_stopped(page, "El juego se ha parado", "Error");
}

fn another_scripts_error_or_odd_event_does_not_stop_the_game(page: &Page) {
    page.open_game_after("addEventListener('mousedown', () => { throw new Error() }, true)");
    page.wait_for_start();
    page.run("for (const target of $$('#nameX, td')) target.dispatchEvent(new Event('keydown', { bubbles: true }))");
    page.play("51");
    assert_eq!((page.state(), page.board()), ("playing".into(), "O...X....".into()));
    assert_eq!(page.take_errors().len(), 2);
}
