//! Keeps other web sites out of the server, and other origins out of the page.

use std::net::IpAddr;

use hyper::http::{HeaderMap, HeaderValue, header, uri::Authority};

use super::refusal::Refusal;

const SECURITY_HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// The values of the Host header that mean this server.
///
/// DNS rebinding points a stranger's name at this machine, so names are refused unless the user
/// chose them. An address cannot be rebound. The port is left free, for tunnels and containers.
pub struct Hosts {
    chosen: String,
    loopback_only: bool,
}

impl Hosts {
    pub fn new(chosen: &str, listening_on: IpAddr) -> Self {
        Self { chosen: chosen.to_owned(), loopback_only: listening_on.is_loopback() }
    }

    fn allow(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else {
            return false;
        };
        if host.contains('@') {
            return false;
        }
        let name = authority.host();
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || !self.loopback_only,
            Err(_) => ["localhost", &self.chosen].iter().any(|own| name.eq_ignore_ascii_case(own)),
        }
    }
}

pub fn refuse_strangers(hosts: &Hosts, request: &HeaderMap) -> Result<(), Refusal> {
    let host = request.get(header::HOST).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| hosts.allow(host)).ok_or(Refusal::ForeignHost)?;
    let own_origin = format!("http://{host}");
    if let Some(origin) = request.get(header::ORIGIN)
        && !origin.as_bytes().eq_ignore_ascii_case(own_origin.as_bytes())
    {
        return Err(Refusal::ForeignOrigin);
    }
    Ok(())
}

pub fn add_security_headers(response: &mut HeaderMap) {
    for (name, value) in SECURITY_HEADERS {
        response.insert(name, HeaderValue::from_static(value));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_loopback_only_loopback_is_allowed() {
        let hosts = Hosts::new("127.0.0.1", [127, 0, 0, 1].into());
        for host in ["127.0.0.1:1848", "[::1]:1848", "localhost:9000", "LocalHost"] {
            assert!(hosts.allow(host), "{host}");
        }
        for host in [
            "",
            "192.0.2.7:1848",
            "rebound.example:1848",
            "localhost.example",
            "127.0.0.1.example",
            "rebound.example@localhost",
        ] {
            assert!(!hosts.allow(host), "{host}");
        }
    }

    #[test]
    fn on_a_network_addresses_are_allowed_and_names_are_not() {
        let hosts = Hosts::new("0.0.0.0", [0, 0, 0, 0].into());
        assert!(hosts.allow("192.0.2.7:1848"));
        assert!(hosts.allow("[2001:db8::7]:1848"));
        assert!(!hosts.allow("rebound.example:1848"));
    }

    #[test]
    fn the_name_that_the_user_chose_is_allowed() {
        let hosts = Hosts::new("desk.example", [192, 0, 2, 7].into());
        assert!(hosts.allow("Desk.example:1848"));
        assert!(!hosts.allow("other.example:1848"));
    }
}
