//! A browser compiles each function when it is first called, which makes the first press the slowest.

use std::hint::black_box;

use super::handlers::{after, callback};
use crate::game::{Action, LogicManager, save};
use crate::language::Language;
use crate::view::{Notices, View};

/// After the board has been drawn, and before a person has had time to press.
const DELAY_MS: i32 = 250;

/// Has a throwaway game call most of them while the player is still looking at the page.
pub fn schedule() {
    let rehearse = callback(|_| {
        let mut game = LogicManager::new();
        game.apply(&Action::StartPractice { luck: 0 }).ok();
        black_box((View::new(&game, Notices::default(), &Language::english()), save::write(&game)));
    });
    after(DELAY_MS, &rehearse);
}
