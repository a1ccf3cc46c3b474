//! URLs as people type them. Only a missing start is added: path and escapes stay as they are.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, bail, ensure};
use regex::Regex;
use robots_reference::fetch::robots_txt_url;
use robots_reference::lines;
use url::{Host, Url};

use super::{MIB, name_of, read_local};
use crate::report::visible;

const LARGEST_LIST: u64 = 32 * MIB;
const MOST_LISTED: usize = 200_000;

/// `page.html` is a file, though it has the form of a host name.
const FILE_EXTENSIONS: &str = "asp aspx cgi css csv gif htm html ico jpeg jpg js json jsp list lst \
    pdf php png svg tsv txt webp xml";

/// A URL to ask about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// An absolute URL, or a path with its leading slash.
    pub url: String,
    /// The robots.txt that governs it; unknown for a path.
    pub robots_txt: Option<String>,
}

impl Page {
    /// Takes `https://example.com/a`, `example.com/a`, `/a` or `a`.
    pub fn typed(text: &str) -> anyhow::Result<Self> {
        ensure!(!text.is_empty(), "a URL is empty; the home page is `/`");
        let url = if has_scheme(text) || text.starts_with('/') {
            text.to_owned()
        } else if starts_with_host(text) {
            // A server on this machine rarely has a certificate.
            let plain = format!("http://{text}");
            if is_loopback(&plain) {
                plain
            } else {
                format!("https://{text}")
            }
        } else if text.starts_with("http:") || text.starts_with("https:") || text.starts_with('"') {
            bail!("`{}` is not a URL", visible::short(text));
        } else {
            format!("/{text}")
        };
        let robots_txt = match url.starts_with('/') {
            true => None,
            false => Some(governing(&url)?),
        };
        Ok(Self { url, robots_txt })
    }

    /// Reads one URL a line from a file, or from standard input for `-`.
    pub fn read_list(file: &Path) -> anyhow::Result<Vec<Self>> {
        let name = name_of(file);
        let text = String::from_utf8(read_local(file, LARGEST_LIST)?)
            .with_context(|| format!("{name}: save the list as UTF-8"))?;
        let mut pages = Vec::new();
        for line in lines(text.trim_start_matches('\u{FEFF}').as_bytes()) {
            let text = String::from_utf8_lossy(line.text);
            let text = text.trim();
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            ensure!(
                pages.len() < MOST_LISTED,
                "{name} has more than the limit of {MOST_LISTED} URLs"
            );
            pages.push(Self::listed(text).with_context(|| format!("{name}:{}", line.number))?);
        }
        Ok(pages)
    }

    /// Its path, if that is a folder's.
    pub fn folder(&self) -> Option<&str> {
        let after_scheme = self.robots_txt.as_ref().and(self.url.split_once("://"));
        let rest = after_scheme.map_or(&*self.url, |(_, rest)| rest);
        let path = rest
            .find(['/', '?', '#'])
            .map_or("/", |start| &rest[start..]);
        (path.ends_with('/') && !path.contains(['?', '#', '*'])).then_some(path)
    }

    /// In a list a bare word is more likely a column's title than a path.
    fn listed(text: &str) -> anyhow::Result<Self> {
        let is_url = has_scheme(text) || text.starts_with('/') || starts_with_host(text);
        ensure!(
            is_url && !text.contains('\t'),
            "`{}` is not a URL; a line holds one URL, or one path that starts with `/`",
            visible::short(text)
        );
        Self::typed(text)
    }
}

pub(super) fn governing(url: &str) -> anyhow::Result<String> {
    robots_txt_url(url).with_context(|| format!("`{}` is not a web URL", visible::short(url)))
}

pub(super) fn has_scheme(text: &str) -> bool {
    static SCHEME: LazyLock<Regex> = LazyLock::new(|| valid(r"^[A-Za-z][A-Za-z0-9+.-]*://"));
    SCHEME.is_match(text)
}

pub(super) fn is_loopback(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    })
}

fn starts_with_host(text: &str) -> bool {
    static HOST: LazyLock<Regex> = LazyLock::new(|| {
        valid(
            r"^(?:(?i:localhost)|\[[0-9A-Fa-f:]+\]|(?:[\w-]+\.)+([\w-]+)\.?)(?::[0-9]+)?(?:[/?#]|$)",
        )
    });
    let is_extension = |end: &str| {
        FILE_EXTENSIONS
            .split(' ')
            .any(|it| it.eq_ignore_ascii_case(end))
    };
    HOST.captures(text)
        .is_some_and(|host| host.get(1).is_none_or(|end| !is_extension(end.as_str())))
}

fn valid(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
