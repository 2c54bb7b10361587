//! `POST /api`: one JSON request in, lines of JSON out.

use axum::{
    body::{Body, Bytes},
    extract::{State, rejection::BytesRejection},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use bezzel_api::{Failure, FailureCode, MAX_PICTURE_TEXT, MAX_PRINT_TEXT, Reply};
use bezzel_media::{print, screenshot};
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;

use super::searches::Searches;

pub const MAX_REQUEST_BYTES: usize = 256 * 1024;
/// The largest of any kind: one to print, with a font.
pub const MAX_FILE_REQUEST_BYTES: usize = MAX_PRINT_TEXT;

pub async fn answer(
    State(searches): State<Searches>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    // A form on another site cannot send this type, so this backs up the Origin check.
    if !is_json(&headers) {
        let message = "A request must have the content type application/json.";
        return refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, message);
    }
    let request = match body {
        Ok(request) if request.len() <= MAX_REQUEST_BYTES || may_be_large(&request) => request,
        Ok(_) => return too_large(),
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return too_large();
        }
        Err(rejection) => return refusal(rejection.status(), "The request arrived incomplete."),
    };

    // The status waits for the first reply, which tells whether there was room for the search.
    // When the client leaves, the server drops `replies`, and that stops the search.
    let mut replies = searches.start(request);
    let first = replies.recv().await;
    let status = match &first {
        Some(Reply::Error(failure)) if failure.code == FailureCode::Busy => {
            StatusCode::SERVICE_UNAVAILABLE
        }
        _ => StatusCode::OK,
    };
    let rest = stream::poll_fn(move |context| replies.poll_recv(context));
    lines(status, stream::iter(first).chain(rest))
}

fn may_be_large(request: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Head {
        op: String,
    }
    serde_json::from_slice(request).is_ok_and(|Head { op }| match op.as_str() {
        "read-picture" => request.len() <= MAX_PICTURE_TEXT + 1024,
        other => other == "print",
    })
}

fn too_large() -> Response {
    let (text, picture) = (MAX_REQUEST_BYTES >> 10, screenshot::MAX_BYTES >> 20);
    let font = print::MAX_FONT_BYTES >> 20;
    let message = format!(
        "A request may hold {text} KiB at most, or a picture of {picture} MiB, or a font of {font} MiB."
    );
    refusal(StatusCode::PAYLOAD_TOO_LARGE, &message)
}

/// The server's own "no", in the form that the API gives its errors.
pub fn refusal(status: StatusCode, message: &str) -> Response {
    lines(status, stream::iter([Reply::Error(Failure::invalid(message))]))
}

fn lines(status: StatusCode, replies: impl Stream<Item = Reply> + Send + 'static) -> Response {
    let headers =
        [(header::CONTENT_TYPE, "application/x-ndjson"), (header::CACHE_CONTROL, "no-store")];
    let lines = replies.map(|reply| serde_json::to_string(&reply).map(|json| json + "\n"));
    (status, headers, Body::from_stream(lines)).into_response()
}

fn is_json(headers: &HeaderMap) -> bool {
    headers
        .get(header::CONTENT_TYPE)
        .and_then(|value| value.to_str().ok()?.split(';').next())
        .is_some_and(|media_type| media_type.trim().eq_ignore_ascii_case("application/json"))
}
