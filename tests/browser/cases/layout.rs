//! What fits where, and that it stays there.

use harness::{Engine, Site};
use tic_tac_toe::language::{Language, Message};

use crate::page::{LOST_TO_MEDIUM, Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served] => [
        every_screen_and_text_size_fits_and_nothing_moves,
        the_longest_names_and_a_warning_move_nothing,
        a_warning_covers_no_control,
        names_are_whole_on_a_desktop_and_keep_their_accents,
        the_board_has_its_place_before_the_rest_is_parsed,
    ]
}

pub const FIXED: &str = "td, .tile, .player, .words";

const STATES: [&str; 6] = [
    "coach=on; friend.round=X 3 159",
    "coach=on; friend.round=X 5 14253",
    "coach=on; friend.round=X 5 58139",
    "friend.round=X 9 123546879",
    LOST_TO_MEDIUM,
    "opponent=perfect; perfect.round=X 9 513746928",
];

/// Opens the game on a screen of this size, with the functions of `layout.js`.
pub fn open_measured(page: &Page, width: u32, height: u32) {
    page.open_at(width, height);
    page.run(include_str!("layout.js"));
}

pub fn places(page: &Page, selector: &str) -> String {
    page.eval(&format!("window.places({selector:?})"))
}

pub fn misfits(page: &Page) -> Vec<String> {
    page.eval("window.misfits()")
}

fn every_screen_and_text_size_fits_and_nothing_moves(page: &Page) {
    for (width, height) in
        [(320, 640), (360, 640), (640, 360), (640, 280), (768, 1024), (1024, 768), (1280, 720)]
    {
        open_measured(page, width, height);
        for percent in [100, 150, 200] {
            page.load("");
            page.run(&format!("$('html').style.fontSize = {percent} === 100 ? '' : '{percent}%'"));
            let before = places(page, FIXED);
            for state in STATES {
                page.load(&format!("name1=Charlotte; name2=Leo; {state}"));
                let case = format!("{width}×{height} at {percent}%, {state}");
                assert_eq!(misfits(page), [""; 0], "{case}");
                assert_eq!(places(page, FIXED), before, "{case}");
                let [board_width, board_height, together]: [f64; 3] = page.eval(
                    "((board, result) => [board.width, board.height, Math.max(board.bottom, result.bottom) - Math.min(board.top, result.top)])
                       ($('#board').getBoundingClientRect(), $('strong').getBoundingClientRect())",
                );
                assert!(
                    (board_width - board_height).abs() < 2.0 && board_width >= 240.0,
                    "{case}: {board_width}×{board_height}"
                );
                assert!(
                    together <= height.into(),
                    "{case}: the board and the result span {together}"
                );
            }
            if percent == 100 && height >= 360 {
                assert_eq!(
                    page.eval::<u32>("$('html').scrollHeight"),
                    height,
                    "{width}×{height} scrolls"
                );
            }
        }
    }
}

fn the_longest_names_and_a_warning_move_nothing(page: &Page) {
    open_measured(page, 320, 640);
    let before = places(page, FIXED);
    for state in STATES {
        page.load(&format!("name1={}; name2={}; {state}", "W".repeat(40), "﷽".repeat(40)));
        assert_eq!((misfits(page), places(page, FIXED)), (vec![], before.clone()), "{state}");
    }
    let board = places(page, "td, .words, .controls");
    page.choose("practice");
    assert_eq!(places(page, "td, .words, .controls"), board);
    page.choose("perfect");

    page.run("Storage.prototype.setItem = () => { throw new Error('full') }");
    page.click("#btnUndo");
    assert!(page.shows("#trouble") && page.trouble().contains("Can't save"));
    assert_eq!(places(page, FIXED), before);
}

fn a_warning_covers_no_control(page: &Page) {
    for (width, height) in [(320, 640), (600, 600), (768, 954), (568, 320), (640, 360), (1280, 720)]
    {
        open_measured(page, width, height);
        for (tag, _) in Language::all() {
            page.load(&format!("language={tag}; a damaged line"));
            assert!(page.shows("#trouble"));
            assert_eq!(
                page.eval::<Vec<String>>("window.covered()"),
                [""; 0],
                "{tag} at {width}×{height}"
            );
            let longer = serde_json::json!(Language::first_of([tag]).text(Message::NotSaved));
            let covered: Vec<String> =
                page.eval(&format!("($('#trouble').textContent = {longer}, window.covered())"));
            assert_eq!(covered, [""; 0], "{tag} at {width}×{height}");
        }
    }
}

fn names_are_whole_on_a_desktop_and_keep_their_accents(page: &Page) {
    page.open_at(1024, 640);
    page.load(
        "name1=Christopher Miller; name2=Christopher Martin; coach=on; friend.round=X 5 58139",
    );
    let cut: u32 = page.eval(
        "$$('strong bdi, #advice bdi, [type=text]').filter((name) => name.scrollWidth > name.clientWidth).length",
    );
    assert_eq!((cut, page.eval("$$('bdi').length")), (0, 3));
    let clips: bool = page.eval(
        "$$('#status, #status *').some((part) => part.offsetHeight > 1 && part.querySelector('bdi') !== null && getComputedStyle(part).overflowY !== 'visible')
         || getComputedStyle($('strong bdi')).overflowY !== 'visible'",
    );
    assert!(!clips, "tall accents would be cut");
}

fn the_board_has_its_place_before_the_rest_is_parsed(page: &Page) {
    let whole = page.site.read(Site::PAGE);
    page.site.write("game/start.html", &whole[..whole.find(r#"<td id="cell1""#).unwrap()]);
    for (width, height) in [(360, 640), (412, 915), (640, 360), (1280, 720)] {
        let [started, finished] = ["game/start.html", Site::PAGE].map(|file| {
            page.open_html(&format!(r#"<iframe src="{file}" width={width} height={height}></iframe>"#));
            page.eval::<String>("JSON.stringify($('iframe').contentDocument.querySelector('.board').getBoundingClientRect())")
        });
        assert_eq!(started, finished, "{width}×{height}");
    }
}
