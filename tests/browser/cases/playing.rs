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
        a_name_stops_at_twenty_characters,
        swap_sides_moves_names_and_wins,
        reset_scores_asks_first,
        undo_and_redo_step_through_a_round,
    ]
    // Only Chromium can be given an input method.
    [Engine::Chromium], [Route::Disk] => [an_input_method_may_pass_the_limit_on_its_way]
}

fn a_win_ends_play_and_new_game_needs_no_request(page: &Page) {
    page.play("11");
    assert_eq!(
        (page.board(), page.status()),
        ("X........".into(), "X took the top left. O's turn.".into())
    );
    assert_eq!(page.eval::<String>("$('.toMove').id"), "playerO");
    page.play("42539");
    assert_eq!(
        (page.board(), page.status()),
        ("XXXOO....".into(), "X took the top right. X wins!".into())
    );
    assert_eq!(page.cells(".latestMove"), "3");
    assert_eq!(page.eval::<String>("$('.winner').id"), "playerX");

    page.run("window.samePage = true");
    page.site.server.take_requests();
    page.click("#btnNewGame");
    assert_eq!(
        (page.board(), page.cells(".winningCell"), page.score()),
        (".........".into(), "".into(), "1 0 0".into())
    );
    assert!(page.eval::<bool>("window.samePage"));
    assert_eq!(page.site.server.take_requests(), []);
}

fn a_ninth_move_can_win_two_lines_or_draw(page: &Page) {
    page.play("123476985");
    assert_eq!((page.cells(".winningCell"), page.score()), ("13579".into(), "1 0 0".into()));
    page.click("#btnNewGame");
    page.play(DRAW);
    assert_eq!(
        (page.status(), page.score()),
        ("X took the bottom right. It's a draw.".into(), "1 1 0".into())
    );
}

fn names_are_typed_in_place_and_stay_text(page: &Page) {
    page.type_in("#nameX", &format!(" Ada 5 {}", Key::Enter));
    page.paste_in("#nameO", "<img src=x> 李 אב");
    assert_eq!(page.board(), ".........");
    page.play("5");
    assert_eq!(page.status(), "Ada 5 took the centre. <img src=x> 李 אב's turn.");
    assert_eq!(page.eval::<u32>("$$('img').length"), 0);
}

fn a_name_stops_at_twenty_characters(page: &Page) {
    page.paste_in("#nameO", &"😀".repeat(20));
    page.type_in("#nameX", "abcdefghijklmnopqrstuvw");
    assert_eq!(page.names(), ["abcdefghijklmnopqrst".into(), "😀".repeat(20)]);
    assert!(page.status().starts_with("A name can have up to 20 characters."));
    page.keys(&format!("{}{}z{}", Key::Left, Key::Left, Key::Backspace));
    assert_eq!(
        page.names()[0],
        "abcdefghijklmnopqst",
        "a refused letter should leave the caret in place"
    );
}

fn an_input_method_may_pass_the_limit_on_its_way(page: &Page) {
    let spelling = "a".repeat(25);
    page.click("#nameX");
    page.devtools(
        "Input.imeSetComposition",
        json!({ "text": spelling, "selectionStart": 25, "selectionEnd": 25 }),
    );
    assert_eq!(page.names()[0], spelling);
    page.devtools("Input.insertText", json!({ "text": "山田" }));
    assert_eq!(page.status(), "New game. 山田's turn.");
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
    page.click("#btnResetScores");
    assert!(page.answer_dialog(false).contains("Reset the score"));
    assert_eq!((page.board(), page.score()), ("XXXOO....".into(), "1 0 0".into()));

    page.click("#btnResetScores");
    page.answer_dialog(true);
    assert_eq!((page.board(), page.score()), (".........".into(), "0 0 0".into()));
    assert_eq!(page.names(), ["Ada", ""]);
}

fn undo_and_redo_step_through_a_round(page: &Page) {
    let disabled = || {
        page.eval::<String>("$$('[aria-disabled=true]').map((button) => button.textContent).join()")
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
