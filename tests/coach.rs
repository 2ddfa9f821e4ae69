//! The coach's moves are best, and its reasons true, in every position.

mod common;

use std::collections::HashSet;

use common::{Grid, Search, positions, value_of};
use tic_tac_toe::coach::{self, Advice, Reason};
use tic_tac_toe::{Cell, Round, Symbol};

fn forks(grid: Grid, symbol: Symbol) -> Vec<Cell> {
    let is_fork = |&cell: &Cell| grid.with(cell, symbol).threats(symbol).len() >= 2;
    grid.empty().into_iter().filter(is_fork).collect()
}

#[test]
fn advice_is_a_best_move_with_a_true_reason() {
    let mut search = Search::default();
    let mut reasons = HashSet::new();
    for board in positions() {
        let grid = Grid::of(board);
        let Some(Advice { cell, reason }) = coach::advise(board) else {
            assert!(grid.is_over(), "no advice in {grid:?}");
            continue;
        };
        assert!(search.best_moves(grid).contains(&cell), "{cell:?} in {grid:?}");

        let (player, opponent) = (grid.turn(), grid.turn().other());
        let (after, score) = (grid.after(cell), search.score(grid));
        let could_fork = !forks(grid, opponent).is_empty();
        let holds = match reason {
            Reason::WinsNow => after.winner() == Some(player),
            Reason::Blocks => grid.threats(opponent) == [cell],
            Reason::Forks => after.threats(player).len() >= 2 && after.threats(opponent).is_empty(),
            Reason::ForcesWin => score > 0,
            Reason::StopsFork => could_fork && forks(after, opponent).is_empty(),
            Reason::StopsForkWithThreat => {
                could_fork
                    && matches!(after.threats(player)[..], [block] if !forks(after, opponent).contains(&block))
            }
            Reason::KeepsDraw => score == 0,
            Reason::EveryMoveLoses => {
                grid.empty().iter().all(|&any| search.move_score(grid, any) < 0)
            }
        };
        assert!(holds, "{reason:?} for {cell:?} in {grid:?}");
        assert_eq!(reason == Reason::EveryMoveLoses, score < 0, "{grid:?}");
        assert_eq!(reason == Reason::WinsNow, !grid.threats(player).is_empty(), "{grid:?}");
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 8, "some reason is never given: {reasons:?}");
}

/// Checks every flawless round, and every first mistake with one ending played out.
fn check_reviews(round: &Round, search: &mut Search) {
    assert_eq!(coach::first_mistake(round), None, "{round:?}");
    let grid = Grid::of(round.board());
    let value = value_of(search.score(grid));
    for (cell, _) in round.board().moves() {
        let mut round = round.clone();
        round.play(cell).unwrap();
        if value_of(search.move_score(grid, cell)) == value {
            check_reviews(&round, search);
            continue;
        }
        while let Some((next, _)) = round.board().moves().next() {
            round.play(next).unwrap();
        }
        let mistake = coach::first_mistake(&round).unwrap();
        assert_eq!(
            (mistake.symbol, mistake.played, mistake.thrown_away),
            (grid.turn(), cell, value)
        );
        assert!(search.best_moves(grid).contains(&mistake.better), "{round:?}");
    }
}

#[test]
fn the_review_names_the_first_mistake_and_a_better_cell() {
    check_reviews(&Round::new(), &mut Search::default());
}
