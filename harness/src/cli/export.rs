//! `export`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::ensure;
use robots_cases::fetch::Scenario;
use robots_cases::{Case, Corpus, Expect, Profile, Requirement};
use robots_conformance::report::{Status, visible};
use serde::Serialize;

use super::output::{print, print_json, write_new};

/// The version of the index's form.
const FORMAT: u32 = 1;

/// Write the corpus as plain robots.txt files with one JSON index
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robots-conformance export testdata/robots
  robots-conformance export --schema > case.schema.json")]
pub struct Export {
    /// Where to write index.json and robots/; no file is ever overwritten
    #[arg(value_name = "DIR", required_unless_present = "schema")]
    folder: Option<PathBuf>,
    /// Export the cases in this folder or file instead of the built-in ones
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Print the JSON Schema of a case file instead
    #[arg(long, conflicts_with_all = ["folder", "cases"])]
    schema: bool,
}

#[derive(Serialize)]
struct Index<'a> {
    format: u32,
    requirements: &'a [Requirement],
    cases: Vec<Plain<'a>>,
}

/// A case with every default and shorthand spelt out, so that its reader needs no logic.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Plain<'a> {
    id: &'a str,
    about: &'a str,
    requirement: BTreeMap<Profile, &'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    agent: &'a str,
    checks: Vec<PlainCheck<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sitemaps: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crawl_delay: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fetch: Option<&'a Scenario>,
}

#[derive(Serialize)]
struct PlainCheck<'a> {
    agent: &'a str,
    url: String,
    expect: BTreeMap<Profile, Expect>,
}

impl Export {
    pub fn run(self) -> anyhow::Result<Status> {
        let Some(folder) = self.folder else {
            let mut schema = schemars::schema_for!(Vec<Case>);
            schema.insert("title".into(), "A file of robots-conformance cases".into());
            return print_json(&schema).map(|()| Status::Clean);
        };
        let corpus = Corpus::load_or_built_in(self.cases.as_deref())?;
        let cases = corpus.cases();
        ensure!(!cases.is_empty(), "there is no case to export");
        let index = Index {
            format: FORMAT,
            requirements: Requirement::all(),
            cases: cases.iter().map(plain).collect(),
        };
        let mut files: Vec<_> = (index.cases.iter().zip(cases))
            .filter_map(|(plain, case)| Some((plain.file.as_ref()?.into(), case.body())))
            .collect();
        // Git would otherwise rewrite the line ends that the cases are about.
        files.push(("robots/.gitattributes".into(), "* -text\n".into()));
        // Last, so that an index is never without its files.
        let json = serde_json::to_string_pretty(&index)? + "\n";
        files.push(("index.json".into(), json.into()));
        write_new(&folder, &files)?;
        let index = visible::path(&folder.join("index.json"));
        print(format!("Wrote {} cases, listed in {index}\n", cases.len()))?;
        Ok(Status::Clean)
    }
}

fn plain(case: &Case) -> Plain<'_> {
    let requirement: BTreeMap<_, _> = (Profile::ALL.into_iter())
        .filter_map(|profile| Some((profile, &*case.requirement(profile)?.id)))
        .collect();
    let checks = case.checks.iter().map(|check| PlainCheck {
        agent: case.agent(Some(check)),
        url: check.url(),
        expect: (requirement.keys())
            .filter_map(|&profile| Some((profile, *check.expect.get(profile)?)))
            .collect(),
    });
    Plain {
        id: &case.id,
        about: case.about.trim(),
        source: case.source.as_deref(),
        file: (case.robots.as_ref()).map(|_| format!("robots/{}.txt", case.id)),
        agent: case.agent(None),
        checks: checks.collect(),
        sitemaps: case.sitemaps.as_deref(),
        crawl_delay: case.crawl_delay,
        fetch: case.fetch.as_ref(),
        requirement,
    }
}
