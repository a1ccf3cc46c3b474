//! Trying every reader that an input can tell apart.
//!
//! The evaluator is run again and again. Each run notes the questions that come up; the next
//! answers the last of them the other way. Questions that never come up cost nothing.

use std::cell::RefCell;

use crate::{Profile, Question, Reader, Reading, Readings};

/// A search gives up, and the verdict is open, after this many runs or octets.
const MOST_RUNS: usize = 1024;
const MOST_OCTETS: usize = 16 << 20;

/// A run that meets this many questions has more alternatives than any search could try.
const MOST_CHOICES: usize = 64;

/// A reader who decides each question when it first comes up.
pub(crate) struct Trial {
    permitted: Readings,
    choices: RefCell<Vec<Choice>>,
    /// The question that this run answers differently from the run before.
    pub changed: Option<Question>,
}

struct Choice {
    reading: Reading,
    subject: Vec<u8>,
    taken: bool,
    tried_both: bool,
}

/// How often a search may run the evaluator, if each run reads so many octets.
pub(crate) fn most_runs(octets_per_run: usize) -> usize {
    (MOST_OCTETS / octets_per_run.max(1)).clamp(1, MOST_RUNS)
}

/// Does the claim hold for every permitted reader? The first to be tried is `permitted` itself.
/// If it fails for a later one, or there are too many to try, the error has the question to blame.
pub(crate) fn for_every_reader(
    permitted: Readings,
    most_runs: usize,
    mut claim: impl FnMut(&Trial) -> bool,
) -> Result<(), Option<Question>> {
    let mut trial = Trial {
        permitted,
        choices: RefCell::default(),
        changed: None,
    };
    for _ in 0..most_runs {
        if !claim(&trial) {
            break;
        }
        let choices = trial.choices.get_mut();
        let too_many = choices.len() == MOST_CHOICES;
        while choices.pop_if(|choice| choice.tried_both).is_some() {}
        let Some(last) = choices.last_mut() else {
            return Ok(());
        };
        (last.taken, last.tried_both) = (!last.taken, true);
        trial.changed = Some(last.reading.question());
        if too_many {
            break;
        }
    }
    Err(trial.changed)
}

impl Reader for Trial {
    fn profile(&self) -> Profile {
        self.permitted.profile()
    }

    #[inline]
    fn takes(&self, reading: Reading, subject: &[u8]) -> bool {
        match self.permitted.is_open(reading.question()) {
            true => self.choose(reading, subject),
            false => self.permitted.takes(reading, subject),
        }
    }
}

impl Trial {
    fn choose(&self, reading: Reading, subject: &[u8]) -> bool {
        let question = reading.question();
        let mut choices = self.choices.borrow_mut();
        let mut left = self.permitted.of(question);
        for earlier in choices.iter() {
            if earlier.reading.question() == question && earlier.subject == subject {
                let bit = earlier.reading.bit();
                left &= if earlier.taken { bit } else { !bit };
            }
        }
        let taken = left.trailing_zeros() == reading as u32;
        let undecided = left & reading.bit() != 0 && left != reading.bit();
        if undecided && choices.len() < MOST_CHOICES {
            choices.push(Choice {
                reading,
                subject: subject.to_vec(),
                taken,
                tried_both: false,
            });
        }
        taken
    }
}
