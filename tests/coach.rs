//! The coach's advice in every position, and its review of every game.

mod common;

use std::collections::{BTreeSet, HashSet};

use common::{Grid, Search, positions, value_of};
use tic_tac_toe::coach::{self, Advice, Reason, Review};
use tic_tac_toe::{Cell, Pattern, Round, Symbol, Value};

#[test]
fn advice_is_a_best_move_with_a_true_reason_and_true_lines() {
    let mut search = Search::default();
    let mut reasons = HashSet::new();
    for board in positions() {
        let grid = Grid::of(board);
        let Some(Advice { cell, reason, lines }) = coach::advise(board) else {
            assert!(grid.is_over(), "no advice in {board:?}");
            continue;
        };
        assert!(search.best_moves(grid).contains(&cell), "{cell:?} in {board:?}");

        let (player, opponent) = (grid.turn(), grid.turn().other());
        let (after, score) = (grid.after(cell), search.score(grid));
        let drawn =
            BTreeSet::from_iter(lines.iter().map(|line| (line.cells, line.symbol.as_str())));
        let losing = Vec::from_iter(
            grid.empty().into_iter().filter(|&any| search.move_score(grid, any) < 0),
        );
        // The arms of each fork that a losing move lets the opponent win with.
        let allowed = losing.iter().map(|&wrong| grid.after(wrong)).flat_map(|next| {
            let wins = move |&fork: &Cell| next.after(fork).threats(player).is_empty();
            next.forks(opponent)
                .into_iter()
                .filter(wins)
                .map(move |fork| grid.with(fork, opponent).threat_lines(opponent))
        });
        let forks_allowed = Vec::from_iter(allowed);
        let is_drawn = |lines: &BTreeSet<_>| forks_allowed.contains(lines);

        let holds = match reason {
            Reason::WinsNow => {
                let won = after
                    .lines(player)
                    .into_iter()
                    .map(|line| (line.into_iter().collect(), player.as_str()));
                !drawn.is_empty() && drawn == won.collect()
            }
            Reason::Blocks => {
                grid.threats(opponent) == [cell] && drawn == grid.threat_lines(opponent)
            }
            Reason::BlocksInVain => {
                grid.threats(opponent).contains(&cell) && drawn == grid.threat_lines(opponent)
            }
            Reason::Forks => {
                after.threats(player).len() >= 2
                    && after.threats(opponent).is_empty()
                    && drawn == after.threat_lines(player)
            }
            Reason::ForcesWin => score > 0 && drawn.is_empty(),
            Reason::StopsFork => after.forks(opponent).is_empty() && is_drawn(&drawn),
            Reason::StopsForkWithThreat => {
                let own = after.threat_lines(player);
                matches!(after.threats(player)[..], [block] if !after.forks(opponent).contains(&block))
                    && own.is_subset(&drawn)
                    && is_drawn(&(&drawn - &own))
            }
            Reason::OnlySafeMove => {
                !losing.is_empty() && losing.len() + 1 == grid.empty().len() && drawn.is_empty()
            }
            Reason::SafeMove => score == 0 && !losing.is_empty() && drawn.is_empty(),
            Reason::KeepsDraw => {
                score == 0 && losing.is_empty() && drawn.is_empty() && grid.empty().len() > 1
            }
            Reason::LastCell => grid.empty() == [cell] && drawn.is_empty(),
            Reason::EveryMoveLoses => losing == grid.empty() && drawn.is_empty(),
            _ => false,
        };
        assert!(holds, "{reason:?} for {cell:?} with {lines:?} in {board:?}");
        assert_eq!(
            matches!(reason, Reason::EveryMoveLoses | Reason::BlocksInVain),
            score < 0,
            "{board:?}"
        );
        assert_eq!(reason == Reason::WinsNow, !grid.threats(player).is_empty(), "{board:?}");
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 12, "some reason is never given: {reasons:?}");
}

/// What the tests' own search makes of one move.
struct Turn {
    before: Grid,
    played: Cell,
    had: Value,
    is_mistake: bool,
    /// The threats that it added.
    lines_made: Vec<Pattern>,
}

/// Plays every game on from `round`, and returns how many there are.
fn check_reviews(round: &Round, turns: &mut Vec<Turn>, search: &mut Search) -> usize {
    let grid = Grid::of(round.board());
    if grid.is_over() {
        for person in [None, Some(Symbol::X), Some(Symbol::O)] {
            check_review(round, person, turns, search);
        }
        return 1;
    }
    let had = value_of(search.score(grid));
    let mut games = 0;
    for played in grid.empty() {
        let mut round = round.clone();
        round.play(played).unwrap();
        let is_mistake = value_of(search.move_score(grid, played)) < had;
        let added = &grid.after(played).threat_lines(grid.turn()) - &grid.threat_lines(grid.turn());
        let is_over = grid.after(played).is_over();
        let lines_made = added.into_iter().filter(|_| !is_over).map(|(cells, _)| cells).collect();
        turns.push(Turn { before: grid, played, had, is_mistake, lines_made });
        games += check_reviews(&round, turns, search);
        turns.pop();
    }
    games
}

fn check_review(round: &Round, person: Option<Symbol>, turns: &[Turn], search: &mut Search) {
    let review = coach::review(round, person).unwrap();
    let winner = Grid::of(round.board()).winner();
    if winner.is_some() && winner == person {
        let completed = Grid::of(round.board()).lines(person.unwrap());
        let fork = turns.iter().rfind(|turn| {
            let made = &turn.lines_made;
            Some(turn.before.turn()) == person
                && made.len() >= 2
                && completed.iter().any(|line| made.contains(&line.iter().copied().collect()))
        });
        let holds = review
            == fork.map_or(Review::WonByOpenLine(turns[turns.len() - 1].played), |turn| {
                Review::WonByFork(turn.played)
            });
        return assert!(holds, "{review:?} for {round:?}");
    }

    let last = turns.iter().rposition(|turn| {
        turn.is_mistake && person.is_none_or(|person| turn.before.turn() == person)
    });
    let (Review::Mistake(mistake), Some(index)) = (review, last) else {
        return assert_eq!((review, last, winner), (Review::Flawless, None, None), "{round:?}");
    };
    let Turn { before, played, had, .. } = turns[index];
    assert_eq!(
        (mistake.moves_before, mistake.symbol, mistake.played, mistake.thrown_away),
        (index, before.turn(), played, had),
        "{round:?}"
    );
    assert_ne!(Some(mistake.symbol), winner, "{round:?}");
    assert_eq!(value_of(search.move_score(before, mistake.better)), had, "{round:?}");
    let left_open = before.threats(before.turn()).is_empty()
        && !before.after(played).threats(before.turn().other()).is_empty();
    assert_eq!(mistake.missed_block, left_open, "{round:?}");
}

#[test]
fn the_review_of_every_game_names_the_move_that_decided_it() {
    assert_eq!(check_reviews(&Round::new(), &mut Vec::new(), &mut Search::default()), 255_168);
}
