//! Turning or mirroring a board changes nothing that matters, so the solver has only 765
//! positions to work out in place of 5,478.

use crate::rules::GameBoard;

/// The ways to fill nine cells with X, O or nothing. Most of them can't occur.
pub const FILLINGS: u32 = 3_u32.pow(9);

/// A number below [`FILLINGS`] that a board shares with its turned and mirrored twins alone.
pub fn key(board: GameBoard) -> usize {
    // Both patterns side by side, so that each step moves the crosses and the noughts together.
    let mut twin = u32::from(board.cross_pattern()) << 9 | u32::from(board.nought_pattern());
    let mut least = twin;
    // Mirroring and then transposing is a quarter turn, so four such turns visit all eight twins.
    for _ in 0..4 {
        let mirrored = mirror(twin);
        twin = transpose(mirrored);
        least = least.min(mirrored).min(twin);
    }
    // In base three, with a digit for each cell: 1 for a cross and 2 for a nought.
    let bit = |place: u32| (least >> place & 1) as usize;
    (0..9).fold(0, |number, cell| 3 * number + bit(9 + cell) + 2 * bit(cell))
}

/// Exchanges the left and right columns.
fn mirror(patterns: u32) -> u32 {
    exchange(patterns, 0o111_111, 2)
}

/// Exchanges rows and columns.
fn transpose(patterns: u32) -> u32 {
    exchange(exchange(patterns, 0o042_042, 2), 0o004_004, 4)
}

/// Exchanges each of `cells` with the cell `distance` further on.
fn exchange(patterns: u32, cells: u32, distance: u32) -> u32 {
    let unmoved = patterns & !(cells | cells << distance);
    unmoved | (patterns & cells) << distance | (patterns >> distance) & cells
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_765_positions_up_to_symmetry() {
        fn walk(board: GameBoard, keys: &mut HashSet<usize>) {
            keys.insert(key(board));
            board.moves().for_each(|(_, after)| walk(after, keys));
        }
        let mut keys = HashSet::new();
        walk(GameBoard::new(), &mut keys);
        assert_eq!(keys.len(), 765, "OEIS A008907");
    }
}
