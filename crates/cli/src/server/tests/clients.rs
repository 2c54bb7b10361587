//! Clients that stall, and clients that all bring files at once.

use std::{
    io,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
    thread,
};

use bezzel_api::{Failure, MAX_FILE_REQUEST_BYTES, MAX_REQUEST_BYTES};

use super::*;

const PICTURE: &str = r#"{"op":"read-picture","image":""}"#;

fn impatient() -> Capacity {
    Capacity { patience: Duration::from_millis(300), ..Capacity::of_this_machine() }
}

fn rest_of(connection: TcpStream) -> String {
    io::read_to_string(connection).expect("the server closes the connection")
}

#[test]
fn a_silent_client_is_dropped_and_the_next_gets_its_place() {
    let server = TestServer::with(Capacity { connections: 1, ..impatient() }, bezzel_api::handle);
    let (silent, mut halting) = (server.connect(), server.connect());
    halting.write_all(b"GET / HTTP/1.1\r\nHost: loc").unwrap();
    assert_eq!(server.get("/health", &[]).status(), 200);
    assert_eq!([rest_of(silent), rest_of(halting)], ["", ""]);
}

#[test]
fn a_body_that_stalls_is_refused() {
    let server = TestServer::with(impatient(), bezzel_api::handle);
    assert!(rest_of(server.begin(100, "{")).starts_with("HTTP/1.1 408"));
}

#[test]
fn a_body_declared_too_large_is_refused_before_it_is_sent() {
    let server = TestServer::start();
    assert!(rest_of(server.begin(MAX_FILE_REQUEST_BYTES + 1, "")).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let huge = |_: &[u8], _: &mut dyn Watcher| Reply::Error(Failure::invalid("x".repeat(16 << 20)));
    let server = TestServer::with(Capacity { connections: 1, ..impatient() }, huge);
    let _deaf = server.begin(2, "{}");
    assert_eq!(server.get("/health", &[]).status(), 200);
}

#[test]
fn files_past_the_capacity_are_told_busy_and_searches_go_on() {
    let ((started, has_started), (release, released)) = (mpsc::channel(), mpsc::channel::<()>());
    let released = Mutex::new(released);
    let handler = move |request: &[u8], watcher: &mut dyn Watcher| {
        if request == PICTURE.as_bytes() {
            _ = started.send(());
            _ = released.lock().unwrap().recv();
        }
        bezzel_api::handle(request, watcher)
    };
    let server = TestServer::with(Capacity { files: 1, ..Capacity::of_this_machine() }, handler);
    let first = server.begin(PICTURE.len(), PICTURE);
    has_started.recv_timeout(PATIENCE).unwrap();

    assert_error(server.ask(PICTURE), 503, "busy");
    assert_error(server.ask(&(" ".repeat(8 * MAX_REQUEST_BYTES) + PICTURE)), 503, "busy");
    assert!(replies(server.ask(TECHNIQUES))[0]["ok"].is_object());

    drop(release);
    assert!(rest_of(first).starts_with("HTTP/1.1 200"));
    assert_error(server.ask(PICTURE), 200, "invalid");
}

#[test]
fn pictures_take_turns() {
    let reading = AtomicUsize::new(0);
    let handler = move |request: &[u8], watcher: &mut dyn Watcher| {
        assert_eq!(reading.fetch_add(1, SeqCst), 0);
        thread::sleep(Duration::from_millis(30));
        reading.fetch_sub(1, SeqCst);
        bezzel_api::handle(request, watcher)
    };
    let server = TestServer::with(Capacity::of_this_machine(), handler);
    for client in [(); 6].map(|()| server.begin(PICTURE.len(), PICTURE)) {
        assert!(rest_of(client).contains("not a PNG"));
    }
}
