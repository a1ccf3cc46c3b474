//! `matrix`.

mod check;
mod input;
mod memory;
mod survey;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use robots_cases::Corpus;
use robots_conformance::report::matrix::Folder;
use robots_conformance::report::{Status, visible};

use super::output::{print, tell};
use super::rerun;
use super::target::parse_seconds;
use input::Input;
use survey::Survey;

/// Compare many implementations: write CONFORMANCE.md, a results page and badges
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance matrix adapters/*
  robots-conformance matrix adapters/* --real-files my-crawl
  robots-conformance matrix shard-1.json shard-2.json adapters/protego --out comparison
  robots-conformance matrix adapters/* --check

Exit status: 0 written, or up to date; 1 out of date; 2 nothing could be run.")]
pub struct Matrix {
    /// Adapter folders to run, and saved JSON reports of run, crawl or replay, in any mix
    #[arg(value_name = "ADAPTER_OR_REPORT", required = true)]
    inputs: Vec<PathBuf>,
    /// Where to write CONFORMANCE.md and results/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Also replay these real files, up to 64 KiB each, on each library; without it, the stored shares are kept
    #[arg(long, value_name = "PATH")]
    real_files: Option<PathBuf>,
    /// Write nothing, and fail if the results that were written last time are out of date
    #[arg(long, conflicts_with = "real_files")]
    check: bool,
    /// Use the cases in this folder or file instead of the built-in ones
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// How long one request, or one crawl, may take [default: 10, and 30 for a crawl]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Run this many libraries at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

impl Matrix {
    pub fn run(self) -> anyhow::Result<Status> {
        let corpus = &*Corpus::load_or_built_in(self.cases.as_deref())?;
        let inputs = Input::read_all(&self.inputs)?;
        if let Some(path) = &self.real_files {
            ensure!(path.exists(), "{} does not exist", path.display());
            let mut files = survey::real_files(self.real_files.as_slice());
            ensure!(
                !path.is_dir() || files.any(|file| file.body.is_ok()),
                "{} holds no readable robots.txt of up to 64 KiB",
                path.display()
            );
        }
        let folder = Folder::open(&self.out, corpus)?;
        let cases = rerun::path("--cases", self.cases.as_deref());
        let survey = Survey {
            corpus,
            real_files: self.real_files.as_slice(),
            timeout: self.timeout,
            jobs: self
                .jobs
                .map_or_else(std::thread::available_parallelism, Ok)?,
            rerun: [cases, rerun::timeout(self.timeout)].concat(),
            stored: if self.check { &folder.stored } else { &[] },
        };
        if self.check {
            return check::run(&survey, &inputs, &folder);
        }
        let rows = survey.rows(&inputs)?;
        for row in &rows {
            for problem in &row.problems {
                tell(format!("warning: {}: {problem}", row.name));
            }
        }
        let ran = rows.iter().filter(|row| row.was_run()).count();
        ensure!(
            ran > 0,
            "no implementation could be run, so nothing was written"
        );
        folder.write(&rows)?;
        let out = |file| visible::path(&self.out.join(file));
        print(format!(
            "Wrote {} and {}, with results for {ran} of {} implementations.\n",
            out("CONFORMANCE.md"),
            out("results/index.html"),
            rows.len()
        ))?;
        Ok(Status::Clean)
    }
}
