//! The report for a terminal: a table of contents with ticks, then failures in full.

pub(super) mod contents;
mod failure;
mod sites;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt::{self, Formatter};

use anstyle::{AnsiColor, Style};
use robots_cases::{Level, Profile};

pub use failure::Failure;

use super::{Command, Finding, Note, Report, Results, Summary, visible};
use crate::Identity;

/// How many failing cases a corpus run shows in full, unless asked for all.
const FAILURES_IN_BRIEF: usize = 2;

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
const QUIET: Style = Style::new().dimmed();
const HEADING: Style = Style::new().bold();

/// A report as text. It holds colour codes; `anstream` removes them where they do not belong.
pub struct Text<'a> {
    /// What to show.
    pub report: &'a Report,
    /// Show every failure and note.
    pub verbose: bool,
}

/// The whole report, without colour.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (report, verbose) = (self, true);
        anstream::adapter::strip_str(&Text { report, verbose }.to_string()).fmt(f)
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let results = &self.report.results;
        let mut cases: Vec<_> = results.findings.chunk_by(|a, b| a.case == b.case).collect();
        let failing = cases.len();

        title(f, self.report)?;
        if let Command::Run | Command::Crawl = self.report.command {
            contents::sections(f, results)?;
            contents::readings(f, results)?;
            if self.verbose {
                notes(f, results)?;
            } else if failing > FAILURES_IN_BRIEF + 1 {
                cases = most_telling(cases, results);
            }
        }
        let (report, more) = (self.report, failing - cases.len());
        for findings in cases {
            write!(f, "\n{}", Failure { report, findings })?;
        }
        if more > 0 {
            let how = "Show them with --verbose, or some with --filter REQUIREMENT.";
            writeln!(f, "\n{more} more cases fail. {how}")?;
        }
        if let Some(sites) = &results.sites {
            sites::write(f, sites, self.verbose)?;
        }
        closing(f, results)
    }
}

fn title(f: &mut Formatter, report: &Report) -> fmt::Result {
    let Identity { name, version, .. } = &report.implementation;
    let name = visible::short(format!("{name} {version}").trim());
    let authority = match report.profile {
        Profile::Rfc9309 => "RFC 9309",
        Profile::Google => "Google's behaviour",
    };
    write!(f, "{HEADING}{name} against {authority}")?;
    if let Some(seed) = report.seed {
        write!(f, ", seed {seed}")?;
    }
    writeln!(f, "{HEADING:#}")
}

fn notes(f: &mut Formatter, results: &Results) -> fmt::Result {
    if !results.notes.is_empty() {
        writeln!(f, "\n{HEADING}Notes, which fail no one{HEADING:#}")?;
    }
    for Note { case, text, .. } in &results.notes {
        writeln!(f, "  {}: {}", visible::text(case), visible::short(text))?;
    }
    Ok(())
}

/// The smallest case of each of the requirements that are most binding and fail most often.
fn most_telling<'a>(mut cases: Vec<&'a [Finding]>, results: &Results) -> Vec<&'a [Finding]> {
    cases.sort_by_cached_key(|&case| {
        let Finding {
            level,
            requirement,
            robots,
            ..
        } = &case[0];
        let failed = results
            .requirements
            .get(requirement)
            .map(|checks| checks.failed);
        (level, Reverse(failed), requirement, robots.to_vec().len())
    });
    cases.dedup_by_key(|case| &case[0].requirement);
    cases.truncate(FAILURES_IN_BRIEF);
    cases
}

fn closing(f: &mut Formatter, results: &Results) -> fmt::Result {
    writeln!(f)?;
    for known in &results.stale {
        let (case, url) = (visible::text(&known.case), visible::short(&known.url));
        writeln!(
            f,
            "{BAD}Stale in the baseline:{BAD:#} {case} no longer fails on {url}"
        )?;
    }
    for problem in &results.problems {
        let problem = visible::lines(&problem.to_string());
        writeln!(f, "{BAD}Not complete:{BAD:#} {problem}")?;
    }
    let (must, should) = (broken(results, Level::Must), broken(results, Level::Should));
    match (must + should, results.tolerated.len()) {
        (0, 0) if !results.problems.is_empty() => {}
        (0, 0) => writeln!(f, "{GOOD}No requirement is broken.{GOOD:#}")?,
        (0, tolerated) => writeln!(f, "No new failure; {tolerated} tolerated.")?,
        _ => writeln!(
            f,
            "{BAD}Broken requirements: {must} MUST, {should} SHOULD.{BAD:#}"
        )?,
    }
    let Summary {
        passed,
        failed,
        open,
        skipped,
    } = results.summary;
    writeln!(
        f,
        "Checks: {passed} passed, {failed} failed, {open} open, {skipped} skipped."
    )
}

/// How many requirements of this level the findings break.
fn broken(results: &Results, level: Level) -> usize {
    let findings = results.findings.iter().filter(|own| own.level == level);
    BTreeSet::from_iter(findings.map(|finding| &finding.requirement)).len()
}
