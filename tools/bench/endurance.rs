//! What must stay still: the layout, the memory, and the page when nobody plays.

use std::{thread, time::Duration};

use harness::{Browser, Site};
use serde_json::json;

use crate::{Device, open_probed, row};

pub fn measure(browser: &Browser, site: &Site) {
    open_probed(browser, site, Device::SlowPhone);
    browser.click("#coach");
    browser.play("52139");
    for control in
        ["#btnRetry", "[value=practice]", "td > button:empty", "#btnNewGame", "[value=easy]"]
    {
        browser.click(control);
    }
    browser.wait_until("document.getAnimations().length === 0");
    row(
        "Layout shift through a round and a puzzle",
        &browser.eval::<f64>("probe.layoutShift").to_string(),
    );

    open_probed(browser, site, Device::FullSpeed);
    for control in ["#coach", "#menu summary", "#sound", "#menu summary", "[value=medium]"] {
        browser.click(control);
    }
    for (rounds, thousands) in [("1,000", 1), ("10,000", 9)] {
        (0..thousands * 10).for_each(|_| play_100_rounds_and_puzzles(browser));
        row(&format!("After {rounds} rounds and puzzles"), &footprint(browser));
    }
    row("Idle for 3 s", &idle(browser));
}

fn play_100_rounds_and_puzzles(browser: &Browser) {
    browser.run(
        "for (let round = 0; round < 100; round++) {
           while ($('main').dataset.state === 'playing') {
             const empty = $$('[data-turn] button:empty');
             if (empty.length) empty[Math.floor(Math.random() * empty.length)].click();
             else probe.reply();
           }
           $('#btnSwap').click();
           $('[value=practice]').click();
           $$('[name=lesson]')[round % 4].click();
           $('td > button:empty').click();
           $('[value=medium]').click();
         }",
    );
}

fn footprint(browser: &Browser) -> String {
    // The same text on the page each time, so that node counts compare.
    browser
        .run("$('#btnNewGame').click(); await new Promise((resolve) => setTimeout(resolve, 900))");
    browser.devtools("HeapProfiler.collectGarbage", json!({}));
    let counters = browser.devtools("Memory.getDOMCounters", json!({}));
    let memory: u64 = browser.eval("probe.memory.buffer.byteLength");
    format!(
        "{memory} bytes of wasm memory, {} DOM nodes, {} listeners",
        counters["nodes"], counters["jsEventListeners"]
    )
}

fn idle(browser: &Browser) -> String {
    browser.devtools("Performance.enable", json!({}));
    let metrics = || -> [f64; 3] {
        let all = browser.devtools("Performance.getMetrics", json!({}));
        ["ScriptDuration", "RecalcStyleCount", "LayoutCount"].map(|name| {
            let metric =
                all["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == name);
            metric.unwrap()["value"].as_f64().unwrap()
        })
    };
    let before = metrics();
    thread::sleep(Duration::from_secs(3));
    let after = metrics();
    let [script, styles, layouts] = [0, 1, 2].map(|index| after[index] - before[index]);
    let animations: u32 = browser.eval("document.getAnimations().length");
    let audio: String = browser.eval("probe.audio.state");
    format!(
        "{} ms of script, {styles} style updates, {layouts} layouts, {animations} animations, audio {audio}",
        script * 1000.0
    )
}
