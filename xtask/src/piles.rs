//! Deals WebAssembly code into piles of like bytes, which gzip then makes a tenth smaller.
//!
//! In the code, instructions alternate with their operands: the number of a variable, a constant and
//! so on. Apart, each kind is far more repetitive. Any bytes at all can be dealt and gathered again,
//! so a wrong guess at their kind costs only size.

#[derive(Clone, Copy)]
enum Pile {
    Instruction,
    Variable,
    Constant,
    Label,
    Function,
    Alignment,
    Offset,
    /// The bytes of an offset after its first.
    LongOffset,
}

use Pile::{Alignment, Constant, Function, Instruction, Label, LongOffset, Offset, Variable};

const PILES: [Pile; 8] =
    [Instruction, Variable, Constant, Label, Function, Alignment, Offset, LongOffset];

/// The pile for the byte that follows `byte`, which went on `pile`.
fn next(pile: Pile, byte: u8) -> Pile {
    match (pile, byte) {
        // local.get, local.set and local.tee
        (Instruction, 0x20..=0x22) => Variable,
        // i32.const and i64.const
        (Instruction, 0x41 | 0x42) => Constant,
        // br and br_if
        (Instruction, 0x0c | 0x0d) => Label,
        // call
        (Instruction, 0x10) => Function,
        // The loads and the stores, which have two operands.
        (Instruction, 0x28..=0x3e) => Alignment,
        (Alignment, _) => Offset,
        // A number goes on for as long as the top bit of its bytes is set.
        (Offset, 0x80..) => LongOffset,
        (_, 0x80..) => pile,
        _ => Instruction,
    }
}

/// Returns the dealt bytes (a table of [`next`], then the piles), and where each pile starts.
pub fn deal(code: &[u8]) -> (Vec<u8>, [usize; PILES.len()]) {
    let mut piles: [Vec<u8>; PILES.len()] = Default::default();
    let mut pile = Instruction;
    for &byte in code {
        piles[pile as usize].push(byte);
        pile = next(pile, byte);
    }

    let row = |pile: Pile| (0..=u8::MAX).map(move |byte| next(pile, byte) as u8);
    let mut piled: Vec<u8> = PILES.into_iter().flat_map(row).collect();
    let starts = piles.map(|pile| {
        let start = piled.len();
        piled.extend(pile);
        start
    });
    (piled, starts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_operand_has_its_own_pile() {
        // local.get 5, i32.const 300, i32.store offset=136, call 7, br 1
        let code = [0x20, 5, 0x41, 0xac, 2, 0x36, 0, 0x88, 1, 0x10, 7, 0x0c, 1];
        let (piled, starts) = deal(&code);
        assert_eq!(
            piled[starts[0]..],
            [0x20, 0x41, 0x36, 0x10, 0x0c, 5, 0xac, 2, 1, 7, 0, 0x88, 1]
        );
    }

    #[test]
    fn any_bytes_can_be_gathered_by_following_the_table() {
        for seed in 0..100 {
            let mut random = fastrand::Rng::with_seed(seed);
            let bytes = Vec::from_iter((0..seed * 20).map(|_| random.u8(..)));
            let (piled, mut starts) = deal(&bytes);
            assert_eq!(piled.len() - starts[0], bytes.len());
            let mut pile = 0;
            for byte in bytes {
                assert_eq!(piled[starts[pile]], byte, "seed {seed}");
                starts[pile] += 1;
                pile = piled[pile * 256 + byte as usize] as usize;
            }
        }
    }
}
