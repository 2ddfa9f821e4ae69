//! What a program gets when it depends on this crate, and how the crate depends on itself.

use std::{fs, path::Path, process::Command};

fn crates(options: &[&str]) -> Vec<String> {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--edges", "normal,build", "--prefix", "none"])
        .args(options)
        .output();
    let tree = String::from_utf8(tree.unwrap().stdout).unwrap();
    tree.lines().filter_map(|line| line.split(' ').next()).map(String::from).collect()
}

#[test]
fn no_other_crate_comes_along() {
    assert_eq!(crates(&[]), ["tic-tac-toe"]);
    assert_eq!(
        crates(&["--target", "wasm32-unknown-unknown", "--no-default-features"]),
        ["tic-tac-toe"]
    );
}

/// The text of each Rust file in `folder`, and in the folders inside it.
fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() { sources(&path) } else { vec![fs::read_to_string(path).unwrap()] }
        })
        .collect()
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    let layers = ["rules", "strategy", "game", "language", "view", "browser"];
    let mut imports = 0;
    for (index, layer) in layers.iter().enumerate() {
        let source = sources(&Path::new("src").join(layer)).concat();
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for path in line.split("crate::").skip(1) {
                assert!(
                    layers[..=index].iter().any(|known| path.starts_with(known)),
                    "in {layer}: {line}"
                );
                imports += 1;
            }
        }
    }
    assert!(imports > 20);
}
