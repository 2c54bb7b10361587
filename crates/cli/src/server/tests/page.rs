use super::*;

#[test]
fn files_are_served_with_their_types() {
    let server = TestServer::start();
    let mut home = server.get("/?from=a-link", &[]);
    assert_eq!(home.headers()["content-type"], "text/html; charset=utf-8");
    assert!(home.body_mut().read_to_string().unwrap().contains("<title>"));
    let script = server.get("/main.js", &[]);
    assert_eq!(script.headers()["content-type"], "text/javascript; charset=utf-8");
}

#[test]
fn only_an_unchanged_file_is_left_unsent() {
    let server = TestServer::start();
    let home = server.get("/", &[]);
    assert_eq!(home.headers()["cache-control"], "no-cache");
    let known = ("if-none-match", home.headers()["etag"].to_str().unwrap());
    assert_eq!(server.get("/", &[known]).status(), 304);
    assert_eq!(server.get("/main.js", &[known]).status(), 200);
}

#[test]
fn nothing_but_the_page_is_served() {
    let server = TestServer::start();
    for path in ["/engine/api.d.ts", "/engine", "/../package.json", "/%2e%2e/package.json"] {
        assert_eq!(server.get(path, &[]).status(), 404, "{path}");
    }
}
