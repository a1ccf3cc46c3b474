//! Merging the reports on one implementation, case by case.

use std::collections::{BTreeMap, HashMap};

use anyhow::{bail, ensure};
use robots_cases::{Corpus, Level, Profile, Requirement};

use super::portable;
use super::row::{Cell, Example, Kind, Row};
use super::sheet::Sheet;
use crate::implementation::manifest::Manifest;
use crate::report::results::narrow;
use crate::report::{Command, FORMAT, Finding, Report, Results, Sites, Summary, Word, visible};

/// All that is known of each implementation, by name and version.
#[derive(Default)]
pub struct Evidence(BTreeMap<(String, String), Dossier>);

#[derive(Default)]
struct Dossier {
    row: Row,
    cases: BTreeMap<(Profile, String), Outcome>,
    replays: Vec<Results>,
}

/// What came of one case.
struct Outcome {
    checks: Summary,
    failures: Vec<Finding>,
    rerun: Option<String>,
    /// The input that it is from, for messages.
    origin: String,
}

impl Evidence {
    /// Adds a report that came from `origin`. A case that is known already counts once, and
    /// must have come out the same.
    pub fn add(
        &mut self,
        mut report: Report,
        manifest: Option<&Manifest>,
        origin: &str,
    ) -> anyhow::Result<()> {
        ensure!(
            report.format == FORMAT,
            "format {} needs another release",
            report.format
        );
        ensure!(
            report.command != Command::Fuzz,
            "it is a report of `fuzz`; those of `run`, `crawl` and `replay` can be merged"
        );
        let own = &report.implementation;
        let dossier = self.dossier(&own.name, &own.version, manifest);
        let problems = report.results.problems.iter();
        (dossier.row.problems)
            .extend(problems.map(|problem| portable::message(&problem.to_string())));
        if report.command == Command::Replay {
            ensure!(
                report.profile == Profile::Rfc9309,
                "real files are counted under the rfc9309 profile only"
            );
            if !dossier.replays.contains(&report.results) {
                dossier.replays.push(report.results);
            }
            return Ok(());
        }
        if report.command == Command::Crawl {
            dossier.row.kind = Kind::Crawler;
        }
        for word in &mut report.rerun {
            *word = portable::argument(word);
        }
        dossier.add_cases(&report, origin)
    }

    /// Notes why an adapter could not be run, or not to the end.
    pub fn add_problem(&mut self, manifest: &Manifest, problem: &str) {
        let facts = manifest.into();
        let name = visible::short(&manifest.name);
        let known = (self.0.values_mut())
            .find(|dossier| dossier.row.name == name && dossier.row.facts == facts);
        let row = match known {
            Some(dossier) => &mut dossier.row,
            None => &mut self.dossier("", "", Some(manifest)).row,
        };
        row.problems.insert(portable::message(problem));
    }

    /// One row for each implementation. A case of the corpus that no report has is unchecked.
    pub fn rows(self, corpus: &Corpus) -> Vec<Row> {
        let dossiers = self.0.into_values();
        dossiers.map(|dossier| dossier.row(corpus)).collect()
    }

    fn dossier(&mut self, name: &str, version: &str, manifest: Option<&Manifest>) -> &mut Dossier {
        let name = visible::short(manifest.map_or(name, |manifest| &manifest.name));
        let version = visible::short(match manifest {
            Some(manifest) if version.is_empty() => &manifest.version,
            _ => version,
        });
        let dossier = self.0.entry((name.clone(), version.clone())).or_default();
        (dossier.row.name, dossier.row.version) = (name, version);
        if let Some(manifest) = manifest {
            dossier.row.facts = manifest.into();
            if manifest.agent.is_some() {
                dossier.row.kind = Kind::Crawler;
            }
        }
        dossier
    }
}

