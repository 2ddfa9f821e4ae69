//! Does what `docs/first-change.md` says, so that the page can't go stale.

use std::{fs, path::Path, process::Command};

use harness::project;

const GUIDE: &str = include_str!("../../docs/first-change.md");

/// The file that each block of this kind names in its first line, and its other lines.
fn blocks(kind: &str) -> Vec<(&'static str, Vec<&'static str>)> {
    let blocks = GUIDE.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(kind));
    let named = |block: &'static str| {
        let mut lines = block.lines().skip(1);
        (lines.next().unwrap().split_once(' ').unwrap().1, lines.collect())
    };
    blocks.map(named).collect()
}

#[test]
fn the_quoted_code_is_in_the_source() {
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    assert_eq!(blocks("rust").len(), 6);
    for (file, lines) in blocks("rust") {
        let source = fs::read_to_string(project().join(file)).unwrap();
        assert!(words(&source).contains(&words(&lines.join(" "))), "{file} has no {lines:?}");
    }
}

fn cargo(copy: &Path, arguments: &str) -> String {
    let output = Command::new("cargo")
        .args(arguments.split(' '))
        .current_dir(copy)
        .env("CARGO_TARGET_DIR", project().join("target/first-change"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_step_compiles_and_the_new_test_passes() {
    let copy = tempfile::tempdir().unwrap();
    let sources =
        ["Cargo.toml", "Cargo.lock", "build.rs", "benches", "src", "tests", "tools", "xtask"];
    let copying =
        Command::new("cp").arg("-R").args(sources).arg(copy.path()).current_dir(project()).status();
    assert!(copying.unwrap().success());

    for (file, lines) in blocks("diff") {
        let without = |sign: char| {
            String::from_iter(
                lines
                    .iter()
                    .filter(|line| !line.starts_with(sign))
                    .map(|line| format!("{}\n", &line[1..])),
            )
        };
        let (path, before, after) = (copy.path().join(file), without('+'), without('-'));
        let source = fs::read_to_string(&path).unwrap();
        assert_eq!(source.matches(&before).count(), 1, "in {file}: {before}");
        let changed = source.replace(&before, &after);
        if let Some(index) = changed.lines().position(|line| line.contains("% empty.len()")) {
            assert!(
                GUIDE.contains(&format!("panicked at {file}:{}:", index + 1)),
                "the panic is on line {}",
                index + 1
            );
        }
        fs::write(path, changed).unwrap();
        cargo(copy.path(), "check --target wasm32-unknown-unknown");
    }
    assert!(cargo(copy.path(), "test --test game playing_anywhere").contains("1 passed"));
}
