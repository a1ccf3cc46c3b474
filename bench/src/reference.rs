//! The reference against other parsers, and the oracle against one reader.

use std::hint::black_box;
use std::panic;
use std::process::Command;

use robotparser::service::RobotsTxtService;
use robots_conformance::implementation::manifest::Manifest;
use robots_conformance::source::differential::Probe;
use robots_reference::{Oracle, Readings, RobotsTxt};
use url::Url;

use crate::inputs::Inputs;
use crate::root;
use crate::timing::{print_cost, print_speed, time};

/// Parses the file, and gives a verdict on the first URL.
type Parser = fn(&Probe) -> Option<bool>;

const RUST_PARSERS: [(&str, Parser); 5] = [
    ("cylon", cylon),
    ("robotparser", robotparser),
    ("robotstxt", robotstxt),
    ("robotxt", robotxt),
    ("texting_robots", texting_robots),
];

fn cylon(probe: &Probe) -> Option<bool> {
    let compiler = cylon::Compiler::new(&probe.agent);
    let compiled = pollster::block_on(compiler.compile(&probe.robots[..])).ok()?;
    Some(compiled.allow(probe.urls[0].strip_prefix("http://example.com")?))
}

fn robotparser(probe: &Probe) -> Option<bool> {
    let (url, text) = (
        Url::parse(&probe.urls[0]).ok()?,
        String::from_utf8_lossy(&probe.robots),
    );
    let robots = robotparser::parser::parse_robots_txt(url.origin(), &text).get_result();
    Some(robots.can_fetch(&probe.agent, &url))
}

fn robotstxt(probe: &Probe) -> Option<bool> {
    let text = String::from_utf8_lossy(&probe.robots);
    let mut matcher = robotstxt::DefaultMatcher::default();
    Some(matcher.one_agent_allowed_by_robots(&text, &probe.agent, &probe.urls[0]))
}

fn robotxt(probe: &Probe) -> Option<bool> {
    let robots = robotxt::Robots::parse(&probe.robots, &probe.agent);
    Some(robots.is_url_allowed(&probe.urls[0].parse().ok()?))
}

fn texting_robots(probe: &Probe) -> Option<bool> {
    let robots = texting_robots::Robot::new(&probe.agent, &probe.robots).ok()?;
    Some(robots.allowed(&probe.urls[0]))
}

pub fn against_other_parsers(inputs: &Inputs) -> anyhow::Result<()> {
    let [one, hundred] = [1, 100].map(|count| one_reader(inputs, Readings::GOOGLE, count));
    let what = |verdicts| format!("reference, parse and {verdicts}, {}", inputs.name);
    print_speed(
        &what("1 verdict"),
        one,
        "Google's parser",
        google(inputs, 1)?,
    );
    print_speed(
        &what("100 verdicts"),
        hundred,
        "Google's parser",
        google(inputs, 100)?,
    );

    // Some of them panic on some files.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let on_all = |parser: Parser| {
        time(|| {
            inputs
                .probes
                .iter()
                .filter_map(|probe| panic::catch_unwind(|| parser(probe)).ok())
                .count()
        })
    };
    let times = RUST_PARSERS.map(|(name, parser)| (name, on_all(parser)));
    panic::set_hook(hook);
    if let Some((name, fastest)) = times.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)) {
        print_speed(
            &what("1 verdict"),
            one,
            &format!("{name}, the fastest of five Rust parsers"),
            fastest,
        );
    }
    Ok(())
}

pub fn three_valued(inputs: &Inputs) {
    for count in [1, 100] {
        let oracle = time(|| {
            inputs
                .probes
                .iter()
                .for_each(|probe| ask_oracle(probe, count))
        });
        let what = format!("three-valued, parse and {count}, {}", inputs.name);
        print_cost(
            &what,
            oracle,
            "one set of readings",
            one_reader(inputs, Readings::RFC9309, count),
        );
    }
}

fn ask_oracle(probe: &Probe, count: usize) {
    let oracle = Oracle::new(&probe.robots, &probe.agent, Readings::RFC9309);
    for url in &probe.urls[..count] {
        black_box(oracle.answer(url));
    }
}

fn one_reader(inputs: &Inputs, reader: Readings, count: usize) -> f64 {
    time(|| {
        for probe in &inputs.probes {
            let group = RobotsTxt::parse(&probe.robots, &reader).group_for(&probe.agent, &reader);
            for url in &probe.urls[..count] {
                black_box(group.decide(url, &reader));
            }
        }
    })
}

fn google(inputs: &Inputs, count: usize) -> anyhow::Result<f64> {
    let python = Manifest::read(&root().join("adapters/google"))?
        .install()?
        .words
        .remove(0);
    let urls = tempfile::NamedTempFile::new()?;
    std::fs::write(
        &urls,
        serde_json::to_vec(&Vec::from_iter(
            inputs.probes.iter().map(|probe| &probe.urls),
        ))?,
    )?;
    let mut command = Command::new(python);
    command
        .arg(root().join("bench/google.py"))
        .args([inputs.folder.path(), urls.path()])
        .arg(count.to_string());
    Ok(String::from_utf8(command.output()?.stdout)?
        .trim()
        .parse()?)
}
