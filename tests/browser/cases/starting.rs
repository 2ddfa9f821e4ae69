//! Every way of getting the game to a browser, and every way of failing to.

use std::fs;
use std::panic::{self, AssertUnwindSafe};

use browser::{Engine, Site, gzip, project};

use crate::page::{Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, Route::ALL => [a_round_plays, the_policy_refuses_other_scripts_and_origins]
    Engine::ALL, Route::CHECKOUT => [
        page_errors_fail_a_test,
        not_built_says_so,
        a_broken_build_says_so,
        webassembly_off_says_so,
        init_waits_for_a_page_that_is_still_loading,
    ]
    Engine::ALL, [Route::Disk] => [files_cannot_fetch_each_other, wasm_pack_alone_names_both_routes]
    Engine::ALL, [Route::Served] => [wasm_pack_alone_plays, javascript_off_says_so, no_cache_keeps_an_older_build]
    Engine::ALL, [Route::PackageServed] => [the_package_is_one_request]
    [Engine::Chromium], [Route::PackageOnDisk] => [the_package_stays_small, the_module_does_not_name_its_builder]
}

/// The gzipped size in `docs/performance.md`.
const PACKAGE_BYTES: usize = 31_000;

fn a_round_plays(page: &Page) {
    assert_eq!((page.board(), page.status()), (".........".into(), "New game. X's turn.".into()));
    page.play(X_WINS);
    assert_eq!((page.board(), page.cells(".winningCell")), ("XXXOO....".into(), "123".into()));
    assert!(page.eval::<bool>("getComputedStyle($('#cell0')).backgroundColor !== getComputedStyle($('#cell8')).backgroundColor"));
}

fn the_policy_refuses_other_scripts_and_origins(page: &Page) {
    let elsewhere = Site::built();
    page.run(&format!(
        "document.head.append(Object.assign(document.createElement('script'), {{ text: 'document.title = 1' }}));
         await fetch('{}', {{ mode: 'no-cors' }}).catch(() => {{}})",
        elsewhere.server.address(Site::PAGE)
    ));
    assert_eq!(page.eval::<String>("document.title"), "Tic-Tac-Toe");
    assert_eq!(elsewhere.server.take_requests(), []);
    let policy: String = page.eval("$('meta[http-equiv]').content");
    assert!(
        policy.starts_with("default-src 'none'") && !policy.contains("unsafe-inline"),
        "{policy}"
    );
    assert_eq!(policy.contains("'self'"), Route::CHECKOUT.contains(&page.route), "{policy}");
    page.wait_until("window.pageErrors.length === 2");
    assert_eq!(page.take_errors(), ["refused: script-src-elem", "refused: connect-src"]);
}

fn page_errors_fail_a_test(page: &Page) {
    type Test = fn(&Page);
    let tests: [(&str, Test); 4] = [
        ("planted", |page| page.open_html("<script>Promise.reject(new Error('planted'))</script>")),
        ("not loaded", |page| page.open_html("<script src=missing.js></script>")),
        // From disk a browser hides what a script threw, but not that it did.
        ("rror", |page| start_with(page, "throw new Error()")),
        // A real panic in Rust, from a page that is then left.
        ("the page has no #coach", |page| {
            start_with(page, "document.getElementById('coach').remove()");
            page.wait_until("$('#status.failed')");
            page.open_game();
        }),
    ];
    for (expected, test) in tests {
        let report = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let result = panic::catch_unwind(AssertUnwindSafe(|| Page::visit(page, page.route, test)));
        panic::set_hook(report);
        let failure = result.expect_err(expected).downcast::<String>().unwrap();
        let errors = failure.split_once("unexpected page errors").map(|(_, errors)| errors);
        assert!(errors.is_some_and(|errors| errors.contains(expected)), "{failure}");
    }
}

/// If this fails, automation has relaxed the rules that make loading from disk hard.
fn files_cannot_fetch_each_other(page: &Page) {
    page.open_html("");
    assert!(page.eval::<bool>("fetch('game/style.css').then(() => false, () => true)"));
}

/// Opens a page that can't start and returns its reason.
fn reason_for_not_starting(page: &Page) -> String {
    page.open(&page.address());
    page.wait_until("$('#status.failed')");
    assert_eq!(page.eval::<u32>("$('#board').offsetHeight + $('#btnNewGame').offsetHeight"), 0);
    page.status()
}

