//! Directives that the standard does not define.

use std::collections::HashSet;

use robots_reference::{Key, Record, RobotsTxt};

use super::{ADDRESSEE, Code, Diagnostic};
use crate::report::visible;
use crate::site::crawlers::{self, CrawlDelay};
use crate::site::probe::{GLOBAL, name_in};
use crate::site::wording::list;

const CRAWL_DELAY: &str = "Crawl-delay";
const NOINDEX: &str = "Noindex";
/// These two are Yandex's own, and at home in its groups.
const YANDEX_KEYS: [&str; 2] = ["Clean-param", "Host"];
const OTHER_KEYS: [&str; 6] = [
    "Request-rate",
    "Visit-time",
    "Nofollow",
    "Noarchive",
    "Content-Signal",
    "Content-Usage",
];

fn keys() -> impl Iterator<Item = &'static str> {
    [CRAWL_DELAY, NOINDEX]
        .into_iter()
        .chain(YANDEX_KEYS)
        .chain(OTHER_KEYS)
}

fn is(name: &[u8], key: &str) -> bool {
    name.eq_ignore_ascii_case(key.as_bytes())
}

pub fn is_known(name: &[u8]) -> bool {
    keys().any(|key| is(name, key))
}

/// The known key that this is but for punctuation, as `Crawl delay` is.
pub fn misspelt_as(name: &[u8]) -> Option<&'static str> {
    let letters = |name: &[u8]| -> Vec<_> {
        name.iter()
            .filter(|it| it.is_ascii_alphabetic())
            .map(u8::to_ascii_lowercase)
            .collect()
    };
    let name = letters(name);
    keys()
        .chain(["Sitemap"])
        .find(|key| letters(key.as_bytes()) == name)
}

/// Is this a directive, rather than a URL, a style sheet's line or prose with a colon?
pub fn looks_like_one(record: &Record) -> bool {
    let fits = |octet: &u8| octet.is_ascii_alphabetic() || b"-_".contains(octet);
    let is_word = !record.name.is_empty() && record.name.iter().all(fits);
    let is_code =
        record.value.starts_with(b"//") || matches!(record.value.last(), Some(b';' | b',' | b'{'));
    misspelt_as(record.name).is_some() || is_word && !is_code
}

pub fn check(file: &RobotsTxt) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let mut reported = HashSet::new();
    for group in [&file.ungrouped].into_iter().chain(&file.groups) {
        let agents = group.agents.iter();
        let names: Vec<_> = agents.map(|agent| name_in(agent, ADDRESSEE)).collect();
        let is_for_yandex = (names.iter()).any(|name| name.to_lowercase().starts_with("yandex"));
        let ignoring = ignoring_delay(&names);
        for record in &group.others {
            let key = record.name;
            if record.key != Key::Other || !looks_like_one(record) || is_misspelt(key) {
                continue;
            }
            if is(key, CRAWL_DELAY) {
                found.extend(crawl_delay(record, ignoring.as_deref()));
            } else if is(key, NOINDEX) {
                found.push(noindex(record));
            } else if !(is_yandexs(key) && is_for_yandex)
                && reported.insert(key.to_ascii_lowercase())
            {
                found.push(unsupported(record));
            }
        }
    }
    found
}

fn is_yandexs(name: &[u8]) -> bool {
    YANDEX_KEYS.iter().any(|key| is(name, key))
}

/// The check of its syntax reports such a key.
fn is_misspelt(name: &[u8]) -> bool {
    !is_known(name)
        && (misspelt_as(name).is_some() || name.to_ascii_lowercase().starts_with(b"sitemap"))
}

/// Who among a group's agents is known to ignore a crawl delay, if anyone.
fn ignoring_delay(names: &[String]) -> Option<String> {
    if names.is_empty() || names.iter().any(|name| name == GLOBAL) {
        return Some(engines(CrawlDelay::Ignored));
    }
    let ignores = |name: &&String| {
        crawlers::answering_to(name)
            .is_some_and(|(vendor, _)| vendor.crawl_delay == Some(CrawlDelay::Ignored))
    };
    Some(list(names.iter().filter(ignores))).filter(|names| !names.is_empty())
}

fn engines(with: CrawlDelay) -> String {
    let engines = crawlers::search_engines().filter(|(vendor, _)| vendor.crawl_delay == Some(with));
    list(engines.map(|(_, crawler)| &crawler.token))
}

fn crawl_delay(record: &Record, ignored_by: Option<&str>) -> Option<Diagnostic> {
    let seconds = String::from_utf8_lossy(record.value).parse::<f64>();
    if !seconds.is_ok_and(|seconds| (0.0..f64::INFINITY).contains(&seconds)) {
        let message = "a crawl delay is a number of seconds";
        let diagnostic = Diagnostic::new(Code::InvalidCrawlDelay, message)
            .effect("even crawlers that know the directive cannot use this one")
            .fix("write it like `Crawl-delay: 5`");
        return Some(diagnostic.at(record.line, record.value));
    }
    let diagnostic = Diagnostic::new(Code::CrawlDelay, "`Crawl-delay` is not in the standard")
        .effect(format!("it is ignored by {}", ignored_by?))
        .fix(format!(
            "keep it in groups for crawlers that obey it, such as {}",
            engines(CrawlDelay::Obeyed)
        ));
    Some(diagnostic.at(record.line, record.name))
}

fn noindex(record: &Record) -> Diagnostic {
    Diagnostic::new(Code::Noindex, "`Noindex` is not in the standard")
        .at(record.line, record.name)
        .effect("Google has ignored it since 2019, so these pages can be crawled and listed")
        .fix(
            "give the pages a noindex meta tag or X-Robots-Tag header, \
             and leave them open so that crawlers see it",
        )
}

fn unsupported(record: &Record) -> Diagnostic {
    let (effect, fix) = match is_yandexs(record.name) {
        true => (
            "it is an extension of Yandex's; Google ignores it, as any crawler may",
            "move it to a group for Yandex, or remove it",
        ),
        false => (
            "Google ignores it, as any crawler may",
            "check its spelling; remove it unless a crawler that you care about documents it",
        ),
    };
    let message = format!("`{}` is not in the standard", visible::short(record.name));
    Diagnostic::new(Code::UnsupportedDirective, message)
        .at(record.line, record.name)
        .effect(effect)
        .fix(fix)
}
