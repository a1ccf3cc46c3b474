//! `adapter.toml`: how an adapter is installed and started. See `docs/protocol.md`.

mod install;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Deserialize;

pub use install::MissingTool;

/// An adapter's folder, described.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The implementation's name in reports.
    pub name: String,
    /// The language that the library is written in.
    pub language: Option<String>,
    /// The pinned version.
    #[serde(default)]
    pub version: String,
    /// The project's own page.
    pub homepage: Option<String>,
    /// How the library is called, and anything that the adapter adds.
    pub notes: Option<String>,
    /// A whole crawler's product token; a library has none.
    pub agent: Option<String>,
    /// For a crawler that is slow to start: `matrix` shows it only this many parsing cases of each requirement.
    pub sample: Option<usize>,
    #[serde(default)]
    requires: Vec<Tool>,
    #[serde(default)]
    install: Vec<Vec<String>>,
    command: Vec<String>,
    /// The folder that it was read from.
    #[serde(skip)]
    pub folder: PathBuf,
}

/// Something that must be on the machine already.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tool {
    program: String,
    /// A command that succeeds if the program will do.
    check: Option<Vec<String>>,
    /// What to install to get it.
    install: String,
}

impl Manifest {
    /// Reads `adapter.toml` in the folder.
    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let file = folder.join("adapter.toml");
        let read = || {
            let manifest: Self = toml::from_str(&fs::read_to_string(&file)?)?;
            ensure!(!manifest.command.is_empty(), "`command` is empty");
            Ok(Self {
                folder: folder.into(),
                ..manifest
            })
        };
        read().with_context(|| file.display().to_string())
    }
}
