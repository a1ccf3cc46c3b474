//! `init` and `export`: the commands that write files to start from.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use robots_cases::{Corpus, Requirement};
use robots_reference::{Oracle, Readings, Verdict};
use serde_json::{Value, json};

fn run(folder: &Path, arguments: &[&str]) -> Assert {
    let mut command = cargo_bin_cmd!("robots-conformance");
    command.env("ROBOTS_CONFORMANCE_CACHE", folder.join("cache"));
    command.current_dir(folder).args(arguments).assert()
}

#[test]
fn the_python_template_runs_and_allows_everything() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), &["init", "Python"]).success();
    let check = [
        "run",
        "--adapter=adapter",
        "--filter=ties/",
        "--format=json",
    ];
    let ran = run(folder.path(), &check).code(1);
    let report: Value = serde_json::from_slice(&ran.get_output().stdout).unwrap();
    let findings = report["findings"].as_array().unwrap();
    assert!(findings.iter().all(|finding| finding["got"] == "allow"));
    assert_ne!(report["summary"]["passed"], 0);
}

#[test]
fn the_rust_template_has_a_real_manifest() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), &["init", "rust", "a/b"]).success();
    for file in ["Cargo.toml", "adapter.toml", "src/main.rs"] {
        assert!(folder.path().join("a/b").join(file).is_file(), "{file}");
    }
}

#[test]
fn one_file_in_the_way_stops_all_writing() {
    for (arguments, file) in [
        (&["init", "go", "."][..], "main.go"),
        (&["export", "."], "index.json"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(file), "mine").unwrap();
        let refused = run(folder.path(), arguments).code(2);
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains(file));
        assert_eq!(fs::read(folder.path().join(file)).unwrap(), b"mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn the_export_alone_is_enough_to_check_a_parser() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), &["export", "."]).success();
    let read = |file: &str| fs::read(folder.path().join(file)).unwrap();
    let index: Value = serde_json::from_slice(&read("index.json")).unwrap();
    assert_eq!(index["requirements"], json!(Requirement::all()));
    let cases = index["cases"].as_array().unwrap();
    assert_eq!(cases.len(), Corpus::built_in().cases().len());

    for (profile, readings) in [("rfc9309", Readings::RFC9309), ("google", Readings::GOOGLE)] {
        let mut checked = 0;
        for case in cases.iter().filter(|case| case["fetch"].is_null()) {
            let robots = read(case["file"].as_str().unwrap());
            for check in case["checks"].as_array().unwrap() {
                let expected = match check["expect"][profile].as_str() {
                    Some("allow") => Verdict::Allow,
                    Some("disallow") => Verdict::Disallow,
                    _ => continue,
                };
                let oracle = Oracle::new(&robots, check["agent"].as_str().unwrap(), readings);
                let got = oracle.answer(check["url"].as_str().unwrap()).verdict();
                assert_eq!(got, Some(expected), "{} under {profile}", case["id"]);
                checked += 1;
            }
        }
        assert!(checked > 1000, "{checked}");
    }
}

#[test]
fn only_the_built_in_lists_of_requirements_are_passed_over() {
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases/corpus");
    let count = |folder: &Path| Corpus::load(folder).unwrap().cases().len();
    assert_eq!(count(&built_in), Corpus::built_in().cases().len());

    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("requirements/mine.YML");
    let case = "- { id: a, about: A., requirement: sitemaps, robots: '', sitemaps: [] }";
    robots_conformance::atomic::write(&own, case).unwrap();
    assert_eq!(count(folder.path()), 1);
}

#[test]
fn the_committed_schema_is_the_generated_one() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases");
    let printed = run(&cases, &["export", "--schema"]).success();
    let parse = |json: &[u8]| serde_json::from_slice::<Value>(json).unwrap();
    assert!(
        parse(&printed.get_output().stdout) == parse(&fs::read(cases.join("schema.json")).unwrap()),
        "update it: cargo run -- export --schema > cases/schema.json"
    );
}
