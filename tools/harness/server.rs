//! A static file server on 127.0.0.1.

use std::collections::{BTreeSet, HashMap};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use tiny_http::{Header, Request, Response};

use crate::gzip;

/// Serves a folder with gzip, and as awkwardly as a real host might: `.wasm` has the wrong type,
/// and browsers may keep every file for an hour.
pub struct Server {
    http: Arc<tiny_http::Server>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    requests: Vec<(String, usize)>,
    /// While this is there, requests wait in it.
    stalled: Option<Vec<Request>>,
    /// The paths that get a status of their own, and the address that it points to.
    diverted: HashMap<String, (u16, String)>,
}

impl Server {
    /// Serves `folder` on a port of its own until dropped.
    pub fn start(folder: &Path) -> Self {
        let http =
            Arc::new(tiny_http::Server::from_listener(listen_on_a_new_port(), None).unwrap());
        let server = Self { http: Arc::clone(&http), state: Arc::default() };
        let (folder, state) = (PathBuf::from(folder), Arc::clone(&server.state));
        thread::spawn(move || {
            for request in http.incoming_requests() {
                let state = &mut *state.lock().unwrap();
                match &mut state.stalled {
                    Some(waiting) => waiting.push(request),
                    None => answer(request, &folder, state),
                }
            }
        });
        server
    }

    /// Stops answering, as the slowest of networks would, or starts again.
    pub fn stall(&self, stalled: bool) {
        self.state.lock().unwrap().stalled = stalled.then(Vec::new);
    }

    /// Answers requests for `path` with `status`, which may be a redirect to `location`. 200 undoes that.
    pub fn divert(&self, path: &str, status: u16, location: &str) {
        let diverted = &mut self.state.lock().unwrap().diverted;
        match status {
            200 => diverted.remove(&format!("/{path}")),
            _ => diverted.insert(format!("/{path}"), (status, location.to_owned())),
        };
    }

    /// The address of a file in the folder.
    pub fn address(&self, file: &str) -> String {
        format!("http://{}/{file}", self.http.server_addr())
    }

    /// The path and the gzipped size of each file asked for since the last call.
    pub fn take_requests(&self) -> Vec<(String, usize)> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.http.unblock();
    }
}

/// A browser remembers a port's files, storage and open connections, and the system hands out a freed
/// port again.
fn listen_on_a_new_port() -> TcpListener {
    static USED: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
    loop {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        if USED.lock().unwrap().insert(listener.local_addr().unwrap().port()) {
            return listener;
        }
    }
}

fn answer(request: Request, folder: &Path, state: &mut State) {
    let path = request.url().split('?').next().unwrap_or_default();
    if let Some((status, location)) = state.diverted.get(path) {
        state.requests.push((path.to_owned(), 0));
        let response = Response::from_string("<title>Diverted</title>").with_status_code(*status);
        request
            .respond(response.with_header(Header::from_bytes("Location", &**location).unwrap()))
            .ok();
        return;
    }
    let path = &if path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let file =
        fs::read(folder.join(path.trim_start_matches('/'))).ok().filter(|_| !path.contains(".."));
    let body = gzip(file.as_deref().unwrap_or_default());
    state.requests.push((path.to_owned(), body.len()));

    let content_type = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        _ => "text/plain",
    };
    let mut response =
        Response::from_data(body).with_status_code(if file.is_some() { 200 } else { 404 });
    for (name, value) in [
        ("Content-Type", content_type),
        ("Content-Encoding", "gzip"),
        ("Cache-Control", "max-age=3600"),
    ] {
        response.add_header(Header::from_bytes(name, value).unwrap());
    }
    // A browser that has moved on no longer wants its answer.
    request.respond(response.with_chunked_threshold(usize::MAX)).ok();
}
