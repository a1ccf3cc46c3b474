//! One verdict, and the grounds for it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use robots_reference::fetch::Policy;
use robots_reference::{Answer, Chosen, Match, Question, Readings, Reason, Verdict};

use super::agent::{Agent, ParsedFile, Query};
use super::oracles::Oracles;
use super::{CrawlerRule, Explained, Inside, Matched, Open, Outcome, UnderReading, Why};
use crate::site::input::Page;
use crate::site::probe::{Budget, Shape, TooComplex};
use crate::site::{crawlers, wording};

const MOST_MATCHES: usize = 20;

/// For a folder: how many rules are tried, and how many of them are mentioned.
const MOST_TRIED: usize = 200;
const MOST_MENTIONED: usize = 5;

/// Explains the verdicts of one file.
pub struct Explainer<'a> {
    policy: Policy<'a>,
    last_agent_lines: Vec<usize>,
    oracles: Oracles<'a>,
    budget: Budget,
}

impl<'a> Explainer<'a> {
    pub fn new(file: &ParsedFile, policy: Policy<'a>, budget: Budget) -> Self {
        Self {
            policy,
            last_agent_lines: file.last_agent_lines(),
            oracles: Oracles::default(),
            budget,
        }
    }

    /// `folder` is the page's path, if URLs inside it are to be looked at too.
    pub fn explain(
        &mut self,
        agent: &'a Agent<'a>,
        page: &Page,
        folder: Option<&str>,
    ) -> Result<Explained, TooComplex> {
        let (url, query) = (page.url.as_str(), &agent.query);
        let oracle = self.oracles.get(query, query.readings);
        let lookup = oracle.indexed.look_up(url, &self.budget)?;
        let answer = lookup.answer();
        let outcome = Outcome::from(answer);
        let group_line = match lookup.group().chosen {
            Chosen::Named(line) | Chosen::Global(line) => Some(line),
            Chosen::None => None,
        };
        let mut matches = lookup.group().matches(url, &query.readings);
        matches.sort_by_key(|found| (Reverse(found.octets), found.rule.verdict));
        let (reason, open) = match answer {
            Answer::Determined(decision) => match decision.reason {
                Reason::Rule(_) => (Why::Rule, None),
                Reason::RobotsTxt => (Why::RobotsTxt, None),
                Reason::NoMatch if group_line.is_none() => (Why::NoGroup, None),
                Reason::NoMatch => (Why::NoMatch, None),
            },
            Answer::Open(question) => (Why::Open, Some(self.open(query, url, question)?)),
        };
        let google = self.outcome(&agent.google_query, Readings::GOOGLE, url)?;
        let crawler_rule = match &query.special {
            Some(rule) => Some(CrawlerRule {
                rule: rule.text.clone(),
                source: rule.source,
                profile_alone: self.outcome(&agent.profile_query, query.readings, url)?,
            }),
            None => None,
        };
        let inside = match folder.zip(answer.verdict()) {
            Some((path, verdict)) => self.inside(query, path, verdict)?,
            None => Vec::new(),
        };
        Ok(self.by_policy(Explained {
            url: page.url.clone(),
            agent: agent.name.into(),
            purpose: crawlers::named(agent.name).map(|(_, crawler)| crawler.purpose),
            outcome,
            reason,
            file: 0,
            robots_txt: page.robots_txt.clone(),
            group_line,
            matches: matches.iter().take(MOST_MATCHES).map(matched).collect(),
            more_matches: (matches.len() > MOST_MATCHES).then(|| matches.len() - MOST_MATCHES),
            open,
            google: (google.verdict != outcome.verdict).then_some(google),
            crawler_rule,
            inside,
            notes: agent.notes.clone(),
        }))
    }

    fn outcome(
        &mut self,
        query: &'a Query<'a>,
        readings: Readings,
        url: &str,
    ) -> Result<Outcome, TooComplex> {
        let oracle = self.oracles.get(query, readings);
        Ok(oracle.indexed.look_up(url, &self.budget)?.answer().into())
    }

    /// The verdict under each reading of the question that leaves it open.
    fn open(
        &mut self,
        query: &'a Query<'a>,
        url: &str,
        question: Question,
    ) -> Result<Open, TooComplex> {
        let (mut readings, mut agent_lines) = (Vec::new(), BTreeSet::new());
        for &reading in question.readings() {
            let outcome = self.outcome(query, query.readings.pin(reading), url)?;
            agent_lines.extend(outcome.line.and_then(|line| self.agent_line_above(line)));
            readings.push(UnderReading {
                reading: reading.id(),
                outcome,
            });
        }
        Ok(Open {
            question: question.id(),
            about: wording::topic(question),
            readings,
            agent_lines: agent_lines.into_iter().collect(),
        })
    }

    fn agent_line_above(&self, rule: usize) -> Option<usize> {
        let above = self.last_agent_lines.partition_point(|&line| line < rule);
        self.last_agent_lines[..above].last().copied()
    }

    /// URLs inside a folder, given as a path, that do not share its verdict.
    fn inside(
        &mut self,
        query: &'a Query<'a>,
        path: &str,
        verdict: Verdict,
    ) -> Result<Vec<Inside>, TooComplex> {
        let oracle = self.oracles.get(query, query.readings);
        let (folder, opposing) = (Shape::of(path.as_bytes()), oracle.opposing(verdict));
        let examples = (opposing.plain_under(&folder))
            .chain(opposing.gapped_near(&folder))
            .take(MOST_TRIED)
            .filter(|rule| rule.is_short())
            .filter_map(|rule| folder.and(rule))
            .map(|both| both.example());
        let mut found: Vec<Inside> = Vec::new();
        for url in examples.chain([folder.general("x")]) {
            let answer = oracle.indexed.look_up(&url, &self.budget)?.answer();
            let outcome = Outcome::from(answer);
            let is_new = found.iter().all(|known| known.outcome != outcome);
            if is_new && answer.verdict() != Some(verdict) {
                found.push(Inside { url, outcome });
            }
            if found.len() == MOST_MENTIONED {
                break;
            }
        }
        Ok(found)
    }

    /// Where the site served no file, the lines of the one that stands in for it are no grounds.
    fn by_policy(&self, result: Explained) -> Explained {
        let reason = match self.policy {
            Policy::Rules(_) => return result,
            Policy::AllowAll => Why::Unavailable,
            Policy::DisallowAll if result.reason == Why::RobotsTxt => Why::RobotsTxt,
            Policy::DisallowAll => Why::Unreachable,
        };
        let without_line = |outcome| Outcome {
            line: None,
            ..outcome
        };
        Explained {
            outcome: without_line(result.outcome),
            google: result.google.map(without_line),
            reason,
            group_line: None,
            matches: Vec::new(),
            ..result
        }
    }
}

fn matched(found: &Match) -> Matched {
    Matched {
        outcome: Outcome {
            verdict: wording::outcome(Some(found.rule.verdict)),
            line: Some(found.rule.line),
        },
        octets: found.octets,
    }
}

impl From<Answer<'_>> for Outcome {
    fn from(answer: Answer) -> Self {
        let line = match answer {
            Answer::Determined(decision) => decision.line(),
            Answer::Open(_) => None,
        };
        Self {
            verdict: wording::outcome(answer.verdict()),
            line,
        }
    }
}
