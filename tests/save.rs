//! The stored text.

mod common;

use common::{act, cells, game_after, random_action, random_text};
use fastrand::Rng;
use tic_tac_toe::save::{self, SaveError};
use tic_tac_toe::{Level, LogicManager, Opponent, Symbol};

/// Players have saves like this one. It must open, whole, in every later version: never edit it.
const VERSION_1: &str = include_str!("fixtures/save-v1.txt");

#[test]
fn version_1_opens_whole() {
    assert_eq!(save::KEY, "tic-tac-toe:v1");
    let mut game = save::read(VERSION_1).unwrap();
    assert_eq!(save::write(&game), VERSION_1);
    assert_eq!((game.opponent(), game.coach()), (Opponent::Computer(Level::Medium), true));
    assert_eq!((game.round().moves(), game.round().shown()), (&cells("51927")[..], 3));

    for (opponent, score) in
        [("", [1, 5, 7]), ("E", [9, 0, 4]), ("P", [0, 12, 30]), ("F", [3, 2, 1])]
    {
        act(&mut game, opponent);
        assert_eq!([game.player(Symbol::O).wins, game.player(Symbol::X).wins, game.draws()], score);
    }
    assert_eq!(Symbol::ALL.map(|symbol| game.player(symbol).name), ["李 = <b>😀", "Ada"]);
}

#[test]
fn windows_line_ends_and_a_missing_last_one_read_the_same() {
    assert_eq!(
        save::read(VERSION_1.replace('\n', "\r\n").trim_end()),
        Ok(save::read(VERSION_1).unwrap())
    );
}

#[test]
fn any_reachable_game_survives() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut game = LogicManager::new();
        for _ in 0..400 {
            if game.apply(&random_action(&mut rng)).is_ok() {
                assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game), "seed {seed}");
            }
        }
    }
}

#[test]
fn damage_is_named() {
    assert_eq!(save::read(""), Err(SaveError::Missing("name1")));
    for (good, bad, error) in [
        ("Ada", "A name of 21 letters!", SaveError::Invalid("name1")),
        ("first=O", "first=0", SaveError::Invalid("first")),
        ("=medium", "=hard", SaveError::Invalid("opponent")),
        ("coach=on\n", "", SaveError::Missing("coach")),
        ("3 2 1", "3 2", SaveError::Invalid("friend")),
        ("3 2 1", "3 2 1 0", SaveError::Invalid("friend")),
        ("9 0 4", "-9 0 4", SaveError::Invalid("easy")),
        ("9 0 4", "4294967296 0 4", SaveError::Invalid("easy")),
        ("51927", "51925", SaveError::Invalid("moves")),
        ("51927", "142536", SaveError::Invalid("moves")),
        ("shown=3", "shown=7", SaveError::Invalid("shown")),
        // The computer's turn, in the middle of the list.
        ("shown=3", "shown=2", SaveError::Invalid("shown")),
        ("shown=3\n", "shown=3\nmore", SaveError::ExtraText),
    ] {
        assert_eq!(save::read(&VERSION_1.replace(good, bad)), Err(error), "{bad}");
    }
}

#[test]
fn the_highest_score_stays_put() {
    let text = save::write(&game_after("14253")).replace("friend=0", "friend=4294967295");
    assert_eq!(save::read(&text).unwrap().player(Symbol::X).wins, u32::MAX);
}

#[test]
fn any_text_gives_a_playable_game_or_an_error() {
    let mut opened = 0;
    for seed in 0..20_000 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        assert!(save::read(&random_text(&mut rng, 100)).is_err());

        let mut text = Vec::from_iter(VERSION_1.chars());
        let start = rng.usize(..text.len());
        let end =
            text.len().min(start + if seed % 10 == 0 { rng.usize(..200) } else { rng.usize(..3) });
        text.splice(start..end, random_text(&mut rng, 2).chars());

        let Ok(mut game) = save::read(&String::from_iter(text)) else { continue };
        opened += 1;
        assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game), "seed {seed}");
        assert!(game.computer_due().is_none() || !game.can_redo(), "seed {seed}");
        act(&mut game, "nPF5");
    }
    assert!((1_000..19_000).contains(&opened), "{opened} opened: the edits must test both sides");
}
