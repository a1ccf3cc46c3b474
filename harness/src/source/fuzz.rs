//! Differential fuzzing: generated probes against the oracle.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::differential::{Causes, Failure, Features, Probe, Shrinker, Symptom};
use crate::report::{Command, Problem, Report, Results, Summary, Word};
use crate::runner::{self, Start, lock};
use crate::settings::Settings;
use crate::{Implementation, Verdict};

/// How long one request may take, unless told. Generated files are small, and every hang costs this.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);

/// So short a time-out says nothing about a request of more bytes than this.
const SMALL: usize = 8 << 10;

/// How long after the end of its time a run may still shrink.
const OVERTIME: Duration = Duration::from_secs(2);

/// How many probes a job keeps ready.
const PROBES_AHEAD: usize = 64;

/// A probe, and the oracle's verdicts on it.
type Prepared = (Probe, Vec<Option<Verdict>>);

/// How much to fuzz. It ends at whichever limit comes first.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// With the same seed, `checks` and settings, a run is the same.
    pub seed: u64,
    /// The most checks to make.
    pub checks: Option<u64>,
    /// The most time to take.
    pub time: Option<Duration>,
    /// The implementation's time-out for one request.
    pub timeout: Duration,
}

/// Told of every probe's checks, and of how many causes its job knows.
pub type Progress<'a> = dyn Fn(Summary, usize) + Sync + 'a;

/// Fuzzes until the plan is done or the run is interrupted.
pub fn run(
    plan: Plan,
    start: &Start,
    settings: &Settings,
    progress: &Progress,
) -> anyhow::Result<Report> {
    settings.validate()?;
    let campaign = Campaign {
        plan,
        settings,
        progress,
        began: OnceLock::new(),
        stop: AtomicBool::new(false),
    };
    // Lanes hand in their own results, since those count even after an interrupt.
    let lanes = Mutex::new(Vec::new());
    let work = |implementation: &mut dyn Implementation, number| {
        let lane = campaign.run_lane(implementation, number);
        lock(&lanes).push((number, lane));
    };
    let identity = runner::drive(
        start,
        settings.jobs,
        0..settings.jobs.get(),
        work,
        ControlFlow::Continue,
    )?;

    let mut lanes = std::mem::take(&mut *lock(&lanes));
    lanes.sort_by_key(|(number, _)| *number);
    let (mut results, mut causes) = (Results::default(), Causes::default());
    for (_, lane) in lanes {
        results += lane.results;
        lane.causes
            .iter()
            .for_each(|cause| causes.add(cause.clone()));
    }
    causes.report(Command::Fuzz, settings, &mut results);
    Ok(Report {
        seed: Some(plan.seed),
        ..Report::new(Command::Fuzz, settings.profile, identity, results)
    })
}

struct Campaign<'a> {
    plan: Plan,
    settings: &'a Settings,
    progress: &'a Progress<'a>,
    began: OnceLock<Instant>,
    stop: AtomicBool,
}

/// One job's share of the probes. Lanes share nothing, so that timing cannot change a run.
#[derive(Default)]
struct Lane {
    results: Results,
    causes: Causes,
    /// From this size on, requests are likely to take longer than the time-out.
    too_large: Option<usize>,
    /// The time that requests of more than [`SMALL`] have taken, with their shrinking.
    time_on_large: Duration,
    /// How often failures of each look have come up, before and after the coarse part of shrinking.
    seen: HashMap<(bool, Features, Word), u64>,
}

