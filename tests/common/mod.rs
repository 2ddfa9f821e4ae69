//! Rules written without patterns, to check the crate against, and ways to set up a game.
#![allow(dead_code, reason = "each test file uses its own share")]

use std::collections::{BTreeSet, HashMap, HashSet};

use fastrand::Rng;
use tic_tac_toe::view::Notices;
use tic_tac_toe::{
    Action, Cell, Event, GameBoard, Lesson, LogicManager, Opponent, Pattern, Refusal, Symbol, Value,
};

/// A board as plain rows and columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([[Option<Symbol>; 3]; 3]);

impl Grid {
    pub fn of(board: GameBoard) -> Self {
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|column| board.mark(Cell::ALL[row * 3 + column]))))
    }

    pub fn with(mut self, cell: Cell, symbol: Symbol) -> Self {
        self.0[cell.index() / 3][cell.index() % 3] = Some(symbol);
        self
    }

    pub fn after(self, cell: Cell) -> Self {
        self.with(cell, self.turn())
    }

    pub fn empty(self) -> Vec<Cell> {
        let marks = self.0.as_flattened();
        Cell::ALL.into_iter().filter(|cell| marks[cell.index()].is_none()).collect()
    }

    pub fn turn(self) -> Symbol {
        if self.empty().len() % 2 == 1 { Symbol::X } else { Symbol::O }
    }

    /// The completed lines, found by stepping both ways from each cell.
    pub fn lines(self, symbol: Symbol) -> Vec<[Cell; 3]> {
        let mut lines = Vec::new();
        for (row, column) in (0..9).map(|index| (index / 3, index % 3)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let line = [-1, 0, 1].map(|step| (row + step * down, column + step * right));
                let holds = |(r, c): (i32, i32)| {
                    (0..3).contains(&r)
                        && (0..3).contains(&c)
                        && self.0[r as usize][c as usize] == Some(symbol)
                };
                if line.into_iter().all(holds) {
                    lines.push(line.map(|(r, c)| Cell::ALL[(r * 3 + c) as usize]));
                }
            }
        }
        lines
    }

    pub fn winner(self) -> Option<Symbol> {
        Symbol::ALL.into_iter().find(|&symbol| !self.lines(symbol).is_empty())
    }

    pub fn is_over(self) -> bool {
        self.winner().is_some() || self.empty().is_empty()
    }

    /// Where `symbol` would win at once.
    pub fn threats(self, symbol: Symbol) -> Vec<Cell> {
        let wins = |&cell: &Cell| self.with(cell, symbol).winner() == Some(symbol);
        self.empty().into_iter().filter(wins).collect()
    }

    /// Where `symbol` would have two threats at once.
    pub fn forks(self, symbol: Symbol) -> Vec<Cell> {
        let is_fork = |&cell: &Cell| self.with(cell, symbol).threats(symbol).len() >= 2;
        self.empty().into_iter().filter(is_fork).collect()
    }

    /// The lines that `symbol` would complete with one more mark.
    pub fn threat_lines(self, symbol: Symbol) -> BTreeSet<(Pattern, &'static str)> {
        let lines = self.empty().into_iter().flat_map(|cell| self.with(cell, symbol).lines(symbol));
        lines.map(|line| (line.into_iter().collect(), symbol.as_str())).collect()
    }

    /// Wins, else blocks, else any empty cell.
    pub fn careful_moves(self) -> Vec<Cell> {
        let choices = [self.threats(self.turn()), self.threats(self.turn().other()), self.empty()];
        choices.into_iter().find(|cells| !cells.is_empty()).unwrap()
    }
}

/// Every position that can occur, once.
pub fn positions() -> Vec<GameBoard> {
    let mut seen = HashSet::new();
    let mut boards = vec![GameBoard::new()];
    let mut next = 0;
    while let Some(&board) = boards.get(next) {
        boards.extend(board.moves().map(|(_, after)| after).filter(|&after| seen.insert(after)));
        next += 1;
    }
    boards
}

/// The cells numbered by `digits`, from 1 to 9.
pub fn cells(digits: &str) -> Vec<Cell> {
    digits.chars().map(|digit| Cell::from_digit(digit).unwrap()).collect()
}

pub fn board_after(digits: &str) -> GameBoard {
    cells(digits).into_iter().try_fold(GameBoard::new(), GameBoard::play).unwrap()
}

/// A plain search that knows nothing of symmetry or the crate's solver.
#[derive(Default)]
pub struct Search(HashMap<Grid, i32>);

