//! The requirements that a probe calls on. In a shrunk probe, each is needed for the failure.

use bstr::ByteSlice;
use percent_encoding::percent_decode;
use robots_reference::{
    BYTE_ORDER_MARK, Chosen, Group, Line, Record, RobotsTxt, Rule, Verdict, is_unreserved, lines,
    records,
};

use super::Probe;
use super::edits::{OTHER_AGENT, PLAIN_AGENT, READER, characters, plain_key};

/// A set of requirements, one bit for each entry of [`SIGNS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Features(u64);

/// A probe, taken apart.
struct View<'a> {
    probe: &'a Probe,
    lines: Vec<Line<'a>>,
    records: Vec<Record<'a>>,
    groups: &'a [Group<'a>],
    has_ungrouped_rule: bool,
    chosen: Chosen,
    chosen_groups: usize,
    rules: Vec<Rule<'a>>,
    /// The characters of the patterns and the path.
    characters: Vec<&'a [u8]>,
}

/// The one sign whose requirement is a SHOULD.
pub const UNGROUPED: &str = "ungrouped-rules-ignored";

/// No crawler has a longer product token.
pub const LONG_TOKEN: usize = 30;

/// A requirement, and how to tell that a probe calls on it.
type Sign = (&'static str, fn(&View) -> bool);

/// The more unusual comes first, as it is the likelier to be the cause.
#[rustfmt::skip]
const SIGNS: &[Sign] = &[
    ("size-limit", |view| view.lines.len() > 8 && view.lines.iter().filter(|line| line.text.starts_with(b"#")).map(|line| line.text.len()).sum::<usize>() > 1000),
    ("no-other-limit", |view| view.lines.len() > 10 || view.lines.iter().any(|line| line.text.len() > 100) || view.probe.path().len() > 120 || view.probe.agent.len() > LONG_TOKEN),
    ("no-other-limit", |view| view.any_pattern(|pattern| pattern.find_iter("*").count() > 5)),
    ("robots-txt-allowed", |view| view.probe.path().to_lowercase().contains("robots.txt")),
    ("line-ends", |view| view.probe.robots.chars().any(|c| matches!(c, '\r' | '\x0B' | '\x0C' | '\x1C'..='\x1E' | '\u{85}' | '\u{2028}' | '\u{2029}'))),
    ("last-line", |view| view.probe.robots.last().is_some_and(|last| !b"\r\n".contains(last))),
    ("unparseable-lines", |view| !view.probe.robots.is_utf8() || view.probe.robots.chars().any(|c| c == '\u{FEFF}' || c.is_ascii_control() && !c.is_whitespace())),
    ("unparseable-lines", |view| view.lines.iter().filter(|line| !matches!(line.text.trim_ascii(), [] | [b'#', ..])).count() > view.records.len()),
    ("comments", |view| view.probe.robots.contains(&b'#')),
    ("other-records", |view| view.records.iter().any(|record| !record.key.is_defined())),
    ("blank-lines", |view| view.lines.iter().any(|line| line.text.trim_ascii().is_empty())),
    ("white-space", |view| view.records.iter().any(is_oddly_spaced)),
    ("key-case", |view| view.records.iter().any(|record| !plain_key(record.key).is_empty() && record.name != plain_key(record.key).as_bytes())),
    ("token-whole", |view| !view.probe.agent.eq_ignore_ascii_case(PLAIN_AGENT) || view.names().any(|name| !is_plain_name(name))),
    (UNGROUPED, |view| view.has_ungrouped_rule && !view.groups.is_empty()),
    ("empty-rule", |view| view.any_pattern(<[u8]>::is_empty)),
    ("token-case", |view| view.names().chain([view.probe.agent.as_bytes()]).any(|name| name.iter().any(u8::is_ascii_uppercase))),
    ("empty-group", |view| view.groups.iter().any(|group| group.rules.is_empty())),
    ("groups-merged", |view| view.chosen_groups > 1),
    ("shared-group", |view| view.groups.iter().any(|group| group.agents.len() > 1)),
    ("named-shuts-out-global", |view| matches!(view.chosen, Chosen::Named(_)) && view.names().any(|name| name == b"*")),
    ("global-fallback", |view| matches!(view.chosen, Chosen::Global(_))),
    ("group-end", |view| view.groups.len() > 1),
    ("query-value-encoded", |view| view.any_pattern(|pattern| pattern.contains_str("?") && pattern.contains_str("=")) && view.any_escape(|octet| b":/".contains(&octet))),
    ("hex-case", |view| view.characters.iter().any(|text| text.len() > 2 && text[0] == b'%' && text.iter().any(u8::is_ascii_lowercase))),
    ("non-ascii-encoded", |view| view.characters.iter().any(|text| percent_decode(text).any(|octet| !octet.is_ascii()))),
    ("reserved-stay-encoded", |view| view.any_escape(|octet| octet.is_ascii() && !is_unreserved(octet))),
    ("unreserved-decoded-in-url", |view| view.any_escape(is_unreserved)),
    ("key-and-value", |view| view.any_pattern(|pattern| pattern.contains(&b':') || pattern.to_ascii_lowercase().contains_str("allow"))),
    ("path-and-query", |view| !view.probe.path().starts_with('/') || view.any_path(|text| text.find_byteset(b"?;#").is_some() || text.contains_str("//"))),
    ("prefix-match", |view| view.any_pattern(|pattern| pattern.contains_str("/index.htm"))),
    ("literal-characters", |view| view.characters.iter().any(|text| matches!(text, [one] if !one.is_ascii_alphanumeric() && !b"/*$?;#:".contains(one))) || view.probe.path().contains(['*', '$', ':'])),
    ("duplicate-rules", |view| view.rules.windows(2).any(|pair| (pair[0].pattern, pair[0].verdict) == (pair[1].pattern, pair[1].verdict))),
    ("longest-match", |view| view.rules.len() > 1),
    ("end-anchor", |view| view.any_pattern(|pattern| pattern.contains(&b'$'))),
    ("leading-wildcard", |view| view.any_pattern(|pattern| pattern.starts_with(b"*"))),
    ("wildcard", |view| view.any_pattern(|pattern| pattern.contains(&b'*'))),
    ("match-from-start", |view| view.any_pattern(|pattern| occurs_later(pattern, view.probe.path().as_bytes()))),
    // The last two only say what is absent, so they tell no cause from another.
    ("no-group", |view| view.chosen == Chosen::None),
    ("no-match-allows", |view| !view.rules.is_empty() && view.rules.iter().all(|rule| rule.verdict == Verdict::Allow)),
];

const TELLING: u64 = (1 << (SIGNS.len() - 2)) - 1;

impl Features {
    pub fn of(probe: &Probe) -> Self {
        let robots = RobotsTxt::parse(&probe.robots, &READER);
        let (chosen, chosen_groups) = robots.groups_for(&probe.agent, &READER);
        let groups = [&robots.ungrouped].into_iter().chain(&robots.groups);
        let mut rules: Vec<Rule> = groups.flat_map(|group| &group.rules).copied().collect();
        rules.sort_by_key(|rule| (rule.pattern, rule.verdict));
        let texts = rules
            .iter()
            .map(|rule| rule.pattern)
            .chain([probe.path().as_bytes()]);
        let view = View {
            probe,
            lines: lines(&probe.robots).collect(),
            records: records(&probe.robots, &READER).collect(),
            groups: &robots.groups,
            has_ungrouped_rule: !robots.ungrouped.rules.is_empty(),
            chosen,
            chosen_groups: chosen_groups.len(),
            characters: texts.flat_map(characters).collect(),
            rules,
        };
        Self(
            SIGNS
                .iter()
                .enumerate()
                .map(|(bit, (_, shows))| u64::from(shows(&view)) << bit)
                .sum(),
        )
    }

    /// The likeliest cause. With no sign of any, the probe has one plain rule.
    pub fn requirement(self) -> &'static str {
        SIGNS
            .get(self.0.trailing_zeros() as usize)
            .map_or("prefix-match", |(id, _)| id)
    }

    /// Are the lines and groups as plain as can be?
    pub fn are_about_paths(self) -> bool {
        let mut shown = SIGNS.iter().skip(self.0.trailing_zeros() as usize);
        !shown.any(|(id, _)| *id == "group-end")
    }

    pub fn include(self, others: Self) -> bool {
        others.0 & !self.0 & TELLING == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 & TELLING == 0
    }
}

