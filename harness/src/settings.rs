//! How a run is judged and divided.

use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use robots_cases::{Level, Profile};
use robots_reference::{Question, Reading, Readings};

use crate::report::baseline::Baseline;

/// How long one request of the corpus may take, unless told.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// What every source of checks needs to know.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Whose word counts.
    pub profile: Profile,
    /// Open questions on which the implementation means to take one reading.
    pub pins: Vec<Reading>,
    /// Failures of a lower level are tolerated.
    pub level: Level,
    /// Known failures, which are tolerated too.
    pub baseline: Baseline,
    /// Stop at the first finding.
    pub fail_fast: bool,
    /// How many instances of the implementation run at once.
    pub jobs: NonZero<usize>,
    /// The part of the work to do.
    pub shard: Shard,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            profile: Profile::default(),
            pins: Vec::new(),
            level: Level::Should,
            baseline: Baseline::default(),
            fail_fast: false,
            jobs: NonZero::<usize>::MIN,
            shard: Shard::default(),
        }
    }
}

impl Settings {
    /// The readings that are permitted: the profile's, less those that pins rule out.
    pub fn readings(&self) -> Readings {
        let pins = self.baseline.pins().chain(self.pins.iter().copied());
        pins.fold(readings_of(self.profile), Readings::pin)
    }

    /// Refuses settings that contradict each other.
    pub fn validate(&self) -> anyhow::Result<()> {
        let pinned = self.readings() != readings_of(self.profile) || !self.pins.is_empty();
        ensure!(
            !pinned || self.profile == Profile::Rfc9309,
            "readings can be pinned only under the rfc9309 profile"
        );
        match self.baseline.profile {
            Some(own) if own != self.profile => bail!(
                "the baseline is for the {own} profile, and this run for {}",
                self.profile
            ),
            _ => Ok(()),
        }
    }
}

/// The reference's readings for a profile of the corpus.
pub fn readings_of(profile: Profile) -> Readings {
    match profile {
        Profile::Rfc9309 => Readings::RFC9309,
        Profile::Google => Readings::GOOGLE,
    }
}

/// Finds a reading of an open question by their public names.
pub fn reading_named(question: &str, reading: &str) -> anyhow::Result<Reading> {
    let known = Question::open().find(|known| known.id() == question);
    let Some(readings) = known.map(Question::readings) else {
        let names = Vec::from_iter(Question::open().map(Question::id)).join(", ");
        bail!("unknown question {question:?}; the open questions are {names}");
    };
    let known = readings.iter().find(|known| known.id() == reading);
    known.copied().with_context(|| {
        let names = Vec::from_iter(readings.iter().map(|known| known.id())).join(", ");
        format!("unknown reading {reading:?}; {question} has {names}")
    })
}

/// Part `K` of `N`, written `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    part: usize,
    parts: usize,
}

impl Default for Shard {
    fn default() -> Self {
        Self { part: 1, parts: 1 }
    }
}

impl Shard {
    /// This shard's share: every `N`th item.
    pub fn select<I: Iterator>(self, items: I) -> impl Iterator<Item = I::Item> {
        items.skip(self.part - 1).step_by(self.parts)
    }
}

impl FromStr for Shard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let numbers = text
            .split_once('/')
            .and_then(|(k, n)| Some((k.parse().ok()?, n.parse().ok()?)));
        match numbers {
            Some((part, parts)) if (1..=parts).contains(&part) => Ok(Self { part, parts }),
            _ => bail!("expected K/N with K from 1 to N, such as 2/4"),
        }
    }
}
