//! The laws of the reference, as seeded property tests.

use std::process::ExitCode;

use arbitrary::Unstructured;
use libtest_mimic::{Arguments, Trial};
use robots_conformance::laws::LAWS;
use robots_conformance::source::differential::Probe;
use robots_conformance::source::generator::entropy;

const PROBES: u64 = 6000;

/// Sure and doubtful lines, of which the oracle leaves out those that matter to no reader.
const LINES: [&str; 12] = [
    "User-agent: FooBot\n",
    "User-agent: BarBot\n",
    "User-agent: *\n",
    "User-agent: FooBot2\n",
    "User-agent: BarBot/1\n",
    "User-agent BarBot\n",
    "Disallow: /\n",
    "Disallow: /b\n",
    "Allow: /a\n",
    "Disallow /\n",
    "Alow: /a\n",
    "Crawl-delay: 1\n",
];

/// The generator gives each file few oddities, so one probe in four is made of those lines instead.
fn probe(index: u64) -> Probe {
    if !index.is_multiple_of(4) {
        return Probe::seeded(1, index);
    }
    let mut random = fastrand::Rng::with_seed(index);
    let lines = (0..random.usize(3..=9)).map(|_| LINES[random.usize(..LINES.len())]);
    Probe {
        robots: lines.collect::<String>().into(),
        agent: "FooBot".into(),
        urls: vec!["http://example.com/a".into()],
    }
}

fn main() -> ExitCode {
    let trials = LAWS.map(|(name, law)| {
        let holds = move |index| law(&probe(index), &mut Unstructured::new(&entropy(2, index)));
        Trial::test(name, move || Ok((0..PROBES).try_for_each(holds)?))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}
