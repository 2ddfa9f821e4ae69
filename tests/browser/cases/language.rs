//! Choosing a language, and how each one fits.

use fantoccini::key::Key;
use harness::Engine;
use tic_tac_toe::language::{Language, Message, Sentence};

use crate::accessibility::{load_axe, violations};
use crate::layout::{FIXED, misfits, open_measured, places};
use crate::page::{LOST_TO_MEDIUM, Page, Route};

crate::cases! {
    Engine::ALL, [Route::Served] => [
        the_browsers_language_is_used_until_one_is_chosen,
        arabic_runs_right_to_left_but_the_board_does_not,
        every_language_fits_a_small_phone,
    ]
    [Engine::Chromium], [Route::Served] => [axe_finds_nothing_in_any_language]
}

fn language(page: &Page) -> String {
    page.eval("`${$('html').lang} ${$('html').dir} ${$('#language').value} ${document.title}`")
}

fn choose_language(page: &Page, tag: &str) {
    page.click("#menu summary");
    page.click(&format!("#language [value={tag}]"));
    // Not every driver presses the option, and then the next press would be the second on Menu.
    page.pause();
    page.click("#menu summary");
}

fn the_browsers_language_is_used_until_one_is_chosen(page: &Page) {
    page.open_game_after(
        "Object.defineProperty(navigator, 'languages', { value: ['ko', 'pt-BR', 'en'] })",
    );
    page.wait_for_start();
    page.play("5");
    assert_eq!(
        (language(page), page.status()),
        ("pt ltr pt Jogo da Velha".into(), "X jogou no centro. É a vez de O".into())
    );
    assert!(!page.eval::<String>("localStorage['tic-tac-toe:v2']").contains("language"));

    choose_language(page, "ja");
    assert_eq!((page.board(), page.text("#btnUndo span")), ("....X....".into(), "もどる".into()));
    // With no name typed, the only Latin letters are the marks, the keys, and the list of languages.
    let latin: Vec<String> = page.eval(
        "$$('main *').filter((any) => !any.closest('select, noscript, .sheet p'))
           .flatMap((any) => [any.children.length ? '' : any.textContent, any.getAttribute('aria-label'), any.placeholder])
           .filter((text) => /[a-z]/.test(text ?? ''))",
    );
    // A message that has no translation yet is rightly in English.
    let japanese = Language::first_of(["ja"]);
    let is_said = |text: &String| Message::ALL.iter().any(|&any| japanese.text(any) == text);
    assert!(latin.iter().all(is_said), "{latin:?}");
    page.reload_game();
    assert_eq!(language(page), "ja ltr ja まるばつゲーム");
}

fn arabic_runs_right_to_left_but_the_board_does_not(page: &Page) {
    open_measured(page, 900, 600);
    let board = places(page, "td");
    page.type_in("#nameX", "Ada");
    choose_language(page, "ar");
    assert_eq!((language(page), places(page, "td")), ("ar rtl ar إكس أو".into(), board));
    assert!(page.eval::<bool>("$('#btnUndo').offsetLeft > $('#btnRedo').offsetLeft"));
    assert_eq!(page.text("strong bdi[translate=no]"), "Ada");
    page.type_in("#nameO", &format!("{}{}", Key::Tab, Key::Right));
    assert_eq!(page.focused(), "cell1");
}

/// Each message of these kinds, with the longest cell and a long name in its places.
fn longest(language: &Language, kinds: &[&str]) -> Vec<String> {
    let cells = tic_tac_toe::Cell::ALL.map(|cell| language.cell(cell));
    let cell = cells.iter().max_by_key(|cell| cell.to_string().chars().count()).unwrap();
    let (name, mark) = (Sentence::words("Maximiliano"), Sentence::words("O"));
    let arguments = [("cell", cell), ("player", &name), ("mark", &mark)];
    let is_wanted =
        |message: &&Message| kinds.iter().any(|kind| format!("{message:?}").starts_with(kind));
    let wanted = Message::ALL.iter().filter(is_wanted);
    wanted.map(|&message| language.say(message, &arguments).to_string()).collect()
}

