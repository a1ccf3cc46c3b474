//! How a site serves the file.

use robots_reference::Profile;
use robots_reference::fetch::Policy;

use super::{Code, Diagnostic, content};
use crate::site::input::{Fetched, Input};

pub fn check(input: &Input) -> Vec<Diagnostic> {
    let Some(fetched) = input.fetched() else {
        return Vec::new();
    };
    let location = fetched.misplaced.as_ref().map(|url| {
        let message = format!("no crawler looks for a robots.txt at {url}");
        let effect = format!("they go by {}, which was checked instead", input.name);
        Diagnostic::new(Code::WrongLocation, message)
            .effect(effect)
            .fix("put the rules in /robots.txt, in lower case, at the top of the site")
    });
    location.into_iter().chain(response(fetched)).collect()
}

fn response(fetched: &Fetched) -> Option<Diagnostic> {
    // Google takes a 429 for a server error, which is the worse of the two meanings.
    let (code, fix) = match fetched.policy(Profile::Google) {
        Policy::Rules(body) => return wrong_media_type(fetched, body),
        Policy::DisallowAll => (
            Code::Unreachable,
            "unless the site is down on purpose, serve the file with status 200",
        ),
        Policy::AllowAll => (
            Code::Unavailable,
            "serve the file with status 200; an empty one allows everything too",
        ),
    };
    let diagnostic = Diagnostic::new(code, format!("the fetch gave {}", fetched.summary()));
    Some(diagnostic.effect(fetched.meaning(Profile::Google)).fix(fix))
}

fn wrong_media_type(fetched: &Fetched, body: &[u8]) -> Option<Diagnostic> {
    let message = format!("the file is served with {}", fetched.wrong_type()?);
    let diagnostic = Diagnostic::new(Code::WrongMediaType, message)
        .effect("the standard asks for text/plain, so a crawler may disregard the file")
        .fix("send `Content-Type: text/plain; charset=utf-8`");
    // A page that is no robots.txt has the right media type for what it is.
    content::not_robots_txt(body)
        .is_none()
        .then_some(diagnostic)
}
