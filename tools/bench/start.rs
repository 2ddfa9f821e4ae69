//! From navigation to the first move.

use harness::{Browser, Site};

use crate::{Device, RUNS, median, open_cold, row};

pub fn measure(browser: &Browser, site: &Site) {
    site.write("baseline/index.html", include_str!("baseline/index.html"));
    site.write("baseline/style.css", include_str!("baseline/style.css"));
    site.write("baseline/game.js", include_str!("baseline/game.js"));
    compare(browser, site, Device::SlowPhone, "slow phone", &|file| site.server.address(file));
    compare(browser, site, Device::FullSpeed, "from disk", &|file| site.on_disk(file));
}

/// The pages take turns, so that a busy moment slows them all alike.
fn compare(
    browser: &Browser,
    site: &Site,
    device: Device,
    how: &str,
    address: &dyn Fn(&str) -> String,
) {
    let pages = [
        ("baseline", "baseline/index.html"),
        ("packaged file", Site::PACKAGE),
        ("checkout", Site::PAGE),
    ];
    let mut times: [Vec<f64>; 3] = Default::default();
    let mut requests: [Vec<(String, usize)>; 3] = Default::default();
    for _ in 0..RUNS {
        for (index, (_, file)) in pages.into_iter().enumerate() {
            open_cold(browser, device, include_str!("first_move.js"), &address(file));
            times[index].push(browser.eval("window.firstMove"));
            requests[index] = site.server.take_requests();
        }
    }
    let medians = times.map(median);
    for (((page, _), ms), requests) in pages.into_iter().zip(medians).zip(requests) {
        let mut result = format!("{ms:.0} ms, {:.2} × baseline", ms / medians[0]);
        if !requests.is_empty() {
            let bytes: usize = requests.iter().map(|(_, bytes)| bytes).sum();
            result += &format!("; {bytes} bytes gzipped, requests: {}", requests.len());
        }
        row(&format!("First move, {how}: {page}"), &result);
    }
}
