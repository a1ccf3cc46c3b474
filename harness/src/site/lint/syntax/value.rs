//! A value that is not what its key takes.

use std::sync::LazyLock;

use bstr::ByteSlice;
use regex::bytes::Regex;
use robots_reference::{Key, Record};
use url::Url;

use super::{Code, Diagnostic};
use crate::report::visible::short;

/// The start of another directive within a value.
static NEXT_DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    let keys = "(?:user-agent|disallow|allow|sitemap|crawl-delay|noindex)";
    let pattern = format!(r"(?i-u)(?:^|\s|\\n){keys}\s*:|{keys}:(?:\s|/|https?:)");
    Regex::new(&pattern).expect("the pattern is valid")
});

pub fn several(record: &Record) -> Option<Diagnostic> {
    let value = record.value;
    let (what, from) = match (NEXT_DIRECTIVE.find(value), record.key) {
        (Some(next), _) => ("directive", next.start()),
        (None, Key::Allow | Key::Disallow) if value.starts_with(b"/") => {
            ("path", value.find(" /").or(value.find("\t/"))?)
        }
        (None, Key::Sitemap) => ("sitemap", value.find(" http")?),
        (None, Key::UserAgent) if value.find_byteset("([").is_none() => ("agent", value.find(",")?),
        _ => return None,
    };
    let message = format!("this line holds more than one {what}");
    let diagnostic = Diagnostic::new(Code::SeveralOnOneLine, message)
        .at(record.line, value[from..].trim_start())
        .effect(format!(
            "crawlers take all after the first colon for one value, so no later {what} counts"
        ))
        .fix(format!("give each {what} a line of its own"));
    Some(diagnostic)
}

/// `first_agent` is the number of the file's first `user-agent` line.
pub fn fault(record: &Record, first_agent: usize) -> Option<Diagnostic> {
    let Record { line, value, .. } = *record;
    let diagnostic = match record.key {
        Key::Sitemap if !is_url(value) => relative_sitemap(value),
        Key::UserAgent | Key::Sitemap | Key::Other => return None,
        _ if line.number < first_agent => outside_group(),
        _ if value.is_empty() || !value.is_utf8() => return None,
        _ if matches!(value, [b'/' | b'*', ..]) => return hash_in_pattern(record),
        _ if is_url(value) || starts_with_host(value) => full_url(value),
        _ => missing_slash(value),
    };
    Some(diagnostic.at(line, value))
}

fn is_url(value: &[u8]) -> bool {
    Url::parse(&value.to_str_lossy()).is_ok_and(|url| url.has_host())
}

/// Unlike `index.php`, these are hardly files.
fn starts_with_host(value: &[u8]) -> bool {
    let first = value.split_str("/").next().unwrap_or_default();
    let endings = [".com", ".org", ".net"];
    first.starts_with(b"www.")
        || endings.iter().any(|end| first.ends_with_str(end))
        || first.contains_str(".com.")
        || first.contains_str(".co.")
}

fn relative_sitemap(value: &[u8]) -> Diagnostic {
    let path = match value.starts_with(b"/") && !value.starts_with(b"//") {
        true => short(value),
        false => "/sitemap.xml".into(),
    };
    let message = "a sitemap needs a whole URL, with scheme and host";
    Diagnostic::new(Code::RelativeSitemap, message)
        .effect("crawlers do not complete it, so they miss the sitemap")
        .fix(format!("write it like `https://example.com{path}`"))
}

fn outside_group() -> Diagnostic {
    let message = "no user-agent line comes before this rule";
    Diagnostic::new(Code::RuleOutsideGroup, message)
        .effect("it is addressed to no one, so crawlers ignore it")
        .fix("put `User-agent: *` above it")
}

fn full_url(url: &[u8]) -> Diagnostic {
    let after_scheme = url.split_once_str("://").map_or(url, |(_, rest)| rest);
    let path = match after_scheme.find_byte(b'/') {
        Some(start) => short(&after_scheme[start..]),
        None => "/".into(),
    };
    Diagnostic::new(Code::FullUrl, "a pattern is a path, not a whole URL")
        .effect("for Google and most other crawlers the rule matches nothing")
        .fix(format!("write `{path}`, in the robots.txt of that host"))
}

fn missing_slash(pattern: &[u8]) -> Diagnostic {
    let start = match pattern {
        // A parameter or an extension is meant for any path.
        [b'?' | b'&' | b'.', ..] => "/*",
        _ => "/",
    };
    Diagnostic::new(Code::MissingSlash, "this pattern does not start with `/`")
        .effect("for Google the rule matches nothing; some crawlers put the slash in front")
        .fix(format!("write `{start}{}`", short(pattern)))
}

fn hash_in_pattern(record: &Record) -> Option<Diagnostic> {
    let (before, after) = record.line.text.split_once_str("#")?;
    if !before.ends_with(record.value) || after.starts_with(b" ") {
        return None;
    }
    let message = "`#` starts a comment, even within a pattern";
    let pattern = short(record.value);
    let diagnostic = Diagnostic::new(Code::HashInPattern, message)
        .at(record.line, &record.line.text[before.len()..])
        .effect(format!("the rule covers all that `{pattern}` matches"))
        .fix(
            "remove the rule, since crawlers never send what follows `#` in a URL; \
             or put a space before a comment",
        );
    Some(diagnostic)
}
