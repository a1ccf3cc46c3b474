//! Playing a case about fetching: on a library that is handed a `status` or fetches by itself
//! (`library`), or on a whole crawler (`crawl`). Each way gives an observation, which `case` judges.

#[cfg(feature = "origin")]
mod blame;
mod case;
#[cfg(feature = "cli")]
pub mod crawl;
#[cfg(feature = "origin")]
mod library;
mod status;

use robots_cases::fetch::Scenario;
use robots_cases::{Case, Requirement};

use self::case::FetchCase;
use crate::Implementation;
use crate::report::Results;
use crate::settings::Settings;

const ROBOTS_TXT: &str = "/robots.txt";

/// Plays the case on a library, in each way that the two allow.
pub(super) fn play(
    case: &Case,
    scenario: &Scenario,
    requirement: &'static Requirement,
    implementation: &mut dyn Implementation,
    settings: &Settings,
) -> Results {
    let agent = case.agent(None);
    let fetch = FetchCase::new(case, scenario, requirement, agent, settings.profile);
    let observations = [
        status::observe(&fetch, implementation),
        #[cfg(feature = "origin")]
        library::observe(&fetch, implementation),
    ];
    if observations.iter().all(Option::is_none) {
        return fetch.skip();
    }
    let mut results = Results::default();
    for observation in observations.into_iter().flatten() {
        results += fetch.judge(observation);
    }
    results.cases.insert(case.id.clone(), results.summary);
    results
}
