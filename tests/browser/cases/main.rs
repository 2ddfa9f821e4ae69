//! The built page in every installed engine, with real input. Run it with `cargo xtask test`.

mod accessibility;
mod computer;
mod double_press;
mod failing;
mod input;
mod installing;
mod language;
mod layout;
mod look;
mod page;
mod playing;
mod practice;
mod remembering;
mod self_checks;
mod sound;
mod starting;

use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use harness::{Browser, Engine, Settings};
use libtest_mimic::{Arguments, Trial};
use page::{Page, Route};

/// A test, and where it runs.
struct Case {
    name: &'static str,
    run: fn(&Page),
    engines: &'static [Engine],
    routes: &'static [Route],
}

/// Lists test functions under the engines and the routes that they run in.
macro_rules! cases {
    ($($engines:expr, $routes:expr => [$($test:ident),+ $(,)?])+) => {
        pub const CASES: &[crate::Case] = &[$($(crate::Case {
            name: concat!(module_path!(), "::", stringify!($test)),
            run: $test,
            engines: &$engines,
            routes: &$routes,
        },)+)+];
    };
}
use cases;

const CASES: &[&[Case]] = &[
    self_checks::CASES,
    starting::CASES,
    failing::CASES,
    playing::CASES,
    input::CASES,
    double_press::CASES,
    computer::CASES,
    remembering::CASES,
    accessibility::CASES,
    layout::CASES,
    language::CASES,
    installing::CASES,
    look::CASES,
    practice::CASES,
    sound::CASES,
];

fn main() -> ExitCode {
    let (found, missing): (Vec<_>, Vec<_>) =
        Engine::ALL.into_iter().partition(|engine| engine.is_installed());
    println!("Testing in {found:?}. Not installed: {missing:?}.");
    assert!(!found.is_empty(), "no browser with a WebDriver server was found");
    assert!(missing.is_empty() || std::env::var_os("CI").is_none(), "CI needs all three engines");

    // One browser at a time, kept from test to test until one fails.
    let running = Arc::new(Mutex::new(None::<Browser>));
    let mut trials = Vec::new();
    for engine in found {
        for case in CASES.iter().copied().flatten().filter(|case| case.engines.contains(&engine)) {
            for &route in case.routes {
                let running = Arc::clone(&running);
                let name = format!("{engine:?}::{route:?}{}", case.name.trim_start_matches("page"));
                trials.push(Trial::test(name, move || {
                    let kept =
                        running.lock().unwrap().take().filter(|browser| browser.engine == engine);
                    let browser =
                        kept.unwrap_or_else(|| Browser::start(engine, &Settings::default()));
                    Page::visit(&browser, route, case.run);
                    *running.lock().unwrap() = Some(browser);
                    Ok(())
                }));
            }
        }
    }
    libtest_mimic::run(&Arguments { test_threads: Some(1), ..Arguments::from_args() }, trials)
        .exit_code()
}
