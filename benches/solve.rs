//! Times the solver's first use, which works out the whole game.

use std::{hint::black_box, time::Instant};

use tic_tac_toe::{GameBoard, solver};

fn main() {
    let start = Instant::now();
    black_box(solver::value(GameBoard::new()));
    println!("{} ms", start.elapsed().as_secs_f64() * 1000.0);
}
