//! The requests that an origin saw: the evidence for a finding.

use std::fmt;
use std::time::Instant;

use robots_cases::ORIGIN;
use robots_cases::fetch::Address;

/// A crawler in a loop must not fill the memory, or the report.
const MOST_REQUESTS: usize = 4096;
const MOST_LINES: usize = 40;

/// Each different request, in the order of first arrival, and how often it came.
#[derive(Clone, Debug, Default)]
pub struct Log {
    requests: Vec<(Request, usize)>,
    latest: Option<Instant>,
}

/// One request and what became of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The hour of the case.
    pub hour: u32,
    /// The HTTP method.
    pub method: String,
    /// The URL, as the case names it.
    pub url: String,
    /// The `User-Agent` header, if the response depends on it.
    pub user_agent: Option<String>,
    /// The status or failure, and whatever else was special about the response.
    pub outcome: String,
    /// Where the response redirects to, as the case names it.
    pub redirect: Option<String>,
}

impl Log {
    pub(super) fn record(&mut self, request: Request) {
        let known = self.requests().position(|known| *known == request);
        match known {
            Some(index) => self.requests[index].1 += 1,
            None if self.requests.len() < MOST_REQUESTS => {
                self.requests.push((request, 1));
                self.latest = Some(Instant::now());
            }
            None => {}
        }
    }

    /// When the last request came that was not a repetition.
    pub fn latest(&self) -> Option<Instant> {
        self.latest
    }

    /// The different requests.
    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter().map(|(request, _)| request)
    }

    /// Was exactly this URL requested, by any method?
    pub fn has(&self, url: Address) -> bool {
        self.requests()
            .any(|request| Address::of(&request.url) == url)
    }

    /// Was this path requested, with any query or none?
    pub fn has_path(&self, url: Address) -> bool {
        self.requests().any(|request| {
            let path = request.url.split('?').next().unwrap_or_default();
            Address::of(path) == url
        })
    }

    /// The log for a report.
    pub fn lines(&self) -> Vec<String> {
        let line = |(request, times): &(Request, usize)| match times {
            1 => request.to_string(),
            _ => format!("{request} ({times} times)"),
        };
        let mut lines: Vec<_> = self.requests.iter().take(MOST_LINES).map(line).collect();
        match self.requests.len() {
            0 => lines.push("no request".into()),
            all if all > MOST_LINES => lines.push(format!("and {} more", all - MOST_LINES)),
            _ => {}
        }
        lines
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn short(url: &str) -> &str {
            let path = url.strip_prefix(ORIGIN);
            path.filter(|path| path.starts_with('/')).unwrap_or(url)
        }
        if self.hour > 0 {
            write!(f, "hour {}: ", self.hour)?;
        }
        write!(f, "{} {}", self.method, short(&self.url))?;
        if let Some(user_agent) = &self.user_agent {
            write!(f, " as {user_agent:?}")?;
        }
        write!(f, " -> {}", self.outcome)?;
        if let Some(url) = &self.redirect {
            write!(f, " to {}", short(url))?;
        }
        Ok(())
    }
}
