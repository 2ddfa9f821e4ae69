//! The question that Reset scores asks.

use crate::game::{Action, LogicManager, Opponent};
use crate::language::{Language, Sentence};

/// A question, and what a yes does. The two are made together, so that a yes means the same
/// whatever another tab does while the question is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What the player is asked.
    pub sentence: Sentence,
    /// What to do if they agree.
    pub action: Action,
}

impl Question {
    /// Whether to reset what is on show.
    pub fn reset(game: &LogicManager, language: &Language) -> Self {
        if game.practice().is_some() {
            return Self {
                sentence: language.say("ask_reset_stars", &[]),
                action: Action::ClearStars,
            };
        }
        let opponent = game.opponent();
        let id =
            if opponent == Opponent::Friend { "ask_reset_friend" } else { "ask_reset_computer" };
        let sentence = language.say(id, &[("opponent", &language.say(opponent.as_str(), &[]))]);
        Self { sentence, action: Action::ResetScores(opponent) }
    }
}
