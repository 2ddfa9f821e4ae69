//! The example, played as a person would.

use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn a_round_plays_and_bad_input_is_explained() {
    let mut example = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--example", "terminal", "Perfect"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // Each reply is forced, so the round is always the same.
    example.stdin.take().unwrap().write_all(b"ten\n 1 \r\n5\n2\n9\n").unwrap();
    let output = String::from_utf8(example.wait_with_output().unwrap().stdout).unwrap();
    for expected in [
        "Try again: expected a cell from 1 to 9.",
        "Try again: the cell is taken.",
        "Block at bottom left, or Computer wins there.",
        "XXO\n.O.\nO.X\n\nComputer took the bottom left. Computer wins",
    ] {
        assert!(output.contains(expected), "no `{expected}` in {output}");
    }
}
