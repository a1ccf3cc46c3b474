//! Large inputs. Work is counted, so a command that compared every rule with every other would be refused.

use crate::{run, run_with};

fn rules(count: usize, rule: impl Fn(usize) -> String) -> String {
    (0..count).fold("User-agent: *\n".into(), |file, n| file + &rule(n) + "\n")
}

#[test]
fn thousands_of_rules_and_urls_stay_within_the_budget() {
    let old = rules(5000, |n| format!("Disallow: /old/{n}/"));
    let new = rules(5000, |n| format!("Disallow: /*/new-{n}/"));
    let urls: String = (0..5000).map(|n| format!("/old/{n}/page\n")).collect();
    let files = [
        ("old", old.as_bytes()),
        ("new", new.as_bytes()),
        ("urls", urls.as_bytes()),
    ];
    assert_eq!(run_with("lint old new", &files).status, 0);
    assert_eq!(
        run_with("explain --robots old --urls urls --expect disallow", &files).status,
        0
    );
    let changes = run_with("diff --format json old new", &files).each("changes", "areas");
    assert_eq!(changes[0].as_array().unwrap().len(), 10_000);
}

#[test]
fn each_of_many_new_rules_that_overlap_many_others_gets_examples() {
    let old = rules(1500, |n| format!("Disallow: /*?key-{n}="));
    let allows = (0..1500).map(|n| format!("Allow: /section-{n}/open-to-all\n"));
    let new = old.clone() + &allows.collect::<String>();
    let files = [("old", old.as_bytes()), ("new", new.as_bytes())];
    let ran = run_with("diff --profile google --format json old new", &files);
    assert_eq!(ran.each("changes", "is_sample"), [true]);
    let areas = ran.each("changes", "areas").remove(0);
    let shown = areas
        .as_array()
        .unwrap()
        .iter()
        .map(|area| area["new_rule"].as_str());
    assert_eq!(shown.collect::<std::collections::HashSet<_>>().len(), 1500);
}

#[test]
fn thousands_of_groups_stay_within_the_budget() {
    let groups = rules(5000, |n| format!("Disallow: /{n}\nUser-agent: bot{n}"));
    let changed = groups.replace("/4000\n", "/x\n");
    let files = [("old", groups.as_bytes()), ("new", changed.as_bytes())];
    assert_eq!(
        run_with("lint --ignore drops-global-rules old", &files).status,
        0
    );
    assert_eq!(
        run_with("diff --format json old new", &files).each("changes", "agents"),
        [serde_json::json!(["bot3999"])]
    );
}

#[test]
fn too_large_an_input_is_refused() {
    let huge = vec![b'a'; (8 << 20) + 1];
    for line in [
        "lint robots.txt",
        "diff robots.txt robots.txt",
        "explain --robots robots.txt /",
    ] {
        run(line, &huge).assert_refused("larger than the limit of 8 MiB");
    }
    let urls = "/\n".repeat(200_001);
    run_with(
        "explain --robots empty --urls -",
        &[("empty", b""), ("-", urls.as_bytes())],
    )
    .assert_refused("limit of 200000 URLs");
}
