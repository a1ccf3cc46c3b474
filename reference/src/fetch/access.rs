//! 2.3.1: what a crawler may access, given its attempts to fetch robots.txt.

use std::time::Duration;

use super::{AccessResult, Attempt, DAY};
use crate::{Oracle, Profile, Readings, Verdict};

/// What a crawler goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy<'a> {
    /// The rules of this file.
    Rules(&'a [u8]),
    /// No restrictions.
    AllowAll,
    /// Complete disallow.
    DisallowAll,
}

impl<'a> Policy<'a> {
    /// A robots.txt that says the same.
    pub const fn robots_txt(self) -> &'a [u8] {
        match self {
            Self::Rules(body) => body,
            Self::AllowAll => b"",
            Self::DisallowAll => b"User-agent: *\nDisallow: /\n",
        }
    }
}

/// The policies that are permitted at one moment. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Access<'a>(Vec<Policy<'a>>);

impl<'a> Access<'a> {
    /// What applies `now`, after these attempts, oldest first. Before any, nothing may be accessed.
    pub fn after(history: &[Attempt<'a>], now: Duration, profile: Profile) -> Self {
        let results = history.last().map(|last| last.results(profile));
        let mut permitted = Vec::new();
        for result in results.unwrap_or(vec![AccessResult::Unreachable]) {
            let policies = match result {
                AccessResult::Unreachable => unreachable(history, now, profile),
                _ => reached(result, profile),
            };
            for policy in policies {
                if !permitted.contains(&policy) {
                    permitted.push(policy);
                }
            }
        }
        Self(permitted)
    }

    /// The policy that the document itself suggests.
    pub fn usual(&self) -> Policy<'a> {
        self.0[0]
    }

    /// Every permitted policy, the usual one first.
    pub fn permitted(&self) -> &[Policy<'a>] {
        &self.0
    }

    /// The verdict on which all permitted policies and readings agree; `None` if it is open.
    pub fn verdict(&self, token: &str, url: &str, readings: Readings) -> Option<Verdict> {
        let verdict = |policy: &Policy| {
            let oracle = Oracle::new(policy.robots_txt(), token, readings);
            oracle.answer(url).verdict()
        };
        let verdicts = self.0.iter().map(verdict);
        verdicts.reduce(|one, other| one.filter(|_| one == other))?
    }
}

/// 2.3.1.1: the rules must be followed. 2.3.1.3: without a file the crawler may access anything,
/// which Google does, and which the RFC does not oblige anyone to do.
fn reached(result: AccessResult<'_>, profile: Profile) -> Vec<Policy<'_>> {
    match (result, profile) {
        (AccessResult::Successful(body), _) => vec![Policy::Rules(body)],
        (AccessResult::Unavailable, Profile::Rfc9309) => {
            vec![Policy::AllowAll, Policy::DisallowAll]
        }
        (AccessResult::Unavailable, Profile::Google) => vec![Policy::AllowAll],
        (AccessResult::Unreachable, _) => Vec::new(),
    }
}

/// 2.3.1.4: what applies depends on how long the file has been unreachable, and on the last copy.
fn unreachable<'a>(history: &[Attempt<'a>], now: Duration, profile: Profile) -> Vec<Policy<'a>> {
    use Policy::{AllowAll, DisallowAll};
    let has_failed = |attempt: &Attempt| attempt.results(profile)[0] == AccessResult::Unreachable;
    let last_good = history.iter().rposition(|attempt| !has_failed(attempt));
    let first_failure = history.get(last_good.map_or(0, |index| index + 1));
    let outage = first_failure.map_or(Duration::ZERO, |first| now.saturating_sub(first.at));
    let cached = (last_good.iter())
        .flat_map(|&index| history[index].results(profile))
        .flat_map(|result| reached(result, profile));
    let is_in_googles_month = DAY / 2 < outage && outage < DAY * 30;
    match profile {
        // 2.4 lets a cached copy outlive its day while the file is unreachable.
        Profile::Rfc9309 if outage <= DAY => [DisallowAll].into_iter().chain(cached).collect(),
        // 30 days are only an example of "a reasonably long period", so we hold no one to them.
        Profile::Rfc9309 => [DisallowAll, AllowAll].into_iter().chain(cached).collect(),
        Profile::Google if outage < DAY / 2 => vec![DisallowAll],
        Profile::Google if is_in_googles_month && last_good.is_some() => cached.collect(),
        Profile::Google if is_in_googles_month => vec![AllowAll],
        // Afterwards it depends on whether Google finds the site generally available. Its page
        // does not say on which side the very instant between two periods lies.
        Profile::Google => [AllowAll, DisallowAll].into_iter().chain(cached).collect(),
    }
}
