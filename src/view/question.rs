//! The question that Reset scores asks.

use crate::game::{Action, LogicManager, Opponent};
use crate::language::{Language, Message, Sentence};
use crate::strategy::computer::Level;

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
                sentence: language.say(Message::AskResetStars, &[]),
                action: Action::ClearStars,
            };
        }
        let opponent = game.opponent();
        let (message, name) = match opponent {
            Opponent::Friend => (Message::AskResetFriend, Message::Friend),
            Opponent::Computer(Level::Easy) => (Message::AskResetComputer, Message::Easy),
            Opponent::Computer(Level::Medium) => (Message::AskResetComputer, Message::Medium),
            Opponent::Computer(Level::Perfect) => (Message::AskResetComputer, Message::Perfect),
        };
        let sentence = language.say(message, &[("opponent", &language.say(name, &[]))]);
        Self { sentence, action: Action::ResetScores(opponent) }
    }
}