impl Campaign<'_> {
    /// A thread of its own prepares the probes, while the implementation answers those before.
    fn run_lane(&self, implementation: &mut dyn Implementation, number: usize) -> Lane {
        let (outbox, inbox) = mpsc::sync_channel(PROBES_AHEAD);
        thread::scope(|scope| {
            scope.spawn(move || self.probes(number).try_for_each(|it| outbox.send(it)));
            self.try_each(inbox, implementation)
        })
    }

    /// This lane's probes, each with the oracle's verdicts.
    fn probes(&self, lane: usize) -> impl Iterator<Item = Prepared> {
        let jobs = self.settings.jobs.get();
        let mut left = self.plan.checks.map_or(u64::MAX, |checks| {
            (checks + (jobs - 1 - lane) as u64) / jobs as u64
        });
        let indices = self.settings.shard.select(0..u64::MAX);
        indices.skip(lane).step_by(jobs).map_while(move |index| {
            let mut probe = Probe::seeded(self.plan.seed, index);
            probe.urls.truncate(left.try_into().unwrap_or(usize::MAX));
            left -= probe.urls.len() as u64;
            let expected = probe.expected(self.settings.readings());
            (!expected.is_empty()).then_some((probe, expected))
        })
    }

    fn try_each(
        &self,
        probes: Receiver<Prepared>,
        implementation: &mut dyn Implementation,
    ) -> Lane {
        let end = (self.plan.time).map(|time| *self.began.get_or_init(Instant::now) + time);
        let mut lane = Lane::default();
        for (probe, expected) in probes {
            if self.stop.load(Relaxed)
                || runner::is_interrupted()
                || end.is_some_and(|end| Instant::now() >= end)
            {
                break;
            }
            let (is_large, started) = (probe.size() > SMALL, Instant::now());
            if is_large && self.has_spent_share(lane.time_on_large) {
                continue;
            }
            let summary = self.try_probe(&probe, &expected, implementation, &mut lane, end);
            if is_large {
                lane.time_on_large += started.elapsed();
            }
            lane.results.summary += summary;
            (self.progress)(summary, lane.causes.iter().count());
            let has_found = || lane.causes.iter().any(|cause| cause.counts(self.settings));
            if !lane.results.problems.is_empty() || self.settings.fail_fast && has_found() {
                self.stop.store(true, Relaxed);
            }
        }
        lane
    }

    /// With a slow parser, large files would take all the time, so they get a third of it. A run of
    /// so many checks must not depend on the clock.
    fn has_spent_share(&self, time_on_large: Duration) -> bool {
        let elapsed = self.began.get().map(Instant::elapsed);
        self.plan.checks.is_none() && elapsed.is_some_and(|elapsed| time_on_large > elapsed / 3)
    }

    fn try_probe(
        &self,
        probe: &Probe,
        expected: &[Option<Verdict>],
        implementation: &mut dyn Implementation,
        lane: &mut Lane,
        end: Option<Instant>,
    ) -> Summary {
        let skipped = Summary {
            skipped: probe.urls.len() as u64,
            ..Summary::default()
        };
        if lane.would_waste_time(probe) {
            return skipped;
        }
        let readings = self.settings.readings();
        let comparison = match probe.compare(implementation, expected) {
            _ if runner::is_interrupted() => return Summary::default(),
            Ok(comparison) => comparison,
            Err(problem) => {
                lane.results.problems.insert(Problem::Setup(problem));
                return skipped;
            }
        };
        // One failure of each kind: the others of a probe seldom tell more.
        let mut failures = comparison.failures;
        failures.sort_by_key(|(_, symptom)| symptom.word());
        failures.dedup_by_key(|(_, symptom)| symptom.word());
        for (index, symptom) in failures {
            if symptom.word() == Word::Timeout
                && probe.size() > SMALL
                && self.plan.timeout <= DEFAULT_TIMEOUT
            {
                lane.too_large = Some(probe.size() / 2);
                return skipped;
            }
            let failure = Failure::new(probe, index, symptom);
            if !lane.is_worth_shrinking(&failure, false) {
                continue;
            }
            let known = lane.causes.features(failure.symptom.fault());
            let mut shrinker = Shrinker::new(implementation, readings, failure);
            (shrinker.known, shrinker.deadline) = (known, end.map(|end| end + OVERTIME));
            shrinker.shrink_lines();
            if lane.is_worth_shrinking(shrinker.failure(), true) {
                let Some(cause) = shrinker.diagnose() else {
                    return skipped;
                };
                lane.causes.add(cause);
            }
        }
        comparison.summary
    }
}

impl Lane {
    /// Failures that look alike get ever rarer turns, which leaves the time to those that do not.
    fn is_worth_shrinking(
        &mut self,
        Failure { probe, symptom }: &Failure,
        is_coarse_done: bool,
    ) -> bool {
        let features = Features::of(probe);
        // Before any shrinking, all that counts is which known cause it could be.
        let look = match self
            .causes
            .features(symptom.fault())
            .into_iter()
            .find(|&known| features.include(known))
        {
            _ if is_coarse_done => features,
            Some(known) => known,
            None if matches!(symptom, Symptom::Wrong(_)) => return true,
            None => Features::default(),
        };
        let times = self
            .seen
            .entry((is_coarse_done, look, symptom.word()))
            .or_default();
        *times += 1;
        match (is_coarse_done, symptom.word()) {
            (false, Word::Allow | Word::Disallow | Word::Error) => {
                *times <= 32 || times.is_multiple_of(8)
            }
            _ => {
                times.is_power_of_two()
                    || self
                        .causes
                        .iter()
                        .all(|cause| cause.fault != symptom.fault())
            }
        }
    }

    /// Would it only show a known hang or crash again? Comments are quick to read, however many.
    fn would_waste_time(&self, probe: &Probe) -> bool {
        let costly = [Word::Timeout, Word::Crash]
            .map(|fault| self.causes.features(Some(fault)))
            .concat();
        let is_too_large = self.too_large.is_some_and(|size| probe.size() >= size);
        (is_too_large || !costly.is_empty()) && {
            let features = Features::of(probe);
            is_too_large && features.requirement() != "size-limit"
                || costly.iter().any(|&known| features.include(known))
        }
    }
}
