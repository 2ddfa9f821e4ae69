//! What the coach says.

use super::players::called;
use crate::game::LogicManager;
use crate::language::{Language, Sentence};
use crate::strategy::coach::{self, Advice, Reason};

pub fn advice(game: &LogicManager, language: &Language) -> Sentence {
    let board = game.round().board();
    if !game.coach() || game.computer_due().is_some() {
        Sentence::default()
    } else if let Some(Advice { cell, reason }) = coach::advise(board) {
        let id = match reason {
            Reason::WinsNow => "advice_wins_now",
            Reason::Blocks => "advice_blocks",
            Reason::Forks => "advice_forks",
            Reason::ForcesWin => "advice_forces_win",
            Reason::StopsFork => "advice_stops_fork",
            Reason::StopsForkWithThreat => "advice_stops_fork_with_threat",
            Reason::KeepsDraw => "advice_keeps_draw",
            Reason::EveryMoveLoses => "advice_every_move_loses",
        };
        let opponent = called(game, board.turn().other(), language);
        language.say(id, &[("cell", &language.cell(cell)), ("player", &opponent)])
    } else if let Some(mistake) = coach::first_mistake(game.round()) {
        let mark = Sentence::words(mistake.symbol.as_str());
        language
            .say("review_mistake", &[("mark", &mark), ("cell", &language.cell(mistake.played))])
            .then(&language.say("review_better", &[("cell", &language.cell(mistake.better))]))
    } else {
        language.say("review_flawless", &[])
    }
}
