//! What must hold after any sequence of actions, with the computer's timer firing at any time.

mod common;

use common::{Grid, random_action};
use fastrand::Rng;
use tic_tac_toe::{Action, LogicManager, Opponent, Symbol};

/// Keeps the score as a person would: a point when a round ends, taken back if it is reopened.
#[derive(Default)]
struct Scorekeeper {
    /// By opponent: the first seat's wins, the second's, and draws.
    points: [[u32; 3]; 4],
    opponent: usize,
    first_seat: Symbol,
    this_rounds_point: Option<usize>,
    rounds: usize,
}

impl Scorekeeper {
    fn watch(&mut self, accepted: &Action, grid: Grid) {
        let points = &mut self.points[self.opponent];
        match accepted {
            Action::Play(_) | Action::ComputerMove { .. } => {
                if let Some(column) = self.this_rounds_point.take() {
                    points[column] -= 1;
                }
                if grid.is_over() {
                    let column =
                        grid.winner().map_or(2, |winner| usize::from(winner != self.first_seat));
                    points[column] += 1;
                    self.this_rounds_point = Some(column);
                    self.rounds += 1;
                }
                return;
            }
            Action::Undo | Action::Redo | Action::SetCoach(_) | Action::Rename(..) => return,
            Action::NewGame => {}
            Action::SwapSides => self.first_seat = self.first_seat.other(),
            Action::ResetScores => *points = [0; 3],
            Action::SetOpponent(new) => {
                self.opponent = Opponent::ALL.iter().position(|any| any == new).unwrap()
            }
        }
        self.this_rounds_point = None;
    }

    fn check(&self, game: &LogicManager) {
        let mut grid = Grid::default();
        for &cell in &game.round().moves()[..game.round().shown()] {
            assert!(!grid.is_over() && grid.empty().contains(&cell), "{game:?}");
            grid = grid.after(cell);
        }
        assert_eq!(Grid::of(game.round().board()), grid);

        let [first, second] =
            [self.first_seat, self.first_seat.other()].map(|seat| game.player(seat).wins);
        assert_eq!([first, second, game.draws()], self.points[self.opponent], "{game:?}");

        let computers_turn =
            self.opponent != 0 && grid.turn() != self.first_seat && !grid.is_over();
        assert_eq!(game.computer_due().is_some(), computers_turn, "{game:?}");
        assert_eq!(game.clone().apply(&Action::ComputerMove { luck: 0 }).is_ok(), computers_turn);
        assert!(!computers_turn || !game.can_redo(), "the computer could overwrite {game:?}");
    }
}

#[test]
fn the_board_is_legal_the_score_is_right_and_the_computer_gets_its_turn() {
    let mut rounds = 0;
    for seed in 0..150 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let (mut game, mut keeper) = (LogicManager::new(), Scorekeeper::default());
        for _ in 0..600 {
            let (action, before) = (random_action(&mut rng), game.clone());
            match game.apply(&action) {
                Ok(()) => keeper.watch(&action, Grid::of(game.round().board())),
                Err(_) => assert_eq!(game, before, "{action:?} was refused"),
            }
            keeper.check(&game);
        }
        rounds += keeper.rounds;
    }
    assert!(rounds > 1_000, "only {rounds} rounds were finished, too few to test the score");
}
