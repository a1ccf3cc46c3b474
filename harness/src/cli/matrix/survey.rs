//! Running each adapter on all that applies to it.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use robots_cases::{Corpus, Level};
use robots_conformance::implementation::crawler::{self, Crawler};
use robots_conformance::implementation::manifest::{Manifest, MissingTool};
use robots_conformance::implementation::process::CommandLine;
use robots_conformance::report::Problem;
use robots_conformance::report::matrix::{Evidence, Row};
use robots_conformance::settings::{DEFAULT_TIMEOUT, Settings};
use robots_conformance::source::fetch::crawl::{self, Cases};
use robots_conformance::source::{corpus, replay};
use robots_conformance::{Profile, Report, runner};

use super::input::{Content, Input};
use super::memory::Memory;
use crate::cli::output::tell;
use crate::cli::rerun;
use crate::cli::target::{Verdicts, one_for_each_job};

/// When stored results are checked, a case that timed out gets this many times less time and any
/// other this many times more, so that a faster or slower machine comes to the same results.
const MARGIN: u32 = 8;

/// Some libraries parse the file again for each URL. On the largest percent of real files that
/// takes minutes, and whether it counts as a time-out depends on the machine.
const MOST_REAL_FILE_BYTES: usize = 64 << 10;

/// The one problem that lies with the adapter rather than with the machine.
pub const DID_NOT_START: &str = "it did not start; `run --adapter` shows why";

pub struct Survey<'a> {
    pub corpus: &'a Corpus,
    pub real_files: &'a [PathBuf],
    pub timeout: Option<Duration>,
    pub jobs: NonZero<usize>,
    /// The options that a rerun of one case needs.
    pub rerun: Vec<String>,
    /// The results that are being checked, if any.
    pub stored: &'a [Row],
}

/// What came of one adapter: its reports, and why there are no more.
#[derive(Default)]
struct Visit {
    reports: Vec<Report>,
    problem: Option<String>,
}

/// The real files that each library is shown.
pub fn real_files(paths: &[PathBuf]) -> impl Iterator<Item = replay::Input> + Send {
    replay::read(paths).filter(|input| input.size() <= MOST_REAL_FILE_BYTES)
}

