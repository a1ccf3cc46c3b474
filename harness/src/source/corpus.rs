//! Checks from the corpus: choosing cases and running them.

use std::ops::ControlFlow;

use anyhow::ensure;
use robots_cases::{Case, Corpus, Profile};

use super::{fetch, parsing};
use crate::Implementation;
use crate::report::{Command, Report, Results, Status};
use crate::runner::{self, Start};
use crate::settings::Settings;

/// The cases of the profile that a filter picks, or all if there is no filter. A filter that is
/// the id of a case picks that case alone; any other is looked for in case and requirement ids.
pub fn select<'a>(corpus: &'a Corpus, filters: &[String], profile: Profile) -> Vec<&'a Case> {
    let is_picked = |case: &&Case| {
        case.requirement(profile).is_some_and(|requirement| {
            let picks = |filter: &String| match corpus.contains(filter) {
                true => case.id == *filter,
                false => case.id.contains(filter) || requirement.id.contains(filter),
            };
            filters.is_empty() || filters.iter().any(picks)
        })
    };
    corpus.cases().iter().filter(is_picked).collect()
}

/// Runs the cases that the filters pick.
pub fn run(
    corpus: &Corpus,
    filters: &[String],
    start: &Start,
    settings: &Settings,
) -> anyhow::Result<Report> {
    let cases = select(corpus, filters, settings.profile);
    let play = |case: &Case, target: &mut dyn Implementation| play(case, target, settings);
    run_selected(Command::Run, corpus, filters, cases, start, settings, play)
}

/// Runs this shard's share of the cases, which the filters picked from the corpus.
pub(super) fn run_selected(
    command: Command,
    corpus: &Corpus,
    filters: &[String],
    cases: Vec<&Case>,
    start: &Start,
    settings: &Settings,
    play: impl Fn(&Case, &mut dyn Implementation) -> Results + Sync,
) -> anyhow::Result<Report> {
    settings.validate()?;
    let cases: Vec<_> = settings.shard.select(cases.into_iter()).collect();
    ensure!(
        !cases.is_empty(),
        "no case is selected under the {} profile",
        settings.profile
    );
    let mut results = Results::default();
    let work = |implementation: &mut dyn Implementation, case| play(case, implementation);
    let identity = runner::drive(start, settings.jobs, cases.into_iter(), work, |more| {
        results += more;
        match settings.fail_fast && results.status() == Status::Findings {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    if filters.is_empty() {
        results.stale.extend(settings.baseline.orphans(corpus));
    }
    Ok(Report::new(command, settings.profile, identity, results))
}

/// Puts one case to the implementation, and excuses what the settings tolerate.
pub fn play(case: &Case, implementation: &mut dyn Implementation, settings: &Settings) -> Results {
    let mut results = match (case.requirement(settings.profile), &case.fetch) {
        (None, _) => Results::default(),
        (Some(requirement), None) => parsing::play(case, requirement, implementation, settings),
        (Some(requirement), Some(scenario)) => {
            fetch::play(case, scenario, requirement, implementation, settings)
        }
    };
    settings.baseline.excuse(&mut results, settings.level);
    results
}
