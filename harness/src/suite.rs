//! The way in for a Rust parser: the corpus as `cargo test` tests.

use std::borrow::Cow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anstream::adapter::strip_str;
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use robots_cases::{Case, Corpus, Level, Profile};
use robots_reference::Reading;

use crate::Implementation;
use crate::implementation::in_process;
use crate::report::baseline::Baseline;
use crate::report::text::Failure;
use crate::report::{Command, Problem, Report, Results, Status, visible};
use crate::settings::{DEFAULT_TIMEOUT, Settings};
use crate::source::{corpus, fuzz};

/// With this variable set to 1, [`Suite::test`] first rewrites the baseline.
const UPDATE_BASELINE: &str = "ROBOTS_CONFORMANCE_UPDATE_BASELINE";

/// Checks an [`Implementation`] in this process. A panic or a hang is a finding.
///
/// ```
/// use robots_conformance::{Profile, Suite, implementation::Reference};
/// use robots_reference::Readings;
///
/// let report = Suite::new(|| Reference(Readings::GOOGLE)).profile(Profile::Google).run()?;
/// assert!(report.results.findings.is_empty());
/// # anyhow::Ok(())
/// ```
pub struct Suite<I> {
    new: Arc<dyn Fn() -> I + Send + Sync>,
    settings: Settings,
    timeout: Duration,
    baseline: Option<PathBuf>,
    cases: Option<PathBuf>,
}

impl<I: Implementation + 'static> Suite<I> {
    /// A suite for the implementations that `new` makes.
    pub fn new(new: impl Fn() -> I + Send + Sync + 'static) -> Self {
        Self {
            new: Arc::new(new),
            settings: Settings::default(),
            timeout: DEFAULT_TIMEOUT,
            baseline: None,
            cases: None,
        }
    }

    /// Whose word counts; RFC 9309 unless told.
    #[must_use]
    pub fn profile(mut self, profile: Profile) -> Self {
        self.settings.profile = profile;
        self
    }

    /// With [`Level::Must`], failures of a SHOULD are tolerated.
    #[must_use]
    pub fn level(mut self, level: Level) -> Self {
        self.settings.level = level;
        self
    }

    /// Pins an open question to this reading.
    #[must_use]
    pub fn reading(mut self, reading: Reading) -> Self {
        self.settings.pins.push(reading);
        self
    }

    /// How long one request may take; ten seconds unless told.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    /// Tolerates the failures in this file. To write it, run the tests with
    /// `ROBOTS_CONFORMANCE_UPDATE_BASELINE=1`.
    #[must_use]
    pub fn baseline(mut self, file: impl Into<PathBuf>) -> Self {
        self.baseline = Some(file.into());
        self
    }

    /// Runs the cases in this folder instead of the built-in ones.
    #[must_use]
    pub fn cases(mut self, folder: impl Into<PathBuf>) -> Self {
        self.cases = Some(folder.into());
        self
    }

    /// Runs the corpus and returns the report.
    pub fn run(&self) -> anyhow::Result<Report> {
        self.run_with(&self.settings()?)
    }

    /// Makes this many checks on generated files. The same seed gives the same report.
    pub fn fuzz(&self, seed: u64, checks: u64) -> anyhow::Result<Report> {
        let plan = fuzz::Plan {
            seed,
            checks: Some(checks),
            time: None,
            timeout: self.timeout,
        };
        fuzz::run(plan, &|| self.start(), &self.settings()?, &|_, _| {})
    }

    /// Runs one test per case. Call it from `main` in a test target with `harness = false`.
    pub fn test(self) -> ExitCode {
        match self.trials() {
            Ok(trials) => libtest_mimic::run(&Arguments::from_args(), trials).exit_code(),
            Err(error) => {
                eprintln!("error: {}", visible::lines(&format!("{error:#}")));
                Status::NotRun.into()
            }
        }
    }

    fn trials(self) -> anyhow::Result<Vec<Trial>> {
        if let Some(file) = &self.baseline
            && std::env::var_os(UPDATE_BASELINE).is_some_and(|value| value == "1")
        {
            let settings = self.settings_with(Baseline::read_for_update(file)?);
            let mut report = self.run_with(&settings)?;
            settings.baseline.update(file, &mut report)?;
        }
        let (corpus, settings) = (self.corpus()?, self.settings()?);
        settings.validate()?;
        let cases = corpus::select(&corpus, &[], settings.profile);
        anyhow::ensure!(
            !cases.is_empty(),
            "there is no case under the {} profile",
            settings.profile
        );
        let orphans = settings.baseline.orphans(&corpus).into_iter().map(|known| {
            Trial::test(visible::text(known.case), || {
                Err("the baseline names a case that does not exist".into())
            })
        });

        let suite = Arc::new(Self { settings, ..self });
        let trial = |case: &Case| {
            let (suite, case) = (Arc::clone(&suite), case.clone());
            Trial::ignorable_test(case.id.clone(), move || suite.try_case(&case))
        };
        Ok(cases.into_iter().map(trial).chain(orphans).collect())
    }

    fn try_case(&self, case: &Case) -> Result<Completion, Failed> {
        let mut implementation = self.start()?;
        let results = corpus::play(case, &mut *implementation, &self.settings);
        let (profile, identity) = (self.settings.profile, implementation.identity());
        let report = &Report::new(Command::Run, profile, identity, results);
        let Results {
            findings,
            stale,
            problems,
            ..
        } = &report.results;
        if !findings.is_empty() {
            let failure = Failure { report, findings }.to_string();
            let (failure, id) = (strip_str(&failure), &case.id);
            return Err(format!("{failure}\n  Rerun: cargo test -- --exact {id}").into());
        }
        if !stale.is_empty() {
            let remedy = format!("run the tests with {UPDATE_BASELINE}=1");
            return Err(format!("it no longer fails as the baseline says: {remedy}").into());
        }
        match problems.first() {
            None => Ok(Completion::Completed),
            Some(Problem::NoCheck) => Ok(Completion::ignored_with(
                "needs a capability that the implementation does not list",
            )),
            Some(problem) => Err(visible::lines(&problem.to_string()).into()),
        }
    }

    fn run_with(&self, settings: &Settings) -> anyhow::Result<Report> {
        corpus::run(&*self.corpus()?, &[], &|| self.start(), settings)
    }

    fn start(&self) -> anyhow::Result<Box<dyn Implementation>> {
        in_process(Arc::clone(&self.new), self.timeout)
    }

    fn corpus(&self) -> anyhow::Result<Cow<'static, Corpus>> {
        Ok(Corpus::load_or_built_in(self.cases.as_deref())?)
    }

    fn settings(&self) -> anyhow::Result<Settings> {
        let baseline = self.baseline.as_deref().map(Baseline::read).transpose()?;
        Ok(self.settings_with(baseline.unwrap_or_default()))
    }

    fn settings_with(&self, baseline: Baseline) -> Settings {
        Settings {
            baseline,
            ..self.settings.clone()
        }
    }
}
