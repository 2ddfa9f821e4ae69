//! The method that Practice teaches can't lose, and pupils who lack a part of it earn no star.

mod common;

use std::collections::HashMap;

use common::Grid;
use fastrand::Rng;
use tic_tac_toe::{Action, Cell, Lesson, LogicManager, Symbol};

/// What a pupil does when there is nothing to win, block or fork, and it isn't their first move.
type Habit = fn(Grid) -> Vec<Cell>;

/// Doesn't allow two threats, unless they could be answered by winning.
fn allows_no_fork(grid: Grid) -> Vec<Cell> {
    let (pupil, other) = (grid.turn(), grid.turn().other());
    let is_safe = |&cell: &Cell| {
        let after = grid.after(cell);
        after.forks(other).iter().all(|&fork| !after.after(fork).threats(pupil).is_empty())
    };
    grid.empty().into_iter().filter(is_safe).collect()
}

/// The empty cells that lie on this many lines: 4 for the centre, 3 for corners and 2 for edges.
fn on_lines(grid: Grid, lines: usize) -> Vec<Cell> {
    grid.empty().into_iter().filter(|cell| cell.lines().count() == lines).collect()
}

/// Every move that the pupil might make.
fn moves(grid: Grid, knows_first_move: bool, habit: Habit) -> Vec<Cell> {
    let pupil = grid.turn();
    let mut rules = vec![grid.threats(pupil), grid.threats(pupil.other()), grid.forks(pupil)];
    if knows_first_move && grid.empty().len() >= 8 {
        rules.extend([on_lines(grid, 4), on_lines(grid, 3)]);
    }
    rules.extend([habit(grid), grid.empty()]);
    rules.into_iter().find(|cells| !cells.is_empty()).unwrap()
}

/// Tries every move of the opponent against every move that the method allows.
fn can_lose(
    grid: Grid,
    pupil: Symbol,
    knows_first_move: bool,
    known: &mut HashMap<Grid, bool>,
) -> bool {
    if grid.is_over() {
        return grid.winner() == Some(pupil.other());
    }
    if !known.contains_key(&grid) {
        let cells = if grid.turn() == pupil {
            moves(grid, knows_first_move, allows_no_fork)
        } else {
            grid.empty()
        };
        let loses =
            cells.iter().any(|&cell| can_lose(grid.after(cell), pupil, knows_first_move, known));
        known.insert(grid, loses);
    }
    known[&grid]
}

#[test]
fn the_method_never_loses_but_needs_its_rule_for_the_first_move() {
    let loses = |pupil, knows| can_lose(Grid::default(), pupil, knows, &mut HashMap::new());
    assert!(!loses(Symbol::X, true) && !loses(Symbol::O, true));
    assert!(loses(Symbol::O, false));
}

/// The share of `pupils` who earn the star of `lesson` within ten tasks, not counting its example.
fn share_with_star(lesson: Lesson, pupils: u64, choices: impl Fn(Grid) -> Vec<Cell>) -> f64 {
    let earns_star = |&seed: &u64| {
        let (mut rng, mut game) = (Rng::with_seed(seed), LogicManager::new());
        game.apply(&Action::StartPractice { luck: rng.u32(..) }).unwrap();
        game.apply(&Action::SetLesson(lesson)).unwrap();
        (0..=10).any(|_| {
            while !game.can_start_anew() {
                game.play(rng.choice(choices(Grid::of(game.board()))).unwrap()).unwrap();
                game.apply(&Action::ComputerMove { luck: rng.u32(..) }).ok();
            }
            game.reset_game().unwrap();
            game.has_star(lesson)
        })
    };
    (0..pupils).filter(earns_star).count() as f64 / pupils as f64
}

#[test]
fn the_method_earns_every_star() {
    for lesson in Lesson::ALL {
        let share = share_with_star(lesson, 100, |grid| moves(grid, true, allows_no_fork));
        assert_eq!(share, 1.0, "{lesson:?}");
    }
}

#[test]
fn no_habit_in_place_of_the_last_rule_earns_the_star_of_hold() {
    let habits: [Habit; 3] =
        [|grid| on_lines(grid, 3), |grid| on_lines(grid, 2), |grid| grid.forks(Symbol::X)];
    for habit in habits {
        assert_eq!(share_with_star(Lesson::Hold, 300, |grid| moves(grid, true, habit)), 0.0);
    }
}

#[test]
fn at_most_a_quarter_of_guessers_earn_the_star_of_defend() {
    let share = share_with_star(Lesson::Defend, 4_000, Grid::empty);
    println!("{share}");
    assert!((0.15..=0.25).contains(&share), "{share}");
}
