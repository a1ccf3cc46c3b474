//! Edits that each remove one kind of oddity. Whatever survives them all is part of the cause.

use bstr::ByteSlice;
use percent_encoding::{CONTROLS, percent_decode, percent_encode};
use robots_reference::{BYTE_ORDER_MARK, Key, Reading, Readings, records};

use crate::source::differential::Probe;
use crate::source::differential::edits::{
    OTHER_AGENT, PLAIN_AGENT, READER, characters, plain_key, respelt,
};

/// Slips of the pen are looked for only in a file with no more records than this.
const FEW_RECORDS: usize = 100;

/// A reader who understands such slips.
const LENIENT: Readings = (READER.pin(Reading::MisspeltAccepted)).pin(Reading::SpaceForColon);

/// The edits of lines and agents.
pub const TIDYING: &[fn(&Probe) -> Probe] = &[
    no_byte_order_mark,
    line_feeds_only,
    last_line_ends,
    no_comment_after_a_record,
    usual_spacing,
    usual_keys,
    plain_token,
    lower_case_tokens,
    token_for_star,
    one_token_for_all_others,
];

type PathEdit = fn(&[u8]) -> Vec<u8>;

/// The edits of patterns and the path.
pub const PLAINER_PATHS: &[PathEdit] = &[
    no_leading_wildcard,
    no_empty_segment,
    one_slash,
    escapes_as_letters,
    one_letter_beyond_ascii,
];

fn without_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

fn no_byte_order_mark(probe: &Probe) -> Probe {
    probe.with_robots(without_mark(&probe.robots).into())
}

fn line_feeds_only(probe: &Probe) -> Probe {
    probe.with_robots(probe.robots.replace("\r\n", "\n").replace("\r", "\n"))
}

fn last_line_ends(probe: &Probe) -> Probe {
    match probe.robots.last() {
        None | Some(b'\n' | b'\r') => probe.clone(),
        Some(_) => probe.with_robots([&probe.robots[..], b"\n"].concat()),
    }
}

/// The probe with one of its slips of the pen mended, for each of them.
pub fn one_slip_mended(probe: &Probe) -> impl Iterator<Item = Probe> {
    let strict: Vec<_> = records(&probe.robots, &READER).collect();
    let is_short = strict.len() <= FEW_RECORDS;
    let slips = records(&probe.robots, &LENIENT).take_while(move |_| is_short);
    (slips.filter(move |record| !strict.contains(record))).filter_map(|slip| {
        let mended = respelt(plain_key(slip.key).as_bytes(), &slip);
        Some(probe.with_range(probe.range_of(slip.line.text)?, &mended))
    })
}

fn no_comment_after_a_record(probe: &Probe) -> Probe {
    probe.with_parts(|record| {
        let text = record.line.text;
        Some((&text[text.find_byte(b'#')?..], Vec::new()))
    })
}

/// One space after the colon, and none elsewhere.
fn usual_spacing(probe: &Probe) -> Probe {
    probe.with_parts(|record| {
        let before_comment = without_mark(record.line.text).split_str("#").next()?;
        Some((before_comment, respelt(record.name, record)))
    })
}

fn usual_keys(probe: &Probe) -> Probe {
    probe.with_parts(|record| {
        (record.key.is_defined()).then(|| (record.name, plain_key(record.key).into()))
    })
}

/// With the values of some `user-agent` lines replaced.
pub fn renamed(probe: &Probe, rename: impl Fn(&[u8]) -> Option<Vec<u8>>) -> Probe {
    probe.with_parts(|record| match record.key {
        Key::UserAgent => Some((record.value, rename(record.value)?)),
        _ => None,
    })
}

fn is_own(probe: &Probe, name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(probe.agent.as_bytes())
}

fn plain_token(probe: &Probe) -> Probe {
    Probe {
        agent: PLAIN_AGENT.into(),
        ..renamed(probe, |name| {
            is_own(probe, name).then(|| PLAIN_AGENT.into())
        })
    }
}

fn lower_case_tokens(probe: &Probe) -> Probe {
    Probe {
        agent: probe.agent.to_lowercase(),
        ..renamed(probe, |name| Some(name.to_ascii_lowercase()))
    }
}

fn token_for_star(probe: &Probe) -> Probe {
    renamed(probe, |name| {
        (name == b"*").then(|| probe.agent.clone().into())
    })
}

fn one_token_for_all_others(probe: &Probe) -> Probe {
    renamed(probe, |name| {
        (name != b"*" && !is_own(probe, name)).then(|| OTHER_AGENT.into())
    })
}

fn no_leading_wildcard(text: &[u8]) -> Vec<u8> {
    match text {
        [b'*', ..] => [b"/", text].concat(),
        _ => text.into(),
    }
}

fn no_empty_segment(text: &[u8]) -> Vec<u8> {
    text.replace("//", "/c/")
}

fn one_slash(text: &[u8]) -> Vec<u8> {
    let (first, rest) = text.split_at(text.len().min(1));
    [first, &rest.replace("/", "c")].concat()
}

/// Some characters are also line ends or marks, which would take the blame.
fn one_letter_beyond_ascii(text: &[u8]) -> Vec<u8> {
    let plain = |character| match percent_decode(character).decode_utf8() {
        Ok(meaning) if !meaning.is_ascii() && character.is_ascii() => b"%C3%A9",
        Ok(meaning) if !meaning.is_ascii() => "é".as_bytes(),
        _ => character,
    };
    characters(text)
        .into_iter()
        .flat_map(plain)
        .copied()
        .collect()
}

/// Plain text of the same shape.
fn escapes_as_letters(text: &[u8]) -> Vec<u8> {
    let escaped = percent_encode(text, CONTROLS).to_string();
    match escaped.contains('%') {
        true => escaped.to_lowercase().replace('%', "x").into(),
        false => text.into(),
    }
}
