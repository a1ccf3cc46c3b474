//! What the groups and rules of a file do, as the reference shows on example paths.

mod agents;
mod blocking;
mod groups;
mod hints;
mod rules;

use std::collections::HashSet;

use robots_reference::{Decision, Line, Readings, RobotsTxt, Rule, Verdict, lines};

use super::{ADDRESSEE, Code, Diagnostic};
use crate::site::probe::{Audiences, Budget, IndexedOracle, Shape, TooComplex};

/// Text that no sound pattern holds.
const UNUSED_TEXT: &str = "\u{1}";

/// A path that only a rule for the whole site matches.
const ANY_PATH: &str = "/\u{1}";

/// How many rules are tried in search of an example.
const MOST_TRIED: usize = 20;

/// Preparing a rule for an audience costs as much as this many comparisons.
const STEPS_PER_RULE: usize = 8;

/// A line that one of the `earlier` diagnostics is on gets none for what it does.
pub fn check(body: &[u8], file: &RobotsTxt, earlier: &[Diagnostic]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let checked = Analysis::new(body, file, earlier).and_then(|analysis| {
        found.extend(blocking::check(&analysis)?);
        found.extend(groups::check(&analysis)?);
        found.extend(agents::check(&analysis)?);
        found.extend(hints::check(&analysis)?);
        found.extend(rules::check(&analysis)?);
        Ok(())
    });
    if let Err(limit) = checked {
        let diagnostic = Diagnostic::new(Code::TooComplex, limit.to_string())
            .effect("each line was checked, but not what all the rules do together")
            .fix("use fewer wildcard rules, and name each crawler in one group only");
        found.push(diagnostic);
    }
    found
}

/// A file, ready for questions about what it does.
struct Analysis<'a> {
    body: &'a [u8],
    file: &'a RobotsTxt<'a>,
    lines: Vec<Line<'a>>,
    faulty_lines: HashSet<usize>,
    audiences: Audiences<'a>,
    /// One for each audience.
    oracles: Vec<IndexedOracle<'a>>,
    budget: Budget,
}

impl<'a> Analysis<'a> {
    fn new(
        body: &'a [u8],
        file: &'a RobotsTxt<'a>,
        earlier: &[Diagnostic],
    ) -> Result<Self, TooComplex> {
        let budget = Budget::for_input(body.len());
        let audiences = Audiences::of(file, ADDRESSEE, &budget)?;
        let rules = || audiences.all.iter().map(|audience| &audience.rules);
        budget.spend(STEPS_PER_RULE * rules().map(Vec::len).sum::<usize>())?;
        let oracles = rules().map(|rules| IndexedOracle::for_rules(rules, Readings::RFC9309));
        Ok(Self {
            body,
            file,
            lines: lines(body).collect(),
            faulty_lines: earlier.iter().filter_map(|found| found.line).collect(),
            oracles: oracles.collect(),
            audiences,
            budget,
        })
    }

    fn line(&self, number: usize) -> Line<'a> {
        self.lines[number - 1]
    }

    /// Is the form of this line wrong?
    fn is_faulty(&self, line: usize) -> bool {
        self.faulty_lines.contains(&line)
    }

    fn rules(&self, audience: usize) -> &[Rule<'a>] {
        &self.audiences.all[audience].rules
    }

    /// Each rule whose line is in good form, once with each audience that it binds.
    fn sound_rules(&self) -> impl Iterator<Item = (usize, &Rule<'a>)> {
        let audiences = self.audiences.all.iter().enumerate();
        audiences
            .flat_map(|(place, audience)| audience.rules.iter().map(move |rule| (place, rule)))
            .filter(|(_, rule)| !rule.pattern.is_empty() && !self.is_faulty(rule.line))
    }

    /// What an audience's rules say of a path, if they are matched as Google does.
    fn decide(&self, audience: usize, path: &str) -> Result<Decision<'a>, TooComplex> {
        let lookup = self.oracles[audience].look_up(path, &self.budget)?;
        Ok(lookup.decide(Readings::GOOGLE))
    }

    fn at_rule(&self, rule: &Rule, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.at(self.line(rule.line), rule.pattern)
    }
}

/// The rules that keep a crawler from something.
fn disallows<'r, 'a>(rules: &'r [Rule<'a>]) -> impl Iterator<Item = &'r Rule<'a>> {
    rules.iter().filter(|rule| {
        rule.verdict == Verdict::Disallow && !matches!(rule.pattern, b"" | b"/robots.txt")
    })
}

/// A path for each of the first of those.
fn disallowed_examples(rules: &[Rule]) -> impl Iterator<Item = String> {
    let first = disallows(rules).take(MOST_TRIED);
    first.map(|rule| Shape::of(rule.pattern).example())
}
