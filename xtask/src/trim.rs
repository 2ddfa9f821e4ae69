//! Takes out of the module what wasm-bindgen leaves in, and wasm-opt can't know to be needless.

use std::mem;

use anyhow::{Result, ensure};
use walrus::{ElementItems, FunctionBuilder, Module, ModuleConfig};

/// js-sys has a wrapper for every kind of closure that it could be given, and they are all in the
/// module's table of functions, so wasm-opt would keep them. Those in use are called as exports.
pub fn without_unused_wrappers(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(wasm)?;
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);

    for element in module.elements.iter_mut() {
        let ElementItems::Functions(table) = &mut element.items else { continue };
        for entry in table {
            let name = module.funcs.get(*entry).name.as_deref().unwrap_or_default();
            if name.contains("closures::_::invoke") {
                *entry = trap;
            }
        }
    }
    Ok(module.emit_wasm())
}

/// The module and its glue, with a number for each function that one calls in the other.
///
/// Most of their own names end in a hash, which doesn't compress and would be sent twice.
pub fn numbered(wasm: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse(wasm)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        let name = mem::replace(&mut import.name, number.to_string());
        let function = format!("export function {name}(");
        ensure!(glue.contains(&function), "the glue has no function {name}");
        glue = glue.replace(&function, &format!("glue[{number}] = function("));
    }
    // `www/load.js` calls this one by name.
    let is_private = |name: &str| name.contains("__") && name != "__wbindgen_start";
    let private = module.exports.iter_mut().filter(|export| is_private(&export.name));
    for (number, export) in private.enumerate() {
        let name = mem::replace(&mut export.name, number.to_string());
        glue = glue.replace(&format!("wasm.{name}"), &format!("wasm[{number}]"));
    }
    Ok((module.emit_wasm(), format!("export const glue = {{ __wbg_set_wasm }};\n{glue}")))
}
