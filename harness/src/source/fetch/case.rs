//! The checks of a case about fetching, and how what was observed of them is judged.

use std::fmt;

use robots_cases::fetch::{Address, Audience, Scenario};
use robots_cases::{Case, Expect, Octets, Profile, Requirement};
use robots_reference::fetch::redirect_target;

use super::ROBOTS_TXT;
use crate::report::judge::Judge;
use crate::report::{Results, Word};
use crate::{Fault, Verdict};

/// A scenario, with its checks under one profile.
pub struct FetchCase<'a> {
    pub case: &'a Case,
    pub scenario: &'a Scenario,
    pub requirement: &'static Requirement,
    pub agent: &'a str,
    pub checks: Vec<Check<'a>>,
}

pub struct Check<'a> {
    pub url: Address<'a>,
    pub hour: u32,
    pub expect: Expect,
}

/// What an implementation did in a case.
#[derive(Default)]
pub struct Observation {
    /// One for each check; `None` if there is no telling.
    pub answers: Vec<Option<Result<Word, Fault>>>,
    /// The requirement that a wrong verdict really breaks, if not the case's own.
    pub blame: Option<&'static Requirement>,
    pub log: Vec<String>,
    pub detail: Option<String>,
    pub notes: Vec<String>,
}

impl<'a> FetchCase<'a> {
    pub fn new(
        case: &'a Case,
        scenario: &'a Scenario,
        requirement: &'static Requirement,
        agent: &'a str,
        profile: Profile,
    ) -> Self {
        let checks = scenario.checks.iter().filter_map(|visit| {
            Some(Check {
                url: Address::of(&visit.url),
                hour: visit.hour,
                expect: *visit.expect.get(profile)?,
            })
        });
        Self {
            case,
            scenario,
            requirement,
            agent,
            checks: checks.collect(),
        }
    }

    /// Is any check made after the start? Only an implementation with a clock to set can be asked.
    pub fn needs_clock(&self) -> bool {
        self.checks.iter().any(|check| check.hour > 0)
    }

    pub fn skip(&self) -> Results {
        let mut judge = Judge::new(self.case, self.requirement);
        judge.skip(self.checks.len());
        judge.finish()
    }

    pub fn judge(&self, observed: Observation) -> Results {
        let answers = || self.checks.iter().zip(&observed.answers);
        let is_wrong = answers()
            .any(|(check, answer)| matches!(answer, Some(Ok(got)) if check.is_failed_by(*got)));
        let blamed = observed.blame.filter(|_| is_wrong);
        let mut judge = Judge::new(self.case, blamed.unwrap_or(self.requirement));
        let mut choices = Vec::new();
        for (check, answer) in answers() {
            let Some(answer) = answer else {
                judge.skip(1);
                continue;
            };
            let (url, got) = (check.url.to_string(), answer.as_ref().copied());
            if let (Expect::Open, Ok(got)) = (check.expect, got) {
                choices.push(format!("{got} {check}"));
            }
            if let Some(finding) = judge.check(self.agent, &url, check.expect.into(), got) {
                finding.robots = self.file_for(check);
                finding.log.clone_from(&observed.log);
                let hour =
                    (check.hour > 0).then(|| format!("It was asked at hour {}.", check.hour));
                finding.detail = finding.detail.take().or(hour).or(observed.detail.clone());
            }
        }
        if !choices.is_empty() {
            judge.note(format!("it chose: {}", choices.join(", ")));
        }
        for note in observed.notes {
            judge.note(note);
        }
        judge.finish()
    }

    /// The body at the end of the redirects for the check's robots.txt.
    fn file_for(&self, check: &Check) -> Octets {
        let mut url = check.url.with(ROBOTS_TXT).to_string();
        // More redirects than there are responses would be a loop.
        for _ in 0..self.scenario.serve.len() {
            let address = Address::of(&url);
            let Some(response) = self.scenario.response(address, check.hour, Audience::Named)
            else {
                break;
            };
            let location = response.location.as_ref();
            match location.and_then(|to| redirect_target(&url, response.status(), to)) {
                Some(next) => url = next,
                None => return response.body.clone(),
            }
        }
        Octets::default()
    }
}

impl Check<'_> {
    fn is_failed_by(&self, got: Word) -> bool {
        self.expect != Expect::Open && got != self.expect.into()
    }
}

impl fmt::Display for Check<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.url == Address::of(self.url.target) {
            true => write!(f, "{}", self.url.target)?,
            false => write!(f, "{}", self.url)?,
        }
        match self.hour {
            0 => Ok(()),
            hour => write!(f, " at hour {hour}"),
        }
    }
}

/// May an implementation give these checks no verdict? Where none has to be allowed, to wait,
/// to retry or to tell the caller of an error is one more way of staying out.
pub fn may_hold_back(checks: &[Check]) -> bool {
    checks.iter().all(|check| check.expect != Expect::Allow)
}

impl Observation {
    /// Adds a library's reply on some checks.
    pub fn add(&mut self, checks: &[Check], reply: Result<Vec<Verdict>, Fault>) {
        let answers = match reply {
            Ok(verdicts) => verdicts.into_iter().map(|it| Some(Ok(it.into()))).collect(),
            Err(fault @ (Fault::Error(_) | Fault::Timeout(_))) if may_hold_back(checks) => {
                self.notes.push(format!("it gave no verdict: {fault}"));
                vec![None; checks.len()]
            }
            Err(fault) => vec![Some(Err(fault)); checks.len()],
        };
        self.answers.extend(answers);
    }
}
