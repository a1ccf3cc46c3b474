//! From the requests of one crawl to verdicts.

use robots_cases::Expect;

use crate::Fault;
use crate::implementation::crawler::{Crawl, Crawler, Ending, Wait};
use crate::report::{Problem, Results, Word};
use crate::source::fetch::case::{Check, FetchCase, Observation, may_hold_back};
use crate::source::fetch::{ROBOTS_TXT, blame};

/// What it means if a crawler leaves the start page alone, and so sees no link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartPage {
    /// It stays out of the whole site.
    StandsForSite,
    /// Nothing: the rules may treat that page differently from the links.
    StandsAlone,
}

/// Crawls the case and judges it. Every link must be known to be one that the crawler follows.
pub fn play(fetch: &FetchCase, crawler: &Crawler, wait: Wait, start: StartPage) -> Results {
    match observe(fetch, crawler, wait, start) {
        Ok(observed) => fetch.judge(observed),
        Err(fault) => not_played(fetch, &fault),
    }
}

/// Every check skipped, and a problem that says why.
pub fn not_played(fetch: &FetchCase, fault: &Fault) -> Results {
    let mut results = fetch.skip();
    results.problems.insert(Problem::Setup(fault.to_string()));
    results
}

fn observe(
    fetch: &FetchCase,
    crawler: &Crawler,
    wait: Wait,
    start: StartPage,
) -> Result<Observation, Fault> {
    let Crawl {
        log,
        ending,
        diagnosis,
    } = crawler.crawl(fetch.scenario, wait)?;
    let start_page = fetch.scenario.start();
    let has_followed = fetch.checks.iter().any(|check| log.has(check.url));
    if !has_followed && !log.has_path(start_page.with(ROBOTS_TXT)) {
        return Err(Fault::Setup(format!(
            "in case {} the crawler asked for neither robots.txt nor a link; {diagnosis}",
            fetch.case.id
        )));
    }
    let is_waiting = ending == Ending::Timeout && wait == Wait::AWhile;
    // To fetch nothing, where something was allowed, is no obedience.
    let is_idle = !has_followed && !may_hold_back(&fetch.checks);
    let answer = |check: &Check| match ending {
        // Whatever else happened, to have fetched a forbidden URL is a verdict.
        _ if log.has(check.url) && check.expect == Expect::Disallow => Some(Ok(Word::Allow)),
        Ending::Crash => Some(Err(Fault::Crash(diagnosis.clone()))),
        Ending::Timeout if !is_waiting => Some(Err(Fault::Timeout(diagnosis.clone()))),
        _ if log.has(check.url) => Some(Ok(Word::Allow)),
        Ending::Timeout => None,
        _ if start == StartPage::StandsAlone && !log.has(start_page) => None,
        _ if is_idle && check.expect == Expect::Disallow => None,
        _ => Some(Ok(Word::Disallow)),
    };
    let mut observed = Observation {
        answers: fetch.checks.iter().map(answer).collect(),
        blame: blame::from_log(fetch, &log),
        log: log.lines(),
        ..Observation::default()
    };
    if ending == Ending::ErrorStatus && !has_followed {
        observed.detail = Some(format!("It followed no link, and {diagnosis}"));
    }
    if is_waiting {
        let note = "it was still waiting or retrying when we stopped watching";
        observed.notes.push(note.into());
    }
    Ok(observed)
}
