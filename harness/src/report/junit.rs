//! The report as JUnit XML, for CI servers.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::text::Failure;
use super::{Command, Finding, Report, Summary, visible};

/// One test for each case of the corpus, or for each finding of `fuzz` and `replay`, and one for
/// each stale entry of the baseline and each problem. A test fails exactly if it fails the run.
pub fn xml(report: &Report) -> anyhow::Result<String> {
    let mut tests = match report.command {
        Command::Run | Command::Crawl => cases(report),
        Command::Fuzz | Command::Replay => findings(report),
    };
    for known in &report.results.stale {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_type("stale").set_message(
            "This no longer fails: take it out of the baseline, or pass --update-baseline.",
        );
        let name = format!("{} {} {}", known.case, known.agent, known.url);
        tests.push(test("baseline", &name, status));
    }
    for (number, problem) in (1..).zip(&report.results.problems) {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        let problem = problem.to_string();
        status
            .set_message(visible::short(&problem))
            .set_description(visible::lines(&problem));
        tests.push(test("not-complete", &format!("problem {number}"), status));
    }

    let name = visible::short(&report.implementation.name);
    let mut suite = TestSuite::new(format!("{name} {} {}", report.command, report.profile));
    suite.add_property(("version", &*visible::short(&report.implementation.version)));
    if let Some(seed) = report.seed {
        suite.add_property(("seed", &*seed.to_string()));
    }
    for mut test in tests {
        // Servers tell tests apart by class and name, also across the reports of one build.
        let group = test.classname.take().map(String::from).unwrap_or_default();
        test.set_classname(format!("{}.{group}", report.profile));
        suite.add_test_case(test);
    }
    let mut xml = quick_junit::Report::new("robots-conformance");
    Ok(xml.add_test_suite(suite).to_string()?)
}

fn cases(report: &Report) -> Vec<TestCase> {
    let results = &report.results;
    let (new, tolerated) = (by_case(&results.findings), by_case(&results.tolerated));
    let one = |(id, checks): (&String, &Summary)| {
        let status = match (new.get(&**id), tolerated.get(&**id)) {
            (Some(findings), _) => failed(report, findings),
            (None, Some(findings)) => excused(report, findings),
            (None, None) => clean(checks),
        };
        let group = id.split_once('/').map_or("cases", |(group, _)| group);
        test(group, id, status)
    };
    results.cases.iter().map(one).collect()
}

fn findings(report: &Report) -> Vec<TestCase> {
    let results = &report.results;
    let (new, tolerated) = (by_cause(&results.findings), by_cause(&results.tolerated));
    let new = new.map(|same| (&same[0], failed(report, same)));
    let tolerated = tolerated.map(|same| (&same[0], excused(report, same)));
    let mut tests: Vec<_> = (new.chain(tolerated))
        .map(|(first, status)| test(&first.requirement, &first.case, status))
        .collect();
    // Servers take a report without tests for a broken build.
    if results.findings.is_empty() && results.problems.is_empty() {
        let name = report.command.to_string();
        tests.push(test(&name, "no new finding", TestCaseStatus::success()));
    }
    tests
}

fn by_case(findings: &[Finding]) -> BTreeMap<&str, &[Finding]> {
    let cases = findings.chunk_by(|a, b| a.case == b.case);
    cases.map(|same| (&*same[0].case, same)).collect()
}

fn by_cause(findings: &[Finding]) -> impl Iterator<Item = &[Finding]> {
    findings.chunk_by(|a, b| (&a.requirement, &a.case) == (&b.requirement, &b.case))
}

fn failed(report: &Report, findings: &[Finding]) -> TestCaseStatus {
    let status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    describe(status, "", report, findings)
}

fn excused(report: &Report, findings: &[Finding]) -> TestCaseStatus {
    describe(TestCaseStatus::skipped(), "tolerated: ", report, findings)
}

fn clean(checks: &Summary) -> TestCaseStatus {
    if checks.skipped == 0 && checks.made() > 0 {
        return TestCaseStatus::success();
    }
    let mut status = TestCaseStatus::skipped();
    status.set_message(format!("checks that could not be made: {}", checks.skipped));
    status
}

fn describe(
    mut status: TestCaseStatus,
    prefix: &str,
    report: &Report,
    findings: &[Finding],
) -> TestCaseStatus {
    let Finding {
        level,
        requirement,
        url,
        expected,
        got,
        ..
    } = &findings[0];
    let (requirement, url) = (visible::text(requirement), visible::short(url));
    // The writer removes the colour codes.
    status
        .set_message(format!(
            "{prefix}{level} {requirement}: {url}: expected {expected}, got {got}"
        ))
        .set_description(Failure { report, findings }.to_string());
    status
}

fn test(group: &str, name: &str, status: TestCaseStatus) -> TestCase {
    let mut test = TestCase::new(visible::short(name), status);
    test.set_classname(visible::short(group));
    test
}
