//! `POST /api`: one JSON request in, lines of JSON out.

use axum::{
    body::Body,
    extract::State,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use bezzel_api::{FailureCode, Reply};
use futures_util::{Stream, StreamExt, stream};

use super::{
    intake::{Admitted, Intake},
    refusal::Refusal,
    searches::Searches,
};

pub async fn answer(
    State((intake, searches)): State<(Intake, Searches)>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refusal> {
    // A form on another site cannot send this type, so this backs up the Origin check.
    if !is_json(&headers) {
        return Err(Refusal::NotJson);
    }
    let Admitted { request, turn, file_place } = intake.admit(body).await?;

    // The status waits for the first reply, which tells whether there was room for the search.
    // When the client leaves, the server drops `replies`, and that stops the search.
    let mut replies = searches.start(request, turn);
    let first = replies.recv().await;
    if matches!(&first, Some(Reply::Error(failure)) if failure.code == FailureCode::Busy) {
        return Err(Refusal::Busy);
    }
    let rest = stream::poll_fn(move |context| {
        let _held_until_sent = &file_place;
        replies.poll_recv(context)
    });
    Ok(lines(stream::iter(first).chain(rest)))
}

pub fn lines(replies: impl Stream<Item = Reply> + Send + 'static) -> Response {
    let headers =
        [(header::CONTENT_TYPE, "application/x-ndjson"), (header::CACHE_CONTROL, "no-store")];
    let lines = replies.map(|reply| serde_json::to_string(&reply).map(|json| json + "\n"));
    (headers, Body::from_stream(lines)).into_response()
}

fn is_json(headers: &HeaderMap) -> bool {
    headers
        .get(header::CONTENT_TYPE)
        .and_then(|value| value.to_str().ok()?.split(';').next())
        .is_some_and(|media_type| media_type.trim().eq_ignore_ascii_case("application/json"))
}
