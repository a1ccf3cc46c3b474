//! The file as a whole: what kind of thing it is, and how large.

use robots_reference::{Key, Line, PARSING_LIMIT, Readings, Record, lines, records};

use super::{AS_MEANT, Code, Diagnostic, extensions, syntax};
use crate::site::wording::count;

/// How documents of other kinds start, in lower case.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"<!doctype", "an HTML page"),
    (b"<html", "an HTML page"),
    (b"<head", "an HTML page"),
    (b"<?xml", "an XML document"),
    (b"{\\rtf", "a rich text document"),
    (
        b"pk\x03\x04",
        "a word processor's document or a zip archive",
    ),
    (b"\x1F\x8B", "compressed with gzip"),
];

/// The one diagnostic for a file whose lines are not worth checking.
pub fn not_robots_txt(body: &[u8]) -> Option<Diagnostic> {
    let body = &body[..body.len().min(PARSING_LIMIT)];
    let first = lines(body).find(has_content)?;
    if is_utf16(body) {
        let mut diagnostic = Diagnostic::new(Code::Utf16, "the file is saved as UTF-16")
            .effect("crawlers read UTF-8, so most find no rule in it and fetch everything")
            .fix("save it as UTF-8");
        diagnostic.line = Some(1);
        return Some(diagnostic);
    }
    let message = format!("this is {}, not a robots.txt", other_kind(body, first)?);
    let is_rule = |record: &Record| matches!(record.key, Key::Allow | Key::Disallow);
    let effect = match records(body, &Readings::GOOGLE).filter(is_rule).count() {
        0 => "crawlers find no rule in it and fetch everything".into(),
        rules => format!(
            "crawlers skip all but what looks like {}",
            count(rules, "rule")
        ),
    };
    let diagnostic = Diagnostic::new(Code::NotRobotsTxt, message)
        .on(first)
        .effect(effect)
        .fix("serve plain text at /robots.txt, or status 404 if there are no rules");
    Some(diagnostic)
}

/// The lines that every crawler reads whole, and a diagnostic if more than comments follows them.
pub fn within_limit(body: &[u8]) -> (&[u8], Option<Diagnostic>) {
    let mut past = lines(body)
        .skip_while(|line| line.start + line.text.len() <= PARSING_LIMIT)
        .peekable();
    let end = past.peek().map_or(body.len(), |line| line.start);
    let too_large = past.find(has_content).map(|line| {
        let bytes = body.len();
        let message = format!("the file has {bytes} bytes, and this line ends past 500 KiB");
        Diagnostic::new(Code::TooLarge, message)
            .on(line)
            .effect("Google reads no further, and no crawler has to; the rest was not checked")
            .fix("shorten the file: let one rule for a folder replace those for its pages")
    });
    (&body[..end], too_large)
}

fn has_content(line: &Line) -> bool {
    !syntax::without_comment(*line).is_empty()
}

/// By its byte order mark, or by two ASCII characters.
fn is_utf16(body: &[u8]) -> bool {
    matches!(
        body,
        [0xFF, 0xFE, ..]
            | [0xFE, 0xFF, ..]
            | [b' '..=b'~', 0, b' '..=b'~', 0, ..]
            | [0, b' '..=b'~', 0, b' '..=b'~', ..]
    )
}

/// What the file is, if not a robots.txt. `first` is its first line with content.
fn other_kind(body: &[u8], first: Line) -> Option<&'static str> {
    let start = syntax::without_comment(first).to_ascii_lowercase();
    if let Some((_, kind)) = SIGNATURES.iter().find(|(it, _)| start.starts_with(it)) {
        return Some(kind);
    }
    let is_directive = |it: Record| it.key != Key::Other || extensions::is_known(it.name);
    if records(body, &Readings::GOOGLE).any(|record| record.key != Key::Other) {
        None
    } else if start.starts_with(b"<") {
        // A page's scripts may have lines such as `host: ...`, so other keys do not count here.
        Some("an HTML page")
    } else if records(body, &AS_MEANT).any(is_directive) {
        None
    } else {
        Some("text without a directive")
    }
}
