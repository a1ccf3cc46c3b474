//! The loader reads what people really save, and names file, line and cause for the rest.

use std::path::Path;

use robots_cases::{Case, Corpus, Octets, Part};

const GOOD: &str = "\
- id: own/one
  about: A folder is closed.
  requirement: prefix-match
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - { url: /a, expect: disallow }
";

fn load(text: impl AsRef<[u8]>) -> Result<Vec<Case>, String> {
    let mut corpus = Corpus::default();
    corpus
        .add(Path::new("own.yaml"), text.as_ref())
        .map_err(|error| error.to_string())?;
    Ok(corpus.cases().into())
}

fn with_robots(value: &str) -> String {
    GOOD.replace("|\n    User-agent: *\n    Disallow: /a", value)
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = load(GOOD).unwrap();
    assert_eq!(clean[0].body(), b"User-agent: *\nDisallow: /a\n");
    for saved in [
        format!("\u{FEFF}{GOOD}"),
        GOOD.replace('\n', "\r\n"),
        format!("\n---\n# Note\n{GOOD}\n\n"),
        GOOD.trim_end().into(),
    ] {
        assert_eq!(load(&saved).as_ref(), Ok(&clean), "{saved:?}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let bomb = "- &a [x, x]\n- &b [*a, *a]\n- [*b, *b]\n";
    let mistakes = [
        (GOOD.replace("checks", "check"), 7, "unknown field `check`"),
        (
            GOOD.replace("expect:", "expected:"),
            8,
            "unknown field `expected`",
        ),
        (
            GOOD.replace("expect: disallow", "expect: deny"),
            8,
            "unknown variant `deny`",
        ),
        (
            GOOD.replace("expect: disallow", "expect: { bing: allow }"),
            8,
            "unknown field `bing`",
        ),
        (
            GOOD.replace("expect: disallow", "expect: {}"),
            8,
            "names no profile",
        ),
        (
            GOOD.replace(
                "expect: disallow",
                "expect: { google: allow, google: disallow }",
            ),
            8,
            "duplicate key `google`",
        ),
        (
            format!("{GOOD}  about: Again.\n"),
            9,
            "duplicate key `about`",
        ),
        (GOOD.repeat(2), 9, "duplicate id, first used at own.yaml:1"),
        (format!("{GOOD}---\n{GOOD}"), 9, "one YAML document"),
        (
            GOOD.replace("  requirement: prefix-match\n", ""),
            1,
            "missing field `requirement`",
        ),
        (
            GOOD.replace("prefix-match", "prefix"),
            1,
            "unknown requirement `prefix`",
        ),
        (GOOD.replace("own/one", "../one"), 1, "an id is"),
        (GOOD.replace("url: /a", "url: a"), 1, "must start with `/`"),
        (GOOD.replace("url: /a", "url: /b/../a"), 1, "dot segment"),
        (
            GOOD.replace("url: /a", "url: /a, agent: Foo/1"),
            1,
            "no product token",
        ),
        (
            GOOD.replace("\n    - { url: /a, expect: disallow }", " []"),
            1,
            "checks nothing",
        ),
        (with_robots("!!binary AAAA"), 4, "tags"),
        (with_robots("[{ hex: F }]"), 4, "bad `hex`"),
        (with_robots("[{ repeat: 3 }]"), 4, "a part has"),
        (
            with_robots("[{ repeat: 9999999, text: abc }]"),
            4,
            "more than 16 MiB",
        ),
        (
            with_robots("[{ repeat: 18446744073709551615, text: '' }]"),
            4,
            "more than 16 MiB",
        ),
        (with_robots("[abc, { pad-to: 2 }]"), 4, "cannot pad"),
        (bomb.into(), 2, "aliases"),
        ("- ".repeat(100_000), 1, "nested"),
    ];
    for (text, line, cause) in mistakes {
        let error = load(&text).unwrap_err();
        assert!(
            error.starts_with(&format!("own.yaml:{line}: ")) && error.contains(cause),
            "{cause}: {error}"
        );
    }
    assert!(
        load("[".repeat(100_000))
            .unwrap_err()
            .starts_with("own.yaml:1: ")
    );
    assert!(
        load(b"# a\n# caf\xE9\n")
            .unwrap_err()
            .starts_with("own.yaml:2: not UTF-8")
    );
}

#[test]
fn a_missing_folder_is_named_with_the_cause() {
    let cause = std::fs::metadata("absent").unwrap_err();
    let error = Corpus::load(Path::new("absent")).unwrap_err();
    assert_eq!(error.to_string(), format!("absent: {cause}"));
}

#[test]
fn parts_are_joined() {
    let cases = load(with_robots(
        r#"[{ hex: "EF bb" }, a, { repeat: 2, text: "{n}," }, { pad-to: 10 }, z]"#,
    ))
    .unwrap();
    assert_eq!(cases[0].body(), b"\xEF\xBBa1,2,##\nz");
}

#[test]
fn padding_makes_no_blank_line() {
    for size in 2..200 {
        let padding = Octets::new(vec![Part::Pad { size }]).unwrap().to_vec();
        assert!(
            padding.len() == size && !padding.ends_with(b"\n\n"),
            "{size}"
        );
    }
}

#[test]
fn padding_counts_the_digits_of_a_counter() {
    let counted = Part::Repeat {
        repeat: 1234,
        text: "{n}-{n}".into(),
    };
    let size = Octets::new(vec![counted.clone()]).unwrap().to_vec().len();
    let pads_to = |size| Octets::new(vec![counted.clone(), Part::Pad { size }]).is_ok();
    assert_eq!((pads_to(size), pads_to(size - 1)), (true, false));
}

#[test]
fn any_octets_survive_being_written_as_yaml() {
    let pieces: [&[u8]; 18] = [
        b"a",
        b" ",
        b"\n",
        b"\r",
        b"\t",
        b"\0",
        b"\xFF",
        b"\xC3",
        b"{n}",
        b"#",
        b": ",
        b"1",
        b"null",
        b"'\"",
        "\u{85}".as_bytes(),
        "\u{2028}".as_bytes(),
        "\u{FEFF}".as_bytes(),
        "é".as_bytes(),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let runs = (0..random.usize(..6)).map(|_| {
            pieces[random.usize(..pieces.len())].repeat(if random.u8(..8) == 0 { 90 } else { 1 })
        });
        let octets = runs.collect::<Vec<_>>().concat();
        let case = Case {
            robots: Some(Octets::from(&octets[..])),
            ..load(GOOD).unwrap().remove(0)
        };
        let text = serde_yaml::to_string(&[case]).unwrap();
        assert_eq!(
            load(&text).map(|cases| cases[0].body()),
            Ok(octets),
            "{text}"
        );
    }
}
