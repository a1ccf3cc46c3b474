use clap::ValueEnum;
use robots_conformance::site::lint::Code;
use serde_json::json;

use crate::{run, run_with};

/// Each diagnostic as `code:line`.
fn found(options: &str, robots: impl AsRef<[u8]>) -> String {
    let ran = run(&format!("lint --format json robots.txt{options}"), robots);
    let pairs = ran
        .each("diagnostics", "code")
        .into_iter()
        .zip(ran.each("diagnostics", "line"));
    pairs
        .map(|(code, line)| format!("{}:{line}", code.as_str().unwrap()))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The docs spell invisible bytes as `\xNN`, and `{n}` stands in a line that comes many times.
fn example_bytes(example: &str) -> Vec<u8> {
    let repeated = |line: &str| match line.contains("{n}") {
        true => (0..30_000)
            .map(|n| line.replace("{n}", &n.to_string()))
            .collect(),
        false => line.to_owned(),
    };
    let text: String = example.split_inclusive('\n').map(repeated).collect();
    percent_encoding::percent_decode_str(&text.replace('%', "%25").replace("\\x", "%")).collect()
}

#[test]
fn the_docs_give_each_code_with_its_severity_and_a_true_example() {
    let docs = crate::docs("lint-codes.md");
    let sections: Vec<_> = docs.split("\n### ").skip(1).collect();
    assert_eq!(sections.len(), Code::value_variants().len());
    for (code, section) in Code::value_variants().iter().zip(sections) {
        let severity = format!("{:?}", code.severity()).to_lowercase();
        assert!(
            section.starts_with(&format!("`{code}` ({severity})\n")),
            "{code}: {section}"
        );
        let (kind, example) = section
            .split("```")
            .nth(1)
            .unwrap()
            .split_once('\n')
            .unwrap();
        let ran = match kind {
            "robots" => run(
                "lint --hints --format json robots.txt",
                example_bytes(example),
            ),
            _ => crate::live::lint_exchange(example),
        };
        let mut codes = ran.each("diagnostics", "code");
        codes.dedup();
        assert_eq!(codes, [code.to_string()], "{example}");
        assert_eq!(ran.status, i32::from(severity != "hint"));
    }
}

#[test]
fn ordinary_files_are_clean() {
    for robots in [
        "",
        "# Nothing to see\n",
        "User-agent: *\nDisallow:\n",
        "User-agent: *\r\nDisallow: /wp-admin/\r\nAllow: /wp-admin/admin-ajax.php\r\n\r\nSitemap: https://example.com/s.xml",
        "user-agent:*\nallow:/\ndisallow:/admin/ # staff\ndisallow: /*?sessionid=\nDisallow: *.pdf$\nDisallow: /café/\n",
        "User-agent: *\nDisallow: /product\nDisallow: /Product\nDisallow: /wiki/Sitemap:Index\nDisallow: /*.json$\n",
        "User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nUser-agent: MJ12bot\nUser-agent: Web Copier\nDisallow: /\n",
        "User-agent: *\nDisallow: /a\n\nUser-agent: bingbot\nDisallow: /a\nCrawl-delay: 5\n",
        "User-agent: *\nDisallow: /includes/\n\nUser-agent: Googlebot\nAllow: /includes/\n",
        "User-agent: *\nDisallow: /a\n\nUser-agent: Mediapartners-Google*\nDisallow:\n",
        "User-agent: *\nDisallow: /\nAllow: /public/\n",
        "User-agent: a\n\nUser-agent: b\n\nDisallow: /\n",
        "User-agent: a\nUser-agent: b\nDisallow: /x\n\nUser-agent: a\nAllow: /x\n",
        "User-agent: Yandex\nDisallow: /a\nClean-param: ref /b\n",
        "\u{FEFF}# Saved in Notepad\nUser-agent: *\nDisallow: /a\n",
        "User-agent: *\nDisallow: /js/\nAllow: /js/*.js\n",
    ] {
        assert_eq!(found("", robots), "", "{robots}");
    }
    let ran = run("lint robots.txt", "User-agent: *\nDisallow: /a\n");
    assert_eq!((ran.status, &*ran.stdout), (0, "No problems in 1 file.\n"));
}

#[test]
fn each_slip_gets_one_diagnostic() {
    for (line, expected) in [
        ("Disalow: a", "misspelt-key"),
        ("Disallowed: /a", "misspelt-key"),
        ("Site-map: https://example.com/s.xml", "misspelt-key"),
        ("Sitemaps: https://example.com/s.xml", "misspelt-key"),
        ("Crawl delay: 5", "misspelt-key"),
        ("Disallow /a", "missing-colon"),
        ("Disallow", "missing-colon"),
        ("Sitemap https://example.com/s.xml", "missing-colon"),
        ("Crawl-delay 5", "missing-colon"),
        ("Disallow: /a /b", "several-on-one-line"),
        ("Disallow: /aDisallow: /b", "several-on-one-line"),
        ("Disallow: www.example.com/a", "full-url"),
        ("Disallow: /a b", "ambiguous-rule"),
        ("Disallow: /a$b", "ambiguous-rule"),
        ("Disallow: /a\u{A0}", "odd-white-space"),
        ("all of this is prose", "not-understood"),
        ("<br>\n<p>Cached: today</p>\n\n</body>", "not-understood"),
        ("https://example.com/s.xml", "not-understood"),
        (": /a", "not-understood"),
        ("Disallow: /*", "blocks-everyone"),
        ("Disallow: /\nAllow: /ads.txt", "blocks-everyone"),
        (
            "Disallow: /\nUser-agent: Googlebot\nAllow: /",
            "blocks-search-engine",
        ),
        ("Allow: /a\nDisallow: /a*", "never-wins"),
    ] {
        assert_eq!(
            found("", format!("User-agent: *\n{line}\n")),
            format!("{expected}:2"),
            "{line}"
        );
    }
    assert_eq!(found("", "User agent: *\nDisallow: /a\n"), "misspelt-key:1");
    assert_eq!(
        found("", "User-agent: a, b\nDisallow: /a\n"),
        "several-on-one-line:1"
    );
    assert_eq!(
        found("", "User-agent: a\n\nUser-agent: b\nDisallow: /\n"),
        "joined-agents:1"
    );
}

#[test]
fn a_name_between_stars_is_not_taken_for_everyone() {
    let robots = "User-agent: *BadBot*\nCrawl-delay: 5\nDisallow: /\n";
    assert_eq!(found("", robots), "ambiguous-agent:1");
    let shown = run("lint robots.txt", robots).stdout;
    assert!(
        shown.contains("one crawler's token without a `*`"),
        "{shown}"
    );
    assert_eq!(
        found("", "User-agent: * all\nDisallow: /\n"),
        "ambiguous-agent:1 blocks-everyone:2"
    );
}

#[test]
fn other_content_gets_one_diagnostic() {
    for content in [
        &b"Not found\nSorry\n"[..],
        b"{\n\"error\": \"no\"\n}",
        b"\x1F\x8B\x08\0",
        b"<html>\nUser-agent: *\nDisallow: a\n",
    ] {
        assert_eq!(found("", content), "not-robots-txt:1");
    }
    let units = || "User-agent: *\nDisallow: a\n".encode_utf16();
    assert_eq!(
        found("", units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        "utf-16:1"
    );
    assert_eq!(
        found("", units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
        "utf-16:1"
    );
}

#[test]
fn codes_can_be_switched_off() {
    let robots = "User-agent: *\nCrawl-delay: 1\nNoindex: /a\n";
    assert_eq!(found(" --ignore noindex", robots), "crawl-delay:2");
    assert_eq!(
        run("lint robots.txt --ignore noindex,crawl-delay", robots).status,
        0
    );
    run("lint robots.txt --ignore no-such-code", robots).assert_refused("no-such-code");
}

#[test]
fn repeats_are_listed_unless_all_are_asked_for() {
    let robots = "User-agent: *\nNoindex: /a\nNoindex: /b\nNoindex: /c\n";
    assert_eq!(
        run("lint --format json robots.txt", robots).each("diagnostics", "more_lines"),
        [json!([3, 4])]
    );
    assert_eq!(found(" --verbose", robots), "noindex:2 noindex:3 noindex:4");
}

#[test]
fn every_line_that_is_not_understood_is_named() {
    let more_lines = |robots: &[u8]| {
        run(
            "lint --format json --ignore invalid-utf8 robots.txt",
            robots,
        )
        .each("diagnostics", "more_lines")
    };
    let one_run = more_lines(b"User-agent: *\n<p>\nall of this is prose\ncaf\xE9\n</p>\n");
    assert_eq!(one_run, [json!([3, 4, 5])]);
    let six_runs = more_lines("User-agent: *\n<p>\n</p>\n".repeat(6).as_bytes());
    assert_eq!(six_runs[4..], [json!([15, 17, 18])]);
}

#[test]
fn a_losing_rule_is_measured_as_google_measures_it() {
    let effect = |rules: &str| {
        let ran = run(
            "lint --format json robots.txt",
            format!("User-agent: *\n{rules}\n"),
        );
        ran.each("diagnostics", "effect")[0].to_string()
    };
    assert!(effect("Disallow: /é\nAllow: /%C3%A9").contains("it is as long"));
    assert!(effect("Allow: /%C3%A9\nDisallow: /é****").contains("it is longer"));
}

#[test]
fn several_files_give_one_object_and_a_missing_one_loses_nothing() {
    let files: [(&str, &[u8]); 2] = [("a", b"Disallow: /a\n"), ("-", b"Sitemap: s.xml\n")];
    let ran = run_with("lint --format json a missing.txt -", &files);
    assert_eq!(ran.each("diagnostics", "file"), ["a", "<stdin>"]);
    ran.assert_refused("missing.txt: no such file");
}

#[test]
fn no_file_makes_a_command_panic_or_write_control_characters() {
    let parts: Vec<_> = "User-agent:|Disallow:|Allow|Sitemap|Crawl-delay:|user agent|Disalow|: |*|/|/a|$|#|%|é| |\t|\u{A0}|\u{FEFF}|\x1B[2J|\0|,|Googlebot|http://a|\n|\n|\n|\r"
        .split('|').map(str::as_bytes).chain([&b"\xFF"[..], b"\xEF\xBB"]).collect();
    let mut random = fastrand::Rng::with_seed(6);
    let mut file = |number: usize| {
        let body = (0..random.usize(..40)).flat_map(|_| parts[random.usize(..parts.len())]);
        (
            number.to_string(),
            [&b"User-agent: *\n"[..], b""][number % 2]
                .iter()
                .chain(body)
                .copied()
                .collect::<Vec<_>>(),
        )
    };
    let files: Vec<_> = (0..1000).map(&mut file).collect();
    let files: Vec<_> = files
        .iter()
        .map(|(name, body)| (&**name, &**body))
        .collect();
    let names: Vec<_> = files.iter().map(|(name, _)| *name).collect();
    let mut runs = vec![run_with(
        &format!("lint --hints {}", names.join(" ")),
        &files,
    )];
    for pair in files.chunks(2).take(25) {
        runs.push(run_with(&format!("diff {} {}", pair[0].0, pair[1].0), pair));
        runs.push(run_with(
            &format!("explain --robots {} / /a\x1B", pair[0].0),
            pair,
        ));
    }
    for ran in runs {
        assert!(ran.status < 2, "{}", ran.stderr);
        assert!(!ran.stdout.contains(|c: char| c.is_control() && c != '\n'));
    }
}
