//! What `replay` counts: files rather than checks.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::results::add_each;

/// How many unreadable inputs a report names.
const MOST_NAMED: usize = 1000;

/// Real files, counted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sites {
    /// The files that were checked.
    pub checked: u64,
    /// The inputs that could not be read.
    pub unreadable: u64,
    /// The first of those, each with its cause.
    pub unreadable_inputs: Vec<String>,
    /// The files on which the implementation is wrong.
    pub wrong: Wrong,
    /// The same for each requirement.
    pub by_requirement: BTreeMap<String, Wrong>,
}

/// On how many files an implementation is wrong, and which way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wrong {
    /// In any way.
    pub any: u64,
    /// It fetches what it must not.
    pub fetches_forbidden: u64,
    /// It skips what it may fetch.
    pub skips_permitted: u64,
    /// It gives no verdict.
    pub no_verdict: u64,
}

impl Sites {
    /// What share of the checked files so many are, in percent.
    pub fn percent(&self, files: u64) -> f64 {
        100.0 * files as f64 / self.checked as f64
    }

    /// Each requirement that is broken, the one on the most files first.
    pub fn causes(&self) -> Vec<(&str, Wrong)> {
        let causes = self.by_requirement.iter();
        let mut causes: Vec<_> = causes.map(|(id, wrong)| (id.as_str(), *wrong)).collect();
        causes.sort_by_key(|(_, wrong)| Reverse(wrong.any));
        causes
    }
}

impl AddAssign for Sites {
    fn add_assign(&mut self, other: Self) {
        self.checked += other.checked;
        self.unreadable += other.unreadable;
        self.unreadable_inputs.extend(other.unreadable_inputs);
        self.unreadable_inputs.truncate(MOST_NAMED);
        self.wrong += other.wrong;
        add_each(&mut self.by_requirement, other.by_requirement);
    }
}

impl AddAssign for Wrong {
    fn add_assign(&mut self, other: Self) {
        self.any += other.any;
        self.fetches_forbidden += other.fetches_forbidden;
        self.skips_permitted += other.skips_permitted;
        self.no_verdict += other.no_verdict;
    }
}
