//! What a player is called.

/// A name as it is shown: one line without spaces around it, and possibly empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Tidies what someone typed or pasted. A name with nothing to see in it is empty.
    pub fn new(typed: &str) -> Self {
        let name = typed.trim_matches(is_padding);
        if name.chars().all(|character| is_padding(character) || is_invisible(character)) {
            return Self::default();
        }
        Self(
            name.chars()
                .map(|character| if character.is_control() { ' ' } else { character })
                .collect(),
        )
    }

    /// The name's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Spaces, and what pasted text brings along: zero-width spaces and marks of writing direction.
fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(
            character,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
        )
}

/// Unicode's other "default ignorable" characters, and the blank in Braille. They aren't trimmed,
/// since some shape the letter or the emoji before them.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}
