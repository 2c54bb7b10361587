//! Opens an address in the user's browser.

use std::{
    env,
    io::{self, ErrorKind},
};

pub fn open(url: &str) -> io::Result<()> {
    match env::var("BROWSER") {
        Ok(browser) if !browser.is_empty() => open::with_detached(url, browser),
        _ if has_desktop() => open::that_detached(url),
        _ => Err(ErrorKind::Unsupported.into()),
    }
}

/// Without a desktop the system's opener would start a text browser, or one on a distant screen.
fn has_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].into_iter().any(is_set)
    }
}
