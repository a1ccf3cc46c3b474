//! What a change to a robots.txt does, crawler by crawler.

mod areas;
mod text;

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Context, bail};
use robots_cases::Expect;
use robots_reference::{Profile, Question, Reader, Reading, Readings, RobotsTxt};
use serde::Serialize;

pub use text::Text;

use super::input::Input;
use super::probe::{Audience, Audiences, Budget, GLOBAL, TooComplex};
use super::{crawlers, lint};
use crate::report::visible;
use areas::Rules;

/// What changed in effect. This is what `diff --format json` prints.
#[derive(Debug, Default, Serialize)]
pub struct Diff {
    /// What changed for whom.
    pub changes: Vec<Change>,
    /// The sitemaps that only one file lists.
    pub sitemaps: Sitemaps,
    /// What is amiss with either input as a whole.
    pub notes: Vec<String>,
}

/// What changed for some crawlers, alike for each.
#[derive(Debug, PartialEq, Serialize)]
pub struct Change {
    /// Their names; `*` is everyone without a group of their own.
    pub agents: Vec<String>,
    /// Set if only Google's parser sees this change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_under: Option<robots_cases::Profile>,
    /// The areas of the site whose verdict changed.
    pub areas: Vec<Area>,
    /// Set if so many rules overlap that only some of the areas that they share are listed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_sample: bool,
    /// The crawl delay before and after, in seconds, if it changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crawl_delay: Option<[Option<f64>; 2]>,
}

/// The URLs that one rule decided before and another decides now.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Area {
    /// One of them.
    pub url: String,
    /// Its old verdict.
    pub before: Expect,
    /// Its new verdict.
    pub after: Expect,
    /// The rule that decided, if one did.
    pub old_rule: Option<String>,
    /// The rule that decides now, if one does.
    pub new_rule: Option<String>,
}

/// The sitemaps that only one file lists.
#[derive(Debug, Default, Serialize)]
pub struct Sitemaps {
    /// Only in the new file.
    pub added: Vec<String>,
    /// Only in the old file.
    pub removed: Vec<String>,
}

impl Diff {
    /// Compares two files under these readings, and adds what only Google's parser would notice.
    pub fn of(old: &Input, new: &Input, readings: Readings) -> anyhow::Result<Self> {
        let mut diff = Self::default();
        for input in [old, new] {
            let caveats = lint::caveats(input).map(|caveat| format!("{}: {caveat}", input.name));
            diff.notes.extend(caveats);
            let Some(fetched) = input.fetched() else {
                continue;
            };
            if let Some(cause) = fetched.network_error() {
                bail!("cannot fetch {}: {cause}", input.name);
            }
            if input.body().is_none() {
                let (summary, meaning) = (fetched.summary(), fetched.meaning(readings.profile()));
                diff.notes
                    .push(format!("{} gave {summary}: {meaning}", input.name));
            }
        }
        let context = || format!("cannot compare {} with {}", old.name, new.name);
        diff.changes = changes([old, new], readings).with_context(context)?;
        if readings.profile() != Profile::Google {
            let googles = changes([old, new], Readings::GOOGLE).with_context(context)?;
            diff.add_googles(googles);
        }
        let [before, after] = [old, new].map(|input| sitemaps(input, readings));
        diff.sitemaps = Sitemaps {
            added: after.difference(&before).map(visible::text).collect(),
            removed: before.difference(&after).map(visible::text).collect(),
        };
        Ok(diff)
    }

    /// Do the two files have the same effect?
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
            && self.sitemaps.added.is_empty()
            && self.sitemaps.removed.is_empty()
    }

    fn add_googles(&mut self, googles: Vec<Change>) {
        let mut change_of = HashMap::new();
        for (place, change) in self.changes.iter().enumerate() {
            change_of.extend(change.agents.iter().map(|agent| (agent, place)));
        }
        let decided = |area: &Area| (area.old_rule.clone(), area.new_rule.clone());
        let told: Vec<(HashSet<_>, HashSet<_>)> = (self.changes.iter())
            .map(|change| {
                change
                    .areas
                    .iter()
                    .map(|area| (&area.url, decided(area)))
                    .unzip()
            })
            .collect();
        let mut more = Vec::new();
        for change in googles {
            let mut by_told: Vec<(Option<usize>, Vec<String>)> = Vec::new();
            let mut places = HashMap::new();
            for agent in change.agents {
                let told = change_of.get(&agent).copied();
                let place = *places.entry(told).or_insert(by_told.len());
                if place == by_told.len() {
                    by_told.push((told, Vec::new()));
                }
                by_told[place].1.push(agent);
            }
            for (place, agents) in by_told {
                let is_new = |area: &&Area| {
                    place.map(|place| &told[place]).is_none_or(|(urls, rules)| {
                        !urls.contains(&area.url) && !rules.contains(&decided(area))
                    })
                };
                let areas: Vec<_> = change.areas.iter().filter(is_new).cloned().collect();
                if !areas.is_empty() {
                    let only_under = Some(robots_cases::Profile::Google);
                    more.push(Change {
                        agents,
                        only_under,
                        areas,
                        is_sample: change.is_sample,
                        crawl_delay: None,
                    });
                }
            }
        }
        self.changes.append(&mut more);
    }
}

