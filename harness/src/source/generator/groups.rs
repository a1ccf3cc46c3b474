//! The lines of a file: groups for the crawler and for others, and what stands between them.

use robots_reference::Key;

use super::Line;
use super::dice::Dice;
use super::paths::Paths;

/// Kinds of lines that must change nothing. The last kind is open to several readings.
#[rustfmt::skip]
const BETWEEN: &[&[&[u8]]] = &[
    &[b""],
    &[b"", b" ", b"\t"],
    &[b"#", b"# note", b"  # note", b"#Disallow: /", b"# Allow: /", b"# User-agent: *", b"# a \\", b"# caf\xC3\xA9 \xE2\x80\xA6"],
    // What some languages take for a line end.
    &[b"# \x0CDisallow: /", b"# \x0BAllow: /", b"# \x1CDisallow: /", b"# \x1EDisallow: /", b"# \xC2\x85Disallow: /", b"# \xE2\x80\xA8Disallow: /", b"# \xE2\x80\xA9Allow: /", b"# \xC3\x85Disallow: /"],
    &[b"Sitemap: http://example.com/s.xml", b"Sitemap: http://example.com/s.xml", b"sitemap: /s.xml", b"Sitemap:", b"Sitemap: http://[a/"],
    &[b"Crawl-delay: 5", b"Crawl-delay: 5", b"crawl-delay: 0.5", b"Crawl-delay: soon", b"Crawl-delay:", b"Crawl-delay: -1", b"Crawl-delay: 86400", b"Crawl-delay: 99999999999999999999", b"Crawl-delay: 1e999", b"Crawl-delay: NaN"],
    &[b"Noindex: /", b"Noindex: /a", b"Nofollow: /", b"Host: example.com", b"Request-rate: 1/5", b"Request-rate: a/0", b"Request-rate: 1/0", b"Request-rate: 5", b"ACAP-disallow: /", b"Visit-time: 0600-0845", b"Clean-param: a /", b"Content-Signal: search=yes", b"Unknown: /a", b"X-Disallow-Not: /", b"Other-user-agent: *"],
    &[b"some words", b"word", b":", b": /", b"/a", b"*", b"; Disallow: /", b"/// Disallow: /", b"say Disallow: /", b"=", b"%", b"\\"],
    &[b"<html>", b"<!DOCTYPE html>", b"<body><p>Not found</p>", b"</html>", b"<!-- note -->", b"<p>Disallow: /</p>", b"x<br>Disallow: /", b"/*", b"*/", b"<?xml version=\"1.0\"?>", b"{\"a\": 1}"],
    &[b"\0", b"# \0", b"# \0Disallow: /", b"\xFF", b"# caf\xE9", b"\xC3", b"\x1A", b"\x01\x02", b"\xEF\xBB\xBF", b"\x0C", b"\xF0\x9F"],
    &[b"Disallow", b"Disallow ", b"Allow", b"User-agent", b"User-agent:"],
];

pub const OTHER_TOKEN: &str = "BarSpider";

/// The crawler's product token.
pub fn product_token(dice: &mut Dice) -> &'static str {
    match dice.one_in(4) {
        false => "FooBot",
        true => dice.pick(&[
            "foobot",
            "FOOBOT",
            "Foo-Bot",
            "Foo_Bot",
            "FooBot-News",
            "F",
            "Googlebot",
            "Googlebot-Image",
            "_",
            "AbcdefghijklmnopqrstuvwxyZ",
            "a-",
            "constructor",
            "__proto__",
            "FooBotWithAVeryLongProductTokenThatGoesOnAndOnForMoreThanSixtyFourLetters",
        ]),
    }
}

