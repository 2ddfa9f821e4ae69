//! From navigation to the first move, and whether anything moves meanwhile.

use harness::{Browser, Site};
use serde_json::json;

use crate::{Device, RUNS, forget, median, new_cold_tab, open_on, row};

/// One way of coming to a page.
#[derive(Clone, Copy)]
struct Visit {
    name: &'static str,
    file: &'static str,
    language: &'static str,
    is_later: bool,
}

const BASELINE: Visit =
    Visit { name: "baseline", file: "baseline/index.html", language: "en", is_later: false };
const PACKAGE: Visit = Visit { name: "packaged file", file: Site::PACKAGE, ..BASELINE };
const CHECKOUT: Visit = Visit { name: "checkout", file: Site::PAGE, ..BASELINE };
const SITE: Visit = Visit { name: "site, first visit", file: Site::HOSTED, ..BASELINE };
const ARABIC: Visit = Visit { name: "site, first visit in Arabic", language: "ar", ..SITE };
const LATER: Visit = Visit { name: "site, later visit", is_later: true, ..SITE };

pub fn measure(browser: &Browser, site: &Site) {
    site.write("baseline/index.html", include_str!("baseline/index.html"));
    site.write("baseline/style.css", include_str!("baseline/style.css"));
    site.write("baseline/game.js", include_str!("baseline/game.js"));
    let served = compare(
        browser,
        site,
        Device::SlowPhone,
        &[BASELINE, SITE, ARABIC, LATER, PACKAGE, CHECKOUT],
    );
    let from_disk = compare(browser, site, Device::FullSpeed, &[BASELINE, PACKAGE, CHECKOUT]);
    row(
        "Layout shift while loading, the worst of all those runs",
        &served.max(from_disk).to_string(),
    );
}

/// The visits take turns, so that a busy moment slows them all alike. Returns the worst layout shift.
fn compare(browser: &Browser, site: &Site, device: Device, visits: &[Visit]) -> f64 {
    let mut times: Vec<Vec<f64>> = vec![Vec::new(); visits.len()];
    let mut paints = times.clone();
    let mut worst_shift: f64 = 0.0;
    for _ in 0..RUNS {
        for ((visit, times), paints) in visits.iter().zip(&mut times).zip(&mut paints) {
            let [ms, paint, shift] = first_move(browser, site, device, *visit);
            times.push(ms);
            paints.push(paint);
            worst_shift = worst_shift.max(shift);
        }
    }
    let medians: Vec<f64> = times.into_iter().map(median).collect();
    let how = if device == Device::SlowPhone { "slow phone" } else { "from disk" };
    for ((visit, ms), paints) in visits.iter().zip(&medians).zip(paints) {
        row(
            &format!("First move, {how}: {}", visit.name),
            &format!(
                "{ms:.0} ms, {:.2} × baseline, first paint at {:.0} ms",
                ms / medians[0],
                median(paints)
            ),
        );
    }
    worst_shift
}

/// The milliseconds to the first move and to the first paint, and the layout shift.
fn first_move(browser: &Browser, site: &Site, device: Device, visit: Visit) -> [f64; 3] {
    let address = if device == Device::SlowPhone {
        site.server.address(visit.file)
    } else {
        site.on_disk(visit.file)
    };
    new_cold_tab(browser);
    forget(browser, site);
    if visit.is_later {
        browser.open(&address);
        browser.run("await navigator.serviceWorker.ready");
        new_cold_tab(browser);
    }
    browser.devtools(
        "Emulation.setUserAgentOverride",
        json!({ "userAgent": "", "acceptLanguage": visit.language }),
    );
    open_on(browser, device, include_str!("first_move.js"), &address);
    let result = browser.eval("window.firstMove");
    assert_eq!(browser.eval::<String>("$('html').lang"), visit.language);
    assert_eq!(
        browser.eval::<bool>("performance.getEntriesByType('navigation')[0].workerStart > 0"),
        visit.is_later
    );
    result
}
