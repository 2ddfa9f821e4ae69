//! A game as lines of `label=value`. `docs/save-format.md` describes them.
//!
//! ```
//! use tic_tac_toe::{Cell, LogicManager, save};
//!
//! let mut game = LogicManager::new();
//! game.play(Cell::Centre)?;
//! assert_eq!(save::read(&save::write(&game))?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fields;
mod version_1;

use std::{error::Error, fmt};

use super::logic_manager::LogicManager;
use super::saved_game::SavedGame;
use fields::{Field, lines, split};
pub(crate) use version_1::is_version_1;

/// Where the save is stored.
pub const KEY: &str = "tic-tac-toe:v2";

/// Some lines of a save could not be read. Only they are lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveError {
    /// The game in the other lines. Writing it keeps the bad ones too, marked as damaged.
    pub game: Box<LogicManager>,
    /// The bad lines.
    pub lines: Vec<String>,
}

impl fmt::Display for SaveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "these lines of the save can't be read: {:?}", self.lines)
    }
}

impl Error for SaveError {}

/// The text for `game`.
#[must_use]
pub fn write(game: &LogicManager) -> String {
    let (game, mut text) = (game.saved(), String::new());
    for (label, field) in fields::ALL {
        let value = field.write(game);
        if !value.is_empty() {
            text += &format!("{label}={value}\n");
        }
    }
    text + &game.other_lines
}

/// The game in `text`, which may be of either version. A missing line leaves its default.
pub fn read(text: &str) -> Result<LogicManager, SaveError> {
    let text = if is_version_1(text) { &version_1::upgrade(text) } else { text };
    let mut game = SavedGame::default();
    let mut already_read: Vec<Field> = Vec::new();
    let mut damaged = Vec::new();

    for line in lines(text) {
        match split(line).map(|(label, value)| (Field::labelled(label), value)) {
            Some((None, _)) => game.other_lines += &format!("{line}\n"),
            Some((Some(field), value))
                if !already_read.contains(&field) && field.read(value, &mut game).is_some() =>
            {
                already_read.push(field);
            }
            _ => {
                game.other_lines += &format!("damaged={line}\n");
                damaged.push(line.to_owned());
            }
        }
    }
    let game = LogicManager::resume(game);
    if damaged.is_empty() {
        Ok(game)
    } else {
        Err(SaveError { game: Box::new(game), lines: damaged })
    }
}
