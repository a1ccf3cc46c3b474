//! Finds the few rules that might match a URL, by text that the URL must then contain.
//!
//! This decides nothing. It may name too many rules, and under no reading too few.

use std::collections::{BTreeSet, HashMap};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use percent_encoding::percent_decode;
use robots_reference::Rule;

/// Short keys bound how many can end at one place in a URL.
const LONGEST_KEY: usize = 48;
const FEW_RULES: usize = 3;

pub struct Index {
    /// None for a group so small that all its rules are tried.
    keys: Option<AhoCorasick>,
    /// For each key, the lines of the rules that need it.
    lines: Vec<Vec<usize>>,
    /// The lines of the rules that need no text.
    keyless: Vec<usize>,
}

impl Index {
    pub fn new<'r, 'a: 'r>(rules: impl Iterator<Item = &'r Rule<'a>>) -> Self {
        let rules: BTreeSet<_> = rules.map(|rule| (rule.line, rule.pattern)).collect();
        if rules.len() <= FEW_RULES
            && rules
                .iter()
                .all(|(_, pattern)| pattern.len() <= LONGEST_KEY)
        {
            let keyless = rules.iter().map(|(line, _)| *line).collect();
            return Self {
                keys: None,
                lines: Vec::new(),
                keyless,
            };
        }
        let needs: Vec<_> = rules
            .iter()
            .map(|&(line, pattern)| (line, needed(pattern)))
            .collect();
        let mut uses: HashMap<&[u8], usize> = HashMap::new();
        for key in needs.iter().flat_map(|(_, keys)| keys) {
            *uses.entry(key).or_default() += 1;
        }
        let mut filed: HashMap<&[u8], Vec<usize>> = HashMap::new();
        for (line, keys) in &needs {
            let rarest = keys
                .iter()
                .min_by_key(|key| (uses[&key[..]], LONGEST_KEY - key.len()));
            filed
                .entry(rarest.map_or(b"", |key| key))
                .or_default()
                .push(*line);
        }
        let keyless = filed.remove(&b""[..]).unwrap_or_default();
        let (keys, lines): (Vec<_>, _) = filed.into_iter().unzip();
        let keys = AhoCorasick::builder()
            .kind(Some(AhoCorasickKind::NoncontiguousNFA))
            .prefilter(false)
            .dense_depth(0)
            .build(keys)
            .expect("a file of limited size has few enough keys");
        Self {
            keys: Some(keys),
            lines,
            keyless,
        }
    }

    /// The lines of the rules that might match, in order.
    pub fn lines_for(&self, url: &str) -> Vec<usize> {
        let mut text: Vec<u8> = percent_decode(url.as_bytes()).collect();
        // A stray `%` and two escaped digits spell an escape once they are normalised.
        if text.contains(&b'%') {
            text.extend(percent_decode(&text).collect::<Vec<_>>());
        }
        let found = self
            .keys
            .iter()
            .flat_map(|keys| keys.find_overlapping_iter(&text));
        let found: BTreeSet<_> = found.map(|found| found.pattern().as_usize()).collect();
        let lines = found.into_iter().flat_map(|key| &self.lines[key]);
        let mut lines: Vec<_> = lines.chain(&self.keyless).copied().collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}

/// Texts that are all in the decoded URL whenever the pattern matches.
fn needed(pattern: &[u8]) -> BTreeSet<Vec<u8>> {
    // Some reader ends the pattern, or changes it, at each of these.
    let valid = pattern
        .utf8_chunks()
        .next()
        .map_or("", |chunk| chunk.valid());
    let sure = valid
        .split(|c: char| c == '$' || c == ' ' || c.is_ascii_control())
        .next();
    let sure = sure
        .and_then(|sure| sure.split("index.htm").next())
        .unwrap_or_default();
    // A URL without a path has no slash where the pattern has one.
    let sure = sure.strip_prefix('/').unwrap_or(sure);
    let decoded: Vec<u8> = percent_decode(sure.as_bytes()).collect();
    let mut keys = BTreeSet::new();
    for (place, run) in decoded.split(|octet| b"*%".contains(octet)).enumerate() {
        // After a wildcard or a stray `%`, two digits may be the rest of an escape.
        let digits = run
            .iter()
            .take(2)
            .take_while(|octet| place > 0 && octet.is_ascii_hexdigit());
        let run = &run[digits.count()..];
        let ends = [
            run.chunks(LONGEST_KEY).next(),
            run.rchunks(LONGEST_KEY).next(),
        ];
        keys.extend(ends.into_iter().flatten().map(Vec::from));
    }
    keys
}

#[cfg(test)]
mod tests {
    use robots_reference::{Oracle, Readings};

    use crate::site::probe::{Budget, IndexedOracle};

    #[test]
    fn leaves_out_no_rule_that_matters_to_any_reader() {
        let parts: Vec<_> = "/ / * * $ a ab 20 A9 C3 % %2 %20 %2F %2A %61 %25 %32 %30 %c3%a9 é , %2C ? = ; index.html"
            .split(' ')
            .chain([" ", "\u{A0}"])
            .collect();
        let mut random = fastrand::Rng::with_seed(6);
        let mut text = |most| -> String {
            (0..random.usize(0..=most))
                .map(|_| parts[random.usize(..parts.len())])
                .collect()
        };
        let mut decided_by_rule = 0;
        for _ in 0..1500 {
            let (one, other) = (text(4), text(3));
            let mut body = format!(
                "User-agent: *\nAllow: /{other}\nDisallow: /{one}\nDisallow: {}",
                text(2)
            )
            .into_bytes();
            body.extend(b"\nDisallow: /a\xE9b\n");
            for readings in [Readings::RFC9309, Readings::GOOGLE] {
                let oracle = || Oracle::new(&body, "FooBot", readings);
                let (whole, indexed) = (oracle(), IndexedOracle::new(oracle()));
                let near = [
                    one.replace('*', &text(2)),
                    other.replace("index.html", ""),
                    "aéb".into(),
                    text(5),
                ];
                for url in near
                    .map(|path| format!("http://h/{path}{}", text(1)))
                    .into_iter()
                    .chain([format!("http://h?{}", text(2))])
                {
                    let answer = indexed
                        .look_up(&url, &Budget::for_input(0))
                        .unwrap()
                        .answer();
                    assert_eq!(
                        answer,
                        whole.answer(&url),
                        "{url} in {}",
                        body.escape_ascii()
                    );
                    decided_by_rule += usize::from(answer.verdict() != Some(true.into()));
                }
            }
        }
        assert!(decided_by_rule > 1500);
    }
}
