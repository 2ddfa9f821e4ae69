//! How a moment should feel, to the eye and to the ear.

use crate::game::{Event, LogicManager, Opponent};
use crate::rules::{Outcome, Symbol};
use crate::strategy::computer::Level;

/// The feel of an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// A person has won, earned a star, or done as well as anyone can.
    Cheer,
    /// A task in Practice was done right.
    Pleased,
    /// The computer has won, or an answer was wrong.
    Gentle,
    /// An ordinary draw.
    Even,
}

/// `None` while the round or the task goes on.
pub fn mood(game: &LogicManager) -> Option<Mood> {
    if let Some(practice) = game.practice() {
        return Some(match practice.is_done_right()? {
            true if practice.has_full_run() => Mood::Cheer,
            true => Mood::Pleased,
            false => Mood::Gentle,
        });
    }
    Some(match game.round().outcome()? {
        Outcome::Win(winner) if game.player(winner).is_computer => Mood::Gentle,
        Outcome::Win(_) => Mood::Cheer,
        Outcome::Draw if game.opponent() == Opponent::Computer(Level::Perfect) => Mood::Cheer,
        Outcome::Draw => Mood::Even,
    })
}

/// The notes to play, in hertz, after `event`. There are none with the sound off.
pub fn tune(game: &LogicManager, event: Event) -> &'static [f32] {
    const C: f32 = 523.25;
    const E: f32 = 659.25;
    const G: f32 = 783.99;
    match event {
        _ if !game.sound() => &[],
        Event::Moved(symbol, _) | Event::Replied(symbol, _) => match mood(game) {
            Some(Mood::Cheer) => &[C, E, G, 2.0 * C],
            Some(Mood::Pleased) => &[C, G],
            Some(Mood::Gentle) => &[E, C, G / 2.0],
            Some(Mood::Even) => &[C, C],
            None if symbol == Symbol::X => &[E],
            None => &[C],
        },
        // To show that it works.
        Event::SoundSwitched => &[G],
        _ => &[],
    }
}
