//! Checks the files in `src/language/` against the English one, and packs them for the module.
//!
//! Every file has the same ids in the same order, so the module needs the ids only once.

use std::{env, error::Error, fs, path::Path};

/// Each language's tag, in the order of the menu. Its messages are in `src/language/TAG.txt`.
const TAGS: &[&str] = &["en", "es", "pt", "fr", "de", "id", "ar", "hi", "ja", "zh"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/language");
    let (english_ids, _) = read("en")?;
    let mut packed: Vec<(&str, String)> = Vec::new();
    for &tag in TAGS {
        let (ids, texts) = read(tag)?;
        let misfit =
            (0..=english_ids.len()).find(|&index| ids.get(index) != english_ids.get(index));
        if let Some(index) = misfit {
            let [expected, found] =
                [&english_ids, &ids].map(|ids| ids.get(index).map_or("the end", String::as_str));
            println!("cargo::error=src/language/{tag}.txt: expected {expected}, found {found}");
        }
        packed.push((tag, texts.join("\n")));
    }
    let ids = english_ids.join("\n");
    // As a `static`, the ids land beside their uses in the module, and so compress better.
    let code = format!("static IDS: &str = {ids:?};\nconst TEXTS: &[(&str, &str)] = &{packed:?};");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// The ids and the texts in a language's file.
fn read(tag: &str) -> Result<(Vec<String>, Vec<String>), String> {
    let path = format!("src/language/{tag}.txt");
    let file = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    file.trim_start_matches('\u{feff}')
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|line| {
            let (id, text) =
                line.split_once('=').ok_or(format!("{path}: no = in the line `{line}`"))?;
            Ok((id.trim().to_owned(), text.trim().to_owned()))
        })
        .collect()
}