impl Survey<'_> {
    /// Runs the adapters, and merges their reports with the saved ones.
    pub fn rows(&self, inputs: &[Input]) -> anyhow::Result<Vec<Row>> {
        let mut evidence = Evidence::default();
        let mut adapters = Vec::new();
        for Input { path, content } in inputs {
            let origin = path.display().to_string();
            match content {
                Content::Adapter(manifest) => adapters.push(manifest),
                Content::Saved(report, manifest) => evidence
                    .add(Report::clone(report), manifest.as_ref(), &origin)
                    .context(origin)?,
            }
        }
        let visits = self.visit_all(&adapters);
        ensure!(
            !runner::is_interrupted(),
            "interrupted, so nothing was written"
        );
        for (manifest, visit) in adapters.into_iter().zip(visits) {
            let origin = manifest.folder.display().to_string();
            for report in visit.reports {
                evidence
                    .add(report, Some(manifest), &origin)
                    .context(origin.clone())?;
            }
            if let Some(problem) = visit.problem {
                evidence.add_problem(manifest, &problem);
            }
        }
        Ok(evidence.rows(self.corpus))
    }

    fn visit_all(&self, adapters: &[&Manifest]) -> Vec<Visit> {
        let visits: Vec<_> = adapters.iter().map(|_| OnceLock::new()).collect();
        let (libraries, crawlers): (Vec<_>, _) =
            (adapters.iter().zip(&visits)).partition(|(manifest, _)| manifest.agent.is_none());
        // A crawler runs many processes at once, which would slow anything beside it into time-outs.
        for (queue, jobs) in [(libraries, self.jobs.get()), (crawlers, 1)] {
            let next = AtomicUsize::new(0);
            let job = || {
                while let Some((manifest, visit)) = queue.get(next.fetch_add(1, Relaxed))
                    && !runner::is_interrupted()
                {
                    visit.get_or_init(|| self.visit(manifest));
                }
            };
            thread::scope(|scope| {
                for _ in 0..jobs.min(queue.len()) {
                    scope.spawn(job);
                }
            });
        }
        visits
            .into_iter()
            .filter_map(OnceLock::into_inner)
            .collect()
    }

    fn visit(&self, manifest: &Manifest) -> Visit {
        let (mut visit, start) = (Visit::default(), Instant::now());
        let command = match manifest.install() {
            Ok(command) => command,
            Err(error) => {
                tell(format!("{error:#}"));
                visit.problem = Some(match error.downcast_ref() {
                    Some(MissingTool(what)) => format!("install {what}"),
                    None => "its installation failed; `run --adapter` shows why".into(),
                });
                return visit;
            }
        };
        let ran = match &manifest.agent {
            None => self.library(manifest, &command, &mut visit.reports),
            Some(token) => self.crawler(manifest, &command, token, &mut visit.reports),
        };
        match ran {
            Ok(()) => tell(format!(
                "{}: done in {:.0?}",
                manifest.name,
                start.elapsed()
            )),
            Err(error) => {
                tell(format!("{}: {error:#}", manifest.name));
                visit.problem = Some(DID_NOT_START.into());
            }
        }
        // Without a slash at the end, however the shell completed it.
        let adapter = rerun::path("--adapter", Some(manifest.folder.components().as_path()));
        for report in &mut visit.reports {
            report.rerun = [&self.rerun[..], &adapter].concat();
        }
        visit
    }

    fn library(
        &self,
        manifest: &Manifest,
        command: &CommandLine,
        reports: &mut Vec<Report>,
    ) -> anyhow::Result<()> {
        let start = |timeout| {
            Verdicts::default()
                .launch(command.clone(), Some(manifest), timeout)
                .map(one_for_each_job)
        };
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let memory = Memory::default();
        for profile in Profile::ALL {
            let settings = Settings {
                profile,
                ..Settings::default()
            };
            for (timeout, cases) in self.batches(manifest, profile, timeout) {
                let start = start(timeout)?;
                let start = || start().map(|started| memory.around(started));
                let mut report = corpus::run(self.corpus, &cases, &start, &settings)?;
                // A batch may hold only fetch cases, which most libraries skip.
                report.results.problems.remove(&Problem::NoCheck);
                reports.push(report);
            }
        }
        if !self.real_files.is_empty() {
            let (start, settings) = (start(timeout)?, Settings::default());
            let inputs = real_files(self.real_files);
            reports.push(replay::run(inputs, &start, &settings, &|_, _| {})?);
        }
        Ok(())
    }

    /// Under the RFC alone, since each case costs a start of the whole crawler.
    fn crawler(
        &self,
        manifest: &Manifest,
        command: &CommandLine,
        token: &str,
        reports: &mut Vec<Report>,
    ) -> anyhow::Result<()> {
        let timeout = self.timeout.unwrap_or(crawler::DEFAULT_TIMEOUT);
        let crawler = Crawler::new(&command.words, token, timeout)?.described_by(manifest);
        let settings = Settings {
            jobs: crawl::DEFAULT_JOBS.try_into()?,
            ..Settings::default()
        };
        let ids = self.sample(manifest, settings.profile);
        // No filter at all would pick every case.
        if !ids.is_empty() {
            reports.push(crawl::run(
                self.corpus,
                &ids,
                Cases::All,
                &crawler,
                &settings,
            )?);
        }
        Ok(())
    }

    /// The ids of the cases that a crawler is shown.
    fn sample(&self, manifest: &Manifest, profile: Profile) -> Vec<String> {
        let (mut ids, mut seen) = (Vec::new(), HashMap::<_, usize>::new());
        for case in corpus::select(self.corpus, &[], profile) {
            if let (None, Some(requirement)) = (&case.fetch, case.requirement(profile)) {
                let count = seen.entry(&requirement.id).or_default();
                *count += 1;
                let has_enough = manifest.sample.is_some_and(|most| *count > most);
                // Links show no reading of an open question, and no sitemap or delay.
                if has_enough || requirement.level == Level::May {
                    continue;
                }
            }
            ids.push(case.id.clone());
        }
        ids
    }

    /// The ids of the profile's cases, by the time-out that they get.
    fn batches(
        &self,
        manifest: &Manifest,
        profile: Profile,
        usual: Duration,
    ) -> BTreeMap<Duration, Vec<String>> {
        let stored = self.stored.iter().find(|row| row.name == manifest.name);
        let mut batches = BTreeMap::<_, Vec<_>>::new();
        for case in corpus::select(self.corpus, &[], profile) {
            // How long a fetch case takes is up to its server, not to the machine.
            let timeout = match stored.filter(|_| case.fetch.is_none()) {
                None => usual,
                Some(row) if row.timed_out.contains(&(profile, case.id.clone())) => usual / MARGIN,
                Some(_) => usual * MARGIN,
            };
            batches.entry(timeout).or_default().push(case.id.clone());
        }
        batches
    }
}
