//! Real files against the oracle: on what share of sites is an implementation wrong, and why?

mod inputs;
mod probes;
mod warc;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use robots_reference::{PARSING_LIMIT, Readings};

pub use inputs::{Input, read};
pub use probes::probes;

use super::differential::{Cause, Causes, Failure, Shrinker};
use super::fuzz::Progress;
use crate::Implementation;
use crate::report::{Command, Problem, Report, Results, Sites, Word, Wrong};
use crate::runner::{self, Start, lock};
use crate::settings::Settings;

/// The most failures of one file that are traced to their causes. The rest count only in the total.
const MOST_DIAGNOSES: usize = 8;

/// Checks each of the files, such as those that [`read`] finds.
pub fn run(
    inputs: impl Iterator<Item = Input> + Send,
    start: &Start,
    settings: &Settings,
    progress: &Progress,
) -> anyhow::Result<Report> {
    settings.validate()?;
    let readings = settings.readings();
    let mut causes = Causes::default();
    let mut results = Results {
        sites: Some(Sites::default()),
        ..Results::default()
    };
    let work = |implementation: &mut dyn Implementation, (input, _turn)| {
        check(input, implementation, readings)
    };
    let collect = |(more, found): (Results, Vec<Cause>)| {
        let ends = !more.problems.is_empty()
            || settings.fail_fast && found.iter().any(|cause| cause.counts(settings));
        found.into_iter().for_each(|cause| causes.add(cause));
        progress(more.summary, causes.iter().count());
        results += more;
        match ends {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    };
    // Files past the parsing limit are rare. Taking one at a time keeps memory flat.
    let large = Mutex::new(());
    let inputs = settings.shard.select(inputs).map(|input| {
        let turn = (input.size() > PARSING_LIMIT).then(|| lock(&large));
        (input, turn)
    });
    let identity = runner::drive(start, settings.jobs, inputs, work, collect)?;
    causes.report(Command::Replay, settings, &mut results);
    Ok(Report::new(
        Command::Replay,
        settings.profile,
        identity,
        results,
    ))
}

fn check(
    Input { name, body }: Input,
    implementation: &mut dyn Implementation,
    readings: Readings,
) -> (Results, Vec<Cause>) {
    let mut results = Results::default();
    let robots = match body {
        Ok(robots) => robots,
        Err(error) => {
            let unreadable_inputs = vec![format!("{name}: {error}")];
            results.sites = Some(Sites {
                unreadable: 1,
                unreadable_inputs,
                ..Sites::default()
            });
            return (results, Vec::new());
        }
    };
    let mut sites = Sites {
        checked: 1,
        ..Sites::default()
    };
    let (mut causes, mut looks) = (Vec::new(), HashSet::new());
    for probe in probes(&robots) {
        let comparison = match probe.compare(implementation, &probe.expected(readings)) {
            Ok(comparison) => comparison,
            Err(problem) => {
                results.problems.insert(Problem::Setup(problem));
                return (results, causes);
            }
        };
        results.summary += comparison.summary;
        let has_timed_out = comparison
            .failures
            .iter()
            .any(|(_, symptom)| symptom.word() == Word::Timeout);
        for (index, symptom) in comparison.failures {
            let got = symptom.word();
            let failure = Failure::new(&probe, index, symptom);
            if looks.len() < MOST_DIAGNOSES && looks.insert((failure.look(readings), got)) {
                let Some(mut cause) = Shrinker::new(implementation, readings, failure).diagnose()
                else {
                    continue;
                };
                cause.finding.about = format!(" It was in {name}.");
                // Which way it is wrong is a fact about the real file; shrinking may turn it round.
                sites
                    .by_requirement
                    .entry(cause.finding.requirement.clone())
                    .or_default()
                    .mark(got);
                causes.push(cause);
            }
            sites.wrong.mark(got);
        }
        if has_timed_out {
            break;
        }
    }
    results.sites = Some(sites);
    (results, causes)
}

impl Wrong {
    /// Notes, for one file, that it got this answer wrongly.
    fn mark(&mut self, got: Word) {
        self.any = 1;
        *match got {
            Word::Allow => &mut self.fetches_forbidden,
            Word::Disallow => &mut self.skips_permitted,
            _ => &mut self.no_verdict,
        } = 1;
    }
}
