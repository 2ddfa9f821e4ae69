//! The first format, which had one round and one choice of sides for all opponents.

use super::fields::{lines, split};
use crate::game::player::Opponent;
use crate::rules::Symbol;

const ROUND_LABELS: [&str; 3] = ["first", "shown", "moves"];

/// Whether `text` has a label that only version 1 uses, and none of the rounds of version 2.
#[must_use]
pub fn is_version_1(text: &str) -> bool {
    let mut is_old = false;
    for (label, _) in lines(text).filter_map(split) {
        if label.ends_with(".round") {
            return false;
        }
        is_old |= ROUND_LABELS.contains(&label) || Opponent::named(label).is_some();
    }
    is_old
}

/// The same save as version 2. What was damaged stays so, for the one reader to find.
pub fn upgrade(text: &str) -> String {
    let mut upgraded = String::new();
    for line in lines(text) {
        upgraded += &match split(line) {
            Some((label, _)) if ROUND_LABELS.contains(&label) => continue,
            Some((label, score)) if Opponent::named(label).is_some() => {
                format!("{label}.score={score}\n")
            }
            _ => format!("{line}\n"),
        };
    }

    let value = |wanted: &str| -> &str {
        let found = lines(text).filter_map(split).find(|&(label, _)| label == wanted);
        found.map_or("?", |(_, value)| value)
    };
    let [side, shown, moves] = ROUND_LABELS.map(value);
    let playing = Opponent::named(value("opponent"));
    upgraded += &match playing {
        Some(opponent) => format!("{}.round={side} {shown} {moves}\n", opponent.as_str()),
        // Nobody knows whose round this is, so it gets no label.
        None => format!("{side} {shown} {moves}\n"),
    };
    for opponent in Opponent::ALL {
        if Some(opponent) != playing && side.parse::<Symbol>().is_ok() {
            upgraded += &format!("{}.round={side} 0\n", opponent.as_str());
        }
    }
    upgraded
}
