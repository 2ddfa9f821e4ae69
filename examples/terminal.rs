//! A coached game against the computer, in a terminal: `cargo run --example terminal [LEVEL]`.

use std::hash::{BuildHasher, RandomState};
use std::{env, error::Error, io};

use tic_tac_toe::language::Language;
use tic_tac_toe::view::{Notices, View};
use tic_tac_toe::{Action, Level, LogicManager, Opponent};

fn main() {
    if let Err(error) = play() {
        eprintln!("Can't play: {error}.");
        std::process::exit(1);
    }
}

fn play() -> Result<(), Box<dyn Error>> {
    let level = env::args().nth(1).map_or(Ok(Level::Medium), |level| level.parse())?;
    let mut game = LogicManager::new();
    game.apply(&Action::SetOpponent(Opponent::Computer(level)))?;
    game.apply(&Action::SetCoach(true))?;
    println!("You are X. Type a cell, from 1 at the top left to 9 at the bottom right.");
    show(&game);

    for line in io::stdin().lines() {
        if let Err(reason) = take_turn(&mut game, &line?) {
            println!("Try again: {reason}.");
            continue;
        }
        show(&game);
        if game.round().outcome().is_some() {
            break;
        }
    }
    Ok(())
}

fn take_turn(game: &mut LogicManager, typed: &str) -> Result<(), Box<dyn Error>> {
    game.play(typed.parse()?)?;
    if game.computer_due().is_some() {
        // The standard library seeds each hasher at random, which is luck enough.
        game.apply(&Action::ComputerMove { luck: RandomState::new().hash_one(()) as u32 })?;
    }
    Ok(())
}

fn show(game: &LogicManager) {
    let view = View::new(game, Notices::default(), &Language::english());
    println!("\n{}\n\n{}\n{}", game.round().board(), view.status, view.advice);
}
