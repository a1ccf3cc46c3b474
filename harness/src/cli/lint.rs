//! `lint`.

use std::path::PathBuf;

use robots_conformance::report::Status;
use robots_conformance::site::input::{Input, ensure_one_stdin};
use robots_conformance::site::lint::{self, Code, Repeats, Report, Severity, Text};

use super::output;
use super::site::SiteOptions;

/// Say what is wrong with a robots.txt
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance lint robots.txt
  robots-conformance lint --hints https://example.com
  robots-conformance lint --ignore crawl-delay,blocks-search-engine --format json public/robots.txt

Exit status: 0 clean or only hints, 1 errors or warnings, 2 could not run.")]
pub struct Lint {
    /// Paths, - for standard input, or http(s):// URLs
    #[arg(value_name = "FILE_OR_URL", required = true)]
    files: Vec<PathBuf>,
    /// Switch these codes off
    #[arg(long, value_name = "CODE", value_delimiter = ',', ignore_case = true)]
    ignore: Vec<Code>,
    /// Also give hints: things that may well be meant
    #[arg(long)]
    hints: bool,
    #[command(flatten)]
    options: SiteOptions,
}

impl Lint {
    pub fn run(self) -> anyhow::Result<Status> {
        ensure_one_stdin(self.files.iter().map(PathBuf::as_path))?;
        let client = self.options.client()?;
        let is_wanted = |code: Code| {
            !self.ignore.contains(&code) && (self.hints || code.severity() != Severity::Hint)
        };
        let repeats = match self.options.verbose {
            true => Repeats::InFull,
            false => Repeats::Listed,
        };
        let mut report = Report::default();
        for file in &self.files {
            match Input::read(file, &client) {
                Ok(input) => {
                    let mut found = lint::check(&input);
                    found.retain(|found| is_wanted(found.code));
                    report.add(found, repeats);
                }
                Err(error) => {
                    output::report_error(&error);
                    report.problems.push(format!("{error:#}"));
                }
            }
        }
        self.options.print(&report, Text(&report))?;
        Ok(report.status())
    }
}
