use robots_cases::{Corpus, Profile};
use robots_conformance::settings::readings_of;
use robots_conformance::site::crawlers;
use robots_conformance::site::explain::{CrawlerRules, Inquiry};
use robots_conformance::site::input::{Input, Page};
use serde_json::{Value, json};

use crate::{Ran, run, run_with};

const ROBOTS: &str = "User-agent: *\nDisallow: /private\nAllow: /private/ok\nDisallow: drafts\nDisallow: /café\n\
    Crawl-delay: 4\n\nUser-agent: Googlebot\nDisallow: /google\n";

fn explain(arguments: &str, robots: &str) -> Ran {
    run(
        &format!("explain --format json --robots robots.txt {arguments}"),
        robots,
    )
}

fn verdicts(arguments: &str, robots: &str) -> Vec<Value> {
    explain(arguments, robots).each("results", "verdict")
}

#[test]
fn agrees_with_the_corpus_on_every_case() {
    let mut checked = 0;
    for case in Corpus::built_in().cases() {
        for profile in Profile::ALL
            .into_iter()
            .filter(|&it| case.requirement(it).is_some())
        {
            let input = Input::local(&case.id, case.body());
            for check in &case.checks {
                let Some(&expected) = check.expect.get(profile) else {
                    continue;
                };
                let inquiry = Inquiry {
                    agents: &[case.agent(Some(check)).into()],
                    readings: readings_of(profile),
                    crawler_rules: CrawlerRules::Applied,
                };
                let explanation = inquiry
                    .by_file(&input, &[Page::typed(&check.url()).unwrap()])
                    .unwrap();
                assert_eq!(
                    explanation.results[0].outcome.verdict, expected,
                    "{} {profile}",
                    case.id
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}

#[test]
fn gives_url_verdict_and_line() {
    let ran = explain("/private/a /private/ok /other /drafts /robots.txt", ROBOTS);
    assert_eq!(
        ran.each("results", "verdict"),
        ["disallow", "allow", "allow", "open", "allow"]
    );
    assert_eq!(
        json!(ran.each("results", "line")),
        json!([2, 3, null, null, null])
    );
    assert_eq!(
        ran.each("results", "reason"),
        ["rule", "rule", "no-match", "open", "robots-txt"]
    );
    assert_eq!(ran.status, 0);
}

#[test]
fn completes_typed_urls_and_rewrites_nothing() {
    let typed = "example.com/café EXAMPLE.com:8080 localhost:3000/a private/a page.html /a/../private /%70rivate //private bücher.example/";
    let ran = explain(typed, ROBOTS);
    let urls = "https://example.com/café https://EXAMPLE.com:8080 http://localhost:3000/a /private/a /page.html \
        /a/../private /%70rivate //private https://bücher.example/";
    assert_eq!(
        ran.each("results", "url"),
        urls.split(' ').collect::<Vec<_>>()
    );
    let expected = "disallow allow allow disallow allow allow disallow allow allow";
    assert_eq!(
        ran.each("results", "verdict"),
        expected.split(' ').collect::<Vec<_>>()
    );
    assert_eq!(
        ran.each("results", "robots_txt")[8],
        "https://xn--bcher-kva.example/robots.txt"
    );
}

#[test]
fn an_open_verdict_meets_no_expectation() {
    let status = |arguments| explain(arguments, ROBOTS).status;
    assert_eq!(status("--expect disallow /private /café"), 0);
    assert_eq!(status("--expect disallow /private /other"), 1);
    assert_eq!(status("--expect allow /drafts"), 1);
    assert_eq!(status("--expect disallow /drafts"), 1);
    assert_eq!(
        status("--expect disallow --reading missing-slash=slash-added /drafts"),
        0
    );
    assert_eq!(status("--expect allow --profile google /drafts"), 0);
}

#[test]
fn shows_each_reading_and_googles_verdict() {
    let robots = "User-agent: *\nDisallow: /%7Ejo\nDisallow: drafts\n\nUser-agent: R2D2\nDisallow: /droids\n";
    insta::assert_snapshot!(run("explain --robots robots.txt /drafts /~jo /droids", robots).stdout);
}

#[test]
fn applies_vendors_rules_and_says_so() {
    let agents = "--agent googlebot-image --agent AdsBot-Google --agent Storebot-Google --agent Unknown-Googlebot";
    let ran = explain(&format!("{agents} /google /private"), ROBOTS);
    let expected = "disallow allow allow allow allow allow disallow disallow";
    assert_eq!(
        ran.each("results", "verdict"),
        expected.split(' ').collect::<Vec<_>>()
    );
    let rules = ran.each("results", "crawler_rule");
    assert_eq!(rules[0]["profile_alone"]["verdict"], "allow");
    assert_eq!(rules[5]["profile_alone"]["verdict"], "disallow");
    assert!(rules[2].is_null() && rules[3].is_null());
    assert_eq!(
        verdicts(&format!("--profile-only {agents} /private"), ROBOTS),
        ["disallow"; 4]
    );
}

#[test]
fn a_crawlers_own_group_beats_its_fallback() {
    let robots = "User-agent: msnbot\nUser-agent: Yandex\nDisallow: /old\n\nUser-agent: bingbot\nDisallow: /new\n";
    assert_eq!(
        verdicts("--agent bingbot /old /new", robots),
        ["allow", "disallow"]
    );
    assert_eq!(
        verdicts("--agent YandexBot /old /new", robots),
        ["disallow", "allow"]
    );
}

#[test]
fn a_token_with_digits_finds_its_group() {
    let robots = "User-agent: mj12bot\nDisallow: /a\n\nUser-agent: 360Spider\nDisallow: /b\n\nUser-agent: *\nDisallow: /c\n";
    for profile in ["--profile google", "--reading odd-agent=whole"] {
        assert_eq!(
            verdicts(&format!("{profile} --agent MJ12bot /a /b /c"), robots),
            ["disallow", "allow", "allow"]
        );
        assert_eq!(
            verdicts(&format!("{profile} --agent 360Spider /a /b /c"), robots),
            ["allow", "disallow", "allow"]
        );
        assert_eq!(
            verdicts(&format!("{profile} --agent MJ13bot /a /b /c"), robots),
            ["allow", "allow", "disallow"]
        );
    }
    assert_eq!(
        verdicts("--agent MJ12bot /a /c", robots),
        ["disallow", "allow"]
    );
}

#[test]
fn lists_who_may_fetch_a_url() {
    let robots = format!("{ROBOTS}\nUser-agent: GPTBot\nUser-agent: ClaudeBot\nAllow: /\n");
    insta::assert_snapshot!(run("explain --robots robots.txt --crawlers /private", robots).stdout);
}

#[test]
fn every_crawler_has_a_source_and_its_own_token() {
    for (vendor, crawler) in crawlers::all() {
        assert!(vendor.source.starts_with("http"));
        assert!(std::ptr::eq(
            crawlers::named(&crawler.token).unwrap().1,
            crawler
        ));
    }
}

#[test]
fn reads_a_list_however_it_was_saved() {
    let listed = |list: &[u8]| {
        let files = [("robots.txt", ROBOTS.as_bytes()), ("-", list)];
        run_with("explain --format json --robots robots.txt --urls -", &files)
    };
    for list in [
        "/private\n/a\n",
        "\u{FEFF}/private\r\n\r\n# pages\r\n  /a ",
        "/private\r/a\r",
    ] {
        assert_eq!(
            listed(list.as_bytes()).each("results", "url"),
            ["/private", "/a"]
        );
    }
    listed(b"URL\n/a\n").assert_refused("<stdin>:1: `URL` is not a URL");
    listed(b"/a\n/b\t200\n").assert_refused("<stdin>:2");
    listed(b"\xFF\xFE/\0a\0").assert_refused("save the list as UTF-8");
    listed(b"\n").assert_refused("no URL");
}

#[test]
fn refuses_what_it_cannot_answer() {
    run("explain /private", "").assert_refused("names no site");
    run("explain robots.txt /private", "").assert_refused("robots.txt is a file");
    run("explain --robots robots.text /a", "").assert_refused("robots.text: no such file");
    run("explain --robots robots.txt --agent=\t /a", "").assert_refused("a crawler's name");
    run("explain --robots robots.txt --urls list", "").assert_refused("cannot read list");
    run("explain --robots - --urls -", "").assert_refused("only once");
    run("explain --robots robots.txt https:// ", "").assert_refused("not a web URL");
}
