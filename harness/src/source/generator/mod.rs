//! Makes files, agents and URLs together, so that rules match, nearly match, overlap and tie.
//!
//! Each probe switches on only a few oddities. That way every bug gets inputs in which no other
//! bug has a say.

mod bulk;
mod dice;
mod groups;
mod paths;
mod spelling;

use arbitrary::{Arbitrary, Unstructured};
use robots_reference::Key;

use self::dice::Dice;
use self::paths::Paths;
use super::differential::{Probe, url_for};

/// More than any probe consumes.
const ENTROPY: usize = 2048;

/// One seeded probe in so many is large. It is a prime, so that every job and shard gets its share.
const AMPLE_EVERY: u64 = 97;

/// One in so many is the one before for another crawler, which a cache must not mix up.
const AGAIN_EVERY: u64 = 43;

/// A line before it is spelt.
#[derive(Clone)]
enum Line {
    Record(Key, Vec<u8>),
    Raw(Vec<u8>),
}

impl Probe {
    /// The same seed and index always give the same probe.
    pub fn seeded(seed: u64, index: u64) -> Self {
        if index % AGAIN_EVERY == AGAIN_EVERY - 1 {
            let agent = groups::OTHER_TOKEN.into();
            return Self {
                agent,
                ..Self::seeded(seed, index - 1)
            };
        }
        let bytes = entropy(seed, index);
        let mut bytes = Unstructured::new(&bytes);
        let dice = &mut Dice(&mut bytes);
        if index % AMPLE_EVERY != AMPLE_EVERY - 1 {
            return Self::generate(dice);
        }
        let agent = groups::product_token(dice);
        let turn = seed.wrapping_add(index / AMPLE_EVERY);
        Self::asking(agent, bulk::in_turn(dice, agent, turn))
    }

    fn generate(dice: &mut Dice) -> Self {
        let agent = groups::product_token(dice);
        if dice.one_in(25) {
            return Self::asking(agent, bulk::file(dice, agent));
        }
        let mut paths = Paths::new(dice);
        let lines = groups::lines(dice, agent, &mut paths);
        Self::asking(agent, (spelling::file(dice, &lines), paths.to_ask(dice)))
    }

    /// With each of the paths that makes a fair question, once.
    fn asking(agent: &str, (robots, paths): (Vec<u8>, Vec<String>)) -> Self {
        let mut urls = Vec::new();
        for url in paths.iter().filter_map(|path| url_for(path)) {
            if !urls.contains(&url) {
                urls.push(url);
            }
        }
        if urls.is_empty() {
            urls.extend(url_for("/"));
        }
        Self {
            robots,
            agent: agent.into(),
            urls,
        }
    }
}

impl<'a> Arbitrary<'a> for Probe {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self::generate(&mut Dice(bytes)))
    }
}

/// Random bytes to generate from, the same for the same seed and index.
pub fn entropy(seed: u64, index: u64) -> Vec<u8> {
    // Mixed twice, so that neighbouring seeds share no probes.
    let mixed = fastrand::Rng::with_seed(seed).u64(..) ^ index;
    let mut bytes = vec![0; ENTROPY];
    fastrand::Rng::with_seed(mixed).fork().fill(&mut bytes);
    bytes
}
