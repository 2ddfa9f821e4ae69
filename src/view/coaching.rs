//! What the coach says, and where it points.

use super::board::Ring;
use super::players::called;
use crate::game::{LogicManager, Opponent};
use crate::language::{Language, Sentence};
use crate::rules::Cell;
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
    pub threats: Vec<Line>,
    pub spoiled: Vec<Line>,
}

impl Coaching {
    pub fn new(sentence: Sentence) -> Self {
        Self { sentence, ..Self::default() }
    }

    pub fn ring(mut self, cell: Cell, ring: Ring) -> Self {
        self.rings[cell.index()] = Some(ring);
        self
    }
}

pub fn coaching(game: &LogicManager, language: &Language) -> Coaching {
    if let Some(review) = game.review() {
        look_back(game, review, language)
    } else if game.coach()
        && game.computer_due().is_none()
        && let Some(advice) = advise(game.round().board())
    {
        point(game, advice, language)
    } else {
        Coaching::default()
    }
}

fn point(
    game: &LogicManager,
    Advice { cell, reason, lines }: Advice,
    language: &Language,
) -> Coaching {
    let id = match reason {
        Reason::WinsNow => "advice_wins_now",
        Reason::Blocks => "advice_blocks",
        Reason::Forks => "advice_forks",
        Reason::ForcesWin => "advice_forces_win",
        Reason::StopsFork => "advice_stops_fork",
        Reason::StopsForkWithThreat => "advice_stops_fork_with_threat",
        Reason::OnlySafeMove => "advice_only_safe_move",
        Reason::SafeMove => "advice_safe_move",
        Reason::KeepsDraw => "advice_keeps_draw",
        Reason::BlocksInVain => "advice_blocks_in_vain",
        Reason::EveryMoveLoses => "advice_every_move_loses",
    };
    let opponent = called(game, game.round().board().turn().other(), language);
    let sentence = language.say(id, &[("cell", &language.cell(cell)), ("player", &opponent)]);
    Coaching { threats: lines, ..Coaching::new(sentence) }.ring(cell, Ring::Advised)
}

fn look_back(game: &LogicManager, review: Review, language: &Language) -> Coaching {
    let praise = |id: &str, cell: Cell| {
        Coaching::new(language.say(id, &[("cell", &language.cell(cell))]))
            .ring(cell, Ring::Decisive)
    };
    match review {
        Review::Mistake(mistake) => {
            let mut coaching =
                describe(mistake, &called(game, mistake.symbol.other(), language), language);
            if game.coach() {
                let better =
                    language.say("review_better", &[("cell", &language.cell(mistake.better))]);
                coaching.sentence = coaching.sentence.then(&better);
            }
            coaching
        }
        Review::WonByFork(cell) => praise("review_won_by_fork", cell),
        Review::WonByOpenLine(cell) => praise("review_won_by_open_line", cell),
        Review::Flawless => {
            let id = match game.opponent() {
                Opponent::Friend => "review_flawless_friends",
                Opponent::Computer(Level::Perfect) => "review_perfect_draw",
                Opponent::Computer(_) => "review_flawless",
            };
            Coaching::new(language.say(id, &[]))
        }
    }
}

/// It speaks of chances and not of results, so it is true however the round ended.
pub fn describe(mistake: Mistake, opponent: &Sentence, language: &Language) -> Coaching {
    let id = match mistake {
        Mistake { missed_block: true, .. } => "review_missed_block",
        Mistake { thrown_away: Value::Win, .. } => "review_missed_win",
        _ => "review_gave_chance",
    };
    let (mark, cell) = (Sentence::words(mistake.symbol.as_str()), language.cell(mistake.played));
    let sentence = language.say(id, &[("mark", &mark), ("cell", &cell), ("player", opponent)]);
    Coaching::new(sentence).ring(mistake.played, Ring::Mistake)
}
