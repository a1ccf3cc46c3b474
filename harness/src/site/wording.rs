//! Words and colours that the three commands share.

use anstyle::{AnsiColor, Style};
use robots_cases::Expect;
use robots_reference::{Question, Rule, Verdict};

use crate::report::visible;

pub const BOLD: Style = Style::new().bold();

/// A list names this many items and counts the rest.
const MOST_NAMED: usize = 6;

/// A verdict as the JSON forms spell it; `None` is open.
pub fn outcome(verdict: Option<Verdict>) -> Expect {
    match verdict {
        Some(Verdict::Allow) => Expect::Allow,
        Some(Verdict::Disallow) => Expect::Disallow,
        None => Expect::Open,
    }
}

/// A verdict in its colour, padded to a width.
pub fn coloured(verdict: Expect, width: usize) -> String {
    let (word, colour) = match verdict {
        Expect::Allow => ("allow", AnsiColor::Green),
        Expect::Disallow => ("disallow", AnsiColor::Red),
        Expect::Open => ("open", AnsiColor::Yellow),
    };
    let style = colour.on_default().bold();
    format!("{style}{word:width$}{style:#}")
}

/// A rule as one would write it.
pub fn rule(rule: &Rule) -> String {
    let key = match rule.verdict {
        Verdict::Allow => "Allow",
        Verdict::Disallow => "Disallow",
    };
    format!("{key}: {}", visible::short(rule.pattern))
}

/// A rule, with where it is.
pub fn cited(cited: &Rule) -> String {
    format!("`{}` on line {}", rule(cited), cited.line)
}

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut rest = items.into_iter();
    let named = rest.by_ref().take(MOST_NAMED);
    let mut named: Vec<_> = named.map(|item| item.to_string()).collect();
    if let more @ 1.. = rest.count() {
        named.push(format!("{more} more"));
    }
    match named.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => named.concat(),
    }
}

/// `1 error`, `2 errors`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Completes "crawlers differ on ...".
pub fn topic(question: Question) -> &'static str {
    match question {
        Question::MostOctets => "how the length of a match is counted",
        Question::ByteOrderMark => "what a byte order mark does to the first line",
        Question::OddAgent => "what a user-agent value names if it is not a plain token",
        Question::ReservedEscape => "whether a reserved character equals its escape",
        Question::EscapeWidth => "whether an escape counts as one octet or three",
        Question::InnerDollar => "what a `$` means before the end of a pattern",
        Question::NonUriCharacter => "what a character matches that no URL holds",
        Question::MissingSlash => "what a pattern without a leading slash matches",
        Question::MisspeltKey => "whether a misspelt key counts",
        Question::OtherWhiteSpace => "whether unusual white space is trimmed",
        Question::MissingColon => "whether a line without its colon counts",
        Question::InvalidUtf8 => "what to make of bytes that are not UTF-8",
        Question::SizeLimit => "how far they read past 500 KiB",
        recommended => recommended.id(),
    }
}
