//! Shrinks a failure to the smallest and plainest probe that still fails.

mod lines;
mod text;
mod tidying;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::Instant;

use robots_reference::Readings;

use super::attribution::{Cause, is_must};
use super::{Failure, Features, Probe, Symptom};
use crate::{Fault, Implementation, runner};

/// The effort for one failure, in bytes sent. Each request, restart and time-out counts as some more.
const EFFORT: usize = 16 << 20;
const PER_REQUEST: usize = EFFORT / 2000;
const PER_RESTART: usize = EFFORT / 40;
const PER_TIMEOUT: usize = EFFORT / 3;

/// Nearly every cause can be shown in so many lines.
const FEW_LINES: usize = 4;

/// More lines or characters than this are taken to be much alike, so a few tries stand for all.
const MANY: usize = 48;

/// Which new features make a smaller probe a different failure.
#[derive(Clone, Copy)]
enum Guard {
    /// Taking lines away may show a new side of the same failure.
    KnownCauses,
    /// Taking characters away should not: `/a/b` must not become `//b`.
    Any,
    /// Respelling keeps the probe's shape.
    None,
}

pub(crate) struct Shrinker<'a> {
    implementation: &'a mut dyn Implementation,
    readings: Readings,
    failure: Failure,
    is_must: bool,
    has_recurred: bool,
    /// The features of known causes. Shrinking must not slip into one of them.
    pub known: Vec<Features>,
    guard: Guard,
    pub deadline: Option<Instant>,
    effort: usize,
    tried: (HashSet<u64>, RandomState),
}

impl<'a> Shrinker<'a> {
    pub fn new(
        implementation: &'a mut dyn Implementation,
        readings: Readings,
        failure: Failure,
    ) -> Self {
        let is_must = failure.symptom.fault().is_none() && is_must(&failure.probe, readings);
        Self {
            implementation,
            readings,
            failure,
            is_must,
            has_recurred: false,
            known: Vec::new(),
            guard: Guard::KnownCauses,
            deadline: None,
            effort: EFFORT,
            tried: Default::default(),
        }
    }

    pub fn failure(&self) -> &Failure {
        &self.failure
    }

    /// Shrinks it all the way, and names the cause. A time-out that does not recur has none.
    pub fn diagnose(mut self) -> Option<Cause> {
        self.shrink();
        // A file that is still long is more likely a known cause in disguise than a new one.
        let is_long = (FEW_LINES + 1..=MANY).contains(&lines::count(self.probe()));
        if is_long && !std::mem::take(&mut self.known).is_empty() {
            self.tried.0.clear();
            self.shrink();
        }
        if !self.has_recurred {
            let again = self.failure.probe.clone();
            self.has_recurred = self.fails_alike(&again).is_some();
        }
        let is_timeout = matches!(self.failure.symptom, Symptom::Fault(Fault::Timeout(_)));
        let is_fluke = !self.has_recurred && (is_timeout || runner::is_interrupted());
        (!is_fluke).then(|| Cause::of(&self.failure, self.readings, self.has_recurred))
    }

    fn shrink(&mut self) {
        let mut before = None;
        while before.as_ref() != Some(self.probe()) && self.may_go_on() {
            before = Some(self.probe().clone());
            self.shrink_lines();
            self.shrink_text();
        }
    }

    /// Tries to do without ever smaller runs of some sequence.
    fn remove_chunks(
        &mut self,
        length: impl Fn(&Probe) -> usize,
        without: impl Fn(&Probe, Range<usize>) -> Option<Probe>,
    ) {
        let mut left = length(self.probe());
        let mut size = left;
        while size > 0 {
            let (mut start, mut misses) = (0, 0);
            while start < left && (misses < 2 || left <= MANY) && self.may_go_on() {
                if self.attempt_some(without(self.probe(), start..left.min(start + size))) {
                    left = length(self.probe());
                } else {
                    (start, misses) = (start + size, misses + 1);
                }
            }
            size /= 2;
        }
    }

    fn attempt_some(&mut self, candidate: Option<Probe>) -> bool {
        candidate.is_some_and(|candidate| self.attempt(candidate))
    }

