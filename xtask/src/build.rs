//! `wasm-pack build`, and the step that lets its output load from disk.

use anyhow::Result;
use xshell::{Shell, cmd};
use zopfli::{Format, Options};

use crate::setup;

/// wasm-pack's entry file, which no browser can use. Every `wasm-pack build` rewrites it, so a
/// bundle kept there is either current or gone.
pub const BUNDLE: &str = "pkg/tic_tac_toe.js";

const WASM: &str = "pkg/tic_tac_toe_bg.wasm";

pub fn build(sh: &Shell) -> Result<()> {
    setup::for_building(sh)?;
    cmd!(sh, "wasm-pack build").run()?;

    // Compressed before it becomes base64, which would hide its repeats from a server's gzip.
    let mut gzipped = Vec::new();
    zopfli::compress(
        Options::default(),
        Format::Gzip,
        &sh.read_binary_file(WASM)?[..],
        &mut gzipped,
    )?;
    sh.write_file(format!("{WASM}.gz"), gzipped)?;

    Ok(sh.write_file(BUNDLE, minified(sh, "www/embedded.js")?)?)
}

/// A script or a style sheet with all that it imports, as small as esbuild makes it.
pub fn minified(sh: &Shell, file: &str) -> Result<String> {
    let browsers = "--target=chrome111,firefox121,safari16.4";
    Ok(cmd!(sh, "esbuild {file} --bundle --minify --charset=utf8 --loader:.gz=binary {browsers}")
        .read()?)
}
