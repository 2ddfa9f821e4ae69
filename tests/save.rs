//! The stored text.

mod common;

use common::{act, game_after, random_action, random_text};
use fastrand::Rng;
use tic_tac_toe::{Action, LogicManager, Opponent, Symbol, save};

/// Players have saves like these. They must open, whole, in every later version: never edit them.
const VERSION_1: &str = include_str!("fixtures/save-v1.txt");
const VERSION_2: &str = include_str!("fixtures/save-v2.txt");

/// All that a player can find in `game`: a line for the settings, then one for each opponent.
fn contents(game: &LogicManager) -> Vec<String> {
    let mut lines = vec![format!("{}, coach {}", game.opponent().as_str(), game.coach())];
    for opponent in Opponent::ALL {
        let mut game = game.clone();
        game.apply(&Action::SetOpponent(opponent)).unwrap();
        let [x, o] = Symbol::ALL.map(|symbol| game.player(symbol));
        let moves = String::from_iter(game.round().moves().iter().map(|cell| cell.digit()));
        let (shown, undone) = moves.split_at(game.round().shown());
        lines.push(format!(
            "X {} {}, O {} {}, draws {}: {shown}|{undone}",
            x.name,
            x.wins,
            o.name,
            o.wins,
            game.draws()
        ));
    }
    lines
}

/// The game in `text`, damaged or not.
fn opened(text: &str) -> LogicManager {
    save::read(text).unwrap_or_else(|error| *error.game)
}

#[test]
fn version_1_opens_whole_with_its_sides_for_every_opponent() {
    let game = save::read(VERSION_1).unwrap();
    assert_eq!(
        contents(&game),
        [
            "medium, coach true",
            "X 李 = <b>😀 2, O Ada 3, draws 1: |",
            "X  0, O Ada 9, draws 4: |",
            "X  5, O Ada 1, draws 7: 519|27",
            "X  12, O Ada 0, draws 30: |",
        ]
    );
    let unplayed = VERSION_1.replace("moves=51927\nshown=3", "moves=\nshown=0");
    assert_eq!(contents(&save::read(&unplayed).unwrap())[3], "X  5, O Ada 1, draws 7: |");
}

#[test]
fn version_2_opens_whole() {
    assert_eq!(save::KEY, "tic-tac-toe:v2");
    assert_eq!(
        contents(&save::read(VERSION_2).unwrap()),
        [
            "medium, coach true",
            "X Ada 4, O 李 = <b>😀 2, draws 1: 14253|",
            "X  0, O Ada 9, draws 4: 5|",
            "X  5, O Ada 1, draws 7: 519|27",
            "X Ada 0, O  12, draws 30: |",
        ]
    );
}

#[test]
fn order_line_ends_and_stray_spaces_do_not_count() {
    for text in [VERSION_1, VERSION_2] {
        let spaced = text.lines().map(|line| format!(" \t{} ", line.replacen('=', " =\u{a0}", 1)));
        for untidy in [
            text.replace('\n', "\r\n").trim_end().to_owned(),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            Vec::from_iter(text.lines().rev()).join("\n\n"),
            Vec::from_iter(spaced)
                .join("\n")
                .replace("3 2 1", "3  2\t1")
                .replace("51927", "519 27"),
        ] {
            assert_eq!(save::read(&untidy), save::read(text), "{untidy}");
        }
    }
}

#[test]
fn a_missing_line_has_a_default_and_an_unknown_one_is_written_back() {
    assert_eq!(save::read(""), Ok(LogicManager::new()));
    let later = " theme = sea \nhard.score=1 2 3\n";
    let mut game = save::read(&format!("{later}coach=on")).unwrap();
    assert!(game.coach());
    act(&mut game, "5 new swap reset");
    assert!(save::write(&game).ends_with(later));
}

#[test]
fn a_label_of_version_1_in_a_newer_save_is_just_an_unknown_line() {
    for line in ["moves=12\n", "first=Ada\n", "easy=1\n"] {
        let game = save::read(&format!("{VERSION_2}{line}")).expect(line);
        assert!(save::write(&game).ends_with(line));
    }
}

