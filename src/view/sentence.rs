//! Text that keeps players' names apart from the game's own words.

use std::fmt;

/// A stretch of a [`Sentence`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// The game's own words.
    Words(String),
    /// A player's name, which may be very wide or run from right to left.
    Name(String),
    /// What follows is the main point.
    Stress,
}

/// Something that the game says. `to_string` gives it as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(Vec<Part>);

impl Sentence {
    /// Its words and names, in order.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub(super) fn words(&mut self, words: &str) -> &mut Self {
        match self.0.last_mut() {
            Some(Part::Words(so_far)) => so_far.push_str(words),
            _ => self.0.push(Part::Words(words.to_owned())),
        }
        self
    }

    pub(super) fn name(&mut self, name: &str) -> &mut Self {
        self.0.push(Part::Name(name.to_owned()));
        self
    }

    pub(super) fn stress(&mut self) -> &mut Self {
        self.0.push(Part::Stress);
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Words(text) | Part::Name(text) => formatter.write_str(text),
            Part::Stress => Ok(()),
        })
    }
}
