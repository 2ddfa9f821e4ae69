//! The files that a build hands on.

use std::fs;

use harness::{gzip, project};

/// The gzipped size in `docs/performance.md`.
const PACKAGE_BYTES: usize = 51_885;

#[test]
fn the_package_stays_small() {
    let bytes = gzip(&fs::read(project().join("dist/tic-tac-toe.html")).unwrap()).len();
    assert!(
        bytes <= PACKAGE_BYTES * 101 / 100,
        "{bytes} bytes gzipped is over 1% more than {PACKAGE_BYTES}"
    );
}

#[test]
fn the_module_does_not_name_its_builder() {
    let wasm = fs::read(project().join("pkg/tic_tac_toe_bg.wasm")).unwrap();
    let text = String::from_utf8_lossy(&wasm);
    let libraries = text.matches("/registry/src/").count();
    assert!(libraries > 0, "the module holds no library's path, so this test shows nothing");
    assert_eq!(text.matches("cargo/registry/src/").count(), libraries);
    assert!(!text.contains("/.cargo/") && !text.contains(project().to_str().unwrap()));
}
