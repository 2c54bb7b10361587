//! The server's memory settles, whatever it is asked again and again.
//!
//! Work is counted and never timed. Memory may grow for a while, as caches fill and threads start,
//! but only a leak keeps it growing. Each kind of request has a server to itself, so
//! that a small leak cannot hide in the room that a large request has freed.

use std::{
    io::{self, Read},
    net::TcpStream,
};

use serde_json::json;

use crate::{limits::memory, play::serve, *};

/// These fill what room the start has left free, where a leak would not show.
const EARLY_ROUNDS: usize = 2;
/// Memory has settled when this many rounds together add less than `GROWTH_KIB`.
const QUIET_ROUNDS: usize = 3;
/// With rounds of 500 requests, this is 33 bytes for each.
const GROWTH_KIB: u64 = 48;
const MOST_ROUNDS: usize = 30;

/// Makes rounds of `visits`, each on a new connection, until the server's memory has settled.
#[track_caller]
fn assert_settles(visits: usize, visit: impl Fn(TcpStream)) {
    let mut play = command("play --no-open --port 0");
    // What one thread frees serves the next, whichever that is, and is not given back meanwhile.
    play.env("MALLOC_ARENA_MAX", "1").env("MALLOC_TRIM_THRESHOLD_", "1000000000");
    let (server, url) = serve(play);
    let address = url.trim_start_matches("http://").trim_end_matches('/');

    let mut held = Vec::new();
    for round in 1..=MOST_ROUNDS {
        (0..visits).for_each(|_| visit(TcpStream::connect(address).unwrap()));
        held.extend((round >= EARLY_ROUNDS).then(|| memory(&server, "RssAnon")));
        if held.windows(QUIET_ROUNDS + 1).any(|it| it[QUIET_ROUNDS] < it[0] + GROWTH_KIB) {
            println!("{held:?} KiB");
            return;
        }
    }
    panic!("memory never settled over rounds of {visits} visits: {held:?} KiB");
}

fn post(request: &Value) -> String {
    let body = request.to_string();
    format!(
        "POST /api HTTP/1.0\r\nHost: localhost\r\nContent-Type: application/json\r\n\
         Content-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// A visit that sends `request`, and finds `expected` in the answer.
fn asking(request: String, expected: &str) -> impl Fn(TcpStream) {
    move |mut connection| {
        connection.write_all(request.as_bytes()).unwrap();
        let answer = io::read_to_string(connection).unwrap();
        assert!(answer.contains(expected), "{answer}");
    }
}

#[test]
fn memory_settles_over_files_of_the_page() {
    assert_settles(500, asking("GET / HTTP/1.0\r\nHost: localhost\r\n\r\n".into(), "<title>"));
}

#[test]
fn memory_settles_over_hints() {
    let hint =
        json!({"op": "hint", "puzzle": UNIQUE, "placed": [], "dots": [], "vocabulary": "queens"});
    assert_settles(500, asking(post(&hint), r#"{"ok":"#));
}

#[test]
fn memory_settles_over_mistaken_requests() {
    assert_settles(500, asking(post(&json!({"op": "solve", "puzzle": "?"})), r#"{"error":"#));
}

#[test]
fn memory_settles_over_books() {
    let book = json!({
        "op": "print", "puzzles": [UNIQUE], "format": "pdf", "title": "", "dress": "queens",
        "paper": "a4", "patterns": false, "tints": false, "answers": false, "steps": false,
    });
    assert_settles(50, asking(post(&book), r#"{"ok":"#));
}

#[test]
fn memory_settles_over_searches_whose_client_has_left() {
    let search = json!({"op": "generate", "size": 25, "stars": 6, "level": "master", "seed": "1"});
    assert_settles(1, |mut connection| {
        connection.write_all(post(&search).as_bytes()).unwrap();
        // The answer starts with the first sign of progress.
        connection.read_exact(&mut [0]).unwrap();
    });
}
