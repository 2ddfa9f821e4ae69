//! Makes the module small enough to travel inside the packaged page. `www/packed.js` unpacks it.

use std::mem;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use walrus::ModuleConfig;
use wasmparser::{Parser, Payload};
use xshell::Shell;
use zopfli::{Format, Options};

use crate::build::{GLUE, MODULE, minified};
use crate::package::replace_once;
use crate::piles;

/// The built module, in a form that a page can hold.
pub struct Packed {
    /// Has the glue, and unpacks the elements. It must come before them.
    pub script: String,
    /// Two `data` elements: one with the module's code, and one with its data.
    pub elements: String,
}

pub fn pack(sh: &Shell) -> Result<Packed> {
    let (wasm, glue) = numbered(&sh.read_binary_file(MODULE)?, sh.read_file(GLUE)?)?;
    let (code, data) = wasm.split_at(data_start(&wasm)?);
    let (piled, starts) = piles::deal(code);
    sh.write_file("pkg/packed.js", format!("{glue}\nexport const pileStarts = {starts:?};"))?;
    Ok(Packed {
        script: minified(sh, "www/packed.js")?,
        elements: element("moduleCode", &piled)? + &element("moduleData", data)?,
    })
}

/// The module and its glue, with a number for each function that one calls in the other.
///
/// Most of their own names end in a hash, which doesn't compress and would be sent twice.
fn numbered(wasm: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse(wasm)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        let name = mem::replace(&mut import.name, number.to_string());
        let [named, numbered] =
            [format!("export function {name}("), format!("glue[{number}] = function(")];
        glue = replace_once(&glue, &named, &numbered)?;
    }
    let is_private = |name: &str| name.contains("__") && name != "__wbindgen_start";
    let private = module.exports.iter_mut().filter(|export| is_private(&export.name));
    for (number, export) in private.enumerate() {
        let name = mem::replace(&mut export.name, number.to_string());
        glue = glue.replace(&format!("wasm.{name}"), &format!("wasm[{number}]"));
    }
    Ok((module.emit_wasm(), format!("export const glue = {{ __wbg_set_wasm }};\n{glue}")))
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
