//! `run`.

use std::borrow::Cow;
use std::path::PathBuf;
use std::slice;

use anyhow::ensure;
use robots_cases::{Corpus, Profile};
use robots_conformance::Report;
use robots_conformance::report::Status;
use robots_conformance::report::baseline::Baseline;
use robots_conformance::settings::{DEFAULT_TIMEOUT, Settings};
use robots_conformance::source::corpus;

use super::judging::Judging;
use super::output::Output;
use super::rerun;
use super::target::Target;

/// Run the corpus on a parser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance run --adapter adapters/protego
  robots-conformance run --filter wildcard --verbose -- python3 adapter.py
  robots-conformance run --baseline known.yaml --update-baseline -- node adapter.js")]
pub struct Run {
    #[command(flatten)]
    options: CorpusOptions,
    #[command(flatten)]
    target: Target,
}

/// The options of a command that runs the corpus.
#[derive(clap::Args)]
pub struct CorpusOptions {
    /// Run the cases in this folder or file instead of the built-in ones
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Run one case, or those whose id or requirement holds this text; may be repeated
    #[arg(long, value_name = "TEXT")]
    pub filter: Vec<String>,
    #[command(flatten)]
    judging: Judging,
    /// Rewrite the baseline so that this run passes; reasons are kept
    #[arg(long, requires = "baseline", conflicts_with = "fail_fast")]
    update_baseline: bool,
    #[command(flatten)]
    output: Output,
}

impl Run {
    pub fn run(self) -> anyhow::Result<Status> {
        let (corpus, settings) = (self.options.corpus()?, self.options.settings(1)?);
        let start = self.target.library(DEFAULT_TIMEOUT)?;
        let report = corpus::run(&corpus, &self.options.filter, &start, &settings)?;
        self.options
            .conclude(report, &settings, self.target.rerun())
    }
}

impl CorpusOptions {
    pub fn corpus(&self) -> anyhow::Result<Cow<'static, Corpus>> {
        let corpus = Corpus::load_or_built_in(self.cases.as_deref())?;
        // A slip in one of several filters would leave its cases out unnoticed.
        for filter in &self.filter {
            let picks =
                |profile| !corpus::select(&corpus, slice::from_ref(filter), profile).is_empty();
            ensure!(
                Profile::ALL.into_iter().any(picks),
                "--filter {filter:?} picks no case"
            );
        }
        Ok(corpus)
    }

    pub fn settings(&self, default_jobs: usize) -> anyhow::Result<Settings> {
        match self.update_baseline {
            true => self
                .judging
                .settings(Baseline::read_for_update, default_jobs),
            false => self.judging.settings(Baseline::read, default_jobs),
        }
    }

    /// Updates the baseline if asked to, and prints the report.
    pub fn conclude(
        &self,
        mut report: Report,
        settings: &Settings,
        target: Vec<String>,
    ) -> anyhow::Result<Status> {
        let cases = rerun::path("--cases", self.cases.as_deref());
        report.rerun = [cases, self.judging.rerun(), target].concat();
        let updated = match &self.judging.baseline {
            Some(file) if self.update_baseline => settings.baseline.update(file, &mut report),
            _ => Ok(()),
        };
        let status = self.output.report(&report)?;
        updated.map(|()| status)
    }
}
