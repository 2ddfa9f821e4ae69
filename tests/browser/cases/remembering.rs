//! Reloads, restarts, other tabs, and storage that fails.

use harness::{Browser, Engine, Settings};

use crate::page::{Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, Route::ALL => [a_reload_keeps_everything]
    Engine::ALL, Route::CHECKOUT => [
        a_version_1_save_is_migrated_once,
        a_typed_name_survives_closing_the_tab,
        reset_zeroes_the_score_that_was_asked_about,
        a_reload_keeps_a_pending_reply,
        tabs_share_one_game,
        an_action_reads_the_save_first,
        a_reply_reads_the_save_first,
        a_damaged_line_is_marked_and_said_once,
        full_storage_is_said_for_as_long_as_it_lasts,
    ]
    Engine::ALL, [Route::Served] => [a_watching_tab_redraws_without_writing, back_shows_the_saved_game]
    Engine::ALL, [Route::PackageServed] => [a_sandboxed_frame_plays_and_resets_without_storage]
    // WebKit's automation keeps no profile.
    [Engine::Chromium, Engine::Firefox], Route::CHECKOUT => [a_restart_keeps_the_game]
}

const KEY: &str = "tic-tac-toe:v2";

fn stored(page: &Page, key: &str) -> Option<String> {
    page.eval(&format!("localStorage.getItem({key:?})"))
}

/// Changes the save as another tab would, but with no event to say so.
fn store(page: &Page, key: &str, text: &str) {
    page.run(&format!("localStorage.setItem({key:?}, {})", serde_json::json!(text)));
}

fn fill_storage(page: &Page) {
    page.run(
        "let filler = '';
         for (let size = 1 << 23; size >= 1; size >>= 1) {
           try { localStorage.setItem('filler', filler + 'f'.repeat(size)); filler += 'f'.repeat(size); } catch {}
         }",
    );
}

fn a_reload_keeps_everything(page: &Page) {
    assert_eq!(page.eval::<u32>("localStorage.length"), 0, "only looking stores nothing");
    page.type_in("#nameX", "Ada");
    page.click("#btnSwap");
    page.click("#coach");
    page.play(X_WINS);
    page.click("#btnUndo");
    page.reload_game();
    assert_eq!((page.board(), page.score()), ("XX.OO....".into(), "1 0 0".into()));
    assert_eq!((page.names(), page.eval("$('#coach').checked")), (["".into(), "Ada".into()], true));
    page.click("#btnRedo");
    page.reload_game();
    page.click("#btnNewGame");
    assert_eq!(page.score(), "1 0 0");
}

fn a_version_1_save_is_migrated_once(page: &Page) {
    let old = include_str!("../../fixtures/save-v1.txt");
    store(page, "tic-tac-toe:v1", old);
    page.reload_game();
    assert_eq!((page.board(), page.score()), ("O...X...X".into(), "5 7 1".into()));
    assert_eq!(page.names(), ["Computer", "Ada"]);
    assert_eq!(stored(page, "tic-tac-toe:v1").as_deref(), Some(old));

    store(page, "tic-tac-toe:v1", &old.replace("Ada", "Eve"));
    page.reload_game();
    assert_eq!(page.names(), ["Computer", "Ada"]);
}

fn back_shows_the_saved_game(page: &Page) {
    page.type_in("#nameX", "Ada");
    page.type_in("#nameO", "Ben");
    page.click("#coach");
    page.choose("easy");
    page.choose("friend");
    page.open_html("");
    store(page, KEY, &stored(page, KEY).unwrap().replace("friend.score=0", "friend.score=7"));
    page.back();
    page.wait_until("$('#scoreX')?.textContent === '7'");
    page.run("await new Promise((resolve) => setTimeout(resolve, 100))");
    assert_eq!(
        (page.names(), page.eval("$('#coach').checked")),
        (["Ada".into(), "Ben".into()], true)
    );
    page.forward();
    page.wait_until("!$('main')");
    store(page, KEY, "opponent=medium\nsound=on");
    page.back();
    page.wait_until("$('[value=medium]')?.checked && $('#sound').checked && !$('#coach').checked");
    // After Back, Firefox may look for a favicon.ico, which the policy refuses.
    assert!(page.take_errors().iter().all(|error| error == "refused: img-src"));
}

fn a_typed_name_survives_closing_the_tab(page: &Page) {
    page.type_in("#nameX", "Ada");
    page.new_tab();
    page.close_other_tabs();
    page.open_game();
    page.wait_until("$('#nameX').value === 'Ada'");
}

fn reset_zeroes_the_score_that_was_asked_about(page: &Page) {
    page.play(X_WINS);
    page.ask_to_reset();
    let asking = page.tab();
    page.new_tab();
    page.open_game();
    page.run(&format!("localStorage[{KEY:?}] = localStorage[{KEY:?}].replace('perfect.score=0 0 0', 'perfect.score=0 2 3')"));
    page.choose("perfect");
    page.type_in("#nameX", "Ada");
    page.play("1");
    page.wait_until("$('#cell4').textContent");

    page.switch_to(&asking);
    page.wait_until(&format!("localStorage[{KEY:?}].includes('X 2 15')"));
    assert!(page.text("#question").contains("friends"));
    page.click("[value=reset]");
    assert_eq!((page.board(), page.score()), ("X...O....".into(), "0 3 2".into()));
    page.choose("friend");
    assert_eq!((page.names(), page.score()), (["Ada".into(), "".into()], "0 0 0".into()));
}

