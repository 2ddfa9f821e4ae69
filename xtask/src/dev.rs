//! Save a file, and the open page runs a debug build of it.

use std::process::Command;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{open, setup, tool};

/// Two programs run until Ctrl+C. watchexec rebuilds the module when the Rust changes. esbuild
/// serves the folder, and reloads the page when the module, the HTML or the CSS does.
pub fn dev(sh: &Shell) -> Result<()> {
    setup::for_watching(sh)?;
    let build = ["--log-level=error", "build", "--dev", "--no-pack", "--no-typescript"];
    cmd!(sh, "wasm-pack {build...}").run()?;

    // Served in place of the loader, and never written over it.
    let loader = ["www/dev.js", "--bundle", "--outfile=www/load.js"];
    let watched = ["--loader:.wasm=file", "--loader:.html=file", "--watch=forever"];
    let served = ["--servedir=.", &format!("--serve={ADDRESS}"), "--log-level=warning"];
    let server = tool::command(sh, "esbuild")?.args(loader).args(watched).args(served);
    let mut server = Command::from(server).spawn().context("starting esbuild")?;

    open(&format!("http://{ADDRESS}/"));
    println!("Edit a file and save it. Ctrl+C stops.");
    let watching = cmd!(
        sh,
        "watchexec --quiet --postpone --restart --shell=none --watch src --watch build.rs --watch Cargo.toml -- wasm-pack {build...}"
    )
    .quiet()
    .run();
    server.kill()?;
    Ok(watching?)
}

const ADDRESS: &str = "127.0.0.1:8000";
