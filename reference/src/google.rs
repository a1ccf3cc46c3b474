//! Where Google's open-source parser goes its own way. Groups, wildcards and precedence are as in
//! the RFC; `docs/profiles.md` lists where this departs from Google's own documentation.

use std::borrow::Cow;

use bstr::ByteSlice;

use crate::encoding::{Text, escape, leading_escape};
use crate::pattern::{Found, Pattern, truncate};
use crate::syntax::{self, BYTE_ORDER_MARK, starts_with_ignoring_case};
use crate::{Key, Line, Readings, Record, Rule, Verdict, uri};

const LONGEST_LINE: usize = 16_663;

/// A key need only start with one of these.
const KEYS: [(&str, Key); 12] = [
    ("disallow", Key::Disallow),
    ("allow", Key::Allow),
    ("user-agent", Key::UserAgent),
    ("sitemap", Key::Sitemap),
    ("useragent", Key::UserAgent),
    ("user agent", Key::UserAgent),
    ("dissallow", Key::Disallow),
    ("dissalow", Key::Disallow),
    ("disalow", Key::Disallow),
    ("diasllow", Key::Disallow),
    ("disallaw", Key::Disallow),
    ("site-map", Key::Sitemap),
];

pub(crate) fn record(line: Line<'_>) -> Option<Record<'_>> {
    let mut text = line.text;
    if line.start == 0 {
        // Even a part of the byte order mark is skipped.
        let shared = text.iter().zip(BYTE_ORDER_MARK).take_while(|(a, b)| a == b);
        text = &text[shared.count()..];
    }
    let text = &text[..text.len().min(LONGEST_LINE)];
    let text = trim(&text[..memchr::memchr2(b'#', b'\0', text).unwrap_or(text.len())]);
    let (name, value) = match text.find_byte(b':') {
        Some(colon) => (&text[..colon], &text[colon + 1..]),
        None => two_words(text)?,
    };
    let (name, value) = (trim(name), trim(value));
    let known = KEYS
        .iter()
        .find(|(spelling, _)| starts_with_ignoring_case(name, spelling));
    let key = known.map_or(Key::Other, |(_, key)| *key);
    Some(Record {
        line,
        key,
        name,
        value,
    })
}

/// Without a colon, a line of exactly two words is a key and a value.
fn two_words(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut words = text
        .split(|octet| b" \t".contains(octet))
        .filter(|word| !word.is_empty());
    let pair = (words.next()?, words.next()?);
    words.next().is_none().then_some(pair)
}

/// ASCII white space as C has it, with the vertical tab.
fn is_space(octet: &u8) -> bool {
    matches!(octet, b' ' | b'\t'..=b'\r')
}

fn trim(text: &[u8]) -> &[u8] {
    let start = text.iter().position(|octet| !is_space(octet));
    let last = text.iter().rposition(|octet| !is_space(octet));
    start
        .zip(last)
        .map_or(b"", |(start, last)| &text[start..=last])
}

/// The value is cut at the first other character, but `*` counts only before white space.
pub(crate) fn product_token(value: &[u8]) -> &[u8] {
    match value {
        [b'*', next, ..] if !is_space(next) => b"",
        _ => syntax::product_token(value),
    }
}

/// The path may also start at `;`. Nothing in it is normalised, but non-ASCII is escaped.
pub(crate) fn path(url: &str) -> Text<'_> {
    let path = uri::after_authority(url, &['/', '?', ';']);
    Text::verbatim(escape_non_ascii(path))
}

/// An allow for an index page that does not match is tried again as its folder, followed by `$`.
pub(crate) fn find<'a>(rule: &Rule<'a>, path: &Text) -> Option<(Pattern<'a>, Found)> {
    let find = |value| {
        let pattern = pattern(value)?;
        let found = pattern.find(path, &Readings::GOOGLE)?;
        Some((pattern, found))
    };
    let folder = || {
        let (folder, page) = rule.pattern.rsplit_once_str("/")?;
        page.starts_with(b"index.htm")
            .then(|| [folder, b"/$"].concat())
    };
    find(rule.pattern.into()).or_else(|| match rule.verdict {
        Verdict::Allow => find(folder()?.into()),
        Verdict::Disallow => None,
    })
}

/// Escapes are put in upper case but never decoded, and `$` is special only at the end.
fn pattern(value: Cow<'_, [u8]>) -> Option<Pattern<'_>> {
    let anchored = *value.last()? == b'$';
    let mut value = escape_non_ascii(value);
    // Google counts a pattern's length once it is written this way.
    let written = value.len();
    for at in value.find_iter("%").collect::<Vec<_>>() {
        if leading_escape(&value[at..]).is_some() {
            value.to_mut()[at..at + 3].make_ascii_uppercase();
        }
    }
    let text = Text::verbatim(truncate(value, written - usize::from(anchored)));
    Some(Pattern {
        text,
        anchored,
        written,
    })
}

fn escape_non_ascii(text: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text;
    }
    let spell = |&octet: &u8| {
        if octet.is_ascii() {
            vec![octet]
        } else {
            escape(octet).to_vec()
        }
    };
    text.iter().flat_map(spell).collect()
}