fn a_reload_keeps_a_pending_reply(page: &Page) {
    page.hold_timers();
    page.choose("perfect");
    page.play("1");
    page.reload_game();
    page.wait_until("$('#cell4').textContent");
    assert_eq!(page.board(), "X...O....");
}

fn a_restart_keeps_the_game(page: &Page) {
    let settings = Settings { profile: Some(page.site.path("profile")), dark: false };
    std::fs::create_dir(page.site.path("profile")).unwrap();
    for moves in [X_WINS, ""] {
        let page = Page { browser: &Browser::start(page.engine, &settings), ..*page };
        page.open_game();
        page.play(moves);
        assert_eq!((page.board(), page.score()), ("XXXOO....".into(), "1 0 0".into()));
        assert_eq!(page.take_errors(), [""; 0]);
    }
}

fn tabs_share_one_game(page: &Page) {
    let first = page.tab();
    let second = page.new_tab();
    page.open_game();
    page.type_in("#nameO", "Ben");
    page.play(X_WINS);

    page.switch_to(&first);
    page.wait_until("$('#scoreX').textContent === '1'");
    page.type_in("#nameX", "Ada");
    page.click("#btnNewGame");
    page.play(X_WINS);

    page.switch_to(&second);
    page.wait_until("$('#scoreX').textContent === '2'");
    assert_eq!(page.names(), ["Ada", "Ben"]);
}

fn a_watching_tab_redraws_without_writing(page: &Page) {
    page.hold_timers();
    page.run("window.writes = 0; Storage.prototype.setItem = () => window.writes++");
    let watching = page.tab();
    page.new_tab();
    page.open_game();
    page.hold_timers();
    page.choose("perfect");
    page.play("1");

    page.switch_to(&watching);
    page.wait_until("$('#cell0').textContent");
    assert_eq!(page.eval::<u32>("window.writes"), 0);
    assert_eq!(page.timers(), [1000], "the tab that moved should get to reply first");
}

fn an_action_reads_the_save_first(page: &Page) {
    page.play("1");
    store(page, KEY, &stored(page, KEY).unwrap().replace("friend.score=0", "friend.score=7"));
    page.play("2");
    assert_eq!((page.board(), page.score()), ("XO.......".into(), "7 0 0".into()));

    store(page, KEY, &stored(page, KEY).unwrap().replace("friend.score=7", "friend.score=8"));
    page.run("dispatchEvent(new Event('focus'))");
    assert_eq!(page.score(), "8 0 0");
}

fn a_reply_reads_the_save_first(page: &Page) {
    page.hold_timers();
    page.choose("perfect");
    page.play("1");
    store(page, KEY, &stored(page, KEY).unwrap().replace("round=X 1 1", "round=X 1 9"));
    page.end_pause();
    assert_eq!(page.board(), "........X", "the new position gets a pause of its own");
    page.end_pause();
    assert_eq!(page.board(), "....O...X");
}

fn a_damaged_line_is_marked_and_said_once(page: &Page) {
    store(page, KEY, "name1=Ada \nfriend.score=1 2\ntheme=sea");
    page.reload_game();
    assert!(page.trouble().contains("damaged"));
    page.reload_game();
    assert_eq!((page.trouble(), page.names()), ("".into(), ["Ada".into(), "".into()]));
    page.play("5");
    assert!(stored(page, KEY).unwrap().ends_with("damaged=friend.score=1 2\ntheme=sea\n"));
}

fn full_storage_is_said_for_as_long_as_it_lasts(page: &Page) {
    page.click("#btnNewGame");
    for (moves, full) in [("14", true), ("2", false), ("53", true)] {
        page.run("localStorage.removeItem('filler')");
        if full {
            fill_storage(page);
        }
        for digit in moves.chars() {
            page.play(&digit.to_string());
            assert_eq!(page.trouble().starts_with("Can't save"), full, "after {digit}");
        }
    }
    assert_eq!(page.score(), "1 0 0");
}

fn a_sandboxed_frame_plays_and_resets_without_storage(page: &Page) {
    // A sandboxed frame is refused storage just as a site with blocked data is.
    page.open_in_frame("sandbox=allow-scripts width=400 height=700");
    page.enter_frame();
    page.wait_for_start();
    assert!(page.trouble().starts_with("Can't save"));
    page.play(X_WINS);
    assert_eq!(page.score(), "1 0 0");
    page.ask_to_reset();
    page.click("[value=reset]");
    assert_eq!(page.score(), "0 0 0");
    assert!(page.trouble().starts_with("Can't save"));
}
