//! Every word that a player reads or hears.
//!
//! A language is a text file of messages, one to a line. Each has an id, and may have *places* in
//! braces, which are filled when it is said. The line `to_play` becomes [`Message::ToPlay`].
//!
//! ```
//! use tic_tac_toe::language::{Language, Message, Sentence};
//!
//! let sentence = Language::english().say(Message::ToPlay, &[("player", &Sentence::name("Ada"))]);
//! assert_eq!(sentence.to_string(), "Ada to play");
//! ```

mod sentence;

pub use sentence::{Part, Sentence};

use crate::rules::Cell;

// Written by `build.rs`: `Message`; `IDS`, with a line for each message; and `TEXTS`, with each
// language's tag and its lines in the same order. English comes first.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

fn nearest_tag(tag: &str) -> &str {
    let parts = || tag.split(['-', '_']);
    let has = |wanted: &&str| parts().any(|part| part.eq_ignore_ascii_case(wanted));
    let language = parts().next().unwrap_or_default();
    let is_traditional = !has(&"Hans") && ["Hant", "TW", "HK", "MO"].iter().any(has);
    if language.eq_ignore_ascii_case("zh") && is_traditional { "zh-Hant" } else { language }
}

impl Message {
    /// The message with this id in `en.txt`.
    pub fn named(id: &str) -> Option<Self> {
        Some(Self::ALL[IDS.split('\n').position(|known| known == id)?])
    }
}

/// The messages of one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    tag: &'static str,
    texts: Vec<&'static str>,
}

impl Language {
    /// The game's English.
    pub fn english() -> Self {
        Self::first_of([])
    }

    /// The first of these languages that the game has, or else English. The region in a tag such
    /// as `pt-BR` doesn't count, except that it tells which script Chinese is written in.
    pub fn first_of<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        let exactly = |wanted: &str| TEXTS.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(wanted));
        let find = |wanted: &str| exactly(wanted).or_else(|| exactly(nearest_tag(wanted)));
        let &(tag, texts) = tags.into_iter().find_map(find).unwrap_or(&TEXTS[0]);
        Self { tag, texts: texts.split('\n').collect() }
    }

    /// The tag of every language, and its name for itself.
    pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
        TEXTS.iter().filter_map(|&(tag, texts)| {
            Some((tag, texts.split('\n').nth(Message::Language as usize)?))
        })
    }

    /// Its tag, such as `en`.
    pub const fn tag(&self) -> &'static str {
        self.tag
    }

    /// The text of a message as it is in the file, or in English if the file lacks it.
    pub fn text(&self, message: Message) -> &'static str {
        self.texts[message as usize]
    }

    /// A message with its places filled.
    ///
    /// # Panics
    ///
    /// If there is no argument for one of its places.
    pub fn say(&self, message: Message, arguments: &[(&str, &Sentence)]) -> Sentence {
        let mut sentence = Sentence::default();
        // The pieces are words and places by turns.
        for (index, piece) in self.text(message).split(['{', '}']).enumerate() {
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
        use Message::{Cell1, Cell2, Cell3, Cell4, Cell5, Cell6, Cell7, Cell8, Cell9};
        self.say([Cell1, Cell2, Cell3, Cell4, Cell5, Cell6, Cell7, Cell8, Cell9][cell.index()], &[])
    }
}
