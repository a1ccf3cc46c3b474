//! A case about parsing on a crawler: its file is served, and its URLs become links.

use std::collections::BTreeMap;

use bstr::ByteSlice;
use robots_cases::fetch::{Address, Response, Scenario, Visit};
use robots_cases::{Case, Expect, PerProfile, Requirement};
use robots_reference::{Oracle, Readings, Verdict, evaluate};
use url::{Position, Url};

use super::control::Controls;
use super::observe::{self, StartPage};
use super::rewrite;
use crate::implementation::crawler::Wait;
use crate::report::judge::Judge;
use crate::report::{Results, Word};
use crate::settings::Settings;
use crate::source::fetch::{FetchCase, ROBOTS_TXT};

/// Records that ask a crawler to take its time.
const PACING: [&str; 3] = ["crawl-delay", "request-rate", "visit-time"];

const START_PAGE: &str = "start.html";

/// Plays the case with one crawl for each of its agents. What cannot be shown is skipped.
pub fn play(
    case: &Case,
    requirement: &'static Requirement,
    controls: &Controls,
    settings: &Settings,
) -> Results {
    let (token, readings) = (&controls.crawler.token, settings.readings());
    let mut by_agent = BTreeMap::<_, Vec<_>>::new();
    for check in &case.checks {
        if let Some(&expect) = check.expect.get(settings.profile) {
            let checks = by_agent.entry(case.agent(Some(check))).or_default();
            checks.push((check.url(), expect));
        }
    }
    let mut results = Results::default();
    let mut unshown = case.sitemaps.as_ref().map_or(0, |urls| urls.len().max(1))
        + usize::from(case.crawl_delay.is_some());
    for (agent, checks) in by_agent {
        unshown += checks.len();
        let Some(file) = rewrite::file(&case.body(), agent, token) else {
            continue;
        };
        let mut scenario = scenario(&file, &checks, token, readings);
        if scenario.checks.is_empty() {
            continue;
        }
        let control = controls.followed(&scenario);
        if let Ok(followed) = &control {
            scenario.checks.clone_from(followed);
        }
        let fetch = FetchCase::new(case, &scenario, requirement, token, settings.profile);
        unshown -= fetch.checks.len();
        let mut shown = match control {
            Err(fault) => observe::not_played(&fetch, &fault),
            Ok(followed) if followed.is_empty() => continue,
            Ok(_) => observe::play(
                &fetch,
                controls.crawler,
                wait(&file),
                StartPage::StandsAlone,
            ),
        };
        for finding in &mut shown.findings {
            finding.line = evaluate(&file, token, &finding.url, &readings).line();
        }
        results += shown;
    }
    let mut rest = Judge::new(case, requirement);
    rest.skip(unshown);
    results += rest.finish();
    results
}

fn wait(file: &[u8]) -> Wait {
    let file = file.to_ascii_lowercase();
    match PACING.iter().any(|key| file.contains_str(key)) {
        true => Wait::AWhile,
        false => Wait::ForEnd,
    }
}

/// A site with this file, and a link for each check whose verdict the oracle confirms for the
/// crawler's token and for the URL as a client sends it.
fn scenario(file: &[u8], checks: &[(String, Expect)], token: &str, readings: Readings) -> Scenario {
    let oracle = Oracle::new(file, token, readings);
    let verdict = |target: &str| oracle.answer(&Address::of(target).to_string()).verdict();
    let mut links: Vec<Visit> = Vec::new();
    for (url, expect) in checks {
        let Ok(url) = Url::parse(url) else {
            continue;
        };
        let target = &url[Position::BeforePath..Position::AfterQuery];
        let is_confirmed = verdict(target).map(Word::from) == Some((*expect).into());
        let is_new = links.iter().all(|link| link.url != target);
        if is_confirmed && is_new && url.path() != ROBOTS_TXT {
            links.push(Visit {
                url: target.into(),
                hour: 0,
                expect: PerProfile::Both(*expect),
            });
        }
    }
    // Most crawlers see no link unless the start page is allowed.
    let usual = format!("/{START_PAGE}");
    let beside_links = links.iter().map(|link| format!("{}{START_PAGE}", link.url));
    let start = ([usual.clone(), "/".into()].into_iter().chain(beside_links))
        .filter(|start| links.iter().all(|link| link.url != *start))
        .find(|start| verdict(start) == Some(Verdict::Allow));
    Scenario {
        start: start.or(Some(usual)),
        serve: vec![Response {
            url: ROBOTS_TXT.into(),
            body: file.into(),
            ..Response::default()
        }],
        checks: links,
    }
}
