//! Many questions to the reference, at a cost that grows with the input and no faster.

mod audience;
mod budget;
mod index;
mod shape;

use robots_reference::{Answer, Chosen, Decision, MergedGroup, Oracle, Readings, Rule};

pub use audience::{Audience, Audiences, GLOBAL, name_in};
pub use budget::{Budget, TooComplex};
use index::Index;
pub use shape::{Overlaps, Shape};

/// An oracle that is shown only the rules that stand a chance with each URL.
pub struct IndexedOracle<'a> {
    oracle: Oracle<'a>,
    index: Index,
}

/// An oracle that is ready for one URL.
pub struct Lookup<'a, 'u> {
    oracle: Oracle<'a>,
    url: &'u str,
}

impl<'a> IndexedOracle<'a> {
    pub fn new(oracle: Oracle<'a>) -> Self {
        let index = Index::new(rules_of(&oracle));
        Self { oracle, index }
    }

    /// For rules that are parsed already, in the file's order.
    pub fn for_rules(rules: &[Rule<'a>], readings: Readings) -> Self {
        let group = MergedGroup {
            chosen: Chosen::None,
            rules: rules.to_vec(),
        };
        Self::new(Oracle {
            permitted: readings,
            groups: vec![(group, None)],
            doubt: None,
        })
    }

    /// The whole group of the usual readings.
    pub fn group(&self) -> &MergedGroup<'a> {
        &self.oracle.groups[0].0
    }

    pub fn look_up<'u>(&self, url: &'u str, budget: &Budget) -> Result<Lookup<'a, 'u>, TooComplex> {
        let oracle = self.only(&self.index.lines_for(url));
        let steps = rules_of(&oracle).map(|rule| budget::steps(rule.pattern, url));
        budget.spend(budget::steps(b"", url) + steps.sum::<usize>())?;
        Ok(Lookup { oracle, url })
    }

    /// The oracle with only the rules on these lines, which are given in order.
    fn only(&self, lines: &[usize]) -> Oracle<'a> {
        let groups = self.oracle.groups.iter().map(|(group, question)| {
            let find = |line| group.rules.binary_search_by_key(line, |rule| rule.line);
            let rules = lines.iter().flat_map(find).map(|at| group.rules[at]);
            let rules = rules.collect();
            (MergedGroup { rules, ..*group }, *question)
        });
        Oracle {
            groups: groups.collect(),
            ..self.oracle
        }
    }
}

impl<'a> Lookup<'a, '_> {
    /// What all permitted readers say.
    pub fn answer(&self) -> Answer<'a> {
        self.oracle.answer(self.url)
    }

    /// What one reader says of the usual group.
    pub fn decide(&self, reader: Readings) -> Decision<'a> {
        self.group().decide(self.url, &reader)
    }

    /// The usual group, less rules that cannot match.
    pub fn group(&self) -> &MergedGroup<'a> {
        &self.oracle.groups[0].0
    }
}

fn rules_of<'o, 'a>(oracle: &'o Oracle<'a>) -> impl Iterator<Item = &'o Rule<'a>> {
    oracle.groups.iter().flat_map(|(group, _)| &group.rules)
}
