//! The options that say how a run is judged and divided.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use robots_conformance::report::baseline::Baseline;
use robots_conformance::settings::{Settings, Shard, reading_named};
use robots_conformance::{Level, Profile, Reading};

use super::rerun;

const MOST_JOBS: u64 = 256;

/// The profile, and readings within it.
#[derive(clap::Args)]
pub struct Authority {
    /// Whose word counts
    #[arg(long, default_value = "rfc9309", ignore_case = true, value_parser = profiles())]
    pub profile: Profile,
    /// Pin an open question, as in byte-order-mark=skipped; may be repeated
    #[arg(long, value_name = "QUESTION=READING", value_parser = parse_reading)]
    reading: Vec<Reading>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Judging {
    #[command(flatten)]
    authority: Authority,
    /// The lowest level that fails the run
    #[arg(long, default_value = "should", ignore_case = true, value_parser = levels())]
    level: Level,
    /// Tolerate the known failures and waived requirements in this file
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Stop at the first finding
    #[arg(long)]
    fail_fast: bool,
    /// Run this many instances of the implementation at once [default: 1; 8 in crawl]
    #[arg(short, long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_JOBS))]
    jobs: Option<usize>,
    /// Do only part K of N
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
}

impl Authority {
    pub fn settings(&self) -> anyhow::Result<Settings> {
        let settings = Settings {
            profile: self.profile,
            pins: self.reading.clone(),
            ..Settings::default()
        };
        settings.validate().map(|()| settings)
    }

    /// The pins, as arguments.
    fn pins(&self) -> impl Iterator<Item = String> {
        self.reading
            .iter()
            .map(|reading| format!("--reading={}={}", reading.question().id(), reading.id()))
    }
}

impl Judging {
    /// The settings, with the baseline as `read` gives it.
    pub fn settings(
        &self,
        read: fn(&Path) -> anyhow::Result<Baseline>,
        default_jobs: usize,
    ) -> anyhow::Result<Settings> {
        let baseline = self.baseline.as_deref().map(read).transpose()?;
        Ok(Settings {
            level: self.level,
            baseline: baseline.unwrap_or_default(),
            fail_fast: self.fail_fast,
            jobs: self.jobs.unwrap_or(default_jobs).try_into()?,
            shard: self.shard.unwrap_or_default(),
            ..self.authority.settings()?
        })
    }

    /// The arguments that a rerun of one case needs to be judged alike.
    pub fn rerun(&self) -> Vec<String> {
        let baseline = rerun::path("--baseline", self.baseline.as_deref());
        self.authority.pins().chain(baseline).collect()
    }
}

fn profiles() -> impl TypedValueParser<Value = Profile> {
    let names = PossibleValuesParser::new(["rfc9309", "google"]);
    names.try_map(|name| serde_yaml::from_str(&name.to_lowercase()))
}

fn levels() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(["must", "should"]);
    names.try_map(|name| serde_yaml::from_str(&name.to_uppercase()))
}

fn parse_reading(text: &str) -> anyhow::Result<Reading> {
    let (question, reading) = text.split_once('=').context("expected QUESTION=READING")?;
    reading_named(question, reading)
}
