//! The oracles for one file, each built when first needed.

use std::cell::OnceCell;
use std::ptr;

use robots_reference::{Oracle, Readings, Verdict};

use super::agent::Query;
use crate::site::probe::{IndexedOracle, Overlaps};

#[derive(Default)]
pub struct Oracles<'a>(Vec<CachedOracle<'a>>);

/// The oracle for one query under one set of readings.
pub struct CachedOracle<'a> {
    pub indexed: IndexedOracle<'a>,
    query: &'a Query<'a>,
    readings: Readings,
    allows: OnceCell<Overlaps>,
    disallows: OnceCell<Overlaps>,
}

impl<'a> Oracles<'a> {
    pub fn get(&mut self, query: &'a Query<'a>, readings: Readings) -> &CachedOracle<'a> {
        let known = self.0.iter().position(|known| {
            known.readings == readings
                && ptr::eq(&*known.query.body, &*query.body)
                && known.query.token == query.token
        });
        let place = known.unwrap_or_else(|| {
            self.0.push(CachedOracle {
                indexed: IndexedOracle::new(Oracle::new(&query.body, &query.token, readings)),
                query,
                readings,
                allows: OnceCell::new(),
                disallows: OnceCell::new(),
            });
            self.0.len() - 1
        });
        &self.0[place]
    }
}

impl CachedOracle<'_> {
    /// The rules that give the other verdict.
    pub fn opposing(&self, verdict: Verdict) -> &Overlaps {
        let (rules, opposite) = match verdict {
            Verdict::Allow => (&self.disallows, Verdict::Disallow),
            Verdict::Disallow => (&self.allows, Verdict::Allow),
        };
        rules.get_or_init(|| Overlaps::new(self.indexed.group().rules.iter(), opposite))
    }
}
