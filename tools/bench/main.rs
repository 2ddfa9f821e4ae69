//! Prints the figures for `docs/performance.md`. Run it with `cargo xtask bench`.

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
    let wanted = std::env::args().nth(1);
    let parts: [(&str, Part); 4] = [
        ("start", start::measure),
        ("actions", actions::measure),
        ("endurance", endurance::measure),
        ("native", native),
    ];
    assert!(
        wanted.as_deref().is_none_or(|wanted| parts.iter().any(|&(name, _)| name == wanted)),
        "there is no such part"
    );
    for (name, measure) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == name) {
            measure(&browser, &site);
        }
    }
}

type Part = fn(&Browser, &Site);

fn row(measure: &str, result: &str) {
    println!("| {measure} | {result} |");
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Forgets the save and the service worker.
fn forget(browser: &Browser, site: &Site) {
    for origin in [site.server.address("").trim_end_matches('/'), "file://"] {
        browser.devtools(
            "Storage.clearDataForOrigin",
            json!({ "origin": origin, "storageTypes": "all" }),
        );
    }
}

/// Turns to a new tab, with nothing in the HTTP cache and no service worker running.
fn new_cold_tab(browser: &Browser) {
    browser.new_tab();
    browser.close_other_tabs();
    browser.devtools("ServiceWorker.enable", json!({}));
    browser.devtools("ServiceWorker.stopAllWorkers", json!({}));
    browser.emulate_phone(360, 640);
    browser.devtools("Network.enable", json!({}));
    browser.devtools("Network.clearBrowserCache", json!({}));
}

/// Opens `address` on `device`, and runs `script` first.
fn open_on(browser: &Browser, device: Device, script: &str, address: &str) {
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
    new_cold_tab(browser);
    forget(browser, site);
    open_on(browser, device, include_str!("probe.js"), &site.server.address(Site::PACKAGE));
    browser.wait_until("$('#status strong')");
    // A person looks before they press.
    browser.pause();
}

/// A process solves the game only once, so each sample is a new one.
fn native(_: &Browser, _: &Site) {
    let sample = |_| -> Vec<(String, f64)> {
        let bench = Command::new("cargo")
            .args(["bench", "--quiet", "--bench", "solve"])
            .current_dir(project())
            .output();
        let output = String::from_utf8(bench.unwrap().stdout).unwrap();
        let lines = output.lines().filter_map(|line| line.strip_suffix(" ms")?.split_once(": "));
        lines.map(|(what, ms)| (what.to_owned(), ms.parse().unwrap())).collect()
    };
    let samples: Vec<Vec<(String, f64)>> = (0..RUNS).map(sample).collect();
    for (index, (what, _)) in samples[0].iter().enumerate() {
        row(
            &format!("Natively: {what}"),
            &format!("{:.2} ms", median(samples.iter().map(|sample| sample[index].1).collect())),
        );
    }
}
