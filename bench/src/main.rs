//! Measures each speed goal side by side with what it is compared to, and prints a Markdown table.
//!
//! Usage: `cargo run --release --manifest-path bench/Cargo.toml -- [FOLDER_OF_REAL_FILES]`

mod harness;
mod inputs;
mod reference;
mod scaling;
mod timing;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;

use crate::inputs::Inputs;

fn main() -> anyhow::Result<()> {
    if let [_, first, program, arguments @ ..] = &Vec::from_iter(std::env::args_os())[..]
        && first == timing::MEASURE
    {
        println!("{}", timing::run(Command::new(program).args(arguments)));
        return Ok(());
    }
    let binary = build()?;
    let real = std::env::args_os()
        .nth(1)
        .map(|folder| Inputs::real(Path::new(&folder)));
    let all: Vec<_> = real
        .into_iter()
        .chain([Inputs::generated()])
        .collect::<Result<_, _>>()?;

    println!("| what | ours | against | ratio |\n| --- | --- | --- | --- |");
    for inputs in &all {
        reference::against_other_parsers(inputs)?;
        reference::three_valued(inputs);
        harness::replay(&binary, inputs)?;
        harness::jobs(inputs);
    }
    harness::fuzz(&binary)?;
    harness::corpus(&binary)?;
    scaling::every_command(&binary, &all[0])
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

fn build() -> anyhow::Result<PathBuf> {
    let target = root().join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--release", "--target-dir"])
        .arg(&target)
        .current_dir(root());
    // With those that `cargo run` set for this program, some dependencies would be built again.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    ensure!(cargo.status()?.success(), "the build failed");
    Ok(target.join("release/robots-conformance"))
}
