//! The options and output that `fuzz` and `replay` share.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use robots_conformance::report::baseline::Baseline;
use robots_conformance::report::{Status, Summary};
use robots_conformance::settings::Settings;
use robots_conformance::source::differential::case_for;
use robots_conformance::source::fuzz::Progress;
use robots_conformance::{Report, atomic};

use super::judging::Judging;
use super::output::{Output, tell};
use super::rerun;
use super::target::Target;

/// How often the progress line is drawn.
const TICK: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct DifferentialOptions {
    /// Write each finding to this folder, as a case for `run --cases`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    pub target: Target,
}

impl DifferentialOptions {
    /// Does the run with a progress line, then writes the cases and prints the report.
    pub fn conduct(
        &self,
        run: impl FnOnce(&Settings, &Progress) -> anyhow::Result<Report>,
    ) -> anyhow::Result<Status> {
        let settings = self.judging.settings(Baseline::read, 1)?;
        if let Some(folder) = &self.out {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        let mut report = with_progress_line(|progress| run(&settings, progress))?;
        let written = self
            .out
            .as_deref()
            .map_or(Ok(()), |folder| self.write_cases(folder, &mut report));
        let status = self.output.report(&report)?;
        if self.out.is_none() && !report.results.findings.is_empty() {
            tell("With --out DIR, each finding is kept as a case for `run --cases DIR`.");
        }
        written.map(|()| status)
    }

    fn write_cases(&self, folder: &Path, report: &mut Report) -> anyhow::Result<()> {
        for finding in &report.results.findings {
            let text = serde_yaml::to_string(&[case_for(finding, report.profile)])?;
            atomic::write(
                &folder.join(format!("{}.yaml", finding.case.replace('/', "-"))),
                text,
            )?;
        }
        let cases = rerun::path("--cases", Some(folder));
        report.rerun = [cases, self.judging.rerun(), self.target.rerun()].concat();
        Ok(())
    }
}

fn with_progress_line(
    run: impl FnOnce(&Progress) -> anyhow::Result<Report>,
) -> anyhow::Result<Report> {
    let template = "{spinner} {elapsed}, {human_pos} checks, {msg} causes";
    let bar = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template(template)?)
        .with_message("0");
    bar.enable_steady_tick(TICK);
    // Each job knows only its own causes.
    let most_causes = AtomicUsize::new(0);
    let report = run(&|checks: Summary, causes| {
        bar.inc(checks.made());
        if causes > most_causes.fetch_max(causes, Relaxed) {
            bar.set_message(causes.to_string());
        }
    });
    bar.finish_and_clear();
    report
}
