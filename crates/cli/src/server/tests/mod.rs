//! The server over real connections, on a free loopback port.

mod clients;
mod guards;
mod page;
mod searches;

use std::{
    io::Write,
    net::{SocketAddr, TcpStream},
    sync::Arc,
    time::Duration,
};

use bezzel_api::Reply;
use bezzel_engine::Watcher;
use serde_json::Value;
use tokio::{net::TcpListener, runtime, sync::oneshot};
use ureq::{
    Agent, Body,
    http::{Request, Response},
};

use super::{capacity::Capacity, serve_with};

const JSON: (&str, &str) = ("content-type", "application/json");
const TECHNIQUES: &str = r#"{"op":"techniques","vocabulary":"queens"}"#;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Serves until it is dropped.
struct TestServer {
    address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl TestServer {
    fn start() -> Self {
        Self::with(Capacity::of_this_machine(), bezzel_api::handle)
    }

    fn with(
        capacity: Capacity,
        handler: impl Fn(&[u8], &mut dyn Watcher) -> Reply + Send + Sync + 'static,
    ) -> Self {
        let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let (stop, stopped) = oneshot::channel();
        std::thread::spawn(move || {
            runtime.spawn(serve_with(listener, "127.0.0.1", capacity, Arc::new(handler)));
            _ = runtime.block_on(stopped);
        });
        Self { address, _stop: stop }
    }

    fn connect(&self) -> TcpStream {
        let connection = TcpStream::connect(self.address).unwrap();
        connection.set_read_timeout(Some(PATIENCE)).unwrap();
        connection
    }

    /// Announces a request of `length` bytes, and sends its `start`.
    fn begin(&self, length: usize, start: &str) -> TcpStream {
        let request = format!(
            "POST /api HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
             Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n{start}"
        );
        let mut connection = self.connect();
        connection.write_all(request.as_bytes()).unwrap();
        connection
    }

    fn get(&self, path: &str, headers: &[(&str, &str)]) -> Response<Body> {
        self.send("GET", path, headers, "")
    }

    fn ask(&self, request: &str) -> Response<Body> {
        self.send("POST", "/api", &[JSON], request)
    }

    fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Response<Body> {
        let mut request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let client: Agent = Agent::config_builder()
            .proxy(None)
            .timeout_global(Some(PATIENCE))
            .http_status_as_error(false)
            .build()
            .into();
        client.run(request.body(body).unwrap()).unwrap()
    }
}

fn replies(mut response: Response<Body>) -> Vec<Value> {
    let text = response.body_mut().read_to_string().unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_error(response: Response<Body>, status: u16, code: &str) {
    assert_eq!(response.status(), status);
    let replies = replies(response);
    assert_eq!(replies.len(), 1, "{replies:?}");
    assert_eq!(replies[0]["error"]["code"], code);
}
