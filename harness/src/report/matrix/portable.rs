//! Text that came from one machine, with that machine taken out of it.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::report::visible;

static LOOPBACK_PORT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(127(?:\.\d+){3}|localhost|\[::1\])(:|', port=|, port )\d+"));

/// The folders of an absolute path.
static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(^|[\s"'`(\[<=]|file://)(?:/|[A-Za-z]:\\)(?:[^\s"'`<>/\\]+[/\\]+)+"#)
});

static MEMORY_ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b0x[0-9a-f]{8,}"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub(super) fn without_ports(text: &str) -> String {
    LOOPBACK_PORT.replace_all(text, "${1}${2}PORT").into()
}

/// The gist of an error. What follows it is a trace or a log, and never the same twice.
pub(super) fn message(text: &str) -> String {
    let own = text.split("; its standard error ends:").next();
    let lines: Vec<_> = own.unwrap_or(text).trim().lines().map(str::trim).collect();
    let headings = lines.iter().take_while(|line| line.ends_with(':')).count();
    let line = without_ports(&lines[..lines.len().min(headings + 1)].join(" "));
    let line = MEMORY_ADDRESS.replace_all(&line, "0x…");
    visible::short(&*FOLDERS.replace_all(&line, "${1}…/"))
}

/// A word of a command: a path within the current folder becomes relative, and any other is cut.
pub(super) fn argument(word: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    match Path::new(word).strip_prefix(here) {
        Ok(relative) if relative.as_os_str().is_empty() && !word.is_empty() => ".".into(),
        Ok(relative) => relative.to_string_lossy().into(),
        Err(_) => FOLDERS.replace_all(word, "${1}…/").into(),
    }
}
