//! `replay`.

use std::num::NonZero;
use std::path::PathBuf;

use robots_conformance::implementation::Supervisor;
use robots_conformance::report::Status;
use robots_conformance::settings::{DEFAULT_TIMEOUT, Settings};
use robots_conformance::source::replay;

use super::differential::DifferentialOptions;

/// For each instance, so that it has the next request as soon as it has answered one.
const FILES_AT_ONCE: NonZero<usize> = NonZero::new(8).unwrap();

/// See on what share of real sites a parser is wrong, and why
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance replay saved-files/ --adapter adapters/urllib
  robots-conformance replay crawl/*.warc.gz --jobs 4 --out found -- python3 adapter.py")]
pub struct Replay {
    /// robots.txt files, WARC archives (plain or gzip), or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: DifferentialOptions,
}

impl Replay {
    pub fn run(self) -> anyhow::Result<Status> {
        let launch = self.options.target.launch(DEFAULT_TIMEOUT)?;
        self.options.conduct(|settings, progress| {
            let start = Supervisor::pool(launch, settings.jobs);
            let settings = Settings {
                jobs: settings.jobs.saturating_mul(FILES_AT_ONCE),
                ..settings.clone()
            };
            replay::run(replay::read(&self.paths), &start, &settings, progress)
        })
    }
}
