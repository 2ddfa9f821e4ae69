//! Takes the README's picture from the real page, and draws the icons from `www/site/icon.svg`.

use std::fs;

use harness::{Browser, Engine, Settings, Site, project};
use serde_json::json;

/// The screens in the picture: a save, a colour scheme, and the controls to press.
const SCREENS: [(&str, &str, &[&str]); 3] = [
    ("name1=Ada\nname2=Ben\ncoach=on\nfriend.score=2 1 1\nfriend.round=X 4 5219", "light", &[]),
    ("name1=Ada\nopponent=medium\nmedium.score=2 1 3\nmedium.round=X 7 1593748", "dark", &[]),
    ("language=es\nstar.win=on\nstar.block=on", "light", &["[value=practice]"]),
];

fn main() {
    let site = Site::built();
    let browser = Browser::start(Engine::Chromium, &Settings::default());

    let mut picture = String::from(
        "<body style='margin:0; display:flex; gap:24px; padding:24px; background:#d9d0bd'>",
    );
    for (index, (save, scheme, controls)) in SCREENS.into_iter().enumerate() {
        resize(&browser, 360, 640, 1.5);
        browser.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] }),
        );
        browser.open(&site.on_disk(Site::PAGE));
        browser.run(&format!("localStorage['tic-tac-toe:v2'] = {}", json!(save)));
        browser.reload();
        browser.wait_until("$('#status strong')");
        controls.iter().for_each(|control| browser.run(&format!("$({control:?}).click()")));
        browser.wait_until("document.getAnimations().length === 0");
        site.write(format!("{index}.png"), browser.screenshot());
        picture +=
            &format!("<img src={index}.png width=360 height=640 style='border-radius:20px'>");
    }
    site.write("picture.html", picture);
    resize(&browser, 3 * 360 + 4 * 24, 640 + 2 * 24, 1.5);
    save(&browser, &site.on_disk("picture.html"), "docs/screenshot.png");

    site.write("icon.svg", include_str!("../www/site/icon.svg"));
    for size in [180, 192, 512] {
        resize(&browser, size, size, 1.0);
        save(&browser, &site.on_disk("icon.svg"), &format!("www/site/icon-{size}.png"));
    }
}

fn resize(browser: &Browser, width: u32, height: u32, scale: f64) {
    let screen =
        json!({ "width": width, "height": height, "deviceScaleFactor": scale, "mobile": false });
    browser.devtools("Emulation.setDeviceMetricsOverride", screen);
}

fn save(browser: &Browser, address: &str, file: &str) {
    browser.open(address);
    fs::write(project().join(file), browser.screenshot()).unwrap();
    println!("Wrote {file}");
}
