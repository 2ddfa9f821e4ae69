//! `cargo xtask dev`, run as a user runs it.

use std::{net::TcpListener, process::Command};

#[test]
fn a_taken_port_is_named() {
    // If this fails, something else has the port, which does as well.
    let _taken = TcpListener::bind("127.0.0.1:8000");
    let output = Command::new(env!("CARGO_BIN_EXE_xtask")).arg("dev").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && said.contains("8000 is taken"), "{said}");
}
