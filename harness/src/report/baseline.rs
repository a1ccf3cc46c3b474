//! Known failures, which must keep failing in the same way. See `docs/parsers.md`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, ensure};
use robots_cases::{Corpus, Level, Profile, Requirement, yaml};
use robots_reference::Reading;
use serde::{Deserialize, Serialize};

use super::{Finding, Passed, Report, Results, Word};
use crate::atomic;
use crate::settings::reading_named;

const FORMAT: u32 = 1;

const HEADER: &str = "\
# Known failures of robots-conformance. Say why in `reason`: an update keeps reasons, but not comments.
";

/// What an implementation is known to get wrong, and means to do where it may choose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Baseline {
    format: Option<u32>,
    /// The profile that it was written under.
    pub profile: Option<Profile>,
    /// The pins: a reading for each of some questions.
    readings: BTreeMap<String, String>,
    /// Requirements whose failures are all tolerated, each with the reason.
    waived: BTreeMap<String, String>,
    failures: Vec<Known>,
}

/// One known failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
    /// The id of the case.
    pub case: String,
    /// The product token.
    pub agent: String,
    /// The URL.
    pub url: String,
    /// The wrong answer.
    pub got: Word,
    /// Why it is tolerated.
    #[serde(default)]
    pub reason: String,
}

impl Known {
    /// Is it about the same check, whatever the answer?
    fn is_about(&self, finding: &Finding) -> bool {
        (&self.case, &self.agent, &self.url) == (&finding.case, &finding.agent, &finding.url)
    }

    /// Is it this very failure?
    fn is(&self, finding: &Finding) -> bool {
        self.is_about(finding) && self.got == finding.got
    }

    /// Was its check made, in these results of one case?
    fn was_tried(&self, results: &Results) -> bool {
        let is_own = |check: &Passed| (&check.agent, &check.url) == (&self.agent, &self.url);
        match results.cases.get(&self.case) {
            None => false,
            Some(checks) if checks.skipped == 0 => true,
            // After a problem, the same URL may have been skipped at a later hour.
            Some(_) => results.problems.is_empty() && results.passed.iter().any(is_own),
        }
    }
}

impl Baseline {
    /// Reads a baseline file.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let document = yaml::read::<Option<Self>>(path)?;
        let baseline = document.value.clone().unwrap_or_default();
        let format = baseline.format.unwrap_or(FORMAT);
        ensure!(
            format == FORMAT,
            "{}: format {format} needs a later release",
            path.display()
        );
        for (question, reading) in &baseline.readings {
            reading_named(question, reading)
                .map_err(|cause| document.error_at(&["readings", question], cause))?;
        }
        for id in baseline.waived.keys() {
            if Requirement::named(id).is_none() {
                let cause = format!("unknown requirement `{id}`");
                return Err(document.error_at(&["waived", id], cause).into());
            }
        }
        Ok(baseline)
    }

    /// Reads a file that is about to be [updated](Self::update), and so need not exist yet.
    pub fn read_for_update(path: &Path) -> anyhow::Result<Self> {
        match path.exists() {
            true => Self::read(path),
            false => Ok(Self::default()),
        }
    }

    /// The readings that it pins.
    pub fn pins(&self) -> impl Iterator<Item = Reading> {
        self.readings
            .iter()
            .flat_map(|(question, reading)| reading_named(question, reading))
    }

    /// Does it excuse every failure of this requirement, or is the requirement below `level`?
    pub fn waives(&self, requirement: &str, own_level: Level, level: Level) -> bool {
        own_level > level || self.waived.contains_key(requirement)
    }

    /// Moves what is excused out of the findings of one case, and notes entries that no longer fail.
    pub fn excuse(&self, results: &mut Results, level: Level) {
        // An entry whose answer has changed is reported once, with the finding.
        let is_in_use = |known: &Known| {
            let mut about = results.findings.iter().filter(|own| known.is_about(own));
            about.any(|finding| known.is(finding) || !self.knows(finding))
        };
        let is_stale = |known: &&Known| known.was_tried(results) && !is_in_use(known);
        results.stale = self.failures.iter().filter(is_stale).cloned().collect();
        results.passed.clear();

        for mut finding in std::mem::take(&mut results.findings) {
            if self.knows(&finding) || self.waives(&finding.requirement, finding.level, level) {
                results.tolerated.push(finding);
                continue;
            }
            if let Some(Known { got, .. }) = self.entry_about(&finding) {
                let detail = finding.detail.unwrap_or_default();
                let detail = format!("The answer has changed: the baseline has `{got}`. {detail}");
                finding.detail = Some(detail.trim_end().into());
            }
            results.findings.push(finding);
        }
    }

    /// The entries whose case is neither in this corpus nor built in.
    pub fn orphans(&self, corpus: &Corpus) -> Vec<Known> {
        let exists = |id: &str| corpus.contains(id) || Corpus::built_in().contains(id);
        let orphans = self.failures.iter().filter(|known| !exists(&known.case));
        orphans.cloned().collect()
    }

    /// Rewrites the file so that this run would pass, and makes the report say so. Reasons stay,
    /// and so do the entries of cases that were not run.
    pub fn update(&self, path: &Path, report: &mut Report) -> anyhow::Result<()> {
        let results = &mut report.results;
        ensure!(
            results.problems.is_empty(),
            "{} is unchanged, since the run is not complete",
            path.display()
        );
        let updated = Self {
            format: Some(FORMAT),
            profile: Some(report.profile),
            failures: self.failures_after(results),
            ..self.clone()
        };
        let text = serde_yaml::to_string(&updated).context("cannot spell the baseline")?;
        atomic::write(path, format!("{HEADER}{text}"))?;
        results.stale.clear();
        results.tolerated.append(&mut results.findings);
        Ok(())
    }

    fn failures_after(&self, results: &Results) -> Vec<Known> {
        let has_changed = |known: &Known| {
            results.findings.iter().any(|new| known.is_about(new))
                && !results.tolerated.iter().any(|old| known.is(old))
        };
        let mut failures = self.failures.clone();
        failures.retain(|known| !results.stale.contains(known) && !has_changed(known));
        for finding in &results.findings {
            if !failures.iter().any(|known| known.is(finding)) {
                let old = self.entry_about(finding);
                failures.push(Known {
                    case: finding.case.clone(),
                    agent: finding.agent.clone(),
                    url: finding.url.clone(),
                    got: finding.got,
                    reason: old.map(|old| old.reason.clone()).unwrap_or_default(),
                });
            }
        }
        failures.sort_by(|a, b| (&a.case, &a.agent, &a.url).cmp(&(&b.case, &b.agent, &b.url)));
        failures
    }

    fn knows(&self, finding: &Finding) -> bool {
        self.failures.iter().any(|known| known.is(finding))
    }

    fn entry_about(&self, finding: &Finding) -> Option<&Known> {
        self.failures.iter().find(|known| known.is_about(finding))
    }
}
