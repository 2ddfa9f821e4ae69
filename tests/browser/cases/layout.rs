//! What fits where. The page goes in a frame, since not every window can be as small as a phone.

use harness::Engine;
use serde_json::json;

use crate::page::{Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served] => [it_fits_every_screen, nothing_moves_and_the_longest_texts_fit, an_empty_cell_previews_the_mark]
    // Only Chromium can be told to pretend.
    [Engine::Chromium], [Route::Served] => [forced_colours_and_reduced_motion_are_followed]
}

fn open_at(page: &Page, width: u32, height: u32) {
    page.open_in_frame(&format!("width={width} height={height}"));
    page.enter_frame();
    page.wait_for_start();
}

fn it_fits_every_screen(page: &Page) {
    for (width, height) in
        [(320, 640), (360, 640), (640, 360), (768, 1024), (1024, 768), (1280, 720)]
    {
        open_at(page, width, height);
        let [board_width, board_height, page_width, lowest_text, lowest_control]: [u32; 5] = page.eval(
            "[$('#board').offsetWidth, $('#board').offsetHeight, $('html').scrollWidth, Math.floor($('#advice').getBoundingClientRect().bottom),
              Math.min(...$$('button, input, select').filter((control) => control.offsetParent).map((control) => control.offsetHeight))]",
        );
        let screen = format!("{width}×{height}");
        assert!(
            board_width.abs_diff(board_height) <= 1 && board_width >= 260,
            "{screen}: {board_width}×{board_height}"
        );
        assert!(
            page_width <= width && lowest_text <= height,
            "{screen}: the game takes {page_width}×{lowest_text}"
        );
        assert!(lowest_control >= 44, "{screen}: a control is {lowest_control} px high");
    }
}

fn nothing_moves_and_the_longest_texts_fit(page: &Page) {
    open_at(page, 320, 640);
    let boxes = || -> String {
        page.eval(
            "JSON.stringify([$('html').scrollWidth, $$('main > *, td, button, input').map((element) => {
               const { x, y, width, height } = element.getBoundingClientRect();
               return [x + scrollX, y + scrollY, width, height].map(Math.round);
             })])",
        )
    };
    let before = boxes();
    let check = || assert_eq!(boxes(), before, "{} {}", page.status(), page.text("#advice"));
    page.paste_in("#nameX", &"W".repeat(20));
    page.paste_in("#nameO", &"﷽".repeat(20));
    page.click("#coach");
    for moves in ["528", "159", "52139", "98"] {
        for digit in moves.chars() {
            page.play(&digit.to_string());
            check();
        }
        page.click("#btnUndo");
        check();
        page.click("#btnNewGame");
    }

    // The longest status of all: a warning, in the middle of looking back.
    page.play("81");
    page.run("Storage.prototype.setItem = () => { throw new Error('full') }");
    page.click("#btnUndo");
    assert!(page.trouble().contains("Can't save"));
    check();
}

fn an_empty_cell_previews_the_mark(page: &Page) {
    let drawn = |property| {
        page.eval::<String>(&format!("getComputedStyle($('#cell4 button'), '::before').{property}"))
    };
    page.hover("#cell0");
    assert_eq!(drawn("content"), "none");
    page.hover("#cell4");
    assert_eq!([drawn("content"), drawn("opacity")], [r#""""#, "0.22"]);
    let cross = drawn("maskImage");
    page.play("1");
    page.hover("#cell4");
    assert_ne!(drawn("maskImage"), cross);
}

fn forced_colours_and_reduced_motion_are_followed(page: &Page) {
    let animation =
        || page.eval::<String>("getComputedStyle($('#cell0 button'), '::before').animationName");
    page.play("14253");
    assert_eq!(animation(), "appear");
    let features = json!([{ "name": "forced-colors", "value": "active" }, { "name": "prefers-reduced-motion", "value": "reduce" }]);
    page.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
    assert_eq!(animation(), "none");
    assert_eq!(page.eval::<String>("getComputedStyle($('.winningCell')).outlineStyle"), "solid");
    assert_eq!(
        page.eval::<String>("getComputedStyle($('#cell0 button'), '::before').backgroundColor"),
        "rgb(0, 0, 0)"
    );
    page.devtools("Emulation.setEmulatedMedia", json!({ "features": [] }));
}
