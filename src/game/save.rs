//! A game as a few lines of text. `docs/save-format.md` describes them.
//!
//! ```
//! use tic_tac_toe::{Cell, LogicManager, save};
//!
//! let mut game = LogicManager::new();
//! game.play(Cell::Centre)?;
//! assert_eq!(save::read(&save::write(&game))?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::{error::Error, fmt};

use super::logic_manager::LogicManager;
use super::name::Name;
use super::player::Opponent;
use super::player::Score;
use crate::rules::{Cell, Round, Symbol};

/// Where the save is stored. A new format gets a new key, so an older game never meets it.
pub const KEY: &str = "tic-tac-toe:v1";

/// Where a save that can't be read is set aside.
pub const DAMAGED_KEY: &str = "tic-tac-toe:v1:damaged";

/// Why a text is not a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The line with this label is not where it belongs.
    Missing(&'static str),
    /// The line with this label holds something impossible.
    Invalid(&'static str),
    /// Something follows the last line.
    ExtraText,
}

impl fmt::Display for SaveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(label) => write!(formatter, "the line `{label}` is missing"),
            Self::Invalid(label) => {
                write!(formatter, "the line `{label}` holds an impossible value")
            }
            Self::ExtraText => formatter.write_str("text follows the last line"),
        }
    }
}

impl Error for SaveError {}

/// The text for `game`.
pub fn write(game: &LogicManager) -> String {
    let mut text = String::new();
    let mut line = |label: &str, value: &str| text.extend([label, "=", value, "\n"]);
    line("name1", game.names[0].as_str());
    line("name2", game.names[1].as_str());
    line("first", game.first_seat_plays.as_str());
    line("opponent", game.opponent.as_str());
    line("coach", on_or_off(game.coach));
    for opponent in Opponent::ALL {
        let Score { wins: [first, second], draws } = game.banked[opponent.index()];
        line(opponent.as_str(), &format!("{first} {second} {draws}"));
    }
    line("moves", &game.round.moves().iter().map(|cell| cell.digit()).collect::<String>());
    line("shown", &game.round.shown().to_string());
    text
}

/// The game in `text`. Its moves are replayed through the rules, so its board is a possible one.
pub fn read(text: &str) -> Result<LogicManager, SaveError> {
    // Splitting at a set of characters takes much less code than `lines` or a single one does.
    let lines = &mut text.split(['\r', '\n']).filter(|line| !line.is_empty());
    let mut game = LogicManager {
        names: [field(lines, "name1", Name::new)?, field(lines, "name2", Name::new)?],
        first_seat_plays: field(lines, "first", |value| {
            Symbol::ALL.into_iter().find(|symbol| symbol.as_str() == value)
        })?,
        opponent: field(lines, "opponent", Opponent::named)?,
        coach: field(lines, "coach", |value| {
            [true, false].into_iter().find(|&on| on_or_off(on) == value)
        })?,
        ..LogicManager::new()
    };
    for opponent in Opponent::ALL {
        game.banked[opponent.index()] = field(lines, opponent.as_str(), read_score)?;
    }
    game.round = field(lines, "moves", replay)?;
    let shown = field(lines, "shown", |value| {
        value.parse().ok().filter(|&count| count <= game.round.moves().len() && game.is_stop(count))
    })?;
    game.round.show(shown);
    lines.next().map_or(Ok(game), |_| Err(SaveError::ExtraText))
}

/// Reads the next line, which must be `label=value`.
fn field<'a, T>(
    lines: &mut impl Iterator<Item = &'a str>,
    label: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, SaveError> {
    let value = lines.next().and_then(|line| line.strip_prefix(label)?.strip_prefix('='));
    parse(value.ok_or(SaveError::Missing(label))?).ok_or(SaveError::Invalid(label))
}

fn read_score(value: &str) -> Option<Score> {
    let mut counts = value.split([' ']);
    let mut count = || counts.next()?.parse().ok();
    let score = Score { wins: [count()?, count()?], draws: count()? };
    counts.next().is_none().then_some(score)
}

fn replay(digits: &str) -> Option<Round> {
    let mut round = Round::new();
    for digit in digits.chars() {
        round.play(Cell::from_digit(digit)?).ok()?;
    }
    Some(round)
}

const fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}
