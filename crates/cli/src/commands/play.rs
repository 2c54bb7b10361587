//! `bezzel play`: serves the page and opens it.

use std::{
    io::{self, ErrorKind, Write},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs},
};

use anyhow::{Context, Result};
use tokio::{net::TcpListener, runtime, signal};

use crate::{
    browser, memory,
    outcome::{Status, say},
    server,
};

pub const EXAMPLES: &str = "\
Examples:
  bezzel play                 Open the games in your browser
  bezzel play --host 0.0.0.0  Let a phone on your network play too";

#[derive(clap::Args)]
pub struct Play {
    /// Port to listen on. Browsers keep saved games for each port apart
    #[arg(long, default_value_t = 1848)]
    port: u16,

    /// Address to listen on; 0.0.0.0 admits other devices on your network
    #[arg(long, default_value = "127.0.0.1")]
    host: String,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

impl Play {
    pub fn run(self) -> Result<Status> {
        memory::return_large_blocks();
        let address = self.address()?;
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let result = runtime.block_on(async {
            tokio::select! {
                // Polled first, so that Ctrl+C is caught by the time the address is printed.
                biased;
                Ok(()) = signal::ctrl_c() => Ok(()),
                result = self.serve(address) => result,
            }
        });
        runtime.shutdown_background();
        result.map(|()| Status::Fine)
    }

    fn address(&self) -> Result<SocketAddr> {
        let addresses = (self.host.trim_matches(['[', ']']), self.port).to_socket_addrs();
        let chosen = addresses.ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
        chosen.with_context(|| format!("--host {} is not an address or a known name", self.host))
    }

    async fn serve(&self, address: SocketAddr) -> Result<()> {
        let listener = match TcpListener::bind(address).await {
            Err(error) if error.kind() == ErrorKind::AddrInUse => return self.join(address),
            bound => bound.with_context(|| format!("cannot listen on {address}"))?,
        };
        let address = listener.local_addr()?;
        self.show("Bezzel is ready at", address);
        if address.ip().is_unspecified() {
            for shared in network_addresses(address.port()) {
                say(format_args!("Anyone on your network can play at http://{shared}/"));
            }
        }
        say("Press Ctrl+C to stop.");
        server::serve(listener, &self.host).await.context("the server failed")
    }

    /// Saved games belong to the port, so a taken port is never swapped for a free one.
    fn join(&self, address: SocketAddr) -> Result<()> {
        let version = server::running_version(reachable(address)).with_context(|| {
            format!(
                "another program is using port {}: stop it, or pick another with --port",
                self.port
            )
        })?;
        self.show("Bezzel is already running at", address);
        if version != env!("CARGO_PKG_VERSION") {
            say(format_args!(
                "That is version {}. Stop it to run this one.",
                version.escape_debug()
            ));
        } else if !address.ip().is_loopback() {
            say("It keeps the --host that it was started with. Stop it to change that.");
        }
        Ok(())
    }

    fn show(&self, news: &str, address: SocketAddr) {
        let url = if self.host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() {
            format!("http://{}/", reachable(address))
        } else {
            format!("http://{}:{}/", self.host, address.port())
        };
        // The server is useful even if nobody reads its output.
        _ = writeln!(io::stdout(), "{news} {url}");
        if !self.no_open && browser::open(&url).is_err() {
            say("Open that address in your browser.");
        }
    }
}

/// Where this machine reaches a server that listens on `address`.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

fn network_addresses(port: u16) -> impl Iterator<Item = SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces
        .into_iter()
        .filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback())
        .map(move |interface| SocketAddr::new(interface.ip(), port))
}
