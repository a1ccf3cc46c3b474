//! A real HTTP and HTTPS origin on loopback that plays one case about fetching.

mod coding;
mod connection;
mod log;
mod ports;
mod reply;
mod tls;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use robots_cases::fetch::{Address, Scenario};
use tempfile::NamedTempFile;
use tokio::sync::oneshot;

pub use log::{Log, Request};

/// How many connections may wait to be accepted.
const BACKLOG: u32 = 1024;

/// The servers of one [`Scenario`]. They stop when it is dropped.
///
/// Besides the scenario's responses they serve its start page, with a link to each URL that is
/// checked, and a page without links at each of those. Anything else is not found.
pub struct Origin {
    shared: Arc<Shared>,
    ca_file: NamedTempFile,
    server: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// What the connections share.
struct Shared {
    scenario: Scenario,
    /// In lower case.
    token: String,
    /// The real address of each authority that the case names.
    addresses: BTreeMap<String, SocketAddr>,
    hour: AtomicU32,
    log: Mutex<Log>,
}

impl Origin {
    /// Starts the servers, for the crawler with this product token.
    pub fn start(scenario: &Scenario, token: &str) -> io::Result<Self> {
        let sockets = ports::bind(scenario.addresses().map(|url| url.authority))?;
        let addresses = (sockets.iter())
            .map(|(authority, socket)| Ok((authority.clone(), socket.local_addr()?)))
            .collect::<io::Result<_>>()?;
        let shared = Arc::new(Shared {
            scenario: scenario.clone(),
            token: token.to_ascii_lowercase(),
            addresses,
            hour: AtomicU32::new(0),
            log: Mutex::default(),
        });
        let identity = tls::identity()?;
        let mut ca_file = NamedTempFile::with_suffix(".pem")?;
        ca_file.write_all(identity.authority_pem.as_bytes())?;

        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        // A socket that is bound and does not listen refuses connections, and keeps its port from others.
        let mut refusing = Vec::new();
        for (authority, socket) in sockets {
            if scenario.refuses(&authority) {
                refusing.push(socket);
            } else {
                let _context = runtime.enter();
                let listener = socket.listen(BACKLOG)?;
                let tls = identity.acceptor.clone();
                runtime.spawn(connection::accept(listener, authority, tls, shared.clone()));
            }
        }
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || {
            let _ = runtime.block_on(stopped);
            drop(refusing);
        })?;
        Ok(Self {
            shared,
            ca_file,
            server: Some((stop, thread)),
        })
    }

    /// Where a URL of the scenario really is.
    pub fn url(&self, url: Address) -> String {
        self.shared.url(url)
    }

    /// A PEM file with the throwaway authority that signed the servers' certificate.
    pub fn ca_file(&self) -> &Path {
        self.ca_file.path()
    }

    /// From now on it is this hour of the case.
    pub fn set_hour(&self, hour: u32) {
        self.shared.hour.store(hour, Relaxed);
    }

    /// The requests so far.
    pub fn log(&self) -> Log {
        self.shared.log().clone()
    }
}

impl Drop for Origin {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.server.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

impl Shared {
    fn url(&self, url: Address) -> String {
        format!(
            "{}://{}{}",
            url.scheme, self.addresses[url.authority], url.target
        )
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
