//! The lines of a save: their labels, and how each value is written and read.

use crate::game::name::Name;
use crate::game::player::Opponent::{self, Computer, Friend};
use crate::game::player::Seat;
use crate::game::progress::RUN_FOR_STAR;
use crate::game::saved_game::SavedGame;
use crate::game::score::Score;
use crate::rules::{Cell, Round};
use crate::strategy::computer::Level::{Easy, Medium, Perfect};
use crate::strategy::puzzles::Lesson;

/// What one line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name(Seat),
    Opponent,
    Coach,
    Sound,
    Language,
    Score(Opponent),
    /// With its sides, so that damage can't give its point to the wrong player.
    Round(Opponent),
    Star(Lesson),
    Dots(Lesson),
}

/// A new setting is one more line here. Older copies of the game will keep it without reading it.
pub const ALL: &[(&str, Field)] = &[
    ("name1", Field::Name(Seat::First)),
    ("name2", Field::Name(Seat::Second)),
    ("opponent", Field::Opponent),
    ("coach", Field::Coach),
    ("sound", Field::Sound),
    ("language", Field::Language),
    ("friend.score", Field::Score(Friend)),
    ("friend.round", Field::Round(Friend)),
    ("easy.score", Field::Score(Computer(Easy))),
    ("easy.round", Field::Round(Computer(Easy))),
    ("medium.score", Field::Score(Computer(Medium))),
    ("medium.round", Field::Round(Computer(Medium))),
    ("perfect.score", Field::Score(Computer(Perfect))),
    ("perfect.round", Field::Round(Computer(Perfect))),
    ("star.win", Field::Star(Lesson::Win)),
    ("star.block", Field::Star(Lesson::Block)),
    ("star.fork", Field::Star(Lesson::Fork)),
    ("star.defend", Field::Star(Lesson::Defend)),
    ("star.hold", Field::Star(Lesson::Hold)),
    ("dots.win", Field::Dots(Lesson::Win)),
    ("dots.block", Field::Dots(Lesson::Block)),
    ("dots.fork", Field::Dots(Lesson::Fork)),
    ("dots.defend", Field::Dots(Lesson::Defend)),
    ("dots.hold", Field::Dots(Lesson::Hold)),
];

/// Editors on Windows may put this invisible character at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The lines of a save that aren't blank, whichever system's line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).filter(|line| !line.trim().is_empty())
}

/// A line's label and value, without the spaces around them.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.split_once('=')?;
    Some((label.trim_start_matches(BYTE_ORDER_MARK).trim(), value.trim()))
}

impl Field {
    pub fn labelled(label: &str) -> Option<Self> {
        ALL.iter().find(|&&(known, _)| known == label).map(|&(_, field)| field)
    }

    pub fn write(self, game: &SavedGame) -> String {
        match self {
            Self::Name(seat) => game.names[seat as usize].as_str().to_owned(),
            Self::Opponent => game.opponent.as_str().to_owned(),
            Self::Coach => write_switch(game.coach),
            Self::Sound => write_switch(game.sound),
            Self::Language => game.language.clone(),
            Self::Star(lesson) => write_switch(game.progress[lesson as usize].star),
            Self::Dots(lesson) => game.progress[lesson as usize].run.to_string(),
            Self::Score(opponent) => {
                let Score { wins: [first, second], draws } =
                    game.all_series[opponent.index()].earlier_score();
                format!("{first} {second} {draws}")
            }
            Self::Round(opponent) => {
                let series = &game.all_series[opponent.index()];
                let (side, round) = (series.first_seat_plays(), series.round());
                let moves: String = round.moves().iter().map(|cell| cell.digit()).collect();
                format!("{side} {} {moves}", round.shown()).trim_end().to_owned()
            }
        }
    }

    /// Puts `value` into `game`. `None`, with nothing changed, if the value is impossible.
    pub fn read(self, value: &str, game: &mut SavedGame) -> Option<()> {
        let mut words = value.split_whitespace();
        match self {
            Self::Name(seat) => game.names[seat as usize] = Name::new(value),
            Self::Opponent => game.opponent = Opponent::named(value)?,
            Self::Coach => game.coach = read_switch(value)?,
            Self::Sound => game.sound = read_switch(value)?,
            Self::Language => game.language = value.to_owned(),
            Self::Star(lesson) => game.progress[lesson as usize].star = read_switch(value)?,
            Self::Dots(lesson) => {
                game.progress[lesson as usize].run =
                    value.parse().ok().filter(|&run| run < RUN_FOR_STAR)?;
            }
            Self::Score(opponent) => {
                let mut count = || words.next()?.parse().ok();
                let score = Score { wins: [count()?, count()?], draws: count()? };
                if words.next().is_some() {
                    return None;
                }
                game.all_series[opponent.index()].set_earlier_score(score);
            }
            Self::Round(opponent) => {
                let (side, shown) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
                let round = replay(words.flat_map(str::chars), shown)?;
                let series = &mut game.all_series[opponent.index()];
                *series = series.with_round(side, round)?;
            }
        }
        Some(())
    }
}

/// Plays the moves through the rules, so that no text can give an impossible board.
fn replay(digits: impl Iterator<Item = char>, shown: usize) -> Option<Round> {
    let mut round = Round::new();
    for digit in digits {
        round.play(Cell::from_digit(digit)?).ok()?;
    }
    round.show(shown);
    (round.shown() == shown).then_some(round)
}

fn write_switch(on: bool) -> String {
    if on { "on" } else { "off" }.to_owned()
}

fn read_switch(value: &str) -> Option<bool> {
    match value {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}
