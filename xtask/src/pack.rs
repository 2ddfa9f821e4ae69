//! Makes the module small enough to travel inside the packaged page. `www/packed.js` unpacks it.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasmparser::{Parser, Payload};
use xshell::Shell;
use zopfli::{Format, Options};

use crate::build::{GLUE, MODULE, minified};
use crate::{piles, trim};

/// The built module, in a form that a page can hold.
pub struct Packed {
    /// Has the glue, and unpacks the elements. It must come before them.
    pub script: String,
    /// Two `data` elements: one with the module's code, and one with its data.
    pub elements: String,
}

pub fn pack(sh: &Shell) -> Result<Packed> {
    let (wasm, glue) = trim::numbered(&sh.read_binary_file(MODULE)?, sh.read_file(GLUE)?)?;
    let (code, data) = wasm.split_at(data_start(&wasm)?);
    let (piled, starts) = piles::deal(code);
    sh.write_file("pkg/packed_glue.js", format!("{glue}\nexport const pileStarts = {starts:?};"))?;
    Ok(Packed {
        script: minified(sh, "www/packed.js")?,
        elements: element("moduleCode", &piled)? + &element("moduleData", data)?,
    })
}

/// Where the module's last section begins, which holds its strings and other constants.
fn data_start(wasm: &[u8]) -> Result<usize> {
    let start = Parser::new(0).parse_all(wasm).find_map(|section| match section {
        Ok(Payload::DataSection(data)) => Some(data.range().start),
        _ => None,
    });
    start.context("the module has no data")
}

fn element(id: &str, bytes: &[u8]) -> Result<String> {
    // Compressed before it becomes base64, which would hide its repeats from a server's gzip.
    let mut gzipped = Vec::new();
    zopfli::compress(Options::default(), Format::Gzip, bytes, &mut gzipped)?;
    Ok(format!(r#"<data id="{id}" value="{}" hidden></data>"#, BASE64_STANDARD.encode(gzipped)))
}
