//! `diff`.

use std::path::PathBuf;

use robots_conformance::report::Status;
use robots_conformance::site::diff::{self, Text};
use robots_conformance::site::input::{Input, ensure_one_stdin};

use super::judging::Authority;
use super::site::SiteOptions;

/// Show what a change to a robots.txt does, crawler by crawler
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance diff saved-robots.txt https://example.com/robots.txt
  git show HEAD:robots.txt | robots-conformance diff - robots.txt

Exit status: 0 no change in effect, 1 a change, 2 could not run.")]
pub struct Diff {
    /// The file before: a path, - for standard input, or an http(s):// URL
    old: PathBuf,
    /// The file after, likewise
    new: PathBuf,
    #[command(flatten)]
    authority: Authority,
    #[command(flatten)]
    options: SiteOptions,
}

impl Diff {
    pub fn run(self) -> anyhow::Result<Status> {
        ensure_one_stdin([&*self.old, &*self.new].into_iter())?;
        let readings = self.authority.settings()?.readings();
        let client = self.options.client()?;
        let old = Input::read(&self.old, &client)?;
        let new = Input::read(&self.new, &client)?;
        let diff = &diff::Diff::of(&old, &new, readings)?;
        let verbose = self.options.verbose;
        self.options.print(diff, Text { diff, verbose })?;
        Ok(if diff.is_empty() {
            Status::Clean
        } else {
            Status::Findings
        })
    }
}
