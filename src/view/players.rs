//! What the players are called.

use crate::game::{LogicManager, Player};
use crate::language::{Language, Message, Sentence};
use crate::rules::Symbol;

/// The player who holds `symbol`, as the score shows them. The computer gets its name here.
pub fn player(game: &LogicManager, symbol: Symbol, language: &Language) -> Player {
    let mut player = game.player(symbol);
    if player.is_computer {
        player.name = language.text(Message::Computer).to_owned();
    }
    player
}

/// What a sentence calls the player who holds `symbol`: their name, or else the symbol.
pub fn called(game: &LogicManager, symbol: Symbol, language: &Language) -> Sentence {
    let name = &player(game, symbol, language).name;
    let others_name = &player(game, symbol.other(), language).name;
    let mark = Sentence::mark(symbol);
    if name.is_empty() {
        mark
    } else if name.eq_ignore_ascii_case(others_name) || name.parse() == Ok(symbol.other()) {
        language.say(Message::NameWithMark, &[("player", &Sentence::name(name)), ("mark", &mark)])
    } else {
        Sentence::name(name)
    }
}
