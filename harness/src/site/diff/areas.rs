//! Searching for URLs that two sets of rules treat differently.
//!
//! Such a URL is decided, on one side at least, by a rule that the other side lacks. So we try
//! examples of each of those rules, and of its overlap with each rule of the opposite verdict.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};

use robots_reference::{Answer, Readings, Reason, Rule, Verdict};

use super::Area;
use crate::site::probe::{Audience, Budget, IndexedOracle, Overlaps, Shape, TooComplex};
use crate::site::wording;

/// Characters that no reading treats specially, to fill an example's gaps with.
const FILLERS: &str = "xzqjkwvy_~-XZQJKWVY";

/// Overlaps are as many as the square of the rules. The changed rules share so many areas from
/// them, and each gets a few at least.
const MOST_OVERLAPS: usize = 1000;
const LEAST_OVERLAPS_EACH: usize = 3;

/// One side of a comparison.
pub struct Rules<'r, 'a> {
    pub audience: &'r Audience<'a>,
    readings: Readings,
    set: BTreeSet<(Verdict, &'a [u8])>,
    prepared: OnceCell<Prepared<'a>>,
}

struct Prepared<'a> {
    oracle: IndexedOracle<'a>,
    allows: Overlaps,
    disallows: Overlaps,
    /// How often each ASCII character occurs in a pattern.
    octets: Vec<u32>,
}

impl<'r, 'a> Rules<'r, 'a> {
    pub fn new(audience: &'r Audience<'a>, readings: Readings) -> Self {
        let rules = audience
            .rules
            .iter()
            .filter(|rule| !rule.pattern.is_empty());
        let set = rules.map(|rule| (rule.verdict, rule.pattern)).collect();
        Self {
            audience,
            readings,
            set,
            prepared: OnceCell::new(),
        }
    }

    /// Equal for sides that differ only in order, repetition and empty rules.
    pub fn identity(&self) -> impl std::hash::Hash + Eq + use<'a> {
        (self.set.clone(), self.audience.delay.map(f64::to_bits))
    }

    fn prepared(&self) -> &Prepared<'a> {
        self.prepared.get_or_init(|| {
            let rules = &self.audience.rules;
            let mut octets = vec![0; 128];
            for &octet in rules
                .iter()
                .flat_map(|rule| rule.pattern)
                .filter(|it| it.is_ascii())
            {
                octets[usize::from(octet)] += 1;
            }
            Prepared {
                oracle: IndexedOracle::for_rules(rules, self.readings),
                allows: Overlaps::new(rules.iter(), Verdict::Allow),
                disallows: Overlaps::new(rules.iter(), Verdict::Disallow),
                octets,
            }
        })
    }

    /// The shapes of the opposite rules that may overlap with this one.
    fn opponents<'s>(&'s self, rule: &Rule, shape: &'s Shape) -> impl Iterator<Item = &'s Shape> {
        let opposing = match rule.verdict {
            Verdict::Allow => &self.prepared().disallows,
            Verdict::Disallow => &self.prepared().allows,
        };
        // Where one plain prefix extends another, the longer one's own example shows all.
        let is_wild = rule.pattern.contains(&b'*');
        let plain = opposing.plain_under(shape).take_while(move |_| is_wild);
        plain.chain(opposing.gapped_near(shape))
    }

    /// The verdict, and the rule that decides for the usual readings.
    fn decide(
        &self,
        url: &str,
        budget: &Budget,
    ) -> Result<(Option<Verdict>, Option<Rule<'a>>), TooComplex> {
        let lookup = self.prepared().oracle.look_up(url, budget)?;
        let answer = lookup.answer();
        let decision = match answer {
            Answer::Determined(decision) => decision,
            Answer::Open(_) => lookup.decide(self.readings),
        };
        let rule = match decision.reason {
            Reason::Rule(winner) => Some(winner.rule),
            Reason::RobotsTxt | Reason::NoMatch => None,
        };
        Ok((answer.verdict(), rule))
    }
}

