//! Writes the page's copies of the types and limits here, and fails when they are stale.

pub mod declarations;
mod limits;

use std::{env, fs, path::Path};

const REFRESH: &str = "BEZZEL_UPDATE=1 cargo test -p bezzel-api";

fn assert_current(name: &str, body: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/app/engine").join(name);
    let wanted = format!("// Generated from crates/api. To refresh: {REFRESH}\n{body}");
    if env::var_os("BEZZEL_UPDATE").is_some() {
        fs::write(&path, &wanted).unwrap();
    }
    let written = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(written == wanted, "{name} is stale; run: {REFRESH}");
}

#[test]
fn the_pages_declarations_are_current() {
    let mut declarations = declarations::Declarations::new();
    for entry in crate::operations::OPERATIONS {
        (entry.declare)(&mut declarations, entry.op);
    }
    assert_current("api.d.ts", &declarations.finish());
}

#[test]
fn the_pages_limits_are_current() {
    assert_current("limits.js", &limits::source());
}
