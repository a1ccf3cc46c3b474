//! What `fuzz` and `replay` share: compare an implementation with the oracle, shrink each
//! disagreement, and name its cause.

mod attribution;
mod causes;
mod edits;
mod failure;
mod features;
mod folding;
mod shrink;

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use robots_cases::{ORIGIN, url_libraries_rewrite};
use robots_reference::{Oracle, Readings, Verdict};

pub use attribution::Cause;
pub use causes::{Causes, case_for};
pub(crate) use edits::plain_key;
pub(crate) use failure::{Failure, Symptom};
pub(crate) use features::Features;
pub(crate) use shrink::Shrinker;

use crate::report::Summary;
use crate::{Fault, Implementation};

/// One request: a file, a product token and the URLs to ask about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Probe {
    /// The robots.txt.
    pub robots: Vec<u8>,
    /// The product token.
    pub agent: String,
    /// Absolute URLs on `http://example.com`.
    pub urls: Vec<String>,
}

/// What came of a probe.
pub(crate) struct Comparison {
    pub summary: Summary,
    /// For each failure, the index of its URL (for a fault, the last).
    pub failures: Vec<(usize, Symptom)>,
}

/// The URL with this path, unless that is no fair question.
pub(crate) fn url_for(path: &str) -> Option<String> {
    let is_robots_txt = |text: &[u8]| text.starts_with(b"/robots.txt");
    let is_escape = |(at, _)| edits::starts_with_escape(&path.as_bytes()[at..]);
    let (before_query, query) = path.split_once('?').unwrap_or((path, ""));

    // Libraries that follow the WHATWG also escape some characters, by where they stand.
    let is_rewritten = url_libraries_rewrite(path)
        || before_query.contains(['^', '{', '}', '|'])
        || query.contains('\'')
        || path.contains("%2e")
        || path.contains("%2E");
    let is_well_formed = (path.is_empty() || path.starts_with(['/', '?', '#']))
        && !path.contains(|c: char| c.is_ascii_control() || " \"<>`".contains(c))
        && path.match_indices('%').all(is_escape);
    // The RFC may not mean to exempt `/robots.txt` when it is spelt with escapes.
    let is_in_disguise =
        is_robots_txt(path.as_bytes()) != is_robots_txt(&Cow::from(percent_decode_str(path)));
    (is_well_formed && !is_rewritten && !is_in_disguise).then(|| format!("{ORIGIN}{path}"))
}

impl Probe {
    /// The oracle's verdict on each URL, where these readings determine it.
    pub(crate) fn expected(&self, readings: Readings) -> Vec<Option<Verdict>> {
        let oracle = Oracle::new(&self.robots, &self.agent, readings);
        Vec::from_iter(self.urls.iter().map(|url| oracle.answer(url).verdict()))
    }

    /// Puts it to the implementation. The error says why it could not be put.
    pub(crate) fn compare(
        &self,
        implementation: &mut dyn Implementation,
        expected: &[Option<Verdict>],
    ) -> Result<Comparison, String> {
        let mut summary = Summary::default();
        let mut failures = Vec::new();
        match implementation.check(&self.robots, &self.agent, &self.urls) {
            Err(Fault::Setup(why)) => return Err(why),
            Err(fault) => {
                summary.failed = self.urls.len() as u64;
                failures.push((self.urls.len().saturating_sub(1), Symptom::Fault(fault)));
            }
            Ok(verdicts) => {
                for (index, (&expected, got)) in expected.iter().zip(verdicts).enumerate() {
                    match expected {
                        None => summary.open += 1,
                        Some(expected) if expected == got => summary.passed += 1,
                        Some(_) => failures.push((index, Symptom::Wrong(got))),
                    }
                }
                summary.failed = failures.len() as u64;
            }
        }
        Ok(Comparison { summary, failures })
    }

    /// The cause of each failure on this probe. An implementation that conforms has none.
    pub fn causes(
        &self,
        implementation: &mut dyn Implementation,
        readings: Readings,
    ) -> Vec<Cause> {
        let failures = self
            .compare(implementation, &self.expected(readings))
            .map_or(Vec::new(), |comparison| comparison.failures);
        let diagnose = |(index, symptom)| {
            Shrinker::new(implementation, readings, Failure::new(self, index, symptom)).diagnose()
        };
        failures.into_iter().filter_map(diagnose).collect()
    }

    /// Its bytes, in all.
    pub(crate) fn size(&self) -> usize {
        self.robots.len() + self.urls.iter().map(String::len).sum::<usize>()
    }

    /// The last URL, which is the one that fails in a [`Failure`].
    fn url(&self) -> &str {
        self.urls.last().map_or(ORIGIN, String::as_str)
    }

    /// All of that URL after the origin.
    fn path(&self) -> &str {
        self.url().strip_prefix(ORIGIN).unwrap_or_default()
    }

    /// The verdict on that URL, if these readings determine it.
    fn verdict(&self, readings: Readings) -> Option<Verdict> {
        Oracle::new(&self.robots, &self.agent, readings)
            .answer(self.url())
            .verdict()
    }
}
