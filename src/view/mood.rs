//! How a moment should feel, to the eye and to the ear.

use super::View;
use crate::game::Event;
use crate::rules::Symbol;

/// The feel of an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mood {
    /// A person has won, earned a star, or done as well as anyone can.
    Cheer,
    /// The last of the five stars has been earned.
    Finale,
    /// A task in Practice was done right.
    Pleased,
    /// The computer has won, or an answer was wrong.
    Gentle,
    /// An ordinary draw.
    Even,
}

/// The notes to play, in hertz, when `event` has led to `view`. There are none with the sound off.
pub fn tune(view: &View, event: Event) -> &'static [f32] {
    const C: f32 = 523.25;
    const E: f32 = 659.25;
    const G: f32 = 783.99;
    match event {
        _ if !view.sound => &[],
        Event::Moved(symbol, _) | Event::Replied(symbol, _) => match view.mood {
            Some(Mood::Finale) => &[C, E, G, 2.0 * C, G, 2.0 * C, 2.0 * E, 2.0 * G],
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
