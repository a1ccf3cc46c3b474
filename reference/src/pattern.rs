//! Sections 2.2.2 and 2.2.3: what a path pattern matches, and with how many octets.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use memchr::memmem;

use crate::Reader;
use crate::Reading::*;
use crate::encoding::Text;
use crate::syntax::{is_space_or_control, lacks_slash};

/// A path pattern, ready to be matched.
#[derive(Debug)]
pub(crate) struct Pattern<'a> {
    /// Without the final `$`. Each unescaped `*` is a wildcard.
    pub text: Text<'a>,
    /// It ended with `$`.
    pub anchored: bool,
    /// Its length in the file.
    pub written: usize,
}

/// Where a pattern's last literal piece stands in the path, at the earliest.
pub(crate) struct Found {
    piece: Range<usize>,
    at: usize,
}

impl<'a> Pattern<'a> {
    /// Reads a rule's value. `None` if it matches nothing, as an empty one does.
    pub fn read(value: &'a [u8], reader: &impl Reader) -> Option<Self> {
        let mut value = as_utf8(value, reader);
        if lacks_slash(&value) && reader.takes(SlashAdded, b"") {
            value.to_mut().insert(0, b'/');
        }
        if value.is_empty() || lacks_slash(&value) {
            return None;
        }
        let written = value.len();
        let ends =
            |&octet: &u8| is_space_or_control(octet) && reader.takes(NonUriEndsPattern, &[octet]);
        let end = value.iter().position(ends).unwrap_or(written);

        // `$` designates the end of the pattern.
        let (end, anchored) = match value[..end].find_byte(b'$') {
            None => (end, false),
            Some(at) if at + 1 == end || reader.takes(DollarAnchors, b"") => (at, true),
            Some(_) if reader.takes(DollarMatchesNothing, b"") => return None,
            Some(_) if value[end - 1] == b'$' => (end - 1, true),
            Some(_) => (end, false),
        };
        let text = Text::decode(truncate(value, end), reader);
        Some(Self {
            text,
            anchored,
            written,
        })
    }

    /// The match starts at the path's first octet, and `*` stands for any octets or none. Taking
    /// each literal piece at its earliest leaves the most room for the rest, so we never go back.
    pub fn find(&self, path: &Text, reader: &impl Reader) -> Option<Found> {
        let length = self.text.octets.len();
        let mut found = Found { piece: 0..0, at: 0 };
        let mut start = 0;
        for end in self.text.find_all(b'*').chain([length]) {
            let piece = start..end;
            let from = found.at + found.piece.len();
            let at = if self.anchored && end == length {
                path.octets.len().checked_sub(piece.len())?
            } else if start == 0 {
                0
            } else {
                self.earliest(&piece, path, from, reader)?
            };
            if at < from || start == 0 && at > 0 || !self.stands_at(&piece, path, at, reader) {
                return None;
            }
            found = Found { piece, at };
            start = end + 1;
        }
        Some(found)
    }

    /// If an escape is three octets, text can begin or end inside one: `/*20` in `/a%20b`.
    pub fn find_inside_escape(&self, path: &Text, reader: &impl Reader) -> Option<Found> {
        let is_hex = |at: usize| match self.text.octets.get(at) {
            Some(b'a'..=b'f') => reader.takes(CaseFolded, b""),
            other => other.is_some_and(u8::is_ascii_hexdigit),
        };
        let could = self.text.find_all(b'*').any(|at| is_hex(at + 1))
            || self.text.find_all(b'%').next().is_some();
        if !(could && reader.takes(ThreeOctets, b"")) {
            return None;
        }
        let (mut own, mut spelt_path) = (self.text.normalised(reader), path.normalised(reader));
        // Figure 6 can be met by escaping each `*` and `$` that stands for itself.
        if reader.takes(ReservedEqual, b"*$") {
            own = own.replace("$", "%24");
            spelt_path = spelt_path.replace("$", "%24").replace("*", "%2A");
        }
        if reader.takes(CaseFolded, b"") {
            own.make_ascii_lowercase();
            spelt_path.make_ascii_lowercase();
        }
        let (text, spelt_path) = (
            Text::verbatim(own.into()),
            Text::verbatim(spelt_path.into()),
        );
        let pattern = Pattern { text, ..*self };
        let found = pattern.find(&spelt_path, reader)?;
        let matched = &spelt_path.octets[..pattern.end_of(&found, &spelt_path, reader)];
        // As everywhere else, we count the octets that the escapes stand for.
        let at = (matched.len()).saturating_sub(2 * matched.find_iter("%").count());
        Some(Found { piece: 0..0, at })
    }

    /// How many octets the match "has".
    pub fn octets(&self, found: &Found, path: &Text, reader: &impl Reader) -> usize {
        if reader.takes(PatternAsWritten, b"") {
            self.written
        } else if reader.takes(PatternNormalised, b"") {
            self.text.normalised(reader).len() + usize::from(self.anchored)
        } else {
            let inside = self.find_inside_escape(path, reader);
            self.end_of(inside.as_ref().unwrap_or(found), path, reader)
        }
    }

    /// Where the text that it matches ends: as early as can be, or as late.
    fn end_of(&self, Found { piece, at }: &Found, path: &Text, reader: &impl Reader) -> usize {
        if piece.start == 0 || reader.takes(ShortestText, b"") {
            at + piece.len()
        } else {
            let stands_at = |&later: &usize| self.stands_at(piece, path, later, reader);
            (*at..=path.octets.len()).rfind(stands_at).unwrap_or(*at) + piece.len()
        }
    }

    fn earliest(
        &self,
        piece: &Range<usize>,
        path: &Text,
        mut at: usize,
        reader: &impl Reader,
    ) -> Option<usize> {
        loop {
            at += memmem::find(path.octets.get(at..)?, &self.text.octets[piece.clone()])?;
            if self.stands_at(piece, path, at, reader) {
                return Some(at);
            }
            at += 1;
        }
    }

    fn stands_at(
        &self,
        piece: &Range<usize>,
        path: &Text,
        at: usize,
        reader: &impl Reader,
    ) -> bool {
        path.octets[at..].starts_with(&self.text.octets[piece.clone()])
            && (piece.clone().zip(at..))
                .all(|(own, at)| self.text.is_spelt_like(own, path, at, reader))
    }
}

/// 2.2.2: a reader may repair a value that is not UTF-8.
fn as_utf8<'a>(value: &'a [u8], reader: &impl Reader) -> Cow<'a, [u8]> {
    if value.is_utf8() || reader.takes(InvalidEscaped, b"") {
        value.into()
    } else if reader.takes(InvalidLatin1, b"") {
        let text: String = value.iter().copied().map(char::from).collect();
        text.into_bytes().into()
    } else {
        value.to_str_lossy().into_owned().into_bytes().into()
    }
}

pub(crate) fn truncate(text: Cow<'_, [u8]>, length: usize) -> Cow<'_, [u8]> {
    match text {
        Cow::Borrowed(text) => text[..length].into(),
        Cow::Owned(text) => text[..length].to_vec().into(),
    }
}
