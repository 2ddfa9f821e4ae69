//! Good play: what a position is worth, and the computer, coach and puzzles that use it.

pub mod advice;
pub mod computer;
pub mod course;
pub mod puzzles;
pub mod review;
pub mod solver;
mod symmetry;
mod table;
pub mod tactics;
pub mod traps;
