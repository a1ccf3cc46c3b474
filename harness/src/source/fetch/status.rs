//! A library that is handed the status and body of the response.

use robots_cases::fetch::{Address, Response};

use super::ROBOTS_TXT;
use super::case::{FetchCase, Observation};
use crate::{Capability, Implementation};

/// `None` unless the library takes a status, and a status and body are all there is to the case.
pub fn observe(fetch: &FetchCase, library: &mut dyn Implementation) -> Option<Observation> {
    let [response] = &fetch.scenario.serve[..] else {
        return None;
    };
    let urls = || fetch.checks.iter().map(|check| check.url);
    let can_play = library.identity().can(Capability::Status)
        && is_only_status_and_body(response)
        && !fetch.needs_clock()
        && urls().all(|url| url.with(ROBOTS_TXT) == Address::of(ROBOTS_TXT));
    if !can_play {
        return None;
    }
    let (status, body) = (response.status(), response.body.to_vec());
    let urls: Vec<_> = urls().map(|url| url.to_string()).collect();
    let reply = library.status(status, &body, fetch.agent, &urls);
    let mut observed = Observation {
        detail: Some(format!("It was handed this body with status {status}.")),
        ..Observation::default()
    };
    observed.add(&fetch.checks, reply);
    Some(observed)
}

fn is_only_status_and_body(response: &Response) -> bool {
    // The media type of an error page says nothing that its status does not.
    let is_error = response.status() >= 400;
    let plain = Response {
        url: ROBOTS_TXT.into(),
        status: response.status,
        body: response.body.clone(),
        content_type: response.content_type.clone().filter(|_| is_error),
        ..Response::default()
    };
    *response == plain
}
