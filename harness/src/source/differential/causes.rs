//! One finding for each cause, and the case that keeps it.

use std::hash::{DefaultHasher, Hash, Hasher};

use robots_cases::{Case, Check, Expect, Octets, PerProfile, Profile, Requirement};

use super::{Cause, Features};
use crate::report::{Command, Finding, Results, Word};
use crate::settings::Settings;

/// One requirement can be broken in several ways, but more findings than this repeat each other.
const MOST_PER_REQUIREMENT: usize = 2;

/// The distinct causes so far, each with its smallest input.
#[derive(Debug, Default)]
pub struct Causes(Vec<Cause>);

impl Cause {
    fn is_kin(&self, other: &Self) -> bool {
        (&self.finding.requirement, self.fault) == (&other.finding.requirement, other.fault)
    }

    /// Is the other just this one again, perhaps with more around it?
    fn covers(&self, other: &Self) -> bool {
        let is_a_guess = other.finding.requirement == "unattributed-should"
            && self.fault.is_none()
            && !self.features.is_empty();
        (self.is_kin(other) || is_a_guess) && other.features.include(self.features)
    }

    /// Does it fail a run with these settings?
    pub fn counts(&self, settings: &Settings) -> bool {
        !settings.baseline.waives(
            &self.finding.requirement,
            self.finding.level,
            settings.level,
        )
    }
}

impl Causes {
    /// Keeps it if it is new, or a better example of a known cause.
    pub(crate) fn add(&mut self, cause: Cause) {
        let is_as_good = |known: &Cause| {
            known.covers(&cause)
                && (!cause.covers(known) || known.probe.size() <= cause.probe.size())
        };
        if !self.0.iter().any(is_as_good) {
            self.0.retain(|known| !cause.covers(known));
            self.0.push(cause);
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Cause> {
        self.0.iter()
    }

    /// The features that tell each known cause of this kind of failure.
    pub(crate) fn features(&self, fault: Option<Word>) -> Vec<Features> {
        let same_kind = self.0.iter().filter(|cause| cause.fault == fault);
        same_kind
            .map(|cause| cause.features)
            .filter(|features| !features.is_empty())
            .collect()
    }

    /// Adds the findings to the results, in the order of the requirements.
    pub(crate) fn report(mut self, command: Command, settings: &Settings, results: &mut Results) {
        let place = |cause: &Cause| {
            Requirement::all()
                .iter()
                .position(|known| known.id == cause.finding.requirement)
        };
        self.0.sort_by_cached_key(|cause| {
            (
                cause.finding.level,
                place(cause),
                cause.fault,
                cause.probe.size(),
                cause.features,
            )
        });
        for cause in self
            .0
            .chunk_by(Cause::is_kin)
            .flat_map(|kin| kin.iter().take(MOST_PER_REQUIREMENT))
        {
            // Named by its content, so that a later run into the same folder replaces nothing else.
            let mut hasher = DefaultHasher::new();
            (&cause.probe, settings.profile == Profile::Google).hash(&mut hasher);
            let mut finding = cause.finding.clone();
            finding.case = format!(
                "{command}/{}-{:08x}",
                finding.requirement,
                hasher.finish() >> 32
            );
            finding.about = format!("Found by `{command}` and shrunk.{}", finding.about);
            results
                .requirements
                .entry(finding.requirement.clone())
                .or_default()
                .failed += 1;
            if cause.counts(settings) {
                &mut results.findings
            } else {
                &mut results.tolerated
            }
            .push(finding);
        }
    }
}

/// The finding as a case that `run --cases` accepts.
pub fn case_for(finding: &Finding, profile: Profile) -> Case {
    let is_pinned =
        Requirement::named(&finding.requirement).is_some_and(|known| known.question.is_some());
    let expect = match finding.expected {
        Word::Allow if !is_pinned => Expect::Allow,
        Word::Disallow if !is_pinned => Expect::Disallow,
        _ => Expect::Open,
    };
    let check = |url: &str, expect| Check {
        url: Octets::from(url.as_bytes()),
        agent: None,
        expect: PerProfile::only(profile, expect),
    };
    // URLs that must be asked first are there for their effect alone.
    let earlier = finding
        .passed
        .iter()
        .map(|passed| check(&passed.url, Expect::Open));
    Case {
        id: finding.case.clone(),
        about: finding.about.clone(),
        requirement: PerProfile::only(profile, finding.requirement.clone()),
        source: None,
        agent: Some(finding.agent.clone()),
        robots: Some(finding.robots.clone()),
        checks: earlier.chain([check(&finding.url, expect)]).collect(),
        sitemaps: None,
        crawl_delay: None,
        fetch: None,
    }
}
