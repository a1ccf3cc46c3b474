//! What a run reports.

use robots_cases::{Level, Profile, Requirement};
use robots_conformance::Report;
use robots_conformance::report::{Problem, Results};
use serde_json::json;

use super::{Bench, FAKE, case};

fn results(arguments: &str) -> Results {
    serde_json::from_value::<Report>(Bench::new().run(arguments).json())
        .unwrap()
        .results
}

#[test]
fn the_reference_passes_through_the_protocol() {
    for profile in Profile::ALL {
        let ran = Bench::new().run(&format!(
            "run --profile {profile} SERVE --profile {profile}"
        ));
        assert_eq!(ran.status, 0, "{}", ran.stdout);
    }
}

#[test]
fn a_constant_answer_fails_every_requirement_that_it_is_asked_about() {
    for verdict in ["allow", "disallow"] {
        let results = results(&format!("run --format json FAKE always-{verdict}"));
        let binding = results
            .requirements
            .iter()
            .filter(|(id, _)| Requirement::named(id).unwrap().level != Level::May);
        let (asked, skipped): (Vec<_>, Vec<_>) =
            binding.partition(|(_, checks)| checks.passed + checks.failed > 0);
        let kept: Vec<_> = asked
            .iter()
            .filter(|(_, checks)| checks.failed == 0)
            .collect();
        assert!(
            kept.is_empty() && asked.len() > 40,
            "always-{verdict} keeps {kept:?}"
        );
        assert!(skipped.iter().all(|(_, checks)| checks.skipped > 0));
    }
}

#[test]
fn shards_and_jobs_add_up_to_the_whole() {
    let whole = results("run --format json --filter wildcard FAKE always-allow");
    assert_eq!(
        results("run --format json --filter wildcard --jobs 3 FAKE always-allow"),
        whole
    );
    let mut sum = Results::default();
    for part in 1..=3 {
        sum += results(&format!(
            "run --format json --filter wildcard --shard {part}/3 FAKE always-allow"
        ));
    }
    assert_eq!((sum.summary, sum.cases), (whole.summary, whole.cases));
}

#[test]
fn fail_fast_stops_at_the_first_case() {
    assert_eq!(
        results("run --cases cases --format json --fail-fast FAKE always-allow")
            .cases
            .len(),
        1
    );
}

#[test]
fn level_must_tolerates_a_should() {
    let run = |level| {
        Bench::new()
            .run(&format!(
                "run --filter tie-goes-to-allow --level {level} FAKE always-allow"
            ))
            .status
    };
    assert_eq!((run("should"), run("Must")), (1, 0));
}

#[test]
fn a_pinned_reading_fails_a_parser_that_takes_another() {
    let run = |pin, taken| {
        let arguments = format!(
            "run --filter open-byte-order-mark {pin}SERVE --reading byte-order-mark={taken}"
        );
        Bench::new().run(&arguments).status
    };
    let pin = "--reading byte-order-mark=skipped ";
    assert_eq!(
        [
            run("", "spoils-line"),
            run(pin, "skipped"),
            run(pin, "spoils-line")
        ],
        [0, 0, 1]
    );
}

#[test]
fn text_with_few_failures_shows_each_in_full() {
    let bench = Bench::new();
    let invisible = case("invisible", r##""# \t\u200B \r\n", { hex: FF }"##);
    bench.write(
        "cases/own.yaml",
        &(invisible + &case("long", r##"{ repeat: 30, text: "# {n}\n" }"##)),
    );
    insta::assert_snapshot!(
        bench
            .run("run --cases cases FAKE always-allow")
            .stdout
            .replace(FAKE, "fake.py")
    );
}

#[test]
fn text_with_many_failures_fits_two_screens() {
    let bench = Bench::new();
    let lines = |arguments| bench.run(arguments).stdout.lines().count();
    assert!(lines("run FAKE always-allow") <= 120);
    assert!(lines("run --verbose FAKE always-allow") > 5000);
}

#[test]
fn text_names_the_readings() {
    insta::assert_snapshot!(
        Bench::new()
            .run("run --filter open-byte-order-mark --filter open-missing-colon SERVE")
            .stdout
            .lines()
            .take(6)
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn a_failure_of_a_pin_is_a_must_throughout() {
    let pinned = "run --filter open-byte-order-mark --reading byte-order-mark=skipped";
    let ran = Bench::new().run(&format!(
        "{pinned} SERVE --reading byte-order-mark=spoils-line"
    ));
    assert!(
        ran.stdout.contains("✗ MUST   open-byte-order-mark"),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_run_that_can_ask_nothing_says_so() {
    let arguments = "run --format json --filter caching/ FAKE good";
    let ran = Bench::new().run(arguments);
    assert_eq!(
        (ran.status, &ran.json()["problems"]),
        (2, &json!(["no check was made"]))
    );
    assert_eq!(results(arguments).problems, [Problem::NoCheck].into());
}

/// The text of a report whose findings are these, all about one URL.
fn text_of(findings: &[(&str, &str, &str)]) -> String {
    let findings = findings.iter().map(|(expected, got, detail)| {
        json!({
            "requirement": "no-error", "level": "MUST", "case": "a/b", "about": "", "agent": "Bot",
            "url": "/a", "expected": expected, "got": got, "robots": "", "detail": detail,
        })
    });
    let report = json!({
        "format": 1, "command": "run", "profile": "rfc9309", "implementation": { "name": "x" },
        "findings": Vec::from_iter(findings),
    });
    serde_json::from_value::<Report>(report)
        .unwrap()
        .to_string()
}

#[test]
fn opposite_failures_on_one_url_do_not_cancel_out() {
    let text = text_of(&[("allow", "disallow", ""), ("disallow", "allow", "")]);
    assert_eq!(text.matches("+ got").count(), 2, "{text}");
}

#[test]
fn a_long_error_keeps_its_first_and_last_line() {
    let trace = format!("Traceback:\n{}KeyError", "  a frame\n".repeat(50));
    let text = text_of(&[("allow", "crash", &trace)]);
    assert!(
        text.contains("Traceback:") && text.contains("KeyError"),
        "{text}"
    );
    assert!(text.lines().count() < 50);
}

#[cfg(unix)]
#[test]
fn a_shell_reads_a_rerun_command_as_it_was_given() {
    let words = [
        "import a\nimport b",
        "\t1'\\n",
        "cafe\u{301} é",
        "\u{1b}[2J",
        "$a `b`",
        "",
    ];
    let command = robots_conformance::report::visible::command(&words);
    assert!(!command.contains(char::is_control));
    let mut shell = std::process::Command::new("bash");
    let printed = shell
        .args(["-c", &format!("printf '%s|' {command}")])
        .output();
    assert_eq!(printed.unwrap().stdout, (words.join("|") + "|").as_bytes());
}
