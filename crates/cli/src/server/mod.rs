//! The HTTP server behind `bezzel play`: the page, the API and a health check.

mod api;
mod guard;
mod health;
mod page;
mod searches;
#[cfg(test)]
mod tests;

use std::{io, sync::Arc};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware,
    routing::{get, post},
    serve::ListenerExt,
};
use tokio::net::TcpListener;

pub use health::running_version;

use guard::Hosts;
use searches::{Capacity, Searches};

/// Serves until the future is dropped. `host` is the name or address that the user asked for.
pub async fn serve(listener: TcpListener, host: &str) -> io::Result<()> {
    let searches = Searches::new(Capacity::of_this_machine(), bezzel_api::handle);
    serve_with(listener, host, searches).await
}

async fn serve_with(listener: TcpListener, host: &str, searches: Searches) -> io::Result<()> {
    let hosts = Arc::new(Hosts::new(host, listener.local_addr()?.ip()));
    let router = Router::new()
        .route("/api", post(api::answer))
        .route("/health", get(health::answer))
        .fallback_service(get(page::file))
        .layer(DefaultBodyLimit::max(api::MAX_FILE_REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(hosts, guard::refuse_strangers))
        .layer(middleware::map_response(guard::add_security_headers))
        .with_state(searches);

    // An answer is several small writes, which Nagle's algorithm would hold back for 40 ms.
    // A connection that refuses the option is merely slower.
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    axum::serve(listener, router).await
}
