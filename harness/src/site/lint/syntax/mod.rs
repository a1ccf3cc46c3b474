//! The form of each line. Its encoding aside, a line gets one diagnostic, for its first fault.

mod key;
mod value;

use std::collections::HashMap;

use bstr::ByteSlice;
use robots_reference::{Key, Line, Reading, Readings, Record, RobotsTxt, lines, records};

use super::{AS_MEANT, Code, Diagnostic, extensions};

pub fn check(body: &[u8], file: &RobotsTxt) -> Vec<Diagnostic> {
    let by_line = |readings: Readings| -> HashMap<_, _> {
        records(body, &readings)
            .map(|record| (record.line.number, record))
            .collect()
    };
    let (meant, googles) = (by_line(AS_MEANT), by_line(Readings::GOOGLE));
    let untrimmed = by_line(AS_MEANT.pin(Reading::SpaceKept));
    let first_group = file.groups.first();
    let first_agent = first_group.map_or(usize::MAX, |group| group.agents[0].line.number);

    let mut found: Vec<Diagnostic> = Vec::new();
    // A run of lines that are not understood, such as pasted HTML, is one mistake.
    let mut run: Option<Diagnostic> = None;
    for line in lines(body) {
        let record = meant
            .get(&line.number)
            .filter(|it| it.key != Key::Other || extensions::looks_like_one(it));
        if !line.text.is_utf8() {
            found.push(invalid_utf8(line, record));
        }
        if without_comment(line).is_empty() {
            continue;
        }
        let fault = key::fault(line, record, googles.get(&line.number)).or_else(|| match record {
            None => Some(not_understood(line)),
            Some(record) => value::several(record)
                .or_else(|| odd_white_space(record, untrimmed.get(&line.number)))
                .or_else(|| value::fault(record, first_agent)),
        });
        match fault {
            Some(fault) if fault.code == Code::NotUnderstood => match &mut run {
                Some(run) => run.more_lines.push(line.number),
                None => run = Some(fault),
            },
            fault => found.extend(run.take().into_iter().chain(fault)),
        }
    }
    found.extend(run);
    found
}

/// What the line holds besides a comment, white space and a byte order mark.
pub fn without_comment(line: Line<'_>) -> &[u8] {
    let text = &line.text[..line.text.find_byte(b'#').unwrap_or(line.text.len())];
    text.trim_with(is_blank)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

fn not_understood(line: Line) -> Diagnostic {
    let fix = match without_comment(line).starts_with(b"http") {
        true => "if this is a sitemap, put `Sitemap:` in front of it",
        false => "write it as `Key: value`, or start it with `#` if it is a comment",
    };
    Diagnostic::new(Code::NotUnderstood, "this line is not a directive")
        .at(line, without_comment(line))
        .effect("crawlers skip it")
        .fix(fix)
}

fn invalid_utf8(line: Line, record: Option<&Record>) -> Diagnostic {
    let effect = match record.filter(|record| !record.value.is_utf8()) {
        Some(_) => "crawlers differ on what these bytes stand for, and some drop the line",
        None => "most crawlers read on, but a strict one may drop the line or fail",
    };
    Diagnostic::new(Code::InvalidUtf8, "this line is not UTF-8")
        .on(line)
        .effect(effect)
        .fix("save the file as UTF-8")
}

fn odd_white_space(record: &Record, untrimmed: Option<&Record>) -> Option<Diagnostic> {
    if record.key == Key::Other || untrimmed == Some(record) {
        return None;
    }
    let message = "this line has white space that is neither a space nor a tab";
    let diagnostic = Diagnostic::new(Code::OddWhiteSpace, message)
        .on(record.line)
        .effect(
            "some crawlers trim it; others take it for part of the key or value, \
             and so miss the line",
        )
        .fix("type the line again with plain spaces");
    Some(diagnostic)
}
