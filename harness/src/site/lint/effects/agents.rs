//! The `user-agent` lines that some crawlers miss, where that changes a verdict.

use robots_reference::{BYTE_ORDER_MARK, Group, Oracle, Question, Readings, Record};

use super::{Analysis, Code, Diagnostic, disallowed_examples};
use crate::report::visible::short;
use crate::site::crawlers;
use crate::site::lint::AS_MEANT;
use crate::site::probe::{GLOBAL, IndexedOracle, TooComplex, name_in};

/// How many doubts are put to the oracle, which reads the file anew for each.
const MOST_DOUBTS: usize = 10;

/// A line in which some crawler may not see the token that it is meant for.
struct Doubt<'a> {
    group: &'a Group<'a>,
    token: String,
    question: Question,
    diagnostic: Diagnostic,
}

pub fn check(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    let doubts = (analysis.file.groups.iter())
        .flat_map(|group| group.agents.iter().map(move |agent| (agent, group)))
        .filter(|(agent, _)| !analysis.is_faulty(agent.line.number))
        .filter_map(|(agent, group)| doubt(agent, group));
    let mut found = Vec::new();
    for doubt in doubts.take(MOST_DOUBTS) {
        if let Some(path) = open_example(&doubt, analysis)? {
            found.push(doubt.diagnostic.example(path));
        }
    }
    Ok(found)
}

fn doubt<'a>(agent: &Record, group: &'a Group<'a>) -> Option<Doubt<'a>> {
    let (token, line) = (name_in(agent, AS_MEANT), agent.line);
    let (question, diagnostic) = if line.start == 0 && line.text.starts_with(BYTE_ORDER_MARK) {
        let message = "the file starts with a byte order mark";
        let diagnostic = Diagnostic::new(Code::ByteOrderMark, message)
            .at(line, &line.text[..BYTE_ORDER_MARK.len()])
            .effect("Google skips it, but some crawlers lose this line, and with it the group")
            .fix("save the file as UTF-8 without the mark, or start it with a comment");
        (Question::ByteOrderMark, diagnostic)
    } else if holds_more_than(&token, agent.value) {
        let message = format!("this value holds more than the token `{token}`");
        let fix = match token == GLOBAL {
            true => "write `*` alone for all crawlers, or one crawler's token without a `*`".into(),
            false => format!("write `User-agent: {token}`"),
        };
        let diagnostic = Diagnostic::new(Code::AmbiguousAgent, message)
            .at(line, agent.value)
            .effect(format!(
                "some crawlers read it as `{token}`, and others as a name that is not theirs"
            ))
            .fix(fix);
        (Question::OddAgent, diagnostic)
    } else {
        return None;
    };
    Some(Doubt {
        group,
        token,
        question,
        diagnostic,
    })
}

fn holds_more_than(token: &str, value: &[u8]) -> bool {
    // Google's page says that its crawlers disregard a `*` after their token.
    let is_googles = crawlers::named(token).is_some_and(|(vendor, _)| vendor.name == "Google");
    let without_star = value.strip_suffix(b"*").filter(|_| is_googles);
    !token.eq_ignore_ascii_case(&short(without_star.unwrap_or(value)))
}

/// A path whose verdict depends on the doubt.
fn open_example(doubt: &Doubt, analysis: &Analysis) -> Result<Option<String>, TooComplex> {
    // Only this question stays open, so an open verdict is its doing.
    let readings = Question::open()
        .filter(|&other| other != doubt.question)
        .map(|other| other.readings()[0])
        .fold(Readings::RFC9309, Readings::pin);
    let oracle = IndexedOracle::new(Oracle::new(analysis.body, &doubt.token, readings));
    let everyone = analysis.audiences.named(GLOBAL);
    let global = everyone.map_or(&[][..], |(audience, _)| analysis.rules(audience));
    for path in disallowed_examples(&doubt.group.rules).chain(disallowed_examples(global)) {
        let answer = oracle.look_up(&path, &analysis.budget)?.answer();
        if answer.verdict().is_none() {
            return Ok(Some(path));
        }
    }
    Ok(None)
}
