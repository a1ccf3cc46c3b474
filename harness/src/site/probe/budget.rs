//! A bound on work. It counts steps and not time, so that every machine gives the same result.

use std::cell::Cell;
use std::fmt;

use bstr::ByteSlice;

/// A step is one short rule tried on one short URL.
const BASE_STEPS: usize = 2_000_000;
const STEPS_PER_BYTE: usize = 4;

/// What a pattern has beyond this costs more: it is read again for each question that it raises.
const LONG_PATTERN: usize = 2048;

/// Characters whose spelling is an open question, once escapes come into play.
const DOUBTFUL: &[u8] = b" !\"$%&'()+,:;<=>?@[\\]^`{|}";

/// The oracle's search has a bound of its own, so more kinds of them than this cost no more.
const MOST_DOUBTS: usize = 6;

/// The steps that a command has left.
pub struct Budget(Cell<usize>);

/// The budget ran out.
#[derive(Debug)]
pub struct TooComplex;

impl Budget {
    pub fn for_input(bytes: usize) -> Self {
        Self(Cell::new(
            BASE_STEPS.saturating_add(bytes.saturating_mul(STEPS_PER_BYTE)),
        ))
    }

    pub fn spend(&self, steps: usize) -> Result<(), TooComplex> {
        self.0
            .set(self.0.get().checked_sub(steps).ok_or(TooComplex)?);
        Ok(())
    }
}

/// About what it costs the oracle to try the pattern on the URL.
pub fn steps(pattern: &[u8], url: &str) -> usize {
    let one_run = 1
        + pattern.find_iter("*").count() / 2
        + pattern.len() / 16
        + pattern.len().saturating_sub(LONG_PATTERN) / 4
        + url.len() / 64;
    // Text after a wildcard may be the digits of an escape.
    let has_digits = |pair: &[u8]| matches!(pair, [b'*', b'0'..=b'9' | b'A'..=b'F']);
    if !(url.contains('%') || pattern.contains(&b'%') || pattern.windows(2).any(has_digits)) {
        return one_run;
    }
    let doubts = DOUBTFUL.iter().filter(|octet| pattern.contains(octet));
    one_run << (1 + doubts.take(MOST_DOUBTS).count())
}

impl fmt::Display for TooComplex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "too many rules overlap: the limit is {BASE_STEPS} comparisons, \
             and {STEPS_PER_BYTE} more for each byte of input"
        )
    }
}

impl std::error::Error for TooComplex {}
