//! The puzzles, their judging and their lines, and the way to a star.

mod common;

use std::collections::{BTreeSet, HashSet};

use common::{Grid, Search, act, attempt, game_after, positions, value_of};
use tic_tac_toe::language::Language;
use tic_tac_toe::view::{Mood, Notices, Question, Ring, State, Stroke, View};
use tic_tac_toe::{
    Action, Cell, Event, GameBoard, Lesson, LogicManager, Pattern, Refusal, Symbol, Value,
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

/// In `lesson`, past its example, with these lines in the save.
fn resumed(lesson: Lesson, saved: &str) -> LogicManager {
    let mut game = save::read(&saved.replace("; ", "\n")).unwrap();
    act(&mut game, "practice");
    game.apply(&Action::SetLesson(lesson)).unwrap();
    if game.practice().unwrap().is_example() {
        answer(&mut game, true);
        act(&mut game, "new");
    }
    game
}

fn in_lesson(lesson: Lesson) -> LogicManager {
    resumed(lesson, "")
}

fn with_star(lesson: Lesson) -> LogicManager {
    resumed(lesson, &format!("star.{}=on", lesson.as_str()))
}

fn advised(view: &View) -> Option<Cell> {
    Cell::ALL.into_iter().find(|cell| view.cells[cell.index()].ring == Some(Ring::Advised))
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
    answer(game, true);
    act(game, "new");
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
    assert_eq!(view.cells[cell.index()].ring == Some(Ring::Mistake), !is_right);
    assert!(!view.can_retry && advised(&view).is_some() != is_right, "{cell:?} in {grid:?}");
    for other in Cell::ALL {
        let mut game = game.clone();
        assert_eq!(
            game.play(other).is_ok(),
            advised(&view) == Some(other),
            "{other:?} in {grid:?}"
        );
    }
    if let Some(ringed) = advised(&view) {
        let name = Language::english().cell(ringed).to_string();
        assert!(right.contains(&ringed) && view.advice.to_string().contains(&name), "{grid:?}");
        game.play(ringed).unwrap();
        assert_eq!(Grid::of(game.board()), grid.after(ringed));
    }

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
        let mut game = with_star(lesson);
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
            game.play(board.moves().next().unwrap().0).unwrap();
            act(&mut game, "new");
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
            ("right new right new wrong", 0),
            ("right new wrong again", 0),
            ("right new wrong again new right", 1),
            ("right new right easy back right", 3),
            ("right reload right reload right", 3),
            ("right reload wrong reload", 0),
        ] {
            let mut game = in_lesson(lesson);
            for word in script.split(' ') {
                match word {
                    "right" | "wrong" => answer(&mut game, word == "right"),
                    "again" if lesson == Lesson::Hold => {
                        act(&mut game, "retry");
                        answer(&mut game, true);
                    }
                    "again" => drop(game.play(advised(&view(&game)).unwrap()).unwrap()),
                    "reload" => game = resumed(lesson, &save::write(&game)),
                    "back" => {
                        act(&mut game, "practice");
                        game.apply(&Action::SetLesson(lesson)).unwrap();
                    }
                    _ => act(&mut game, word),
                }
            }
            let found = (view(&game).lessons.unwrap().run, game.has_star(lesson));
            assert_eq!(found, (run, run == 3), "{lesson:?}: {script}");
        }
    }
}

#[test]
fn a_lesson_with_its_star_keeps_it_and_counts_no_dots() {
    for lesson in Lesson::ALL {
        let mut game = with_star(lesson);
        for rightly in [true, true, true, false, true] {
            answer(&mut game, rightly);
            assert_eq!((view(&game).lessons.unwrap().run, game.has_star(lesson)), (0, true));
            act(&mut game, "new");
            assert_eq!(game.practice().unwrap().lesson(), lesson);
        }
    }
}

