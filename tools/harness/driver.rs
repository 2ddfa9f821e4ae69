//! The processes behind a browser: its WebDriver server and, for WebKit, a virtual screen.

use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::{Engine, Settings, wait_for};

pub struct Driver {
    pub address: SocketAddr,
    processes: Vec<Child>,
    /// Takes the profiles that browsers leave behind.
    scratch: TempDir,
}

impl Driver {
    pub fn start(engine: Engine, settings: &Settings) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr()).unwrap();
        let mut driver = Self { address, processes: Vec::new(), scratch: TempDir::new().unwrap() };

        let mut command = engine.driver(settings);
        command.arg(format!("--port={}", address.port())).env("TMPDIR", driver.scratch.path());
        if engine == Engine::WebKit {
            command.env("DISPLAY", driver.start_screen()).env("GDK_BACKEND", "x11");
        }
        driver.processes.push(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        wait_for("the driver to listen", || TcpStream::connect(address).ok());
        driver
    }

    fn start_screen(&mut self) -> String {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x1024x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let screen = self.processes.push_mut(xvfb.spawn().unwrap());
        let number = BufReader::new(screen.stdout.as_mut().unwrap()).lines().next();
        format!(":{}", number.expect("Xvfb should name its display").unwrap())
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            kill_process(Pid::from_child(process), Signal::TERM).ok();
            process.wait().ok();
        }
    }
}
