//! Takes out of the module what wasm-bindgen leaves in, and wasm-opt can't know to be needless.

use std::{cmp::Reverse, mem};

use anyhow::{Result, ensure};
use walrus::{ElementItems, Export, FunctionBuilder, Module, ModuleConfig};

/// Puts a trap in place of each closure wrapper in the module's table of functions.
///
/// js-sys has a wrapper for every kind of closure that it could be given, and wasm-opt keeps whatever
/// is in the table. The wrappers in use stay, since they are exports too, and are only called so.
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
    // The start function keeps its name, which `www/load.js` uses.
    let is_private = |name: &str| name.contains("__") && name != "__wbindgen_start";
    let mut private: Vec<&mut Export> =
        module.exports.iter_mut().filter(|export| is_private(&export.name)).collect();
    // The longest first, since one name may begin with another.
    private.sort_by_key(|export| Reverse(export.name.len()));
    for (number, export) in private.into_iter().enumerate() {
        let name = mem::replace(&mut export.name, number.to_string());
        glue = glue.replace(&format!("wasm.{name}"), &format!("wasm[{number}]"));
    }
    Ok((module.emit_wasm(), format!("export const glue = {{ __wbg_set_wasm }};\n{glue}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_whose_name_begins_with_another_keeps_its_own_number() {
        let mut module = Module::default();
        let function = FunctionBuilder::new(&mut module.types, &[], &[]);
        let function = function.finish(Vec::new(), &mut module.funcs);
        for name in ["__get_win", "__get_wins", "init"] {
            module.exports.add(name, function);
        }
        let calls = "wasm.__get_win(); wasm.__get_wins(); wasm.init();";
        let (wasm, glue) = numbered(&module.emit_wasm(), calls.into()).unwrap();
        let module = Module::from_buffer(&wasm).unwrap();
        let names = Vec::from_iter(module.exports.iter().map(|export| export.name.as_str()));
        assert_eq!(names, ["1", "0", "init"]);
        assert!(glue.ends_with("wasm[1](); wasm[0](); wasm.init();"), "{glue}");
    }
}
