//! Takes the README's picture: the real page, in the middle of a round, with the coach on.

use std::fs;

use harness::{Browser, Engine, Settings, Site, project};
use serde_json::json;

fn main() {
    let site = Site::built();
    let browser = Browser::start(Engine::Chromium, &Settings::default());
    let screen = json!({ "width": 960, "height": 540, "deviceScaleFactor": 1.5, "mobile": false });
    browser.devtools("Emulation.setDeviceMetricsOverride", screen);
    browser.open(&site.on_disk(Site::PAGE));
    browser.wait_until("$('#status strong')");
    for (field, name) in [("#nameX", "Ada"), ("#nameO", "Ben")] {
        browser.click(field);
        browser.keys(name);
    }
    for round in ["14253", "123546879"] {
        browser.play(round);
        browser.click("#btnNewGame");
    }
    browser.click("#coach");
    browser.play("531");
    browser.wait_until("document.getAnimations().length === 0");
    fs::write(project().join("docs/screenshot.png"), browser.screenshot()).unwrap();
    println!("Wrote docs/screenshot.png");
}
