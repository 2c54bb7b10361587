//! The page's files: embedded in a release build, read from disk in a debug build.

use axum::{
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[cfg_attr(page_in_crate, folder = "page")]
#[cfg_attr(not(page_in_crate), folder = "../../web/app")]
struct Page;

pub async fn file(uri: Uri, request: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(file) = is_public(path).then(|| Page::get(path)).flatten() else {
        return (StatusCode::NOT_FOUND, "Bezzel has no such page.\n").into_response();
    };

    // Browsers may keep a file but must ask each time, so two releases never mix.
    let tag = entity_tag(&file);
    let is_fresh = has_tag(&request, &tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if is_fresh {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, content_type(&file))], file.data).into_response()
}

/// Type declarations and hidden files are for developers, and `..` leads out of the page.
fn is_public(path: &str) -> bool {
    !path.ends_with(".d.ts") && !path.split(['/', '\\']).any(|part| part.starts_with('.'))
}

fn entity_tag(file: &EmbeddedFile) -> String {
    let hash = file.metadata.sha256_hash();
    let digits: String = hash[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("\"{digits}\"")
}

fn has_tag(request: &HeaderMap, tag: &str) -> bool {
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    known.is_some_and(|tags| tags.contains(tag))
}

fn content_type(file: &EmbeddedFile) -> String {
    match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    }
}
