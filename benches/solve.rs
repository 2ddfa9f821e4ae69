//! Times the library's slowest calls, each the first time that a process makes it.

use std::{hint::black_box, time::Instant};

use tic_tac_toe::{GameBoard, Lesson, Level, solver};

fn main() {
    time("solving the whole game", || solver::value(GameBoard::new()));
    time("Perfect's opening", || Level::Perfect.choose(GameBoard::new(), 0));
    time("listing every puzzle", || Lesson::ALL.map(|lesson| lesson.puzzles().count()));
}

fn time<T>(what: &str, work: impl FnOnce() -> T) {
    let start = Instant::now();
    black_box(work());
    println!("{what}: {} ms", start.elapsed().as_secs_f64() * 1000.0);
}
