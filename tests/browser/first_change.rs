//! Does what the docs tell a learner and a translator to do, so that they can't go stale.

use std::{fs, process::Command, sync::Mutex};

use harness::project;
use tempfile::TempDir;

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

/// One side of a diff.
fn without(lines: &[&str], sign: char) -> String {
    let kept = lines.iter().filter(|line| !line.starts_with(sign));
    String::from_iter(kept.map(|line| format!("{}\n", &line[1..])))
}

/// A copy of the project.
struct Checkout(TempDir);

/// The copies share a build folder, so they take turns.
static BUILDING: Mutex<()> = Mutex::new(());

impl Checkout {
    fn new() -> Self {
        let copy = TempDir::new().unwrap();
        let sources =
            "Cargo.toml Cargo.lock build.rs index.html benches src tests tools xtask".split(' ');
        let copying = Command::new("cp")
            .arg("-R")
            .args(sources)
            .arg(copy.path())
            .current_dir(project())
            .status();
        assert!(copying.unwrap().success());
        Self(copy)
    }

    fn edit(&self, file: &str, change: impl FnOnce(String) -> String) {
        let path = self.0.path().join(file);
        fs::write(&path, change(fs::read_to_string(&path).unwrap())).unwrap();
    }

    /// What cargo printed.
    fn cargo(&self, arguments: &str) -> Result<String, String> {
        let output = Command::new("cargo")
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("CARGO_TARGET_DIR", project().join("target/first-change"))
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() { Ok(printed) } else { Err(printed) }
    }
}

#[test]
fn each_step_does_what_the_guide_says() {
    let (_turn, copy) = (BUILDING.lock(), Checkout::new());
    let check = || copy.cargo("check --target wasm32-unknown-unknown");
    if include_str!("../../src/game/action.rs").contains("PlayAnywhere") {
        eprintln!("The guide has been followed here, so its result is checked and not its steps.");
        check().unwrap();
        return;
    }

    for (step, (file, lines)) in blocks("diff").into_iter().enumerate() {
        let without = |sign: char| without(&lines, sign);
        copy.edit(file, |source| {
            assert_eq!(source.matches(&without('+')).count(), 1, "in {file}: {}", without('+'));
            source.replace(&without('+'), &without('-'))
        });
        match step {
            0 => assert!(check().unwrap_err().contains("error[E0004]: non-exhaustive patterns")),
            _ => drop(check().unwrap()),
        }
    }
    let tested = copy.cargo("test --test game --test language").unwrap();
    assert!(tested.contains("playing_anywhere_marks_an_empty_cell_until_the_board_is_full ... ok"));
    assert!(tested.contains("ja.txt leaves in English: play_anywhere"), "{tested}");

    // Without its fix, step 5 panics as the guide says.
    let is_fix = |(_, lines): &(&str, Vec<&str>)| lines.iter().any(|line| line.contains("pick("));
    let (file, fix) = blocks("diff").into_iter().find(is_fix).unwrap();
    copy.edit(file, |source| source.replace(&without(&fix, '-'), &without(&fix, '+')));
    let failure = copy.cargo("test --test game playing_anywhere").unwrap_err();
    for said in [&format!("panicked at {file}:"), "the remainder with a divisor of zero"] {
        assert!(failure.contains(said) && GUIDE.contains(said), "{failure}");
    }
}

#[test]
fn a_translation_may_be_in_any_order_and_lack_lines_but_not_hold_a_bad_one() {
    let (_turn, copy) = (BUILDING.lock(), Checkout::new());
    let spanish = "src/language/es.txt";
    copy.edit(spanish, |_| "undo = Atrás\r\n\r\n  menu=Carta \r\n".into());
    copy.edit("tests/language.rs", |tests| {
        tests + r#"#[test] fn edited() {
            let said = [Message::Menu, Message::Undo, Message::Redo].map(|any| Language::first_of(["es"]).text(any));
            assert_eq!(said, ["Carta", "Atrás", Language::english().text(Message::Redo)]);
        }"#
    });
    assert!(copy.cargo("test --test language edited").unwrap().contains("1 passed"));

    copy.edit(spanish, |lines| {
        lines + "unod = a\nundo = b\nwins = {jugador}\nredo\nnew-game = c\n"
    });
    let errors = copy.cargo("check").unwrap_err();
    for fault in [
        "4: en.txt has no `unod`",
        "5: `undo` is there twice",
        "6: `wins` needs",
        "7: expected",
        "8: `new-game` should be",
    ] {
        assert!(errors.contains(&format!("{spanish}:{fault}")), "{fault} in {errors}");
    }
}
