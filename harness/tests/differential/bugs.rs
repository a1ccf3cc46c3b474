//! The reference with one bug: it sees each file and URL a little wrongly.

use bstr::ByteSlice;
use robots_conformance::implementation::Reference;
use robots_conformance::{Fault, Implementation, Reading, Verdict};
use robots_reference::{Key, Readings, lines, records};

#[derive(Clone, Copy)]
pub enum Bug {
    File(fn(&[u8]) -> Vec<u8>),
    Pattern(fn(&[u8]) -> Vec<u8>),
    Url(fn(&str) -> String),
    Agent(fn(&str) -> String),
    Takes(Reading),
}

use Bug::*;

/// Each requirement with a bug that breaks it.
#[rustfmt::skip]
pub const BUGS: &[(&str, Bug)] = &[
    ("line-ends", File(|file| file.replace("\r\n", "\n").replace("\r", "#"))),
    ("last-line", File(|file| file[..file.rfind_byteset("\r\n").unwrap_or(0)].into())),
    ("key-case", File(|file| file.replace("DISALLOW", "Unknown"))),
    ("white-space", File(|file| file.replace(":\t", ":x\t"))),
    ("blank-lines", File(|file| file.replace("\n\n", "\nUser-agent: nobody\n"))),
    ("comments", File(|file| file.replace("#Disallow", "Disallow"))),
    ("other-records", File(|file| file.replace("Crawl-delay:", "Allow: /zzz #"))),
    ("unparseable-lines", File(|file| file[..file.find_byte(0).unwrap_or(file.len())].into())),
    ("shared-group", File(|file| file.replacen("\nUser-agent", "\nAllow:\nUser-agent", 3))),
    ("group-end", File(|file| file.replace("\nUser-agent: Bar", "\n#").replace("\nUser-agent: bar", "\n#"))),
    ("global-fallback", File(|file| file.replace("agent: *", "agent: nobody"))),
    ("size-limit", File(|file| file[..file.len().min(100_000)].into())),
    ("no-other-limit", File(|file| lines(file).filter(|line| line.text.len() < 2048).flat_map(|line| [line.text, b"\n"].concat()).collect())),
    ("longest-match", File(|file| file.replace("Allow", "Allow: /zzz #"))),
    ("token-case", Agent(|agent| if agent.contains(char::is_uppercase) { "nobody".into() } else { agent.into() })),
    ("token-whole", Agent(|agent| agent.split('-').next().unwrap_or(agent).into())),
    ("empty-rule", Pattern(|pattern| if pattern.is_empty() { b"/".into() } else { pattern.into() })),
    ("match-from-start", Pattern(|pattern| if pattern.len() > 1 && !pattern.contains(&b'*') && !pattern.contains(&b'$') { [b"*", pattern].concat() } else { pattern.into() })),
    ("wildcard", Pattern(|pattern| pattern.replace("*", "%2A"))),
    ("leading-wildcard", Pattern(|pattern| if pattern.starts_with(b"*") { [b"/", pattern].concat() } else { pattern.into() })),
    ("end-anchor", Pattern(|pattern| pattern.strip_suffix(b"$").unwrap_or(pattern).into())),
    ("literal-characters", Pattern(|pattern| pattern.replace("+", ""))),
    ("non-ascii-encoded", Pattern(|pattern| pattern.iter().map(|&octet| if octet.is_ascii() { octet } else { b'z' }).collect())),
    ("path-and-query", Url(|url| url.trim_end_matches('?').into())),
    ("robots-txt-allowed", Url(|url| url.replace("com/robots.txt", "com/robots.txt;"))),
    ("reserved-stay-encoded", Url(|url| url.replace("%2F", "/"))),
    ("unreserved-decoded-in-url", Url(|url| url.replace("%61", "z"))),
    ("hex-case", Url(|url| url.replace("%c3", "z"))),
    ("query-value-encoded", Url(|url| url.split_once('?').map_or(url.into(), |(path, query)| format!("{path}?{}", query.replace("%2F", "z"))))),
    ("case-sensitive", Takes(Reading::CaseFolded)),
    ("tie-goes-to-allow", Takes(Reading::TieDisallows)),
    ("ungrouped-rules-ignored", Takes(Reading::UngroupedObeyed)),
    ("escaped-special", Takes(Reading::SpecialUnmatched)),
    ("unreserved-decoded-in-pattern", Takes(Reading::PatternUndecoded)),
];

/// A parser with the bugs for these requirements.
pub struct Faulty(pub Vec<Bug>);

impl Faulty {
    pub fn breaking(requirements: &[&str]) -> Self {
        Self(
            BUGS.iter()
                .filter(|(id, _)| requirements.contains(id))
                .map(|(_, bug)| *bug)
                .collect(),
        )
    }
}

impl Implementation for Faulty {
    fn check(
        &mut self,
        robots: &[u8],
        agent: &str,
        urls: &[String],
    ) -> Result<Vec<Verdict>, Fault> {
        let (mut robots, mut agent, mut urls, mut readings) = (
            robots.to_vec(),
            agent.to_owned(),
            urls.to_vec(),
            Readings::RFC9309,
        );
        for bug in &self.0 {
            match bug {
                File(edit) => robots = edit(&robots),
                Pattern(edit) => {
                    let line = |record: robots_reference::Record| match record.key {
                        Key::Allow | Key::Disallow => {
                            [record.name, b":", &edit(record.value), b"\n"].concat()
                        }
                        _ => [record.line.text, b"\n"].concat(),
                    };
                    robots = records(&robots, &readings).flat_map(line).collect();
                }
                Url(edit) => urls = urls.iter().map(|url| edit(url)).collect(),
                Agent(edit) => agent = edit(&agent),
                Takes(reading) => readings = readings.pin(*reading),
            }
        }
        Reference(readings).check(&robots, &agent, &urls)
    }
}
