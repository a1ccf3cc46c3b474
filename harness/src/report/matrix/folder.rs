//! The generated files on disk.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use bstr::ByteSlice;
use robots_cases::Corpus;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::{MARK, Row, render};
use crate::atomic;
use crate::report::Sites;

const ROWS: &str = "results/corpus.json";
const SHARES: &str = "results/real-files.json";

/// The folder that holds `CONFORMANCE.md` and `results/`.
pub struct Folder<'a> {
    root: &'a Path,
    corpus: &'a Corpus,
    /// The rows that were written last time.
    pub stored: Vec<Row>,
    shares: Shares,
}

/// By the name of the implementation, then its release. They outlive rows: a run without the real
/// files, or without some adapter, loses none.
type Shares = BTreeMap<String, BTreeMap<String, Sites>>;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    comment: String,
    implementations: T,
}

impl<'a> Folder<'a> {
    /// Reads what is stored there, if anything.
    pub fn open(root: &'a Path, corpus: &'a Corpus) -> anyhow::Result<Self> {
        let folder = Self {
            root,
            corpus,
            stored: load(&root.join(ROWS))?,
            shares: load(&root.join(SHARES))?,
        };
        // Before the long run, rather than after it.
        folder.ensure_ours(&folder.files(&[])?).map(|()| folder)
    }

    /// Writes every file, and removes the pages of implementations that are gone.
    pub fn write(&self, rows: &[Row]) -> anyhow::Result<()> {
        let files = self.files(rows)?;
        self.ensure_ours(&files)?;
        for (path, content) in &files {
            atomic::write(path, content)?;
        }
        self.leftovers(&files).try_for_each(|path| {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
        })
    }

    /// The files that are not what the stored rows give today.
    pub fn outdated(&self) -> anyhow::Result<Vec<PathBuf>> {
        let files = self.files(&self.stored)?;
        // Git may have checked them out with CRLF.
        let is_current = |path: &Path, content: &str| {
            fs::read_to_string(path).is_ok_and(|found| found.lines().eq(content.lines()))
        };
        let changed = (files.iter())
            .filter(|(path, content)| !is_current(path, content))
            .map(|(path, _)| path.clone());
        Ok(changed.chain(self.leftovers(&files)).collect())
    }

    fn files(&self, rows: &[Row]) -> anyhow::Result<BTreeMap<PathBuf, String>> {
        let (mut rows, mut shares) = (rows.to_vec(), self.shares.clone());
        for row in &mut rows {
            let release = row.measured_release();
            match &row.sites {
                Some(sites) => {
                    let releases = shares.entry(row.name.clone()).or_default();
                    releases.insert(release, sites.clone());
                }
                None => {
                    row.sites = shares
                        .get(&row.name)
                        .and_then(|all| all.get(&release))
                        .cloned()
                }
            }
        }
        let mut files = render::pages(&rows, self.corpus)?;
        files.extend([(ROWS.into(), json(&rows)?), (SHARES.into(), json(&shares)?)]);
        let in_root = |(path, content)| (self.root.join(path), content);
        Ok(files.into_iter().map(in_root).collect())
    }

    fn ensure_ours(&self, files: &BTreeMap<PathBuf, String>) -> anyhow::Result<()> {
        for path in files.keys() {
            ensure!(
                !path.exists() || is_ours(path),
                "{} was not written by `matrix`, so nothing was changed: move it, or pass --out",
                path.display()
            );
        }
        Ok(())
    }

    fn leftovers(&self, files: &BTreeMap<PathBuf, String>) -> impl Iterator<Item = PathBuf> {
        ["results/implementations", "results/badges"]
            .into_iter()
            .flat_map(|folder| WalkDir::new(self.root.join(folder)).max_depth(1))
            .flatten()
            .map(walkdir::DirEntry::into_path)
            .filter(|path| !files.contains_key(path) && is_ours(path))
    }
}

fn is_ours(path: &Path) -> bool {
    fs::read(path).is_ok_and(|content| content.lines().take(2).any(|line| line.contains_str(MARK)))
}

fn load<T: DeserializeOwned + Default>(path: &Path) -> anyhow::Result<T> {
    let read = || match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => anyhow::Ok(T::default()),
        text => {
            let stored: Stored<T> = serde_json::from_str(text?.trim_start_matches('\u{FEFF}'))?;
            Ok(stored.implementations)
        }
    };
    read().with_context(|| {
        format!(
            "cannot read {} (restore it, or remove it to start afresh)",
            path.display()
        )
    })
}

fn json(implementations: impl Serialize) -> anyhow::Result<String> {
    let stored = Stored {
        comment: MARK.into(),
        implementations,
    };
    Ok(serde_json::to_string_pretty(&stored)? + "\n")
}
