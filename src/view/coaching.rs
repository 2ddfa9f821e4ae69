//! What the coach says, and where it points.

use super::board::Ring;
use super::players::called;
use crate::game::{Event, LogicManager, Opponent};
use crate::language::{Language, Message, Sentence};
use crate::rules::{Cell, GameBoard};
use crate::strategy::advice::{Advice, Reason, advise};
use crate::strategy::computer::Level;
use crate::strategy::review::{Mistake, Review};
use crate::strategy::solver::Value;
use crate::strategy::tactics::Line;

/// A sentence, and the same thing drawn on the board for someone who can't read.
#[derive(Default)]
pub struct Coaching {
    pub sentence: Sentence,
    /// In the order of [`Cell::ALL`].
    pub rings: [Option<Ring>; 9],
    /// One that the board shows to be blocked is drawn as spoiled.
    pub threats: Vec<Line>,
}

impl Coaching {
    pub fn new(sentence: Sentence) -> Self {
        Self { sentence, ..Self::default() }
    }

    /// Rings the cell to play, and draws its lines. Every green ring on the board comes from here.
    pub fn advising(advice: Advice, sentence: Sentence) -> Self {
        Self { threats: advice.lines, ..Self::new(sentence) }.ring(advice.cell, Ring::Advised)
    }

    pub fn ring(mut self, cell: Cell, ring: Ring) -> Self {
        self.rings[cell.index()] = Some(ring);
        self
    }
}

pub fn coaching(game: &LogicManager, event: Option<Event>, language: &Language) -> Coaching {
    let is_guided = game.coach() || event == Some(Event::Retrying);
    if let Some(review) = game.review() {
        look_back(game, review, language)
    } else if is_guided && game.computer_due().is_none() {
        guide(game.board(), &called(game, game.board().turn().other(), language), language)
    } else {
        Coaching::default()
    }
}

/// Rings the cell to play, and says why.
pub fn guide(board: GameBoard, opponent: &Sentence, language: &Language) -> Coaching {
    let Some(advice) = advise(board) else { return Coaching::default() };
    let message = match advice.reason {
        Reason::WinsNow => Message::AdviceWinsNow,
        Reason::Blocks => Message::AdviceBlocks,
        Reason::Forks => Message::AdviceForks,
        Reason::ForcesWin => Message::AdviceForcesWin,
        Reason::StopsFork => Message::AdviceStopsFork,
        Reason::StopsForkWithThreat => Message::AdviceStopsForkWithThreat,
        Reason::OnlySafeMove => Message::AdviceOnlySafeMove,
        Reason::SafeMove => Message::AdviceSafeMove,
        Reason::KeepsDraw => Message::AdviceKeepsDraw,
        Reason::LastCell => Message::AdviceLastCell,
        Reason::BlocksInVain => Message::AdviceBlocksInVain,
        Reason::EveryMoveLoses => Message::AdviceEveryMoveLoses,
    };
    let cell = language.cell(advice.cell);
    Coaching::advising(advice, language.say(message, &[("cell", &cell), ("player", opponent)]))
}

fn look_back(game: &LogicManager, review: Review, language: &Language) -> Coaching {
    let praise = |message: Message, cell: Cell| {
        Coaching::new(language.say(message, &[("cell", &language.cell(cell))]))
            .ring(cell, Ring::Decisive)
    };
    match review {
        Review::Mistake(mistake) => {
            describe(mistake, &called(game, mistake.symbol.other(), language), language)
        }
        Review::WonByFork(cell) => praise(Message::ReviewWonByFork, cell),
        Review::WonByOpenLine(cell) => praise(Message::ReviewWonByOpenLine, cell),
        Review::Flawless => {
            let message = match game.opponent() {
                Opponent::Friend => Message::ReviewFlawlessFriends,
                Opponent::Computer(Level::Perfect) => Message::ReviewPerfectDraw,
                Opponent::Computer(_) => Message::ReviewFlawless,
            };
            Coaching::new(language.say(message, &[]))
        }
    }
}

/// It speaks of chances and not of results, so it is true however the round ended.
pub fn describe(mistake: Mistake, opponent: &Sentence, language: &Language) -> Coaching {
    let message = match mistake {
        Mistake { missed_block: true, .. } => Message::ReviewMissedBlock,
        Mistake { thrown_away: Value::Win, .. } => Message::ReviewMissedWin,
        _ => Message::ReviewGaveChance,
    };
    let (mark, cell) = (Sentence::mark(mistake.symbol), language.cell(mistake.played));
    let sentence = language.say(message, &[("mark", &mark), ("cell", &cell), ("player", opponent)]);
    Coaching::new(sentence).ring(mistake.played, Ring::Mistake)
}
