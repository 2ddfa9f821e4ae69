//! Every word that a player reads or hears.
//!
//! A language is a text file of messages, one to a line. Each has an id, and may have *places* in
//! braces, which are filled when it is said.
//!
//! ```
//! use tic_tac_toe::language::{Language, Sentence};
//!
//! let sentence = Language::english().say("to_play", &[("player", &Sentence::name("Ada"))]);
//! assert_eq!(sentence.to_string(), "Ada to play");
//! ```

mod sentence;

pub use sentence::{Part, Sentence};

use crate::rules::Cell;

/// Each language's tag and its file, in the order of the menu.
const FILES: &[(&str, &str)] = &[
    ("en", include_str!("en.txt")),
    ("es", include_str!("es.txt")),
    ("pt", include_str!("pt.txt")),
    ("fr", include_str!("fr.txt")),
    ("de", include_str!("de.txt")),
    ("id", include_str!("id.txt")),
    ("ar", include_str!("ar.txt")),
    ("hi", include_str!("hi.txt")),
    ("ja", include_str!("ja.txt")),
    ("zh", include_str!("zh.txt")),
];

/// The messages of one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    tag: &'static str,
    messages: Vec<(&'static str, &'static str)>,
}

impl Language {
    /// The game's English.
    pub fn english() -> Self {
        Self::first_of([])
    }

    /// The first of these languages that the game has, or else English. The region in a tag such
    /// as `pt-BR` doesn't count.
    pub fn first_of<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        let file_for = |wanted: &str| {
            let language = wanted.split(['-', '_']).next()?;
            FILES.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(language))
        };
        let &(tag, file) = tags.into_iter().find_map(file_for).unwrap_or(&FILES[0]);
        Self { tag, messages: messages(file).collect() }
    }

    /// The tag of every language, and its name for itself.
    pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
        // The name is each file's first message.
        FILES.iter().filter_map(|&(tag, file)| Some((tag, messages(file).next()?.1)))
    }

    /// Its tag, such as `en`.
    pub const fn tag(&self) -> &'static str {
        self.tag
    }

    /// The id and the text of every message.
    pub fn messages(&self) -> &[(&'static str, &'static str)] {
        &self.messages
    }

    /// The text of a message, as it is in the file.
    ///
    /// # Panics
    ///
    /// If there is no message with this id.
    pub fn text(&self, id: &str) -> &'static str {
        match self.messages.iter().find(|&&(known, _)| known == id) {
            Some(&(_, text)) => text,
            None => panic!("there is no message `{id}`"),
        }
    }

    /// A message with its places filled.
    ///
    /// # Panics
    ///
    /// If there is no message with this id, or no argument for one of its places.
    pub fn say(&self, id: &str, arguments: &[(&str, &Sentence)]) -> Sentence {
        let mut sentence = Sentence::default();
        // The pieces are words and places by turns.
        for (index, piece) in self.text(id).split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                sentence.push_words(piece);
            } else {
                let argument = arguments.iter().find(|&&(place, _)| place == piece);
                sentence.append(argument.expect("every place should have an argument").1);
            }
        }
        sentence
    }

    /// What players call a cell, such as "top left".
    pub fn cell(&self, cell: Cell) -> Sentence {
        self.say(&format!("cell_{cell}"), &[])
    }
}

fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(id, text)| (id.trim(), text.trim()))
}
