//! Section 2.2.2: percent-encoding.
//!
//! The RFC encodes both sides and then compares. We compare octet by octet and remember how each
//! was spelt, which comes to the same and raises a question only where two spellings meet.

use std::borrow::Cow;

use crate::Reader;
use crate::Reading::*;

/// A path or a pattern, decoded once.
#[derive(Debug)]
pub(crate) struct Text<'a> {
    pub octets: Cow<'a, [u8]>,
    /// Where the octets stand that were written as escapes, in order.
    escapes: Vec<usize>,
}

impl<'a> Text<'a> {
    /// Takes every octet as itself.
    pub fn verbatim(octets: Cow<'a, [u8]>) -> Self {
        Self {
            octets,
            escapes: Vec::new(),
        }
    }

    /// Decodes each escape, whatever the case of its digits. Any other `%` stands for itself.
    pub fn decode(written: Cow<'a, [u8]>, reader: &impl Reader) -> Self {
        let mut text = Self::verbatim(written);
        if text.octets.contains(&b'%') {
            let written = std::mem::take(&mut text.octets);
            let mut rest = &written[..];
            while let Some(&first) = rest.first() {
                let escape = leading_escape(rest);
                text.escapes.extend(escape.map(|_| text.octets.len()));
                text.octets.to_mut().push(escape.unwrap_or(first));
                rest = &rest[escape.map_or(1, |_| 3)..];
            }
        }
        if reader.takes(CaseFolded, b"") {
            text.octets.to_mut().make_ascii_lowercase();
        }
        text
    }

    /// Where this character stands unescaped.
    pub fn find_all(&self, character: u8) -> impl Iterator<Item = usize> {
        memchr::memchr_iter(character, &self.octets).filter(|&at| !self.is_escape(at))
    }

    /// Does this pattern's octet at `at` match the same octet in the path, as each is spelt?
    pub fn is_spelt_like(
        &self,
        at: usize,
        path: &Text,
        path_at: usize,
        reader: &impl Reader,
    ) -> bool {
        match (self.octets[at], self.is_escape(at), path.is_escape(path_at)) {
            (octet, true, _) if is_unreserved(octet) => reader.takes(PatternDecoded, b""),
            (_, true, true) | (_, false, false) => true,
            // 2.2.3, Figure 6.
            (b'*' | b'$', true, false) => reader.takes(SpecialMatched, b""),
            // A wildcard has led into the query, so each such pattern may be read its own way.
            (octet, ..)
                if is_reserved(octet) && path.is_in_query(path_at) && !self.is_in_query(at) =>
            {
                !reader.takes(ReservedDistinct, &self.octets)
            }
            _ => {
                self.is_in_figure_4(at) && path.keeps_question_marks(path_at, reader)
                    || path.equals_escape(path_at, reader)
            }
        }
    }

    /// Figure 4 shows only the `?` that starts the query. A reader may escape a later one.
    fn keeps_question_marks(&self, before: usize, reader: &impl Reader) -> bool {
        let second = memchr::memchr_iter(b'?', &self.octets[..before]).nth(1);
        second.is_none() || reader.takes(ReservedDistinct, b"?")
    }

    /// The "path to match" of Figure 4.
    pub fn normalised(&self, reader: &impl Reader) -> Vec<u8> {
        let mut normalised = Vec::new();
        for (at, &octet) in self.octets.iter().enumerate() {
            let escaped = match octet {
                0x80.. => true,
                _ if is_unreserved(octet) => false,
                b'*' | b'$' if !self.is_escape(at) => false,
                _ => {
                    let is_like_escape = self.is_escape(at)
                        || self.is_in_figure_4(at)
                        || self.equals_escape(at, reader);
                    is_like_escape && reader.takes(ThreeOctets, b"")
                }
            };
            match escaped {
                true => normalised.extend(escape(octet)),
                false => normalised.push(octet),
            }
        }
        normalised
    }

    /// Is the character at `at` the same whether it is escaped or not?
    fn equals_escape(&self, at: usize, reader: &impl Reader) -> bool {
        let in_query = || self.is_in_query(at);
        match self.octets[at] {
            octet if is_unreserved(octet) || !octet.is_ascii() => true,
            b'/' | b'?' if !in_query() => false,
            octet if is_reserved(octet) && in_query() => !reader.takes(ReservedDistinct, &[octet]),
            octet if is_reserved(octet) => reader.takes(ReservedEqual, &[octet]),
            octet => reader.takes(NonUriEqual, &[octet]),
        }
    }

    fn is_escape(&self, at: usize) -> bool {
        self.escapes.binary_search(&at).is_ok()
    }

    fn is_in_query(&self, at: usize) -> bool {
        self.find_all(b'?').next().is_some_and(|query| query < at)
    }

    /// Figure 4 escapes `:` and `/` in a query value: after `?` and `=`, with no `&` or wildcard since.
    fn is_in_figure_4(&self, at: usize) -> bool {
        let starts_value = |last: usize| {
            self.octets[last] == b'=' && !self.is_escape(last) && self.is_in_query(last)
        };
        b":/".contains(&self.octets[at])
            && memchr::memrchr3(b'=', b'&', b'*', &self.octets[..at]).is_some_and(starts_value)
    }
}

/// RFC 3986, 2.3: the characters that never need an escape.
pub fn is_unreserved(octet: u8) -> bool {
    octet.is_ascii_alphanumeric() || b"-._~".contains(&octet)
}

/// RFC 3986, 2.2.
fn is_reserved(octet: u8) -> bool {
    b":/?#[]@!$&'()*+,;=".contains(&octet)
}

/// The octet that the text's leading `%XX` stands for.
pub(crate) fn leading_escape(text: &[u8]) -> Option<u8> {
    let digit = |octet: &u8| char::from(*octet).to_digit(16);
    match text {
        [b'%', high, low, ..] => u8::try_from(digit(high)? * 16 + digit(low)?).ok(),
        _ => None,
    }
}

/// `%XX`, in upper case.
pub(crate) fn escape(octet: u8) -> [u8; 3] {
    let digit = |value: u8| b"0123456789ABCDEF"[usize::from(value)];
    [b'%', digit(octet / 16), digit(octet % 16)]
}
