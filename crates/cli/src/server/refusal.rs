//! The server's own ways of saying no, in the form that the API gives its errors.

use bezzel_api::{Failure, FailureCode, Reply};
use bezzel_words::message;
use hyper::StatusCode;

use super::response::{self, Lines, Response};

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
            Self::ForeignHost => Failure::invalid(message!("server-foreign-host")),
            Self::ForeignOrigin => Failure::invalid(message!("server-foreign-origin")),
            Self::NotJson => Failure::invalid(message!("server-not-json")),
            Self::TooLarge => Failure::too_large(),
            Self::Incomplete => Failure::invalid(message!("server-incomplete")),
            Self::Stalled => Failure::invalid(message!("server-stalled")),
            Self::Busy => Failure::new(FailureCode::Busy, message!("server-busy")),
        })
    }

    pub fn response(self) -> Response {
        let status = match self {
            Self::ForeignHost | Self::ForeignOrigin => StatusCode::FORBIDDEN,
            Self::NotJson => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Incomplete => StatusCode::BAD_REQUEST,
            Self::Stalled => StatusCode::REQUEST_TIMEOUT,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        };
        response::lines(status, Lines { first: Some(self.reply()), ..Lines::default() })
    }
}
