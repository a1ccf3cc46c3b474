//! An adapter that misbehaves never passes, and never takes the harness with it.

use serde_json::json;

use super::{Bench, case};

#[test]
fn a_fault_is_a_finding_on_its_case_and_the_run_goes_on() {
    let malformed = [
        "error",
        "wrong-id",
        "too-few",
        "too-many",
        "booleans",
        "open",
        "nothing",
        "pretty",
        "words",
        "flood",
        "flood-blank",
    ];
    let others = [
        ("crash", "crash"),
        ("signal", "crash"),
        ("close", "crash"),
        ("fork-crash", "crash"),
        ("hang", "timeout"),
        ("flood-stderr", "timeout"),
    ];
    for (mode, got) in malformed
        .map(|mode| (mode, "error"))
        .into_iter()
        .chain(others)
    {
        let timeout = if got == "timeout" { 2 } else { 30 };
        let ran = Bench::new().run(&format!(
            "run --cases cases --format json --timeout {timeout} FAKE {mode}"
        ));
        let report = ran.json();
        assert_eq!(
            report["summary"],
            json!({"passed": 2, "failed": 2, "open": 0, "skipped": 0}),
            "{mode}"
        );
        let finding = &report["findings"][0];
        assert_eq!(
            (ran.status, &finding["case"], &finding["got"]),
            (1, &json!("own/first"), &json!(got)),
            "{mode}"
        );
        assert_eq!(
            finding["level"],
            if got == "timeout" { "SHOULD" } else { "MUST" },
            "{mode}"
        );
    }
}

#[test]
fn files_that_share_an_adapter_wait_their_turn_and_bear_only_their_own_faults() {
    let bench = Bench::new();
    for number in 0..24 {
        let comment = if number % 12 == 5 { "# trigger" } else { "" };
        let robots = format!("User-agent: *\nDisallow: /private\n{comment}\n");
        bench.write(&format!("files/{number:02}"), &robots);
    }
    for (mode, wrong) in [("lockstep", 0), ("crash", 2), ("words", 2), ("hang", 2)] {
        let timeout = if mode == "hang" { 2 } else { 30 };
        let line = format!("replay files --format json --timeout {timeout} FAKE {mode}");
        let report = bench.run(&line).json();
        let checks =
            json!({"passed": 3 * (24 - wrong), "failed": 3 * wrong, "open": 0, "skipped": 0});
        assert_eq!(report["summary"], checks, "{mode}");
    }
}

#[test]
fn harmless_habits_pass() {
    for mode in ["good", "split", "crlf", "chatty"] {
        let ran = Bench::new().run(&format!("run --cases cases --format json FAKE {mode}"));
        assert_eq!(
            (ran.status, &ran.json()["summary"]["passed"]),
            (0, &json!(4)),
            "{mode}"
        );
    }
}

#[test]
fn the_deadline_covers_the_write() {
    let bench = Bench::new();
    bench.write("cases/own.yaml", &case("large", "{ pad-to: 500000 }"));
    let report = bench
        .run("run --cases cases --format json --timeout 0.3 FAKE deaf")
        .json();
    assert_eq!(report["findings"][0]["got"], "timeout");
}

#[test]
fn an_adapter_that_never_answers_is_given_up_and_does_not_pass_at_any_level() {
    let ran = Bench::new().run("run --format json --timeout 0.1 --level must FAKE deaf");
    let report = ran.json();
    assert_eq!((ran.status, &report["summary"]["passed"]), (2, &json!(0)));
    assert!(report["summary"]["skipped"].as_u64() > Some(1000));
}

#[test]
fn a_failed_hello_stops_the_run_once_with_standard_error() {
    let ran = Bench::new().run("run --jobs 3 FAKE no-hello");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert_eq!(
        ran.stderr.matches("cannot import the parser").count(),
        1,
        "{}",
        ran.stderr
    );
}

#[test]
fn nothing_to_run_is_status_2() {
    for arguments in [
        "run",
        "run -- no-such-program",
        "run --filter no-such-case SERVE",
        "run --filter wildcard --filter no-such-case SERVE",
        "run --cases nowhere SERVE",
        "run --shard 3/2 SERVE",
    ] {
        let ran = Bench::new().run(arguments);
        assert_eq!(ran.status, 2, "{arguments}");
        assert!(
            ran.stderr.starts_with("error"),
            "{arguments}: {}",
            ran.stderr
        );
    }
}

#[test]
fn a_malformed_case_file_is_named_with_line_and_cause() {
    let bench = Bench::new();
    bench.write(
        "cases/own.yaml",
        &case("first", "''").replace("expect: allow", "expect: alow"),
    );
    let ran = bench.run("run --cases cases SERVE");
    assert_eq!(ran.status, 2);
    assert!(
        ran.stderr.contains("own.yaml:7") && ran.stderr.contains("alow"),
        "{}",
        ran.stderr
    );
}

#[test]
fn what_an_adapter_says_stays_text() {
    let ran = Bench::new().run("run --cases cases FAKE crash");
    assert!(
        ran.stdout.contains(r"last words \u{1b}[2J") && ran.stdout.contains(r"fake\u{1b}[31m"),
        "{}",
        ran.stdout
    );
    assert!(!ran.stdout.contains('\x1b'));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::Bench;

    fn eventually(holds: impl Fn() -> bool) -> bool {
        (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            holds()
        })
    }

    fn assert_all_ended(bench: &Bench) {
        for pid in bench.read("pids").split(' ') {
            let state = || std::fs::read_to_string(format!("/proc/{pid}/stat"));
            assert!(
                eventually(|| !state().is_ok_and(|state| !state.contains(") Z"))),
                "{pid} is still running"
            );
        }
    }

    #[test]
    fn no_process_outlives_a_crash_or_a_timeout() {
        for mode in ["fork-crash", "fork-hang", "fork-daemon"] {
            let bench = Bench::new();
            assert_eq!(
                bench
                    .run(&format!("run --cases cases --timeout 2 FAKE {mode}"))
                    .status,
                1
            );
            assert_all_ended(&bench);
        }
    }

    #[test]
    fn a_signal_ends_every_process_and_blames_no_one() {
        for signal in ["INT", "TERM"] {
            let bench = Bench::new();
            let mut command =
                bench.command("run --cases cases --format json --timeout 50 FAKE fork-hang");
            let harness = command.stdout(Stdio::piped()).spawn().unwrap();
            assert!(eventually(|| bench.0.path().join("pids").exists()));
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", harness.id())])
                .status()
                .unwrap();
            let output = harness.wait_with_output().unwrap();
            let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(
                (
                    output.status.code(),
                    report["findings"].as_array().unwrap().len()
                ),
                (Some(2), 0)
            );
            assert_all_ended(&bench);
        }
    }

    #[test]
    fn a_full_disk_is_an_error_and_a_closed_pipe_is_none() {
        let bench = Bench::new();
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = bench
            .command("run --cases cases SERVE")
            .stdout(full)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));

        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = bench
            .command("run --cases cases FAKE always-allow")
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(1), &b""[..])
        );
    }
}
