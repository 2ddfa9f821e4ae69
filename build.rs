//! Turns the files in `src/language/` into Rust: the `Message` enum, and each language's texts.

use std::{collections::BTreeSet, env, error::Error, fs, path::Path};

/// Each language's tag, in the order of the menu. Its messages are in `src/language/TAG.txt`.
const TAGS: &[&str] = &["en", "es", "pt", "fr", "de", "id", "ar", "hi", "ja", "zh", "zh-Hant"];

/// The id and the text of each line of a file.
type Lines = Vec<(String, String)>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/language");
    let english = read("en", None)?;
    let mut languages: Vec<(&str, String)> = Vec::new();
    for &tag in TAGS {
        let lines = read(tag, Some(&english))?;
        let (mut texts, mut missing) = (Vec::new(), Vec::new());
        for (id, in_english) in &english {
            let text = text_of(&lines, id);
            missing.extend(text.is_none().then_some(id.as_str()));
            texts.push(text.unwrap_or(in_english));
        }
        if !missing.is_empty() {
            println!("cargo::warning={tag}.txt leaves in English: {}", missing.join(", "));
        }
        // One string for a language is much smaller in the module than one for each message.
        languages.push((tag, texts.join("\n")));
    }

    let (mut variants, mut all) = (String::new(), String::new());
    for (id, text) in &english {
        let name: String = id.split('_').map(capitalised).collect();
        variants += &format!("#[doc = {:?}] {name},\n", format!("`{id} = {text}`"));
        all += &format!("Self::{name},");
    }
    let ids: Vec<&str> = english.iter().map(|(id, _)| id.as_str()).collect();
    let code = format!(
        "/// Something that the game can say. Each is a line of `en.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)] #[non_exhaustive]
        pub enum Message {{ {variants} }}
        impl Message {{ /** Every message. */ pub const ALL: &[Self] = &[{all}]; }}
        const IDS: &str = {:?};
        const TEXTS: &[(&str, &str)] = &{languages:?};",
        ids.join("\n")
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// Reads a language's file. A bad line fails the build, with its place.
fn read(tag: &str, english: Option<&Lines>) -> Result<Lines, String> {
    let path = format!("src/language/{tag}.txt");
    let file = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut lines = Lines::new();
    for (number, line) in (1..).zip(file.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if !line.is_empty() && !line.starts_with('#') {
            match check(line, &lines, english) {
                Ok((id, text)) => lines.push((id.to_owned(), text.to_owned())),
                Err(fault) => println!("cargo::error={path}:{number}: {fault}"),
            }
        }
    }
    Ok(lines)
}

fn check<'a>(
    line: &'a str,
    earlier: &Lines,
    english: Option<&Lines>,
) -> Result<(&'a str, &'a str), String> {
    let (id, text) = line.split_once('=').ok_or("expected `id = text`")?;
    let (id, text) = (id.trim(), text.trim());
    let is_foreign = |letter: char| !matches!(letter, 'a'..='z' | '0'..='9' | '_');
    match english.map(|english| text_of(english, id)) {
        _ if !id.starts_with(char::is_alphabetic) || id.contains(is_foreign) => {
            Err(format!("`{id}` should be words in lower case, joined by `_`"))
        }
        _ if text_of(earlier, id).is_some() => Err(format!("`{id}` is there twice")),
        Some(None) => Err(format!("en.txt has no `{id}`")),
        Some(Some(in_english)) if places(text) != places(in_english) => {
            Err(format!("`{id}` needs the places {:?}", places(in_english)))
        }
        _ => Ok((id, text)),
    }
}

fn text_of<'a>(lines: &'a Lines, wanted: &str) -> Option<&'a str> {
    lines.iter().find(|(id, _)| id == wanted).map(|(_, text)| text.as_str())
}

fn places(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
