//! Crawlers that end up with other rules than their groups suggest.

use std::collections::HashSet;

use robots_reference::{Group, Reason, Record, Rule, Verdict};

use super::{ANY_PATH, Analysis, Code, Diagnostic, disallowed_examples, disallows};
use crate::report::visible::short;
use crate::site::crawlers::{self, Obeys};
use crate::site::probe::{GLOBAL, Shape, TooComplex};
use crate::site::wording;

pub fn check(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    let mut found = dropped_rules(analysis)?;
    let groups = analysis.file.groups.iter();
    found.extend(groups.filter_map(|group| joined_agents(group, analysis)));
    Ok(found)
}

/// Only a rule ends a run of agents, though people expect a blank line or another directive to.
fn joined_agents(group: &Group, analysis: &Analysis) -> Option<Diagnostic> {
    let rule = disallows(&group.rules).next()?;
    let is_blank = |number| analysis.line(number).text.trim_ascii().is_empty();
    let is_double_spaced = is_blank(group.agents.last()?.line.number + 1);
    let first_other = group.others.first().map(|other| other.line.number);
    let looks_apart = |(earlier, later): &(&Record, &Record)| {
        let mut between = earlier.line.number + 1..later.line.number;
        // A long list may be set in paragraphs, but `*` is not put in one with others.
        let is_paragraph = group.agents.len() > 2 && earlier.value != GLOBAL.as_bytes();
        first_other.is_some_and(|line| between.contains(&line))
            || !is_double_spaced && !is_paragraph && between.any(is_blank)
    };
    let mut neighbours = group.agents.iter().zip(&group.agents[1..]);
    let (earlier, later) = neighbours.find(looks_apart)?;
    let [first, second] = [earlier, later].map(|agent| short(agent.value));
    if first.eq_ignore_ascii_case(&second) || analysis.is_faulty(earlier.line.number) {
        return None;
    }
    let line = later.line.number;
    let message = format!("`{first}` shares one group with `{second}` on line {line}");
    let diagnostic = Diagnostic::new(Code::JoinedAgents, message)
        .at(earlier.line, earlier.value)
        .effect(format!(
            "only a rule ends a list of agents, so {} binds `{first}` too",
            wording::cited(rule)
        ))
        .fix(format!(
            "give `{first}` a rule of its own, if only `Disallow:` with no path"
        ))
        .example(Shape::of(rule.pattern).example());
    Some(diagnostic)
}

/// A group that repeats one of the rules for `*`, or speaks of the whole site, was written knowingly.
fn dropped_rules(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    let Some((everyone, _)) = analysis.audiences.named(GLOBAL) else {
        return Ok(Vec::new());
    };
    if analysis.decide(everyone, ANY_PATH)?.verdict == Verdict::Disallow {
        return Ok(Vec::new());
    }
    let global = analysis.rules(everyone);
    let patterns: HashSet<_> = disallows(global).map(|rule| rule.pattern).collect();
    let paths: Vec<_> = disallowed_examples(global).collect();
    let is_knowing = |rule: &Rule| {
        rule.pattern.is_empty() || patterns.contains(rule.pattern) || analysis.is_faulty(rule.line)
    };
    let mut found = Vec::new();
    for (place, audience) in analysis.audiences.all.iter().enumerate() {
        let Some((name, line)) = audience.agents.iter().find(|(name, _)| obeys_global(name)) else {
            continue;
        };
        if audience.rules.iter().any(is_knowing)
            || analysis.is_faulty(*line)
            || analysis.decide(place, ANY_PATH)?.reason != Reason::NoMatch
        {
            continue;
        }
        for path in &paths {
            if analysis.decide(place, path)?.reason == Reason::NoMatch
                && analysis.decide(everyone, path)?.verdict == Verdict::Disallow
            {
                found.push(freed(name).on(analysis.line(*line)).example(path));
                break;
            }
        }
    }
    Ok(found)
}

fn obeys_global(name: &str) -> bool {
    crawlers::named(name).is_none_or(|(_, crawler)| crawler.obeys != Obeys::NamedOnly)
}

fn freed(name: &str) -> Diagnostic {
    let message = format!("this group frees `{name}` from the rules for `*`");
    Diagnostic::new(Code::DropsGlobalRules, message)
        .effect(
            "a crawler with a group of its own obeys only that, \
             so it may fetch what others may not",
        )
        .fix("repeat the rules for `*` here; or add `Allow: /` to say that this is meant")
}