impl Search {
    /// For the player to move: 100 less the moves to a win, the opposite for a loss, 0 for a draw.
    pub fn score(&mut self, grid: Grid) -> i32 {
        if let Some(&known) = self.0.get(&grid) {
            return known;
        }
        let score = match grid.winner() {
            Some(_) => -100,
            None => {
                grid.empty().into_iter().map(|cell| self.move_score(grid, cell)).max().unwrap_or(0)
            }
        };
        self.0.insert(grid, score);
        score
    }

    pub fn move_score(&mut self, grid: Grid, cell: Cell) -> i32 {
        let score = -self.score(grid.after(cell));
        score - score.signum()
    }

    pub fn best_moves(&mut self, grid: Grid) -> Vec<Cell> {
        let best = self.score(grid);
        let open = if grid.is_over() { Vec::new() } else { grid.empty() };
        open.into_iter().filter(|&cell| self.move_score(grid, cell) == best).collect()
    }
}

pub fn value_of(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

/// Does each word of `script` in turn, and returns the last answer. Digits are moves. Only the
/// last step may be refused.
pub fn attempt(
    game: &mut LogicManager,
    notices: &mut Notices,
    script: &str,
) -> Option<Result<Event, Refusal>> {
    let mut answer = None;
    for word in script.split_whitespace() {
        for action in actions(word, game) {
            assert!(!matches!(answer, Some(Err(_))), "{answer:?} before `{word}` in `{script}`");
            answer = Some(game.apply(&action).inspect(|&event| notices.record(event)));
        }
    }
    answer
}

/// The same, where nothing may be refused.
pub fn act(game: &mut LogicManager, script: &str) {
    attempt(game, &mut Notices::default(), script).transpose().expect(script);
}

fn actions(word: &str, game: &LogicManager) -> Vec<Action> {
    vec![match word {
        "reply" => Action::ComputerMove { luck: 0 },
        "undo" => Action::Undo,
        "redo" => Action::Redo,
        "retry" => Action::Retry,
        "sound" => Action::SetSound(true),
        "practice" => Action::StartPractice { luck: 0 },
        "new" => Action::NewGame,
        "swap" => Action::SwapSides,
        "reset" => Action::ResetScores(game.opponent()),
        "coach" => Action::SetCoach(true),
        _ => match Opponent::named(word) {
            Some(opponent) => Action::SetOpponent(opponent),
            None => return cells(word).into_iter().map(Action::Play).collect(),
        },
    }]
}

/// Ada as X and Ben as O, after `script`.
pub fn game_after(script: &str) -> LogicManager {
    let mut game = LogicManager::new();
    game.apply(&Action::Rename(Symbol::X, "Ada".into())).unwrap();
    game.apply(&Action::Rename(Symbol::O, "Ben".into())).unwrap();
    act(&mut game, script);
    game
}

/// Any action, whether or not it is allowed. Mostly moves, so that rounds get finished.
pub fn random_action(rng: &mut Rng) -> Action {
    match rng.u8(..104) {
        ..55 => Action::Play(Cell::ALL[rng.usize(..9)]),
        55..75 => Action::ComputerMove { luck: rng.u32(..) },
        75..81 => Action::Undo,
        81..83 => Action::Retry,
        83..89 => Action::Redo,
        89..92 => Action::NewGame,
        92..94 => Action::SwapSides,
        94 => Action::ResetScores(Opponent::ALL[rng.usize(..4)]),
        95..97 => Action::SetOpponent(Opponent::ALL[rng.usize(..4)]),
        97 => Action::SetCoach(rng.bool()),
        98 => Action::SetSound(rng.bool()),
        100 => Action::StartPractice { luck: rng.u32(..) },
        101 | 102 => Action::SetLesson(Lesson::ALL[rng.usize(..5)]),
        103 if rng.u8(..10) == 0 => Action::ClearStars,
        103 if rng.bool() => Action::SetLanguage(random_text(rng, 3)),
        _ => Action::Rename(Symbol::ALL[rng.usize(..2)], random_text(rng, 24)),
    }
}

/// Any characters, with plenty of those that a reader could trip over.
pub fn random_text(rng: &mut Rng, longest: usize) -> String {
    let awkward = Vec::from_iter("\n\r\t\0 =+-0159X<\u{85}\u{2028}\u{feff}é李😀".chars());
    let length = rng.usize(..=longest);
    (0..length)
        .map(|_| if rng.bool() { rng.char(..) } else { awkward[rng.usize(..awkward.len())] })
        .collect()
}
