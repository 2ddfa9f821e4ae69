//! Mouse, touch and keyboard.

use fantoccini::key::Key;
use harness::{Engine, Settings};

use crate::page::{Page, Route};

crate::cases! {
    Engine::ALL, Route::CHECKOUT => [
        the_primary_button_plays_on_press,
        other_presses_do_not_play,
        a_tap_plays_once,
        the_menu_closes_by_escape_by_tab_and_by_a_press_outside,
        the_open_menu_holds_the_game_still_wherever_the_focus_is,
        a_click_is_ignored_only_when_it_ends_a_press_on_that_cell,
        a_digit_key_plays_whatever_it_types,
        tab_arrows_enter_and_space_play,
        digits_play_only_on_the_board,
        shortcuts_undo_and_redo_outside_names,
    ]
    // Only Chromium can be given a screen that a finger scrolls and zooms.
    [Engine::Chromium], Route::CHECKOUT => [a_scroll_does_not_play_and_quick_taps_do_not_zoom]
}

fn the_primary_button_plays_on_press(page: &Page) {
    page.press("#cell4", 0);
    assert_eq!(page.board(), "....X....");
    page.hover("#cell5");
    page.release(0);
    assert_eq!(page.board(), "....X....");
}

fn other_presses_do_not_play(page: &Page) {
    // After these buttons, WebKit's driver mistypes the next capital letter.
    page.visit_apart(&Settings::default(), press_other_buttons);
}

fn press_other_buttons(page: &Page) {
    page.run("addEventListener('contextmenu', (event) => event.preventDefault())");
    page.holding(&Key::Control, || {
        page.press("#cell0", 0);
        page.release(0);
    });
    assert_eq!(page.board(), ".........");
    for button in [1, 2] {
        page.press("#cell0", button);
        assert_eq!(page.board(), ".........", "button {button}");
        // WebKit's driver makes a left click of the release, so it must happen elsewhere.
        page.hover("h1");
        page.release(button);
    }
}

fn a_tap_plays_once(page: &Page) {
    page.tap(&["#cell0", "#cell8"]);
    page.wait_until("$('#cell8').textContent");
    assert_eq!(page.board(), "X.......O");
}

fn a_click_is_ignored_only_when_it_ends_a_press_on_that_cell(page: &Page) {
    page.click("#coach");
    page.tap(&["#cell4"]);
    page.wait_until("$('#cell4').textContent");
    // A press that no click follows, and then a screen reader's click on another cell.
    page.press("#cell0", 0);
    page.run("$('#cell8 button').click()");
    page.hover("#cell1");
    page.release(0);
    assert_eq!(page.board(), "O...X...X");
    page.run("$('#btnUndo').click(); $('#btnUndo').click(); $('#cell0 button').click()");
    assert_eq!(page.board(), "O...X....");
}

/// Drivers have only an American keyboard, so these are made-up events.
fn a_digit_key_plays_whatever_it_types(page: &Page) {
    for (key, code) in
        [("(", "Digit5"), ("١", "Digit1"), ("9", "Numpad9"), ("à", "Digit0"), ("F3", "F3")]
    {
        page.run(&format!(
            "$('#cell0 button').dispatchEvent(new KeyboardEvent('keydown', {{ key: '{key}', code: '{code}', bubbles: true }}))"
        ));
    }
    assert_eq!(page.board(), "O...X...X");
}

fn the_menu_closes_by_escape_by_tab_and_by_a_press_outside(page: &Page) {
    let is_open = || page.eval::<bool>("$('#menu').open");
    page.click("#menu summary");
    page.keys(&Key::Tab);
    assert!(is_open());
    page.keys(&Key::Escape);
    assert_eq!((is_open(), page.focused()), (false, "menu".into()));
    page.keys(&format!("{}{}", Key::Enter, Key::Tab.repeat(5)));
    assert!(!is_open());
    page.click("#menu summary");
    page.press("#cell6", 0);
    page.release(0);
    assert_eq!((is_open(), page.board()), (false, ".........".into()));
}

fn the_open_menu_holds_the_game_still_wherever_the_focus_is(page: &Page) {
    page.play("5");
    for place in ["#menu summary", "[data-text=keys_undo]"] {
        page.click(place);
        page.holding(&Key::Control, || page.keys("z"));
        assert_eq!((page.shows(".sheet"), page.board()), (true, "....X....".into()), "{place}");
    }
    page.keys(&Key::Escape);
    assert_eq!((page.shows(".sheet"), page.focused()), (false, "menu".into()));
}

fn a_scroll_does_not_play_and_quick_taps_do_not_zoom(page: &Page) {
    // The emulation belongs to the tab, and ends with it.
    let desktop = page.tab();
    page.new_tab();
    page.emulate_phone(360, 480);
    page.open_game();
    page.tap(&["#cell0", "#cell0", "#cell1"]);
    page.wait_until("$('#cell1').textContent");
    page.swipe_up("#cell7");
    page.wait_until("scrollY > 0");
    assert_eq!(page.board(), "XO.......");
    assert_eq!(page.eval::<f64>("visualViewport.scale"), 1.0);
    assert_eq!(
        page.eval::<String>("getComputedStyle(document.documentElement).touchAction"),
        "manipulation"
    );
    page.switch_to(&desktop);
}

fn tab_arrows_enter_and_space_play(page: &Page) {
    page.type_in("#nameO", &Key::Tab);
    for (key, cell) in [
        (Key::Up, 0),
        (Key::Left, 0),
        (Key::Right, 1),
        (Key::Down, 4),
        (Key::Tab, 5),
        (Key::Right, 5),
        (Key::Left, 4),
        (Key::Up, 1),
    ] {
        page.keys(&key);
        assert_eq!(page.focused(), format!("cell{cell}"), "after {key:?}");
    }
    page.keys(&format!("{}{}{}", Key::Enter, Key::Down, Key::Space));
    assert_eq!((page.board(), page.focused()), (".X..O....".into(), "cell4".into()));
    assert_eq!(
        page.eval::<String>("getComputedStyle(document.activeElement).outlineStyle"),
        "solid"
    );
}

fn digits_play_only_on_the_board(page: &Page) {
    page.type_in("h1", "9");
    page.type_in("#nameO", &format!("9{}", Key::Tab));
    page.holding(&Key::Alt, || page.keys("9"));
    page.keys("014253");
    assert_eq!((page.board(), page.focused()), ("XXXOO....".into(), "cell2".into()));

    // On to Undo, which keeps the focus when it has nothing more to do.
    page.keys(&format!("9{}{}", Key::Tab, Key::Enter.repeat(6)));
    assert_eq!((page.board(), page.focused()), (".........".into(), "btnUndo".into()));
    assert_eq!(
        page.eval::<String>("getComputedStyle(document.activeElement).opacity"),
        "1",
        "its ring would fade"
    );
}

fn shortcuts_undo_and_redo_outside_names(page: &Page) {
    let (control, meta, shift) = (&*Key::Control, &*Key::Meta, &*Key::Shift);
    page.play("123");
    for (modifiers, key, board) in [
        (String::new(), "z", "XOX......"),
        (control.into(), "z", "XO......."),
        (meta.into(), "z", "X........"),
        (format!("{control}{shift}"), "z", "XO......."),
        (control.into(), "y", "XOX......"),
    ] {
        page.holding(&modifiers, || page.keys(key));
        assert_eq!(page.board(), board, "{modifiers:?} {key}");
    }
    page.click("#nameX");
    page.holding(control, || page.keys("z"));
    assert_eq!(page.board(), "XOX......");
}
