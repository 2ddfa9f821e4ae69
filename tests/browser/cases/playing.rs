//! Two people at one screen.

use fantoccini::key::Key;
use harness::Engine;
use serde_json::json;

use crate::page::{DRAW, Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, Route::CHECKOUT => [
        a_win_ends_play_and_new_game_needs_no_request,
        a_ninth_move_can_win_two_lines_or_draw,
        names_are_typed_in_place_and_stay_text,
        a_long_name_is_kept_up_to_the_fields_limit,
        swap_sides_moves_names_and_wins,
        reset_scores_asks_first,
        undo_and_redo_step_through_a_round,
        undo_brings_back_a_cleared_round,
    ]
    // Only Chromium can be given an input method.
    [Engine::Chromium], [Route::Disk] => [an_input_method_spells_a_name]
}

fn a_win_ends_play_and_new_game_needs_no_request(page: &Page) {
    page.play("11");
    assert_eq!(
        (page.board(), page.status()),
        ("X........".into(), "X took the top left. O to play".into())
    );
    assert_eq!(page.eval::<String>("$('.toMove').id"), "playerO");
    page.play("42539");
    assert_eq!(
        (page.board(), page.status()),
        ("XXXOO....".into(), "X took the top right. X wins".into())
    );
    assert_eq!(page.cells(".latestMove"), "3");
    assert_eq!(
        page.eval::<String>("$('.winner').id + ' ' + $('.suggested').id"),
        "playerX btnSwap"
    );
    assert_eq!((page.state(), page.lines()), ("won".into(), vec!["123 X won".into()]));

    page.run("window.samePage = true");
    page.site.server.take_requests();
    page.click("#btnNewGame");
    assert_eq!(
        (page.board(), page.cells(".winningCell"), page.score()),
        (".........".into(), "".into(), "1 0 0".into())
    );
    assert!(page.eval::<bool>("window.samePage"));
    if page.route == Route::Served {
        assert_eq!(page.site.server.take_requests(), []);
    }
}

fn a_ninth_move_can_win_two_lines_or_draw(page: &Page) {
    page.play("123476985");
    assert_eq!((page.cells(".winningCell"), page.score()), ("13579".into(), "1 0 0".into()));
    assert_eq!(page.lines(), ["159 X won", "357 X won"]);
    page.click("#btnNewGame");
    page.play(DRAW);
    assert_eq!((page.state(), page.lines()), ("drawn".into(), vec![]));
    assert_eq!(
        (page.status(), page.score()),
        ("X took the bottom right. It's a draw".into(), "1 1 0".into())
    );
}

fn names_are_typed_in_place_and_stay_text(page: &Page) {
    page.type_in("#nameX", &format!(" Ada 5 {}", Key::Enter));
    page.paste_in("#nameO", "<img src=x> 李 אב");
    assert_eq!(page.board(), ".........");
    page.play("5");
    assert_eq!(page.status(), "Ada 5 took the centre. <img src=x> 李 אב to play");
    assert_eq!(page.eval::<u32>("$$('img').length"), 0);
}

fn a_long_name_is_kept_up_to_the_fields_limit(page: &Page) {
    page.paste_in("#nameO", &"a".repeat(41));
    page.type_in("#nameX", "Mary Elizabeth Anne Jones");
    page.reload_game();
    assert_eq!(page.names(), ["Mary Elizabeth Anne Jones".into(), "a".repeat(40)]);
}

fn an_input_method_spells_a_name(page: &Page) {
    page.click("#nameX");
    page.devtools(
        "Input.imeSetComposition",
        json!({ "text": "yamada", "selectionStart": 6, "selectionEnd": 6 }),
    );
    page.devtools("Input.insertText", json!({ "text": "山田" }));
    page.keys(&Key::Enter);
    assert_eq!(page.status(), "Three in a row wins. 山田 to play");
}

fn swap_sides_moves_names_and_wins(page: &Page) {
    page.type_in("#nameX", "Ada");
    page.play(X_WINS);
    page.click("#btnSwap");
    assert_eq!(page.names(), ["", "Ada"]);
    assert_eq!((page.board(), page.score()), (".........".into(), "0 0 1".into()));
}

fn reset_scores_asks_first(page: &Page) {
    page.type_in("#nameX", "Ada");
    page.play(X_WINS);
    assert_eq!(page.ask_to_reset(), "Reset the score between friends to zero?");
    page.click("[value=cancel]");
    page.ask_to_reset();
    page.holding(&Key::Control, || page.keys("z"));
    page.keys(&Key::Escape);
    page.wait_until("!$('#confirmReset').open && $('#menu summary') === document.activeElement");
    assert_eq!((page.board(), page.score()), ("XXXOO....".into(), "1 0 0".into()));

    page.ask_to_reset();
    page.click("[value=reset]");
    assert_eq!((page.board(), page.score()), (".........".into(), "0 0 0".into()));
    assert_eq!(page.names(), ["Ada", ""]);
}

fn undo_and_redo_step_through_a_round(page: &Page) {
    let disabled = || {
        page.eval::<String>(
            "$$('[aria-disabled=true]').map((button) => button.textContent.trim()).join()",
        )
    };
    assert_eq!(disabled(), "Undo,Redo");
    page.play(X_WINS);
    assert_eq!(disabled(), "Redo");
    page.click("#btnUndo");
    assert_eq!(
        (page.board(), page.score(), disabled()),
        ("XX.OO....".into(), "1 0 0".into(), "".into())
    );
    page.click("#btnRedo");
    assert_eq!(page.cells(".winningCell"), "123");
    page.click("#btnUndo");
    page.play("9");
    assert_eq!(
        (page.board(), page.score(), disabled()),
        ("XX.OO...X".into(), "0 0 0".into(), "Redo".into())
    );
}

fn undo_brings_back_a_cleared_round(page: &Page) {
    page.type_in("#nameX", "Ada");
    page.play("1425");
    for button in ["#btnNewGame", "#btnSwap"] {
        page.click(button);
        assert_eq!(page.board(), ".........");
        page.click("#btnUndo");
        assert_eq!((page.board(), page.names()), ("XX.OO....".into(), ["Ada".into(), "".into()]));
    }
}