impl Dossier {
    fn add_cases(&mut self, report: &Report, origin: &str) -> anyhow::Result<()> {
        let mut by_case = HashMap::<&str, Vec<Finding>>::new();
        for failure in report.results.failures() {
            by_case
                .entry(&failure.case)
                .or_default()
                .push(failure.clone());
        }
        for (id, &checks) in &report.results.cases {
            let failures = by_case.remove(&**id).unwrap_or_default();
            let new = Outcome {
                checks,
                rerun: failures
                    .first()
                    .and_then(|first| report.rerun_command(first)),
                failures,
                origin: origin.into(),
            };
            let key = (report.profile, id.clone());
            match self.cases.get(&key) {
                Some(old) if old.answers() != new.answers() => bail!(
                    "{} has another result on case {id} than in {}: leave one of them out",
                    self.row.name,
                    old.origin
                ),
                Some(_) => {}
                None => {
                    self.cases.insert(key, new);
                }
            }
        }
        if report.profile == Profile::Rfc9309 {
            narrow(&mut self.row.readings, report.results.readings.clone());
        }
        Ok(())
    }

    fn row(self, corpus: &Corpus) -> Row {
        let mut row = self.row.clone();
        for sheet in Sheet::ALL {
            let cells = self.cells(sheet, corpus);
            if !cells.is_empty() {
                row.sheets.insert(sheet, cells);
            }
        }
        for (key, Outcome { failures, .. }) in self.cases {
            if failures.iter().any(|failure| failure.got == Word::Timeout) {
                row.timed_out.insert(key);
            }
        }
        let mut sites = Sites::default();
        for more in self.replays.into_iter().filter_map(|replay| replay.sites) {
            sites += more;
        }
        // Their names are paths on this machine.
        sites.unreadable_inputs.clear();
        row.sites = (sites.checked > 0).then_some(sites);
        row
    }

    /// A cell for each requirement of which some case passed or failed.
    fn cells(&self, sheet: Sheet, corpus: &Corpus) -> BTreeMap<String, Cell> {
        let mut cells = self.failures(sheet, corpus);
        for (case, requirement) in sheet.cases(corpus) {
            let cell = cells.entry(requirement.id.clone()).or_default();
            match self.cases.get(&(sheet.profile(), case.id.clone())) {
                Some(outcome) if outcome.shortest_failure(requirement).is_some() => {}
                // A crash is a failure of `no-error`, and leaves the case's own requirement open.
                Some(outcome) if outcome.is_clean() => cell.passed += 1,
                _ => cell.unchecked += 1,
            }
        }
        cells.retain(|_, cell| cell.passed + cell.failed > 0);
        cells
    }

    /// A cell for each requirement that is broken, by whichever case.
    fn failures(&self, sheet: Sheet, corpus: &Corpus) -> BTreeMap<String, Cell> {
        let known: HashMap<_, _> = corpus.cases().iter().map(|case| (&case.id, case)).collect();
        let outcomes: Vec<_> = (self.cases.iter())
            .filter(|((profile, id), _)| Sheet::of(*profile, known.get(id).copied()) == sheet)
            .map(|(_, outcome)| outcome)
            .collect();
        let mut cells = BTreeMap::new();
        for requirement in Requirement::all()
            .iter()
            .filter(|own| own.level != Level::May)
        {
            let failing: Vec<_> = (outcomes.iter())
                .filter_map(|own| Some((own.shortest_failure(requirement)?, own.rerun.as_ref())))
                .collect();
            let smallest = (failing.iter())
                .min_by_key(|(failure, _)| failure.robots.to_vec().len() + failure.url.len());
            if let Some((failure, rerun)) = smallest {
                let cell = Cell {
                    failed: failing.len(),
                    example: Some(Example::new(failure, sheet, rerun.cloned())),
                    ..Cell::default()
                };
                cells.insert(requirement.id.clone(), cell);
            }
        }
        cells
    }
}

impl Outcome {
    /// Was it run in full, with no failure?
    fn is_clean(&self) -> bool {
        self.checks.made() > 0 && self.checks.failed + self.checks.skipped == 0
    }

    /// Of its failures that break the requirement, the one with the shortest URL.
    fn shortest_failure(&self, requirement: &Requirement) -> Option<&Finding> {
        (self.failures.iter())
            .filter(|failure| failure.requirement == requirement.id)
            .min_by_key(|failure| failure.url.len())
    }

    fn answers(&self) -> (Summary, Vec<(String, Word)>) {
        let mut wrong: Vec<_> = (self.failures.iter())
            .map(|failure| (portable::without_ports(&failure.url), failure.got))
            .collect();
        wrong.sort();
        (self.checks, wrong)
    }
}
