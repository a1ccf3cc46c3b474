//! A bound on work. It counts steps and not time, so that every machine gives the same result.

use std::cell::Cell;
use std::fmt;

/// A step is one short rule tried on one short URL.
const BASE_STEPS: usize = 2_000_000;
const STEPS_PER_BYTE: usize = 4;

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
