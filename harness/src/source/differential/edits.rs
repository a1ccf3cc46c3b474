//! Taking a probe apart, and putting it together with something changed.

use std::ops::Range;

use percent_encoding::percent_decode;
use robots_reference::{
    Chosen, Key, Reading, Readings, Record, RobotsTxt, Verdict, lines, records,
};

use super::{Probe, url_for};

/// In lower case, so that a capital that remains is part of the cause.
pub const PLAIN_AGENT: &str = "foobot";

/// Nothing like the plain one.
pub const OTHER_AGENT: &str = "barspider";

/// How edits see a file: all of it, with no slip of the pen understood.
pub const READER: Readings = Readings::RFC9309.pin(Reading::Unlimited);

/// The usual spelling of a key.
pub fn plain_key(key: Key) -> &'static str {
    match key {
        Key::UserAgent => "User-agent",
        Key::Allow => "Allow",
        Key::Disallow => "Disallow",
        Key::Sitemap | Key::Other => "",
    }
}

/// Each line with its line end.
fn whole_lines(robots: &[u8]) -> Vec<&[u8]> {
    let starts: Vec<_> = lines(robots)
        .map(|line| line.start)
        .chain([robots.len()])
        .collect();
    starts
        .windows(2)
        .map(|pair| &robots[pair[0]..pair[1]])
        .collect()
}

pub fn starts_with_escape(text: &[u8]) -> bool {
    matches!(text, [b'%', a, b, ..] if a.is_ascii_hexdigit() && b.is_ascii_hexdigit())
}

/// Characters, each as spelt: raw, or as the escapes of its octets.
pub fn characters(text: &[u8]) -> Vec<&[u8]> {
    let mut starts = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let length = if starts_with_escape(&text[at..]) {
            3
        } else {
            1
        };
        let continues =
            percent_decode(&text[at..at + length]).all(|octet| (0x80..0xC0).contains(&octet));
        starts.extend((at == 0 || !continues).then_some(at));
        at += length;
    }
    starts.push(text.len());
    starts
        .windows(2)
        .map(|pair| &text[pair[0]..pair[1]])
        .collect()
}

/// Are these the same character, but for escaping and case?
pub fn is_alike(a: &[u8], b: &[u8]) -> bool {
    let meaning = |text| percent_decode(text).map(|octet| octet.to_ascii_lowercase());
    meaning(a).eq(meaning(b))
}

/// The line in its usual spelling, with the key given.
pub fn respelt(name: &[u8], record: &Record) -> Vec<u8> {
    [
        name,
        if record.value.is_empty() { b":" } else { b": " },
        record.value,
    ]
    .concat()
}

pub fn is_rule(record: &Record) -> bool {
    matches!(record.key, Key::Allow | Key::Disallow)
}

impl Probe {
    pub(super) fn with_robots(&self, robots: Vec<u8>) -> Self {
        Self {
            robots,
            agent: self.agent.clone(),
            urls: self.urls.clone(),
        }
    }

    /// With another last URL, if the path makes one that may be asked.
    pub(super) fn with_path(mut self, path: &[u8]) -> Option<Self> {
        *self.urls.last_mut()? = url_for(str::from_utf8(path).ok()?)?;
        Some(self)
    }

    pub(super) fn with_range(&self, range: Range<usize>, text: &[u8]) -> Self {
        self.with_robots([&self.robots[..range.start], text, &self.robots[range.end..]].concat())
    }

    /// Where this part of the file stands in it. An empty part may stand nowhere.
    pub(super) fn range_of(&self, part: &[u8]) -> Option<Range<usize>> {
        let start = self.robots.element_offset(part.first()?)?;
        Some(start..start + part.len())
    }

    /// With a part of some records replaced.
    pub(super) fn with_parts<'a>(
        &'a self,
        mut edit: impl FnMut(&Record<'a>) -> Option<(&'a [u8], Vec<u8>)>,
    ) -> Self {
        let (mut robots, mut done) = (Vec::new(), 0);
        for (part, text) in records(&self.robots, &READER).filter_map(|record| edit(&record)) {
            let Some(range) = self.range_of(part) else {
                continue;
            };
            robots.extend([&self.robots[done..range.start], &text].concat());
            done = range.end;
        }
        robots.extend(&self.robots[done..]);
        self.with_robots(robots)
    }

    /// With every pattern and the path changed alike.
    pub(super) fn with_paths(&self, edit: impl Fn(&[u8]) -> Vec<u8>) -> Option<Self> {
        let edited =
            self.with_parts(|record| is_rule(record).then(|| (record.value, edit(record.value))));
        edited.with_path(&edit(self.path().as_bytes()))
    }

    /// The numbers of the lines that the verdict rests on.
    pub(super) fn deciding_lines(&self, readings: Readings) -> Vec<usize> {
        let group = RobotsTxt::parse(&self.robots, &readings).group_for(&self.agent, &readings);
        let mut matches = group.matches(self.url(), &readings);
        matches.sort_by_key(|found| std::cmp::Reverse(found.octets));
        let best = |verdict| {
            matches
                .iter()
                .find(|found| found.rule.verdict == verdict)
                .map(|found| found.rule.line)
        };
        let agent = match group.chosen {
            Chosen::Named(line) | Chosen::Global(line) => Some(line),
            Chosen::None => None,
        };
        [agent, best(Verdict::Allow), best(Verdict::Disallow)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// With only the lines that `keep` picks by their numbers.
    pub(super) fn with_lines(&self, keep: impl Fn(usize) -> bool) -> Self {
        let kept = whole_lines(&self.robots)
            .into_iter()
            .zip(1..)
            .filter(|(_, number)| keep(*number));
        self.with_robots(kept.flat_map(|(line, _)| line).copied().collect())
    }

    /// Each rule as a disallow, with the other rules gone and all else in place.
    pub(super) fn lone_rules(&self) -> impl Iterator<Item = Self> {
        let rules: Vec<_> = records(&self.robots, &READER)
            .filter(is_rule)
            .map(|rule| rule.line.number)
            .collect();
        let disallows = self.with_parts(|record| {
            (record.key == Key::Allow).then(|| (record.name, b"Disallow".into()))
        });
        rules
            .clone()
            .into_iter()
            .map(move |kept| disallows.with_lines(|line| line == kept || !rules.contains(&line)))
    }

    /// Each rule alone, as a disallow for the crawler.
    pub(super) fn single_rules(&self) -> impl Iterator<Item = Self> {
        records(&self.robots, &READER).filter(is_rule).map(|rule| {
            let robots = [
                b"User-agent: ",
                PLAIN_AGENT.as_bytes(),
                b"\n",
                &respelt(b"Disallow", &rule),
                b"\n",
            ]
            .concat();
            Self {
                agent: PLAIN_AGENT.into(),
                ..self.with_robots(robots)
            }
        })
    }
}
