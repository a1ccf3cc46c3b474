//! Letter case beyond ASCII, which the reference's lax reader does not fold. A parser that folds it
//! departs from the same SHOULD, and from no MUST.

use percent_encoding::{CONTROLS, percent_decode, percent_encode};
use robots_reference::Readings;

use super::Probe;
use super::edits::characters;

/// Each makes some letters equal that the other does not: `ß` and `ss`, or the kelvin sign and `k`.
const FOLDINGS: [fn(&str) -> String; 2] = [str::to_uppercase, str::to_lowercase];

impl Probe {
    /// Would folding the case of other letters than ASCII's change the verdict?
    pub(super) fn rests_on_case_beyond_ascii(&self, readings: Readings) -> bool {
        let is_plain = |text: &[u8]| percent_decode(text).all(|octet| octet.is_ascii());
        if is_plain(&self.robots) && is_plain(self.url().as_bytes()) {
            return false;
        }
        let mut others = FOLDINGS.into_iter().filter_map(|fold| {
            let each = |spelt: &[u8]| folded(spelt, fold);
            self.with_paths(|text| characters(text).into_iter().flat_map(each).collect())
        });
        others.any(|other| other != *self && other.verdict(readings) != self.verdict(readings))
    }
}

/// One character in another case, escaped if it was.
fn folded(spelt: &[u8], fold: fn(&str) -> String) -> Vec<u8> {
    let letter = percent_decode(spelt).decode_utf8().unwrap_or_default();
    match fold(&letter) {
        other if letter.is_ascii() || other == letter => spelt.into(),
        other if spelt.is_ascii() => percent_encode(other.as_bytes(), CONTROLS)
            .to_string()
            .into(),
        other => other.into(),
    }
}
