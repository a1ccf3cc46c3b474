//! What is being checked: a parser in this process, an adapter in another, or a whole crawler.

#[cfg(feature = "cli")]
pub mod crawler;
mod in_process;
#[cfg(feature = "cli")]
pub mod manifest;
#[cfg(feature = "cli")]
pub mod per_check;
#[cfg(feature = "cli")]
pub mod process;
pub mod protocol;
mod reference;
#[cfg(feature = "cli")]
pub mod strays;
#[cfg(feature = "cli")]
mod subprocess;
mod supervisor;

use std::fmt;
use std::path::PathBuf;

use robots_reference::Verdict;
use serde::{Deserialize, Serialize};

pub use in_process::in_process;
pub use reference::Reference;
#[cfg(feature = "cli")]
pub use subprocess::subprocess;
pub use supervisor::Supervisor;

/// A robots.txt parser. Only [`check`](Self::check) is required; the other questions are asked
/// only of an implementation whose [`identity`](Self::identity) lists their [`Capability`].
pub trait Implementation {
    /// One verdict for each URL, in order, for the crawler with the product token `agent`.
    fn check(&mut self, robots: &[u8], agent: &str, urls: &[String])
    -> Result<Vec<Verdict>, Fault>;

    /// Its name, version and capabilities.
    fn identity(&self) -> Identity {
        Identity::new(
            std::any::type_name::<Self>()
                .rsplit("::")
                .next()
                .unwrap_or_default(),
            "",
        )
    }

    /// The sitemap URLs that the file lists.
    fn sitemaps(&mut self, _robots: &[u8]) -> Result<Vec<String>, Fault> {
        Err(Fault::Error("`sitemaps` is not implemented".into()))
    }

    /// The delay that the file asks of this crawler, in seconds.
    fn crawl_delay(&mut self, _robots: &[u8], _agent: &str) -> Result<Option<f64>, Fault> {
        Err(Fault::Error("`crawl-delay` is not implemented".into()))
    }

    /// Like [`check`](Self::check), after the request for robots.txt got this HTTP status and body.
    fn status(
        &mut self,
        _status: u16,
        _body: &[u8],
        _agent: &str,
        _urls: &[String],
    ) -> Result<Vec<Verdict>, Fault> {
        Err(Fault::Error("`status` is not implemented".into()))
    }

    /// One verdict for each URL, with the library fetching robots.txt itself.
    fn fetch(&mut self, _fetch: &Fetch) -> Result<Vec<Verdict>, Fault> {
        Err(Fault::Error("`fetch` is not implemented".into()))
    }
}

/// Who an implementation is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// The library's name.
    pub name: String,
    /// The library's version.
    #[serde(default)]
    pub version: String,
    /// What it can be asked besides `check`.
    #[serde(default)]
    pub capabilities: Vec<Capability>,
}

impl Identity {
    /// An identity with no capabilities.
    pub fn new(name: &str, version: &str) -> Self {
        Self {
            name: name.into(),
            version: version.into(),
            capabilities: Vec::new(),
        }
    }

    /// Adds capabilities.
    #[must_use]
    pub fn with(mut self, capabilities: &[Capability]) -> Self {
        self.capabilities.extend(capabilities);
        self
    }

    /// Does it list the capability?
    pub fn can(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }
}

/// Something that an implementation can be asked besides `check`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Capability {
    /// [`Implementation::sitemaps`].
    Sitemaps,
    /// [`Implementation::crawl_delay`].
    CrawlDelay,
    /// [`Implementation::status`].
    Status,
    /// [`Implementation::fetch`].
    Fetch,
    /// When fetching, it takes [`Fetch::now`] for the time.
    Clock,
    /// When fetching, it trusts [`Fetch::ca_file`].
    Tls,
    /// One that this release does not know.
    #[serde(other)]
    Unknown,
}

/// A question for a library that fetches robots.txt itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fetch {
    /// A library may keep what it has fetched until this number changes.
    pub session: u64,
    /// The crawler's product token.
    pub agent: String,
    /// The URLs to ask about, all on loopback.
    pub urls: Vec<String>,
    /// With [`Capability::Clock`]: seconds since the session began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub now: Option<u64>,
    /// With [`Capability::Tls`]: a PEM certificate to trust.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ca_file: Option<PathBuf>,
}

/// Why there is no answer. Any error converts into one, so `?` works.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The library reported an error, or the reply made no sense.
    Error(String),
    /// The library panicked, or its process ended.
    Crash(String),
    /// There was no answer in time.
    Timeout(String),
    /// The question could not be put. That is no finding, and no pass.
    Setup(String),
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Error(error.to_string())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Error(text) | Self::Crash(text) | Self::Timeout(text) | Self::Setup(text)) =
            self;
        f.write_str(text)
    }
}