pub fn lines(dice: &mut Dice, token: &str, paths: &mut Paths) -> Vec<Line> {
    let (near_names, odd_names, ungrouped) = (dice.oddity(5), dice.oddity(16), dice.one_in(16));
    let is_shared = dice.one_in(3);
    // This is where a line that ends a group by mistake does its harm.
    let among_agents = (is_shared && dice.one_in(3)).then(|| dice.pick(&BETWEEN[..7]));
    let mut lines = Vec::new();
    // Where all else is closed, it is the allow rules that decide.
    let is_closed = dice.one_in(4);
    let mut rules = |dice: &mut Dice, lines: &mut Vec<Line>, count| {
        let start = lines.len();
        for _ in 0..count {
            let key = if is_closed != dice.one_in(4) {
                Key::Allow
            } else {
                Key::Disallow
            };
            lines.push(Line::Record(key, paths.pattern(dice)));
        }
        if is_closed && count > 0 {
            lines.insert(
                dice.pick(&[start, lines.len()]),
                Line::Record(Key::Disallow, b"/".into()),
            );
        }
    };
    rules(dice, &mut lines, usize::from(ungrouped));
    let groups = if dice.one_in(40) {
        0
    } else {
        dice.pick(&[1, 1, 1, 1, 2, 2, 2, 3, 4])
    };
    for _ in 0..groups {
        for _ in 0..if is_shared { dice.within(1..=3) } else { 1 } {
            let name = if dice.shows(near_names) {
                near_name(dice, token)
            } else if dice.shows(odd_names) {
                let rest = dice.pick(&[
                    "/1.2",
                    "2",
                    " Bot",
                    ", BarBot",
                    "*",
                    ".",
                    "é",
                    " Disallow: /",
                    "(",
                    "[",
                ]);
                format!("{}{rest}", dice.pick(&[token, "*", "BarBot", ""]))
            } else if groups == 1 && !is_shared {
                dice.pick(&[token, "*"]).into()
            } else {
                dice.pick(&[token, "*", OTHER_TOKEN]).into()
            };
            lines.push(Line::Record(Key::UserAgent, name.into()));
            match among_agents {
                // Few parsers stumble on more than one of a kind.
                Some(kind) if dice.one_in(4) => {
                    lines.extend(kind.iter().map(|&line| Line::Raw(line.into())))
                }
                Some(kind) => lines.push(Line::Raw(dice.pick(kind).into())),
                None => {}
            }
        }
        let count = dice.pick(if groups == 1 {
            &[1, 1, 1, 2, 2, 3, 4, 6]
        } else {
            &[1, 1, 1, 1, 2, 2, 3, 0]
        });
        rules(dice, &mut lines, count);
    }
    match dice.within(0..=5) {
        // A few lines of one kind, here and there.
        4 => {
            let kind = dice.pick(BETWEEN);
            for _ in 0..dice.within(1..=3) {
                lines.insert(
                    dice.within(0..=lines.len()),
                    Line::Raw(dice.pick(kind).into()),
                );
            }
        }
        // Lines of one kind or of all, in every gap: most parsers have no bug there, and are through with it sooner.
        5 => {
            let kind = dice.one_in(2).then(|| dice.pick(BETWEEN));
            for at in (0..=lines.len()).rev() {
                for _ in 0..dice.within(1..=2) {
                    let kind = kind.unwrap_or_else(|| dice.pick(&BETWEEN[..BETWEEN.len() - 1]));
                    lines.insert(at, Line::Raw(dice.pick(kind).into()));
                }
            }
        }
        _ => {}
    }
    lines
}

/// The token in another case, or a different one that looks much like it.
fn near_name(dice: &mut Dice, token: &str) -> String {
    let (head, tail) = token.split_at(token.len() / 2);
    match dice.within(0..=9) {
        0 | 1 => token.to_lowercase(),
        2 | 3 => token.to_uppercase(),
        4 if !head.is_empty() => dice
            .pick(&[
                head,
                &token[..token.len() - 1],
                token.split(['-', '_']).next().unwrap_or(head),
            ])
            .into(),
        5 => tail.into(),
        6 => format!("{token}{}", dice.pick(&["s", "-News", "_b", "-"])),
        7 => format!("{}{token}", dice.pick(&["My", "My-", "_"])),
        8 => token.replace('-', dice.pick(&["_", ""])),
        _ => dice
            .pick(&["Googlebot", "Mozilla", "all", "bot", "robot"])
            .into(),
    }
}
