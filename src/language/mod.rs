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

// Written by `build.rs`: `IDS` has a line for each message, and `TEXTS` has each language's tag and
// its lines in the same order. English comes first.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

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
        let find = |wanted: &str| {
            let language = wanted.split(['-', '_']).next()?;
            TEXTS.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(language))
        };
        let &(tag, texts) = tags.into_iter().find_map(find).unwrap_or(&TEXTS[0]);
        Self { tag, messages: IDS.split('\n').zip(texts.split('\n')).collect() }
    }

    /// The tag of every language, and its name for itself.
    pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
        // The name is each file's first message.
        TEXTS.iter().filter_map(|&(tag, texts)| Some((tag, texts.split('\n').next()?)))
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
