//! What to ask about a real file: its own crawlers, and paths on either side of its own rules.

use std::collections::HashSet;

use bstr::ByteSlice;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use robots_cases::DEFAULT_AGENT;
use robots_reference::{Readings, RobotsTxt, Rule, Verdict};

use crate::source::differential::{Probe, url_for};

const MOST_NAMED_CRAWLERS: usize = 3;
const MOST_RULES_OF_A_KIND: usize = 10;

/// What a crawler would have escaped in a link, besides non-ASCII.
const NOT_IN_A_URI: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'\\')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// One probe for a crawler that the file does not name, and one each for a few that it does.
pub fn probes(body: &[u8]) -> impl Iterator<Item = Probe> {
    let reader = Readings::RFC9309;
    let robots = RobotsTxt::parse(body, &reader);
    let names = robots
        .groups
        .iter()
        .flat_map(|group| &group.agents)
        .filter_map(|agent| agent.value.to_str().ok());
    let mut seen = HashSet::new();
    let tokens: Vec<&str> = names
        .filter(|name| {
            robots_cases::is_product_token(name) && seen.insert(name.to_ascii_lowercase())
        })
        .collect();
    let all_rules: Vec<Rule> = [&robots.ungrouped]
        .into_iter()
        .chain(&robots.groups)
        .flat_map(|group| &group.rules)
        .copied()
        .collect();

    let probe = move |agent: &str| {
        let (allows, disallows): (Vec<Rule>, Vec<Rule>) = robots
            .group_for(agent, &reader)
            .rules
            .iter()
            .partition(|rule| rule.verdict == Verdict::Allow);
        // A few rules of the whole file too, to see that other groups stay out of it.
        let rules = spread(&allows, MOST_RULES_OF_A_KIND)
            .chain(spread(&disallows, MOST_RULES_OF_A_KIND))
            .chain(spread(&all_rules, 3));
        let paths = ["/".into()]
            .into_iter()
            .chain(rules.flat_map(|rule| paths_near(rule.pattern)));
        let mut urls: Vec<_> = paths.filter_map(|path: String| url_for(&path)).collect();
        urls.sort_unstable();
        urls.dedup();
        Probe {
            robots: body.into(),
            agent: agent.into(),
            urls,
        }
    };
    let named: Vec<_> = spread(&tokens, MOST_NAMED_CRAWLERS).copied().collect();
    [DEFAULT_AGENT].into_iter().chain(named).map(probe)
}

/// At most so many items, evenly spaced, with the first and the last.
fn spread<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> {
    let count = items.len().min(most);
    (0..count).map(move |index| &items[index * (items.len() - 1) / (count - 1).max(1)])
}

/// A path that the pattern matches, and one that it just misses.
fn paths_near(pattern: &[u8]) -> [String; 2] {
    let (text, is_anchored) = pattern
        .strip_suffix(b"$")
        .map_or((pattern, false), |text| (text, true));
    let filled = text.replace("*", "x");
    let slash = if filled.starts_with(b"/") { "" } else { "/" };
    let hit = format!("{slash}{}", percent_encode(&filled, NOT_IN_A_URI));
    let miss = match hit.rfind('%') {
        _ if is_anchored => format!("{hit}x"),
        Some(escape) if escape + 3 >= hit.len() => hit[..hit.find('%').unwrap_or(escape)].into(),
        _ => hit[..(hit.len() - 1).max(1)].into(),
    };
    [hit, miss]
}