/// What a search came up with.
pub struct Found {
    /// One example for each area whose verdict changed.
    pub areas: Vec<Area>,
    /// Some changed rule has more overlaps than were tried.
    pub is_sample: bool,
}

pub fn between<'a>(
    old: &Rules<'_, 'a>,
    new: &Rules<'_, 'a>,
    budget: &Budget,
) -> Result<Found, TooComplex> {
    budget.spend((old.set.len() + new.set.len()) / 8)?;
    let uses = |c: &char| {
        [old, new]
            .map(|side| side.prepared().octets[*c as usize])
            .iter()
            .sum::<u32>()
    };
    let filler = FILLERS
        .chars()
        .min_by_key(uses)
        .map(String::from)
        .unwrap_or_default();
    let mut search = Search {
        old,
        new,
        filler,
        budget,
        areas: Vec::new(),
        told: HashSet::new(),
    };
    let mut unproven = Vec::new();
    for (side, other) in [(new, old), (old, new)] {
        let is_changed = |rule: &&Rule| {
            !rule.pattern.is_empty() && !other.set.contains(&(rule.verdict, rule.pattern))
        };
        for rule in side.audience.rules.iter().filter(is_changed) {
            let shape = Shape::of(rule.pattern);
            if !search.finds(&shape, rule)? {
                unproven.push((rule, shape, other));
            }
        }
    }
    let share = (MOST_OVERLAPS / unproven.len().max(1)).max(LEAST_OVERLAPS_EACH);
    let mut is_sample = false;
    for (rule, shape, other) in &unproven {
        let mut proofs = 0;
        for opponent in other.opponents(rule, shape) {
            if proofs == share {
                is_sample = true;
                break;
            }
            proofs += usize::from(search.finds_in_overlap(shape, opponent, rule)?);
        }
    }
    let areas = search.areas;
    Ok(Found { areas, is_sample })
}

struct Search<'s, 'a> {
    old: &'s Rules<'s, 'a>,
    new: &'s Rules<'s, 'a>,
    filler: String,
    budget: &'s Budget,
    areas: Vec<Area>,
    told: HashSet<[(Option<Verdict>, Option<usize>); 2]>,
}

impl Search<'_, '_> {
    fn finds_in_overlap(
        &mut self,
        shape: &Shape,
        opponent: &Shape,
        rule: &Rule,
    ) -> Result<bool, TooComplex> {
        self.budget.spend(1)?;
        let mut overlaps = vec![shape.and(opponent), opponent.and(shape)];
        overlaps.dedup();
        let mut is_proven = false;
        for overlap in overlaps.iter().flatten() {
            is_proven |= self.finds(overlap, rule)?;
        }
        Ok(is_proven)
    }

    /// Notes the changes among a shape's examples. Is one of them this rule's doing?
    fn finds(&mut self, shape: &Shape, rule: &Rule) -> Result<bool, TooComplex> {
        let mut urls = vec![
            shape.example(),
            shape.filled(""),
            shape.general(&self.filler),
        ];
        urls.dedup();
        for url in urls {
            let sides = [
                self.old.decide(&url, self.budget)?,
                self.new.decide(&url, self.budget)?,
            ];
            let [(before, old_rule), (after, new_rule)] = sides;
            if before == after {
                continue;
            }
            // An open verdict may have no deciding rule; the rule being tried then marks the area.
            let area = sides.map(|(verdict, decider)| {
                (
                    verdict,
                    decider
                        .or(verdict.is_none().then_some(*rule))
                        .map(|it| it.line),
                )
            });
            if self.told.insert(area) {
                self.areas.push(Area {
                    url,
                    before: wording::outcome(before),
                    after: wording::outcome(after),
                    old_rule: old_rule.as_ref().map(wording::rule),
                    new_rule: new_rule.as_ref().map(wording::rule),
                });
            }
            if [old_rule, new_rule].contains(&Some(*rule)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
