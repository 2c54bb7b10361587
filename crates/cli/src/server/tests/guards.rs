use bezzel_api::MAX_REQUEST_BYTES;

use super::*;

#[test]
fn a_foreign_host_is_refused_everywhere() {
    let server = TestServer::start();
    let host = ("host", "rebound.example:1848");
    assert_error(server.get("/", &[host]), 403, "invalid");
    assert_error(server.get("/health", &[host]), 403, "invalid");
    let origin = ("origin", "http://rebound.example:1848");
    assert_error(server.send("POST", "/api", &[JSON, host, origin], TECHNIQUES), 403, "invalid");
}

#[test]
fn only_the_pages_own_origin_is_answered() {
    let server = TestServer::start();
    let ask_from = |origin| server.send("POST", "/api", &[JSON, ("origin", origin)], TECHNIQUES);
    let own = format!("http://{}", server.address);
    assert_eq!(ask_from(&own).status(), 200);
    for origin in ["https://other.example", "http://127.0.0.1:1", "null"] {
        assert_error(ask_from(origin), 403, "invalid");
    }
}

#[test]
fn a_request_must_be_json() {
    let server = TestServer::start();
    let ask_as = |kind| server.send("POST", "/api", &[("content-type", kind)], TECHNIQUES);
    assert_eq!(ask_as("application/json; charset=utf-8").status(), 200);
    assert_error(ask_as("text/plain"), 415, "invalid");
    assert_error(server.ask("{"), 200, "invalid");
}

#[test]
fn the_size_of_a_request_is_limited() {
    let server = TestServer::start();
    let largest = " ".repeat(MAX_REQUEST_BYTES - TECHNIQUES.len()) + TECHNIQUES;
    assert!(replies(server.ask(&largest))[0]["ok"].is_object());
    assert_error(server.ask(&(largest + " ")), 413, "invalid");
}

#[test]
fn a_picture_may_be_larger_than_other_requests() {
    let image = "AAAA".repeat(MAX_REQUEST_BYTES);
    let request = format!(r#"{{"image":"{image}","op":"read-picture"}}"#);
    let reply = &replies(TestServer::start().ask(&request))[0];
    assert_eq!(reply["error"]["message"], "this is not a PNG, JPEG or WebP picture");
}

#[test]
fn so_may_a_font() {
    let request = serde_json::json!({
        "op": "print", "puzzles": [], "format": "pdf", "title": "", "dress": "queens", "paper": "a4",
        "patterns": false, "tints": false, "answers": true, "steps": false,
        "font": "AAAA".repeat(MAX_REQUEST_BYTES),
    });
    let reply = &replies(TestServer::start().ask(&request.to_string()))[0];
    assert!(reply["error"]["message"].as_str().unwrap().starts_with("the font is not a TrueType"));
}

#[test]
fn only_a_file_may_make_a_request_large() {
    let request = format!(r#"{{"op":"print","puzzles":[{}0]}}"#, "0,".repeat(MAX_REQUEST_BYTES));
    assert_error(TestServer::start().ask(&request), 413, "invalid");
}

#[test]
fn deep_nesting_is_refused() {
    let request = format!(r#"{{"op":"solve","puzzle":{}"#, "[".repeat(100_000));
    let reply = &replies(TestServer::start().ask(&request))[0];
    assert!(reply["error"]["message"].as_str().unwrap().contains("recursion limit"), "{reply}");
}

#[test]
fn every_response_has_the_security_headers() {
    let server = TestServer::start();
    let refused = server.get("/", &[("host", "other.example")]);
    for response in [server.get("/", &[]), server.get("/none", &[]), server.ask("{"), refused] {
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self';"), "{policy}");
        assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    }
}
