//! One failing case, written for a parser's author who has never seen this tool.

use std::fmt::{self, Formatter};

use anstyle::Style;
use robots_cases::{Profile, Requirement};

use super::{BAD, GOOD, HEADING, QUIET};
use crate::report::excerpt::excerpt;
use crate::report::{Finding, Report, Word, visible};

/// How many checks that passed are shown beside the failures.
const PASSED_AS_CONTEXT: usize = 4;

/// Of a long error, so many lines are shown at each end: some languages name the cause first, and
/// some last.
const DETAIL_AT_EACH_END: usize = 10;

/// The findings of one case, as text with colour codes.
pub struct Failure<'a> {
    /// The report that they are in.
    pub report: &'a Report,
    /// The findings.
    pub findings: &'a [Finding],
}

impl fmt::Display for Failure<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Some(first) = self.findings.first() else {
            return Ok(());
        };
        requirement(f, first)?;
        input(f, first)?;
        for Finding {
            agent,
            url,
            expected,
            ..
        } in self.findings
        {
            answer(f, GOOD, "- expected", *expected, agent, url)?;
        }
        for Finding {
            agent, url, got, ..
        } in self.findings
        {
            answer(f, BAD, "+ got", *got, agent, url)?;
        }
        let passed = self.findings.iter().flat_map(|finding| &finding.passed);
        for passed in passed.take(PASSED_AS_CONTEXT) {
            answer(f, QUIET, "  right", passed.got, &passed.agent, &passed.url)?;
        }
        if let Some(text) = &first.detail {
            detail(f, text)?;
        }
        match self.report.rerun_command(first) {
            Some(command) => writeln!(f, "\n  Rerun: {command}"),
            None => Ok(()),
        }
    }
}

fn requirement(f: &mut Formatter, finding: &Finding) -> fmt::Result {
    let (level, id) = (finding.level, visible::text(&finding.requirement));
    writeln!(f, "{BAD}✗ {level}{BAD:#} {HEADING}{id}{HEADING:#}")?;
    let Some(requirement) = Requirement::named(&finding.requirement) else {
        return Ok(());
    };
    let document = match requirement.source {
        Profile::Rfc9309 => "RFC 9309",
        Profile::Google => "Google",
    };
    let Requirement { says, section, .. } = requirement;
    writeln!(f, "  {says}\n  {QUIET}{document}: {section}{QUIET:#}")
}

/// The case, its file, and for fetching the requests that were made.
fn input(f: &mut Formatter, finding: &Finding) -> fmt::Result {
    let (case, about) = (
        visible::text(&finding.case),
        visible::text(finding.about.trim()),
    );
    writeln!(f, "\n  Case {case}: {about}\n")?;
    let robots = finding.robots.to_vec();
    if finding.log.is_empty() || !robots.is_empty() {
        for line in excerpt(&robots, finding.line) {
            writeln!(f, "  {line}")?;
        }
        writeln!(f)?;
    }
    if !finding.log.is_empty() {
        writeln!(f, "  The origin saw:")?;
        for request in &finding.log {
            writeln!(f, "    {}", visible::short(request))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn answer(
    f: &mut Formatter,
    style: Style,
    label: &str,
    word: Word,
    agent: &str,
    url: &str,
) -> fmt::Result {
    let (agent, url) = (visible::short(agent), visible::url(url));
    writeln!(f, "  {style}{label:11} {word:9} {agent} {url}{style:#}")
}

fn detail(f: &mut Formatter, text: &str) -> fmt::Result {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > 2 * DETAIL_AT_EACH_END {
        lines.splice(DETAIL_AT_EACH_END..lines.len() - DETAIL_AT_EACH_END, ["…"]);
    }
    writeln!(f)?;
    for line in lines {
        writeln!(f, "  {}", visible::short(line))?;
    }
    Ok(())
}
