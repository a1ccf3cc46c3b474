//! The files to measure on, each with URLs drawn from its own rules.

use std::fs;
use std::path::Path;

use robots_conformance::source::differential::Probe;
use robots_conformance::source::replay::probes;
use tempfile::TempDir;

const GENERATED_FILES: u64 = 2000;

pub struct Inputs {
    pub name: &'static str,
    /// The files, named by number.
    pub folder: TempDir,
    /// Each file with 100 URLs, for a crawler that it does not name.
    pub probes: Vec<Probe>,
}

impl Inputs {
    pub fn real(folder: &Path) -> anyhow::Result<Self> {
        let mut paths = fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<anyhow::Result<Vec<_>>>()?;
        paths.sort();
        Self::new(
            "real files",
            paths.iter().map(fs::read).collect::<Result<_, _>>()?,
        )
    }

    /// The fuzzer's files, but for the bulky ones, on which some parsers never end.
    pub fn generated() -> anyhow::Result<Self> {
        let files = (0..).map(|index| Probe::seeded(9309, index).robots);
        let ordinary = files.filter(|file| {
            file.len() < 1000 && file.iter().filter(|&&octet| octet == b'*').count() < 12
        });
        Self::new(
            "generated files",
            ordinary.take(GENERATED_FILES as usize).collect(),
        )
    }

    fn new(name: &'static str, files: Vec<Vec<u8>>) -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        for (number, file) in files.iter().enumerate() {
            fs::write(folder.path().join(number.to_string()), file)?;
        }
        let with_urls = |file: &Vec<u8>| {
            let probe = probes(file).next().expect("every file has one");
            Probe {
                urls: probe.urls.iter().rev().cycle().take(100).cloned().collect(),
                ..probe
            }
        };
        Ok(Self {
            name,
            folder,
            probes: files.iter().map(with_urls).collect(),
        })
    }
}
