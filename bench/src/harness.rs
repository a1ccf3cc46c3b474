//! What the harness adds to the time of the parser that it drives.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use robots_conformance::implementation::Reference;
use robots_conformance::implementation::manifest::Manifest;
use robots_conformance::settings::Settings;
use robots_conformance::source::replay;
use robots_reference::Readings;

use crate::inputs::Inputs;
use crate::root;
use crate::timing::{print_cost, print_speed, run, time, time_in_turns};

fn protego() -> anyhow::Result<Vec<String>> {
    Ok(Manifest::read(&root().join("adapters/protego"))?
        .install()?
        .words)
}

pub fn replay(binary: &Path, inputs: &Inputs) -> anyhow::Result<()> {
    let what = format!("`replay` through Protego, {}", inputs.name);
    drive(
        &what,
        binary,
        &["replay", &inputs.folder.path().to_string_lossy()],
    )
}

pub fn fuzz(binary: &Path) -> anyhow::Result<()> {
    for checks in ["20000", "200000"] {
        let what = format!("`fuzz` through Protego, {checks} checks");
        drive(&what, binary, &["fuzz", "--seed", "1", "--checks", checks])?;
    }
    Ok(())
}

/// One job of the command, against the adapter on its own.
fn drive(what: &str, binary: &Path, arguments: &[&str]) -> anyhow::Result<()> {
    let adapter = protego()?;
    let harness = || {
        let mut command = Command::new(binary);
        command.args(arguments).args(["--jobs", "1", "--"]);
        command
    };
    let requests = tempfile::NamedTempFile::new()?;
    let recorder = ["sh", "-c", r#"tee -a "$0" | "$@""#];
    run(harness().args(recorder).arg(requests.path()).args(&adapter));

    let (driven, alone) = time_in_turns(
        || run(harness().args(&adapter)),
        || {
            let file = File::open(&requests).expect("it was just written");
            run(Command::new(&adapter[0]).args(&adapter[1..]).stdin(file))
        },
    );
    print_speed(
        what,
        driven,
        "the adapter reading the same requests from a file",
        alone,
    );
    Ok(())
}

pub fn corpus(binary: &Path) -> anyhow::Result<()> {
    let adapter = protego()?;
    let whole = time(|| run(Command::new(binary).args(["run", "--"]).args(&adapter)));
    let start = time(|| run(Command::new(&adapter[0]).args(["-c", "import protego"])));
    print_cost(
        "`run`, whole corpus, through Protego",
        whole,
        "starting Python and importing Protego",
        start,
    );
    Ok(())
}

pub fn jobs(inputs: &Inputs) {
    let with_jobs = |jobs: usize| {
        let settings = Settings {
            jobs: jobs.try_into().expect("not zero"),
            ..Settings::default()
        };
        let folders = vec![inputs.folder.path().to_owned(); 2];
        let start = || Ok(Box::new(Reference(Readings::RFC9309)) as _);
        replay::run(replay::read(&folders), &start, &settings, &|_, _| {})
            .expect("the reference starts")
    };
    let (two, one) = time_in_turns(|| with_jobs(2), || with_jobs(1));
    let what = format!("`replay --jobs 2` in process, {}", inputs.name);
    print_speed(&what, two, "`--jobs 1`", one);
}
