//! Whole crawlers.

use robots_conformance::report::{Results, Word};

use super::{BINARY, CLIENT, PYTHON, assert_clean, broken, check, skipped};

fn crawl(quirks: &str, options: &str) -> (i32, Results) {
    let options = format!("crawl --agent TestBot --jobs 4 {options}");
    check(&options, &[&PYTHON, "-S", CLIENT, BINARY, quirks, "%url%"])
}

#[test]
fn a_correct_crawler_passes_all_that_it_can_be_shown() {
    let run = crawl("", "");
    assert_clean(&run);
    assert_eq!(skipped(&run.1), ["network/refused"]);
    let note = run.1.notes.iter().find(|note| note.case == "status/403");
    assert_eq!(
        note.unwrap().text,
        "it chose: allow /private, allow /public"
    );
}

#[test]
fn other_permitted_choices_pass() {
    let quirks = "stays-out,stays-on-site,no-https,start-page-first,retries,head-first,hops-20,always-complains";
    let run = crawl(quirks, "");
    assert_clean(&run);
    let off_site = [
        "other-host",
        "other-port",
        "other-scheme",
        "redirect-target-host",
        "redirect-target-port",
    ];
    let mut expected = vec![
        "network/refused".to_owned(),
        "redirects/to-https".to_owned(),
    ];
    expected.extend(off_site.map(|name| format!("scope/{name}")));
    assert_eq!(skipped(&run.1), expected);
}

#[test]
fn to_wait_or_retry_without_end_is_neither_a_finding_nor_a_pass() {
    let filters = "--filter network/stalled --filter status/503 --filter redirects/loop --filter download/plain";
    let run = crawl(
        "never-times-out,backs-off,hops-100000000",
        &format!("--timeout 10 {filters}"),
    );
    assert_clean(&run);
    assert_eq!(
        skipped(&run.1),
        ["network/stalled", "redirects/loop", "status/503"]
    );
}

#[test]
fn each_kind_of_bug_is_caught_under_its_own_requirement() {
    for (quirk, case, requirement) in [
        ("parses-error-page", "status/500", "MUST server-error"),
        ("timeout-allows", "network/stalled", "MUST network-error"),
        (
            "takes-partial-body",
            "network/cut-off",
            "MUST network-error",
        ),
        (
            "anonymous",
            "download/user-agent",
            "SHOULD token-in-user-agent",
        ),
        (
            "anonymous,stays-out",
            "download/user-agent",
            "SHOULD token-in-user-agent",
        ),
        ("hops-0", "redirects/to-https", "SHOULD five-redirects"),
        (
            "hops-0,stays-out",
            "redirects/other-host",
            "SHOULD five-redirects",
        ),
        ("hops-1", "redirects/two", "SHOULD five-redirects"),
        ("hops-4", "redirects/five", "SHOULD five-redirects"),
        (
            "hops-4,head-first",
            "redirects/five",
            "SHOULD five-redirects",
        ),
        (
            "exact-media-type",
            "download/charset",
            "MUST rules-followed",
        ),
        (
            "ignores-html",
            "download/labelled-html",
            "MUST rules-followed",
        ),
        (
            "fetches-redirect-in-vain",
            "redirects/status-301",
            "MUST redirected-rules",
        ),
        ("cannot-decode", "download/br", "MUST rules-followed"),
        (
            "shares-redirect-target",
            "scope/redirect-target-host",
            "MUST own-authority",
        ),
        (
            "key-lacks-scheme",
            "scope/other-scheme",
            "MUST own-authority",
        ),
        ("key-lacks-port", "scope/other-port", "MUST own-authority"),
        ("one-file-for-all", "scope/other-host", "MUST own-authority"),
        ("drops-port", "download/plain", "MUST robots-txt-location"),
        (
            "looks-in-folder",
            "scope/subfolder",
            "MUST robots-txt-location",
        ),
        ("never-asks", "status/503", "MUST robots-txt-location"),
        ("dies-on-500", "status/500", "MUST no-error"),
    ] {
        let (status, results) = crawl(quirk, &format!("--filter {case}"));
        assert_eq!(
            (status, broken(&results)),
            (1, vec![requirement.into()]),
            "{quirk}: {results:?}"
        );
    }
}

#[test]
fn a_finding_has_the_names_of_its_case_and_the_log_as_evidence() {
    let (_, results) = crawl("hops-1", "--filter redirects/two");
    let [finding] = &results.findings[..] else {
        panic!("{results:?}");
    };
    assert_eq!(finding.url, "http://example.com/private");
    assert_eq!(
        (finding.expected, finding.got),
        (Word::Disallow, Word::Allow)
    );
    assert_eq!(
        finding.robots.to_vec(),
        b"User-agent: *\nDisallow: /private\n"
    );
    assert_eq!(
        finding.log,
        [
            "GET /robots.txt -> 302 to /hop-1",
            "GET /hop-1 -> 301 to /rules.txt",
            "GET / -> 200",
            "GET /private -> 200",
            "GET /public -> 200"
        ]
    );
}

#[test]
fn staying_out_after_a_404_is_wrong_only_for_google() {
    let (status, results) = crawl("stays-out", "--profile google --filter status/404");
    assert_eq!(
        (status, broken(&results)),
        (1, vec!["MUST google-client-error".into()])
    );
}

#[test]
fn parsing_cases_are_shown_on_request() {
    let options = "--parsing --filter rfc-examples/";
    let run = crawl("", options);
    assert_clean(&run);
    assert!(
        run.1.summary.passed > run.1.summary.skipped,
        "{:?}",
        run.1.summary
    );

    let (status, results) = crawl(
        "ignores-wildcards",
        "--parsing --filter wildcards/ --fail-fast",
    );
    assert_eq!(status, 1);
    let finding = &results.findings[0];
    assert!(
        finding.requirement.contains("wildcard") && finding.line.is_some(),
        "{finding:?}"
    );
    // The command that reruns a finding has no `--parsing`.
    assert_eq!(
        crawl("ignores-wildcards", &format!("--filter {}", finding.case)).0,
        1
    );
}
