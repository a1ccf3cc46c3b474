//! What each rule does among the others: does it ever win, and do crawlers agree on it?

use std::collections::{HashMap, HashSet};

use robots_reference::{Answer, Match, Question, Readings, Reason, Rule, Verdict};

use super::{Analysis, Code, Diagnostic, UNUSED_TEXT};
use crate::site::probe::{IndexedOracle, Shape, TooComplex};
use crate::site::wording;

/// A rule, and the opposite one that always beats it.
struct Loss<'a> {
    loser: Match<'a>,
    winner: Match<'a>,
}

pub fn check(analysis: &Analysis) -> Result<Vec<Diagnostic>, TooComplex> {
    let (mut losses, mut winners, mut ambiguous) = (HashMap::new(), HashSet::new(), HashMap::new());
    for (audience, rule) in analysis.sound_rules() {
        let (oracle, shape) = (&analysis.oracles[audience], Shape::of(rule.pattern));
        if let Some(loss) = loss(rule, &shape, oracle, analysis)? {
            losses.insert(rule.line, loss);
            continue;
        }
        winners.insert(rule.line);
        if let Some(diagnostic) = ambiguity(rule, &shape.example(), oracle, analysis)? {
            ambiguous.entry(diagnostic.line).or_insert(diagnostic);
        }
    }
    // A rule in a shared group may lose for one crawler and win for another.
    losses.retain(|line, _| !winners.contains(line));
    let mut found = Vec::new();
    for loss in losses.values() {
        // Mending a rule that never wins also mends its rival's ambiguity.
        ambiguous.remove(&Some(loss.winner.rule.line));
        found.push(analysis.at_rule(&loss.loser.rule, never_wins(loss)));
    }
    found.extend(ambiguous.into_values());
    Ok(found)
}

/// Does an opposite rule win even on this one's most general example, by the length of patterns?
fn loss<'a>(
    rule: &Rule,
    shape: &Shape,
    oracle: &IndexedOracle<'a>,
    analysis: &Analysis,
) -> Result<Option<Loss<'a>>, TooComplex> {
    let mut loss = None;
    for path in [shape.general(UNUSED_TEXT), shape.filled("")] {
        let lookup = oracle.look_up(&path, &analysis.budget)?;
        let winner = match lookup.decide(Readings::GOOGLE).reason {
            Reason::Rule(winner) if winner.rule.verdict != rule.verdict => winner,
            _ => return Ok(None),
        };
        let matches = lookup.group().matches(&path, &Readings::GOOGLE);
        let Some(loser) = matches.into_iter().find(|found| found.rule == *rule) else {
            return Ok(None);
        };
        loss.get_or_insert(Loss { loser, winner });
    }
    Ok(loss)
}

fn never_wins(Loss { loser, winner }: &Loss) -> Diagnostic {
    let why = match winner.octets == loser.octets {
        true => "it is as long, and an allow wins a tie",
        false => "it is longer, as Google and most crawlers count",
    };
    let message = format!("this rule always loses to {}", wording::cited(&winner.rule));
    Diagnostic::new(Code::NeverWins, message)
        .effect(format!(
            "that rule matches every URL that this one does; {why}"
        ))
        .fix("remove one of the two, or make the other one narrower")
        .example(Shape::of(loser.rule.pattern).example())
}

/// If crawlers differ on this rule's example: a diagnostic on the rule that is the cause.
fn ambiguity(
    rule: &Rule,
    path: &str,
    oracle: &IndexedOracle,
    analysis: &Analysis,
) -> Result<Option<Diagnostic>, TooComplex> {
    let lookup = oracle.look_up(path, &analysis.budget)?;
    let Answer::Open(question) = lookup.answer() else {
        return Ok(None);
    };
    let cause = match question {
        Question::MostOctets | Question::EscapeWidth => {
            let matches = lookup.group().matches(path, &Readings::RFC9309);
            let rivals = matches.iter().filter(|it| it.rule.verdict != rule.verdict);
            let rival = rivals.max_by_key(|rival| rival.octets);
            rival.map(|rival| unclear_precedence(*rule, rival.rule))
        }
        // Another rule is the cause, and gets its own turn.
        _ if !is_open_alone(rule, path, analysis)? => None,
        Question::InnerDollar => {
            let fix = "write `%24` for a dollar sign; `$` ends a pattern, and only there";
            Some((*rule, fix.into()))
        }
        _ => {
            let fix = "escape the character as it is in the URL, such as `%20` for a space";
            Some((*rule, fix.into()))
        }
    };
    let Some((cause, fix)) = cause.filter(|(cause, _)| !analysis.is_faulty(cause.line)) else {
        return Ok(None);
    };
    let effect = match lookup.decide(Readings::GOOGLE).verdict {
        Verdict::Allow => "Google fetches the example, and others may not",
        Verdict::Disallow => "Google leaves the example alone, and others may fetch it",
    };
    let message = format!("crawlers differ on {}", wording::topic(question));
    let diagnostic = Diagnostic::new(Code::AmbiguousRule, message)
        .effect(effect)
        .fix(fix)
        .example(path);
    Ok(Some(analysis.at_rule(&cause, diagnostic)))
}

/// Which of two rules to mend, and how. One broad wildcard rule may clash with a hundred others,
/// and is one mistake.
fn unclear_precedence<'a>(rule: Rule<'a>, rival: Rule<'a>) -> (Rule<'a>, String) {
    let (wild, other) = match rival.pattern.contains(&b'*') {
        true => (rival, rule),
        false => (rule, rival),
    };
    let fix = match wild.pattern.ends_with(b"*") {
        true => "remove the `*` at the end, which adds nothing to what a pattern matches".into(),
        false => format!(
            "make it clear which should win, this rule or {}: spell out more of the winner's path",
            wording::cited(&other)
        ),
    };
    (wild, fix)
}

/// Do crawlers differ on whether this rule's pattern matches the path at all?
fn is_open_alone(rule: &Rule, path: &str, analysis: &Analysis) -> Result<bool, TooComplex> {
    let disallow = Rule {
        verdict: Verdict::Disallow,
        ..*rule
    };
    let oracle = IndexedOracle::for_rules(&[disallow], Readings::RFC9309);
    let answer = oracle.look_up(path, &analysis.budget)?.answer();
    Ok(answer.verdict().is_none())
}
