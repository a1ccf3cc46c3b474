//! Which requirement a shrunk failure breaks, and at which level.

use robots_cases::{Level, Octets, Requirement};
use robots_reference::{
    Answer, Oracle, PARSING_LIMIT, Profile, Question, Reader, Reading, Readings, evaluate, lines,
};

use super::features::UNGROUPED;
use super::{Failure, Features, Probe, Symptom};
use crate::report::judge::broken_by;
use crate::report::{Finding, Passed, Word};

/// A failure that no amount of shrinking got below this many lines, and that is not about size, has
/// no single cause.
pub(super) const MOST_LINES: usize = 7;

/// One reason why an implementation fails, with the smallest input that shows it.
#[derive(Clone, Debug)]
pub struct Cause {
    /// What to report. Its case is named once the cause is kept.
    pub finding: Finding,
    pub(super) probe: Probe,
    pub(crate) features: Features,
    pub(crate) fault: Option<Word>,
}

/// Would the other verdict be wrong even with every SHOULD relaxed?
pub(super) fn is_must(probe: &Probe, readings: Readings) -> bool {
    let lax = (Question::RECOMMENDED.into_iter()).fold(readings, Readings::relax);
    probe.verdict(lax).is_some() && !probe.rests_on_case_beyond_ascii(lax)
}

impl Cause {
    pub(super) fn of(
        Failure { probe, symptom }: &Failure,
        readings: Readings,
        has_recurred: bool,
    ) -> Self {
        let features = Features::of(probe);
        let (requirement, detail) = match symptom {
            Symptom::Fault(fault) => (
                broken_by(fault).map(|(requirement, _)| requirement),
                Some(fault.to_string()),
            ),
            Symptom::Wrong(_) if has_recurred => (requirement(probe, features, readings), None),
            Symptom::Wrong(_) => (
                None,
                Some("Asked again, it answered otherwise: it keeps state between requests.".into()),
            ),
        };
        let (requirement, level) = match requirement {
            // Only a pin makes a verdict on an open question wrong.
            Some(Requirement {
                id,
                level: Level::May,
                ..
            }) => (id.as_str(), Level::Must),
            Some(Requirement { id, level, .. }) => (id.as_str(), *level),
            None if is_must(probe, readings) => ("unattributed", Level::Must),
            None => ("unattributed-should", Level::Should),
        };
        let earlier = probe.urls.iter().take(probe.urls.len().saturating_sub(1));
        let order_matters = (probe.urls.len() > 1)
            .then(|| "It fails only after the other URLs, in the same request.".into());
        let finding = Finding {
            requirement: requirement.into(),
            level,
            case: String::new(),
            about: String::new(),
            agent: probe.agent.clone(),
            url: probe.url().into(),
            expected: probe.verdict(readings).map_or(Word::Open, Word::from),
            got: symptom.word(),
            robots: Octets::from(&probe.robots[..]),
            line: evaluate(&probe.robots, &probe.agent, probe.url(), &readings).line(),
            detail: detail.or(order_matters),
            log: Vec::new(),
            passed: earlier
                .map(|url| Passed {
                    agent: probe.agent.clone(),
                    url: url.clone(),
                    got: Word::Open,
                })
                .collect(),
        };
        Self {
            finding,
            probe: probe.clone(),
            features,
            fault: symptom.fault(),
        }
    }
}

fn requirement(
    probe: &Probe,
    features: Features,
    readings: Readings,
) -> Option<&'static Requirement> {
    let by_rfc = Oracle::new(&probe.robots, &probe.agent, Readings::RFC9309).answer(probe.url());
    if by_rfc.verdict() != probe.verdict(readings) {
        return match readings.profile() {
            Profile::Google => Requirement::named(googles(probe, by_rfc)),
            Profile::Rfc9309 => {
                let pin = Question::open()
                    .find(|&question| probe.verdict(readings.relax(question)).is_none())?;
                Requirement::named(&format!("open-{}", pin.id()))
            }
        };
    }
    let is_about_size = matches!(features.requirement(), "size-limit" | "no-other-limit");
    if probe.urls.len() > 1 || lines(&probe.robots).count() > MOST_LINES && !is_about_size {
        None
    } else if is_must(probe, Readings::RFC9309) {
        Requirement::named(match features.requirement() {
            // Whether it obeys the rule or not, the group after it must be whole.
            UNGROUPED => "group-end",
            other => other,
        })
    } else if features.are_about_paths() || features.requirement() == UNGROUPED {
        recommendation(probe)
    } else {
        // An oddity of lines or groups is needed too, so the SHOULD may be no more than a bystander.
        None
    }
}

/// The SHOULD that a parser with the usual readings would have to give up for this verdict.
fn recommendation(probe: &Probe) -> Option<&'static Requirement> {
    let departures = [
        (Reading::UngroupedObeyed, UNGROUPED),
        (Reading::CaseFolded, "case-sensitive"),
        (Reading::SpecialUnmatched, "escaped-special"),
        (Reading::PatternUndecoded, "unreserved-decoded-in-pattern"),
        (Reading::TieDisallows, "tie-goes-to-allow"),
    ];
    let verdict = |readings| evaluate(&probe.robots, &probe.agent, probe.url(), &readings).verdict;
    let explains = |(reading, _): &(Reading, _)| {
        verdict(Readings::RFC9309.pin(*reading)) != verdict(Readings::RFC9309)
            || *reading == Reading::CaseFolded
                && probe.rests_on_case_beyond_ascii(Readings::RFC9309)
    };
    Requirement::named(departures.into_iter().find(explains)?.1)
}

/// Google's own requirement, where the RFC says otherwise or nothing.
fn googles(probe: &Probe, by_rfc: Answer) -> &'static str {
    let has = |text: &[u8]| bstr::ByteSlice::contains_str(&probe.robots[..], text);
    match by_rfc {
        _ if probe.robots.len() > PARSING_LIMIT => "google-size-limit",
        _ if lines(&probe.robots).any(|line| line.text.len() > 16_000) => "google-line-length",
        _ if probe.robots.starts_with(b"\xEF") => "google-byte-order-mark",
        _ if has(b"\0") => "google-nul",
        _ if has(b"/index.htm") => "google-index-page",
        Answer::Open(Question::MostOctets) => "google-rule-length",
        Answer::Open(Question::OddAgent) => "google-agent-token",
        Answer::Open(Question::InnerDollar) => "google-inner-dollar",
        Answer::Open(Question::MissingSlash) => "google-missing-slash",
        Answer::Open(Question::MisspeltKey) => "google-key-spellings",
        Answer::Open(Question::OtherWhiteSpace) => "google-white-space",
        Answer::Open(Question::MissingColon) => "google-missing-colon",
        _ if probe.path().starts_with("/robots.txt") => "google-robots-txt",
        _ => "google-encoding",
    }
}
