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

/// The messages of one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    messages: Vec<(&'static str, &'static str)>,
}

impl Language {
    /// The game's English.
    pub fn english() -> Self {
        Self { messages: messages(include_str!("en.txt")).collect() }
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
