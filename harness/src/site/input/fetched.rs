//! What a site answered. What that means is for the reference to say.

use std::time::Duration;

use robots_reference::Profile;
use robots_reference::fetch::{Access, Attempt, Outcome, Policy, REDIRECTS, Response};

use crate::report::visible;

/// What a site answered.
#[derive(Debug)]
pub struct Fetched {
    /// The URL that was given, if it looks like a robots.txt but is not where crawlers look.
    pub misplaced: Option<String>,
    pub(super) redirects: Vec<String>,
    pub(super) end: End,
}

#[derive(Debug)]
pub(super) enum End {
    Response {
        status: u16,
        content_type: Option<String>,
        body: Vec<u8>,
    },
    TooManyRedirects,
    NetworkError(String),
}

impl Fetched {
    /// What a crawler that has never seen the site goes by.
    pub fn policy(&self, profile: Profile) -> Policy<'_> {
        self.access(profile).usual()
    }

    /// The media type of a file that was served, if that lets a crawler disregard it.
    pub fn wrong_type(&self) -> Option<String> {
        let access = self.access(Profile::Rfc9309);
        match (&self.end, access.permitted()) {
            (End::Response { content_type, .. }, [Policy::Rules(_), _, ..]) => Some(
                visible::short(content_type.as_deref().unwrap_or("no media type")),
            ),
            _ => None,
        }
    }

    /// The cause, if no response came. The fault may then be on this side.
    pub fn network_error(&self) -> Option<&str> {
        match &self.end {
            End::NetworkError(cause) => Some(cause),
            _ => None,
        }
    }

    /// What happened, in a phrase.
    pub fn summary(&self) -> String {
        let end = match &self.end {
            End::Response { status, .. } if (300..400).contains(status) => {
                format!("status {status}, with no http or https URL to follow")
            }
            End::Response { status, .. } => format!("status {status}"),
            End::TooManyRedirects => format!("more than {REDIRECTS} redirects"),
            End::NetworkError(cause) => format!("a network error ({cause})"),
        };
        match (self.redirects.last(), &self.end) {
            (None, _) | (_, End::TooManyRedirects) => end,
            (Some(target), _) => format!("a redirect to {}, then {end}", visible::short(target)),
        }
    }

    /// What that means to a crawler, in a phrase.
    pub fn meaning(&self, profile: Profile) -> &'static str {
        match self.policy(profile) {
            Policy::Rules(_) => "its rules apply",
            Policy::AllowAll => "there is no robots.txt, so crawlers may fetch everything",
            Policy::DisallowAll => {
                "the file is unreachable, so crawlers without a copy fetch nothing"
            }
        }
    }

    fn access(&self, profile: Profile) -> Access<'_> {
        let outcome = match &self.end {
            End::Response {
                status,
                content_type,
                body,
            } => Outcome::Response(Response {
                content_type: content_type.as_deref(),
                ..Response::new(*status, body)
            }),
            End::TooManyRedirects => Outcome::TooManyRedirects,
            End::NetworkError(_) => Outcome::NetworkError,
        };
        let attempt = Attempt {
            at: Duration::ZERO,
            redirects: self.redirects.len(),
            outcome,
        };
        Access::after(&[attempt], attempt.at, profile)
    }
}
