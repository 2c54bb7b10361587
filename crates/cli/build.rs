//! Tells the server where the page is.
//!
//! `page` is a link to web/app, which `cargo package` follows and copies. A checkout without
//! symbolic links has a plain file in its place, and there web/app is used directly.

use std::{env, path::Path};

fn main() {
    println!("cargo::rustc-check-cfg=cfg(page_in_crate)");
    println!("cargo::rerun-if-changed=build.rs");

    let folder = if Path::new("page").is_dir() {
        println!("cargo::rustc-cfg=page_in_crate");
        "page"
    } else {
        "../../web/app"
    };
    // Only builds without debug assertions embed the page, and they must notice new files too.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed={folder}");
    }
}
