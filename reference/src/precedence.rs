//! Section 2.2.2: from the rules that match to a verdict.

use crate::Reading::*;
use crate::encoding::Text;
use crate::pattern::{Found, Pattern};
use crate::{Chosen, MergedGroup, Profile, Reader, Readings, Rule, google, uri};

/// May the crawler fetch the URL?
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// It may.
    Allow,
    /// It must not.
    Disallow,
}

impl From<bool> for Verdict {
    /// From the answer to "is it allowed?".
    fn from(allowed: bool) -> Self {
        if allowed { Self::Allow } else { Self::Disallow }
    }
}

/// A rule that matches a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match<'a> {
    /// The rule.
    pub rule: Rule<'a>,
    /// How specific the match is.
    pub octets: usize,
}

/// Why a verdict is what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    /// `/robots.txt` itself is always allowed.
    RobotsTxt,
    /// What no rule matches is allowed.
    NoMatch,
    /// This is the most specific match.
    Rule(Match<'a>),
}

/// A verdict with its grounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision<'a> {
    /// The verdict.
    pub verdict: Verdict,
    /// The groups that the crawler obeys.
    pub chosen: Chosen,
    /// What decided within them.
    pub reason: Reason<'a>,
}

impl Decision<'_> {
    /// The line of the deciding rule, if a rule decided.
    pub fn line(&self) -> Option<usize> {
        match self.reason {
            Reason::Rule(winner) => Some(winner.rule.line),
            Reason::RobotsTxt | Reason::NoMatch => None,
        }
    }
}

impl<'a> MergedGroup<'a> {
    /// The match with the most octets decides, and an allow should win a tie.
    pub fn decide(&self, url: &str, reader: &impl Reader) -> Decision<'a> {
        let reason = if is_robots_txt(url, reader) {
            Reason::RobotsTxt
        } else {
            let favoured = if reader.takes(TieAllows, b"") {
                Verdict::Allow
            } else {
                Verdict::Disallow
            };
            // Of equals `max_by_key` takes the last, and we want to name the first.
            let matches = self.matches(url, reader).into_iter().rev();
            let winner = matches.max_by_key(|found| (found.octets, found.rule.verdict == favoured));
            winner.map_or(Reason::NoMatch, Reason::Rule)
        };
        let verdict = match reason {
            Reason::Rule(winner) => winner.rule.verdict,
            Reason::RobotsTxt | Reason::NoMatch => Verdict::Allow,
        };
        Decision {
            verdict,
            chosen: self.chosen,
            reason,
        }
    }

    /// Every rule that matches the URL, in the file's order.
    pub fn matches(&self, url: &str, reader: &impl Reader) -> Vec<Match<'a>> {
        let path = uri::path(url, reader);
        let measure = |&rule: &Rule<'a>| {
            let (pattern, found) = rule.find(&path, reader)?;
            Some(Match {
                rule,
                octets: pattern.octets(&found, &path, reader),
            })
        };
        self.rules.iter().filter_map(measure).collect()
    }
}

impl<'a> Rule<'a> {
    pub(crate) fn find(&self, path: &Text, reader: &impl Reader) -> Option<(Pattern<'a>, Found)> {
        if self.starts_unlike(path) {
            return None;
        }
        if reader.profile() == Profile::Google {
            return google::find(self, path);
        }
        let pattern = Pattern::read(self.pattern, reader)?;
        let found =
            (pattern.find(path, reader)).or_else(|| pattern.find_inside_escape(path, reader))?;
        Some((pattern, found))
    }

    /// A shortcut that settles most rules: every reader takes leading letters and slashes as they are.
    pub(crate) fn starts_unlike(&self, path: &Text) -> bool {
        let pairs = self.pattern.iter().zip(path.octets.iter());
        let mut plain = pairs.take_while(|(own, _)| own.is_ascii_alphanumeric() || **own == b'/');
        self.pattern.starts_with(b"/") && plain.any(|(own, other)| !own.eq_ignore_ascii_case(other))
    }
}

/// `/robots.txt` is implicitly allowed, though not by Google's parser. Whoever folds case in rules
/// may or may not do so here.
pub(crate) fn is_robots_txt(url: &str, reader: &impl Reader) -> bool {
    if reader.profile() == Profile::Google {
        return false;
    }
    let (path, own) = (uri::path(url, &Readings::RFC9309).octets, b"/robots.txt");
    path.eq_ignore_ascii_case(own) && (*path == *own || reader.takes(CaseFolded, own))
}
