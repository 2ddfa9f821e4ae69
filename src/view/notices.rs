//! What the status has to tell that the state of the game doesn't show.

use crate::game::Event;
use crate::rules::Cell;

/// The passing part of the status. It is never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notices {
    /// The last thing that happened on this page.
    pub event: Option<Event>,
    /// The taken cell that has been pressed since, by someone who may not see its mark.
    pub taken: Option<Cell>,
    /// Whether the save had a bad line, and the player hasn't yet moved on.
    pub damaged: bool,
    /// Whether the last try at reading or writing the save failed.
    pub not_saved: bool,
}

impl Notices {
    /// Takes note of what an action did.
    pub fn record(&mut self, event: Event) {
        self.taken = None;
        if !matches!(event, Event::Adjusted | Event::SoundSwitched) {
            self.event = Some(event);
            // The computer's reply comes too soon for a warning to have been read.
            self.damaged &= matches!(event, Event::Replied(..));
        }
    }
}
