//! Proof, in each engine, that the other tests can fail.

use std::panic::{self, AssertUnwindSafe};

use harness::Engine;

use crate::page::{Page, Route};

crate::cases! {
    Engine::ALL, Route::CHECKOUT => [page_errors_fail_a_test]
    Engine::ALL, [Route::Disk] => [files_cannot_fetch_each_other]
}

fn page_errors_fail_a_test(page: &Page) {
    type Test = fn(&Page);
    let tests: [(&str, Test); 5] = [
        ("planted", |page| page.open_html("<script>Promise.reject(new Error('planted'))</script>")),
        ("not loaded", |page| page.open_html("<script src=missing.js></script>")),
        // From disk, WebKit says only "Script error."
        ("rror", |page| page.open_game_after("throw new Error()")),
        ("framed", |page| {
            page.open_html("<iframe srcdoc=\"<script>pageErrors = ['framed']</script>\"></iframe>");
            page.enter_frame();
        }),
        // A real panic in Rust, from a page that is then left.
        ("the page has no #coach", |page| {
            page.open_game_after(&crate::failing::hide("#coach"));
            page.wait_until("$('[data-state=failed]')");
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