#[test]
fn a_new_lesson_shows_the_same_guided_example_once_and_it_earns_no_dot() {
    for lesson in Lesson::ALL {
        let played = [0, 1, 99].map(|luck| {
            let mut game = LogicManager::new();
            game.apply(&Action::StartPractice { luck }).unwrap();
            game.apply(&Action::SetLesson(lesson)).unwrap();
            let (first, said) = (view(&game), view(&game).advice.to_string());
            if lesson == Lesson::Hold {
                assert!(said.contains("centre, or else a corner"));
            } else {
                assert!(lesson.is_puzzle(game.board()) && said.starts_with("A threat is"));
                assert!(!lines(&first, Stroke::Threat).is_empty());
            }
            let mut missed = game.clone();
            answer(&mut missed, false);
            while let Some(cell) = advised(&view(&game)) {
                game.play(cell).unwrap();
                game.apply(&Action::ComputerMove { luck }).ok();
            }
            assert_eq!(
                (game.practice().unwrap().is_done_right(), game.dots(lesson)),
                (Some(true), 0)
            );
            let end = game.board();
            for mut game in [game, missed] {
                act(&mut game, "new");
                assert!(!game.practice().unwrap().is_example() && advised(&view(&game)).is_none());
            }
            end
        });
        assert_eq!(played, [played[0]; 3], "{lesson:?}");
    }
}

/// The boards of the first task over many visits to `lesson`, with so many dots.
fn tasks_set(lesson: Lesson, dots: usize) -> HashSet<GameBoard> {
    let mut game = resumed(lesson, &format!("dots.{}={dots}", lesson.as_str()));
    let mut another = || {
        game.apply(&Action::SetLesson(lesson)).unwrap();
        if dots == 0 {
            another_task(&mut game);
        }
        game.board()
    };
    (0..3_000).map(|_| another()).collect()
}

#[test]
fn the_dots_choose_the_puzzle() {
    let plain = tasks_set(Lesson::Win, 0);
    assert!(plain.iter().all(|&board| Grid::of(board).threats(board.turn().other()).is_empty()));
    // The example is never set straight after itself.
    assert_eq!(plain.len(), 168 - 1);

    let mut search = Search::default();
    for (dots, count) in [(0, 128 - 1), (1, 34), (2, 34)] {
        let boards = tasks_set(Lesson::Defend, dots);
        assert_eq!(boards.len(), count);
        for grid in boards.into_iter().map(Grid::of) {
            let forks = grid.forks(grid.turn().other());
            assert_eq!(forks.iter().any(|&cell| search.move_score(grid, cell) < 0), dots > 0);
        }
    }
}

#[test]
fn hold_sets_the_three_classic_traps_and_takes_every_win() {
    let mut search = Search::default();
    let mut openings = HashSet::new();
    // The lines through X's first cell, and through O's by the method, and X's second move.
    type Second = fn(usize, usize, Cell) -> bool;
    let traps: [(usize, usize, Second); 3] = [
        (3, 4, |first, _, second| second.index() == 8 - first),
        (4, 3, |_, reply, second| second.index() == 8 - reply),
        (2, 4, |first, _, second| second.lines().count() == 2 && second.index() != 8 - first),
    ];
    for (dots, (opening_lines, reply_lines, is_trap)) in traps.into_iter().enumerate() {
        for luck in 0..30 {
            let mut game = resumed(Lesson::Hold, &format!("dots.hold={dots}"));
            game.apply(&Action::StartPractice { luck: luck * 99_991 }).unwrap();
            game.apply(&Action::SetLesson(Lesson::Hold)).unwrap();
            if dots == 0 {
                another_task(&mut game);
            }
            let first = Cell::each_in(game.board().cross_pattern()).next().unwrap();
            assert_eq!(first.lines().count(), opening_lines);
            openings.insert(first);
            for (reply, after) in game.board().moves() {
                let mut game = game.clone();
                game.play(reply).unwrap();
                game.apply(&Action::ComputerMove { luck }).unwrap();
                let second = view(&game).latest.unwrap();
                assert!(search.best_moves(Grid::of(after)).contains(&second), "{after:?}");
                if search.score(Grid::of(after)) > 0 {
                    let mut lost = game.clone();
                    while lost
                        .play(*search.best_moves(Grid::of(lost.board())).first().unwrap_or(&reply))
                        .is_ok()
                    {
                        act(&mut lost, "reply");
                    }
                    assert_eq!(view(&lost).state, State::Won(Symbol::X));
                }
                assert!(
                    reply.lines().count() != reply_lines
                        || is_trap(first.index(), reply.index(), second)
                );
            }
        }
    }
    assert_eq!(openings.len(), 9);
}

