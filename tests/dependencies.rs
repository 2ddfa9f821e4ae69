//! What a native program gets when it depends on this crate.

use std::process::Command;

#[test]
fn no_other_crate_comes_along() {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--edges", "normal,build", "--prefix", "none"])
        .output();
    let tree = String::from_utf8(tree.unwrap().stdout).unwrap();
    let crates = Vec::from_iter(tree.lines().filter_map(|line| line.split(' ').next()));
    assert_eq!(crates, ["tic-tac-toe"]);
}
