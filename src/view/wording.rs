//! The game's words.

use super::notices::News;
use super::{CellView, Notices, Sentence, Trouble};
use crate::game::LogicManager;
use crate::rules::{Outcome, Symbol};
use crate::strategy::coach::{self, Advice, Mistake, Reason};
use crate::strategy::solver::Value;

/// Any trouble, then what just happened, then the state of the round.
pub fn status(game: &LogicManager, notices: Notices) -> Sentence {
    let board = game.round().board();
    let (mover, next) = (game.player(board.turn().other()), game.player(board.turn()));
    let mut status = Sentence::default();

    status.words(match notices.trouble {
        Some(Trouble::NameTooLong) => "A name can have up to 20 characters. ",
        Some(Trouble::DamagedSave) => "The saved game was damaged, so the score starts again. ",
        Some(Trouble::NotRemembered) => {
            "This game won't be remembered: allow site data or free some space. "
        }
        None => "",
    });

    if let Some(cell) = game.round().latest_move() {
        if notices.news == Some(News::Undone) {
            status.words("Back to move ").words(&game.round().shown().to_string()).words(": ");
        }
        status.name(mover.called()).words(" took the ").words(cell.name()).words(". ");
    } else {
        status.words(match notices.news {
            Some(News::SidesSwapped) => "Sides swapped. ",
            Some(News::ScoresReset) => "Scores reset. ",
            _ if game.can_redo() => "Back to the start. ",
            _ => "New game. ",
        });
    }

    status.stress();
    match board.outcome() {
        Some(Outcome::Win(_)) => status.name(mover.called()).words(" wins!"),
        Some(Outcome::Draw) => status.words("It's a draw."),
        None if next.is_computer => status.name(next.called()).words(" is thinking…"),
        None => status.name(next.called()).words("'s turn."),
    };
    status
}

/// The coach's sentence. It never repeats the status, since a screen reader speaks both.
pub fn advice(game: &LogicManager) -> Sentence {
    let mut sentence = Sentence::default();
    if !game.coach() || game.computer_due().is_some() {
        return sentence;
    }
    let board = game.round().board();
    if let Some(advice) = coach::advise(board) {
        explain(&mut sentence, advice, game.player(board.turn().other()).called());
    } else if let Some(mistake) = coach::first_mistake(game.round()) {
        review(&mut sentence, mistake, game.player(mistake.symbol).called());
    } else {
        sentence.words("Nobody made a mistake. Well played!");
    }
    sentence
}

fn explain(sentence: &mut Sentence, Advice { cell, reason }: Advice, opponent: &str) {
    sentence.words(if reason == Reason::Blocks { "Block at " } else { "Play " }).words(cell.name());
    match reason {
        Reason::WinsNow => sentence.words(": it wins now."),
        Reason::Blocks => sentence.words(": ").name(opponent).words(" threatens to win there."),
        Reason::Forks => sentence.words(": it makes two threats at once."),
        Reason::ForcesWin => sentence.words(": it forces a win."),
        Reason::StopsFork => {
            sentence.words(": it stops ").name(opponent).words(" from making two threats.")
        }
        Reason::StopsForkWithThreat => {
            sentence.words(": your threat stops ").name(opponent).words(" from making two.")
        }
        Reason::KeepsDraw => sentence.words(": it keeps the draw."),
        Reason::EveryMoveLoses => {
            sentence.words(" and hope: every move loses if ").name(opponent).words(" plays well.")
        }
    };
}

fn review(sentence: &mut Sentence, mistake: Mistake, player: &str) {
    sentence.name(player).words(" threw away a ").words(mistake.thrown_away.as_str());
    sentence.words(" at ").words(mistake.played.name());
    sentence.words(": ").words(mistake.better.name()).words(" was better.");
}

pub fn cell_label(view: CellView) -> String {
    let remark = match view.value {
        Some(Value::Win) => ", wins",
        Some(Value::Draw) => ", draws",
        Some(Value::Loss) => ", loses",
        None if view.winning => ", winning line",
        None => "",
    };
    let mark = view.mark.map_or("empty", Symbol::as_str);
    let mut label = format!("{}, {mark}{remark}", view.cell.name());
    if let Some(initial) = label.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    label
}
