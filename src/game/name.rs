//! What a player is called.

/// A name as it is shown: one line without spaces around it, and possibly empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The most characters in a name, counted as Unicode scalar values.
    pub const MAX_CHARS: usize = 20;

    /// Tidies what someone typed or pasted. `None` if it is still too long.
    pub fn new(typed: &str) -> Option<Self> {
        let mut name = String::new();
        for (count, character) in typed.trim_matches(is_blank).chars().enumerate() {
            if count == Self::MAX_CHARS {
                return None;
            }
            name.push(if character.is_control() { ' ' } else { character });
        }
        Some(Self(name))
    }

    /// The name's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Pasted text often brings invisible marks along: zero-width spaces, or a writing direction.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(
            character,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}'
        )
}
