//! Text from files and adapters, made safe to show: nothing in it is invisible or moves the cursor.

use std::path::Path;

use robots_cases::ORIGIN;

/// The longest text that [`short`] leaves whole, in characters.
const SHORT: usize = 160;

/// One line, with control and invisible characters, and bytes that are not UTF-8, as escapes.
///
/// ```
/// assert_eq!(robots_conformance::report::visible::text(b"a\x1b[2J\xff\t"), r"a\u{1b}[2J\xFF\t");
/// ```
pub fn text(octets: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in octets.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '"' | '\'' | '\\' => shown.push(c),
                _ => shown.extend(c.escape_debug()),
            }
        }
        shown.extend(
            chunk
                .invalid()
                .iter()
                .map(|octet| format!("\\x{octet:02X}")),
        );
    }
    shown
}

/// Like [`text`], with the middle of a long one left out.
pub fn short(octets: impl AsRef<[u8]>) -> String {
    let shown: Vec<char> = text(&octets).chars().collect();
    if shown.len() <= SHORT {
        return shown.into_iter().collect();
    }
    let (head, tail) = (&shown[..SHORT / 2], &shown[shown.len() - SHORT / 4..]);
    format!(
        "{}… ({} bytes in all) …{}",
        String::from_iter(head),
        octets.as_ref().len(),
        String::from_iter(tail)
    )
}

/// Like [`text`] for each line, keeping the line breaks.
pub fn lines(message: &str) -> String {
    message.lines().map(text).collect::<Vec<_>>().join("\n")
}

/// Like [`text`], for a file's name.
pub fn path(path: &Path) -> String {
    text(path.as_os_str().as_encoded_bytes())
}

/// Like [`short`], without the origin that nearly every URL in a check has.
pub fn url(url: &str) -> String {
    let path = url
        .strip_prefix(ORIGIN)
        .filter(|path| path.starts_with('/'));
    short(path.unwrap_or(url))
}

/// A command to paste into a POSIX shell.
///
/// ```
/// use robots_conformance::report::visible::command;
///
/// assert_eq!(command(&["sh", "-c", "cd a\n./b", "c d"]), r"sh -c $'cd a\012./b' 'c d'");
/// ```
pub fn command(words: &[impl AsRef<str>]) -> String {
    let words: Vec<_> = words.iter().map(|word| quoted(word.as_ref())).collect();
    words.join(" ")
}

fn quoted(word: &str) -> String {
    if let Ok(quoted) = shlex::try_quote(word)
        && text(word) == word
    {
        return quoted.into();
    }
    // The one form of quoting in which a shell turns an escape back into the octet.
    let escape = |octet| match octet {
        b' '..=b'~' if !b"'\\".contains(&octet) => char::from(octet).to_string(),
        _ => format!("\\{octet:03o}"),
    };
    format!("$'{}'", String::from_iter(word.bytes().map(escape)))
}
