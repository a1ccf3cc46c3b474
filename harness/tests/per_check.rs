//! Commands written for Google's suite.
#![cfg(all(feature = "cli", unix))]

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// Disallows the URLs that end in `-no`, and answers as Google's tool does.
const LIKE_GOOGLE: &str = r#"
grep -q Disallow "$1" || exit 9
case "$3" in *-no) word=DISALLOWED code=1 ;; *) word=ALLOWED code=0 ;; esac
printf "user-agent '%s' with URI '%s': %s\n" "$2" "$3" $word
echo 'notice: all user-agents are allowed'
exit $code"#;

const PLACEHOLDERS: [&str; 3] = ["%robots%", "%user-agent%", "%url%"];

struct Outcome {
    status: Option<i32>,
    report: Value,
    stderr: String,
    folder: tempfile::TempDir,
}

/// Runs one case that allows each path, and disallows it with `-no` added.
fn run(agent: &str, paths: &[&str], arguments: &[&str]) -> Outcome {
    let checks: Vec<_> = (paths.iter())
        .flat_map(|path| {
            [
                json!({ "url": path, "expect": "allow" }),
                json!({ "url": format!("{path}-no"), "expect": "disallow" }),
            ]
        })
        .collect();
    let case = json!([{
        "id": "own/one", "about": "A case.", "requirement": "end-anchor", "agent": agent,
        "robots": "User-agent: *\nDisallow: /*-no$\n", "checks": checks,
    }]);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("case.yaml"), case.to_string()).unwrap();
    fs::write(folder.path().join("google.sh"), LIKE_GOOGLE).unwrap();
    fs::write(folder.path().join("with-option.sh"), "shift; . ./google.sh").unwrap();
    let output = cargo_bin_cmd!("robots-conformance")
        .current_dir(&folder)
        .args(["run", "--cases", "case.yaml", "--format", "json"])
        .args(arguments)
        .output()
        .unwrap();
    Outcome {
        status: output.status.code(),
        report: serde_json::from_slice(&output.stdout).unwrap_or_default(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
        folder,
    }
}

fn script(options: &[&str], script: &str) -> Outcome {
    let command = ["--", "sh", "-c", script, "sh"];
    run(
        "FooBot",
        &["/a"],
        &[options, &command, &PLACEHOLDERS].concat(),
    )
}

#[track_caller]
fn assert_passes(outcome: &Outcome, checks: u64) {
    let Outcome { report, stderr, .. } = outcome;
    assert_eq!(report["summary"]["passed"], checks, "{report:#} {stderr}");
    assert_eq!(outcome.status, Some(0));
}

#[test]
fn an_echo_of_the_question_is_no_verdict() {
    let paths = ["/", "/ALLOWED", "/DISALLOWED", "/x': ALLOWED DISALLOWED"];
    for agent in ["FooBot", "ALLOWED", "DISALLOWED", "D"] {
        let command = [&["--", "sh", "google.sh"][..], &PLACEHOLDERS].concat();
        assert_passes(&run(agent, &paths, &command), 8);
    }
}

#[test]
fn a_url_arrives_as_it_is_in_every_form_of_command() {
    let path = "/%robots%/%user-agent%/%url% $(touch ran);`touch ran`'\"*&";
    let body = r#"test -f "$1" || exit 9; printf '%s\n' "${3#=}" >> seen; . ./google.sh"#;
    let in_script = |url: &str| format!("set -- %robots% %user-agent% {url}; {body}");
    let whole = format!(
        "sh -c {} sh %robots% %user-agent% =%url%",
        shlex::try_quote(body).unwrap()
    );
    for command in [
        &["sh", "-c", body, "sh", "%robots%", "%user-agent%", "=%url%"][..],
        &[&whole],
        &["sh", "-c", &in_script("%url%")],
        &["sh", "-ec", &in_script("'=%url%'")],
        &["bash", "-eo", "pipefail", "-c", &in_script("%url%")],
        &["bash", "-ceo", "pipefail", &in_script("%url%")],
        &[
            "sh",
            "-c",
            &format!(r"true 'it'\''s' '\'; {}", in_script("%url%")),
        ],
        &["env", "sh", "-c", &in_script("\"=%url%\"")],
    ] {
        let outcome = run("FooBot", &[path], &[&["--"], command].concat());
        assert_passes(&outcome, 2);
        assert_eq!(
            fs::read_to_string(outcome.folder.path().join("seen")).unwrap(),
            format!("http://example.com{path}\nhttp://example.com{path}-no\n")
        );
        assert!(!outcome.folder.path().join("ran").exists());
    }
}

#[test]
fn an_option_of_a_script_file_is_not_the_shells() {
    let command = [&["--", "sh", "with-option.sh", "-c"][..], &PLACEHOLDERS].concat();
    assert_passes(&run("FooBot", &["/a"], &command), 2);
}

#[test]
fn patterns_may_contain_each_other() {
    let says = r#"case "$3" in *-no) echo not allowed ;; *) echo allowed ;; esac"#;
    let options = [
        "--allowed-pattern=allowed$",
        "--disallowed-pattern=^not allowed",
    ];
    let outcome = script(&options, says);
    assert_passes(&outcome, 2);
    assert_eq!(outcome.report["rerun"][2], options[0]);
}

#[test]
fn exit_codes_give_the_verdict() {
    let exits = |no, yes| format!(r#"case "$3" in *-no) exit {no} ;; *) exit {yes} ;; esac"#);
    assert_passes(&script(&["--exit-codes"], &exits(1, 0)), 2);
    assert_passes(&script(&["--exit-codes", "2,3"], &exits(3, 2)), 2);
}

#[test]
fn a_fault_is_never_a_verdict() {
    for (options, body, got) in [
        (&[][..], "echo ALLOWED; kill -9 $$", "crash"),
        (&[], "echo DISALLOWED; exit 2", "crash"),
        (&[], "echo ALLOWED; exit 1", "crash"),
        (&[], "exit 1", "crash"),
        (&[], "true", "error"),
        (&[], "echo ALLOWED DISALLOWED", "error"),
        (&["--exit-codes"], "exit 2", "crash"),
        (&["--exit-codes"], "kill -9 $$", "crash"),
        (&["--timeout", "0.2"], "yes ALLOWED", "timeout"),
    ] {
        let outcome = script(options, body);
        assert_eq!(outcome.report["findings"][0]["got"], got, "{body}");
        assert_eq!(outcome.report["summary"]["passed"], 0, "{body}");
    }
}

#[test]
fn a_child_that_holds_the_output_open_is_not_waited_for() {
    assert_passes(&script(&[], "sleep 600 & . ./google.sh"), 2);
}

#[test]
fn a_command_that_cannot_work_is_refused() {
    for (arguments, cause) in [
        (&["--", "sh", "%robots%", "%url%"][..], "lacks %user-agent%"),
        (&["--", "sh", "%url%"], "`crawl`"),
        (
            &["--", "./absent %robots% %url% %user-agent%"],
            "cannot start `./absent`",
        ),
        (&["--exit-codes", "--", "sh"], "a command that holds"),
        (&["--exit-codes=1,1", "--", "sh"], "two different numbers"),
    ] {
        let outcome = run("FooBot", &["/a"], arguments);
        assert_eq!(outcome.status, Some(2));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}
