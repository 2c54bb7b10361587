//! The forms that an answer takes: whole, or a line at a time.

use std::{
    pin::Pin,
    task::{Context, Poll, ready},
};

use bezzel_api::Reply;
use http_body_util::{Either, Full};
use hyper::{
    StatusCode,
    body::{Body, Bytes, Frame},
    header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, HeaderValue},
};
use tokio::sync::{OwnedSemaphorePermit, mpsc::UnboundedReceiver};

pub type Response = hyper::Response<Either<Full<Bytes>, Lines>>;

pub fn empty(status: StatusCode) -> Response {
    let mut response = Response::new(Either::Left(Full::default()));
    *response.status_mut() = status;
    response
}

pub fn wrong_method(allowed: &'static str) -> Response {
    let mut response = empty(StatusCode::METHOD_NOT_ALLOWED);
    response.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
    response
}

pub fn whole(status: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Response {
    uncached(status, media_type).map(|_| Either::Left(Full::new(body.into())))
}

pub fn lines(status: StatusCode, lines: Lines) -> Response {
    uncached(status, "application/x-ndjson").map(|_| Either::Right(lines))
}

fn uncached(status: StatusCode, media_type: &'static str) -> Response {
    let mut response = empty(status);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

/// Replies as lines of JSON, each sent as it comes. All of it is dropped when the client leaves.
#[derive(Default)]
pub struct Lines {
    pub first: Option<Reply>,
    pub rest: Option<UnboundedReceiver<Reply>>,
    pub _held_until_sent: Option<OwnedSemaphorePermit>,
}

impl Body for Lines {
    type Data = Bytes;
    type Error = serde_json::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Self::Error>>> {
        let reply = match (self.first.take(), &mut self.rest) {
            (None, Some(rest)) => ready!(rest.poll_recv(context)),
            (first, _) => first,
        };
        let json = reply.as_ref().map(serde_json::to_string);
        Poll::Ready(json.map(|json| Ok(Frame::data((json? + "\n").into()))))
    }
}
