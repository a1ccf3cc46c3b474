//! Things that may well be meant.

use std::collections::HashMap;

use bstr::ByteSlice;
use robots_reference::{Group, Rule, Verdict};

use super::{Analysis, Code, Diagnostic};
use crate::report::visible::short;
use crate::site::probe::{Shape, TooComplex};

pub fn check(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    let groups = analysis.file.groups.iter();
    let mut found: Vec<_> = groups.flat_map(|it| repeats(it, analysis)).collect();
    for (audience, rule) in analysis.sound_rules() {
        if let Some(path) = longer_name(rule)
            && analysis.decide(audience, &path)?.line() == Some(rule.line)
        {
            found.push(analysis.at_rule(rule, broad_prefix(rule).example(path)));
        }
    }
    Ok(found)
}

/// The rules that repeat an earlier one of their group, exactly or but for letter case.
fn repeats(group: &Group, analysis: &Analysis) -> Vec<Diagnostic> {
    let (mut exact, mut folded) = (HashMap::new(), HashMap::new());
    let mut found = Vec::new();
    for rule in group.rules.iter().filter(|rule| !rule.pattern.is_empty()) {
        let lower_case = rule.pattern.to_ascii_lowercase();
        let same = *exact.entry((rule.verdict, rule.pattern)).or_insert(rule);
        let similar = *folded.entry(lower_case).or_insert(rule);
        if same.line != rule.line {
            found.push(analysis.at_rule(rule, duplicate(same.line)));
        } else if similar.pattern != rule.pattern {
            found.push(analysis.at_rule(rule, case_variant(similar.line)));
        }
    }
    found
}

fn duplicate(line: usize) -> Diagnostic {
    let message = format!("this rule repeats line {line}");
    Diagnostic::new(Code::DuplicateRule, message)
        .effect("it changes nothing")
        .fix("remove it")
}

fn case_variant(line: usize) -> Diagnostic {
    let message = format!("this pattern and the one on line {line} differ only in letter case");
    Diagnostic::new(Code::CaseVariants, message)
        .effect("paths are case-sensitive, so each rule covers its own spelling and no other")
        .fix("check which spellings the site answers to, and cover each")
}

/// For a disallow that ends in the middle of what could be a longer word: a path with that word.
fn longer_name(rule: &Rule) -> Option<String> {
    let last = rule.pattern.rsplit_str("/").next()?;
    let is_word = last.last()?.is_ascii_alphabetic() && last.find_byteset(".?&=*%").is_none();
    let ending = match last {
        [.., b's' | b'y' | b'h' | b'x'] => "-archive/",
        _ => "s/",
    };
    (is_word && rule.verdict == Verdict::Disallow)
        .then(|| Shape::of(rule.pattern).example() + ending)
}

fn broad_prefix(rule: &Rule) -> Diagnostic {
    let pattern = short(rule.pattern);
    let message = format!("`{pattern}` also blocks longer names");
    Diagnostic::new(Code::BroadPrefix, message)
        .effect("a pattern matches every path that starts with it")
        .fix(format!(
            "write `{pattern}/` for the folder, or `{pattern}$` for the page"
        ))
}
