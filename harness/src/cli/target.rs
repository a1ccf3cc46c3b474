//! The options that name an implementation.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use regex::Regex;
use robots_conformance::Identity;
use robots_conformance::implementation::manifest::Manifest;
use robots_conformance::implementation::per_check::{Answer, Template, per_check};
use robots_conformance::implementation::process::CommandLine;
use robots_conformance::implementation::{Supervisor, subprocess};
use robots_conformance::runner::Start;

use super::rerun;

/// A year, in seconds.
const LONGEST_TIME: f64 = 365.0 * 24.0 * 3600.0;

/// Starts one instance.
pub type Launch = Box<dyn Fn() -> anyhow::Result<Supervisor> + Sync>;

#[derive(clap::Args)]
#[command(next_help_heading = "Implementation")]
pub struct Target {
    /// A folder with an adapter.toml; it is installed on first use
    #[arg(
        long,
        value_name = "DIR",
        conflicts_with = "command",
        required_unless_present = "command"
    )]
    adapter: Option<PathBuf>,
    /// How long one request may take [default: 10; 1 in fuzz]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    verdicts: Verdicts,
    /// The command that starts the implementation; it is run without a shell. One that holds
    /// %robots%, %url% and %user-agent% is run once for each check
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
}

/// How a command that is run once for each check gives its verdict.
#[derive(clap::Args, Default)]
pub struct Verdicts {
    /// With %robots%: what the command prints if it allows [default: the word ALLOWED]
    #[arg(long, value_name = "REGEX")]
    allowed_pattern: Option<Regex>,
    /// With %robots%: what the command prints if it disallows [default: the word DISALLOWED]
    #[arg(long, value_name = "REGEX")]
    disallowed_pattern: Option<Regex>,
    /// With %robots%: take the verdict from these exit codes instead [default, if no value is given: 0,1]
    #[arg(
        long,
        value_name = "ALLOWED,DISALLOWED",
        num_args = 0..=1,
        default_missing_value = "0,1",
        value_parser = parse_codes,
        conflicts_with_all = ["allowed_pattern", "disallowed_pattern"]
    )]
    exit_codes: Option<(i32, i32)>,
}

impl Target {
    /// For a command that declares these options itself, and takes no printed verdicts.
    pub fn new(adapter: Option<PathBuf>, timeout: Option<Duration>, command: Vec<String>) -> Self {
        Self {
            adapter,
            timeout,
            verdicts: Verdicts::default(),
            command,
        }
    }

    /// The command, installed if need be, and its manifest if it has one.
    pub fn resolve(&self) -> anyhow::Result<(CommandLine, Option<Manifest>)> {
        match self.adapter.as_deref().map(Manifest::read).transpose()? {
            Some(manifest) => Ok((manifest.install()?, Some(manifest))),
            None => Ok((
                CommandLine {
                    words: self.command.clone(),
                    folder: None,
                },
                None,
            )),
        }
    }

    /// How to start the implementation as a library.
    pub fn library(&self, default_timeout: Duration) -> anyhow::Result<Box<Start<'static>>> {
        self.launch(default_timeout).map(one_for_each_job)
    }

    /// The same, for a caller who has jobs share instances.
    pub fn launch(&self, default_timeout: Duration) -> anyhow::Result<Launch> {
        let (command, manifest) = self.resolve()?;
        ensure!(
            manifest
                .as_ref()
                .is_none_or(|manifest| manifest.agent.is_none()),
            "this adapter is a whole crawler: check it with `crawl`"
        );
        let timeout = self.timeout.unwrap_or(default_timeout);
        self.verdicts.launch(command, manifest.as_ref(), timeout)
    }

    /// The arguments that name it again. They must come last.
    pub fn rerun(&self) -> Vec<String> {
        let target = match &self.adapter {
            Some(folder) => rerun::path("--adapter", Some(folder)),
            None => [&["--".into()], &self.command[..]].concat(),
        };
        [rerun::timeout(self.timeout), self.verdicts.rerun(), target].concat()
    }
}

impl Verdicts {
    /// How to start the command: as an adapter, or once for each check.
    pub fn launch(
        &self,
        command: CommandLine,
        manifest: Option<&Manifest>,
        timeout: Duration,
    ) -> anyhow::Result<Launch> {
        let Some(template) = Template::find(&command)? else {
            ensure!(
                self.rerun().is_empty(),
                "patterns and exit codes are for a command that holds %robots%, %url% and %user-agent%"
            );
            return Ok(Box::new(move || subprocess(&command, timeout)));
        };
        let identity = match manifest {
            Some(manifest) => Identity::new(&manifest.name, &manifest.version),
            None => Identity::new(template.program(), ""),
        };
        let answer = match self.exit_codes {
            Some((allowed, disallowed)) => Answer::ExitCode {
                allowed,
                disallowed,
            },
            None => Answer::printed(
                self.allowed_pattern.clone(),
                self.disallowed_pattern.clone(),
            ),
        };
        Ok(Box::new(move || {
            per_check(&identity, &template, &answer, timeout)
        }))
    }

    fn rerun(&self) -> Vec<String> {
        let words = [
            (self.allowed_pattern.as_ref()).map(|pattern| format!("--allowed-pattern={pattern}")),
            (self.disallowed_pattern.as_ref())
                .map(|pattern| format!("--disallowed-pattern={pattern}")),
            (self.exit_codes)
                .map(|(allowed, disallowed)| format!("--exit-codes={allowed},{disallowed}")),
        ];
        words.into_iter().flatten().collect()
    }
}

pub fn one_for_each_job(launch: Launch) -> Box<Start<'static>> {
    Box::new(move || Ok(Box::new(launch()?)))
}

fn parse_codes(text: &str) -> anyhow::Result<(i32, i32)> {
    let codes = text
        .split_once(',')
        .and_then(|(a, b)| Some((a.trim().parse().ok()?, b.trim().parse().ok()?)));
    codes
        .filter(|(allowed, disallowed)| allowed != disallowed)
        .context("expected two different numbers, such as 0,1")
}

pub fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(
        seconds > 0.0 && seconds <= LONGEST_TIME,
        "expected more than 0 seconds, and at most a year"
    );
    Ok(Duration::from_secs_f64(seconds))
}
