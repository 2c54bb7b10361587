//! The server over real connections, on a free loopback port.

mod guards;
mod page;
mod searches;

use std::net::SocketAddr;

use serde_json::Value;
use tokio::{net::TcpListener, runtime, sync::oneshot};
use ureq::{
    Agent, Body,
    http::{Request, Response},
};

use super::{Capacity, Searches, serve_with};

const JSON: (&str, &str) = ("content-type", "application/json");

/// Serves until it is dropped.
struct TestServer {
    address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl TestServer {
    fn start() -> Self {
        Self::with(Searches::new(Capacity::of_this_machine(), bezzel_api::handle))
    }

    fn with(searches: Searches) -> Self {
        let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let (stop, stopped) = oneshot::channel();
        std::thread::spawn(move || {
            runtime.spawn(serve_with(listener, "127.0.0.1", searches));
            _ = runtime.block_on(stopped);
        });
        Self { address, _stop: stop }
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
        let client: Agent =
            Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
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
