//! Every command that reads input, at ten times a usual amount of it.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::inputs::Inputs;
use crate::timing::{peak_memory, print_cost, run, time};

/// In the arguments, `*` is the amount; `REAL` is the folder of files, that many times.
const COMMANDS: [(&str, &str, usize); 7] = [
    ("run --cases cases-*.yaml -- SERVE", "cases", 500),
    ("fuzz --seed 1 --checks * -- SERVE", "checks", 50_000),
    (
        "replay --shard 1/4 REAL -- SERVE",
        "passes over a quarter of the files",
        1,
    ),
    (
        "explain --robots old-3000.txt --urls urls-*.txt",
        "URLs",
        1000,
    ),
    ("explain --robots old-*.txt /section-1/page", "rules", 1500),
    ("lint old-*.txt", "rules", 1500),
    ("diff old-*.txt new-*.txt", "rules", 1500),
];

pub fn every_command(binary: &Path, inputs: &Inputs) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    for amount in [500, 1000, 1500, 3000, 5000, 10_000, 15_000] {
        write_inputs(scratch.path(), amount)?;
    }
    for (arguments, unit, usual) in COMMANDS {
        let measure = |amount: usize| {
            let mut command = Command::new(binary);
            for word in arguments.split(' ') {
                match word {
                    "SERVE" => command.arg(binary).arg("serve"),
                    "REAL" => command.args(vec![inputs.folder.path(); amount]),
                    _ => command.arg(word.replace('*', &amount.to_string())),
                };
            }
            (
                time(|| run(command.current_dir(&scratch))),
                peak_memory(&command),
            )
        };
        let ((small, small_memory), (large, large_memory)) = (measure(usual), measure(10 * usual));
        let name = arguments.split(' ').next().unwrap_or_default();
        let what = format!("`{name}`, {} {unit} ({large_memory:.0} MB)", 10 * usual);
        print_cost(
            &what,
            large,
            &format!("{usual} ({small_memory:.0} MB)"),
            small,
        );
    }
    Ok(())
}

fn write_inputs(folder: &Path, amount: usize) -> std::io::Result<()> {
    let write = |name: &str, head: &str, line: &dyn Fn(usize) -> String| {
        fs::write(
            folder.join(name.replace('*', &amount.to_string())),
            head.to_owned() + &String::from_iter((0..amount).map(line)),
        )
    };
    let rule = |n: usize| match n % 10 {
        0 => format!("Disallow: /*?key-{n}=\n"),
        1 => format!("Allow: /section-{}/open\n", n + 1),
        _ => format!("Disallow: /section-{n}/\n"),
    };
    write("old-*.txt", "User-agent: *\n", &rule)?;
    write("new-*.txt", "User-agent: *\n", &|n| rule(n + amount / 10))?;
    write("urls-*.txt", "", &|n| format!("/section-{n}/page\n"))?;
    write("cases-*.yaml", "", &|n| {
        let checks = format!("[{{ url: /{n}/, expect: disallow }}, {{ url: /, expect: allow }}]");
        format!(
            "- {{ id: own/{n}, about: One folder., requirement: prefix-match, robots: \"User-agent: *\\nDisallow: /{n}/\\n\", checks: {checks} }}\n"
        )
    })
}
