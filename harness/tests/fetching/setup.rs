//! Crawlers that do not crawl, and commands that cannot work.

use std::fs;
use std::process::Command;

use super::{BINARY, CLIENT, assert_clean, check};

fn assert_no_pass(script: &str, cause: &str) {
    let (status, results) = check(
        "crawl --agent TestBot --timeout 3",
        &["sh", "-c", script, "sh", "%url%"],
    );
    assert_eq!(status, 2, "{script}");
    assert_eq!((results.summary.passed, results.summary.failed), (0, 0));
    let problems: Vec<_> = results.problems.iter().collect();
    assert!(
        matches!(problems[..], [only] if only.to_string().contains(cause)),
        "{problems:?}"
    );
}

#[test]
fn a_crawler_that_does_nothing_or_crashes_gets_no_pass() {
    assert_no_pass("true", "no request");
    assert_no_pass("echo no such option >&2; exit 1", "no such option");
    assert_no_pass("kill -KILL $$", "SIGKILL");
}

#[test]
fn a_crawler_that_never_ends_gets_no_pass_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pids");
    let script = format!("sleep 600 & echo $$ $! > '{}'; wait", file.display());
    assert_no_pass(&script, "did not end");
    for pid in fs::read_to_string(file).unwrap().split_whitespace() {
        // Where nothing reaps orphans, one that was ended stays a zombie.
        let status = fs::read_to_string(format!("/proc/{pid}/status"));
        let is_zombie = status.is_ok_and(|status| status.contains("(zombie)"));
        let exists = Command::new("sh")
            .args(["-c", "kill -0 $0", pid])
            .output()
            .unwrap()
            .status
            .success();
        assert!(is_zombie || !exists, "{pid} is still there");
    }
}

#[test]
fn a_crawler_runs_in_an_empty_folder_without_proxies() {
    let script = r#"test -z "$(ls -A)$http_proxy$ALL_PROXY" && test -s "$1" && exec python3 "$2" "$3" "" "$4""#;
    let crawler = ["sh", "-c", script, "sh", "%ca%", CLIENT, BINARY, "%url%"];
    assert_clean(&check(
        "crawl --agent TestBot --filter download/plain",
        &crawler,
    ));
}

#[test]
fn a_command_that_cannot_work_is_refused() {
    for (words, cause) in [
        ("--agent Wget -- true", "needs `%url%`"),
        ("--agent Wget/1.2 -- true %url%", "no product token"),
        ("-- true %url%", "--agent"),
        ("--agent Wget", "<COMMAND>"),
        (
            "--agent Wget --exit-codes -- true %url%",
            "unexpected argument",
        ),
        (
            "--agent Wget --filter wildcard -- true %url%",
            "add --parsing",
        ),
    ] {
        let output = Command::new(BINARY)
            .arg("crawl")
            .args(words.split(' '))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{words}"
        );
    }
}
