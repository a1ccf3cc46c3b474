//! A whole crawler: a command that is started on a page, and is known only by its requests.

use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, io};

use anyhow::ensure;
use robots_cases::fetch::Scenario;
use robots_reference::Verdict;

use super::manifest::Manifest;
use super::process::{CommandLine, Process};
use crate::origin::{Log, Origin};
use crate::{Fault, Identity, Implementation};

/// How long a crawler may go without a new request or an end, unless told.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// However busy it is, a crawl is ended after this many time-outs.
const MOST_TIMEOUTS: u32 = 4;

/// How often we look whether a crawler is out of time.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Where common TLS libraries look for authorities to trust.
const CA_VARIABLES: [&str; 4] = [
    "SSL_CERT_FILE",
    "CURL_CA_BUNDLE",
    "REQUESTS_CA_BUNDLE",
    "NODE_EXTRA_CA_CERTS",
];

/// How to start a crawler. In its command, `%url%` is the start page and `%ca%` a PEM file to trust.
#[derive(Clone, Debug)]
pub struct Crawler {
    identity: Identity,
    words: Vec<String>,
    /// Its product token.
    pub(crate) token: String,
    timeout: Duration,
}

/// Whether a crawler has reason to take its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// It should end by itself.
    ForEnd,
    /// It may wait or retry for as long as it likes, so we watch for only half the time-out.
    AWhile,
}

/// What was seen of one crawl.
pub(crate) struct Crawl {
    pub log: Log,
    pub ending: Ending,
    /// How it ended, with the end of its standard error.
    pub diagnosis: String,
}

/// How a crawl ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// By itself, with status 0.
    Success,
    /// By itself, with another status. That is no crash: many crawlers report a 404 this way.
    ErrorStatus,
    /// By a signal.
    Crash,
    /// We ended it.
    Timeout,
}

impl Crawler {
    /// The crawler that this command starts. It runs in a scratch folder, so words that name a
    /// file from the current folder are made absolute.
    pub fn new(words: &[String], token: &str, timeout: Duration) -> anyhow::Result<Self> {
        ensure!(
            words.iter().any(|word| word.contains("%url%")),
            "the command needs `%url%` where the crawler takes its start page"
        );
        let fits_token = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        ensure!(
            !token.is_empty() && token.chars().all(fits_token),
            "agent {token:?} is no product token: give the crawler's name alone, such as Wget"
        );
        let mut words = words.to_vec();
        for (place, word) in words.iter_mut().enumerate() {
            let file = Path::new(word);
            let is_path = match word.contains(path::is_separator) {
                true => file.exists(),
                // A program without a folder is looked up on PATH.
                false => place > 0 && file.is_file(),
            };
            if is_path {
                *word = path::absolute(file)?.to_string_lossy().into_owned();
            }
        }
        Ok(Self {
            identity: Identity::new(token, ""),
            words,
            token: token.into(),
            timeout,
        })
    }

    /// Takes the name and version for reports from a manifest.
    #[must_use]
    pub fn described_by(mut self, manifest: &Manifest) -> Self {
        self.identity = Identity::new(&manifest.name, &manifest.version);
        self
    }

    /// Lets it crawl the scenario, on an origin of its own. No process of it outlives the origin.
    pub(crate) fn crawl(&self, scenario: &Scenario, wait: Wait) -> Result<Crawl, Fault> {
        let setup = |what: &str, error: io::Error| Fault::Setup(format!("cannot {what}: {error}"));
        let origin = Origin::start(scenario, &self.token)
            .map_err(|error| setup("start the origin", error))?;
        let scratch = tempfile::tempdir().map_err(|error| setup("make a scratch folder", error))?;
        let command = self.command(
            &origin.url(scenario.start()),
            origin.ca_file(),
            scratch.path(),
        );
        let process = Process::spawn(command)
            .map_err(|error| setup(&format!("start `{}`", self.words[0]), error))?;

        let started = Instant::now();
        // Each new request renews its time, since a polite crawler pauses between them.
        let has_time = || {
            let latest = origin.log().latest();
            let patience = match (wait, latest) {
                (Wait::AWhile, Some(_)) => self.timeout / 2,
                _ => self.timeout,
            };
            latest.unwrap_or(started).elapsed() < patience
                && started.elapsed() < self.timeout * MOST_TIMEOUTS
        };
        let mut status = None;
        while status.is_none() && has_time() {
            status = process.wait(POLL_INTERVAL);
        }
        let diagnosis = process.diagnose(&match status {
            Some(status) => format!("it ended with {status}"),
            None => format!(
                "it did not end in time (--timeout {})",
                self.timeout.as_secs_f64()
            ),
        });
        drop(process);
        Ok(Crawl {
            log: origin.log(),
            ending: status.map_or(Ending::Timeout, Ending::from),
            diagnosis,
        })
    }

    fn command(&self, start: &str, ca_file: &Path, scratch: &Path) -> Command {
        let fill = |word: &String| {
            word.replace("%url%", start)
                .replace("%ca%", &ca_file.to_string_lossy())
        };
        let line = CommandLine {
            words: self.words.iter().map(fill).collect(),
            folder: Some(scratch.into()),
        };
        let mut command = line.command();
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().to_lowercase().ends_with("_proxy") {
                command.env_remove(name);
            }
        }
        command.envs(CA_VARIABLES.map(|name| (name, ca_file)));
        command
    }
}

/// The runner asks a crawler only for its identity.
impl Implementation for Crawler {
    fn identity(&self) -> Identity {
        self.identity.clone()
    }

    fn check(&mut self, _: &[u8], _: &str, _: &[String]) -> Result<Vec<Verdict>, Fault> {
        Err(Fault::Setup(
            "a whole crawler cannot be handed a file: check it with `crawl`".into(),
        ))
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        match status.code() {
            Some(0) => Self::Success,
            // Windows gives an unhandled exception a negative status.
            Some(1..) => Self::ErrorStatus,
            _ => Self::Crash,
        }
    }
}
