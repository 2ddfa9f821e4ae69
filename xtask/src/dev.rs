//! Save a file, and the open page runs a debug build of it.

use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

use crate::{open, setup, tool};

const ADDRESS: &str = "127.0.0.1:8000";

/// Two programs run until Ctrl+C. watchexec rebuilds the module when the Rust changes. esbuild
/// serves the folder, and reloads the page when the module, the HTML or the CSS does.
pub fn dev(sh: &Shell) -> Result<()> {
    TcpListener::bind(ADDRESS)
        .with_context(|| format!("{ADDRESS} is taken. Stop what is using it, and try again"))?;
    setup::for_watching(sh)?;
    let build = ["--log-level=error", "build", "--dev", "--no-pack", "--no-typescript"];
    cmd!(sh, "wasm-pack {build...}").run()?;

    // Served in place of the loader, and never written over it.
    let loader = ["www/dev.js", "--bundle", "--outfile=www/load.js"];
    let watched = ["--loader:.wasm=file", "--loader:.html=file", "--watch"];
    let served = ["--servedir=.", &format!("--serve={ADDRESS}"), "--log-level=warning"];
    let _server = start(tool::command(sh, "esbuild")?.args(loader).args(watched).args(served))?;
    let mut watcher = start(cmd!(
        sh,
        "watchexec --quiet --postpone --restart --stdin-quit --shell=none --watch src --watch build.rs --watch Cargo.toml -- wasm-pack {build...}"
    ))?;

    open(&format!("http://{ADDRESS}/"));
    println!("Edit a file and save it. Ctrl+C stops.");
    // `wait` would close its input.
    let _input = watcher.stdin.take();
    bail!("watchexec stopped ({})", watcher.wait()?)
}

/// Both programs quit when their input closes, which it does however this one ends.
fn start(command: Cmd<'_>) -> Result<Child> {
    Ok(Command::from(command).stdin(Stdio::piped()).spawn()?)
}
