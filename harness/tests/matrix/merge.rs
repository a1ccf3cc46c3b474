//! Saved reports.

use std::fs;

use serde_json::json;

use crate::bench::{Bench, assert_says};

/// Saves a report on `plain`, which disallows the URLs that hold the word.
fn save(bench: &Bench, file: &str, word: &str, options: &[&str]) {
    let mut command = bench.command();
    command.args([
        "run",
        "--cases=cases.yaml",
        "--format=json",
        "--adapter=plain",
    ]);
    let output = command
        .args(options)
        .env("ADAPTER_WORD", word)
        .output()
        .unwrap();
    fs::write(bench.path(file), output.stdout).unwrap();
}

#[test]
fn shards_and_repeats_add_up_to_the_whole() {
    let bench = Bench::new();
    bench.matrix(&["plain"]).code(0);
    let whole = bench.files();
    save(&bench, "1.json", "private", &["--shard=1/2"]);
    save(
        &bench,
        "2.json",
        "private",
        &["--shard=2/2", "--level=must"],
    );
    save(&bench, "g.json", "private", &["--profile=google"]);
    for inputs in [
        &["2.json", "g.json", "1.json"][..],
        &["1.json", "1.json", "2.json", "g.json"],
        &["1.json", "plain"],
    ] {
        bench.matrix(inputs).code(0);
        assert_eq!(bench.files(), whole, "{inputs:?}");
    }
}

#[test]
fn a_requirement_with_a_case_missing_is_not_kept() {
    let bench = Bench::new();
    save(
        &bench,
        "some.json",
        "private",
        &["--filter=own/comment", "--filter=own/wildcard-long"],
    );
    bench.matrix(&["some.json"]).code(0);
    assert_eq!(bench.scores("plain"), "0✓ 1✗ 2? | – | – | – | –");
}

#[test]
fn reports_that_cannot_be_merged_are_refused() {
    let bench = Bench::new();
    save(&bench, "a.json", "private", &[]);
    save(&bench, "b.json", "gif", &[]);
    let report = fs::read_to_string(bench.path("a.json")).unwrap();
    fs::write(bench.path("cut.json"), &report[..100]).unwrap();
    fs::write(
        bench.path("fuzz.json"),
        report.replace(r#""run""#, r#""fuzz""#),
    )
    .unwrap();
    fs::write(
        bench.path("new.json"),
        report.replace(r#""format": 1"#, r#""format": 2"#),
    )
    .unwrap();
    for (file, cause) in [
        (
            "b.json",
            "b.json: plain has another result on case own/comment than in a.json",
        ),
        ("cut.json", "cut.json: not a report"),
        ("fuzz.json", "fuzz.json: it is a report of `fuzz`"),
        ("new.json", "new.json: format 2"),
        ("absent.json", "absent.json: "),
    ] {
        assert_says(bench.matrix(&["a.json", file]).code(2), cause);
        assert!(bench.files().is_empty());
    }
}

#[test]
fn shares_of_real_files_last_until_the_version_changes() {
    let bench = Bench::new();
    for (file, checked, any) in [("1.json", 150, 3), ("2.json", 50, 2)] {
        let report = json!({
            "format": 1, "command": "replay", "profile": "rfc9309",
            "implementation": { "name": "plain", "version": "1.0" },
            "sites": { "checked": checked, "wrong": { "any": any, "fetches_forbidden": any, "skips_permitted": 0, "no_verdict": 0 } },
        });
        fs::write(bench.path(file), format!("\u{FEFF}{report}\r\n")).unwrap();
    }
    bench.adapter("second", "second", "");
    bench
        .matrix(&["plain", "1.json", "2.json", "2.json"])
        .code(0);
    assert!(bench.scores("plain").ends_with("| 2.5%"));
    let before = bench.files();
    bench.matrix(&["second"]).code(0);
    bench.matrix(&["plain"]).code(0);
    assert_eq!(bench.files(), before);

    // The system provides another release than the manifest pins.
    for (version, share) in [("1.0.7", "| 2.5%"), ("1.2", "| –"), ("1.01", "| –")] {
        bench
            .matrix_with(&[("ADAPTER_VERSION", version)], &["plain"])
            .code(0);
        assert!(bench.scores("plain").ends_with(share), "{version}");
    }

    let manifest = bench.path("plain/adapter.toml");
    fs::write(
        &manifest,
        fs::read_to_string(&manifest).unwrap().replace("1.0", "2.0"),
    )
    .unwrap();
    bench.matrix(&["plain"]).code(0);
    assert!(bench.scores("plain").ends_with("| –"));
}
