//! The game's page as a test sees it.

use std::hash::{BuildHasher, RandomState};
use std::ops::Deref;

use harness::{Browser, Settings, Site};

pub const X_WINS: &str = "14253";
pub const DRAW: &str = "123546879";
pub const LOST_TO_MEDIUM: &str = "opponent=medium; medium.round=X 6 156723";

/// How the page reaches the browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Disk,
    Served,
    PackageOnDisk,
    PackageServed,
}

impl Route {
    pub const ALL: [Self; 4] = [Self::Disk, Self::Served, Self::PackageOnDisk, Self::PackageServed];
    pub const CHECKOUT: [Self; 2] = [Self::Disk, Self::Served];
}

pub struct Page<'a> {
    pub browser: &'a Browser,
    pub site: &'a Site,
    pub route: Route,
}

impl Deref for Page<'_> {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        self.browser
    }
}

/// Adds the error watcher, ahead of the content security policy that would refuse it.
pub fn watched(html: &str) -> String {
    assert!(html.contains("<head>"));
    html.replacen(
        "<head>",
        concat!("<head><meta charset=utf-8><script>", include_str!("watch.js"), "</script>"),
        1,
    )
}

impl Page<'_> {
    /// Runs `test` on a first visit, and fails if it leaves a page error.
    pub fn visit(browser: &Browser, route: Route, test: impl FnOnce(&Page)) {
        let page = Page { browser, site: &Site::built(), route };
        for file in [Site::PAGE, Site::PACKAGE] {
            page.site.write(file, watched(&page.site.read(file)));
        }
        page.open_html("");
        // Some engines share one storage among all files.
        page.run("localStorage.clear()");
        page.open_game();
        test(&page);
        page.close_other_tabs();
        page.open("about:blank");
        assert_eq!(page.take_errors(), [""; 0], "unexpected page errors");
    }

    /// Runs `test` in a browser that no other test shares.
    pub fn visit_apart(&self, settings: &Settings, test: impl FnOnce(&Page)) {
        Page::visit(&Browser::start(self.engine, settings), self.route, test);
    }

    pub fn address_of(&self, file: &str) -> String {
        match self.route {
            Route::Disk | Route::PackageOnDisk => self.site.on_disk(file),
            Route::Served | Route::PackageServed => self.site.server.address(file),
        }
    }

    fn file(&self) -> &'static str {
        if Route::CHECKOUT.contains(&self.route) { Site::PAGE } else { Site::PACKAGE }
    }

    pub fn address(&self) -> String {
        self.address_of(self.file())
    }

    /// Opens a copy of the game that runs `script` before anything else.
    pub fn open_game_after(&self, script: &str) {
        // A name of its own, or the server's cache header would bring back an earlier copy.
        let copy = self
            .file()
            .replace(".html", &format!("-{:x}.html", RandomState::new().hash_one(script)));
        self.site.write(
            &copy,
            self.site.read(self.file()).replacen("</script>", &format!("{script}</script>"), 1),
        );
        self.open(&self.address_of(&copy));
    }

    pub fn open_game(&self) {
        self.open(&self.address());
        self.wait_for_start();
    }

    pub fn reload_game(&self) {
        self.reload();
        self.wait_for_start();
    }

    /// Opens another page of the same site.
    pub fn open_html(&self, body: &str) {
        // A name of its own, or the server's cache header would bring back an earlier page.
        let file = format!("other-{:x}.html", RandomState::new().hash_one(body));
        self.site.write(
            &file,
            watched(&format!("<!DOCTYPE html><head><link rel=icon href=data:,>{body}")),
        );
        self.open(&self.address_of(&file));
    }

    /// Opens the game in a frame with these attributes.
    pub fn open_in_frame(&self, attributes: &str) {
        self.open_html(&format!(
            r#"<iframe src="{}" frameborder=0 {attributes}></iframe>"#,
            self.address()
        ));
    }

    pub fn wait_for_start(&self) {
        self.wait_until("$('#status strong')");
    }

    pub fn text(&self, selector: &str) -> String {
        self.eval(&format!("$({selector:?}).textContent"))
    }

    /// Without the advice, which it speaks too.
    pub fn status(&self) -> String {
        let advice = "$('#news strong + .spoken')?.textContent ?? ''";
        self.eval(&format!("$('#news').textContent.replace({advice}, '')"))
    }

    pub fn trouble(&self) -> String {
        self.text("#trouble")
    }

    pub fn state(&self) -> String {
        self.eval("$('main').dataset.state")
    }

    /// Whether an element can be seen, or could be after scrolling.
    pub fn shows(&self, selector: &str) -> bool {
        self.eval(&format!(
            "$({selector:?}).getClientRects().length > 0 && getComputedStyle($({selector:?})).visibility === 'visible'"
        ))
    }

    /// Presses Reset scores, and returns the question.
    pub fn ask_to_reset(&self) -> String {
        self.click("#menu summary");
        self.click("#btnResetScores");
        // An answer may lie where that button was.
        self.pause();
        self.text("#confirmReset[open] #question")
    }

    /// The nine cells, with a dot for an empty one.
    pub fn board(&self) -> String {
        self.eval("$$('td').map((td) => td.textContent || '.').join('')")
    }

    /// The digits of the cells that match `selector`.
    pub fn cells(&self, selector: &str) -> String {
        self.eval(&format!(
            "$$('td').map((td, index) => td.matches({selector:?}) ? index + 1 : '').join('')"
        ))
    }

    /// X's wins, the draws and O's wins.
    pub fn score(&self) -> String {
        self.eval("$$('#scoreX, #scoreDraw, #scoreO').map((score) => score.textContent).join(' ')")
    }

    pub fn names(&self) -> [String; 2] {
        self.eval("[$('#nameX').value, $('#nameO').value]")
    }

    pub fn focused(&self) -> String {
        self.eval("document.activeElement.closest('[id]')?.id ?? ''")
    }

    /// The lines drawn over the board, each as its cells, its owner and its stroke: "159 X threat".
    pub fn lines(&self) -> Vec<String> {
        self.eval(
            "$$('#lines path').filter((path) => getComputedStyle(path).display !== 'none').map((path) => {
               const digit = (share) => {
                 const { x, y } = path.getPointAtLength(share * path.getTotalLength());
                 return Math.floor(y / 100) * 3 + Math.floor(x / 100) + 1;
               };
               return `${[0, 0.5, 1].map(digit).join('')} ${path.dataset.symbol} ${path.dataset.stroke}`;
             })",
        )
    }

    /// Shows the game in a save, given with `; ` between its lines, as if another tab had written it.
    pub fn load(&self, lines: &str) {
        self.run(&format!(
            "localStorage['tic-tac-toe:v2'] = {}; dispatchEvent(new Event('storage'))",
            serde_json::json!(lines.replace("; ", "\n"))
        ));
    }

    pub fn finish_animations(&self) {
        self.run("document.getAnimations().forEach((animation) => animation.finish())");
    }

    /// Opens the game in a frame, since not every window can be as small as a phone.
    pub fn open_at(&self, width: u32, height: u32) {
        self.open_in_frame(&format!("width={width} height={height}"));
        self.enter_frame();
        self.wait_for_start();
    }

    pub fn type_in(&self, selector: &str, text: &str) {
        self.click(selector);
        self.keys(text);
    }

    /// Replaces a field's text as a paste does. Drivers can't type every script.
    pub fn paste_in(&self, selector: &str, text: &str) {
        self.click(selector);
        self.run(&format!(
            "$({selector:?}).select(); document.execCommand('insertText', false, {})",
            serde_json::json!(text)
        ));
    }

    pub fn choose(&self, choice: &str) {
        self.click(&format!("input[value={choice}]"));
    }

    /// Makes timers wait for [`end_pause`](Self::end_pause), so that no test races the computer.
    pub fn hold_timers(&self) {
        self.run(
            "const [real, held] = [window.setTimeout.bind(window), new Map()];
             let handle = 1e6;
             window.held = held;
             window.setTimeout = (run, ms) => (ms > 100 && ms < 5000 ? (held.set(++handle, { run, ms }), handle) : real(run, ms));
             const clear = window.clearTimeout.bind(window);
             window.clearTimeout = (handle) => held.delete(handle) || clear(handle);",
        );
    }

    /// The delay of each timer being held.
    pub fn timers(&self) -> Vec<u32> {
        self.eval("[...window.held.values()].map((timer) => timer.ms)")
    }

    pub fn end_pause(&self) {
        self.run("const [[handle, timer]] = window.held; window.held.delete(handle); timer.run()");
    }
}
