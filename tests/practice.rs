//! The puzzles, their judging and their lines, and the way to a star.

mod common;

use std::collections::{BTreeSet, HashSet};

use common::{Grid, Search, act, game_after, positions, value_of};
use tic_tac_toe::language::Language;
use tic_tac_toe::view::{Mood, Notices, Question, Ring, State, Stroke, View};
use tic_tac_toe::{
    Action, Cell, GameBoard, Lesson, LogicManager, Pattern, Refusal, Symbol, Value,
    WINNING_PATTERNS, save,
};

fn right_answers(grid: Grid, search: &mut Search) -> Vec<Cell> {
    let value = value_of(search.score(grid));
    grid.empty()
        .into_iter()
        .filter(|&cell| value_of(search.move_score(grid, cell)) == value)
        .collect()
}

/// The lesson that a position is a puzzle of, by the tests' own search.
fn lesson_of(grid: Grid, search: &mut Search) -> Option<Lesson> {
    let (mover, other) = (grid.turn(), grid.turn().other());
    let right = if grid.is_over() { grid.empty() } else { right_answers(grid, search) };
    let mut wrong = grid.empty().into_iter().filter(|cell| !right.contains(cell)).peekable();
    wrong.peek()?;
    let allows_fork = |cell| {
        let after: Grid = grid.after(cell);
        after.forks(other).iter().any(|&fork| after.after(fork).threats(mover).is_empty())
    };
    match (&grid.threats(mover)[..], &grid.threats(other)[..], value_of(search.score(grid))) {
        ([], [], Value::Win) => (right == grid.forks(mover)).then_some(Lesson::Fork),
        ([], [], Value::Draw) => wrong.all(allows_fork).then_some(Lesson::Defend),
        ([], blocks, _) => (right == blocks).then_some(Lesson::Block),
        (wins, _, _) => (right == wins).then_some(Lesson::Win),
    }
}

fn view(game: &LogicManager) -> View {
    View::new(game, Notices::default(), &Language::english())
}

fn in_lesson(lesson: Lesson) -> LogicManager {
    let mut game = game_after("practice");
    game.apply(&Action::SetLesson(lesson)).unwrap();
    game
}

/// Does the task on show, rightly or wrongly.
fn answer(game: &mut LogicManager, rightly: bool) {
    let mut search = Search::default();
    while game.practice().unwrap().is_done_right().is_none() {
        let grid = Grid::of(game.board());
        let right = right_answers(grid, &mut search);
        let cell = grid
            .empty()
            .into_iter()
            .find(|cell| right.contains(cell) == rightly)
            .unwrap_or(right[0]);
        game.play(cell).unwrap();
        game.apply(&Action::ComputerMove { luck: 0 }).ok();
    }
    assert_eq!(game.practice().unwrap().is_done_right(), Some(rightly));
}

fn another_task(game: &mut LogicManager) {
    game.apply(&Action::SetLesson(game.practice().unwrap().lesson())).unwrap();
}

#[test]
fn a_task_cannot_be_skipped() {
    for lesson in Lesson::ALL {
        let mut game = in_lesson(lesson);
        assert_eq!(game.apply(&Action::NewGame), Err(Refusal::Unanswered));
        assert!(!view(&game).can_start_anew);
        answer(&mut game, false);
        assert!(view(&game).can_start_anew);
        act(&mut game, "new");
    }
}

#[test]
fn each_lesson_has_the_known_puzzles() {
    let mut search = Search::default();
    for (lesson, count) in Lesson::ALL.into_iter().zip([1_392, 820, 176, 162, 0]) {
        let expected = positions()
            .into_iter()
            .filter(|&board| lesson_of(Grid::of(board), &mut search) == Some(lesson));
        assert_eq!(HashSet::<GameBoard>::from_iter(lesson.puzzles()), expected.collect());
        assert_eq!(
            [lesson.puzzles().count(), lesson.shuffled_puzzles(u32::MAX).count()],
            [count; 2]
        );
    }
}

