//! Loopback addresses and ports for the hosts and ports that a case names.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Mutex, PoisonError};

use tokio::net::TcpSocket;

/// A port rests until this many others have been used, so that a late request from one case, or
/// what a library has cached about it, cannot turn up in another.
const RESTING_PORTS: usize = 4096;

const MOST_TRIES: usize = 2 * RESTING_PORTS;

static RESTING: Mutex<VecDeque<u16>> = Mutex::new(VecDeque::new());

/// The address of the host that a case names in this place, counted from 0.
pub(super) fn host_address(index: usize) -> Ipv4Addr {
    Ipv4Addr::new(127, 0, 0, 1 + index as u8)
}

/// A socket for each authority. Those that share a host or a port in name share it in fact,
/// so that a crawler that tells sites apart by only one of the two is found out.
pub(super) fn bind<'a>(
    authorities: impl Iterator<Item = &'a str>,
) -> io::Result<BTreeMap<String, TcpSocket>> {
    let (mut hosts, mut ports) = (Vec::new(), BTreeMap::new());
    let mut sockets = BTreeMap::new();
    for authority in authorities {
        if sockets.contains_key(authority) {
            continue;
        }
        let (host, port) = authority.split_once(':').unwrap_or((authority, ""));
        if !hosts.contains(&host) {
            hosts.push(host);
        }
        let address = host_address(hosts.iter().take_while(|&&known| known != host).count());
        let same_port = ports.get(port).and_then(|&port| socket(address, port).ok());
        let socket = match same_port.map_or_else(|| fresh(address), Ok) {
            // Some systems have no loopback address but the first.
            Err(error) if error.kind() == ErrorKind::AddrNotAvailable => fresh(Ipv4Addr::LOCALHOST),
            bound => bound,
        }?;
        ports.entry(port).or_insert(socket.local_addr()?.port());
        sockets.insert(authority.into(), socket);
    }
    Ok(sockets)
}

fn fresh(address: Ipv4Addr) -> io::Result<TcpSocket> {
    let mut resting = RESTING.lock().unwrap_or_else(PoisonError::into_inner);
    for _ in 0..MOST_TRIES {
        let socket = socket(address, 0)?;
        let port = socket.local_addr()?.port();
        if !resting.contains(&port) {
            resting.push_front(port);
            resting.truncate(RESTING_PORTS);
            return Ok(socket);
        }
    }
    Err(io::Error::other("no unused port is left on loopback"))
}

fn socket(address: Ipv4Addr, port: u16) -> io::Result<TcpSocket> {
    let socket = TcpSocket::new_v4()?;
    socket.bind(SocketAddr::from((address, port)))?;
    Ok(socket)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_port_that_is_free_again_is_not_given_to_the_next_cases() {
        let port = |_| {
            bind(["a"].into_iter()).unwrap()["a"]
                .local_addr()
                .unwrap()
                .port()
        };
        assert_eq!((0..2000).map(port).collect::<BTreeSet<_>>().len(), 2000);
    }
}
