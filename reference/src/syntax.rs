//! Sections 2.2 and 2.5: from octets to lines, and from lines to records.

use bstr::ByteSlice;

use crate::Reading::*;
use crate::{Profile, Reader, google};

/// 2.5: every parser reads at least 500 KiB.
pub const PARSING_LIMIT: usize = 500 * 1024;

/// U+FEFF in UTF-8, which some editors put first.
pub const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

const DEFINED_KEYS: [(&str, Key); 3] = [
    ("user-agent", Key::UserAgent),
    ("disallow", Key::Disallow),
    ("allow", Key::Allow),
];

/// One line of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The offset of its first octet in the file.
    pub start: usize,
    /// Its octets, without the line end.
    pub text: &'a [u8],
}

/// What a record is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Starts a group, or names one more crawler for it.
    UserAgent,
    /// A rule that allows.
    Allow,
    /// A rule that disallows.
    Disallow,
    /// 2.2.4: the URL of a sitemap.
    Sitemap,
    /// 2.2.4: any other record.
    Other,
}

impl Key {
    /// Does the grammar define it? No other record has a say in a verdict.
    pub const fn is_defined(self) -> bool {
        matches!(self, Self::UserAgent | Self::Allow | Self::Disallow)
    }
}

/// A line that was understood as a key and a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// The whole line.
    pub line: Line<'a>,
    /// What the key means.
    pub key: Key,
    /// The key as written.
    pub name: &'a [u8],
    /// The value, without comment and surrounding white space.
    pub value: &'a [u8],
}

/// A line ends at CR, LF or CRLF, or with the file.
pub fn lines(body: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut next = 0;
    (1..).map_while(move |number| {
        let start = next;
        let rest = body.get(start..).filter(|rest| !rest.is_empty())?;
        let (text, end) = rest.split_at(memchr::memchr2(b'\r', b'\n', rest).unwrap_or(rest.len()));
        next += text.len() + if end.starts_with(b"\r\n") { 2 } else { 1 };
        Some(Line {
            number,
            start,
            text,
        })
    })
}

/// 2.3.1.5: each line is tried on its own, and those that cannot be parsed are passed over.
pub fn records<'a>(body: &'a [u8], reader: &impl Reader) -> impl Iterator<Item = Record<'a>> {
    lines(within_limit(body, reader)).filter_map(|line| record(line, reader))
}

/// 2.5: a reader may stop at the limit.
pub(crate) fn within_limit<'a>(body: &'a [u8], reader: &impl Reader) -> &'a [u8] {
    match body.split_at_checked(PARSING_LIMIT) {
        Some((head, [_, ..])) if reader.takes(Limited, b"") => head,
        _ => body,
    }
}

/// `*WS key *WS ":" *WS value *WS [comment]`
pub(crate) fn record<'a>(line: Line<'a>, reader: &impl Reader) -> Option<Record<'a>> {
    if reader.profile() == Profile::Google {
        return google::record(line);
    }
    let text = match line.text.strip_prefix(BYTE_ORDER_MARK) {
        Some(rest) if line.start == 0 => reader.takes(MarkSkipped, b"").then_some(rest)?,
        _ => line.text,
    };
    let (text, comment) = text.split_at(text.find_byte(b'#').unwrap_or(text.len()));
    let (name, value) = split(trim(text, reader)?, reader)?;
    let (name, value) = (trim(name, reader)?, trim(value, reader)?);
    let record = Record {
        line,
        key: key(name, reader),
        name,
        value,
    };
    let is_dropped = record.key.is_defined() && drops(&record, comment, reader);
    (!is_dropped).then_some(record)
}

/// A reader may drop a whole line that strays from the grammar.
fn drops(record: &Record, comment: &[u8], reader: &impl Reader) -> bool {
    let minds =
        |octet: &u8| is_space_or_control(*octet) && reader.takes(NonUriLineIgnored, &[*octet]);
    let value = record.value;
    let minds_value = if record.key == Key::UserAgent {
        odd_character(value).is_some_and(|odd| reader.takes(AgentLineIgnored, odd))
    } else {
        lacks_slash(value) && reader.takes(SlashlessLineIgnored, b"") || value.iter().any(minds)
    };
    minds_value
        || comment
            .iter()
            .any(|octet| !b" \t".contains(octet) && minds(octet))
        || !record.line.text.is_utf8() && reader.takes(InvalidLineIgnored, b"")
}

