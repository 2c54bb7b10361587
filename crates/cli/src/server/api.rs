//! `POST /api`: one JSON request in, lines of JSON out.

use bezzel_api::{FailureCode, Reply};
use hyper::{HeaderMap, Request, StatusCode, body::Incoming, header};

use super::{
    intake::{Admitted, Intake},
    refusal::Refusal,
    response::{self, Lines, Response},
    searches::Searches,
};

pub async fn answer(
    request: Request<Incoming>,
    intake: &Intake,
    searches: &Searches,
) -> Result<Response, Refusal> {
    // A form on another site cannot send this type, so this backs up the Origin check.
    if !is_json(request.headers()) {
        return Err(Refusal::NotJson);
    }
    let Admitted { request, turn, file_place } = intake.admit(request.into_body()).await?;

    // The status waits for the first reply, which tells whether there was room for the search.
    // When the client leaves, the server drops `replies`, and that stops the search.
    let mut replies = searches.clone().start(request, turn);
    let first = replies.recv().await;
    if matches!(&first, Some(Reply::Error(failure)) if failure.code == FailureCode::Busy) {
        return Err(Refusal::Busy);
    }
    let lines = Lines { first, rest: Some(replies), _held_until_sent: file_place };
    Ok(response::lines(StatusCode::OK, lines))
}

fn is_json(headers: &HeaderMap) -> bool {
    headers
        .get(header::CONTENT_TYPE)
        .and_then(|value| value.to_str().ok()?.split(';').next())
        .is_some_and(|media_type| media_type.trim().eq_ignore_ascii_case("application/json"))
}
