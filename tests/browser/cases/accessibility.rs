//! What a screen reader gets, and what axe-core finds.

use std::fs;

use fantoccini::key::Key;
use harness::{Engine, Settings, project};

use crate::page::{Page, Route};

crate::cases! {
    Engine::ALL, Route::CHECKOUT => [every_move_is_announced_once]
    Engine::ALL, [Route::Served] => [axe_finds_nothing_in_light, axe_finds_nothing_in_dark]
}

fn every_move_is_announced_once(page: &Page) {
    page.run(
        "window.spoken = [];
         for (const region of $$('#news, #advice')) {
           const speak = () => window.spoken.push(region.textContent);
           new MutationObserver((changes) => changes.forEach(speak)).observe(region, { childList: true, characterData: true, subtree: true });
         }",
    );
    page.play("11");
    page.type_in("#nameO", &format!("Ben{}", Key::Tab));
    page.play("425");
    page.click("#coach");
    page.play("39");
    assert_eq!(
        page.eval::<Vec<String>>("window.spoken"),
        [
            "X took the top left. O to play",
            "X took the top left. Ben to play",
            "Ben took the middle left. X to play",
            "X took the top middle. Ben to play",
            "Ben took the centre. X to play",
            "Play top right: it wins now.",
            "X took the top right. X wins",
            "The O at middle left was a mistake. The centre was better.",
        ]
    );
    page.click("#btnNewGame");
    page.run("window.spoken = []");
    page.play("5");
    let same_advice = ["X took the centre. Ben to play", "Play top left: it keeps the draw."];
    assert_eq!(page.eval::<Vec<String>>("window.spoken"), same_advice);
    page.click("#btnNewGame");
    page.play("14253");

    let labels: Vec<String> =
        page.eval("$$('td button').map((button) => button.getAttribute('aria-label'))");
    assert_eq!(
        labels[2..6],
        ["Top right, X, winning line", "Middle left, O", "Centre, O", "Middle right, empty"]
    );
}

fn axe_finds_nothing(page: &Page, dark: bool) {
    assert_eq!(page.eval::<bool>("matchMedia('(prefers-color-scheme: dark)').matches"), dark);
    page.site.write(
        "axe.js",
        fs::read(project().join(".tools/lib/node_modules/axe-core/axe.min.js")).unwrap(),
    );
    page.run(
        "document.head.append(Object.assign(document.createElement('script'), { src: '/axe.js' }))",
    );
    page.wait_until("window.axe");
    let violations = || -> Vec<String> {
        page.eval("window.axe.run().then((found) => found.violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`))")
    };
    assert_eq!(violations(), [""; 0], "before a round");
    page.click("#coach");
    page.play("1259");
    assert_eq!(violations(), [""; 0], "during a round");
    page.play("476");
    assert_eq!(violations(), [""; 0], "after a round");

    page.run(
        "$('#nameX').removeAttribute('aria-label'); $('#nameX').removeAttribute('placeholder')",
    );
    assert_eq!(violations().len(), 1, "axe should notice a field with no label");
}

fn axe_finds_nothing_in_light(page: &Page) {
    axe_finds_nothing(page, false);
}

fn axe_finds_nothing_in_dark(page: &Page) {
    page.visit_apart(&Settings { dark: true, profile: None }, |page| axe_finds_nothing(page, true));
}
