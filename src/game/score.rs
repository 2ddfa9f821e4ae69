//! The rounds won and drawn against one opponent.

use super::player::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// By [`Seat`].
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Score {
    /// This score and one more round, which was a draw if it has no winner.
    pub fn with_round(mut self, winner: Option<Seat>) -> Self {
        let count = winner.map_or(&mut self.draws, |seat| &mut self.wins[seat as usize]);
        *count = count.saturating_add(1);
        self
    }
}
