//! The sections of the document with ticks, and the readings that an implementation takes.

use std::fmt::{self, Formatter};

use robots_cases::{Level, Requirement};
use robots_reference::Question;

use super::{BAD, GOOD, HEADING, QUIET};
use crate::report::judge::level_of_failure;
use crate::report::{Results, Summary, visible};

/// A requirement, and its checks in this run.
type Row = (&'static Requirement, Summary);

/// One line for each section, and one for each requirement in it that fails.
pub(super) fn sections(f: &mut Formatter, results: &Results) -> fmt::Result {
    writeln!(f)?;
    for (section, rows) in rows_by_section(results) {
        heading(f, section, &rows)?;
        for (requirement, checks) in rows.iter().filter(|(_, checks)| checks.failed > 0) {
            let (id, level) = (&requirement.id, level_of_failure(requirement));
            let mut new = results.findings.iter().map(|finding| &finding.requirement);
            let (style, remark) = match new.any(|broken| broken == id) {
                true => (BAD, ""),
                false => (QUIET, ", tolerated"),
            };
            let (failed, all) = (checks.failed, checks.failed + checks.passed);
            writeln!(
                f,
                "    {style}✗ {level:6}{style:#} {id:32} {failed} of {all} checks fail{remark}"
            )?;
        }
    }
    Ok(())
}

fn rows_by_section(results: &Results) -> Vec<(&'static str, Vec<Row>)> {
    let mut sections: Vec<(&str, Vec<Row>)> = Vec::new();
    for requirement in Requirement::all() {
        let Some(&checks) = results.requirements.get(&requirement.id) else {
            continue;
        };
        if requirement.level == Level::May && checks.failed == 0 {
            continue;
        }
        let section = requirement.section.as_str();
        match sections.iter_mut().find(|(known, _)| *known == section) {
            Some((_, rows)) => rows.push((requirement, checks)),
            None => sections.push((section, vec![(requirement, checks)])),
        }
    }
    sections
}

fn heading(f: &mut Formatter, section: &str, rows: &[Row]) -> fmt::Result {
    let (mut broken, mut kept, mut unchecked) = (0, 0, 0);
    for (_, checks) in rows {
        match checks {
            Summary { failed: 1.., .. } => broken += 1,
            Summary { passed: 1.., .. } => kept += 1,
            _ => unchecked += 1,
        }
    }
    let (style, mark) = match (broken, kept) {
        (0, 0) => (QUIET, '-'),
        (0, _) => (GOOD, '✓'),
        _ => (BAD, '✗'),
    };
    let tally = match (broken + kept, unchecked) {
        (0, _) => "not checked".into(),
        (checked, 0) => format!("{kept} of {checked}"),
        (checked, _) => format!("{kept} of {checked}, {unchecked} not checked"),
    };
    writeln!(
        f,
        "{style}{mark}{style:#} {section} {QUIET}({tally}){QUIET:#}"
    )
}

pub(super) fn readings(f: &mut Formatter, results: &Results) -> fmt::Result {
    if !results.readings.is_empty() {
        let heading = "Its readings, where the RFC leaves the choice";
        writeln!(f, "\n{HEADING}{heading}{HEADING:#}")?;
    }
    for question in Question::open().map(Question::id) {
        if let Some(fitting) = results.readings.get(question) {
            writeln!(f, "  {question:18} {}", visible::text(either(fitting)))?;
        }
    }
    Ok(())
}

/// The readings that fit an implementation's answers, in words.
pub(in crate::report) fn either(fitting: &[String]) -> String {
    match fitting {
        [] => "no single one".into(),
        _ => fitting.join(" or "),
    }
}
