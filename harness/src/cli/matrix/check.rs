//! `matrix --check`: are the stored results still true?

use anyhow::ensure;
use robots_conformance::report::matrix::{Folder, Row};
use robots_conformance::report::{Status, visible};

use super::input::Input;
use super::survey::{DID_NOT_START, Survey};
use crate::cli::output::print;

enum Comparison {
    Same,
    Changed(String),
    /// This machine cannot tell, and why.
    Unknown(String),
}

pub fn run(survey: &Survey, inputs: &[Input], folder: &Folder) -> anyhow::Result<Status> {
    let (mut same, mut changes) = (0, Vec::new());
    for path in folder.outdated()? {
        changes.push(path.display().to_string());
    }
    // Then the answer is known, and the long run is spared.
    let rows = match changes.is_empty() {
        true => survey.rows(inputs)?,
        false => Vec::new(),
    };
    for row in &rows {
        match compare(row, &folder.stored) {
            Comparison::Same => same += 1,
            Comparison::Changed(what) => changes.push(format!("{}: {what}", row.name)),
            Comparison::Unknown(why) => {
                print(format!(
                    "Not compared: {}: {}\n",
                    row.name,
                    visible::text(why)
                ))?;
            }
        }
    }
    for change in &changes {
        print(format!("Out of date: {}\n", visible::text(change)))?;
    }
    if !changes.is_empty() {
        print("Run `matrix` without --check to bring the results up to date.\n")?;
        return Ok(Status::Findings);
    }
    ensure!(same > 0, "no implementation could be compared");
    print(format!(
        "Up to date: {same} of {} implementations.\n",
        folder.stored.len()
    ))?;
    Ok(Status::Clean)
}

fn compare(row: &Row, stored: &[Row]) -> Comparison {
    let same_release = |old: &&Row| (&old.name, old.release()) == (&row.name, row.release());
    let Some(old) = stored.iter().find(same_release) else {
        return Comparison::Changed(format!("nothing is stored for version {}", row.release()));
    };
    if row.problems.contains(DID_NOT_START) && old.was_run() {
        return Comparison::Changed(DID_NOT_START.into());
    }
    if let Some(problem) = row.problems.first()
        && (!row.was_run() || row.problems != old.problems)
    {
        return Comparison::Unknown(problem.clone());
    }
    // A manifest cannot pin what the system provides, such as the patch release of Python.
    if old.was_run() && old.version != row.version {
        return Comparison::Unknown(format!(
            "this is version {}, not {}",
            row.version, old.version
        ));
    }
    match row.changes_since(old).join(", ") {
        changes if changes.is_empty() => Comparison::Same,
        changes => Comparison::Changed(changes),
    }
}
