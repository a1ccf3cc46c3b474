//! Known failures must keep failing, in the same way.

use std::env;
use std::process::Command;

use robots_conformance::Suite;
use robots_conformance::implementation::Reference;
use robots_reference::Readings;

use super::{Bench, case};

const RUN: &str = "run --cases cases --baseline known.yaml";

fn with_known_failures() -> Bench {
    let bench = Bench::new();
    assert_eq!(
        bench.run(&format!("{RUN} FAKE always-allow")).status,
        2,
        "a missing baseline is an error"
    );
    assert_eq!(
        bench
            .run(&format!("{RUN} --update-baseline FAKE always-allow"))
            .status,
        0
    );
    bench
}

#[test]
fn known_failures_pass_and_a_new_one_fails() {
    let bench = with_known_failures();
    insta::assert_snapshot!(bench.read("known.yaml"));
    assert_eq!(bench.run(&format!("{RUN} FAKE always-allow")).status, 0);
    bench.write("cases/more.yaml", &case("third", "''"));
    assert_eq!(bench.run(&format!("{RUN} FAKE always-allow")).status, 1);
}

#[test]
fn a_changed_answer_and_a_stale_entry_fail() {
    let bench = with_known_failures();
    let changed = bench.run(&format!("{RUN} --filter own/first FAKE error"));
    assert!(
        changed.status == 1 && changed.stdout.contains("The answer has changed"),
        "{}",
        changed.stdout
    );
    let mended = bench.run(&format!("{RUN} FAKE good"));
    assert!(
        mended.status == 1 && mended.stdout.contains("Stale"),
        "{}",
        mended.stdout
    );
    bench.write("cases/own.yaml", &case("first", "''"));
    assert_eq!(
        bench.run(&format!("{RUN} FAKE always-allow")).status,
        1,
        "the second case is gone"
    );
}

#[test]
fn an_entry_goes_stale_beside_a_check_that_is_skipped() {
    let bench = Bench::new();
    bench.write(
        "cases/own.yaml",
        &(case("first", "''") + "  sitemaps: []\n"),
    );
    let update = |mode| bench.run(&format!("{RUN} --update-baseline FAKE {mode}"));
    update("always-allow");
    assert_eq!(bench.run(&format!("{RUN} FAKE always-allow")).status, 0);
    assert_eq!(bench.run(&format!("{RUN} FAKE good")).status, 1);
    update("good");
    assert!(bench.read("known.yaml").contains("failures: []"));
}

/// A case about caching asks for one URL at several hours, so it may have an entry for each answer.
#[test]
fn an_entry_goes_stale_beside_another_for_the_same_url() {
    let bench = Bench::new();
    let entry = |got| {
        format!(
            "- {{ case: own/first, agent: FooBot, url: 'http://example.com/private', got: {got} }}\n"
        )
    };
    bench.write(
        "known.yaml",
        &format!("failures:\n{}{}", entry("allow"), entry("crash")),
    );
    let run = |more| {
        bench.run(&format!(
            "{RUN} --filter own/first {more} FAKE always-allow"
        ))
    };
    let stale = &run("--format=json").json()["stale"];
    assert!(stale[0]["got"] == "crash" && stale[1].is_null(), "{stale}");
    run("--update-baseline");
    let text = bench.read("known.yaml");
    assert!(
        text.contains("got: allow") && !text.contains("got: crash"),
        "{text}"
    );
}

#[cfg(unix)]
#[test]
fn a_file_is_never_put_in_place_of_a_pipe() {
    use std::os::unix::fs::FileTypeExt;

    let bench = Bench::new();
    let pipe = bench.0.path().join("pipe");
    Command::new("mkfifo").arg(&pipe).status().unwrap();
    assert!(robots_conformance::atomic::write(&pipe, "text").is_err());
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
}

#[test]
fn an_update_keeps_reasons_and_the_cases_that_were_not_run() {
    let bench = with_known_failures();
    bench.write(
        "known.yaml",
        &bench
            .read("known.yaml")
            .replace("reason: ''", "reason: on purpose"),
    );
    bench.run(&format!(
        "{RUN} --update-baseline --filter own/first FAKE error"
    ));
    let text = bench.read("known.yaml");
    assert_eq!(
        (
            text.matches("on purpose").count(),
            text.matches("got: error").count()
        ),
        (2, 2),
        "{text}"
    );
    bench.run(&format!("{RUN} --update-baseline FAKE good"));
    assert!(bench.read("known.yaml").contains("failures: []"));
}

/// It starts itself again as the user's test, which needs an environment of its own.
#[test]
fn a_suite_rewrites_it_only_if_the_variable_is_1() {
    if env::var_os("AS_THE_USERS_TEST").is_some() {
        let suite = Suite::new(|| Reference(Readings::RFC9309));
        suite.cases("cases").baseline("known.yaml").test();
        return;
    }
    let bench = with_known_failures();
    let is_emptied = |value| {
        Command::new(env::current_exe().unwrap())
            .arg("a_suite_rewrites_it")
            .current_dir(&bench.0)
            .env("AS_THE_USERS_TEST", "1")
            .env("ROBOTS_CONFORMANCE_UPDATE_BASELINE", value)
            .output()
            .unwrap();
        bench.read("known.yaml").contains("failures: []")
    };
    assert_eq!(["", "0", "1"].map(is_emptied), [false, false, true]);
}

#[test]
fn an_incomplete_run_leaves_the_file_alone() {
    let bench = with_known_failures();
    let before = bench.read("known.yaml");
    assert_eq!(
        bench
            .run("run --baseline known.yaml --update-baseline --timeout 0.1 FAKE deaf")
            .status,
        2
    );
    assert_eq!(bench.read("known.yaml"), before);
}

#[test]
fn it_waives_requirements_and_pins_readings() {
    let bench = Bench::new();
    bench.write("known.yaml", "\u{FEFF}waived:\r\n  prefix-match: on purpose\r\nreadings:\r\n  byte-order-mark: spoils-line\r\n");
    assert_eq!(bench.run(&format!("{RUN} FAKE always-allow")).status, 0);
    assert_eq!(
        bench
            .run("run --baseline known.yaml --filter open-byte-order-mark SERVE")
            .status,
        1
    );
}

#[test]
fn a_mistake_in_it_is_named() {
    let bench = Bench::new();
    let mistakes = [
        (
            "waived:\n  comments: x\n  prefix: x",
            "known.yaml:3: unknown requirement `prefix`",
        ),
        (
            "readings:\n  most-octets: longest-text\n  byte-order-mark: kept",
            "known.yaml:3: unknown reading \"kept\"; byte-order-mark has skipped, spoils-line",
        ),
        ("failure: []", "known.yaml:1: unknown field `failure`"),
        ("format: 2", "later release"),
        ("profile: google", "is for the google profile"),
    ];
    for (text, message) in mistakes {
        bench.write("known.yaml", text);
        let ran = bench.run(&format!("{RUN} SERVE"));
        assert!(
            ran.status == 2 && ran.stderr.contains(message),
            "{}",
            ran.stderr
        );
    }
}
