//! The laws that the reference obeys, for property tests and for fuzzing. Each panics if broken.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use arbitrary::{Result, Unstructured};
use bstr::ByteSlice;
use robots_reference::{
    Answer, BYTE_ORDER_MARK, Group, Oracle, PARSING_LIMIT, Profile, Question, Reader, Reading,
    Readings, RobotsTxt, Verdict, evaluate, lines,
};

use crate::source::differential::Probe;

/// A law draws whatever else it needs from the bytes.
pub type Law = fn(&Probe, &mut Unstructured) -> Result<()>;

/// Every law, by name. All but the last hold under both profiles.
pub const LAWS: [(&str, Law); 7] = [
    ("rule_order_is_irrelevant", rule_order_is_irrelevant),
    ("group_order_is_irrelevant", group_order_is_irrelevant),
    ("inert_lines_change_nothing", inert_lines_change_nothing),
    (
        "line_ends_are_interchangeable",
        line_ends_are_interchangeable,
    ),
    ("an_allow_never_forbids", an_allow_never_forbids),
    ("one_reader_always_answers", one_reader_always_answers),
    (
        "the_search_equals_trying_everything",
        the_search_equals_trying_everything,
    ),
];

/// Holds every law against a probe made from the bytes.
pub fn check_all(bytes: &mut Unstructured) -> Result<()> {
    let probe = bytes.arbitrary()?;
    LAWS.iter().try_for_each(|(_, law)| law(&probe, bytes))
}

fn rule_order_is_irrelevant(probe: &Probe, bytes: &mut Unstructured) -> Result<()> {
    let reader = any_reader(bytes)?;
    let mut groups = groups(probe, reader);
    let before = spelt(probe, &groups);
    groups
        .iter_mut()
        .try_for_each(|group| shuffle(&mut group.rules, bytes))?;
    assert_alike(probe, &before, &spelt(probe, &groups), reader);
    Ok(())
}

/// A last group without rules stays last: anywhere else it would join the next.
fn group_order_is_irrelevant(probe: &Probe, bytes: &mut Unstructured) -> Result<()> {
    let reader = any_reader(bytes)?;
    let mut groups = groups(probe, reader);
    let before = spelt(probe, &groups);
    let with_rules = groups.partition_point(|group| !group.rules.is_empty());
    shuffle(&mut groups[..with_rules], bytes)?;
    assert_alike(probe, &before, &spelt(probe, &groups), reader);
    Ok(())
}

/// Comments, blank lines and other records, anywhere after the first line.
fn inert_lines_change_nothing(probe: &Probe, bytes: &mut Unstructured) -> Result<()> {
    let inert = [
        "\n",
        " \t\n",
        "# Disallow: /\n",
        "Sitemap: /s.xml\n",
        "Crawl-delay: 1\n",
        "Noindex: /\n",
    ];
    let mut after = probe.robots.clone();
    let starts: Vec<_> = lines(&probe.robots)
        .skip(1)
        .take(20)
        .map(|line| line.start)
        .collect();
    for start in starts.into_iter().rev() {
        after.splice(start..start, bytes.choose(&inert)?.bytes());
    }
    assert_alike(
        probe,
        &probe.robots,
        &after,
        *bytes.choose(&[Readings::RFC9309, Readings::GOOGLE])?,
    );
    Ok(())
}

fn line_ends_are_interchangeable(probe: &Probe, bytes: &mut Unstructured) -> Result<()> {
    let mut after = Vec::new();
    for line in lines(&probe.robots) {
        after.extend([line.text, bytes.choose(&["\n", "\r", "\r\n"])?.as_bytes()].concat());
    }
    assert_alike(
        probe,
        &probe.robots,
        &after,
        *bytes.choose(&[Readings::RFC9309, Readings::GOOGLE])?,
    );
    Ok(())
}

/// In a group that has rules already. In one that has none, it would end the run of agents.
fn an_allow_never_forbids(probe: &Probe, bytes: &mut Unstructured) -> Result<()> {
    let reader = any_reader(bytes)?;
    let rules: Vec<_> = groups(probe, reader)
        .into_iter()
        .flat_map(|group| group.rules)
        .collect();
    if rules.is_empty() || probe.robots.len() > PARSING_LIMIT / 4 {
        return Ok(());
    }
    let (line, pattern) = (bytes.choose(&rules)?.line, bytes.choose(&rules)?.pattern);
    let end = lines(&probe.robots)
        .nth(line - 1)
        .map_or(0, |line| line.start + line.text.len());
    let after = [
        &probe.robots[..end],
        b"\nAllow: ",
        &pattern[..bytes.int_in_range(0..=pattern.len())?],
        &probe.robots[end..],
    ]
    .concat();
    for url in &probe.urls {
        let verdict = |robots| evaluate(robots, &probe.agent, url, &reader).verdict;
        assert!(
            verdict(&probe.robots) == Verdict::Disallow || verdict(&after) == Verdict::Allow,
            "{url} in {:?}",
            after.as_bstr()
        );
    }
    Ok(())
}

