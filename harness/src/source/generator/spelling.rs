//! From lines to bytes: letter case, white space, comments, line ends, and slips of the pen.

use robots_reference::{BYTE_ORDER_MARK, Key};

use super::Line;
use super::dice::Dice;
use crate::source::differential::plain_key;

const SPACES: &[&str] = &["", "", " ", "  ", "\t", "\t\t", " \t "];
const OTHER_SPACES: &[&str] = &["", "", "\x0B", "\x0C", "\u{A0}", "\u{3000}"];
const COMMENTS: &[&str] = &[
    "#",
    " # note",
    "#note",
    "\t#",
    " # a: /b",
    "#*$",
    " # a # b",
    " # Allow: /",
    " # é",
];

pub fn file(dice: &mut Dice, lines: &[Line]) -> Vec<u8> {
    let (cased, spaced, commented) = (dice.oddity(8), dice.oddity(6), dice.oddity(6));
    let (misspelt, colonless, oddly_spaced) = (dice.oddity(30), dice.oddity(40), dice.oddity(40));
    let ends: &[&str] = match dice.within(0..=15) {
        13 => &["\r\n"],
        14 => &["\r"],
        15 => &["\n", "\r", "\r\n", "\n\r"],
        _ => &["\n"],
    };
    let mut file = Vec::new();
    let mut end = "";
    for line in lines {
        file.extend(end.as_bytes());
        end = dice.pick(ends);
        let (key, value) = match line {
            Line::Record(key, value) => (*key, value),
            Line::Raw(text) => {
                file.extend(text);
                continue;
            }
        };
        let mut name = if dice.shows(misspelt) {
            misspelling(dice, key)
        } else {
            plain_key(key)
        }
        .to_owned();
        if dice.shows(cased) {
            let mixed = name.chars().map(|c| {
                if dice.one_in(2) {
                    c.to_ascii_uppercase()
                } else {
                    c.to_ascii_lowercase()
                }
            });
            name = [mixed.collect(), name.to_lowercase(), name.to_uppercase()][dice.within(0..=2)]
                .clone();
        }
        let mut gaps = ["", "", " ", ""];
        for (oddity, spaces) in [(spaced, SPACES), (oddly_spaced, OTHER_SPACES)] {
            if dice.shows(oddity) {
                gaps = gaps.map(|_| dice.pick(spaces));
            }
        }
        let colon = if dice.shows(colonless) {
            dice.pick(&[" ", "\t", ";", "=", "::"])
        } else {
            ":"
        };
        let comment = if dice.shows(commented) {
            dice.pick(COMMENTS)
        } else {
            ""
        };
        file.extend(
            [gaps[0], &name, gaps[1], colon, gaps[2]]
                .concat()
                .as_bytes(),
        );
        file.extend([value, gaps[3].as_bytes(), comment.as_bytes()].concat());
    }
    if !dice.one_in(10) {
        file.extend(end.as_bytes());
    }
    if dice.one_in(30) {
        // Google skips a part of the mark too. Some reading permits that only right before a key.
        let lengths: &[usize] = if file.starts_with(b"User-agent:") {
            &[3, 3, 2, 1]
        } else {
            &[3]
        };
        file.splice(..0, BYTE_ORDER_MARK[..dice.pick(lengths)].iter().copied());
    }
    file
}

fn misspelling(dice: &mut Dice, key: Key) -> &'static str {
    dice.pick(match key {
        Key::UserAgent => &[
            "Useragent",
            "User agent",
            "User-agents",
            "User_agent",
            "Usr-agent",
            "Agent",
        ],
        Key::Allow => &["Allowed", "Alow", "Allows", "Permit"],
        _ => &[
            "Dissallow",
            "Dissalow",
            "Disalow",
            "Diasllow",
            "Disallaw",
            "Disallowed",
            "Dis-allow",
            "Deny",
        ],
    })
}