/// The first colon parts key and value. A lenient reader lets white space after a key do so.
fn split<'a>(text: &'a [u8], reader: &impl Reader) -> Option<(&'a [u8], &'a [u8])> {
    let colon = text.find_byte(b':');
    let head = &text[..colon.unwrap_or(text.len())];
    let gaps = head.char_indices().filter(|(.., c)| c.is_whitespace());
    // Two gaps, since `user agent` has one of its own; the line's end, since a value may be empty.
    let gaps = (gaps.map(|(at, ..)| at).take(2)).chain(colon.is_none().then_some(text.len()));
    let at_gap = gaps.map(|at| text.split_at(at)).find(|(name, rest)| {
        !rest.trim_start_with(char::is_whitespace).starts_with(b":")
            && key(name, reader).is_defined()
    });
    let at_gap =
        at_gap.filter(|(name, rest)| reader.takes(SpaceForColon, &colonless_form(name, rest)));
    at_gap.or(colon.map(|at| (&text[..at], &text[at + 1..])))
}

/// Lenient readers differ by key and gap, and on a value that holds a colon or a second word.
fn colonless_form(name: &[u8], rest: &[u8]) -> Vec<u8> {
    let value = rest.trim_start_with(char::is_whitespace);
    let gap = rest.strip_suffix(value).unwrap_or_default();
    let holds = |set: &[u8]| u8::from(value.find_byteset(set).is_some());
    [name, gap, &[holds(b":"), holds(b" \t")]].concat()
}

/// White space is space and tab. `None` if other white space makes the reader drop the line.
fn trim<'a>(text: &'a [u8], reader: &impl Reader) -> Option<&'a [u8]> {
    // What the `trim` functions of common languages remove besides.
    let other = |c: char, reading| {
        (c.is_whitespace() || matches!(c, '\x1C'..='\x1F' | '\u{FEFF}'))
            && reader.takes(reading, c.encode_utf8(&mut [0; 4]).as_bytes())
    };
    let text = text.trim_with(|c| c == ' ' || c == '\t' || other(c, SpaceTrimmed));
    (text.trim_with(|c| other(c, SpaceLineIgnored)).len() == text.len()).then_some(text)
}

/// Keys ignore case.
fn key(name: &[u8], reader: &impl Reader) -> Key {
    let is = |spelling: &str| name.eq_ignore_ascii_case(spelling.as_bytes());
    let is_taken_for = |spelling: &str| {
        resembles(name, spelling)
            && reader.takes(MisspeltAccepted, &[name, spelling.as_bytes()].concat())
    };
    if is("sitemap") {
        return Key::Sitemap;
    }
    let exact = DEFINED_KEYS.iter().find(|(spelling, _)| is(spelling));
    let misspelt = || (DEFINED_KEYS.iter()).find(|(spelling, _)| is_taken_for(spelling));
    exact.or_else(misspelt).map_or(Key::Other, |(_, key)| *key)
}

/// A misspelling starts with the key, or is within two edits of it.
fn resembles(name: &[u8], spelling: &str) -> bool {
    starts_with_ignoring_case(name, spelling)
        || name.chars().take(16).count().abs_diff(spelling.len()) <= 2
            && strsim::osa_distance(&name.to_str_lossy().to_ascii_lowercase(), spelling) <= 2
}

pub(crate) fn starts_with_ignoring_case(text: &[u8], prefix: &str) -> bool {
    let head = text.get(..prefix.len());
    head.is_some_and(|head| head.eq_ignore_ascii_case(prefix.as_bytes()))
}

/// `product-token = identifier / "*"`: as much of the value as fits that.
pub(crate) fn product_token(value: &[u8]) -> &[u8] {
    let fits = |octet: &&u8| octet.is_ascii_alphabetic() || b"-_".contains(octet);
    match value {
        [b'*', ..] => &value[..1],
        _ => &value[..value.iter().take_while(fits).count()],
    }
}

/// What puts a `user-agent` value outside the grammar: the character after its token, with the `*`
/// if that is the token. Digits count as one, and so do letters: lists of unwanted bots hold them all.
pub(crate) fn odd_character(value: &[u8]) -> Option<&[u8]> {
    match (value, &value[product_token(value).len()..]) {
        (_, []) => value.is_empty().then_some(b""),
        ([b'*', ..], [b'a'..=b'z' | b'A'..=b'Z', ..]) => Some(b"*a"),
        ([b'*', ..], _) => Some(&value[..2]),
        (_, [b'0'..=b'9', ..]) => Some(b"0"),
        (_, rest) => Some(&rest[..1]),
    }
}

/// The grammar starts a pattern with `/`; the example in 5.1 also starts one with `*`.
pub(crate) fn lacks_slash(pattern: &[u8]) -> bool {
    !matches!(pattern, [] | [b'/' | b'*', ..])
}

/// The characters that `UTF8-char-noctl` says it excludes, besides `#`.
pub(crate) fn is_space_or_control(octet: u8) -> bool {
    octet == b' ' || octet.is_ascii_control()
}