/// Someone reads past 500 KiB, so a change there is a change.
fn parsed(input: &Input, readings: Readings) -> (RobotsTxt<'_>, Readings) {
    let reader = match readings.is_open(Question::SizeLimit) {
        true => readings.pin(Reading::Unlimited),
        false => readings,
    };
    (
        RobotsTxt::parse(input.policy(readings).robots_txt(), &reader),
        reader,
    )
}

fn sitemaps(input: &Input, readings: Readings) -> BTreeSet<&[u8]> {
    let both = [readings, Readings::GOOGLE].map(|readings| parsed(input, readings).0);
    both.iter().flat_map(RobotsTxt::sitemaps).collect()
}

fn changes(inputs: [&Input; 2], readings: Readings) -> Result<Vec<Change>, TooComplex> {
    let sizes = inputs.map(|input| input.body().unwrap_or_default().len());
    let budget = Budget::for_input(sizes.iter().sum());
    let [old, new] = inputs.map(|input| {
        let (file, reader) = parsed(input, readings);
        Audiences::of(&file, reader, &budget)
    });
    let files = [old?, new?];

    // Audiences with equal rules are compared once, however many groups repeat them.
    let nobody = Audience::default();
    let (mut kinds, mut kind_with) = (Vec::new(), HashMap::new());
    let mut kind_of = |audience| {
        let rules = Rules::new(audience, readings);
        let kind = *kind_with.entry(rules.identity()).or_insert(kinds.len());
        if kind == kinds.len() {
            kinds.push(rules);
        }
        kind
    };
    let unruled = kind_of(&nobody);
    let kinds_in = files
        .each_ref()
        .map(|file| file.all.iter().map(&mut kind_of).collect::<Vec<_>>());

    let (mut changes, mut change_for) = (Vec::new(), HashMap::new());
    for name in names(&files) {
        let kind = |side: usize| {
            files[side]
                .obeyed_by(name)
                .map_or(unruled, |(at, _)| kinds_in[side][at])
        };
        let (before, after) = (kind(0), kind(1));
        if before == after {
            continue;
        }
        let place = *change_for.entry((before, after)).or_insert(changes.len());
        if place == changes.len() {
            let delays = [before, after].map(|kind| kinds[kind].audience.delay);
            let found = areas::between(&kinds[before], &kinds[after], &budget)?;
            changes.push(Change {
                agents: Vec::new(),
                only_under: None,
                areas: found.areas,
                is_sample: found.is_sample,
                crawl_delay: (delays[0] != delays[1]).then_some(delays),
            });
        }
        changes[place].agents.push(name.to_owned());
    }
    changes.retain(|change| !change.areas.is_empty() || change.crawl_delay.is_some());
    Ok(changes)
}

/// `*`, everyone that either file names, and the known crawlers that fall back on one of those.
fn names<'f>(files: &'f [Audiences; 2]) -> Vec<&'f str> {
    let agents = files
        .iter()
        .flat_map(|file| &file.all)
        .flat_map(|audience| &audience.agents);
    let is_named = |token: &str| files.iter().any(|file| file.named(token).is_some());
    let followers = crawlers::all().filter(|(_, crawler)| crawler.tokens().any(is_named));
    let mut seen = HashSet::new();
    ([GLOBAL].into_iter())
        .chain(agents.map(|(name, _)| name.as_str()))
        .chain(followers.map(|(_, crawler)| crawler.token.as_str()))
        .filter(|name| seen.insert(name.to_lowercase()))
        .collect()
}
