//! What `explain` finds. This is also what `explain --format json` prints.

use std::collections::{BTreeMap, BTreeSet};

use robots_cases::Expect;
use serde::Serialize;

use crate::site::crawlers::Purpose;

/// The verdicts, and the files that they rest on.
#[derive(Debug, Default, Serialize)]
pub struct Explanation {
    /// One for each URL and agent, in the order given.
    pub results: Vec<Explained>,
    /// Each robots.txt that was read.
    pub files: Vec<File>,
}

/// A robots.txt that was read.
#[derive(Debug, Serialize)]
pub struct File {
    /// Its path or URL.
    pub name: String,
    /// What the fetch returned and what that means, and what is wrong with the file as a whole.
    pub notes: Vec<String>,
    /// The text of the lines that results refer to, by number.
    pub lines: BTreeMap<usize, String>,
}

/// A verdict and the line that decides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// `allow`, `disallow` or `open`.
    pub verdict: Expect,
    /// None if no rule decides, or the verdict is open.
    pub line: Option<usize>,
}

/// One verdict, with its grounds.
#[derive(Debug, Serialize)]
pub struct Explained {
    /// As given, with any missing start added.
    pub url: String,
    /// As given.
    pub agent: String,
    /// What a known crawler crawls for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purpose: Option<Purpose>,
    /// The verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// What kind of thing decides.
    pub reason: Why,
    /// The place in `files` of the file that was used.
    pub file: usize,
    /// The URL of the robots.txt that governs this URL; unknown for a path.
    pub robots_txt: Option<String>,
    /// The first `user-agent` line of the groups that apply.
    pub group_line: Option<usize>,
    /// The rules that match under the usual readings, the most specific first.
    pub matches: Vec<Matched>,
    /// How many more rules match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more_matches: Option<usize>,
    /// For an open verdict: why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open: Option<Open>,
    /// Google's verdict, if it differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub google: Option<Outcome>,
    /// A rule outside the profile that chose the group.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crawler_rule: Option<CrawlerRule>,
    /// For a folder: URLs inside it with another verdict.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub inside: Vec<Inside>,
    /// What else there is to know about this crawler.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// What kind of thing decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    /// The most specific matching rule.
    Rule,
    /// A group applies, and none of its rules matches.
    NoMatch,
    /// No group applies.
    NoGroup,
    /// The URL is `/robots.txt`.
    RobotsTxt,
    /// An open question.
    Open,
    /// The site has no robots.txt.
    Unavailable,
    /// Its robots.txt cannot be reached.
    Unreachable,
}

/// A rule that matches.
#[derive(Debug, Serialize)]
pub struct Matched {
    /// What it says, and where.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The length of the match.
    pub octets: usize,
}

/// Why a verdict is open.
#[derive(Debug, Serialize)]
pub struct Open {
    /// The question's name, as in `--reading`.
    pub question: &'static str,
    /// What crawlers differ on.
    pub about: &'static str,
    /// The verdict under each of its readings.
    pub readings: Vec<UnderReading>,
    /// The `user-agent` lines that stand right above the rules that decide under those.
    pub agent_lines: Vec<usize>,
}

/// The verdict under one reading. It is open if another question matters too.
#[derive(Debug, Serialize)]
pub struct UnderReading {
    /// The reading's name.
    pub reading: &'static str,
    /// The verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// A rule outside the profile.
#[derive(Debug, Serialize)]
pub struct CrawlerRule {
    /// The rule, in a sentence.
    pub rule: String,
    /// The vendor's page.
    pub source: Option<&'static str>,
    /// What the profile alone says.
    pub profile_alone: Outcome,
}

/// A URL inside a folder.
#[derive(Debug, Serialize)]
pub struct Inside {
    /// Its path.
    pub url: String,
    /// Its verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Explanation {
    /// The results that do not have this verdict.
    pub fn other_than(&self, verdict: Expect) -> impl Iterator<Item = &Explained> {
        (self.results.iter()).filter(move |result| result.outcome.verdict != verdict)
    }
}

impl Explained {
    /// The lines that it refers to.
    pub(super) fn lines(&self) -> BTreeSet<usize> {
        let mut lines = BTreeSet::from_iter(self.group_line);
        lines.extend(self.outcome.line);
        lines.extend(self.google.and_then(|google| google.line));
        lines.extend(self.matches.iter().filter_map(|it| it.outcome.line));
        lines.extend(self.inside.iter().filter_map(|it| it.outcome.line));
        if let Some(open) = &self.open {
            lines.extend(open.readings.iter().filter_map(|it| it.outcome.line));
            lines.extend(&open.agent_lines);
        }
        lines
    }
}