#[test]
fn cells_and_next_alone_lead_through_five_stars_to_perfect() {
    let mut game = game_after("practice");
    let mut moods = Vec::new();
    while game.practice().is_some() {
        answer(&mut game, true);
        moods.push((game.practice().unwrap().lesson(), view(&game).mood.unwrap()));
        act(&mut game, "new");
    }
    let expected = Lesson::ALL.map(|lesson| {
        let star = if lesson == Lesson::Hold { Mood::Finale } else { Mood::Cheer };
        [Mood::Pleased, Mood::Pleased, Mood::Pleased, star].map(|mood| (lesson, mood))
    });
    assert_eq!(moods, expected.as_flattened());
    assert_eq!((game.next_lesson(), game.opponent().as_str()), (None, "perfect"));
}

#[test]
fn practice_opens_at_the_first_lesson_without_a_star_and_clearing_takes_dots_too() {
    let mut game = save::read("star.win=on\nstar.block=on\nstar.hold=on\ndots.fork=2").unwrap();
    act(&mut game, "practice");
    assert_eq!(
        (game.practice().unwrap().lesson(), view(&game).reset),
        (Lesson::Fork, "Clear stars")
    );
    game.apply(&Question::reset(&game, &Language::english()).action).unwrap();
    assert_eq!(game.practice().unwrap().lesson(), Lesson::Win);
    assert_eq!(save::write(&game), save::write(&LogicManager::new()));
}

#[test]
fn a_screen_reader_is_told_the_position_the_task_and_the_outcome() {
    let mut game = in_lesson(Lesson::Block);
    while game.board() != "XX..O....".parse().unwrap() {
        answer(&mut game, false);
        act(&mut game, "new");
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

    let last = view.latest.unwrap();
    let told = Notices { event: Some(Event::Replied(Symbol::X, last)), ..Notices::default() };
    let news = View::new(&game, told, &Language::english()).status.news.to_string();
    assert!(news.starts_with(&format!("X took the {}.", Language::english().cell(last))));

    let (mut notices, before) = (Notices::default(), game.practice().unwrap().mistake().unwrap());
    attempt(&mut game, &mut notices, "retry");
    assert_eq!(advised(&View::new(&game, notices, &Language::english())), Some(before.better));
}

#[test]
fn practice_says_nothing_of_the_round_that_waits() {
    let mut game = game_after("coach 142596");
    assert!(game.review().is_some());
    act(&mut game, "practice");
    assert_eq!((game.review(), game.can_retry(), game.computer_due()), (None, false, None));
}

#[test]
fn leaving_a_round_of_hold_after_the_losing_move_does_not_save_the_dots() {
    let mut game = resumed(Lesson::Hold, "dots.hold=1");
    act(&mut game, "2");
    assert_eq!((game.can_start_anew(), game.dots(Lesson::Hold)), (false, 0));
}

#[test]
fn another_tab_makes_no_easy_task_earn_a_star_and_can_take_one_back() {
    let mut game = in_lesson(Lesson::Defend);
    game.catch_up(save::read("dots.defend=2").unwrap());
    answer(&mut game, true);
    assert_eq!((game.dots(Lesson::Defend), game.has_star(Lesson::Defend)), (2, false));
    act(&mut game, "new");
    answer(&mut game, true);
    assert_eq!(view(&game).mood, Some(Mood::Cheer));
    game.catch_up(LogicManager::new());
    assert_eq!(view(&game).mood, Some(Mood::Pleased));
}
