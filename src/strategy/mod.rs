//! Good play: what a position is worth, and the computer and the coach that use it.

pub mod advice;
pub mod computer;
pub mod review;
pub mod solver;
mod symmetry;
pub mod tactics;
pub mod traps;
