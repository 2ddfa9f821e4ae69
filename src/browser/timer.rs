//! The pause before the computer moves.

use js_sys::Function;

use super::dom::window;
use super::handlers::{after, callback};
use crate::game::{LogicManager, Opponent};
use crate::rules::GameBoard;

/// Long enough for a person to see the reply as a move of its own.
const PAUSE_MS: i32 = 500;

/// One `setTimeout`, which runs exactly while a reply is due.
pub struct ReplyTimer {
    on_time: Function,
    running_for: Option<(Opponent, GameBoard)>,
    handle: i32,
}

impl ReplyTimer {
    pub fn new(on_time: fn()) -> Self {
        Self { on_time: callback(move |_| on_time()), running_for: None, handle: 0 }
    }

    /// Starts, stops or restarts the timer to suit `game`.
    pub fn follow(&mut self, game: &LogicManager, watching: bool) {
        let due = due(game);
        if due == self.running_for {
            return;
        }
        self.running_for = due;
        window().clear_timeout_with_handle(self.handle);
        if due.is_some() {
            // A tab that only watches lets the other one reply first, unless that has closed.
            let pause_ms = if watching { 2 * PAUSE_MS } else { PAUSE_MS };
            self.handle = after(pause_ms, &self.on_time);
        }
    }

    /// Notes that the time is up. True if `game` still waits for the reply that it ran for.
    pub fn finish(&mut self, game: &LogicManager) -> bool {
        self.running_for.take() == due(game)
    }
}

fn due(game: &LogicManager) -> Option<(Opponent, GameBoard)> {
    game.computer_due().map(|_| (game.opponent(), game.board()))
}
