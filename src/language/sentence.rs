//! Text that keeps players' names apart from the game's own words.

use std::fmt;

use crate::rules::Symbol;

/// A stretch of a [`Sentence`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The game's own words.
    Words(String),
    /// A player's name, which may be very wide or run in the other direction.
    Name(String),
    /// X or O, which a headline draws.
    Mark(Symbol),
}

/// Something that the game says. `to_string` gives it as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Sentence(Vec<Part>);

impl Sentence {
    /// Words that need no translating, such as a number.
    pub fn words(words: &str) -> Self {
        Self(vec![Part::Words(words.to_owned())])
    }

    /// X or O.
    pub fn mark(symbol: Symbol) -> Self {
        Self(vec![Part::Mark(symbol)])
    }

    /// A player's name.
    pub fn name(name: &str) -> Self {
        Self(vec![Part::Name(name.to_owned())])
    }

    /// Its words, names and marks, in order.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// This sentence, and then the next.
    pub fn then(mut self, next: &Self) -> Self {
        if !next.is_empty() {
            self.push_words(self.space_after());
        }
        self.append(next);
        self
    }

    /// What parts it from the next sentence. A Chinese or Japanese stop has its space built in.
    pub fn space_after(&self) -> &'static str {
        if self.is_empty() || self.to_string().ends_with(['。', '！', '？']) { "" } else { " " }
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }

    pub(super) fn push_words(&mut self, words: &str) {
        if !words.is_empty() {
            self.0.push(Part::Words(words.to_owned()));
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Words(text) | Part::Name(text) => formatter.write_str(text),
            Part::Mark(symbol) => formatter.write_str(symbol.as_str()),
        })
    }
}
