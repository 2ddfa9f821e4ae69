//! What a screen reader gets, and what axe-core finds.

use std::fs;

use fantoccini::key::Key;
use harness::{Engine, Settings, project};

use crate::page::{LOST_TO_MEDIUM, Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, Route::CHECKOUT => [every_move_is_announced_once]
    Engine::ALL, [Route::Served] => [a_key_or_a_readers_click_on_a_taken_cell_is_answered, a_reset_is_spoken_once_the_dialog_has_gone]
    Engine::ALL, [Route::Served] => [axe_finds_nothing_in_light, axe_finds_nothing_in_dark]
}

/// Notes each change to the status, as a screen reader would speak it.
fn listen(page: &Page) {
    let regions = "$$('[aria-live], [role=status], [role=alert], output').map((any) => any.id)";
    assert_eq!(page.eval::<Vec<String>>(regions), ["status"]);
    page.run(
        "window.spoken = [];
         const speak = () => window.spoken.push($('#news').textContent);
         new MutationObserver((changes) => changes.forEach(speak)).observe($('#status'), { childList: true, characterData: true, subtree: true })",
    );
}

fn take_spoken(page: &Page) -> Vec<String> {
    page.eval("window.spoken.splice(0)")
}

fn a_key_or_a_readers_click_on_a_taken_cell_is_answered(page: &Page) {
    page.play("5");
    listen(page);
    page.keys(&format!("{}5", Key::Enter));
    page.run("$('#cell4 button').click()");
    assert_eq!(take_spoken(page), ["There is already an X at centre. O to play"; 3]);
    page.keys("1");
    assert_eq!(take_spoken(page), ["O took the top left. X to play"]);
    page.play("15");
    assert_eq!(take_spoken(page), ["There is already an X at centre. X to play"]);
}

fn a_reset_is_spoken_once_the_dialog_has_gone(page: &Page) {
    page.play(X_WINS);
    page.hold_timers();
    listen(page);
    page.ask_to_reset();
    page.click("[value=reset]");
    assert_eq!(
        (page.shows("dialog"), page.score(), take_spoken(page)),
        (false, "0 0 0".into(), vec![])
    );
    page.end_pause();
    assert_eq!(take_spoken(page), ["Scores reset. X to play"]);
}

fn every_move_is_announced_once(page: &Page) {
    listen(page);
    page.play("11");
    page.type_in("#nameO", &format!("Ben{}", Key::Tab));
    page.play("425");
    page.click("#coach");
    page.play("39");
    assert_eq!(
        take_spoken(page),
        [
            "X took the top left. O to play",
            "X took the top left. Ben to play",
            "Ben took the middle left. X to play",
            "X took the top middle. Ben to play",
            "Ben took the centre. X to play",
            "Ben took the centre. X to play. Play top right: it wins now.",
            "X took the top right. X wins. The O at middle left gave X a chance to win.",
        ]
    );
    page.click("#btnNewGame");
    take_spoken(page);
    page.play("5");
    let after_centre = [
        "X took the centre. Ben to play. Play top left: after a wrong move, X can force two threats.",
    ];
    assert_eq!(take_spoken(page), after_centre);
    assert!(after_centre[0].ends_with(&page.text("#advice")) && page.shows("#advice"));
    assert_eq!(
        page.eval::<String>("$('#status [role=img]').getAttribute('aria-label')"),
        "O",
        "whose Ben is"
    );
    page.click("#btnNewGame");
    page.play("14253");

    let labels: Vec<String> =
        page.eval("$$('td button').map((button) => button.getAttribute('aria-label'))");
    assert_eq!(
        labels[2..6],
        [
            "Top right, X, winning line",
            "Middle left, O, this went wrong",
            "Centre, O",
            "Middle right, empty"
        ]
    );
}

pub fn load_axe(page: &Page) {
    page.site.write(
        "axe.js",
        fs::read(project().join(".tools/lib/node_modules/axe-core/axe.min.js")).unwrap(),
    );
    page.run(
        "document.head.append(Object.assign(document.createElement('script'), { src: '/axe.js' }))",
    );
    page.wait_until("window.axe");
}

pub fn violations(page: &Page) -> Vec<String> {
    page.finish_animations();
    // Preloading copies the style sheets into the page, which its security policy refuses.
    page.eval("window.axe.run({ preload: false }).then((found) => found.violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`))")
}

fn axe_finds_nothing(page: &Page, dark: bool) {
    assert_eq!(page.eval::<bool>("matchMedia('(prefers-color-scheme: dark)').matches"), dark);
    load_axe(page);
    for save in [
        "",
        "name1=Ada; coach=on; friend.round=X 4 5219",
        "coach=on; friend.round=X 3 159",
        "name1=Ada; friend.round=X 5 14253",
        "friend.round=X 9 123546879",
        LOST_TO_MEDIUM,
        "a damaged line",
    ] {
        page.load(save);
        assert_eq!(violations(page), [""; 0], "{save}");
    }
    page.load("star.win=on");
    page.choose("practice");
    for rightly in [true, false] {
        assert_eq!(violations(page), [""; 0], "a puzzle");
        page.play(&crate::practice::answer(page, rightly));
        assert_eq!(violations(page), [""; 0], "an answer");
        page.click("#btnNewGame");
    }
    page.choose("friend");
    page.click("#menu summary");
    assert_eq!(violations(page), [""; 0], "the menu");
    page.click("#btnResetScores");
    assert_eq!(violations(page), [""; 0], "the dialog");
    page.click("[value=cancel]");

    page.run(
        "$('#nameX').removeAttribute('aria-label'); $('#nameX').removeAttribute('placeholder')",
    );
    assert_eq!(violations(page).len(), 1, "axe should notice a field with no label");
}

fn axe_finds_nothing_in_light(page: &Page) {
    axe_finds_nothing(page, false);
}

fn axe_finds_nothing_in_dark(page: &Page) {
    page.visit_apart(&Settings { dark: true, profile: None }, |page| axe_finds_nothing(page, true));
}
