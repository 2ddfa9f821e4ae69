//! The server that the browser tests rely on.

use std::collections::HashSet;

use harness::{Server, project};

#[test]
fn no_two_servers_share_an_origin() {
    // Enough that the system's own choice of ports would repeat.
    const SERVERS: usize = 600;
    let origins: HashSet<_> = (0..SERVERS).map(|_| Server::start(project()).address("")).collect();
    assert_eq!(origins.len(), SERVERS);
}
