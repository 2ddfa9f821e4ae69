//! How the marks and the endings are drawn.

use harness::{Engine, Settings};
use serde_json::json;

use crate::page::{LOST_TO_MEDIUM, Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, [Route::Served] => [an_empty_cell_previews_the_mark, a_marks_letter_is_out_of_sight, the_result_is_the_largest_text, only_a_persons_win_is_celebrated, the_headline_draws_a_mark_in_place_of_its_letter, marks_lie_over_the_lines]
    // Only Chromium can be told to pretend.
    [Engine::Chromium], [Route::Served] => [faded_marks_keep_their_contrast, only_the_cell_to_play_is_green, keys_are_explained_only_where_there_is_a_mouse, forced_colours_reduced_motion_and_print_are_followed]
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

fn the_headline_draws_a_mark_in_place_of_its_letter(page: &Page) {
    assert_eq!(
        (pictures(page, "strong"), page.text("strong")),
        ("#markX".into(), "X to play".into())
    );
    assert_eq!(page.text("strong .spoken"), "X");
    assert_eq!(page.eval::<u32>("$('strong .spoken').offsetWidth"), 1);
}

fn marks_lie_over_the_lines(page: &Page) {
    page.play("52139");
    page.finish_animations();
    let on_top: String = page.eval(
        "((box) => {
           for (const drawn of $$('.board svg')) drawn.style.pointerEvents = 'auto';
           return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).closest('[id]').id;
         })($('#cell4').getBoundingClientRect())",
    );
    assert_eq!(on_top, "cell4");
}

fn only_the_cell_to_play_is_green(page: &Page) {
    let is_green = |selector: &str, part: &str, property: &str| -> bool {
        page.eval(&format!(
            "(([red, green, blue]) => green > red && green > blue)(getComputedStyle($('{selector}'), '{part}').{property}.match(/\\d+/g).map(Number))"
        ))
    };
    for scheme in ["dark", "light"] {
        page.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] }),
        );
        page.load("coach=on");
        assert!(is_green(".advised", "::after", "borderColor"));
        page.load("opponent=medium; medium.round=X 7 1593748");
        assert!(
            !is_green(".decisive", "::after", "borderColor")
                && !is_green(".winningCell", "", "backgroundColor")
        );
    }
    page.devtools("Emulation.setEmulatedMedia", json!({ "features": [] }));
}

fn keys_are_explained_only_where_there_is_a_mouse(page: &Page) {
    page.click("#menu summary");
    assert!(page.shows(".keys"));
    // The emulation belongs to the tab, and ends with it.
    let desktop = page.tab();
    page.new_tab();
    page.emulate_phone(360, 640);
    page.open_game();
    page.run("$('#menu').open = true");
    assert!(page.shows("#sound") && !page.shows(".keys"));
    page.switch_to(&desktop);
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
