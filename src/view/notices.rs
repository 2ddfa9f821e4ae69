//! What the status has to tell that the state of the game doesn't show.

use crate::game::{Action, Refusal};

/// Something that went wrong, for the status to explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// An edit would have made a name too long.
    NameTooLong,
    /// The save couldn't be read, and a fresh game took its place.
    DamagedSave,
    /// The browser's storage is blocked or full.
    NotRemembered,
}

/// An action that the board alone doesn't explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
    Undone,
    SidesSwapped,
    ScoresReset,
}

/// The passing part of the status. It is never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notices {
    pub(super) news: Option<News>,
    pub(super) trouble: Option<Trouble>,
    /// Whether the last action was a keystroke in a name, which is no reason to speak the status again.
    pub(super) typing: bool,
}

impl Notices {
    /// Takes note of an action and of the game's answer to it.
    pub fn record(&mut self, action: &Action, answer: Result<(), Refusal>) {
        match answer {
            Ok(()) => self.accept(action),
            Err(Refusal::NameTooLong) => self.report(Trouble::NameTooLong),
            // The page already shows why, as with a taken cell.
            Err(_) => {}
        }
    }

    /// Shows `trouble` until the player has moved on.
    pub fn report(&mut self, trouble: Trouble) {
        self.trouble = Some(trouble);
        self.typing = false;
    }

    /// Takes note that the focus has left a name.
    pub fn stop_typing(&mut self) {
        self.typing = false;
    }

    fn accept(&mut self, action: &Action) {
        self.typing = matches!(action, Action::Rename(..));
        self.news = match action {
            Action::Undo => Some(News::Undone),
            Action::SwapSides => Some(News::SidesSwapped),
            Action::ResetScores => Some(News::ScoresReset),
            Action::Rename(..) | Action::SetCoach(_) => self.news,
            _ => None,
        };
        // The next keystroke or the computer's reply comes too soon for a warning to have been read.
        let too_soon = self.typing || matches!(action, Action::ComputerMove { .. });
        self.trouble = self.trouble.filter(|&trouble| too_soon && trouble != Trouble::NameTooLong);
    }
}
