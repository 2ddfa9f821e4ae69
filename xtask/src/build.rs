//! Compiles the module into `pkg/`, and embeds it in a script that loads from disk.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{setup, tool, trim};

/// The script with the module inside. `wasm-pack build` writes a file of the same name, which no
/// browser can use. Sharing the name means that it never leaves an older build here to be run.
const BUNDLE: &str = "pkg/tic_tac_toe.js";

pub const MODULE: &str = "pkg/tic_tac_toe_bg.wasm";
pub const GLUE: &str = "pkg/tic_tac_toe_bg.js";

pub fn build(sh: &Shell) -> Result<()> {
    setup::for_building(sh)?;
    compile(sh)?;
    Ok(sh.write_file(BUNDLE, minified(sh, "www/embedded.js")?)?)
}

/// Makes the same files as `wasm-pack build`, but smaller. wasm-pack can't ask for the `cdylib`
/// alone, and without that cargo skips link-time optimisation, which saves a tenth.
fn compile(sh: &Shell) -> Result<()> {
    let target = setup::WASM_TARGET;
    cmd!(
        sh,
        "cargo rustc --lib --crate-type cdylib --release --target {target} --target-dir target"
    )
    .env("CARGO_ENCODED_RUSTFLAGS", rust_flags(sh)?)
    .run()?;
    let compiled = format!("target/{target}/release/tic_tac_toe.wasm");
    cmd!(sh, "wasm-bindgen {compiled} --out-dir pkg --no-typescript --encode-into always").run()?;
    sh.write_file(MODULE, trim::without_unused_wrappers(&sh.read_binary_file(MODULE)?)?)?;

    // The first two rebuild the control flow, which takes two rounds of -Oz to pay off. The last is
    // safe because the first kilobyte of memory is the far end of the stack, and is never reached.
    let shrink = ["--flatten", "--rereloop", "-Oz", "-Oz", "--low-memory-unused"];
    // These make the code more repetitive, so that it compresses better.
    let repeat =
        ["--one-caller-inline-max-function-size=20", "--dealign", "--reorder-functions-by-name"];
    let strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
    Ok(tool::command(sh, "wasm-opt")?
        .args([MODULE, "--output", MODULE])
        .args(shrink)
        .args(repeat)
        .args(strip)
        .run()?)
}

/// The user's own flags, and one more. Panic messages hold the paths of libraries' sources, and a
/// file that is handed on shouldn't name its builder's folders.
fn rust_flags(sh: &Shell) -> Result<String> {
    const SEPARATOR: &str = "\x1f";
    let mut flags: Vec<String> = match sh.var("CARGO_ENCODED_RUSTFLAGS") {
        Ok(encoded) => encoded.split_terminator(SEPARATOR).map(String::from).collect(),
        Err(_) => {
            sh.var("RUSTFLAGS").unwrap_or_default().split_whitespace().map(String::from).collect()
        }
    };
    let cargo_home = sh
        .var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    flags.push(format!(
        "--remap-path-prefix={}=cargo",
        cargo_home.context("there is no home folder")?.display()
    ));
    Ok(flags.join(SEPARATOR))
}

/// A script or a style sheet with all that it imports, as small as esbuild makes it.
pub fn minified(sh: &Shell, file: &str) -> Result<String> {
    let browsers = "--target=chrome105,firefox115,safari16.4";
    let options = [
        "--bundle",
        "--minify",
        "--charset=utf8",
        "--loader:.wasm=binary",
        "--define:globalThis.PACKAGED=true",
    ];
    Ok(tool::command(sh, "esbuild")?.arg(file).args(options).arg(browsers).read()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_flags_are_kept() {
        let sh = Shell::new().unwrap();
        sh.set_var("CARGO_HOME", "/my cargo");
        sh.set_var("RUSTFLAGS", " -C  debuginfo=1");
        assert_eq!(
            rust_flags(&sh).unwrap(),
            "-C\x1fdebuginfo=1\x1f--remap-path-prefix=/my cargo=cargo"
        );
    }
}
