//! A key that is misspelt, or lacks its colon.

use bstr::ByteSlice;
use robots_reference::{Key, Line, Record};

use super::{Code, Diagnostic, extensions, is_blank, not_understood, without_comment};
use crate::report::visible::short;

/// `meant` is the line as its author meant it, and `googles` as Google reads it.
pub fn fault(line: Line, meant: Option<&Record>, googles: Option<&Record>) -> Option<Diagnostic> {
    let text = without_comment(line);
    let (written, key) = written_and_meant(text, meant, googles)?;
    let rest = text[text.find(written)? + written.len()..].trim_start_with(is_blank);
    let is_misspelt = !written.eq_ignore_ascii_case(key.as_bytes());
    let diagnostic = if rest.starts_with(b":") {
        if !is_misspelt {
            return None;
        }
        let message = format!("`{}` is a misspelling of `{key}`", short(written));
        Diagnostic::new(Code::MisspeltKey, message).fix(format!("write `{key}`"))
    } else if is_misspelt && rest.fields().count() != 1 {
        // Prose may start with a word such as "allow" or "all".
        return Some(not_understood(line));
    } else {
        let message = format!("`{}` has no colon after it", short(written));
        let mended = format!("{key}: {}", short(rest));
        Diagnostic::new(Code::MissingColon, message).fix(format!("write `{}`", mended.trim_end()))
    };
    let effect = match googles.zip(meant) {
        Some((googles, meant)) if googles.key != Key::Other && googles.value == meant.value => {
            "Google understands the line, but other crawlers skip it"
        }
        _ => "Google does not understand the line, and no crawler has to",
    };
    Some(diagnostic.at(line, written).effect(effect))
}

/// The key as it is written and as it should be, if it stands for one that we know.
fn written_and_meant<'a>(
    text: &'a [u8],
    meant: Option<&Record<'a>>,
    googles: Option<&Record<'a>>,
) -> Option<(&'a [u8], String)> {
    if let Some(record) = meant
        && let Some(key) = spelling(record.key)
    {
        return Some((record.name, key.into()));
    }
    let word = text.fields().next()?;
    if word.eq_ignore_ascii_case(b"sitemap") || extensions::is_known(word) {
        return Some((word, short(word)));
    }
    let written = meant?.name;
    match googles {
        Some(record) if record.key == Key::Sitemap => Some((record.name, "Sitemap".into())),
        _ => Some((written, extensions::misspelt_as(written)?.into())),
    }
}

fn spelling(key: Key) -> Option<&'static str> {
    match key {
        Key::UserAgent => Some("User-agent"),
        Key::Allow => Some("Allow"),
        Key::Disallow => Some("Disallow"),
        Key::Sitemap => Some("Sitemap"),
        Key::Other => None,
    }
}
