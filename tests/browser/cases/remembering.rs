//! Reloads, restarts, other tabs, and storage that fails.

use harness::{Browser, Engine, Settings};

use crate::page::{Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, Route::ALL => [a_reload_keeps_everything]
    Engine::ALL, Route::CHECKOUT => [
        a_version_1_save_opens,
        a_reload_keeps_a_pending_reply,
        tabs_share_one_game,
        an_action_reads_the_save_first,
        a_reply_reads_the_save_first,
        a_damaged_save_is_set_aside,
        full_storage_is_said_once,
        damage_is_kept_where_it_cannot_be_set_aside,
    ]
    Engine::ALL, [Route::Served] => [a_watching_tab_redraws_without_writing]
    Engine::ALL, [Route::PackageServed] => [blocked_storage_is_said_once]
    // WebKit's automation keeps no profile.
    [Engine::Chromium, Engine::Firefox], Route::CHECKOUT => [a_restart_keeps_the_game]
}

const KEY: &str = "tic-tac-toe:v1";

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

fn a_version_1_save_opens(page: &Page) {
    store(page, KEY, include_str!("../../fixtures/save-v1.txt"));
    page.reload_game();
    assert_eq!((page.board(), page.score()), ("O...X...X".into(), "5 7 1".into()));
    assert_eq!(page.names(), ["Computer", "Ada"]);
    assert_eq!(page.eval::<String>("$('#opponent').value"), "medium");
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
    store(page, KEY, &stored(page, KEY).unwrap().replace("friend=0", "friend=7"));
    page.play("2");
    assert_eq!((page.board(), page.score()), ("XO.......".into(), "7 0 0".into()));

    store(page, KEY, &stored(page, KEY).unwrap().replace("friend=7", "friend=8"));
    page.run("dispatchEvent(new Event('focus'))");
    assert_eq!(page.score(), "8 0 0");
}

fn a_reply_reads_the_save_first(page: &Page) {
    page.hold_timers();
    page.choose("perfect");
    page.play("1");
    store(page, KEY, &stored(page, KEY).unwrap().replace("moves=1", "moves=9"));
    page.end_pause();
    assert_eq!(page.board(), "........X", "the new position gets a pause of its own");
    page.end_pause();
    assert_eq!(page.board(), "....O...X");
}

fn a_damaged_save_is_set_aside(page: &Page) {
    for key in [KEY, "tic-tac-toe:v2", "another page's"] {
        store(page, key, "name1=Ada\nna");
    }
    page.reload_game();
    assert_eq!(
        page.status(),
        "The saved game was damaged, so the score starts again. New game. X's turn."
    );
    page.reload_game();
    assert_eq!(page.status(), "New game. X's turn.");
    page.play("5");
    for key in ["tic-tac-toe:v1:damaged", "tic-tac-toe:v2", "another page's"] {
        assert_eq!(stored(page, key).as_deref(), Some("name1=Ada\nna"), "{key}");
    }
}

fn damage_is_kept_where_it_cannot_be_set_aside(page: &Page) {
    let damaged = "?".repeat(500);
    store(page, KEY, &damaged);
    fill_storage(page);
    page.reload_game();
    page.play("5");
    assert!(page.status().contains("won't be remembered"));
    assert_eq!(stored(page, KEY), Some(damaged));
}

fn full_storage_is_said_once(page: &Page) {
    page.click("#btnNewGame");
    fill_storage(page);
    page.play("1");
    assert!(page.status().contains("won't be remembered"), "{}", page.status());
    for digit in "4253".chars() {
        page.play(&digit.to_string());
        assert!(!page.status().contains("remembered"));
    }
    page.click("#btnNewGame");
    assert_eq!((page.score(), page.status()), ("1 0 0".into(), "New game. X's turn.".into()));
}

fn blocked_storage_is_said_once(page: &Page) {
    // A sandboxed frame is refused storage just as a site with blocked data is.
    page.open_in_frame("sandbox=allow-scripts width=400 height=640");
    page.enter_frame();
    page.wait_for_start();
    assert!(page.status().contains("won't be remembered"));
    page.play(X_WINS);
    assert_eq!(
        (page.score(), page.status()),
        ("1 0 0".into(), "X took the top right. X wins!".into())
    );
}
