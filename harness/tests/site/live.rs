//! Fetching, from servers on loopback that write exactly the given bytes.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use flate2::Compression;
use flate2::write::GzEncoder;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::{Ran, run, run_with};

const RULES: &str = "User-agent: *\nDisallow: /private\n";

struct Site {
    url: String,
    requested: Arc<Mutex<Vec<String>>>,
}

impl Site {
    fn serving(respond: impl Fn(&str) -> Vec<u8> + Send + 'static) -> Self {
        Self::start(None, respond)
    }

    fn answering(head: &'static str, body: &'static str) -> Self {
        Self::serving(move |_| response(head, body))
    }

    fn start(
        tls: Option<Arc<ServerConfig>>,
        respond: impl Fn(&str) -> Vec<u8> + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let scheme = tls.as_ref().map_or("http", |_| "https");
        let site = Self {
            url: format!("{scheme}://{}", listener.local_addr().unwrap()),
            requested: Arc::default(),
        };
        let requested = site.requested.clone();
        let respond = move |path: &str| {
            requested.lock().unwrap().push(path.into());
            respond(path)
        };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                match tls.clone() {
                    Some(tls) => exchange(
                        StreamOwned::new(ServerConnection::new(tls).unwrap(), stream),
                        &respond,
                    ),
                    None => exchange(stream, &respond),
                }
            }
        });
        site
    }

    /// The verdicts for `/private` and `/public`.
    fn verdicts(&self, options: &str) -> String {
        let ran = run_with(
            &format!(
                "explain --format json {0}/private {0}/public{options}",
                self.url
            ),
            &[],
        );
        let verdicts = ran.each("results", "verdict");
        format!("{} {}", verdicts[0], verdicts[1]).replace('"', "")
    }

    fn shown(&self, line: &str) -> String {
        run(&line.replace("SITE", &self.url), RULES)
            .stdout
            .replace(&self.url, "SITE")
    }
}

fn exchange(mut stream: impl Read + Write, respond: &impl Fn(&str) -> Vec<u8>) {
    let lines = BufReader::new(&mut stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    if let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) {
        // The client may have hung up.
        let _ = stream.write_all(&respond(path));
    }
}

fn response(head: &str, body: impl AsRef<[u8]>) -> Vec<u8> {
    let body = body.as_ref();
    let media_type = if head.contains("Content-Type") {
        ""
    } else {
        "Content-Type: text/plain\r\n"
    };
    [
        format!(
            "HTTP/1.1 {head}\r\n{media_type}Content-Length: {}\r\n\r\n",
            body.len()
        )
        .as_bytes(),
        body,
    ]
    .concat()
}

fn gzipped(body: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(body).unwrap();
    response(
        "200 OK\r\nContent-Encoding: gzip",
        encoder.finish().unwrap(),
    )
}

/// Lints the example of a code in the docs: `GET PATH`, and the head of the response.
pub fn lint_exchange(example: &str) -> Ran {
    let (request, head) = example.trim().split_once("\n\nHTTP/1.1 ").unwrap();
    let head = head.replace('\n', "\r\n");
    let site = Site::serving(move |_| response(&head, ""));
    run_with(
        &format!(
            "lint --format json {}{}",
            site.url,
            request.trim_start_matches("GET ")
        ),
        &[],
    )
}

#[test]
fn fetches_only_the_root_file_and_only_once_for_each_site() {
    let (one, other) = (
        Site::answering("200 OK", RULES),
        Site::answering("404 Not Found", RULES),
    );
    let bare = one.url.trim_start_matches("http://");
    let line = format!(
        "explain --format json {}/private/a/ {}/private {bare}/blog/robots.txt",
        one.url, other.url
    );
    let ran = run_with(&line, &[]);
    assert_eq!(
        ran.each("results", "verdict"),
        ["disallow", "allow", "allow"]
    );
    assert_eq!(ran.each("results", "file"), [0, 1, 0]);
    assert_eq!(*one.requested.lock().unwrap(), ["/robots.txt"]);
}

#[test]
fn a_status_means_what_the_profile_says() {
    for (head, rfc, google) in [
        ("200 OK", "disallow allow", "disallow allow"),
        ("403 Forbidden", "allow allow", "allow allow"),
        ("429 Too Many Requests", "allow allow", "disallow disallow"),
        (
            "503 Service Unavailable",
            "disallow disallow",
            "disallow disallow",
        ),
    ] {
        let site = Site::answering(head, RULES);
        assert_eq!(
            (&*site.verdicts(""), &*site.verdicts(" --profile google")),
            (rfc, google),
            "{head}"
        );
    }
    assert_eq!(
        Site::answering("500 Oops", "").verdicts(" --agent AdsBot-Google"),
        "disallow disallow"
    );
}

