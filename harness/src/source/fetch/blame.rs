//! One bug should be reported under one requirement, at its own level, in whatever case it shows.

use std::collections::BTreeSet;

use robots_cases::Requirement;
use robots_cases::fetch::Address;
use robots_reference::fetch::REDIRECTS;

use super::{FetchCase, ROBOTS_TXT};
use crate::origin::Log;

/// The requirement that a wrong verdict breaks, if the log shows that it is not the case's own.
pub fn from_log(fetch: &FetchCase, log: &Log) -> Option<&'static Requirement> {
    let home = fetch.checks.first()?.url;
    // A client may meet one redirect several times: with HEAD and then GET, or at another hour.
    let redirects: BTreeSet<_> = log.requests().flat_map(|it| &it.redirect).collect();
    if !log.has_path(home.with(ROBOTS_TXT)) && !fetch.scenario.refuses(home.authority) {
        Requirement::named("robots-txt-location")
    } else if redirects.len() <= REDIRECTS && redirects.iter().any(|to| !log.has(Address::of(to))) {
        Requirement::named("five-redirects")
    } else if fetch.requirement.id == "five-redirects" {
        // To follow them is a SHOULD. To obey the file that they led to is a MUST.
        Requirement::named("redirected-rules")
    } else {
        None
    }
}
