//! How to find and launch each browser engine.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use which::which;

/// A browser engine with a WebDriver server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Through `chromedriver`.
    Chromium,
    /// Through `geckodriver`.
    Firefox,
    /// WebKitGTK, through `WebKitWebDriver` on a virtual screen.
    WebKit,
}

/// What has to be chosen before a browser starts.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Whether the system prefers dark colours.
    pub dark: bool,
    /// A profile folder that outlives the browser. WebKit's automation has none.
    pub profile: Option<PathBuf>,
}

impl Engine {
    /// Every engine that CI must have.
    pub const ALL: [Self; 3] = [Self::Chromium, Self::Firefox, Self::WebKit];

    /// Whether the browser and its driver are on `PATH`.
    pub fn is_installed(self) -> bool {
        self.program().is_some() && which(self.driver_name()).is_ok()
    }

    fn driver_name(self) -> &'static str {
        match self {
            Self::Chromium => "chromedriver",
            Self::Firefox => "geckodriver",
            Self::WebKit => "WebKitWebDriver",
        }
    }

    fn program(self) -> Option<PathBuf> {
        let names: &[&str] = match self {
            Self::Chromium => &["chromium", "chromium-browser", "google-chrome"],
            Self::Firefox => &["firefox-esr", "firefox"],
            Self::WebKit => {
                which("Xvfb").ok()?;
                return glob::glob("/usr/lib*/*/webkit2gtk-4.1/MiniBrowser").ok()?.flatten().next();
            }
        };
        names.iter().find_map(|name| which(name).ok())
    }

    pub(crate) fn driver(self, settings: &Settings) -> Command {
        let mut command = Command::new(self.driver_name());
        match self {
            Self::Chromium => &mut command,
            Self::Firefox => {
                command.arg("--websocket-port=0").env("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")
            }
            Self::WebKit => {
                // With no graphics card, its GPU painter runs in Mesa's software driver, which can crash.
                command.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
                command.env("GTK_THEME", if settings.dark { "Adwaita:dark" } else { "Adwaita" })
            }
        };
        command
    }

    pub(crate) fn capabilities(self, settings: &Settings) -> Value {
        let binary = self.program().unwrap_or_else(|| panic!("{self:?} is not installed"));
        match self {
            Self::Chromium => {
                json!({ "goog:chromeOptions": { "binary": binary, "args": chromium_arguments(settings) } })
            }
            Self::Firefox => {
                let mut arguments = vec![json!("-headless")];
                if let Some(profile) = &settings.profile {
                    arguments.extend([json!("-profile"), json!(profile)]);
                }
                json!({ "moz:firefoxOptions": { "binary": binary, "args": arguments, "prefs": firefox_preferences(settings) } })
            }
            Self::WebKit => {
                json!({ "webkitgtk:browserOptions": { "binary": binary, "args": ["--automation"] } })
            }
        }
    }
}

fn chromium_arguments(settings: &Settings) -> Vec<String> {
    let mut arguments = Vec::from(
        [
            "--headless",
            "--window-size=1000,900",
            // Without a screen it would report that there is no mouse to hover with.
            "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        .map(String::from),
    );
    arguments.extend(rustix::process::geteuid().is_root().then(|| "--no-sandbox".into()));
    arguments.extend(settings.dark.then(|| "--force-dark-mode".into()));
    arguments.extend(
        settings.profile.iter().map(|profile| format!("--user-data-dir={}", profile.display())),
    );
    arguments
}

fn firefox_preferences(settings: &Settings) -> Value {
    json!({
        // Automation would relax this, and a page that can't load from disk would pass.
        "security.fileuri.strict_origin_policy": true,
        "ui.primaryPointerCapabilities": 6, // A mouse, which hovers.
        "ui.allPointerCapabilities": 6,
        "ui.systemUsesDarkTheme": i32::from(settings.dark),
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "media.gmp-manager.updateEnabled": false,
        "dom.push.connection.enabled": false,
        "services.settings.server": "data:,",
    })
}
