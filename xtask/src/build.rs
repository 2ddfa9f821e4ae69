//! `wasm-pack build`, and the step that lets its output load from disk.

use std::{env, mem};

use anyhow::{Context, Result};
use walrus::ModuleConfig;
use xshell::{Shell, cmd};
use zopfli::{Format, Options};

use crate::setup;

/// wasm-pack's entry file, which no browser can use. Every `wasm-pack build` rewrites it, so a
/// bundle kept there is either current or gone.
pub const BUNDLE: &str = "pkg/tic_tac_toe.js";

pub fn build(sh: &Shell) -> Result<()> {
    setup::for_building(sh)?;
    // Panic messages hold source paths, and a file that is handed on shouldn't name its builder.
    let home = env::home_dir().context("there is no home folder")?;
    let flag = format!("--remap-path-prefix={}=~", home.display());
    cmd!(sh, "wasm-pack build").env("CARGO_ENCODED_RUSTFLAGS", flag).run()?;

    let (wasm, glue) = with_short_imports(&sh.read_binary_file("pkg/tic_tac_toe_bg.wasm")?)?;
    // Compressed before it becomes base64, which would hide its repeats from a server's gzip.
    let mut gzipped = Vec::new();
    zopfli::compress(Options::default(), Format::Gzip, &wasm[..], &mut gzipped)?;
    sh.write_file("pkg/embedded.wasm.gz", gzipped)?;
    sh.write_file("pkg/embedded_glue.js", glue)?;
    Ok(sh.write_file(BUNDLE, minified(sh, "www/embedded.js")?)?)
}

/// The module with its imports numbered, and a script that exports the glue under those numbers.
///
/// Each import's own name ends in a hash, which doesn't compress and would be sent twice.
fn with_short_imports(wasm: &[u8]) -> Result<(Vec<u8>, String)> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse(wasm)?;
    let mut entries = String::new();
    for (number, import) in module.imports.iter_mut().enumerate() {
        let name = mem::replace(&mut import.name, number.to_string());
        entries += &format!("{number}: glue.{name}, ");
    }
    let glue = format!(
        "import * as glue from './tic_tac_toe_bg.js';
         export default {{ {entries} __wbg_set_wasm: glue.__wbg_set_wasm }};"
    );
    Ok((module.emit_wasm(), glue))
}

/// A script or a style sheet with all that it imports, as small as esbuild makes it.
pub fn minified(sh: &Shell, file: &str) -> Result<String> {
    let browsers = "--target=chrome120,firefox121,safari16.4";
    let options = [
        "--bundle",
        "--minify",
        "--charset=utf8",
        "--loader:.gz=binary",
        "--define:globalThis.PACKAGED=true",
    ];
    Ok(cmd!(sh, "esbuild {file} {options...} {browsers}").read()?)
}