/// Puts each text in turn in place of an element's words, and checks that it fits and moves nothing.
fn check_texts(page: &Page, element: &str, texts: Vec<String>, case: &str) {
    page.run("$('#advice').textContent = ' '");
    let problems: Vec<String> = page.eval(&format!(
        "((before, words) => {}.flatMap((text) => {{
           words.textContent = text;
           const found = [...window.misfits(), ...(window.places({FIXED:?}) === before ? [] : ['the page moves'])];
           return found.map((problem) => `${{text}}: ${{problem}}`);
         }}))(window.places({FIXED:?}), [...$({element:?}).childNodes].findLast((node) => node.nodeName !== 'svg'))",
        serde_json::json!(texts)
    ));
    assert_eq!(problems, [""; 0], "{case}");
}

fn every_language_fits_a_small_phone(page: &Page) {
    for (width, height) in [(320, 568), (360, 640), (568, 320)] {
        open_measured(page, width, height);
        let board = places(page, "td, .words");
        let inks: Vec<u32> = page.eval(
            "['ب', 'क', 'あ', '井', '\\u{10fffd}'].map((letter) => {
               const canvas = document.createElement('canvas').getContext('2d');
               canvas.font = '20px system-ui, sans-serif';
               canvas.fillText(letter, 5, 30);
               return canvas.getImageData(0, 0, 40, 40).data.reduce((ink, byte) => ink + byte);
             })",
        );
        assert!(!inks[..4].contains(&inks[4]), "a script has no font, and is drawn as boxes");

        for (tag, _) in Language::all() {
            let (language, case) = (Language::first_of([tag]), format!("{tag} at {width}"));
            let check = |state: &str| {
                assert_eq!(
                    (misfits(page), places(page, "td, .words")),
                    (vec![], board.clone()),
                    "{case}, {state}"
                )
            };
            for state in [
                "coach=on; friend.round=X 3 159",
                "opponent=perfect; perfect.round=X 9 513746928",
                "coach=on; friend.round=X 5 58139",
            ] {
                page.load(&format!("language={tag}; name1=Charlotte; name2=ليلى; {state}"));
                check(state);
            }
            page.load(&format!("language={tag}; {LOST_TO_MEDIUM}"));
            assert_eq!(page.eval::<u32>("$$('bdi, [readonly]').filter((name) => name.offsetWidth > 1 && name.scrollWidth > name.clientWidth).length"), 0, "{case}");
            check_texts(page, "#advice", longest(&language, &["Review"]), &case);

            page.run("$('[value=practice]').click()");
            check("practice");
            let threat = language.say(Message::Threat, &[]);
            let examples = longest(&language, &["Example"])
                .into_iter()
                .map(|text| threat.clone().then(&Sentence::words(&text)).to_string());
            let others = longest(&language, &["Advice", "Right", "Wrong", "Finale"]);
            check_texts(page, "#advice", examples.chain(others).collect(), &case);
            let two_lines = |kinds: &[&str]| {
                for text in longest(&language, kinds) {
                    page.run(&format!(
                        "[...$('strong > span').childNodes].find((node) => node.data).data = {}",
                        serde_json::json!(text)
                    ));
                    assert!(
                        page.eval::<bool>("$('strong').offsetHeight < 46"),
                        "{case}: {text} takes over two lines"
                    );
                }
            };
            two_lines(&["Task"]);
            page.run(&format!(
                "$('#cell{} button').click()",
                crate::practice::answer(page, true).parse::<u8>().unwrap() - 1
            ));
            let verdicts =
                [Message::Right, Message::Wrong, Message::Held, Message::Star, Message::AllStars]
                    .map(|message| language.text(message).to_owned());
            check_texts(page, "strong > span", verdicts.into(), &case);

            page.run(
                "$('[value=friend]').click(); $('#menu').open = true; $('#offline').hidden = false",
            );
            check("the menu");
            page.run("$('#btnResetScores').click()");
            check("the dialog");
            page.run("$('[value=cancel]').click()");
            assert_eq!(page.eval::<u32>("$('html').scrollHeight"), height, "{case} scrolls");
        }
    }
}

fn axe_finds_nothing_in_any_language(page: &Page) {
    page.open_at(320, 640);
    load_axe(page);
    for (tag, _) in Language::all() {
        page.load(&format!("language={tag}; coach=on; {LOST_TO_MEDIUM}"));
        assert_eq!(violations(page), [""; 0], "{tag}");
    }
}