fn not_built_says_so(page: &Page) {
    fs::remove_dir_all(page.site.path("game/pkg")).unwrap();
    let reason = reason_for_not_starting(page);
    assert!(page.take_errors().iter().all(|error| error.starts_with("not loaded")));
    assert!(reason.contains("isn't built") && reason.contains("cargo xtask build"), "{reason}");
}

fn a_broken_build_says_so(page: &Page) {
    page.site.write("game/pkg/tic_tac_toe_bg.wasm", "not wasm");
    page.site.write(
        "game/pkg/tic_tac_toe.js",
        "globalThis.embeddedGame = { glue: {}, wasm: new ArrayBuffer(8) }",
    );
    assert!(reason_for_not_starting(page).starts_with("The game couldn't start"));
}

/// Leaves `pkg/` as a bare `wasm-pack build` does: its entry file is a module again.
fn undo_the_embedding(page: &Page) {
    page.site.write("game/pkg/tic_tac_toe.js", r#"import * as wasm from "./tic_tac_toe_bg.wasm";"#);
}

fn wasm_pack_alone_names_both_routes(page: &Page) {
    undo_the_embedding(page);
    let reason = reason_for_not_starting(page);
    assert_eq!(page.take_errors().len(), 1, "a module is a syntax error in a classic script");
    assert!(reason.contains("cargo xtask build") && reason.contains("http.server"), "{reason}");
}

fn wasm_pack_alone_plays(page: &Page) {
    undo_the_embedding(page);
    page.open_game();
    a_round_plays(page);
}

fn no_cache_keeps_an_older_build(page: &Page) {
    let file = page.site.path("game/pkg/tic_tac_toe_bg.wasm");
    let mut wasm = fs::read(&file).unwrap();
    let words = wasm.windows(8).position(|bytes| bytes == b"New game").unwrap();
    wasm[words..][..3].copy_from_slice(b"2nd");
    fs::write(file, wasm).unwrap();
    page.open_game();
    assert_eq!(page.status(), "2nd game. X's turn.");
}

/// Opens a copy of the page whose loader begins with `script`.
fn start_with(page: &Page, script: &str) {
    page.site
        .write("game/www/edited.js", format!("{script};\n{}", page.site.read("game/www/load.js")));
    page.site.write("game/edited.html", page.site.read(Site::PAGE).replace("load.js", "edited.js"));
    page.open(&page.address_of("game/edited.html"));
}

fn webassembly_off_says_so(page: &Page) {
    start_with(page, "delete globalThis.WebAssembly");
    page.wait_until("$('#status.failed')");
    assert!(page.status().starts_with("WebAssembly is turned off"));
}

fn init_waits_for_a_page_that_is_still_loading(page: &Page) {
    start_with(
        page,
        "Object.defineProperty(document, 'readyState', { get: () => (new Error().stack.includes('wasm') ? 'interactive' : 'complete') })",
    );
    page.wait_until("window.onload");
    page.run("dispatchEvent(new Event('load'))");
    page.wait_for_start();
    a_round_plays(page);
}

fn javascript_off_says_so(page: &Page) {
    page.open_in_frame("sandbox=allow-same-origin");
    let shown: String = page.eval("$('iframe').contentDocument.body.innerText");
    assert!(shown.contains("JavaScript is turned off") && !shown.contains("New Game"), "{shown}");
}

fn the_package_is_one_request(page: &Page) {
    a_round_plays(page);
    let paths = Vec::from_iter(page.site.server.take_requests().into_iter().map(|(path, _)| path));
    // The first is the blank page that every test starts from.
    assert_eq!(paths[1..], ["/alone/noughts.html"]);
}

fn the_package_stays_small(_: &Page) {
    let bytes = gzip(&fs::read(project().join("dist/tic-tac-toe.html")).unwrap()).len();
    assert!(
        bytes <= PACKAGE_BYTES * 105 / 100,
        "{bytes} bytes gzipped is over 5% more than {PACKAGE_BYTES}"
    );
}

fn the_module_does_not_name_its_builder(page: &Page) {
    let wasm = fs::read(page.site.path("game/pkg/tic_tac_toe_bg.wasm")).unwrap();
    let home = std::env::home_dir().unwrap().join(".cargo");
    assert!(!String::from_utf8_lossy(&wasm).contains(home.to_str().unwrap()));
}
