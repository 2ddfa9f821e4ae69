//! The files that a build hands on.

use std::{env, fs, path::PathBuf};

use harness::{gzip, project};

fn read(file: &str) -> String {
    String::from_utf8_lossy(&fs::read(project().join(file)).unwrap()).into_owned()
}

#[test]
fn the_package_stays_under_70_kb() {
    let bytes = gzip(read("dist/tic-tac-toe.html").as_bytes()).len();
    assert!(bytes <= 70_000, "it is {bytes} bytes gzipped");
}

#[test]
fn what_ships_holds_the_very_script_that_opens_from_disk() {
    let script = format!("<script>{}</script>", read("pkg/tic_tac_toe.js"));
    for page in ["dist/tic-tac-toe.html", "dist/site/index.html"] {
        assert!(read(page).contains(&script), "{page}");
    }
}

#[test]
fn the_module_does_not_name_its_builder() {
    let module = read("pkg/tic_tac_toe_bg.wasm");
    assert!(module.contains("/registry/src/"), "it holds no library's path, so this shows nothing");
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.unwrap_or_else(|| env::home_dir().unwrap().join(".cargo"));
    for folder in [&cargo_home.join("registry"), project()] {
        assert!(!module.contains(folder.to_str().unwrap()), "{folder:?}");
    }
}
