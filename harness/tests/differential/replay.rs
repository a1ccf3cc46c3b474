use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use robots_conformance::Report;
use robots_conformance::report::{Sites, Wrong};
use robots_conformance::settings::Settings;
use robots_conformance::source::replay;

use crate::bugs::Faulty;

const PLAIN: &str = "User-agent: *\nDisallow: /private\n";
const STARRED: &str = "User-agent: *\nDisallow: /private\nDisallow: /*.pdf\n";

fn run(files: &[(&str, &[u8])], settings: &Settings) -> Report {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        robots_conformance::atomic::write(&folder.path().join(name), content).unwrap();
    }
    replay::run(
        replay::read(&[folder.path().into()]),
        &|| Ok(Box::new(Faulty::breaking(&["wildcard", "last-line"]))),
        settings,
        &|_, _| {},
    )
    .unwrap()
}

fn sites(files: &[(&str, &[u8])]) -> Sites {
    run(files, &Settings::default()).results.sites.unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn record(kind: &str, path: &str, head: &str, body: &[u8]) -> Vec<u8> {
    let block = [format!("HTTP/1.1 {head}\r\n\r\n").as_bytes(), body].concat();
    let length = block.len();
    let header = format!(
        "WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: <http://example.com{path}>\r\nContent-Length: {length}\r\n\r\n"
    );
    [header.as_bytes(), &block, b"\r\n\r\n"].concat()
}

fn response(head: &str, body: &[u8]) -> Vec<u8> {
    record("response", "/robots.txt", head, body)
}

#[test]
fn sites_are_counted_by_cause_and_direction() {
    let cut = b"User-agent: *\nDisallow: /\nAllow: /open";
    let files: [(_, &[u8]); 5] = [
        ("a", PLAIN.as_bytes()),
        ("b", STARRED.as_bytes()),
        ("more/c", STARRED.as_bytes()),
        ("d", cut),
        (".git/e", cut),
    ];
    let report = run(&files, &Settings::default());
    let sites = report.results.sites.as_ref().unwrap();
    let wrong = |any, fetches_forbidden, skips_permitted| Wrong {
        any,
        fetches_forbidden,
        skips_permitted,
        no_verdict: 0,
    };
    assert_eq!((sites.checked, sites.wrong), (4, wrong(3, 2, 1)));
    assert_eq!(
        Vec::from_iter(sites.by_requirement.clone()),
        [
            ("last-line".into(), wrong(1, 0, 1)),
            ("wildcard".into(), wrong(2, 2, 0))
        ]
    );
    assert_eq!(report.results.findings.len(), 2);
    let text = report.to_string();
    insta::assert_snapshot!(text[text.find("Wrong on").unwrap()..]);

    let in_shard = |shard: &str| {
        let settings = Settings {
            shard: shard.parse().unwrap(),
            jobs: 2.try_into().unwrap(),
            ..Settings::default()
        };
        run(&files, &settings).results.sites.unwrap()
    };
    let mut sum = in_shard("1/2");
    sum += in_shard("2/2");
    assert_eq!(&sum, sites);
}

#[test]
fn an_archive_gives_its_successful_responses_for_robots_txt() {
    let (head, tail) = STARRED.split_at(40);
    let records = [
        response("200 OK", STARRED.as_bytes()),
        response(
            "200 OK\r\ntransfer-encoding: chunked",
            format!("28\r\n{head}\r\n{:x}\r\n{tail}\r\n0\r\n\r\n", tail.len()).as_bytes(),
        ),
        response("200\r\nContent-Encoding: gzip", &gzip(STARRED.as_bytes())),
        response("404 Not Found", STARRED.as_bytes()),
        record("request", "/robots.txt", "200 OK", b""),
        record("response", "/page", "200 OK", STARRED.as_bytes()),
    ];
    for archive in [
        records.concat(),
        gzip(&records.concat()),
        records.iter().flat_map(|record| gzip(record)).collect(),
    ] {
        let sites = sites(&[("archive", &archive)]);
        assert_eq!(
            (sites.checked, sites.wrong.any, sites.unreadable),
            (3, 3, 0)
        );
    }
}

#[test]
fn damage_is_named_and_counted_and_the_rest_goes_on() {
    let good = response("200 OK", PLAIN.as_bytes());
    let bomb = gzip(&vec![b'#'; 9 << 20]);
    let mut flipped = gzip(&good);
    flipped[30..40].fill(0xFF);
    let damaged = [
        [&good[..], &[b'\n'; 1000], &good].concat(),
        [&good[..], b"stray\r\nlines\r\n", &good].concat(),
        [&good[..], &good, &good[..good.len() - 20]].concat(),
        [
            good.clone(),
            response("200 OK\r\nContent-Encoding: gzip", &bomb),
            good.clone(),
        ]
        .concat(),
        [gzip(&good), flipped, gzip(&good)].concat(),
    ];
    for (number, archive) in damaged.iter().enumerate() {
        let sites = sites(&[("broken.warc", archive)]);
        assert_eq!(
            (sites.checked, sites.unreadable),
            (2, 1),
            "{number}: {sites:?}"
        );
        assert!(sites.unreadable_inputs[0].contains("broken.warc"));
    }
    let sites = sites(&[("a.gz", &bomb), ("b", PLAIN.as_bytes())]);
    assert!(
        sites.checked == 1 && sites.unreadable_inputs[0].ends_with("a.gz: larger than 8 MiB"),
        "{sites:?}"
    );
}
