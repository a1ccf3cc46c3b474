//! A library that fetches robots.txt from the origin by itself.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use robots_cases::fetch::Audience;

use super::blame;
use super::case::{FetchCase, Observation};
use crate::origin::Origin;
use crate::{Capability, Fault, Fetch, Implementation};

const SECONDS_PER_HOUR: u64 = 3600;

static NEXT_SESSION: AtomicU64 = AtomicU64::new(1);

/// `None` if the library lacks a capability that the case needs.
pub fn observe(fetch: &FetchCase, library: &mut dyn Implementation) -> Option<Observation> {
    let (identity, scenario) = (library.identity(), fetch.scenario);
    let has_clock = identity.can(Capability::Clock);
    let has_tls = identity.can(Capability::Tls);
    let can_play = identity.can(Capability::Fetch)
        && (has_clock || !fetch.needs_clock())
        && (has_tls || scenario.addresses().all(|url| url.scheme == "http"))
        // What goes in `User-Agent` is up to the crawler around a library.
        && scenario.serve.iter().all(|response| response.to == Audience::Anyone);
    if !can_play {
        return None;
    }
    let mut observed = Observation::default();
    let origin = match Origin::start(scenario, fetch.agent) {
        Ok(origin) => origin,
        Err(error) => {
            let fault = Fault::Setup(format!("cannot start the origin: {error}"));
            observed.add(&fetch.checks, Err(fault));
            return Some(observed);
        }
    };
    let session = NEXT_SESSION.fetch_add(1, Relaxed);
    for checks in fetch.checks.chunk_by(|a, b| a.hour == b.hour) {
        let hour = checks[0].hour;
        origin.set_hour(hour);
        let request = Fetch {
            session,
            agent: fetch.agent.into(),
            urls: checks.iter().map(|check| origin.url(check.url)).collect(),
            now: has_clock.then_some(u64::from(hour) * SECONDS_PER_HOUR),
            ca_file: has_tls.then(|| origin.ca_file().into()),
        };
        observed.add(checks, library.fetch(&request));
    }
    let log = origin.log();
    observed.blame = blame::from_log(fetch, &log);
    observed.log = log.lines();
    Some(observed)
}