/// With every question pinned, the oracle is the evaluator.
fn one_reader_always_answers(probe: &Probe, bytes: &mut Unstructured) -> Result<()> {
    let reader = any_reader(bytes)?;
    let oracle = Oracle::new(&probe.robots, &probe.agent, reader);
    for url in &probe.urls {
        let verdict = evaluate(&probe.robots, &probe.agent, url, &reader).verdict;
        assert_eq!(
            oracle.answer(url).verdict(),
            Some(verdict),
            "{url} in {:?}",
            probe.robots.as_bstr()
        );
    }
    Ok(())
}

/// A verdict is open exactly if two readers differ, out of every combination of a reading for
/// each question and subject. Only past the size limit is the oracle more careful than that.
fn the_search_equals_trying_everything(probe: &Probe, bytes: &mut Unstructured) -> Result<()> {
    const MOST_COMBINATIONS: usize = 300;
    let url = bytes.choose(&probe.urls)?;
    if probe.robots.len() > 1000 {
        return Ok(());
    }
    // Some combinations raise questions that others do not, so go on until no new one comes up.
    let (mut table, mut verdicts) = (Table::default(), BTreeSet::new());
    let mut known = None;
    while known.as_ref() != Some(&*table.asked.borrow()) {
        let asked = known.insert(table.asked.borrow().clone());
        let count = asked.iter().fold(1_usize, |count, (question, _)| {
            count.saturating_mul(question.readings().len())
        });
        if count > MOST_COMBINATIONS {
            return Ok(());
        }
        for mut number in 0..count {
            for (question, subject) in asked.iter() {
                let readings = question.readings();
                table.answers.insert(
                    (*question, subject.clone()),
                    readings[number % readings.len()],
                );
                number /= readings.len();
            }
            verdicts.insert(evaluate(&probe.robots, &probe.agent, url, &table).verdict);
        }
    }
    let determined = verdicts.first().copied().filter(|_| verdicts.len() == 1);
    let answer = Oracle::new(&probe.robots, &probe.agent, Readings::RFC9309).answer(url);
    // No single reader takes the whole file for another encoding; the oracle adds that.
    let mut chunks = probe.robots.utf8_chunks();
    let mixes_encodings = !probe.robots.is_utf8() && chunks.any(|it| !it.valid().is_ascii());
    if mixes_encodings && answer == Answer::Open(Question::InvalidUtf8) {
        return Ok(());
    }
    assert_eq!(
        answer.verdict(),
        determined,
        "{url} in {:?}",
        probe.robots.as_bstr()
    );
    Ok(())
}

/// A reader who looks each open question up in a table, and notes that it was asked.
#[derive(Default)]
struct Table {
    answers: BTreeMap<(Question, Vec<u8>), Reading>,
    asked: RefCell<BTreeSet<(Question, Vec<u8>)>>,
}

impl Reader for Table {
    fn profile(&self) -> Profile {
        Profile::Rfc9309
    }

    fn takes(&self, reading: Reading, subject: &[u8]) -> bool {
        let key = (reading.question(), subject.to_vec());
        let answer = self
            .answers
            .get(&key)
            .copied()
            .unwrap_or(key.0.readings()[0]);
        self.asked
            .borrow_mut()
            .extend(Readings::RFC9309.is_open(key.0).then_some(key));
        answer == reading
    }
}

/// Google, or any one reading of each open question.
fn any_reader(bytes: &mut Unstructured) -> Result<Readings> {
    match bytes.ratio(1, 3)? {
        true => Ok(Readings::GOOGLE),
        false => Question::open().try_fold(Readings::RFC9309, |so_far, question| {
            Ok(so_far.pin(*bytes.choose(question.readings())?))
        }),
    }
}

fn groups(probe: &Probe, reader: Readings) -> Vec<Group<'_>> {
    RobotsTxt::parse(&probe.robots, &reader).groups
}

/// The groups' own lines, in their present order. A byte order mark, or a part of one, is left out.
fn spelt(probe: &Probe, groups: &[Group]) -> Vec<u8> {
    let lines: Vec<_> = lines(&probe.robots).collect();
    let numbers = groups.iter().flat_map(|group| {
        (group.agents.iter().map(|agent| agent.line.number))
            .chain(group.rules.iter().map(|rule| rule.line))
    });
    let text = |number: usize| match lines[number - 1].text {
        text if number == 1 => {
            let mark = text
                .iter()
                .take_while(|octet| BYTE_ORDER_MARK.contains(octet));
            &text[mark.count()..]
        }
        text => text,
    };
    numbers
        .flat_map(|number| [b"\n", text(number)].concat())
        .collect()
}

fn shuffle<T>(items: &mut [T], bytes: &mut Unstructured) -> Result<()> {
    fastrand::Rng::with_seed(bytes.arbitrary()?).shuffle(items);
    Ok(())
}

/// No law holds across the size limit, where moving a line can cut it off.
fn assert_alike(probe: &Probe, before: &[u8], after: &[u8], readings: Readings) {
    if before.len().max(after.len()) <= PARSING_LIMIT {
        let (old, new) = (
            Oracle::new(before, &probe.agent, readings),
            Oracle::new(after, &probe.agent, readings),
        );
        for url in &probe.urls {
            assert_eq!(
                old.answer(url).verdict(),
                new.answer(url).verdict(),
                "{url} in {:?} and {:?}",
                before.as_bstr(),
                after.as_bstr()
            );
        }
    }
}
