//! One running browser, with WebDriver's commands as plain blocking calls.

use std::cell::RefCell;

use fantoccini::error::CmdError;
use fantoccini::wd::{WebDriverCompatibleCommand, WindowHandle};
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use url::{ParseError, Url};

use crate::driver::Driver;
use crate::{Engine, Settings, wait_for};

/// A browser and its driver. Both stop when this is dropped.
pub struct Browser {
    /// Which one it is.
    pub engine: Engine,
    pub(crate) client: Client,
    runtime: Runtime,
    /// From pages that have since been left.
    errors: RefCell<Vec<String>>,
    pub(crate) last_clicked: RefCell<String>,
    _driver: Driver,
}

impl Browser {
    /// Starts `engine` on a blank page.
    pub fn start(engine: Engine, settings: &Settings) -> Self {
        let driver = Driver::start(engine, settings);
        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(engine.capabilities(settings)).unwrap());
        let client =
            runtime.block_on(builder.connect(&format!("http://{}", driver.address))).unwrap();
        Self {
            engine,
            client,
            runtime,
            errors: RefCell::default(),
            last_clicked: RefCell::default(),
            _driver: driver,
        }
    }

    #[track_caller]
    pub(crate) fn finish<T>(&self, command: impl Future<Output = Result<T, CmdError>>) -> T {
        self.runtime.block_on(command).unwrap()
    }

    /// Goes to `address` and waits for `load`.
    pub fn open(&self, address: &str) {
        self.collect_errors();
        self.finish(self.client.goto(address));
    }

    /// Reloads and waits for `load`.
    pub fn reload(&self) {
        self.collect_errors();
        self.finish(self.client.refresh());
    }

    /// Presses Back.
    pub fn back(&self) {
        self.collect_errors();
        self.finish(self.client.back());
    }

    /// Presses Forward.
    pub fn forward(&self) {
        self.collect_errors();
        self.finish(self.client.forward());
    }

    /// The value of a JavaScript expression, awaited. It may use `$` and `$$` to find elements.
    #[track_caller]
    pub fn eval<T: DeserializeOwned>(&self, expression: &str) -> T {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
             const $$ = (selector) => [...document.querySelectorAll(selector)];
             return ({expression}\n);"
        );
        serde_json::from_value(self.finish(self.client.execute(&script, Vec::new()))).unwrap()
    }

    /// Runs JavaScript statements.
    #[track_caller]
    pub fn run(&self, statements: &str) {
        self.eval::<()>(&format!("(async () => {{ {statements}\n}})().then(() => null)"));
    }

    /// Waits until a JavaScript expression is truthy.
    #[track_caller]
    pub fn wait_until(&self, expression: &str) {
        wait_for(expression, || self.eval::<bool>(&format!("Boolean({expression})")).then_some(()));
    }

    /// What pages have put in their `pageErrors` array since the last call, closed ones included.
    pub fn take_errors(&self) -> Vec<String> {
        self.collect_errors();
        self.errors.take()
    }

    fn collect_errors(&self) {
        self.errors
            .borrow_mut()
            .extend(self.eval::<Vec<String>>("window.pageErrors?.splice(0) ?? []"));
    }

    /// The tab that commands go to.
    pub fn tab(&self) -> WindowHandle {
        self.finish(self.client.window())
    }

    /// Opens a blank tab, and switches to it.
    pub fn new_tab(&self) -> WindowHandle {
        let tab = self.finish(self.client.new_window(true)).handle;
        self.switch_to(&tab);
        tab
    }

    /// Brings `tab` to the front.
    pub fn switch_to(&self, tab: &WindowHandle) {
        self.finish(self.client.switch_to_window(tab.clone()));
    }

    /// Closes every tab but the current one.
    pub fn close_other_tabs(&self) {
        // Switching leaves a frame, and its errors would go unseen.
        self.collect_errors();
        let kept = self.tab();
        for tab in self.finish(self.client.windows()).iter().filter(|&tab| *tab != kept) {
            self.switch_to(tab);
            self.collect_errors();
            self.finish(self.client.close_window());
        }
        self.switch_to(&kept);
    }

    /// Sends further commands to the page's `iframe`.
    pub fn enter_frame(&self) {
        self.finish(async { self.client.find(Locator::Css("iframe")).await?.enter_frame().await });
    }

    /// The viewport as a PNG.
    pub fn screenshot(&self) -> Vec<u8> {
        self.finish(self.client.screenshot())
    }

    /// Calls a method of the DevTools protocol. Chromium only.
    pub fn devtools(&self, method: &str, parameters: Value) -> Value {
        self.finish(self.client.issue_cmd(DevTools(json!({ "cmd": method, "params": parameters }))))
    }

    /// Gives the tab a phone's screen. Chromium only.
    pub fn emulate_phone(&self, width: u32, height: u32) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 2, "mobile": true });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
        self.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // A clean exit writes the profile out. It fails if the browser has crashed.
        self.runtime.block_on(self.client.clone().close()).ok();
    }
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, driver: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        driver.join(&format!("session/{}/goog/cdp/execute", session.unwrap_or_default()))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.0.to_string()))
    }
}
