use std::{
    io::{BufRead, BufReader},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use super::*;

const QUICK: &str = r#"{"op":"generate","size":6,"stars":1,"level":"easy","seed":"1"}"#;

/// A server that knows some more requests, and tells when its endless ones start and stop.
/// It runs `all` requests at once, of which one may be long.
fn scripted(all: usize) -> (TestServer, Receiver<&'static str>) {
    let (events, seen) = mpsc::channel();
    let handler = move |request: &[u8], watcher: &mut dyn Watcher| {
        let pause = match request {
            b"panic" => panic!("a search went wrong"),
            b"endless" => Duration::from_micros(10),
            b"endless and silent" => Duration::from_millis(500),
            _ => return bezzel_api::handle(request, watcher),
        };
        _ = events.send("started");
        while watcher.keep_going(0.5) {
            thread::sleep(pause);
        }
        _ = events.send("stopped");
        Reply::Progress(1.0)
    };
    (TestServer::with(Capacity { all, long: 1, ..Capacity::of_this_machine() }, handler), seen)
}

fn assert_answered(response: Response<Body>) {
    let replies = replies(response);
    assert_eq!(replies.last().unwrap()["ok"]["level"], "easy", "{replies:?}");
}

#[test]
fn progress_is_streamed_and_throttled() {
    let (server, _) = scripted(1);
    let start = Instant::now();
    let response = server.ask("endless");
    assert_eq!(response.headers()["content-type"], "application/x-ndjson");
    let mut lines = BufReader::new(response.into_body().into_reader()).lines();
    for _ in 0..3 {
        assert_eq!(lines.next().unwrap().unwrap(), r#"{"progress":0.5}"#);
    }
    assert!(start.elapsed() >= Duration::from_millis(200));
}

#[test]
fn a_search_stops_when_its_client_leaves_mid_answer() {
    let (server, events) = scripted(1);
    let response = server.ask("endless");
    assert_eq!(events.try_iter().collect::<Vec<_>>(), ["started"]);
    drop(response);
    assert_eq!(events.recv_timeout(PATIENCE), Ok("stopped"));
}

#[test]
fn a_search_stops_when_its_client_leaves_before_any_answer() {
    // This search looks up too seldom to reach its first progress line.
    let (server, events) = scripted(1);
    let connection = server.begin(18, "endless and silent");
    assert_eq!(events.recv_timeout(PATIENCE), Ok("started"));
    drop(connection);
    assert_eq!(events.recv_timeout(PATIENCE), Ok("stopped"));
}

#[test]
fn long_searches_are_limited_and_leave_room_for_quick_ones() {
    let (server, _) = scripted(2);
    let first = server.ask("endless");
    assert_eq!(first.status(), 200);
    assert_error(server.ask("endless"), 503, "busy");
    assert_answered(server.ask(QUICK));
}

#[test]
fn a_full_server_is_busy_until_a_client_leaves_but_still_serves_the_page() {
    let (server, _) = scripted(1);
    let first = server.ask("endless");
    assert_error(server.ask(QUICK), 503, "busy");
    assert_eq!(server.get("/", &[]).status(), 200);

    drop(first);
    let start = Instant::now();
    while server.ask("endless").status() != 200 {
        assert!(start.elapsed() < PATIENCE, "the places were never freed");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_panic_becomes_an_error_and_frees_its_place() {
    let (server, _) = scripted(1);
    assert_error(server.ask("panic"), 200, "internal");
    assert_answered(server.ask(QUICK));
}