fn lines(view: &View, wanted: Stroke) -> BTreeSet<(Pattern, &'static str)> {
    let drawn = WINNING_PATTERNS.into_iter().zip(view.lines);
    drawn
        .filter_map(|(cells, line)| {
            line.filter(|line| line.1 == wanted).map(|(symbol, _)| (cells, symbol.as_str()))
        })
        .collect()
}

fn check_answer(lesson: Lesson, mut game: LogicManager, cell: Cell, right: &[Cell]) {
    let is_right = right.contains(&cell);
    let grid = Grid::of(game.board());
    let (learner, other, after) = (grid.turn(), grid.turn().other(), grid.after(cell));
    game.play(cell).unwrap();
    let view = view(&game);
    assert_eq!(
        view.state,
        if is_right { State::Solved } else { State::Missed },
        "{cell:?} in {grid:?}"
    );
    assert_eq!(
        (view.can_retry, view.cells[cell.index()].ring == Some(Ring::Mistake)),
        (!is_right, !is_right)
    );

    let advised =
        Cell::ALL.into_iter().find(|cell| view.cells[cell.index()].ring == Some(Ring::Advised));
    assert_eq!(
        advised.is_some_and(|cell| right.contains(&cell)),
        !is_right,
        "{cell:?} in {grid:?}"
    );

    let [won, threats, spoiled] =
        [Stroke::Won, Stroke::Threat, Stroke::Spoiled].map(|stroke| lines(&view, stroke));
    let is_a_fork_in = |grid: Grid, symbol: Symbol| {
        grid.forks(symbol)
            .iter()
            .any(|&fork| grid.with(fork, symbol).threat_lines(symbol) == threats)
    };
    let is_true = match (lesson, is_right) {
        (Lesson::Win, true) => won.is_subset(&grid.threat_lines(learner)),
        (Lesson::Win, false) => threats.is_subset(&grid.threat_lines(learner)),
        (Lesson::Block, true) => spoiled == grid.threat_lines(other),
        (Lesson::Block, false) => threats == after.threat_lines(other),
        (Lesson::Fork, true) => threats == after.threat_lines(learner),
        (Lesson::Fork, false) => is_a_fork_in(grid, learner),
        (_, true) => {
            let arms = grid
                .forks(other)
                .into_iter()
                .flat_map(|fork| grid.with(fork, other).threat_lines(other));
            threats == after.threat_lines(learner)
                && spoiled == arms.filter(|arm| cell.is_in(arm.0)).collect()
        }
        (_, false) => is_a_fork_in(after, other),
    };
    assert!(
        is_true && view.lines.iter().any(Option::is_some),
        "{:?} for {cell:?} in {grid:?}",
        view.lines
    );
}

#[test]
fn every_puzzle_comes_up_and_every_answer_is_judged_and_drawn_truly() {
    let mut search = Search::default();
    for lesson in [Lesson::Win, Lesson::Block, Lesson::Fork, Lesson::Defend] {
        let mut unseen = HashSet::<GameBoard>::from_iter(lesson.puzzles());
        let mut game = in_lesson(lesson);
        for _ in 0..100 * unseen.len() {
            let board = game.board();
            if unseen.remove(&board) {
                let right = right_answers(Grid::of(board), &mut search);
                for (cell, _) in board.moves() {
                    check_answer(lesson, game.clone(), cell, &right);
                }
            } else if unseen.is_empty() {
                break;
            }
            another_task(&mut game);
            assert_ne!(game.board(), board, "the same puzzle twice running");
        }
        assert!(unseen.is_empty(), "{lesson:?} never set {unseen:?}");
    }
}

#[test]
fn three_in_a_row_at_the_first_try_earn_a_star() {
    for lesson in Lesson::ALL {
        for (script, run) in [
            ("right new right", 2),
            ("right new right new right", 3),
            ("right new right new right new", 0),
            ("right new right new wrong", 0),
            ("right new wrong retry right new right", 1),
        ] {
            let mut game = in_lesson(lesson);
            for word in script.split(' ') {
                match word {
                    "right" | "wrong" => answer(&mut game, word == "right"),
                    _ => act(&mut game, word),
                }
            }
            assert_eq!(game.practice().unwrap().run(), run, "{lesson:?}: {script}");
            assert_eq!(
                game.has_star(lesson),
                script.starts_with("right new right new right"),
                "{lesson:?}: {script}"
            );
        }
    }
}