#[test]
fn a_bad_line_loses_only_itself_and_is_reported_once() {
    for (good, bad) in [
        ("name1=Ada", "name1 Ada"),
        ("opponent=medium", "opponent=hard"),
        ("coach=on", "coach=o"),
        ("coach=on", "dots.hold=3"),
        ("friend.score=3 2 1", "friend.score=3 2"),
        ("friend.score=3 2 1", "friend.score=3 2 1 0"),
        ("easy.score=9 0 4", "easy.score=-9 0 4"),
        ("easy.score=9 0 4", "easy.score=4294967296 0 4"),
        ("friend.round=X 5 14253", "friend.round=0 5 14253"),
        ("friend.round=X 5 14253", "friend.round=X 5 14251"),
        ("friend.round=X 5 14253", "friend.round=X 5 142536"),
        ("friend.round=X 5 14253", "friend.round=X 6 14253"),
        // The computer's turn, in the middle of the list.
        ("medium.round=O 3 51927", "medium.round=O 2 51927"),
        ("perfect.round=X 0", "coach=off"),
    ] {
        let error = save::read(&VERSION_2.replace(good, bad)).expect_err(bad);
        assert_eq!(error.lines, [bad]);
        let without = save::read(&VERSION_2.replace(good, "")).unwrap();
        let rewritten = save::write(&error.game);
        assert_eq!(rewritten, format!("{}damaged={bad}\n", save::write(&without)));
        assert_eq!(save::read(&rewritten), Ok(*error.game));
    }
}

#[test]
fn damage_to_version_1_never_gives_a_point_to_the_wrong_player() {
    let won = VERSION_1.replace("moves=51927\nshown=3", "moves=14253\nshown=5");
    assert_eq!(contents(&opened(&won))[3], "X  6, O Ada 1, draws 7: 14253|");
    for (good, bad) in
        [("first=O", "first=0"), ("first=O", "frst=O"), ("=medium", "=med"), ("shown=5", "")]
    {
        let game = *save::read(&won.replace(good, bad)).expect_err(bad).game;
        assert!(
            save::write(&game)
                .lines()
                .any(|line| line.starts_with("damaged=") && line.ends_with("14253"))
        );
        let medium = &contents(&game)[3];
        assert!(
            medium.contains("Ada 1,") && medium.contains("  5,") && medium.ends_with(": |"),
            "{medium}"
        );
    }
}

#[test]
fn any_reachable_game_survives() {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut game = LogicManager::new();
        for _ in 0..400 {
            if game.apply(&random_action(&mut rng)).is_ok() {
                let mut reloaded = game.clone();
                reloaded.catch_up(save::read(&save::write(&game)).unwrap());
                assert_eq!(reloaded, game, "seed {seed}");
            }
        }
    }
}

#[test]
fn the_highest_score_stays_put() {
    let text =
        save::write(&game_after("14253")).replace("friend.score=0", "friend.score=4294967295");
    assert_eq!(save::read(&text).unwrap().player(Symbol::X).wins, u32::MAX);
}

#[test]
fn any_text_gives_a_playable_game_that_saves_cleanly() {
    let mut damaged = 0;
    for seed in 0..10_000 {
        let mut rng = Rng::with_seed(seed);
        let mut text = Vec::from_iter(if rng.bool() { VERSION_1 } else { VERSION_2 }.chars());
        let start = rng.usize(..text.len());
        let end =
            text.len().min(start + if seed % 10 == 0 { rng.usize(..200) } else { rng.usize(..3) });
        text.splice(start..end, random_text(&mut rng, 2).chars());
        let text = String::from_iter(text);

        damaged += usize::from(save::read(&text).is_err());
        let mut game = opened(&text);
        assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game), "seed {seed}");
        assert!(game.computer_due().is_none() || !game.can_redo(), "seed {seed}");
        act(&mut game, "friend new 5");
    }
    assert!(
        (1_000..9_000).contains(&damaged),
        "{damaged} were damaged: the edits must test both sides"
    );
}
