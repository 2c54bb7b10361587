//! The one place where Bezzel's reasons, doubts and errors become words.
//!
//! Other crates keep them as typed data, and name a [`Message`] of the catalogue in `locales/`.
//!
//! ```
//! use bezzel_words::{Terms, message};
//!
//! let pieces = message!("piece-count", count = 2);
//! assert_eq!(pieces.worded(Terms::Queens), "2 queens");
//! assert_eq!(pieces.to_string(), "2 stars");
//! ```

mod catalogue;
mod message;

pub use catalogue::Terms;
pub use message::{Argument, Message, ToMessage};
