//! Fetching a site's robots.txt.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure};
use robots_reference::fetch::{REDIRECTS, governs, redirect_target};
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};
use url::{Position, Url};

use super::fetched::{End, Fetched};
use super::{Content, Input, LARGEST_FILE, page, read_local, read_up_to};
use crate::report::visible;

const USER_AGENT: &str = concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION"));

/// Fetches robots.txt files.
#[derive(Debug)]
pub struct Client(ureq::Agent);

enum Step {
    Redirect(String),
    End(End),
}

impl Client {
    /// The time-out covers a whole request. A PEM file replaces the usual certificate authorities.
    pub fn new(timeout: Duration, ca_file: Option<&Path>) -> anyhow::Result<Self> {
        #[allow(
            deprecated,
            reason = "a public file needs no post-quantum key exchange"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(Arc::new(provider))
            .root_certs(ca_file.map_or(Ok(RootCerts::WebPki), authorities)?);
        let config = ureq::Agent::config_builder()
            .user_agent(USER_AGENT)
            .timeout_global(Some(timeout))
            .http_status_as_error(false)
            .max_redirects(0)
            // A kept connection that the server has closed would pass for a network error.
            .max_idle_connections(0)
            .tls_config(tls.build());
        Ok(Self(config.build().new_agent()))
    }

    /// Fetches the robots.txt that governs the URL.
    pub fn fetch(&self, url: &str) -> anyhow::Result<Input> {
        let name = page::governing(url)?;
        ensure!(
            name.starts_with("http"),
            "cannot fetch {name}: only http and https are fetched"
        );
        let mut redirects: Vec<String> = Vec::new();
        let end = loop {
            match self.request(redirects.last().unwrap_or(&name)) {
                Ok(Step::Redirect(_)) if redirects.len() == REDIRECTS => {
                    break End::TooManyRedirects;
                }
                Ok(Step::Redirect(target)) => redirects.push(target),
                Ok(Step::End(end)) => break end,
                Err(ureq::Error::Io(error)) if error.kind() == ErrorKind::FileTooLarge => {
                    bail!("cannot read {name}: {error}")
                }
                Err(error) => break End::NetworkError(visible::short(error.to_string())),
            }
        };
        let content = Content::Live(Fetched {
            misplaced: misplaced(url),
            redirects,
            end,
        });
        Ok(Input { name, content })
    }

    fn request(&self, url: &str) -> Result<Step, ureq::Error> {
        // A proxy's loopback is not ours.
        let proxy = self.0.config().proxy().filter(|_| !page::is_loopback(url));
        let request = self.0.get(url).config().proxy(proxy.cloned()).build();
        let response = request.call()?;
        let status = response.status().as_u16();
        let header = |name| {
            let value = response.headers().get(name)?;
            Some(String::from_utf8_lossy(value.as_bytes()).into_owned())
        };
        if let Some(target) = header("location").and_then(|to| redirect_target(url, status, &to)) {
            return Ok(Step::Redirect(target));
        }
        let content_type = header("content-type");
        let body = match response.status().is_success() {
            true => read_up_to(response.into_body().into_reader(), LARGEST_FILE)?,
            false => Vec::new(),
        };
        Ok(Step::End(End::Response {
            status,
            content_type,
            body,
        }))
    }
}

/// The URL, without any password, if it names a text file that no crawler looks for.
fn misplaced(url: &str) -> Option<String> {
    let parsed = Url::parse(url).ok()?;
    let is_misplaced = parsed.path().to_lowercase().ends_with(".txt") && !governs(url, url);
    let (origin, rest) = (parsed.origin(), &parsed[Position::BeforePath..]);
    is_misplaced.then(|| visible::short(origin.ascii_serialization() + rest))
}

fn authorities(file: &Path) -> anyhow::Result<RootCerts> {
    let pem = read_local(file, LARGEST_FILE)?;
    let certificates: Vec<_> = parse_pem(&pem)
        .filter_map(|item| match item {
            Ok(PemItem::Certificate(certificate)) => Some(certificate),
            _ => None,
        })
        .collect();
    ensure!(
        !certificates.is_empty(),
        "{} holds no PEM certificate",
        file.display()
    );
    Ok(RootCerts::new_with_certs(&certificates))
}
