//! What came of some checks. Results add up: case by case, and shard by shard.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::baseline::Known;
use super::{Finding, Passed, Sites};

/// The ids of open questions, each with the ids of some of its readings.
pub type Fitting = BTreeMap<String, Vec<String>>;

/// The results of one case or many; they add up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// All checks, counted. Tolerated failures count as failed.
    pub summary: Summary,
    /// The failures that fail the run.
    pub findings: Vec<Finding>,
    /// The failures that a baseline or `--level` excuses.
    pub tolerated: Vec<Finding>,
    /// Entries of the baseline that no longer fail. They fail the run too.
    pub stale: Vec<Known>,
    /// What kept checks from being made.
    pub problems: BTreeSet<Problem>,
    /// Observations that fail no one.
    pub notes: Vec<Note>,
    /// For each open question, the readings that fit every answer; none if it mixes them.
    pub readings: Fitting,
    /// The checks of each requirement, counted.
    pub requirements: BTreeMap<String, Summary>,
    /// The checks of each case, counted.
    pub cases: BTreeMap<String, Summary>,
    /// For `replay`: the files, counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sites: Option<Sites>,
    /// The checks that passed, kept only until the baseline has seen them.
    #[serde(skip)]
    pub passed: Vec<Passed>,
}

/// Checks, counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The verdict was determined, and the implementation gave it.
    pub passed: u64,
    /// It gave the other verdict, or none.
    pub failed: u64,
    /// Either verdict was permitted.
    pub open: u64,
    /// It was not asked.
    pub skipped: u64,
}

/// What kept checks from being made. In JSON it is its sentence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Problem {
    /// Ctrl-C, or a request to terminate.
    #[serde(rename = "the run was interrupted")]
    Interrupted,
    /// Nothing went wrong, but there was nothing that the implementation could be asked.
    #[serde(rename = "no check was made")]
    NoCheck,
    /// A question could not be put, for this reason.
    #[serde(untagged)]
    Setup(String),
}

/// Something that an implementation may do, and does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// The id of the requirement.
    pub requirement: String,
    /// The id of the case.
    pub case: String,
    /// What it did.
    pub text: String,
}

/// How a run ends. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing was found.
    Clean = 0,
    /// There are findings.
    Findings = 1,
    /// It could not run, or not all of it.
    NotRun = 2,
}

impl Results {
    /// Findings outweigh problems: they stand even if the run was cut short.
    pub fn status(&self) -> Status {
        if !self.findings.is_empty() || !self.stale.is_empty() {
            Status::Findings
        } else if self.problems.is_empty() {
            Status::Clean
        } else {
            Status::NotRun
        }
    }

    /// Every failure, tolerated or not.
    pub fn failures(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().chain(&self.tolerated)
    }
}

impl Summary {
    /// The checks that were put to the implementation: all but the skipped ones.
    pub fn made(self) -> u64 {
        self.passed + self.failed + self.open
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.summary += other.summary;
        self.findings.extend(other.findings);
        self.tolerated.extend(other.tolerated);
        self.stale.extend(other.stale);
        self.problems.extend(other.problems);
        self.notes.extend(other.notes);
        self.passed.extend(other.passed);
        narrow(&mut self.readings, other.readings);
        add_each(&mut self.requirements, other.requirements);
        add_each(&mut self.cases, other.cases);
        if let Some(sites) = other.sites {
            *self.sites.get_or_insert_default() += sites;
        }
    }
}

impl AddAssign for Summary {
    fn add_assign(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.open += other.open;
        self.skipped += other.skipped;
    }
}

/// Keeps the readings that fit both the earlier answers and the new ones.
pub(super) fn narrow(so_far: &mut Fitting, more: Fitting) {
    for (question, fitting) in more {
        so_far
            .entry(question)
            .and_modify(|readings| readings.retain(|reading| fitting.contains(reading)))
            .or_insert(fitting);
    }
}

pub(super) fn add_each<T: AddAssign + Default>(
    sums: &mut BTreeMap<String, T>,
    more: BTreeMap<String, T>,
) {
    for (key, value) in more {
        *sums.entry(key).or_default() += value;
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl From<Status> for std::process::ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
