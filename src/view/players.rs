//! What the players are called.

use crate::game::{LogicManager, Player};
use crate::language::{Language, Sentence};
use crate::rules::Symbol;

/// The players as the score shows them, X first. The computer gets its name here.
pub fn players(game: &LogicManager, language: &Language) -> [Player; 2] {
    Symbol::ALL.map(|symbol| {
        let mut player = game.player(symbol);
        if player.is_computer {
            player.name = language.text("computer").to_owned();
        }
        player
    })
}

/// What a sentence calls the player who holds `symbol`: their name, or else the symbol.
pub fn called(game: &LogicManager, symbol: Symbol, language: &Language) -> Sentence {
    let players = players(game, language);
    let (name, others_name) =
        (&players[symbol as usize].name, &players[symbol.other() as usize].name);
    let mark = Sentence::words(symbol.as_str());
    if name.is_empty() {
        mark
    } else if name.eq_ignore_ascii_case(others_name) || name.parse() == Ok(symbol.other()) {
        language.say("name_with_mark", &[("player", &Sentence::name(name)), ("mark", &mark)])
    } else {
        Sentence::name(name)
    }
}