    /// Takes the candidate if it fails alike, at no lower level, and for no cause that is known already.
    fn attempt(&mut self, candidate: Probe) -> bool {
        if candidate == *self.probe()
            || !self.may_go_on()
            || !self.tried.0.insert(self.tried.1.hash_one(&candidate))
        {
            return false;
        }
        let Some(symptom) = self.fails_alike(&candidate) else {
            return false;
        };
        let is_must = symptom.fault().is_none() && is_must(&candidate, self.readings);
        if self.is_must && !is_must || self.slips(&candidate) {
            return false;
        }
        self.failure = Failure {
            probe: candidate,
            symptom,
        };
        (self.is_must, self.has_recurred) = (is_must, true);
        true
    }

    fn slips(&self, candidate: &Probe) -> bool {
        let features = || (Features::of(self.probe()), Features::of(candidate));
        match self.guard {
            Guard::KnownCauses if !self.known.is_empty() => {
                let (old, new) = features();
                self.known
                    .iter()
                    .any(|&known| new.include(known) && !old.include(known))
            }
            Guard::Any if self.failure.symptom.fault().is_none() => {
                let (old, new) = features();
                !old.include(new)
            }
            _ => false,
        }
    }

    fn fails_alike(&mut self, probe: &Probe) -> Option<Symptom> {
        self.effort = self
            .effort
            .saturating_sub(probe.robots.len() + probe.url().len());
        let kind = self.failure.symptom.fault();
        let expected = probe.verdict(self.readings);
        if kind.is_none() && expected.is_none() {
            return None;
        }
        let answer = self
            .implementation
            .check(&probe.robots, &probe.agent, &probe.urls);
        let surcharge = match answer {
            Ok(_) | Err(Fault::Error(_)) => PER_REQUEST,
            Err(Fault::Crash(_)) => PER_RESTART,
            // A hang in so few lines is clear enough.
            Err(Fault::Timeout(_)) if lines::count(probe) <= FEW_LINES => EFFORT,
            Err(Fault::Timeout(_)) => PER_TIMEOUT,
            Err(Fault::Setup(_)) => EFFORT,
        };
        self.effort = self.effort.saturating_sub(surcharge);
        let symptom = match answer {
            Ok(verdicts) => Symptom::Wrong(*verdicts.last().filter(|&&got| Some(got) != expected)?),
            Err(Fault::Setup(_)) => return None,
            Err(fault) => Symptom::Fault(fault),
        };
        (symptom.fault() == kind && !runner::is_interrupted()).then_some(symptom)
    }

    fn may_go_on(&self) -> bool {
        self.effort > 0
            && !runner::is_interrupted()
            && self
                .deadline
                .is_none_or(|deadline| Instant::now() < deadline)
    }

    fn probe(&self) -> &Probe {
        &self.failure.probe
    }
}

#[cfg(test)]
mod tests {
    use bstr::ByteSlice;

    use super::*;
    use crate::Verdict;

    struct GivesUpAtThirdAgent;

    impl Implementation for GivesUpAtThirdAgent {
        fn check(&mut self, robots: &[u8], _: &str, _: &[String]) -> Result<Vec<Verdict>, Fault> {
            let has_given_up = robots.find_iter("User-agent").count() >= 3;
            let is_allowed = has_given_up || !robots.contains_str("foobot\nDisallow: /\n");
            Ok(vec![is_allowed.into()])
        }
    }

    #[test]
    fn avoiding_known_causes_does_not_leave_a_file_long() {
        let probe = |robots: &str| Probe {
            robots: robots.into(),
            agent: "foobot".into(),
            urls: vec!["http://example.com/".into()],
        };
        let other = "User-agent: barspider\nDisallow: /\n";
        let own = "User-agent: foobot\nDisallow: /\n";
        let shared_group = format!("User-agent: barspider\n{own}");
        let empty_group = format!("{own}User-agent: barspider\n");
        let failure = Failure {
            probe: probe(&[other, other, own].concat()),
            symptom: Symptom::Wrong(Verdict::Allow),
        };
        let mut parser = GivesUpAtThirdAgent;
        let mut shrinker = Shrinker::new(&mut parser, Readings::RFC9309, failure);
        shrinker.known = [shared_group, empty_group]
            .map(|it| Features::of(&probe(&it)))
            .into();
        shrinker.shrink();
        assert_eq!(lines::count(shrinker.probe()), 6);
        assert_eq!(lines::count(&shrinker.diagnose().unwrap().probe), 4);
    }
}
