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
use crate::timing::{print_cost, print_speed, run, time};

fn protego() -> anyhow::Result<Vec<String>> {
    Ok(Manifest::read(&root().join("adapters/protego"))?
        .install()?
        .words)
}

pub fn replay(binary: &Path, inputs: &Inputs) -> anyhow::Result<()> {
    let adapter = protego()?;
    let replay = || {
        let mut command = Command::new(binary);
        command
            .args(["replay", "--jobs", "1"])
            .arg(inputs.folder.path())
            .arg("--");
        command
    };
    let requests = tempfile::NamedTempFile::new()?;
    run(replay()
        .args(["sh", "-c", r#"tee -a "$0" | "$@""#])
        .arg(requests.path())
        .args(&adapter));

    let driven = time(|| run(replay().args(&adapter)));
    let alone = time(|| {
        File::open(&requests)
            .map(|file| run(Command::new(&adapter[0]).args(&adapter[1..]).stdin(file)))
    });
    print_speed(
        &format!("`replay` through Protego, {}", inputs.name),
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
        time(|| replay::run(replay::read(&folders), &start, &settings, &|_, _| {}).expect("the reference starts"))
    };
    print_speed(
        &format!("`replay --jobs 2` in process, {}", inputs.name),
        with_jobs(2),
        "`--jobs 1`",
        with_jobs(1),
    );
}
