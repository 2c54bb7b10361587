//! The address of a Bezzel site, to which QR codes lead.

use std::{net::Ipv6Addr, str::FromStr};

use bezzel_engine::{Puzzle, Vocabulary};
use bezzel_words::{Argument, Message, ToMessage, message};

use super::vocabulary::game_id;

const MAX_LENGTH: usize = 200;

/// An http or https address with a host, and no fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl Site {
    pub(super) fn link(&self, vocabulary: Vocabulary, puzzle: &Puzzle) -> String {
        format!("{}#/{}/{puzzle}", self.0, game_id(vocabulary))
    }
}

/// Why some text is not a [`Site`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SiteError {
    TooLong,
    NotWeb,
    StrayCharacter(char),
    NoHost,
}

impl ToMessage for SiteError {
    fn message(&self) -> Message {
        match self {
            Self::TooLong => message!("site-too-long", max = MAX_LENGTH),
            Self::NotWeb => message!("site-not-web"),
            Self::StrayCharacter(stray) => {
                message!("site-stray-character", character = Argument::quoted(stray))
            }
            Self::NoHost => message!("site-no-host"),
        }
    }
}

impl FromStr for Site {
    type Err = SiteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // An address copied from the browser ends in whatever screen was open.
        let address = text.trim().split('#').next().unwrap_or_default();
        let is_web = |scheme: &str| ["http", "https"].contains(&&*scheme.to_ascii_lowercase());
        let is_allowed =
            |c: char| c.is_ascii_alphanumeric() || "-._~:/?[]@!$&'()*+,;=%".contains(c);

        if address.len() > MAX_LENGTH {
            return Err(SiteError::TooLong);
        }
        let parts = address.split_once("://").filter(|(scheme, _)| is_web(scheme));
        let (_, rest) = parts.ok_or(SiteError::NotWeb)?;
        if let Some(stray) = address.chars().find(|&c| !is_allowed(c)) {
            return Err(SiteError::StrayCharacter(stray));
        }
        let has_host = rest.split(['/', '?']).next().is_some_and(is_host_and_port);
        has_host.then(|| Self(address.to_owned())).ok_or(SiteError::NoHost)
    }
}

fn is_host_and_port(text: &str) -> bool {
    let (host, port) = match text.rsplit_once(':') {
        Some(parts) if !text.ends_with(']') => parts,
        _ => (text, "80"),
    };
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => address.parse::<Ipv6Addr>().is_ok(),
        None => host.split('.').all(is_label),
    };
    is_host && port.parse::<u16>().is_ok() && !port.starts_with('+')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_web_addresses_are_taken() {
        for good in ["https://example.org", "http://[::1]/", "HTTP://10.0.0.2:1848/a%20b/?c=d"] {
            assert_eq!(format!(" {good}#/print").parse(), Ok(Site(good.to_owned())));
        }
        let long = format!("https://example.org/{}", "a".repeat(MAX_LENGTH));
        let hostless = ["https://", "https:///a", "https://a..b", "https://a:b", "http://me@a.org"];
        let others =
            ["", "example.org", "javascript://a", "https://a.org/b c", "https://é.fr", &long];
        for bad in hostless.into_iter().chain(others) {
            assert!(bad.parse::<Site>().is_err(), "{bad}");
        }
    }
}
