//! The tally against one opponent.

use crate::player::Seat;

/// The first seat's wins, the second seat's wins and the draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score(pub [u32; 3]);

impl Score {
    /// The score after one more round, which is a draw if it has no `winner`.
    pub fn with(mut self, winner: Option<Seat>) -> Self {
        let count = &mut self.0[column(winner)];
        *count = count.saturating_add(1);
        self
    }

    pub fn wins(self, seat: Seat) -> u32 {
        self.0[column(Some(seat))]
    }

    pub fn draws(self) -> u32 {
        self.0[column(None)]
    }
}

fn column(winner: Option<Seat>) -> usize {
    winner.map_or(2, |seat| seat as usize)
}
