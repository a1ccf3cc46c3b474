//! From an implementation's answers on one case to results.

use robots_cases::{Case, Level, Requirement};

use super::{Finding, Note, Passed, Problem, Results, Summary, Word};
use crate::Fault;

const PINNED: &str = "You pinned a reading that gives the other verdict.";

/// Collects the checks of one case.
pub struct Judge<'a> {
    case: &'a Case,
    requirement: &'static Requirement,
    results: Results,
}

/// The requirement that a fault breaks on any file, and the word for it. A failed set-up breaks none.
pub fn broken_by(fault: &Fault) -> Option<(&'static Requirement, Word)> {
    let (id, word) = match fault {
        Fault::Error(_) => ("no-error", Word::Error),
        Fault::Crash(_) => ("no-error", Word::Crash),
        Fault::Timeout(_) => ("reasonable-time", Word::Timeout),
        Fault::Setup(_) => return None,
    };
    Some((Requirement::named(id)?, word))
}

/// How binding a failure of the requirement is. Only a pin can make a MAY fail, and a pin is a MUST.
pub(super) fn level_of_failure(requirement: &Requirement) -> Level {
    match requirement.level {
        Level::May => Level::Must,
        level => level,
    }
}

impl<'a> Judge<'a> {
    /// For a case that tests this requirement.
    pub fn new(case: &'a Case, requirement: &'static Requirement) -> Self {
        Self {
            case,
            requirement,
            results: Results::default(),
        }
    }

    /// Judges one check. If it failed, the caller may add to the finding.
    pub fn check(
        &mut self,
        agent: &str,
        url: &str,
        expected: Word,
        got: Result<Word, &Fault>,
    ) -> Option<&mut Finding> {
        let own = self.requirement;
        let (broken, got, detail) = match got {
            Ok(_) if expected == Word::Open => {
                self.count(own, |checks| checks.open += 1);
                return None;
            }
            Ok(got) if got == expected => {
                self.count(own, |checks| checks.passed += 1);
                let (agent, url) = (agent.into(), url.into());
                self.results.passed.push(Passed { agent, url, got });
                return None;
            }
            // Only a pin makes a check on an open question determined.
            Ok(got) if own.question.is_some() => (own, got, Some(PINNED.into())),
            Ok(got) if own.level == Level::May => {
                self.count(own, |checks| checks.open += 1);
                self.note(format!("{url}: {got}, where most say {expected}"));
                return None;
            }
            Ok(got) => (own, got, None),
            Err(fault) => {
                let Some((broken, word)) = broken_by(fault) else {
                    self.skip(1);
                    self.results
                        .problems
                        .insert(Problem::Setup(fault.to_string()));
                    return None;
                };
                if broken != own {
                    self.checks_of(own).skipped += 1;
                }
                (broken, word, Some(fault.to_string()))
            }
        };
        self.count(broken, |checks| checks.failed += 1);
        self.results.findings.push(Finding {
            requirement: broken.id.clone(),
            level: level_of_failure(broken),
            case: self.case.id.clone(),
            about: self.case.about.clone(),
            agent: agent.into(),
            url: url.into(),
            expected,
            got,
            robots: self.case.robots.clone().unwrap_or_default(),
            line: None,
            detail,
            log: Vec::new(),
            passed: Vec::new(),
        });
        self.results.findings.last_mut()
    }

    /// Counts checks that the implementation cannot be asked.
    pub fn skip(&mut self, skipped: usize) {
        self.count(self.requirement, |checks| checks.skipped += skipped as u64);
    }

    /// Records an observation that fails no one.
    pub fn note(&mut self, text: String) {
        self.results.notes.push(Note {
            requirement: self.requirement.id.clone(),
            case: self.case.id.clone(),
            text,
        });
    }

    /// The case's results.
    pub fn finish(self) -> Results {
        let mut results = self.results;
        // The first finding carries the context for all.
        if let Some(first) = results.findings.first_mut() {
            first.passed.clone_from(&results.passed);
        }
        results.cases.insert(self.case.id.clone(), results.summary);
        results
    }

    /// Counts for the whole run, and for the requirement.
    fn count(&mut self, requirement: &Requirement, add: impl Fn(&mut Summary)) {
        add(&mut self.results.summary);
        add(self.checks_of(requirement));
    }

    fn checks_of(&mut self, requirement: &Requirement) -> &mut Summary {
        let id = requirement.id.clone();
        self.results.requirements.entry(id).or_default()
    }
}
