//! Quoting the user's text in a message.

const MOST_CHARACTERS: usize = 30;

/// The start of `text`, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
