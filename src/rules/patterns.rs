//! Sets of cells as bits, and the eight that win.

/// A set of cells as nine bits: bit x stands for cell x.
///
/// In octal each digit is a row, with the top row last.
pub type Pattern = u16;

/// The eight ways to get three in a row.
pub const WINNING_PATTERNS: [Pattern; 8] = [
    0o007, 0o070, 0o700, // rows
    0o111, 0o222, 0o444, // columns
    0o421, 0o124, // diagonals
];

pub const EVERY_CELL: Pattern = 0o777;
