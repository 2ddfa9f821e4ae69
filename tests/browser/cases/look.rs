//! How the marks and the endings are drawn.

use harness::{Engine, Settings};
use serde_json::json;

use crate::page::{LOST_TO_MEDIUM, Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, [Route::Served] => [an_empty_cell_previews_the_mark, a_marks_letter_is_out_of_sight, the_result_is_the_largest_text, only_a_persons_win_is_celebrated]
    // Only Chromium can be told to pretend.
    [Engine::Chromium], [Route::Served] => [faded_marks_keep_their_contrast, forced_colours_reduced_motion_and_print_are_followed]
}

/// The pictures that a cell shows.
fn pictures(page: &Page, cell: &str) -> String {
    page.eval(&format!(
        "$$('{cell} use').filter((use) => use.getBoundingClientRect().width > 0).map((use) => use.getAttribute('href')).join()"
    ))
}

fn style(page: &Page, selector: &str, property: &str) -> String {
    page.eval(&format!("getComputedStyle($({selector:?})).{property}"))
}

fn an_empty_cell_previews_the_mark(page: &Page) {
    page.hover("#cell0");
    assert_eq!([pictures(page, "#cell0"), pictures(page, "#cell4")], ["#markX", ""]);
    page.play("1");
    page.hover("#cell4");
    assert_eq!([pictures(page, "#cell0"), pictures(page, "#cell4")], ["#markX", "#markO"]);
    assert_eq!(style(page, "#cell4 svg", "opacity"), "0.2");
}

fn a_marks_letter_is_out_of_sight(page: &Page) {
    page.play("13");
    let letters: Vec<(String, bool)> = page.eval(
        "$$('[data-mark] > button').map((button) => {
           const letter = new Range();
           letter.selectNodeContents(button);
           const outside = letter.getBoundingClientRect().left >= button.getBoundingClientRect().right;
           return [button.innerText, outside && getComputedStyle(button).overflowX === 'clip'];
         })",
    );
    assert_eq!(letters, [("X".into(), true), ("O".into(), true)]);
}

fn the_result_is_the_largest_text(page: &Page) {
    for (width, height) in [(320, 640), (640, 360), (1280, 720)] {
        page.open_at(width, height);
        page.load(LOST_TO_MEDIUM);
        let size = |selector| -> f64 {
            page.eval(&format!("Math.max(...$$({selector:?}).map((any) => parseFloat(getComputedStyle(any).fontSize)))"))
        };
        assert!(size("strong") > size("main :not(strong, strong *)"), "{width}×{height}");
    }
}

fn only_a_persons_win_is_celebrated(page: &Page) {
    for (save, shown) in [
        ("friend.round=X 5 14253", "#markX,#trophy"),
        (LOST_TO_MEDIUM, "#markO"),
        ("friend.round=X 9 123546879", "#markX,#markO"),
    ] {
        page.load(save);
        assert_eq!(pictures(page, "strong"), shown);
        assert_eq!(style(page, ".fireworks", "display") != "none", shown.contains("trophy"));
        page.wait_until("document.getAnimations().length === 0");
    }
}

fn faded_marks_keep_their_contrast(page: &Page) {
    let luminance = |colour: String| {
        let channels =
            colour.split(['(', ',', ')']).filter_map(|part| part.trim().parse::<f64>().ok());
        let linear = channels.map(|value| ((value / 255.0 + 0.055) / 1.055).powf(2.4));
        linear.zip([0.2126, 0.7152, 0.0722]).map(|(value, weight)| value * weight).sum::<f64>()
            + 0.05
    };
    for dark in [false, true] {
        page.visit_apart(&Settings { dark, profile: None }, |page| {
            page.play("1");
            let full = style(page, "#cell0 use", "stroke");
            page.play("23546879");
            let paper = luminance(style(page, "html", "backgroundColor"));
            for mark in ["#cell0 [href='#markX']", "#cell1 [href='#markO']"] {
                let faded = style(page, mark, "stroke");
                assert_ne!(faded, full);
                let contrast = luminance(faded) / paper;
                assert!(contrast.max(1.0 / contrast) >= 3.0, "{mark}, dark {dark}: {contrast}");
            }
        });
    }
}

fn forced_colours_reduced_motion_and_print_are_followed(page: &Page) {
    page.play(X_WINS);
    assert_eq!(style(page, "#cell3 svg", "animationName"), "appear");
    let features = json!([{ "name": "forced-colors", "value": "active" }, { "name": "prefers-reduced-motion", "value": "reduce" }]);
    page.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
    assert!(
        page.eval::<bool>("$$('*').every((any) => getComputedStyle(any).animationName === 'none')")
    );
    assert_eq!(style(page, ".winningCell", "outlineStyle"), "solid");
    assert_eq!(style(page, "#cell0 use", "stroke"), "rgb(0, 0, 0)");

    page.devtools("Emulation.setEmulatedMedia", json!({ "media": "print", "features": [] }));
    assert_eq!(
        (pictures(page, "#cell0"), page.lines()),
        ("#markX".into(), vec!["123 X won".into()])
    );
    page.devtools("Emulation.setEmulatedMedia", json!({ "media": "" }));
}
