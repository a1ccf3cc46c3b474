//! The fine part of shrinking: fewer and plainer characters.

use std::ops::Range;

use bstr::ByteSlice;
use percent_encoding::percent_decode;
use robots_reference::{Key, lines, records};

use super::tidying::{PLAINER_PATHS, renamed};
use super::{Guard, MANY, Shrinker};
use crate::source::differential::Probe;
use crate::source::differential::edits::{READER, characters, is_alike, is_rule};
use crate::source::differential::features::LONG_TOKEN;

impl Shrinker<'_> {
    pub(super) fn shrink_text(&mut self) {
        self.guard = Guard::Any;
        // From the path and the patterns together, since neither may do without the other.
        let after_slash =
            |probe: &Probe| characters(probe.path().as_bytes()).len().saturating_sub(1);
        self.remove_chunks(after_slash, |probe, chunk| {
            let path = characters(probe.path().as_bytes());
            let unwanted = &path[chunk.start + 1..chunk.end + 1];
            probe.with_paths(|text| {
                let mut text = characters(text);
                let is_at = |at: &usize| {
                    text.len() >= at + unwanted.len()
                        && text[*at..]
                            .iter()
                            .zip(unwanted)
                            .all(|(a, b)| is_alike(a, b))
                };
                if let Some(at) = [chunk.start + 1]
                    .into_iter()
                    .chain(1..text.len().min(MANY))
                    .find(is_at)
                {
                    text.drain(at..at + unwanted.len());
                }
                text.concat()
            })
        });
        self.remove_chunks(after_slash, |probe, chunk| {
            let mut path = characters(probe.path().as_bytes());
            path.drain(chunk.start + 1..chunk.end + 1);
            probe.clone().with_path(&path.concat())
        });
        for index in 0..free_texts(self.probe()).len().min(MANY / 4) {
            let range = |probe: &Probe| free_texts(probe).get(index).cloned().unwrap_or(0..0);
            self.remove_chunks(
                |probe| characters(&probe.robots[range(probe)]).len(),
                |probe, chunk| {
                    let mut text = characters(&probe.robots[range(probe)]);
                    text.drain(chunk);
                    Some(probe.with_range(range(probe), &text.concat()))
                },
            );
        }
        self.remove_odd_white_space();
        self.shorten_token();
        self.simplify_characters();
    }

    /// Tidying passes over a line that it does not understand, and such white space can make one.
    fn remove_odd_white_space(&mut self) {
        let places = |probe: &Probe| {
            let is_odd = |c: char| c.is_whitespace() && !" \r\n".contains(c);
            let odd = probe.robots.char_indices().filter(|(.., c)| is_odd(*c));
            Vec::from_iter(odd.map(|(start, end, _)| start..end).take(MANY))
        };
        self.remove_chunks(
            |probe| places(probe).len(),
            |probe, chunk| {
                let unwanted = places(probe).drain(chunk).rev().collect::<Vec<_>>();
                let without = |probe: Probe, range| probe.with_range(range, b"");
                Some(unwanted.into_iter().fold(probe.clone(), without))
            },
        );
    }

    /// In the crawler's token and the file's names together, lest a near miss be put down to length.
    fn shorten_token(&mut self) {
        self.remove_chunks(
            |probe| probe.agent.len().saturating_sub(LONG_TOKEN),
            |probe, chunk| {
                let (mut agent, start) = (probe.agent.clone(), LONG_TOKEN / 2);
                let unwanted: String = agent
                    .drain(start + chunk.start..start + chunk.end)
                    .collect();
                let renamed = renamed(probe, |name| Some(name.replacen(&unwanted, "", 1)));
                Some(Probe { agent, ..renamed })
            },
        );
    }

    /// Tries letters in place of all else, and raw characters in place of escapes.
    fn simplify_characters(&mut self) {
        self.guard = Guard::None;
        let probe = self.probe().clone();
        let with_path = |path: String| probe.clone().with_path(path.as_bytes());
        if !probe.path().starts_with('/') {
            self.attempt_some(with_path(format!("/{}", probe.path())));
        }
        let patterns = records(&probe.robots, &READER).filter(is_rule);
        let mut all: Vec<_> = patterns
            .take(MANY)
            .flat_map(|rule| characters(rule.value))
            .chain(characters(probe.path().as_bytes()))
            .collect();
        all.sort_unstable();
        all.dedup();
        for odd in all
            .into_iter()
            .filter(|text| !matches!(text, [b'a'..=b'c' | b'/']))
            .take(MANY)
        {
            let decoded: Vec<u8> = percent_decode(odd).collect();
            let replacements = [
                (true, b"a".to_vec()),
                (true, b"b".to_vec()),
                (true, b"c".to_vec()),
                (false, b"c".to_vec()),
                (false, decoded),
                (
                    false,
                    if odd.len() > 1 {
                        odd.to_ascii_uppercase()
                    } else {
                        odd.to_ascii_lowercase()
                    },
                ),
            ];
            for (any_spelling, plain) in replacements {
                let edited = self.probe().with_paths(|text| {
                    let replace = |old| {
                        if old == odd || any_spelling && is_alike(old, odd) {
                            &plain[..]
                        } else {
                            old
                        }
                    };
                    characters(text)
                        .into_iter()
                        .flat_map(replace)
                        .copied()
                        .collect()
                });
                if self.attempt_some(edited) {
                    break;
                }
            }
        }
        for edit in PLAINER_PATHS {
            self.attempt_some(self.probe().with_paths(edit));
        }
    }
}

/// Where text can be taken out without making a new oddity: a pattern between its first character
/// and its end, runs of spaces, a comment, and a line that is no record.
fn free_texts(probe: &Probe) -> Vec<Range<usize>> {
    let after_first = |text: &[u8]| probe.range_of(text.get(1..)?);
    let mut known = records(&probe.robots, &READER).peekable();
    let mut texts = Vec::new();
    for line in lines(&probe.robots).take(MANY) {
        let Some(record) = known.next_if(|record| record.line == line) else {
            texts.extend(after_first(line.text));
            continue;
        };
        if record.key != Key::UserAgent {
            texts.extend(after_first(record.value));
        }
        if let (Some(name), Some(value)) =
            (probe.range_of(record.name), probe.range_of(record.value))
        {
            texts.extend(Some(name.end + 2..value.start).filter(|gap| !gap.is_empty()));
        }
        texts.extend(
            line.text
                .find_byte(b'#')
                .and_then(|at| after_first(&line.text[at..])),
        );
    }
    texts
}
