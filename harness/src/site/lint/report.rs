//! The diagnostics of several files.

use std::collections::HashMap;

use serde::Serialize;

use super::{Code, Diagnostic, Severity};
use crate::report::Status;

/// What is wrong with some files. This is what `lint --format json` prints.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    /// File by file, and line by line.
    pub diagnostics: Vec<Diagnostic>,
    /// How many files were checked.
    pub files: usize,
    /// Why others could not be read.
    pub problems: Vec<String>,
}

/// What becomes of a code that one file has many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// Each keeps its diagnostic.
    InFull,
    /// After the first few, only their lines are listed.
    Listed,
}

impl Report {
    /// Adds the diagnostics of one more file.
    pub fn add(&mut self, found: Vec<Diagnostic>, repeats: Repeats) {
        // For each code, the places of those that are given in full.
        let mut in_full: HashMap<Code, Vec<usize>> = HashMap::new();
        for diagnostic in found {
            let places = in_full.entry(diagnostic.code).or_default();
            if repeats == Repeats::InFull || places.len() < diagnostic.code.most_in_full() {
                places.push(self.diagnostics.len());
                self.diagnostics.push(diagnostic);
            } else if let Some(&last) = places.last() {
                let lines = diagnostic.line.into_iter().chain(diagnostic.more_lines);
                self.diagnostics[last].more_lines.extend(lines);
            }
        }
        self.files += 1;
    }

    /// How the command ends.
    pub fn status(&self) -> Status {
        let is_hint = |found: &Diagnostic| found.severity == Severity::Hint;
        if !self.problems.is_empty() {
            Status::NotRun
        } else if self.diagnostics.iter().all(is_hint) {
            Status::Clean
        } else {
            Status::Findings
        }
    }
}