#[test]
fn hold_opens_in_a_corner_the_centre_and_an_edge_by_turns_and_then_plays_any_best_move() {
    let mut game = in_lesson(Lesson::Hold);
    let mut search = Search::default();
    let mut openings = HashSet::new();
    for round in 0..60 {
        let opening = Cell::each_in(game.board().cross_pattern()).next().unwrap();
        assert_eq!(opening.lines().count(), [3, 4, 2][round % 3]);
        openings.insert(opening);
        game.play(search.best_moves(Grid::of(game.board()))[0]).unwrap();
        let grid = Grid::of(game.board());
        let replies = (0..9).map(|luck| {
            let mut game = game.clone();
            game.apply(&Action::ComputerMove { luck }).unwrap();
            Grid::of(game.board())
        });
        assert_eq!(
            HashSet::<Grid>::from_iter(replies),
            search.best_moves(grid).into_iter().map(|cell| grid.after(cell)).collect()
        );
        act(&mut game, "reply");
        answer(&mut game, true);
        act(&mut game, "new");
    }
    assert_eq!(openings.len(), 9);
}

#[test]
fn practice_opens_at_the_first_lesson_without_a_star_and_the_fifth_is_celebrated() {
    let mut game = save::read("star.win=on\nstar.block=on\nstar.defend=on\nstar.hold=on").unwrap();
    act(&mut game, "practice");
    assert_eq!(game.practice().unwrap().lesson(), Lesson::Fork);
    for _ in 0..2 {
        answer(&mut game, true);
        assert_eq!(view(&game).mood, Some(Mood::Pleased));
        act(&mut game, "new");
    }
    answer(&mut game, true);
    assert_eq!(
        (view(&game).status.headline.to_string(), view(&game).mood),
        ("All five stars!".into(), Some(Mood::Cheer))
    );

    game.apply(&Question::reset(&game, &Language::english()).action).unwrap();
    assert_eq!(
        (game.next_lesson(), game.practice().unwrap().lesson()),
        (Some(Lesson::Win), Lesson::Win)
    );
    assert_eq!(save::write(&game), save::write(&LogicManager::new()));
}

#[test]
fn a_screen_reader_is_told_the_position_the_task_and_the_outcome() {
    let mut game = in_lesson(Lesson::Block);
    while game.board() != "XX..O....".parse().unwrap() {
        another_task(&mut game);
    }
    assert_eq!(
        view(&game).status.to_string(),
        "X: top left, top middle. O: centre. You are O. Stop their line"
    );
    for (script, said) in [
        ("3", "1 of 3 towards the star. That's right! That blocks the line."),
        ("9", "0 of 3 towards the star. Not quite Now X can win at top right."),
    ] {
        let mut game = game.clone();
        act(&mut game, script);
        assert_eq!(format!("{} {}", view(&game).status, view(&game).advice), said);
    }
}

#[test]
fn a_round_of_hold_lost_to_a_fork_draws_the_blocked_arm_as_blocked() {
    let mut game = in_lesson(Lesson::Hold);
    let mut search = Search::default();
    let grid = Grid::of(game.board());
    let right = right_answers(grid, &mut search);
    game.play(grid.empty().into_iter().find(|cell| !right.contains(cell)).unwrap()).unwrap();
    act(&mut game, "reply");
    while game.board().outcome().is_none() {
        game.play(Grid::of(game.board()).careful_moves()[0]).unwrap();
        act(&mut game, "reply");
    }
    let view = view(&game);
    assert_eq!((view.state, view.can_retry), (State::Won(Symbol::X), true));
    assert_eq!(
        [Stroke::Won, Stroke::Threat, Stroke::Spoiled].map(|stroke| lines(&view, stroke).len()),
        [1, 0, 1]
    );
}

#[test]
fn practice_says_nothing_of_the_round_that_waits() {
    let mut game = game_after("coach 142596");
    assert!(game.review().is_some());
    act(&mut game, "practice");
    assert_eq!((game.review(), game.can_retry(), game.computer_due()), (None, false, None));
}
