//! `GET /health`, from both ends: how one Bezzel recognises another.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use hyper::StatusCode;
use serde_json::{Value, json};

use super::response::{self, Response};

const NAME: &str = "bezzel";
const PATIENCE: Duration = Duration::from_secs(2);
const MAX_ANSWER_BYTES: u64 = 4096;

pub fn answer() -> Response {
    let health = json!({ "name": NAME, "version": env!("CARGO_PKG_VERSION") });
    response::whole(StatusCode::OK, "application/json", health.to_string())
}

/// The version of the Bezzel that listens at `address`, if that is what listens there.
pub fn running_version(address: SocketAddr) -> Option<String> {
    let mut connection = TcpStream::connect_timeout(&address, PATIENCE).ok()?;
    connection.set_read_timeout(Some(PATIENCE)).ok()?;
    // HTTP/1.0 gets a plain body and a closed connection, so no HTTP client is needed.
    let request = format!("GET /health HTTP/1.0\r\nHost: {address}\r\n\r\n");
    connection.write_all(request.as_bytes()).ok()?;
    let mut answer = String::new();
    connection.take(MAX_ANSWER_BYTES).read_to_string(&mut answer).ok()?;

    let (_head, body) = answer.split_once("\r\n\r\n")?;
    let health: Value = serde_json::from_str(body).ok()?;
    let version = health["version"].as_str()?;
    (health["name"] == NAME).then(|| version.to_owned())
}
