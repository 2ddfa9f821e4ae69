//! Every way of getting the game to a browser, and every way of failing to.

use std::{fs, process::Command};

use harness::{Engine, Site, project};

use crate::page::{Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, Route::ALL => [a_round_plays, the_policy_refuses_other_scripts_and_origins, webassembly_off_says_so]
    Engine::ALL, Route::CHECKOUT => [not_built_says_so, init_waits_for_a_page_that_is_still_loading]
    Engine::ALL, [Route::Disk] => [wasm_pack_alone_replaces_the_bundle_and_names_both_routes]
    Engine::ALL, [Route::Served] => [wasm_pack_alone_plays, a_broken_build_says_so, a_wrong_build_or_a_lost_connection_does_not_blame_the_browser, no_cache_keeps_an_older_build]
    Engine::ALL, [Route::Served, Route::PackageServed] => [javascript_off_says_so]
    Engine::ALL, [Route::PackageServed] => [the_package_is_one_request]
    Engine::ALL, [Route::PackageOnDisk] => [a_page_that_cannot_start_says_what_to_do, a_damaged_package_says_so]
    Engine::ALL, [Route::Disk, Route::PackageOnDisk] => [an_old_browser_says_so]
}

fn a_round_plays(page: &Page) {
    assert_eq!(
        (page.board(), page.status()),
        (".........".into(), "Three in a row wins. X to play".into())
    );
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

/// Waits for the page to give up, and returns its reason.
fn reason_for_not_starting(page: &Page) -> String {
    page.wait_until("$('[data-state=failed]')");
    assert_eq!(page.eval::<u32>("$('#board').offsetHeight + $('#btnNewGame').offsetHeight"), 0);
    page.status()
}

fn not_built_says_so(page: &Page) {
    fs::remove_dir_all(page.site.path("game/pkg")).unwrap();
    page.open(&page.address());
    let reason = reason_for_not_starting(page);
    assert!(page.take_errors().iter().all(|error| error.starts_with("not loaded")));
    assert!(reason.contains("isn't built") && reason.contains("cargo xtask build"), "{reason}");
}

fn a_broken_build_says_so(page: &Page) {
    page.site.write("game/pkg/tic_tac_toe_bg.wasm", "not wasm");
    page.open(&page.address());
    assert!(reason_for_not_starting(page).starts_with("The game couldn't start"));
}

fn a_wrong_build_or_a_lost_connection_does_not_blame_the_browser(page: &Page) {
    page.open_game_after("window.fetch = () => Promise.reject(new TypeError())");
    assert!(reason_for_not_starting(page).contains("Check the connection"));

    // `--target web` writes no such file, or leaves that of an earlier build.
    let glue = "game/pkg/tic_tac_toe_bg.js";
    page.site.write(glue, "export function __wbg_set_wasm() {}");
    page.open(&page.address());
    assert!(reason_for_not_starting(page).contains("--target"));
    fs::remove_file(page.site.path(glue)).unwrap();
    page.open(&page.address());
    assert!(reason_for_not_starting(page).contains("--target"));
}

fn a_page_that_cannot_start_says_what_to_do(page: &Page) {
    let package = page.site.read(Site::PACKAGE);
    let cut = &package[..package.len() / 2];
    let blocked = package.replace("script-src 'sha256-", "script-src 'none'; worker-src 'sha256-");
    for (html, held_back) in [(cut, true), (&blocked, true), (&page.site.read(Site::PAGE), false)] {
        page.site.write("copy/index.html", html);
        page.open(&format!("{}?{}", page.address_of("copy/index.html"), html.len()));
        let delay: u32 = page.eval("$('.late').getAnimations()[0]?.effect.getTiming().delay ?? 0");
        assert_eq!((delay, page.shows(".late")), if held_back { (5000, false) } else { (0, true) });
        page.finish_animations();
        assert!(page.shows(".late") && page.status().contains("reload the page or get a new copy"));
        assert!(page.eval::<bool>("$('.late').getBoundingClientRect().bottom < innerHeight"));
        page.take_errors();
    }
}

/// Runs a bare `wasm-pack build` over the site's copy of `pkg/`.
fn build_with_wasm_pack_alone(page: &Page) {
    let mut command = Command::new("wasm-pack");
    command.args(["build", "--out-dir"]).arg(page.site.path("game/pkg")).current_dir(project());
    // Its flags differ from those of `cargo xtask build`, and each would make the other start over.
    let output = command.env("CARGO_TARGET_DIR", project().join("target/bare")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn wasm_pack_alone_replaces_the_bundle_and_names_both_routes(page: &Page) {
    build_with_wasm_pack_alone(page);
    page.open(&page.address());
    let reason = reason_for_not_starting(page);
    assert_eq!(page.take_errors().len(), 1, "a module is a syntax error in a classic script");
    assert!(reason.contains("cargo xtask build") && reason.contains("http.server"), "{reason}");
}

fn wasm_pack_alone_plays(page: &Page) {
    fs::remove_dir_all(page.site.path("game/pkg")).unwrap();
    build_with_wasm_pack_alone(page);
    page.open_game();
    a_round_plays(page);
}

fn no_cache_keeps_an_older_build(page: &Page) {
    let file = page.site.path("game/pkg/tic_tac_toe_bg.wasm");
    let mut wasm = fs::read(&file).unwrap();
    let words = wasm.windows(8).position(|bytes| bytes == b"Three in").unwrap();
    wasm[words..][..5].copy_from_slice(b"Seven");
    fs::write(file, wasm).unwrap();
    page.open_game();
    assert_eq!(page.status(), "Seven in a row wins. X to play");
}

fn webassembly_off_says_so(page: &Page) {
    page.open_game_after("delete globalThis.WebAssembly");
    assert!(reason_for_not_starting(page).starts_with("WebAssembly is turned off"));
}

fn an_old_browser_says_so(page: &Page) {
    page.open_game_after("delete globalThis.DecompressionStream");
    assert!(reason_for_not_starting(page).ends_with("try a newer browser."));
}

fn a_damaged_package_says_so(page: &Page) {
    // Every gzip file starts like this in base64.
    let damaged = page.site.read(Site::PACKAGE).replacen("H4sI", "H4sIAAAA", 1);
    page.site.write("copy/index.html", damaged);
    page.open(&page.address_of("copy/index.html"));
    assert!(reason_for_not_starting(page).contains("get a new copy"));
    assert!(page.take_errors().iter().all(|error| error.starts_with("refused")));
}

/// The page seems to be loading, to the module alone, until the test sends `load` again.
pub const SEEMS_TO_BE_LOADING: &str =
    "const state = () => (new Error().stack.includes('wasm') ? 'interactive' : 'complete');
     Object.defineProperty(document, 'readyState', { get: state });
     addEventListener('load', (event) => event.isTrusted && event.stopImmediatePropagation())";

fn init_waits_for_a_page_that_is_still_loading(page: &Page) {
    page.open_game_after(SEEMS_TO_BE_LOADING);
    page.wait_until("window.onload");
    assert_eq!(page.state(), "loading");
    assert!(page.shows("#board"));
    for control in ["#nameX", "#coach", "#opponent", "#btnNewGame", "#menu summary"] {
        assert!(!page.shows(control), "{control} would take input and lose it");
    }
    page.run("dispatchEvent(new Event('load'))");
    a_round_plays(page);
}

fn javascript_off_says_so(page: &Page) {
    page.open_in_frame("sandbox=allow-same-origin");
    let shown: String = page.eval("$('iframe').contentDocument.body.innerText");
    assert!(
        shown.contains("JavaScript is turned off")
            && !shown.contains("New Game")
            && !shown.contains("started"),
        "{shown}"
    );
}

fn the_package_is_one_request(page: &Page) {
    a_round_plays(page);
    let paths = Vec::from_iter(page.site.server.take_requests().into_iter().map(|(path, _)| path));
    // The first is the blank page that every test starts from.
    assert_eq!(paths[1..], ["/alone/noughts.html"]);
}
