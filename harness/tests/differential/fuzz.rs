use std::path::Path;

use bstr::ByteSlice;
use robots_cases::{Corpus, Requirement};
use robots_conformance::implementation::Reference;
use robots_conformance::report::Word;
use robots_conformance::settings::Settings;
use robots_conformance::source::corpus;
use robots_conformance::source::differential::{Probe, case_for};
use robots_conformance::{Fault, Implementation, Level, Profile, Report, Suite, Verdict};
use robots_reference::{Oracle, Question, Reading, Readings, lines};

use crate::bugs::{BUGS, Bug, Faulty};

const CHECKS: u64 = 8000;

fn fuzz(requirements: &[&'static str]) -> Report {
    let requirements = requirements.to_vec();
    Suite::new(move || Faulty::breaking(&requirements))
        .fuzz(1, CHECKS)
        .unwrap()
}

#[test]
fn each_bug_is_found_shrunk_named_and_kept_as_a_case() {
    let mut missed = Vec::new();
    for &(id, _) in BUGS {
        let report = fuzz(&[id]);
        let findings = &report.results.findings;
        let is_small = |robots: Vec<u8>| lines(&robots).count() <= 4 || id.ends_with("limit");
        if !findings
            .iter()
            .any(|finding| finding.requirement == id && is_small(finding.robots.to_vec()))
            || findings.len() > 4
        {
            missed.push(format!(
                "{id}: {:?}",
                findings
                    .iter()
                    .map(|finding| (&finding.requirement, &finding.robots, &finding.url))
                    .collect::<Vec<_>>()
            ));
        }
        if Requirement::named(id).unwrap().level == Level::Should {
            assert!(
                findings
                    .iter()
                    .all(|finding| finding.level == Level::Should),
                "{report}"
            );
        }
        for finding in findings {
            let mut kept = Corpus::default();
            let text = serde_yaml::to_string(&[case_for(finding, Profile::Rfc9309)]).unwrap();
            kept.add(Path::new("found.yaml"), text.as_bytes()).unwrap();
            let failures = |mut parser: Faulty| {
                corpus::play(&kept.cases()[0], &mut parser, &Settings::default())
                    .findings
                    .len()
            };
            assert_eq!(
                (
                    failures(Faulty::breaking(&[id])),
                    failures(Faulty::breaking(&[]))
                ),
                (1, 0),
                "{text}"
            );
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

/// Run with `--nocapture` for the table.
#[test]
fn no_requirement_is_starved() {
    const PROBES: u64 = 4000;
    let with_verdicts = |probe: Probe| {
        let oracle = Oracle::new(&probe.robots, &probe.agent, Readings::RFC9309);
        let verdicts: Vec<_> = probe
            .urls
            .iter()
            .map(|url| oracle.answer(url).verdict())
            .collect();
        (probe, verdicts)
    };
    let probes: Vec<_> = (0..PROBES)
        .map(|index| with_verdicts(Probe::seeded(2, index)))
        .collect();
    let mut starved = Vec::new();
    for &(id, _) in BUGS {
        // Large files take most of the time, and are there for the limits.
        let relevant = probes
            .iter()
            .filter(|(probe, _)| probe.robots.len() < 2000 || id.ends_with("limit"));
        let decided = relevant.filter(|(probe, verdicts)| {
            let got = Faulty::breaking(&[id])
                .check(&probe.robots, &probe.agent, &probe.urls)
                .unwrap();
            verdicts
                .iter()
                .zip(got)
                .any(|(expected, got)| expected.is_some_and(|expected| expected != got))
        });
        let count = decided.count() as u64;
        println!("{id:32} decides in {count:4} of {PROBES} files");
        starved.extend((count < PROBES / 1000).then_some(id));
    }
    assert!(starved.is_empty(), "{starved:?}");
}

#[test]
fn a_common_bug_hides_no_rare_one() {
    let bugs = [
        "wildcard",
        "shared-group",
        "path-and-query",
        "last-line",
        "case-sensitive",
    ];
    let report = fuzz(&bugs);
    for id in bugs {
        assert!(
            report
                .results
                .findings
                .iter()
                .any(|finding| finding.requirement == id),
            "{id} is missing from\n{report}"
        );
    }
}

#[test]
fn a_parser_that_conforms_is_not_accused() {
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..8 {
        let readings = Question::open().fold(Readings::RFC9309, |so_far, question| {
            so_far.pin(*random.choice(question.readings()).unwrap())
        });
        let report = Suite::new(move || Reference(readings))
            .fuzz(seed, CHECKS)
            .unwrap();
        assert!(
            report.results.findings.is_empty() && report.results.summary.passed > CHECKS * 3 / 4,
            "{report}"
        );
    }
}

#[test]
fn folding_case_beyond_ascii_breaks_only_a_should() {
    struct Folding;
    impl Implementation for Folding {
        fn check(
            &mut self,
            robots: &[u8],
            agent: &str,
            urls: &[String],
        ) -> Result<Vec<Verdict>, Fault> {
            let urls: Vec<_> = urls.iter().map(|url| url.to_lowercase()).collect();
            Reference(Readings::RFC9309).check(&robots.to_lowercase(), agent, &urls)
        }
    }
    for (pattern, path, requirement) in [
        ("/é", "/É", "case-sensitive"),
        ("/k", "/\u{212A}", "case-sensitive"),
        // It folds before it encodes, so that one letter is unlike itself. That is a MUST.
        ("/É", "/%C3%89", "non-ascii-encoded"),
    ] {
        let probe = Probe {
            robots: format!("User-agent: *\nDisallow: {pattern}\n").into(),
            agent: "FooBot".into(),
            urls: vec![format!("http://example.com{path}")],
        };
        let causes = probe.causes(&mut Folding, Readings::RFC9309);
        let named: Vec<_> = causes.iter().map(|it| &it.finding.requirement).collect();
        assert_eq!(named, [requirement], "{path}");
    }
}

#[test]
fn a_cause_is_not_put_down_to_a_bystander() {
    let long = "a-product-token-that-goes-on-for-more-letters-than-any-real-one";
    let stops_at_ungrouped_rule = Bug::File(|file| {
        if file.starts_with(b"Allow") {
            Vec::new()
        } else {
            file.into()
        }
    });
    let drops_suffix = Bug::Agent(|agent| agent.strip_suffix("-news").unwrap_or(agent).into());
    let closes_folder = Bug::Pattern(|pattern| pattern.replace("/index.htm", "/"));
    let drops_non_ascii = Bug::Pattern(|pattern| pattern.replace("\u{80}", ""));
    let ends_at_non_ascii =
        Bug::Pattern(|pattern| Vec::from_iter(pattern.iter().copied().take_while(u8::is_ascii)));
    for (bug, robots, agent, requirement) in [
        (
            ends_at_non_ascii,
            "User-agent: a\nDisallow: /\u{2028}a\n",
            "a",
            "non-ascii-encoded",
        ),
        (
            drops_non_ascii,
            "User-agent: a\nDisallow: /\u{80}\n",
            "a",
            "non-ascii-encoded",
        ),
        (
            stops_at_ungrouped_rule,
            "Allow:\nUser-agent: a\nDisallow: /\n",
            "a",
            "group-end",
        ),
        (
            drops_suffix,
            &format!("User-agent: {long}\nDisallow: /\n"),
            &format!("{long}-news"),
            "token-whole",
        ),
        (
            closes_folder,
            "User-agent: a\nDisallow: /index.htm\n",
            "a",
            "prefix-match",
        ),
    ] {
        let probe = Probe {
            robots: robots.into(),
            agent: agent.into(),
            urls: vec!["http://example.com/".into()],
        };
        let causes = probe.causes(&mut Faulty(vec![bug]), Readings::RFC9309);
        let named: Vec<_> = causes.iter().map(|it| &it.finding.requirement).collect();
        assert_eq!(named, [requirement], "{robots}");
    }
}

#[test]
fn odd_white_space_stays_only_where_it_is_the_cause() {
    let probe = Probe {
        robots: "\x0BUser-agent: \x0Cfoobot\x0B\nDisallow:\u{A0}/\x0C\n".into(),
        agent: "foobot".into(),
        urls: vec!["http://example.com/".into()],
    };
    let trimming = Readings::RFC9309.pin(Reading::SpaceTrimmed);
    let causes = probe.causes(&mut Reference(trimming), Readings::GOOGLE);
    let shrunk = causes[0].finding.robots.to_vec();
    assert_eq!(shrunk.as_bstr(), "User-agent: foobot\nDisallow:\u{A0}/\n");
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let report = fuzz(&["wildcard", "comments"]);
    assert_eq!(report, fuzz(&["wildcard", "comments"]));
    let checks = report.results.summary;
    assert_eq!(
        checks.passed + checks.failed + checks.open + checks.skipped,
        CHECKS
    );
    assert_ne!(Probe::seeded(1, 1), Probe::seeded(2, 1));
}

#[test]
fn a_departure_from_google_is_filed_under_googles_requirement() {
    let report = Suite::new(|| Reference(Readings::RFC9309))
        .profile(Profile::Google)
        .fuzz(1, CHECKS)
        .unwrap();
    let findings = &report.results.findings;
    assert!(
        findings
            .iter()
            .all(|finding| finding.requirement.starts_with("google-")),
        "{report}"
    );
    assert!(
        findings
            .iter()
            .any(|finding| (&*finding.requirement, finding.got)
                == ("google-robots-txt", Word::Allow))
    );
}
