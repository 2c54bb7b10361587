use std::net::TcpListener;

use crate::*;

/// Starts a server on a free port, and gives the URL that it prints.
pub fn serve(command: Command) -> (Running, String) {
    let mut server = Running::start(command);
    let url = server.read_line().strip_prefix("Bezzel is ready at ").unwrap().to_owned();
    (server, url)
}

#[test]
fn bezzel_alone_serves_on_loopback() {
    let (_server, url) = serve(command("--no-open --port 0"));
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    let request = ureq::get(format!("{url}health")).config().proxy(None).build();
    let health = request.call().unwrap().body_mut().read_to_string().unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&health).unwrap(),
        serde_json::json!({ "name": "bezzel", "version": env!("CARGO_PKG_VERSION") })
    );
}

#[test]
fn a_second_bezzel_points_to_the_first() {
    let (_server, url) = serve(command("play --no-open --port 0"));
    let port = url.trim_end_matches('/').rsplit(':').next().unwrap();
    let second = run(&format!("play --no-open --port {port}"));
    assert_eq!(
        (second.status, second.stdout),
        (0, format!("Bezzel is already running at {url}\n"))
    );
}

#[test]
fn a_port_held_by_another_program_is_an_error() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = other.local_addr().unwrap().port();
    let refusal = run(&format!("play --no-open --port {port}"));
    assert_eq!((refusal.status, refusal.stdout.as_str()), (2, ""));
    assert!(refusal.stderr.contains(&format!("another program is using port {port}")));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_server_cleanly() {
    let (mut server, _) = serve(command("play --no-open --port 0"));
    server.interrupt();
    assert!(server.child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_desktop_the_user_is_asked_to_open_the_page() {
    let mut play = command("play --port 0");
    play.env_clear();
    let (mut server, _) = serve(play);
    let advice = BufReader::new(server.child.stderr.take().unwrap()).lines().next();
    assert_eq!(advice.unwrap().unwrap(), "Open that address in your browser.");
}