#[test]
fn says_what_the_fetch_returned() {
    let mut shown = String::new();
    for (head, body, line) in [
        ("404 Not Found", "", "lint SITE"),
        ("404 Not Found", "", "explain SITE/private"),
        ("404 Not Found", "", "diff robots.txt SITE"),
        ("429 Too Many Requests", "", "explain SITE/private"),
        ("503 Service Unavailable", "", "lint SITE"),
        ("503 Service Unavailable", "", "explain SITE/public"),
        ("503 Service Unavailable", "", "diff robots.txt SITE"),
        (
            "200 OK\r\nContent-Type: text/html",
            "<html>Not found</html>",
            "lint SITE",
        ),
        (
            "200 OK\r\nContent-Type: text/html",
            "<html>Not found</html>",
            "explain SITE/private",
        ),
        ("200 OK", RULES, "lint SITE/mysite/robots.txt"),
        ("200 OK", RULES, "diff robots.txt SITE/robots.txt"),
    ] {
        shown += &format!(
            "$ {line}  # {}\n{}\n",
            &head[..3],
            Site::answering(head, body).shown(line)
        );
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn names_a_misplaced_file_in_full_but_for_a_password() {
    let site = Site::answering("200 OK", RULES);
    let with_password = site.url.replace("//", "//me:secret@");
    for start in [&site.url, &with_password] {
        let shown = site.shown(&format!("lint {start}/@me/robots.txt"));
        assert!(shown.contains(" at SITE/@me/robots.txt\n"), "{shown}");
    }
    assert_eq!(
        site.shown("lint SITE/view?file=a.txt"),
        "No problems in 1 file.\n"
    );
}

#[test]
fn follows_five_redirects_across_sites_and_no_more() {
    let target = Site::answering("200 OK", RULES).url;
    for (redirects, expected) in [(5, "disallow allow"), (6, "allow allow")] {
        let target = target.clone();
        let site = Site::serving(move |path| {
            let next = path[1..].parse().unwrap_or(0) + 1;
            let location = if next == redirects {
                target.clone()
            } else {
                format!("/{next}")
            };
            response(&format!("301 Moved\r\nLocation: {location}"), "")
        });
        assert_eq!(site.verdicts(""), expected);
    }
}

#[test]
fn follows_no_redirect_to_another_scheme() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("robots.txt");
    std::fs::write(&file, RULES).unwrap();
    let head = format!(
        "302 Found\r\nLocation: {}",
        url::Url::from_file_path(file).unwrap()
    );
    let site = Site::serving(move |_| response(&head, ""));
    assert_eq!(site.verdicts(""), "allow allow");
    assert!(
        site.shown("lint SITE")
            .contains("no http or https URL to follow")
    );
}

#[test]
fn decompresses_up_to_the_limit() {
    assert_eq!(
        Site::serving(|_| gzipped(RULES.as_bytes())).verdicts(""),
        "disallow allow"
    );
    let bomb = gzipped(&vec![b'#'; 9 << 20]);
    let site = Site::serving(move |_| bomb.clone());
    run_with(&format!("lint {}", site.url), &[]).assert_refused("larger than the limit of 8 MiB");
}

#[test]
fn a_network_error_leaves_the_file_unreachable() {
    let cut_off = Site::serving(|_| response("200 OK", RULES).split_last().unwrap().1.into());
    assert_eq!(cut_off.verdicts(""), "disallow disallow");
    assert_eq!(
        Site::serving(|_| b"not HTTP\r\n\r\n".into()).verdicts(""),
        "disallow disallow"
    );
    run(&format!("diff robots.txt {}", cut_off.url), RULES).assert_refused("cannot fetch");

    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let ran = run_with(
        &format!("lint --timeout 0.2 http://{}", silent.local_addr().unwrap()),
        &[],
    );
    assert!(
        ran.stdout.contains("[unreachable]") && ran.stdout.contains("timeout"),
        "{}",
        ran.stdout
    );
}

#[test]
fn checks_certificates() {
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    #[allow(deprecated, reason = "loopback needs no post-quantum key exchange")]
    let provider = rustls::crypto::ring::default_provider();
    let key = PrivatePkcs8KeyDer::from(own.signing_key.serialize_der());
    let config = (ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .unwrap())
    .with_no_client_auth()
    .with_single_cert(vec![own.cert.der().clone()], key.into());
    let site = Site::start(Some(config.unwrap().into()), |_| response("200 OK", RULES));
    assert!(site.shown("lint SITE").contains("certificate"));
    let trusting = run_with(
        &format!("lint --ca-file ca.pem {}", site.url),
        &[("ca.pem", own.cert.pem().as_bytes())],
    );
    assert_eq!(trusting.stdout, "No problems in 1 file.\n");
}

#[test]
fn a_name_without_a_scheme_is_never_fetched() {
    let site = Site::answering("200 OK", RULES);
    let bare = site.url.trim_start_matches("http://");
    for line in [
        format!("lint {bare}/robots.txt"),
        format!("diff robots.txt {bare}"),
        format!("explain --robots {bare} /a"),
    ] {
        assert_eq!(run(&line, "").status, 2);
    }
    assert_eq!(
        run(
            &format!("explain --robots robots.txt {}/private", site.url),
            ""
        )
        .status,
        0
    );
    assert!(site.requested.lock().unwrap().is_empty());
}
