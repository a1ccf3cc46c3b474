//! From a request to the response that the scenario has for it.

use std::io;
use std::sync::atomic::Ordering::Relaxed;

use bstr::ByteSlice;
use hyper::header::{self, HeaderMap, HeaderName};
use hyper::http::request::Parts;
use robots_cases::fetch::{Address, Audience, Coding, Failure, Response};
use robots_reference::fetch::redirect_target;

use super::{Request, Shared, coding};

/// What goes back to the client.
pub(super) struct Reply {
    pub status: u16,
    pub headers: Vec<(HeaderName, String)>,
    pub body: Vec<u8>,
    pub coding: Option<Coding>,
    pub failure: Option<Failure>,
}

impl Shared {
    /// Answers and logs a request to the scheme and authority of `site`.
    pub(super) fn reply(&self, site: Address, request: &Parts) -> io::Result<Reply> {
        let target = request.uri.path_and_query();
        let url = site.with(target.map_or("/", |target| target.as_str()));
        let hour = self.hour.load(Relaxed);
        let user_agent = text_of(&request.headers, header::USER_AGENT);
        let client = match user_agent.to_ascii_lowercase().contains(&self.token) {
            true => Audience::Named,
            false => Audience::Anyone,
        };
        let listed = |client| self.scenario.response(url, hour, client);
        let response = listed(client).cloned().unwrap_or_else(|| self.page(url));
        let reply = self.encode(&response, url, &request.headers)?;
        let location = response.location.as_ref();
        self.log().record(Request {
            hour,
            method: request.method.to_string(),
            url: url.to_string(),
            user_agent: (listed(Audience::Named) != listed(Audience::Anyone)).then_some(user_agent),
            outcome: describe(&response, reply.coding),
            redirect: location.and_then(|to| redirect_target(&url.to_string(), reply.status, to)),
        });
        Ok(reply)
    }

    /// The start page, a page that it links to, or a 404.
    fn page(&self, url: Address) -> Response {
        let mut links = (self.scenario.checks.iter()).map(|visit| Address::of(&visit.url));
        let (status, content) = if url == self.scenario.start() {
            let link = |to| {
                let href = self.url(to).replace('&', "&amp;");
                format!("<p><a href=\"{href}\">A page</a></p>\n")
            };
            (200, links.map(link).collect())
        } else if links.any(|link| link == url) {
            (200, "<p>A page.</p>\n".to_owned())
        } else {
            (404, "<p>Not found.</p>\n".to_owned())
        };
        let page = format!(
            "<!DOCTYPE html>\n<html><head><title>Page</title></head><body>\n{content}</body></html>\n"
        );
        Response {
            status: Some(status),
            content_type: Some("text/html; charset=utf-8".into()),
            body: page.as_bytes().into(),
            ..Response::default()
        }
    }

    /// The response with real addresses, in its coding if the client takes that.
    fn encode(&self, response: &Response, url: Address, asked: &HeaderMap) -> io::Result<Reply> {
        let origin = self.url(url.with(""));
        let body = response.body.to_vec().replace("%origin%", origin);
        let accepted = text_of(asked, header::ACCEPT_ENCODING);
        let coding =
            (response.coding).filter(|&it| it == Coding::Chunked || coding::offers(&accepted, it));

        let mut headers = Vec::new();
        if let Some(media_type) = response.content_type() {
            headers.push((header::CONTENT_TYPE, media_type.into()));
        }
        let absolute = response.absolute_location().map(|to| self.url(to));
        if let Some(location) = absolute.or(response.location.clone()) {
            headers.push((header::LOCATION, location));
        }
        if let Some(seconds) = response.max_age {
            headers.push((header::CACHE_CONTROL, format!("max-age={seconds}")));
        }
        if let Some(compression) = coding.filter(|&it| it != Coding::Chunked) {
            headers.push((header::CONTENT_ENCODING, coding::name(compression).into()));
        }
        Ok(Reply {
            status: response.status(),
            headers,
            body: coding::compress(body, coding)?,
            coding,
            failure: response.failure,
        })
    }
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> String {
    let values = headers.get_all(name).into_iter();
    let values: Vec<_> = values
        .map(|value| value.as_bytes().to_str_lossy())
        .collect();
    values.join(", ")
}

fn describe(response: &Response, coding: Option<Coding>) -> String {
    let how = match response.failure {
        None => response.status().to_string(),
        Some(Failure::Refused | Failure::Reset) => "connection reset".into(),
        Some(Failure::Closed) => "connection closed".into(),
        Some(Failure::Stalled) => "no reply".into(),
        Some(Failure::CutOff) => format!("{}, cut off halfway", response.status()),
        Some(Failure::NotHttp) => "a reply that is not HTTP".into(),
    };
    match coding {
        Some(coding) => format!("{how}, {}", coding::name(coding)),
        None => how,
    }
}
