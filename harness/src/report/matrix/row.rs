//! What is stored of one implementation: nothing that differs from one run or machine to the next.

use std::collections::{BTreeMap, BTreeSet};

use robots_cases::Profile;
use serde::{Deserialize, Serialize};

use super::portable;
use super::sheet::Sheet;
use crate::implementation::manifest::Manifest;
use crate::report::excerpt::excerpt;
use crate::report::{Finding, Fitting, Sites, Word, visible};

/// One implementation's results, by requirement.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// Its name.
    pub name: String,
    /// The version that answered.
    pub version: String,
    pub(super) kind: Kind,
    pub(super) facts: Facts,
    /// Why it was not run, or not to the end.
    pub problems: BTreeSet<String>,
    /// The cases on which it gave no answer in time.
    pub timed_out: BTreeSet<(Profile, String)>,
    pub(super) readings: Fitting,
    /// A requirement with no cell was not checked at all.
    pub(super) sheets: BTreeMap<Sheet, BTreeMap<String, Cell>>,
    /// Stored apart from the rest, since it cannot be measured again without the files.
    #[serde(skip)]
    pub(super) sites: Option<Sites>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    #[default]
    Library,
    Crawler,
}

/// What the adapter's manifest says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Facts {
    pub pinned: Option<String>,
    pub language: Option<String>,
    pub homepage: Option<String>,
    pub notes: Option<String>,
}

/// The cases of one requirement, counted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Cell {
    pub passed: usize,
    #[serde(skip_serializing_if = "is_zero")]
    pub failed: usize,
    #[serde(skip_serializing_if = "is_zero")]
    pub unchecked: usize,
    /// The failure with the smallest input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Example>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Example {
    pub case: String,
    pub about: String,
    pub excerpt: Vec<String>,
    pub agent: String,
    pub url: String,
    pub expected: Word,
    pub got: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    pub rerun: Option<String>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Row {
    /// Was any case put to it, or any real file?
    pub fn was_run(&self) -> bool {
        !self.sheets.is_empty() || self.sites.is_some()
    }

    /// The version that the manifest asks for, or else the one that answered.
    pub fn release(&self) -> &str {
        self.facts.pinned.as_deref().unwrap_or(&self.version)
    }

    /// The release to which its share of real files belongs. A manifest cannot pin what the system
    /// provides: 3.11.7 counts as the pinned 3.11, but 3.13.1 does not.
    pub(super) fn measured_release(&self) -> String {
        let (version, release) = (&self.version, self.release());
        match version.strip_prefix(release) {
            Some(patch) if !patch.starts_with(|c: char| c.is_ascii_digit()) => release.into(),
            _ => format!("{version} in place of {release}"),
        }
    }

    /// What is different from the stored row. The wording of an error is not.
    pub fn changes_since(&self, stored: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        if (&self.version, &self.facts) != (&stored.version, &stored.facts) {
            changes.push("its version or manifest".into());
        }
        if self.readings != stored.readings {
            changes.push("its readings".into());
        }
        let (now, before) = (self.plain_cells(), stored.plain_cells());
        for key @ (sheet, id) in now.keys().chain(before.keys()).collect::<BTreeSet<_>>() {
            if now.get(key) != before.get(key) {
                changes.push(format!("{id} ({})", sheet.profile()));
            }
        }
        changes
    }

    fn plain_cells(&self) -> BTreeMap<(Sheet, &str), Cell> {
        let mut plain = BTreeMap::new();
        for (&sheet, cells) in &self.sheets {
            for (id, mut cell) in cells.iter().map(|(id, cell)| (&**id, cell.clone())) {
                if let Some(example) = &mut cell.example {
                    example.detail = None;
                }
                // A crawler that was still waiting when we stopped watching leaves a case unchecked
                // on one machine, and passes it on a faster one.
                if self.kind == Kind::Crawler {
                    (cell.passed, cell.unchecked) = (0, 0);
                }
                if cell != Cell::default() {
                    plain.insert((sheet, id), cell);
                }
            }
        }
        plain
    }
}

impl From<&Manifest> for Facts {
    fn from(manifest: &Manifest) -> Self {
        let prose =
            |text: &String| visible::text(Vec::from_iter(text.split_whitespace()).join(" "));
        // A `javascript:` address would be a script on the page.
        let homepage = (manifest.homepage.as_ref())
            .and_then(|address| url::Url::parse(address).ok())
            .filter(|address| matches!(address.scheme(), "http" | "https"));
        Self {
            pinned: Some(visible::short(&manifest.version)).filter(|version| !version.is_empty()),
            language: manifest.language.as_ref().map(visible::short),
            homepage: homepage.map(String::from),
            notes: manifest.notes.as_ref().map(prose),
        }
    }
}

impl Example {
    pub fn new(finding: &Finding, sheet: Sheet, rerun: Option<String>) -> Self {
        let robots = finding.robots.to_vec();
        let is_fetching = matches!(sheet, Sheet::Fetching | Sheet::GoogleFetching);
        Self {
            case: visible::short(&finding.case),
            about: visible::text(finding.about.trim()),
            excerpt: match is_fetching && robots.is_empty() {
                true => Vec::new(),
                false => excerpt(&robots, finding.line),
            },
            agent: visible::short(&finding.agent),
            url: visible::url(&portable::without_ports(&finding.url)),
            expected: finding.expected,
            got: finding.got,
            detail: (finding.detail.as_deref())
                .filter(|_| finding.got != Word::Timeout)
                .map(portable::message),
            rerun,
        }
    }
}
