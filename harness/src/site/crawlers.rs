//! Real crawlers, and what their vendors add to the standard. The data is in `crawlers.toml`.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// One page of a vendor's documentation.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Vendor {
    /// The company.
    pub name: String,
    /// The page's URL.
    pub source: String,
    /// What its crawlers do with `crawl-delay`, if it says.
    pub crawl_delay: Option<CrawlDelay>,
    crawlers: Vec<Crawler>,
}

/// A crawler that site owners name.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crawler {
    /// Its product token.
    pub token: String,
    /// What it crawls for.
    pub purpose: Purpose,
    /// The token whose group it obeys if none names its own.
    pub fallback: Option<String>,
    /// How much of the file it obeys.
    #[serde(default)]
    pub obeys: Obeys,
}

/// What a crawler crawls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// A search engine's main index.
    Search,
    /// Its index of images, video or news.
    MediaSearch,
    /// Placing or checking advertisements.
    Ads,
    /// A database of links.
    Seo,
    /// Training models.
    AiTraining,
    /// The index behind an assistant's answers.
    AiSearch,
    /// Fetching a page that an assistant's user asks for.
    AiUserTriggered,
    /// A copy of the web for anyone to use.
    OpenArchive,
    /// Anything else.
    Other,
}

/// How much of the file a crawler obeys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obeys {
    /// What the standard says.
    #[default]
    All,
    /// Groups that name it, and never `*`.
    NamedOnly,
    /// It may ignore the file.
    Optionally,
}

/// What a crawler does with `crawl-delay`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CrawlDelay {
    /// It waits.
    Obeyed,
    /// It does not.
    Ignored,
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl Crawler {
    /// The tokens that it looks for, in order, before `*`.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.token.as_str()).chain(self.fallback.as_deref())
    }
}

/// Every known crawler, with its vendor.
pub fn all() -> impl Iterator<Item = (&'static Vendor, &'static Crawler)> {
    #[derive(Deserialize)]
    struct File {
        vendor: Vec<Vendor>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("crawlers.toml")).expect("crawlers.toml is well-formed")
    });
    let vendors = FILE.vendor.iter();
    vendors.flat_map(|vendor| vendor.crawlers.iter().map(move |crawler| (vendor, crawler)))
}

/// The crawlers behind the main indexes of search engines.
pub fn search_engines() -> impl Iterator<Item = (&'static Vendor, &'static Crawler)> {
    all().filter(|(_, crawler)| crawler.purpose == Purpose::Search)
}

/// The crawler with this token, in any letter case.
pub fn named(token: &str) -> Option<(&'static Vendor, &'static Crawler)> {
    all().find(|(_, crawler)| crawler.token.eq_ignore_ascii_case(token))
}

/// The first crawler that looks for this token, as its own or as its fallback.
pub fn answering_to(token: &str) -> Option<(&'static Vendor, &'static Crawler)> {
    all().find(|(_, crawler)| crawler.tokens().any(|own| own.eq_ignore_ascii_case(token)))
}

/// A known token that is a word of this text, as `Googlebot` is of `Googlebot/2.1`.
pub fn mentioned_in(text: &str) -> Option<&'static str> {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c));
    words.find_map(|word| {
        let mut tokens = all().flat_map(|(_, crawler)| crawler.tokens());
        tokens.find(|token| token.eq_ignore_ascii_case(word))
    })
}
