//! What fits where, and that it stays there.

use fantoccini::key::Key;
use harness::{Engine, Site};
use tic_tac_toe::language::{Language, Message};

use crate::page::{LOST_TO_MEDIUM, Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served] => [
        every_screen_and_text_size_fits_and_nothing_moves,
        the_longest_names_and_a_warning_move_nothing,
        a_warning_covers_no_control,
        spare_height_goes_between_the_parts,
        an_ordinary_winners_name_is_whole_and_no_word_is_split,
        words_grow_with_the_board,
        the_tab_order_is_steady_and_follows_the_eye,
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
    for (width, height) in [
        (320, 568),
        (360, 640),
        (390, 844),
        (568, 320),
        (640, 360),
        (640, 280),
        (427, 240),
        (768, 1024),
        (1024, 768),
        (1280, 720),
    ] {
        open_measured(page, width, height);
        // The smallest is a phone that is zoomed in already.
        for percent in if width == 427 { &[100][..] } else { &[100, 150, 200] } {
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
                    (board_width - board_height).abs() < 2.0
                        && board_width >= f64::from(240.min(height * 2 / 3)),
                    "{case}: {board_width}×{board_height}"
                );
                assert!(
                    together <= height.into(),
                    "{case}: the board and the result span {together}"
                );
            }
            if *percent == 100 && height >= 320 {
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
    open_measured(page, 320, 568);
    let before = places(page, FIXED);
    for state in STATES {
        page.load(&format!("name1={}; name2={}; {state}", "W".repeat(40), "﷽".repeat(40)));
        assert_eq!((misfits(page), places(page, FIXED)), (vec![], before.clone()), "{state}");
    }
    let staying = "td, .words, #btnNewGame, #btnNewGame span";
    let board = places(page, staying);
    page.choose("practice");
    assert_eq!(places(page, staying), board);
    page.choose("perfect");

    page.run("Storage.prototype.setItem = () => { throw new Error('full') }");
    page.click("#btnUndo");
    assert!(page.shows("#trouble") && page.trouble().contains("Can't save"));
    assert_eq!(places(page, FIXED), before);
}

fn a_warning_covers_no_control(page: &Page) {
    for (width, height) in [(320, 568), (600, 600), (768, 954), (568, 320), (640, 360), (1280, 720)]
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

fn spare_height_goes_between_the_parts(page: &Page) {
    page.open_at(390, 844);
    page.load(LOST_TO_MEDIUM);
    let gaps: Vec<f64> = page.eval(
        "[['header', '#opponent'], ['#opponent', '.score'], ['.score', '#board'], ['#btnRetry', '#btnNewGame']]
           .map(([above, below]) => $(below).getBoundingClientRect().top - $(above).getBoundingClientRect().bottom)",
    );
    assert!(gaps.iter().all(|&gap| gap >= 16.0), "{gaps:?}");
}

fn an_ordinary_winners_name_is_whole_and_no_word_is_split(page: &Page) {
    for (width, height, text) in [(320, 568, ""), (360, 640, ""), (640, 360, "200%")] {
        open_measured(page, width, height);
        page.run(&format!("$('html').style.fontSize = '{text}'"));
        for (tag, _) in Language::all() {
            for round in [
                "name1=Maximiliano; friend.round=X 5 14253",
                "name1=Mohammed; friend.round=X 5 14253",
                "friend.round=X 9 123546879",
            ] {
                page.load(&format!("language={tag}; {round}"));
                let broken: Vec<String> = page.eval("window.brokenWords($('strong'))");
                assert_eq!(broken, [""; 0], "{tag} at {width}×{height}");
            }
        }
    }
}

fn words_grow_with_the_board(page: &Page) {
    page.open_at(1920, 1080);
    page.load("coach=on; friend.round=X 3 159");
    let sizes: [f64; 2] = page.eval(
        "[getComputedStyle($('#advice')), getComputedStyle($('[data-value=loss] button'), '::after')].map((style) => parseFloat(style.fontSize))",
    );
    assert!(sizes.iter().all(|&size| size >= 28.0), "{sizes:?}");
    let middles: [f64; 3] =
        page.eval("$$('.score b').map((count) => count.offsetTop + count.offsetHeight / 2)");
    assert!(middles.iter().all(|middle| (middle - middles[0]).abs() < 8.0), "{middles:?}");
}

fn the_tab_order_is_steady_and_follows_the_eye(page: &Page) {
    let parts = "[$('header'), $('#opponent'), $('.score'), $('.words'), $('.controls')]";
    for (width, height) in [(360, 640), (240, 427), (568, 320), (427, 240), (1280, 720)] {
        page.open_at(width, height);
        page.load(LOST_TO_MEDIUM);
        // Going round, each part is below the last, apart from the one step back to the top.
        let steps_up: u32 = page.eval(&format!(
            "{parts}.filter((part, index, all) => part.offsetTop < all.at(index - 1).offsetTop).length"
        ));
        assert_eq!(steps_up, 1, "{width}×{height}");
        page.run("$('#menu summary').focus()");
        let order = Vec::from_iter((0..17).map(|_| (page.keys(&Key::Tab), page.focused()).1));
        assert_eq!(
            order.join(" "),
            "opponent nameX nameO cell0 cell1 cell2 cell3 cell4 cell5 cell6 cell7 cell8 btnRetry btnUndo btnRedo btnNewGame btnSwap"
        );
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
