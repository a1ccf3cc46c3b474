//! The lines of a robots.txt that a reader needs to see.

use robots_reference::{Line, lines};

use super::visible;

/// A file up to this long is shown whole.
const MOST_LINES: usize = 20;

/// Of a longer file, so many lines are shown at each end.
const LINES_AT_EACH_END: usize = 4;

/// The file with line numbers, `>` at the deciding line, and invisible bytes shown.
pub fn excerpt(robots: &[u8], deciding: Option<usize>) -> Vec<String> {
    let lines: Vec<_> = lines(robots).collect();
    let is_shown = |number: usize| {
        lines.len() <= MOST_LINES
            || number <= LINES_AT_EACH_END
            || number + LINES_AT_EACH_END > lines.len()
            || deciding.is_some_and(|line| line.abs_diff(number) <= 1)
    };
    let width = lines.len().to_string().len();
    let mut shown = Vec::new();
    for line in &lines {
        if is_shown(line.number) {
            let mark = if deciding == Some(line.number) {
                '>'
            } else {
                ' '
            };
            let row = format!("{mark} {:width$} | {}", line.number, spelt(robots, line));
            shown.push(row.trim_end().into());
        } else if is_shown(line.number - 1) {
            shown.push(format!("  {:width$} | …", ""));
        }
    }
    match lines.len() {
        0 => shown.push("  (an empty file)".into()),
        1..=MOST_LINES => {}
        _ => shown.push(format!("  ({} bytes in all)", robots.len())),
    }
    shown
}

/// The line, with a dot for each space at its end, and its line end unless that is a line feed.
fn spelt(robots: &[u8], line: &Line) -> String {
    let text = visible::short(line.text);
    let dots = "·".repeat(text.len() - text.trim_end().len());
    let end = match &robots[line.start + line.text.len()..] {
        [b'\r', b'\n', ..] => r"\r\n",
        [b'\r', ..] => r"\r",
        [] => " (no line end)",
        _ => "",
    };
    format!("{}{dots}{end}", text.trim_end())
}
