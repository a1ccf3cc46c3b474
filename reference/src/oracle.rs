//! Three-valued verdicts: determined if every permitted reader agrees, and otherwise open.

use bstr::ByteSlice;

use crate::precedence::is_robots_txt;
use crate::relevance::{self, Entry, most_runs_over};
use crate::search::{for_every_reader, most_runs};
use crate::{
    Decision, Line, MergedGroup, PARSING_LIMIT, Question, Reading, Readings, RobotsTxt, Rule,
    Verdict, lines,
};

/// What the permitted readers say of a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<'a> {
    /// They agree. The grounds are those of the usual readings.
    Determined(Decision<'a>),
    /// They may disagree, because of this question (and perhaps others).
    Open(Question),
}

impl Answer<'_> {
    /// The verdict, if it is determined.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Determined(decision) => Some(decision.verdict),
            Self::Open(_) => None,
        }
    }
}

/// Answers for one file and one crawler.
#[derive(Debug)]
pub struct Oracle<'a> {
    /// The readings that a reader may take.
    pub permitted: Readings,
    /// Each set of rules that some reader obeys, with the question that leads to it. That of the
    /// usual readings comes first, and is always there.
    pub groups: Vec<(MergedGroup<'a>, Option<Question>)>,
    /// A question that leaves every verdict on this file open.
    pub doubt: Option<Question>,
}

impl<'a> Oracle<'a> {
    /// Parses the file in every permitted way.
    pub fn new(body: &'a [u8], token: &str, permitted: Readings) -> Self {
        let doubt = doubt_about_file(body, permitted);
        let entries = relevance::entries(body, token, permitted);
        let mut groups: Vec<(MergedGroup, _)> = Vec::new();
        let search = for_every_reader(permitted, most_runs(body.len()), |reader| {
            let records = entries.iter().filter_map(|entry| entry.record(reader));
            let group = RobotsTxt::from_records(records).group_for(token, reader);
            if groups.iter().all(|(known, _)| known.rules != group.rules) {
                groups.push((group, reader.changed));
            }
            doubt.is_none()
        });
        if permitted.is_open(Question::InvalidUtf8) && !body.is_utf8() {
            let misread = (groups.iter()).filter_map(|(group, _)| in_another_encoding(group));
            let misread = misread.map(|group| (group, Some(Question::InvalidUtf8)));
            groups.extend(Vec::from_iter(misread));
        }
        Self {
            permitted,
            groups,
            doubt: doubt.or(search.err().flatten()),
        }
    }

    /// May the crawler fetch the URL?
    pub fn answer(&self, url: &str) -> Answer<'a> {
        if let Some(question) = self.doubt.filter(|_| !is_robots_txt(url, &self.permitted)) {
            return Answer::Open(question);
        }
        let mut usual = None;
        for (group, leads_to_group) in &self.groups {
            let rules = relevance::rules(&group.rules, url, self.permitted);
            let runs = most_runs_over(&rules, url);
            let permitted = self.permitted_among(&rules);
            let group = MergedGroup { rules, ..*group };
            let search = for_every_reader(permitted, runs, |reader| {
                let decision = group.decide(url, reader);
                usual.get_or_insert(decision).verdict == decision.verdict
            });
            if let Some(question) = search.err().and_then(|changed| changed.or(*leads_to_group)) {
                return Answer::Open(question);
            }
        }
        Answer::Determined(usual.expect("the usual readings give a group and a decision"))
    }

    /// How lengths are counted cannot matter among rules that all say the same.
    fn permitted_among(&self, rules: &[Rule]) -> Readings {
        let agree = rules.iter().all(|rule| rule.verdict == rules[0].verdict);
        match agree && self.permitted.is_open(Question::MostOctets) {
            true => self.permitted.pin(Reading::PatternAsWritten),
            false => self.permitted,
        }
    }
}

/// 2.2.2 permits reading a whole file that is not UTF-8 in another encoding. Rules that are UTF-8
/// then no longer match what they say, unless they are ASCII. `None` if that changes nothing.
fn in_another_encoding<'a>(group: &MergedGroup<'a>) -> Option<MergedGroup<'a>> {
    let mut rest = group.clone();
    (rest.rules).retain(|rule| rule.pattern.is_ascii() || !rule.pattern.is_utf8());
    (rest != *group).then_some(rest)
}

fn doubt_about_file(body: &[u8], permitted: Readings) -> Option<Question> {
    // 2.2.2 permits detecting another encoding, and in UTF-16 that changes every line.
    let is_utf16 = matches!(body, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    // 2.5 permits any limit from 500 KiB on, so a line that ends later may be cut anywhere.
    let may_be_cut = |line: Line| {
        line.start + line.text.len() >= PARSING_LIMIT
            && Entry::of(line, permitted, most_runs(body.len())).is_some()
    };
    let passes_limit = || body.len() > PARSING_LIMIT && lines(body).any(may_be_cut);
    if permitted.is_open(Question::InvalidUtf8) && is_utf16 {
        Some(Question::InvalidUtf8)
    } else if permitted.is_open(Question::SizeLimit) && passes_limit() {
        Some(Question::SizeLimit)
    } else {
        None
    }
}
