//! One check that failed, with all that its reader needs.

use std::fmt;

use robots_cases::{Expect, Level, Octets};
use robots_reference::Verdict;
use serde::{Deserialize, Serialize};

/// One check that failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The id of the requirement that it breaks.
    pub requirement: String,
    /// How binding that is.
    pub level: Level,
    /// The id of the case.
    pub case: String,
    /// What the case shows.
    pub about: String,
    /// The product token.
    pub agent: String,
    /// The URL.
    pub url: String,
    /// What should have come of it.
    pub expected: Word,
    /// What did.
    pub got: Word,
    /// The file, spelt as in a case.
    pub robots: Octets,
    /// The line that decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The error's text, or whatever else there is to say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// For fetching: the requests that the origin saw.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<String>,
    /// The checks of the same case that passed, as context.
    #[serde(skip)]
    pub passed: Vec<Passed>,
}

/// One check that passed.
#[derive(Clone, Debug, PartialEq)]
pub struct Passed {
    /// The product token.
    pub agent: String,
    /// The URL.
    pub url: String,
    /// What came of it, as it should.
    pub got: Word,
}

/// An expected or actual outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Word {
    /// The URL may be fetched.
    Allow,
    /// It must not be.
    Disallow,
    /// Either verdict will do.
    Open,
    /// The library reported an error, or the reply made no sense.
    Error,
    /// It panicked, or its process ended.
    Crash,
    /// It did not answer in time.
    Timeout,
    /// The URL is among the sitemaps.
    Listed,
    /// It is not.
    Unlisted,
}

impl From<Verdict> for Word {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Allow => Self::Allow,
            Verdict::Disallow => Self::Disallow,
        }
    }
}

impl From<Expect> for Word {
    fn from(expect: Expect) -> Self {
        match expect {
            Expect::Allow => Self::Allow,
            Expect::Disallow => Self::Disallow,
            Expect::Open => Self::Open,
        }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
