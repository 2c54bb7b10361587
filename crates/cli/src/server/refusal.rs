//! The server's own ways of saying no, in the form that the API gives its errors.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use bezzel_api::{Failure, FailureCode, Reply};
use futures_util::stream;

use super::api::lines;

#[derive(Clone, Copy)]
pub enum Refusal {
    ForeignHost,
    ForeignOrigin,
    NotJson,
    TooLarge,
    Incomplete,
    Stalled,
    Busy,
}

impl Refusal {
    pub fn reply(self) -> Reply {
        Reply::Error(match self {
            Self::ForeignHost => Failure::invalid(
                "Bezzel does not answer to this host name. Use the address that it printed.",
            ),
            Self::ForeignOrigin => Failure::invalid("Bezzel answers only its own page."),
            Self::NotJson => {
                Failure::invalid("A request must have the content type application/json.")
            }
            Self::TooLarge => Failure::too_large(),
            Self::Incomplete => Failure::invalid("The request arrived incomplete."),
            Self::Stalled => Failure::invalid("The request took too long to arrive."),
            Self::Busy => Failure::new(
                FailureCode::Busy,
                "Bezzel is busy with other requests. Try again in a moment.",
            ),
        })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::ForeignHost | Self::ForeignOrigin => StatusCode::FORBIDDEN,
            Self::NotJson => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Incomplete => StatusCode::BAD_REQUEST,
            Self::Stalled => StatusCode::REQUEST_TIMEOUT,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, lines(stream::iter([self.reply()]))).into_response()
    }
}
