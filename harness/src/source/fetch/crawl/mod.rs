//! The corpus on a whole crawler: it is started on a page of links, and what it requests is its verdict.

mod control;
mod observe;
mod parsing;
mod rewrite;

use anyhow::ensure;
use robots_cases::fetch::Scenario;
use robots_cases::{Case, Corpus, Requirement};

use self::control::Controls;
use self::observe::StartPage;
use super::case::{Check, FetchCase, may_hold_back};
use crate::Implementation;
use crate::implementation::crawler::{Crawler, Wait};
use crate::report::{Command, Report, Results};
use crate::settings::Settings;
use crate::source::corpus;

/// How many crawls run at once, unless told. Most of a crawl is waiting.
pub const DEFAULT_JOBS: usize = 8;

/// Which cases a crawler is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    /// Those about fetching.
    Fetching,
    /// Those about parsing too, as far as links can show them.
    All,
}

/// Runs the cases that the filters pick. A crawler that does not crawl at all gets a report with
/// every check skipped, and a problem that says why.
pub fn run(
    corpus: &Corpus,
    filters: &[String],
    cases: Cases,
    crawler: &Crawler,
    settings: &Settings,
) -> anyhow::Result<Report> {
    let mut selected = corpus::select(corpus, filters, settings.profile);
    let picked = selected.len();
    // A parsing case that is asked for by its id is wanted, as in the command that reruns a finding.
    selected
        .retain(|case| cases == Cases::All || case.fetch.is_some() || filters.contains(&case.id));
    ensure!(
        picked == 0 || !selected.is_empty(),
        "only cases about parsing are selected: add --parsing"
    );
    let controls = Controls::new(crawler);
    let start = || Ok(Box::new(crawler.clone()) as Box<dyn Implementation>);
    let play = |case: &Case, _: &mut dyn Implementation| {
        let mut results = match (case.requirement(settings.profile), &case.fetch) {
            (None, _) => Results::default(),
            (Some(requirement), Some(scenario)) => {
                play_fetching(case, scenario, requirement, &controls, settings)
            }
            (Some(requirement), None) => parsing::play(case, requirement, &controls, settings),
        };
        settings.baseline.excuse(&mut results, settings.level);
        results
    };
    corpus::run_selected(
        Command::Crawl,
        corpus,
        filters,
        selected,
        &start,
        settings,
        play,
    )
}

fn play_fetching(
    case: &Case,
    scenario: &Scenario,
    requirement: &'static Requirement,
    controls: &Controls,
    settings: &Settings,
) -> Results {
    let token = &controls.crawler.token;
    let Some(scenario) = rewrite::scenario(scenario, case.agent(None), token) else {
        return FetchCase::new(case, scenario, requirement, token, settings.profile).skip();
    };
    let fetch = FetchCase::new(case, &scenario, requirement, token, settings.profile);
    // A crawler has no clock to set, and cannot be given a page by a server that is down.
    let is_down = |check: &Check| scenario.refuses(check.url.authority);
    if fetch.needs_clock() || fetch.checks.iter().any(is_down) {
        return fetch.skip();
    }
    let wait = match may_hold_back(&fetch.checks) {
        true => Wait::AWhile,
        false => Wait::ForEnd,
    };
    match controls.followed(&scenario) {
        Err(fault) => observe::not_played(&fetch, &fault),
        // Without its links to other sites, a case would no longer be about what it says.
        Ok(followed) if followed.len() < scenario.checks.len() => fetch.skip(),
        Ok(_) => observe::play(&fetch, controls.crawler, wait, StartPage::StandsForSite),
    }
}
