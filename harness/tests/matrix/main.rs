//! `matrix`, on adapters that misbehave in known ways.
#![cfg(feature = "cli")]

mod bench;
mod check;
mod merge;

use std::fs;

use bench::Bench;

#[test]
fn requirements_are_counted_rather_than_cases() {
    let bench = Bench::new();
    bench.matrix(&["plain"]).code(0);
    // MUST: comments is kept, wildcard and no-error are broken, and prefix-match lost a case to the error.
    assert_eq!(bench.scores("plain"), "1✓ 2✗ 1? | 0✓ 1✗ | – | 1✓ 3✗ 1? | –");
    assert!(
        bench
            .read("results/badges/plain.svg")
            .contains("MUST: 1 kept, 2 broken, 1 unproven")
    );
    insta::assert_snapshot!(bench.read("results/implementations/plain.md"));
}

#[test]
fn the_printed_command_reproduces_the_failure() {
    let bench = Bench::new();
    bench.matrix(&["plain/"]).code(0);
    let page = bench.read("results/implementations/plain.md");
    let commands: Vec<_> = (page.lines())
        .filter_map(|line| shlex::split(line.strip_prefix("robots-conformance ")?))
        .collect();
    assert_eq!(commands.len(), 3);
    for words in commands {
        bench.command().args(words).assert().code(1);
    }
}

#[test]
fn an_adapter_in_the_current_folder_is_named_by_a_dot() {
    let bench = Bench::new();
    bench.adapter("", "plain", "");
    let here = bench.path("").canonicalize().unwrap();
    bench.matrix(&[here.to_str().unwrap()]).code(0);
    assert!(
        bench
            .read("results/implementations/plain.md")
            .contains("--adapter .\n")
    );
}

#[test]
fn a_case_with_no_check_under_a_profile_keeps_nothing_there() {
    let bench = Bench::new();
    let cases = "
- { id: a, about: A., requirement: comments, robots: '', checks: [{ url: /, expect: allow }] }
- { id: b, about: B., requirement: wildcard, robots: '', checks: [{ url: /, expect: { google: allow } }] }";
    fs::write(bench.path("cases.yaml"), cases).unwrap();
    bench.matrix(&["plain"]).code(0);
    assert_eq!(bench.scores("plain"), "1✓ 0✗ 1? | – | – | 2✓ 0✗ | –");
}

#[test]
fn the_output_is_the_same_anywhere_and_in_any_order() {
    let (one, other) = (Bench::new(), Bench::new());
    one.adapter("second", "second", "");
    other.adapter("second", "second", "");
    one.matrix(&["plain", "second", "--jobs=1"]).code(0);
    let absolute = other.path("plain").canonicalize().unwrap();
    other
        .matrix(&["second", absolute.to_str().unwrap(), "--jobs=2"])
        .code(0);
    assert_eq!(one.files(), other.files());
}

#[test]
fn an_adapter_that_cannot_run_does_not_stop_the_others() {
    let bench = Bench::new();
    let requires = r#"requires = [{ program = "no-such-compiler", install = "the Foo compiler" }]"#;
    bench.adapter("toolless", "toolless", requires);
    bench.adapter(
        "broken",
        "broken",
        r#"install = [["python3", "-c", "exit(3)"]]"#,
    );
    bench.adapter("mute", "mute", "");
    fs::write(bench.path("mute/adapter.py"), "").unwrap();

    bench.matrix(&["toolless", "broken", "mute"]).code(2);
    assert!(bench.files().is_empty());
    bench
        .matrix(&["toolless", "broken", "mute", "plain"])
        .code(0);
    let overview = bench.read("CONFORMANCE.md");
    for why in [
        "install the Foo compiler",
        "its installation failed",
        "it did not start",
    ] {
        assert!(overview.contains(&format!("not run: {why}")), "{overview}");
    }
    assert!(bench.scores("plain").starts_with("1✓"));
    assert!(bench.read("results/badges/mute.svg").contains("not run"));
}

