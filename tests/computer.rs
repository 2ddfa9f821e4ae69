//! The strength of each level, as exact odds over the whole tree.

mod common;

use std::collections::{BTreeSet, HashMap};

use common::{Grid, positions};
use tic_tac_toe::{Cell, GameBoard, Level, Outcome, Symbol};

/// One level with one symbol against one kind of person.
struct Match {
    level: Level,
    symbol: Symbol,
    person: fn(Grid) -> Vec<Cell>,
    known: HashMap<GameBoard, [f64; 3]>,
}

impl Match {
    /// The computer's wins, draws and losses in percent.
    fn odds(&mut self, board: GameBoard) -> [f64; 3] {
        let moves = match board.outcome() {
            Some(Outcome::Win(winner)) if winner == self.symbol => return [100.0, 0.0, 0.0],
            Some(Outcome::Draw) => return [0.0, 100.0, 0.0],
            Some(Outcome::Win(_)) => return [0.0, 0.0, 100.0],
            None if self.known.contains_key(&board) => return self.known[&board],
            None if board.turn() == self.symbol => self.level.candidates(board),
            None => (self.person)(Grid::of(board)),
        };
        let each = Vec::from_iter(moves.iter().map(|&cell| self.odds(board.play(cell).unwrap())));
        let odds =
            [0, 1, 2].map(|i| each.iter().map(|odds| odds[i]).sum::<f64>() / each.len() as f64);
        self.known.insert(board, odds);
        odds
    }
}

/// As X and as O against a random player, then the same against a careful one.
fn odds(level: Level) -> Vec<[f64; 3]> {
    let people: [fn(Grid) -> Vec<Cell>; 2] = [Grid::empty, Grid::careful_moves];
    let play = |person, symbol| {
        Match { level, symbol, person, known: HashMap::new() }.odds(GameBoard::new())
    };
    people.into_iter().flat_map(|person| Symbol::ALL.map(|symbol| play(person, symbol))).collect()
}

fn rounded(level: Level) -> Vec<String> {
    odds(level).iter().map(|[win, draw, loss]| format!("{win:.1} {draw:.1} {loss:.1}")).collect()
}

#[test]
fn easy_loses_nine_in_ten_to_a_careful_child_who_starts() {
    assert_eq!(
        rounded(Level::Easy),
        ["81.4 6.6 12.0", "52.2 8.3 39.5", "14.1 20.3 65.6", "2.6 8.8 88.6"]
    );
}

#[test]
fn medium_plays_as_a_careful_person_does() {
    assert_eq!(
        rounded(Level::Medium),
        ["89.6 9.1 1.3", "70.0 23.9 6.1", "31.1 51.5 17.4", "17.4 51.5 31.1"]
    );
}

#[test]
fn medium_loses_only_to_forks() {
    for board in positions() {
        let (grid, person) = (Grid::of(board), board.turn().other());
        for cell in Level::Medium.candidates(board) {
            let after = grid.after(cell);
            let can_lose = !after.is_over() && !after.threats(person).is_empty();
            assert!(!can_lose || grid.threats(person).len() >= 2, "{cell:?} in {grid:?}");
        }
    }
}

#[test]
fn perfect_never_loses_and_sets_traps() {
    // A random player tries every line, so odds of exactly zero mean that none of them wins.
    assert!(odds(Level::Perfect).iter().all(|[_, _, loss]| *loss == 0.0));
    assert_eq!(
        rounded(Level::Perfect),
        ["98.7 1.3 0.0", "88.7 11.3 0.0", "92.7 7.3 0.0", "21.0 79.0 0.0"]
    );
}

#[test]
fn luck_reaches_every_candidate_and_nothing_else() {
    for level in [Level::Easy, Level::Medium, Level::Perfect] {
        assert!(level.candidates(GameBoard::new()).len() > 1, "{level:?} always opens alike");
        for board in positions() {
            let chosen = BTreeSet::from_iter(
                (u32::MAX - 8..=u32::MAX).filter_map(|luck| level.choose(board, luck)),
            );
            assert_eq!(Vec::from_iter(chosen), level.candidates(board));
            assert_eq!(level.candidates(board).is_empty(), board.outcome().is_some());
        }
    }
}
