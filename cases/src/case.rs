//! One case: a file, and what should come of it.

use serde::{Deserialize, Serialize};

use crate::fetch::Scenario;
use crate::{Octets, PerProfile, Profile, Requirement};

/// Where every URL of a parsing case is.
pub const ORIGIN: &str = "http://example.com";

/// The product token where a case names none.
pub const DEFAULT_AGENT: &str = "FooBot";

/// A test of one requirement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Case {
    /// Unique and stable: baselines name it.
    pub id: String,
    /// What it shows, in a sentence.
    pub about: String,
    /// The id of the requirement that it tests.
    pub requirement: PerProfile<String>,
    /// The document whose example or claim it covers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The crawler's product token; `FooBot` if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    /// The robots.txt. Every case has this or `fetch`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub robots: Option<Octets>,
    /// The URLs to ask about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<Check>,
    /// The sitemaps that the file lists, in any order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sitemaps: Option<Vec<String>>,
    /// The crawl delay that most parsers report, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crawl_delay: Option<f64>,
    /// For a case about fetching: what the servers do, and what should come of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fetch: Option<Scenario>,
}

/// One URL and its verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// A path, or a whole URL on `http://example.com`.
    pub url: Octets,
    /// The product token, if not the case's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    /// The verdict that the source document gives.
    pub expect: PerProfile<Expect>,
}

/// What a source document says of a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Expect {
    /// It may be fetched.
    Allow,
    /// It must not be fetched.
    Disallow,
    /// Either answer is permitted.
    Open,
}

impl Case {
    /// The product token for one of its checks, or for the case as a whole.
    pub fn agent<'a>(&'a self, check: Option<&'a Check>) -> &'a str {
        let own = check.and_then(|check| check.agent.as_ref());
        own.or(self.agent.as_ref())
            .map_or(DEFAULT_AGENT, String::as_str)
    }

    /// The robots.txt; empty in a case about fetching.
    pub fn body(&self) -> Vec<u8> {
        self.robots.as_ref().map(Octets::to_vec).unwrap_or_default()
    }

    /// The requirement that it tests under the profile; `None` if it does not run there.
    pub fn requirement(&self, profile: Profile) -> Option<&'static Requirement> {
        let requirement = Requirement::named(self.requirement.get(profile)?)?;
        (profile == Profile::Google || requirement.source == Profile::Rfc9309)
            .then_some(requirement)
    }

    /// What the types alone cannot rule out.
    pub(crate) fn validate(&self) -> Result<(), String> {
        if !self.id.split('/').all(is_word_of_id) {
            return Err(
                "an id is words of letters, digits, `-`, `_` and `.`, joined by `/`".into(),
            );
        }
        let agents = self.checks.iter().flat_map(|check| &check.agent);
        if let Some(agent) = agents.chain(&self.agent).find(|own| !is_product_token(own)) {
            return Err(format!(
                "agent {agent:?} is no product token: use letters, `-` and `_`"
            ));
        }
        self.validate_requirement()?;
        self.checks.iter().try_for_each(Check::validate)?;
        let expects_something =
            !self.checks.is_empty() || self.sitemaps.is_some() || self.crawl_delay.is_some();
        match (&self.robots, &self.fetch) {
            (Some(_), None) if expects_something => Ok(()),
            (Some(_), None) => Err("it checks nothing: add `checks`".into()),
            (None, None) => Err("missing field `robots`".into()),
            (None, Some(scenario)) if !expects_something => scenario.validate(),
            (_, Some(_)) => Err("a case with `fetch` keeps its files and checks in there".into()),
        }
    }

    fn validate_requirement(&self) -> Result<(), String> {
        for profile in Profile::ALL {
            let Some(id) = self.requirement.get(profile) else {
                continue;
            };
            Requirement::named(id).ok_or_else(|| format!("unknown requirement `{id}`"))?;
            let names_profile = matches!(self.requirement, PerProfile::Each { .. });
            if names_profile && self.requirement(profile).is_none() {
                return Err(format!("`{id}` is Google's requirement, not the RFC's"));
            }
        }
        Ok(())
    }
}

fn is_word_of_id(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
        && (word.chars()).all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

impl Check {
    /// The absolute URL.
    pub fn url(&self) -> String {
        let url = String::from_utf8_lossy(&self.url.to_vec()).into_owned();
        if url.starts_with('/') {
            format!("{ORIGIN}{url}")
        } else {
            url
        }
    }

    fn validate(&self) -> Result<(), String> {
        let url = self.url();
        let rest = url.strip_prefix(ORIGIN);
        let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.starts_with(['/', '?', '#']))
        else {
            return Err(format!("URL {url:?} must start with `/` or be on {ORIGIN}"));
        };
        if url_libraries_rewrite(rest) {
            return Err(format!(
                "URL libraries rewrite {url:?}: it has a dot segment, backslash, tab or line break"
            ));
        }
        String::from_utf8(self.url.to_vec())
            .map(drop)
            .map_err(|_| format!("URL {url:?} is not UTF-8"))
    }
}

/// Would a URL library change this path before a parser sees it? Such a path is never in a check.
pub fn url_libraries_rewrite(path: &str) -> bool {
    let mut segments = path.split(['?', '#']).next().unwrap_or_default().split('/');
    let is_dots = |segment: &str| {
        segment.len() <= "%2e%2e".len()
            && matches!(&*segment.to_lowercase().replace("%2e", "."), "." | "..")
    };
    segments.any(is_dots) || path.contains(['\\', '\t', '\r', '\n'])
}

/// Is this a name that a crawler may have? Only such are ever in a check.
pub fn is_product_token(name: &str) -> bool {
    !name.is_empty()
        && name
            .chars()
            .all(|c| c.is_ascii_alphabetic() || "-_".contains(c))
}
