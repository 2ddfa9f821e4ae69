//! The script time of each action, the first time that a page does it.

use harness::{Browser, Site};

use crate::{Device, RUNS, median, open_probed, row};

type Step = (&'static str, fn(&Browser));

/// Three visits, so that the coach, the computer and Practice each get to be the solver's first user.
const VISITS: [&[Step]; 3] = [
    &[
        ("First press", |browser| browser.play("5")),
        ("First coach advice", |browser| browser.click("#coach")),
        ("A press with the coach on", |browser| browser.play("2")),
        ("", |browser| browser.play("13")),
        ("The winning press, with the review", |browser| browser.play("9")),
        ("Try that move again", |browser| browser.click("#btnRetry")),
        ("Undo", |browser| browser.click("#btnUndo")),
        ("New Game", |browser| browser.click("#btnNewGame")),
        ("", |browser| browser.click("#nameX")),
        ("A letter of a name", |browser| browser.keys("A")),
        ("", |browser| browser.click("#menu summary")),
        ("Opening Reset scores", |browser| browser.click("#btnResetScores")),
        ("", Browser::pause),
        ("Confirming it", |browser| browser.click("[value=reset]")),
    ],
    &[
        ("Changing the opponent", |browser| browser.click("[value=perfect]")),
        ("Swap sides", |browser| browser.click("#btnSwap")),
        ("First reply by Perfect", |browser| browser.run("probe.reply()")),
        ("", |browser| browser.click("#menu summary")),
        ("First sound", |browser| browser.click("#sound")),
        ("", |browser| browser.click("#menu summary")),
        ("A press with sound", |browser| browser.play("5")),
        ("A later reply", |browser| browser.run("probe.reply()")),
    ],
    &[
        ("First puzzle", |browser| browser.click("[value=practice]")),
        ("Another lesson", |browser| browser.click("[value=defend]")),
        ("An answer", |browser| browser.click("td > button:empty")),
        ("Next puzzle", |browser| browser.click("#btnNewGame")),
        ("", |browser| browser.run("localStorage['tic-tac-toe:v2'] = 'dots.defend=1'")),
        ("Opening Hold", |browser| browser.click("[value=hold]")),
        ("", |browser| browser.play("5")),
        ("A trap in Hold", |browser| browser.run("probe.reply()")),
        ("One of the rarest puzzles", |browser| browser.click("[value=defend]")),
        ("", |browser| browser.click("#menu summary")),
        ("Changing the language", |browser| browser.click("[value=ar]")),
    ],
];

pub fn measure(browser: &Browser, site: &Site) {
    for steps in VISITS {
        let [slowed, full] = [Device::SlowPhone, Device::FullSpeed].map(|device| {
            (0..RUNS).map(|_| visit(browser, site, device, steps)).collect::<Vec<Vec<f64>>>()
        });
        for (index, (action, _)) in
            steps.iter().enumerate().filter(|(_, (action, _))| !action.is_empty())
        {
            let of = |visits: &[Vec<f64>]| -> Vec<f64> {
                visits.iter().map(|visit| visit[index]).collect()
            };
            let worst = of(&slowed).into_iter().fold(0.0, f64::max);
            let (slowed, full) = (median(of(&slowed)), median(of(&full)));
            row(
                action,
                &format!("{slowed:.1} ms slowed (worst {worst:.1}), {full:.1} ms at full speed"),
            );
        }
    }
}

fn visit(browser: &Browser, site: &Site, device: Device, steps: &[Step]) -> Vec<f64> {
    open_probed(browser, site, device);
    let time = |(_, act): &Step| {
        browser.run("probe.scriptMs = 0");
        act(browser);
        browser.eval::<f64>("probe.scriptMs")
    };
    steps.iter().map(time).collect()
}
