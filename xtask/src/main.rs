//! The project's commands. Each installs what it is missing into `.tools/`.

mod build;
mod dev;
mod package;
mod setup;
mod tool;

use std::env;

use anyhow::{Context, Result, anyhow, bail};
use url::Url;
use xshell::{Shell, cmd};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play           build the game and open it in the default browser
  build          build the game, so that index.html plays from disk
  dev            serve a debug build, and rebuild and reload it whenever a file is saved
  package        write the game as one file and as a site to host, into dist/
  test [FILTER]  run the linters and every test, or only the browser tests that match
  bench [PART]   measure the game: all of start, actions, endurance and native, or one
  screenshot     retake the README's picture, and redraw the icons";

fn main() -> Result<()> {
    let sh = &setup::shell()?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["play"] => play(sh),
        ["dev"] => dev::dev(sh),
        ["build"] => build::build(sh),
        ["package"] => package::package(sh),
        ["test"] => check(sh).and_then(|()| {
            in_browsers(sh, &["test", "--no-fail-fast", "--package", "browser-tests"])
        }),
        ["test", filter] => in_browsers(sh, &["test", "--package", "browser-tests", filter]),
        ["bench", ref parts @ ..] => {
            in_browsers(sh, &[&["run", "--package", "tools", "--bin", "bench"], parts].concat())
        }
        ["screenshot"] => in_browsers(sh, &["run", "--package", "tools", "--bin", "screenshot"]),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no command `{}`\n\n{USAGE}", arguments.join(" ")),
    }
}

fn play(sh: &Shell) -> Result<()> {
    build::build(sh)?;
    let page = sh.current_dir().join("index.html");
    let address =
        Url::from_file_path(&page).map_err(|()| anyhow!("{} has no address", page.display()))?;
    open(address.as_str());
    Ok(())
}

fn open(address: &str) {
    println!("The game is at {address}");
    if let Err(error) = webbrowser::open(address) {
        println!("Open that address in a browser: none could be started ({error}).");
    }
}

/// The linters, and the tests that need no browser.
fn check(sh: &Shell) -> Result<()> {
    setup::for_linting(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    let page = ["--target", setup::WASM_TARGET];
    let library = ["--target", setup::WASM_TARGET, "--no-default-features"];
    for scope in [&["--workspace"][..], &page, &library] {
        cmd!(sh, "cargo check --locked {scope...}").run()?;
        cmd!(sh, "cargo clippy --all-targets {scope...} -- --deny warnings").run()?;
    }
    cmd!(sh, "cargo doc --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;
    tool::command(sh, "biome")?.args(["ci", "--error-on-warnings"]).run()?;
    Ok(cmd!(sh, "cargo test --package tic-tac-toe --package xtask").run()?)
}

/// Runs a cargo command that needs browsers and a fresh build.
fn in_browsers(sh: &Shell, command: &[&str]) -> Result<()> {
    package::package(sh)?;
    setup::for_browsers(sh).context("setting up the browsers")?;
    Ok(cmd!(sh, "cargo {command...}").run()?)
}
