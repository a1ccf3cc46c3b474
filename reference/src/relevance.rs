//! Leaving out the lines and rules that matter to no reader, and with them their questions.
//!
//! Each question doubles the runs of a search, so this keeps real files within its bounds. It
//! changes no verdict: the law `the_search_equals_trying_everything` holds it to that.

use crate::Reading::CaseFolded;
use crate::group::names;
use crate::search::{Trial, for_every_reader, most_runs};
use crate::syntax::{record, within_limit};
use crate::{Key, Line, Reader, Readings, Record, Rule, lines, uri};

/// Trying a rule costs about as much as reading this many octets.
const OCTETS_PER_RULE: usize = 256;

/// A line that some reader takes for a `user-agent` line or a rule.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    line: Line<'a>,
    kind: Kind,
    /// The record, if all readers agree on it.
    settled: Option<Record<'a>>,
}

/// What a line is to those who do not pass it over.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Agent,
    Rule,
    Either,
}

impl<'a> Entry<'a> {
    /// `None` if every reader passes the line over.
    pub fn of(line: Line<'a>, permitted: Readings, runs: usize) -> Option<Self> {
        let kind_of = |record: Record| match record.key {
            Key::UserAgent => Kind::Agent,
            _ => Kind::Rule,
        };
        let (mut usual, mut all_agree, mut kind) = (None, true, None);
        let search = for_every_reader(permitted, runs, |reader| {
            let record = defined_record(line, reader);
            all_agree &= *usual.get_or_insert(record) == record;
            (record.map(kind_of)).is_none_or(|own| *kind.get_or_insert(own) == own)
        });
        let (kind, settled) = match search {
            Ok(()) => (kind?, usual?.filter(|_| all_agree)),
            Err(_) => (Kind::Either, None),
        };
        Some(Self {
            line,
            kind,
            settled,
        })
    }

    /// What this reader takes it for.
    pub fn record(&self, reader: &impl Reader) -> Option<Record<'a>> {
        self.settled.or_else(|| defined_record(self.line, reader))
    }
}

fn defined_record<'a>(line: Line<'a>, reader: &impl Reader) -> Option<Record<'a>> {
    record(line, reader).filter(|record| record.key.is_defined())
}

/// The lines that some reader may count among the crawler's groups, or before any group.
pub(crate) fn entries<'a>(body: &'a [u8], token: &str, permitted: Readings) -> Vec<Entry<'a>> {
    let runs = most_runs(body.len());
    let lines = lines(within_limit(body, &permitted));
    let entries: Vec<_> = (lines.filter_map(|line| Entry::of(line, permitted, runs))).collect();

    let may_address = |entry: &Entry| {
        let is_for_others = |reader: &Trial| {
            let agent = (entry.record(reader)).filter(|record| record.key == Key::UserAgent);
            agent.is_none_or(|it| !names(it.value, token, reader) && !names(it.value, "*", reader))
        };
        for_every_reader(permitted, runs, is_for_others).is_err()
    };

    // Where sure rules are followed by sure agents, every reader starts a new group.
    let blocks: Vec<_> = entries.chunk_by(|a, b| a.kind == b.kind).collect();
    let mut stretches =
        blocks.chunk_by(|a, b| sure(a, Kind::Rule).is_none() || sure(b, Kind::Agent).is_none());
    let first = stretches.next();
    let addressed = stretches.filter(|it| it.iter().copied().flatten().any(may_address));

    // In a run of agents, one sure line does all that those for other crawlers do.
    let mut kept = Vec::new();
    for block in first.into_iter().chain(addressed).flatten() {
        let sure_line = sure(block, Kind::Agent);
        let matters = |entry: &&Entry| {
            sure_line.is_none_or(|line| line == entry.line.number || may_address(entry))
        };
        kept.extend(block.iter().filter(matters));
    }
    kept
}

/// The number of a line in the block that every reader takes for this kind of record.
fn sure(block: &[Entry], kind: Kind) -> Option<usize> {
    let settled = block.iter().find(|entry| entry.settled.is_some())?;
    (settled.kind == kind).then_some(settled.line.number)
}

/// The rules that match the URL for some reader.
pub(crate) fn rules<'a>(rules: &[Rule<'a>], url: &str, permitted: Readings) -> Vec<Rule<'a>> {
    let path = uri::path(url, &permitted);
    let near = rules.iter().filter(|rule| !rule.starts_unlike(&path));
    let mut rules: Vec<_> = near.copied().collect();
    let runs = most_runs_over(&rules, url);
    let misses = |rule: &Rule, reader: &Trial| match reader.takes(CaseFolded, b"") {
        true => rule.find(&uri::path(url, reader), reader).is_none(),
        false => rule.find(&path, reader).is_none(),
    };
    rules.retain(|rule| for_every_reader(permitted, runs, |reader| misses(rule, reader)).is_err());
    rules
}

/// How often a search may try all these rules on the URL.
pub(crate) fn most_runs_over(rules: &[Rule], url: &str) -> usize {
    let cost = |rule: &Rule| OCTETS_PER_RULE + rule.pattern.len() + url.len();
    most_runs(rules.iter().map(cost).sum())
}
