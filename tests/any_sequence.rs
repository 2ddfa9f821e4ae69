//! What must hold after any sequence of actions, with the computer's timer firing at any time.

mod common;

use common::{Grid, random_action};
use fastrand::Rng;
use tic_tac_toe::{Action, Event, Lesson, LogicManager, Opponent, Symbol};

/// What a person would note about the rounds against one opponent.
#[derive(Default)]
struct Sheet {
    /// The first player's wins, the second's, and draws.
    points: [u32; 3],
    first_plays: Symbol,
    this_rounds_point: Option<usize>,
    /// Of the round that Undo would bring back: the first player's symbol, and its point.
    first_played: Symbol,
    cleared_point: Option<usize>,
    can_restore: bool,
}

/// Keeps the score as a person would: a point when a round ends, taken back if it is reopened.
#[derive(Default)]
struct Scorekeeper {
    sheets: [Sheet; 4],
    opponent: usize,
    rounds: usize,
}

fn index(opponent: &Opponent) -> usize {
    Opponent::ALL.iter().position(|any| any == opponent).unwrap()
}

impl Scorekeeper {
    fn watch(
        &mut self,
        accepted: &Action,
        event: Event,
        before: &LogicManager,
        game: &LogicManager,
    ) {
        let grid = Grid::of(game.round().board());
        let sheet = &mut self.sheets[self.opponent];
        match accepted {
            Action::Play(_) | Action::ComputerMove { .. } | Action::NewGame
                if before.practice().is_some() =>
            {
                self.opponent = index(&game.opponent());
            }
            Action::Play(_) | Action::ComputerMove { .. } => {
                if let Some(column) = sheet.this_rounds_point.take() {
                    sheet.points[column] -= 1;
                }
                if grid.is_over() {
                    let column =
                        grid.winner().map_or(2, |winner| usize::from(winner != sheet.first_plays));
                    sheet.points[column] += 1;
                    sheet.this_rounds_point = Some(column);
                    self.rounds += 1;
                }
                sheet.can_restore &= !matches!(accepted, Action::Play(_));
            }
            Action::NewGame | Action::SwapSides => {
                let point = sheet.this_rounds_point.take();
                let looks_unfinished = !Grid::of(before.board()).is_over();
                if !sheet.can_restore && looks_unfinished && !before.round().moves().is_empty() {
                    sheet.can_restore = true;
                    (sheet.first_played, sheet.cleared_point) = (sheet.first_plays, point);
                }
                if *accepted == Action::SwapSides {
                    sheet.first_plays = sheet.first_plays.other();
                }
            }
            Action::Undo => {
                assert_eq!(event == Event::RoundRestored, sheet.can_restore, "{game:?}");
                if std::mem::take(&mut sheet.can_restore) {
                    sheet.first_plays = sheet.first_played;
                    sheet.this_rounds_point = sheet.cleared_point;
                }
            }
            Action::ResetScores(opponent) => {
                let sheet = &mut self.sheets[index(opponent)];
                (sheet.points, sheet.this_rounds_point) = ([0; 3], None);
                sheet.can_restore &= sheet.cleared_point.is_none();
            }
            Action::SetOpponent(opponent) => self.opponent = index(opponent),
            _ => {}
        }
    }

    fn check(&self, game: &LogicManager) {
        let mut grid = Grid::default();
        for &cell in &game.round().moves()[..game.round().shown()] {
            assert!(!grid.is_over() && grid.empty().contains(&cell), "{game:?}");
            grid = grid.after(cell);
        }
        assert_eq!(Grid::of(game.round().board()), grid);

        let sheet = &self.sheets[self.opponent];
        let [first, second] =
            [sheet.first_plays, sheet.first_plays.other()].map(|seat| game.player(seat).wins);
        assert_eq!([first, second, game.draws()], sheet.points, "{game:?}");

        if game.practice().is_some() {
            return;
        }
        let computers_turn =
            self.opponent != 0 && grid.turn() != sheet.first_plays && !grid.is_over();
        assert_eq!(game.computer_due().is_some(), computers_turn, "{game:?}");
        assert_eq!(game.clone().apply(&Action::ComputerMove { luck: 0 }).is_ok(), computers_turn);
        assert!(!computers_turn || !game.can_redo(), "the computer could overwrite {game:?}");
    }
}

/// Returns how many stars the action earned.
fn check_practice(action: &Action, before: &LogicManager, game: &LogicManager) -> usize {
    let stars = |game: &LogicManager| {
        Lesson::ALL.into_iter().filter(|&lesson| game.has_star(lesson)).count()
    };
    let earned = stars(game).saturating_sub(stars(before));
    assert!(stars(game) >= stars(before) || *action == Action::ClearStars, "{action:?}");
    let Some(practice) = game.practice() else {
        assert_eq!(earned, 0);
        return 0;
    };
    assert!(
        earned == 0 || (practice.has_full_run() && game.has_star(practice.lesson())),
        "{game:?}"
    );
    assert!(!game.can_undo() && !game.can_redo() && game.dots(practice.lesson()) < 3);
    assert_eq!(game.clone().apply(&Action::Retry).is_ok(), game.can_retry());
    assert_eq!(
        game.clone().apply(&Action::ComputerMove { luck: 0 }).is_ok(),
        game.computer_due().is_some()
    );

    // Apart from the stars, the game is as it was.
    if !matches!(action, Action::ResetScores(_) | Action::SetSound(_) | Action::SetLanguage(_)) {
        let [before, after] = [before, game].map(|game| {
            let mut game = game.clone();
            game.apply(&Action::ClearStars).unwrap();
            game.apply(&Action::SetOpponent(game.opponent())).unwrap();
            game
        });
        assert_eq!(after, before, "{action:?}");
    }
    earned
}

#[test]
fn the_board_is_legal_the_score_is_right_and_the_computer_gets_its_turn() {
    let (mut rounds, mut stars) = (0, 0);
    for seed in 0..150 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let (mut game, mut keeper) = (LogicManager::new(), Scorekeeper::default());
        for _ in 0..600 {
            let (action, before) = (random_action(&mut rng), game.clone());
            match game.apply(&action) {
                Ok(event) => keeper.watch(&action, event, &before, &game),
                Err(_) => assert_eq!(game, before, "{action:?} was refused"),
            }
            keeper.check(&game);
            stars += check_practice(&action, &before, &game);
        }
        rounds += keeper.rounds;
    }
    assert!(rounds > 1_000, "only {rounds} rounds were finished, too few to test the score");
    assert!(stars > 5, "only {stars} stars were earned, too few to test them");
}
