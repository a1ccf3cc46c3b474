//! Installing an adapter in the cache, so that its own folder stays as it is.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Context, bail, ensure};
use walkdir::WalkDir;

use super::{Manifest, Tool};
use crate::implementation::process::{CommandLine, Process};
use crate::report::visible;

const MOST_FOLDER_BYTES: u64 = 64 << 20;
const TIME_TO_INSTALL: Duration = Duration::from_secs(30 * 60);

/// What tools leave in an adapter's folder, and is no part of it.
const BUILD_OUTPUT: [&str; 4] = ["target", "node_modules", "venv", "__pycache__"];

/// How much of the end of a failed step's standard output is shown.
const OUTPUT_BYTES: usize = 2000;

/// How much of an adapter's name goes into that of its copy.
const LONGEST_NAME: usize = 40;

/// The error if a toolchain is not on the machine: what to install.
#[derive(Debug)]
pub struct MissingTool(pub String);

impl fmt::Display for MissingTool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "not run: install {}", self.0)
    }
}

impl std::error::Error for MissingTool {}

impl Manifest {
    /// Installs the adapter in the cache, unless it is there, and returns the command that starts it.
    /// The error may be a [`MissingTool`].
    pub fn install(&self) -> anyhow::Result<CommandLine> {
        if let Some(missing) = self.requires.iter().find(|tool| !tool.is_present()) {
            return Err(MissingTool(missing.install.clone())).context(self.name.clone());
        }
        let source = std::path::absolute(&self.folder)?;
        let files = files_in(&source)?;
        // Steps that reach outside the copy build code whose changes we cannot see: they run every time.
        let builds_source = (self.install.iter().flatten()).any(|word| word.contains("{source}"));
        let copy = match builds_source {
            true => self.place_in_cache(&source)?,
            false => self.place_in_cache(&files)?,
        };

        let lock = File::create(copy.with_extension("lock"))
            .with_context(|| format!("cannot write beside {}", copy.display()))?;
        lock.lock()?;
        let installed = copy.join(".installed");
        if !installed.exists() && copy.exists() {
            fs::remove_dir_all(&copy)?;
        }
        if builds_source || !installed.exists() {
            for (path, _) in &files {
                fs::create_dir_all(copy.join(path).parent().unwrap_or(&copy))?;
                fs::copy(source.join(path), copy.join(path))?;
            }
            self.run_steps(&source, &copy)?;
            File::create(installed)?;
        }
        Ok(filled_in(&self.command, &source, &copy))
    }

    /// The same key gives the same folder.
    fn place_in_cache(&self, key: impl Hash) -> anyhow::Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let letters = self.name.chars().filter(char::is_ascii_alphanumeric);
        let name = String::from_iter(letters.take(LONGEST_NAME));
        Ok(cache()?.join(format!("{name}-{:016x}", hasher.finish())))
    }

    fn run_steps(&self, source: &Path, copy: &Path) -> anyhow::Result<()> {
        if !self.install.is_empty() {
            let (name, copy) = (visible::text(&self.name), visible::path(copy));
            // A closed standard error is no reason to stop.
            let _ = writeln!(io::stderr(), "Installing {name} in {copy}");
        }
        for step in &self.install {
            run(&filled_in(step, source, copy))
                .with_context(|| format!("cannot install {}", self.name))?;
        }
        Ok(())
    }
}

/// A command of the manifest, to run in the copy.
fn filled_in(words: &[String], source: &Path, copy: &Path) -> CommandLine {
    let fill = |word: &String| {
        word.replace("{dir}", &copy.to_string_lossy())
            .replace("{source}", &source.to_string_lossy())
    };
    CommandLine {
        words: words.iter().map(fill).collect(),
        folder: Some(copy.into()),
    }
}

impl Tool {
    fn is_present(&self) -> bool {
        let passes = |words: &Vec<String>| {
            run(&CommandLine {
                words: words.clone(),
                folder: None,
            })
            .is_ok()
        };
        which::which(&self.program).is_ok() && self.check.as_ref().is_none_or(passes)
    }
}

fn cache() -> anyhow::Result<PathBuf> {
    let folder = (env::var_os("ROBOTS_CONFORMANCE_CACHE").map(PathBuf::from))
        .or_else(|| Some(dirs::cache_dir()?.join("robots-conformance")))
        .context("there is no cache folder: set ROBOTS_CONFORMANCE_CACHE")?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(std::path::absolute(folder)?)
}

/// The folder's own files, by their path within it.
fn files_in(folder: &Path) -> anyhow::Result<Vec<(PathBuf, Vec<u8>)>> {
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    let is_own = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !entry.file_type().is_dir() || !(name.starts_with('.') || BUILD_OUTPUT.contains(&&*name))
    };
    let (mut files, mut size) = (Vec::new(), 0);
    for entry in entries.filter_entry(is_own) {
        let entry = entry?;
        if entry.file_type().is_file() {
            size += entry.metadata()?.len();
            ensure!(
                size <= MOST_FOLDER_BYTES,
                "{} holds more than {} MiB",
                folder.display(),
                MOST_FOLDER_BYTES >> 20
            );
            files.push((
                entry.path().strip_prefix(folder)?.into(),
                fs::read(entry.path())?,
            ));
        }
    }
    Ok(files)
}

fn run(step: &CommandLine) -> anyhow::Result<()> {
    // Some build tools explain a failure on standard output.
    let log = tempfile::NamedTempFile::new()?;
    let mut command = step.command();
    command.stdout(Stdio::from(log.reopen()?));
    let process = Process::spawn(command).with_context(|| format!("cannot start `{step}`"))?;
    let how = match process.wait(TIME_TO_INSTALL) {
        Some(status) if status.success() => return Ok(()),
        Some(status) => format!("`{step}` ended with {status}"),
        None => format!("`{step}` did not end within {TIME_TO_INSTALL:?}"),
    };
    let (how, output) = (process.diagnose(&how), fs::read(log.path())?);
    bail!(
        "{how}\n{}",
        String::from_utf8_lossy(&output[output.len().saturating_sub(OUTPUT_BYTES)..])
    )
}