impl View<'_> {
    fn names(&self) -> impl Iterator<Item = &[u8]> {
        self.groups
            .iter()
            .flat_map(|group| &group.agents)
            .map(|agent| agent.value)
    }

    fn any_pattern(&self, fits: impl Fn(&[u8]) -> bool) -> bool {
        self.rules.iter().any(|rule| fits(rule.pattern))
    }

    fn any_path(&self, fits: impl Fn(&[u8]) -> bool) -> bool {
        fits(self.probe.path().as_bytes()) || self.any_pattern(fits)
    }

    fn any_escape(&self, fits: impl Fn(u8) -> bool) -> bool {
        self.characters
            .iter()
            .any(|text| text.len() == 3 && text[0] == b'%' && percent_decode(text).all(&fits))
    }
}

fn is_oddly_spaced(record: &Record) -> bool {
    let text = record.line.text.split_str("#").next().unwrap_or_default();
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
        != [record.name, b": ", record.value].concat().trim_ascii_end()
}

/// Shrinking gives every crawler a plain token, unless its own matters.
fn is_plain_name(name: &[u8]) -> bool {
    [PLAIN_AGENT, OTHER_AGENT, "*"]
        .iter()
        .any(|plain| name.eq_ignore_ascii_case(plain.as_bytes()))
}

fn occurs_later(pattern: &[u8], path: &[u8]) -> bool {
    !path.starts_with(pattern) && path.contains_str(pattern.trim_start_with(|c| c == '/'))
}
