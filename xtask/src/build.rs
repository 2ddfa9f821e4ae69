//! Compiles the module into `pkg/`, and embeds it in a script that loads from disk.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};
use zopfli::{Format, Options};

use crate::{setup, tool};

/// The script with the module inside. `wasm-pack build` writes a file of the same name, which no
/// browser can use. Sharing the name means that it never leaves an older build here to be run.
pub const BUNDLE: &str = "pkg/tic_tac_toe.js";

const MODULE: &str = "pkg/tic_tac_toe_bg.wasm";

pub fn build(sh: &Shell) -> Result<()> {
    setup::for_building(sh)?;
    compile(sh)?;
    // Compressed before it becomes base64, which would hide its repeats from a server's gzip.
    let mut gzipped = Vec::new();
    zopfli::compress(
        Options::default(),
        Format::Gzip,
        &*sh.read_binary_file(MODULE)?,
        &mut gzipped,
    )?;
    sh.write_file(format!("{MODULE}.gz"), gzipped)?;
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
    cmd!(sh, "wasm-bindgen {compiled} --out-dir pkg --no-typescript").run()?;
    let options = ["-Oz", "--strip-debug", "--strip-producers", MODULE, "--output", MODULE];
    Ok(tool::command(sh, "wasm-opt")?.args(options).run()?)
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
        "--loader:.gz=binary",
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