#[test]
fn odd_names_stay_text_and_stay_in_the_folder() {
    let bench = Bench::new();
    let names = ["<script>", "a|b", "A b", "../../x", "\u{1b}[2J", "日本"];
    let folders = ["a", "b", "c", "d", "e", "f"];
    for (folder, name) in folders.iter().zip(names) {
        bench.adapter(folder, name, "");
    }
    let ran = bench.matrix(&folders).code(0);
    assert!(!ran.get_output().stderr.contains(&0x1b));
    let files = bench.files();
    let badges = files
        .keys()
        .filter_map(|path| path.strip_prefix("results/badges/"));
    assert_eq!(
        Vec::from_iter(badges),
        [
            "a-b-2.svg",
            "a-b.svg",
            "script.svg",
            "u-1b-2j.svg",
            "unnamed.svg",
            "x.svg"
        ]
    );
    for (path, content) in &files {
        assert!(
            !content.contains(|c: char| c.is_control() && c != '\n'),
            "{path}"
        );
    }
    let overview = &files["CONFORMANCE.md"];
    assert!(overview.contains(r"[a\|b]") && overview.contains("[&lt;script&gt;]"));
    assert_eq!(files["results/index.html"].matches("<script").count(), 1);
}

#[test]
fn real_files_are_replayed_but_for_the_largest() {
    let bench = Bench::new();
    fs::create_dir(bench.path("real")).unwrap();
    let wrong = "User-agent: *\nDisallow: /\n";
    let large = wrong.to_owned() + &"#\n".repeat(40_000);
    for (name, file) in [
        ("right", "User-agent: *\n"),
        ("wrong", wrong),
        ("large", &large),
    ] {
        fs::write(bench.path("real").join(name), file).unwrap();
    }
    bench.matrix(&["plain", "--real-files=real"]).code(0);
    assert!(bench.scores("plain").ends_with("| 50.0%"));
    bench.matrix(&["plain", "--check"]).code(0);
    bench.matrix(&["plain", "--real-files=absent"]).code(2);
    fs::create_dir(bench.path("empty")).unwrap();
    let refused = bench.matrix(&["plain", "--real-files=empty"]).code(2);
    bench::assert_says(refused, "empty holds no readable robots.txt");
    assert!(bench.scores("plain").ends_with("| 50.0%"));
}

#[test]
fn a_crawler_keeps_only_what_it_was_shown_in_full() {
    let bench = Bench::new();
    let client = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fetching/client.py");
    let binary = env!("CARGO_BIN_EXE_robots-conformance");
    let command = serde_json::json!(["python3", "-S", client, binary, "", "%url%"]);
    for (sample, scores) in [("", "3✓ 0✗ | 1✓ 0✗"), ("sample = 1", "0✓ 0✗ 3? | 1✓ 0✗")]
    {
        let manifest = format!("name = 'plain'\nagent = 'TestBot'\ncommand = {command}\n{sample}");
        fs::write(bench.path("plain/adapter.toml"), manifest).unwrap();
        bench.matrix(&["plain"]).code(0);
        assert_eq!(bench.scores("plain"), format!("{scores} | – | – | –"));
    }
}

#[test]
fn only_its_own_files_are_replaced_or_removed() {
    let bench = Bench::new();
    bench.adapter("second", "second", "");
    bench.matrix(&["plain", "second"]).code(0);
    fs::write(bench.path("out/results/badges/mine.svg"), "mine").unwrap();
    bench.matrix(&["plain"]).code(0);
    assert!(!bench.files().keys().any(|path| path.contains("second")));
    assert_eq!(bench.read("results/badges/mine.svg"), "mine");

    for file in [
        "results/badges/second.svg",
        "CONFORMANCE.md",
        "results/real-files.json",
    ] {
        fs::write(bench.path("out").join(file), "mine").unwrap();
        let before = bench.files();
        bench::assert_says(bench.matrix(&["plain", "second"]).code(2), file);
        assert_eq!(bench.files(), before);
    }
}
