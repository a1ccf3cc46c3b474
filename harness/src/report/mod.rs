//! What a run found: one model, and its renderers.

pub mod baseline;
pub mod excerpt;
mod finding;
pub mod judge;
#[cfg(feature = "cli")]
pub mod junit;
#[cfg(feature = "cli")]
pub mod matrix;
mod results;
mod sites;
pub mod text;
pub mod visible;

use std::fmt;

use robots_cases::Profile;
use serde::{Deserialize, Serialize};

pub use finding::{Finding, Passed, Word};
pub use results::{Fitting, Note, Problem, Results, Status, Summary};
pub use sites::{Sites, Wrong};

use crate::{Identity, runner};

/// The version of the JSON form.
pub const FORMAT: u32 = 1;

/// One run of one implementation. Its JSON form is what `--format json` prints, and it displays as
/// the text of `--verbose`.
///
/// ```
/// use robots_conformance::report::{Status, Word};
/// use robots_conformance::{Fault, Implementation, Suite, Verdict};
///
/// struct AllowsAll;
///
/// impl Implementation for AllowsAll {
///     fn check(&mut self, _: &[u8], _: &str, urls: &[String]) -> Result<Vec<Verdict>, Fault> {
///         Ok(vec![Verdict::Allow; urls.len()])
///     }
/// }
///
/// let report = Suite::new(|| AllowsAll).run()?;
/// assert_eq!(report.results.status(), Status::Findings);
/// assert!(report.results.findings.iter().all(|finding| finding.expected == Word::Disallow));
/// assert!(report.to_string().contains("✗ MUST prefix-match"));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// [`FORMAT`].
    pub format: u32,
    /// Where the checks came from.
    pub command: Command,
    /// Whose word counted.
    pub profile: Profile,
    /// Who was checked.
    pub implementation: Identity,
    /// The arguments that name the implementation and the cases again, for `run` or `crawl`.
    #[serde(default)]
    pub rerun: Vec<String>,
    /// For `fuzz`: the seed that gives the same run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// What came of it.
    #[serde(flatten)]
    pub results: Results,
}

/// The command that makes a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    /// The corpus, on a library.
    Run,
    /// The corpus, on a whole crawler.
    Crawl,
    /// Generated files.
    Fuzz,
    /// Real files.
    Replay,
}

impl Report {
    /// The report of a run that has just ended.
    pub fn new(
        command: Command,
        profile: Profile,
        implementation: Identity,
        mut results: Results,
    ) -> Self {
        if runner::is_interrupted() {
            results.problems.insert(Problem::Interrupted);
        } else if results.summary.made() == 0 && results.problems.is_empty() {
            results.problems.insert(Problem::NoCheck);
        }
        Self {
            format: FORMAT,
            command,
            profile,
            implementation,
            rerun: Vec::new(),
            seed: None,
            results,
        }
    }

    /// The shell command that runs just this finding's case, if the report knows one.
    pub fn rerun_command(&self, finding: &Finding) -> Option<String> {
        let command = match self.command {
            Command::Crawl => "crawl",
            Command::Run | Command::Fuzz | Command::Replay => "run",
        };
        let mut words = vec!["robots-conformance", command, "--filter", &finding.case];
        if self.profile == Profile::Google {
            words.extend(["--profile", "google"]);
        }
        words.extend(self.rerun.iter().map(String::as_str));
        (!self.rerun.is_empty()).then(|| visible::command(&words))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
