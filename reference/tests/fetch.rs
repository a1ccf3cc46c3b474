//! Scope, redirects and caching, where no origin on loopback can show them.

use std::time::Duration;

use robots_reference::Profile::{Google, Rfc9309};
use robots_reference::Verdict;
use robots_reference::fetch::Policy::{AllowAll, DisallowAll, Rules};
use robots_reference::fetch::{
    Access, Attempt, Outcome, Refetch, Response, governs, redirect_target, refetch, robots_txt_url,
};

const RULES: &[u8] = b"User-agent: *\nDisallow: /private\n";

fn hours(hours: u64) -> Duration {
    Duration::from_secs(hours * 3600)
}

fn attempt(hour: u64, response: Response<'_>) -> Attempt<'_> {
    Attempt {
        at: hours(hour),
        redirects: 0,
        outcome: Outcome::Response(response),
    }
}

#[test]
fn a_file_governs_its_own_scheme_host_and_port() {
    for (file, url, expected) in [
        (
            "https://a.example/robots.txt",
            "https://a.example/b/c?d",
            true,
        ),
        (
            "https://a.example/robots.txt",
            "https://A.EXAMPLE:443",
            true,
        ),
        (
            "https://a.example/robots.txt",
            "https://user@a.example/",
            true,
        ),
        ("http://a.example:80/robots.txt", "http://a.example/", true),
        ("ftp://a.example:21/robots.txt", "ftp://a.example/", true),
        (
            "https://bücher.example/robots.txt",
            "https://xn--bcher-kva.example/",
            true,
        ),
        (
            "https://bücher.example/robots.txt",
            "https://bucher.example/",
            false,
        ),
        ("https://a.example/robots.txt", "http://a.example/", false),
        ("ftp://a.example/robots.txt", "https://a.example/", false),
        (
            "https://a.example/robots.txt",
            "https://a.example:80/",
            false,
        ),
        (
            "https://a.example/robots.txt",
            "https://www.a.example/",
            false,
        ),
        (
            "https://www.a.example/robots.txt",
            "https://a.example/",
            false,
        ),
        ("https://192.0.2.1/robots.txt", "https://a.example/", false),
        (
            "https://a.example/b/robots.txt",
            "https://a.example/b/c",
            false,
        ),
        ("https://a.example/Robots.txt", "https://a.example/", false),
        ("file:///robots.txt", "file:///a", false),
    ] {
        assert_eq!(governs(file, url), expected, "{file} and {url}");
    }
    assert_eq!(
        robots_txt_url("http://[::1]:81/a#b").unwrap(),
        "http://[::1]:81/robots.txt"
    );
    assert_eq!(robots_txt_url("/a"), None);
}

#[test]
fn only_http_redirects_to_http_are_followed() {
    let target = |status, location| redirect_target("http://a.example/b/c", status, location);
    assert_eq!(target(308, "d").unwrap(), "http://a.example/b/d");
    assert_eq!(target(302, "//e.example").unwrap(), "http://e.example/");
    assert_eq!(
        [target(200, "d"), target(304, "d"), target(301, "file:///d")],
        [None, None, None]
    );
}

#[test]
fn an_outage_is_timed_from_its_first_failure() {
    let (good, bad) = (Response::new(200, RULES), Response::new(503, b""));
    let history = [
        attempt(0, bad),
        attempt(50, good),
        attempt(100, bad),
        attempt(110, bad),
    ];
    let permitted = |hour, profile| {
        Access::after(&history, hours(hour), profile)
            .permitted()
            .to_vec()
    };
    assert_eq!(permitted(111, Google), [DisallowAll]);
    assert_eq!(permitted(113, Google), [Rules(RULES)]);
    assert_eq!(permitted(819, Google), [Rules(RULES)]);
    assert_eq!(
        permitted(820, Google),
        [AllowAll, DisallowAll, Rules(RULES)]
    );
    assert_eq!(permitted(124, Rfc9309), [DisallowAll, Rules(RULES)]);
    assert_eq!(
        permitted(125, Rfc9309),
        [DisallowAll, AllowAll, Rules(RULES)]
    );
    assert_eq!(
        Access::after(&[], hours(900), Google).permitted(),
        [DisallowAll]
    );
}

#[test]
fn max_age_lengthens_the_day_only_for_google() {
    let due = |max_age: Option<u64>, hour, profile| {
        let response = Response {
            max_age: max_age.map(hours),
            ..Response::new(200, RULES)
        };
        refetch(&[attempt(0, response)], hours(hour), profile)
    };
    assert_eq!(due(None, 23, Rfc9309), Refetch::Needless);
    assert_eq!(due(None, 25, Google), Refetch::Due);
    assert_eq!(due(Some(1), 2, Rfc9309), Refetch::Optional);
    assert_eq!(due(Some(48), 25, Rfc9309), Refetch::Due);
    assert_eq!(due(Some(48), 25, Google), Refetch::Optional);
    assert_eq!(due(Some(48), 49, Google), Refetch::Due);
}

#[test]
fn whatever_the_history_a_rule_holds_until_the_file_is_gone_or_long_unreachable() {
    let statuses = [200, 204, 302, 404, 429, 503, 600];
    for (first, second, hour) in statuses.iter().flat_map(|&a| {
        statuses
            .iter()
            .flat_map(move |&b| [1, 11, 30, 800].map(|hour| (a, b, hour)))
    }) {
        let history = [first, second].map(|status| attempt(0, Response::new(status, RULES)));
        for profile in [Rfc9309, Google] {
            let access = Access::after(&history, hours(hour), profile);
            let verdict = access.verdict("FooBot", "http://a.example/private", profile.into());
            let is_covered = second / 100 == 2 || (first / 100 == 2 && second == 503 && hour < 24);
            assert!(
                !is_covered || verdict == Some(Verdict::Disallow),
                "{history:?} at hour {hour}"
            );
            // The RFC never sends a crawler in against a rule, whatever the status.
            assert!(
                profile == Google || verdict != Some(Verdict::Allow),
                "{history:?} at hour {hour}"
            );
        }
    }
}
