//! Prints the table in `docs/performance.md`. Run it with `cargo xtask bench`.

mod actions;
mod endurance;
mod start;

use std::process::Command;

use harness::{Browser, Engine, Settings, Site, project};
use serde_json::json;

const RUNS: usize = 15;

/// How fast a tab is.
#[derive(Clone, Copy, PartialEq)]
enum Device {
    FullSpeed,
    SlowPhone,
}

fn main() {
    let site = Site::built();
    let browser = Browser::start(Engine::Chromium, &Settings::default());
    println!("| Measure | Result |\n|---|---|");
    start::measure(&browser, &site);
    actions::measure(&browser, &site);
    endurance::measure(&browser, &site);
    row(
        "Solving the whole game natively",
        &format!("{:.2} ms", median((0..RUNS).map(|_| solve_ms()).collect())),
    );
}

fn row(measure: &str, result: &str) {
    println!("| {measure} | {result} |");
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Opens `address` in a new tab with no cache, compiled code or save, and runs `script` first.
fn open_cold(browser: &Browser, device: Device, script: &str, address: &str) {
    browser.eval::<()>(
        "location.protocol in { 'http:': 1, 'file:': 1 } ? localStorage.clear() : null",
    );
    browser.new_tab();
    browser.close_other_tabs();
    browser.emulate_phone(360, 640);
    browser.devtools("Network.enable", json!({}));
    browser.devtools("Network.clearBrowserCache", json!({}));
    if device == Device::SlowPhone {
        let bytes_per_second = 1_600_000 / 8;
        let network = json!({ "offline": false, "latency": 150, "downloadThroughput": bytes_per_second, "uploadThroughput": bytes_per_second });
        browser.devtools("Network.emulateNetworkConditions", network);
        browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    }
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    // The new tab's own start-up would compete with the page for the processor.
    std::thread::sleep(std::time::Duration::from_millis(300));
    browser.open(address);
}

/// The packaged game, started, with `probe.js` watching.
fn open_probed(browser: &Browser, site: &Site, device: Device) {
    open_cold(browser, device, include_str!("probe.js"), &site.server.address(Site::PACKAGE));
    browser.wait_until("$('#status strong')");
}

/// A process solves the game only once, so each sample is a new one.
fn solve_ms() -> f64 {
    let output = Command::new("cargo")
        .args(["bench", "--quiet", "--bench", "solve"])
        .current_dir(project())
        .output();
    String::from_utf8(output.unwrap().stdout)
        .unwrap()
        .trim_end()
        .trim_end_matches(" ms")
        .parse()
        .unwrap()
}
