//! Sections 2.1, 2.2.1 and 2.2.4: groups, and which of them a crawler obeys.

use crate::Reading::*;
use crate::syntax::{odd_character, product_token};
use crate::{Key, Profile, Reader, Record, Verdict, google, records};

/// An `allow` or `disallow` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule<'a> {
    /// Its line number.
    pub line: usize,
    /// What it says of the paths that it matches.
    pub verdict: Verdict,
    /// The path pattern as written. An empty one matches nothing.
    pub pattern: &'a [u8],
}

/// A run of `user-agent` lines, and the rules that follow it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group<'a> {
    /// Its `user-agent` lines.
    pub agents: Vec<Record<'a>>,
    /// Its rules, in the file's order.
    pub rules: Vec<Rule<'a>>,
    /// The other records that stand among its lines.
    pub others: Vec<Record<'a>>,
}

/// A parsed file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RobotsTxt<'a> {
    /// What precedes the first `user-agent` line.
    pub ungrouped: Group<'a>,
    /// The groups, in the file's order.
    pub groups: Vec<Group<'a>>,
}

/// Which groups a crawler obeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chosen {
    /// Those that name its product token; the first does so on this line.
    Named(usize),
    /// Those for `*`; the first says so on this line.
    Global(usize),
    /// None: no rules apply.
    None,
}

/// The rules of all the groups that a crawler obeys, as one group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MergedGroup<'a> {
    /// Which groups those are.
    pub chosen: Chosen,
    /// Their rules.
    pub rules: Vec<Rule<'a>>,
}

impl<'a> RobotsTxt<'a> {
    /// The file, as this reader understands it.
    pub fn parse(body: &'a [u8], reader: &impl Reader) -> Self {
        Self::from_records(records(body, reader))
    }

    /// 2.1: a group lasts until a `user-agent` line follows one of its rules.
    /// 2.2.4: no other record starts or ends a group.
    pub(crate) fn from_records(records: impl Iterator<Item = Record<'a>>) -> Self {
        let (mut ungrouped, mut groups) = (Group::default(), Vec::<Group>::new());
        for record in records {
            if record.key == Key::UserAgent
                && groups.last().is_none_or(|last| !last.rules.is_empty())
            {
                groups.push(Group::default());
            }
            let group = groups.last_mut().unwrap_or(&mut ungrouped);
            let rule = |verdict| Rule {
                line: record.line.number,
                verdict,
                pattern: record.value,
            };
            match record.key {
                Key::UserAgent => group.agents.push(record),
                Key::Allow => group.rules.push(rule(Verdict::Allow)),
                Key::Disallow => group.rules.push(rule(Verdict::Disallow)),
                Key::Sitemap | Key::Other => group.others.push(record),
            }
        }
        Self { ungrouped, groups }
    }

    /// 2.2.1: the groups that name the product token or, if there are none, those for `*`.
    pub fn groups_for(&self, token: &str, reader: &impl Reader) -> (Chosen, Vec<&Group<'a>>) {
        if let Some((line, groups)) = self.groups_naming(token, reader) {
            (Chosen::Named(line), groups)
        } else if let Some((line, groups)) = self.groups_naming("*", reader) {
            (Chosen::Global(line), groups)
        } else {
            (Chosen::None, Vec::new())
        }
    }

    /// The first line that names the token, and every group that does.
    fn groups_naming(&self, token: &str, reader: &impl Reader) -> Option<(usize, Vec<&Group<'a>>)> {
        let (mut first, mut groups) = (None, Vec::new());
        for group in &self.groups {
            let mut agents = group.agents.iter();
            if let Some(agent) = agents.find(|agent| names(agent.value, token, reader)) {
                first.get_or_insert(agent.line.number);
                groups.push(group);
            }
        }
        Some((first?, groups))
    }

    /// 2.2.1: those groups are combined into one. 2.2.2: rules outside any group should be ignored.
    pub fn group_for(&self, token: &str, reader: &impl Reader) -> MergedGroup<'a> {
        let (chosen, mut groups) = self.groups_for(token, reader);
        if !self.ungrouped.rules.is_empty() && reader.takes(UngroupedObeyed, b"") {
            groups.insert(0, &self.ungrouped);
        }
        let rules = groups
            .iter()
            .flat_map(|group| &group.rules)
            .copied()
            .collect();
        MergedGroup { chosen, rules }
    }

    /// 2.2.4: the sitemaps, which belong to no group.
    pub fn sitemaps(&self) -> impl Iterator<Item = &'a [u8]> {
        let others = std::iter::once(&self.ungrouped)
            .chain(&self.groups)
            .flat_map(|group| &group.others);
        let sitemaps =
            others.filter(|record| record.key == Key::Sitemap && !record.value.is_empty());
        sitemaps.map(|record| record.value)
    }

    /// The first `crawl-delay` in the crawler's groups, in seconds. No standard defines it.
    pub fn crawl_delay(&self, token: &str, reader: &impl Reader) -> Option<f64> {
        let (_, groups) = self.groups_for(token, reader);
        (groups.iter().flat_map(|group| &group.others))
            .filter(|record| record.name.eq_ignore_ascii_case(b"crawl-delay"))
            .filter_map(|record| str::from_utf8(record.value).ok()?.parse().ok())
            .find(|seconds| (0.0..f64::INFINITY).contains(seconds))
    }
}

/// 2.2.1: the product token is compared whole, ignoring case.
pub(crate) fn names(value: &[u8], token: &str, reader: &impl Reader) -> bool {
    let is_token = |name: &[u8]| name.eq_ignore_ascii_case(token.as_bytes());
    let cut = || reader.takes(AgentCut, odd_character(value).unwrap_or_default());
    match reader.profile() {
        Profile::Google => is_token(google::product_token(value)),
        Profile::Rfc9309 => match (is_token(value), is_token(product_token(value))) {
            (true, true) => true,
            (true, false) => !cut(),
            (false, true) => cut(),
            (false, false) => false,
        },
    }
}
