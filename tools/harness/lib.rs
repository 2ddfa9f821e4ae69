//! Real browsers and a static server, confined to 127.0.0.1.
//!
//! Everything here panics when it fails, which is what a test or a benchmark wants.

mod browser;
mod driver;
mod engine;
mod input;
mod server;
mod site;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use browser::Browser;
pub use engine::{Engine, Settings};
pub use server::Server;
pub use site::{Site, gzip, project};

/// Polls until `attempt` gives something. The limit only turns a hang into a failure.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}
