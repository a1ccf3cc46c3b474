//! Strict YAML: what would be misread or costly is an error with file and line.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use saphyr_parser::{Event, Parser};
use serde::de::DeserializeOwned;

const MOST_BYTES: u64 = 16 << 20;
const MOST_DEPTH: usize = 32;

/// Lines are kept for the entries down to this depth.
const DEPTH_WITH_LINES: usize = 2;

/// A file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", place(file, *line))]
pub struct Error {
    /// The file or folder.
    pub file: PathBuf,
    /// The line, counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl Error {
    pub(crate) fn new(file: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        Self {
            file: file.into(),
            line,
            cause: cause.to_string(),
        }
    }
}

/// `file:line`, as compilers write it.
pub(crate) fn place(file: &Path, line: Option<usize>) -> String {
    match line {
        Some(line) => format!("{}:{line}", file.display()),
        None => file.display().to_string(),
    }
}

/// A file's content, and where its parts are.
#[derive(Debug)]
pub struct Document<T> {
    /// What it holds.
    pub value: T,
    file: PathBuf,
    lines: Lines,
}

/// The line of each node near the top, by the keys and list indexes that lead to it.
type Lines = HashMap<Vec<String>, usize>;

impl<T> Document<T> {
    /// The line of the entry to which one or two keys or list indexes lead.
    pub fn line(&self, path: &[&str]) -> Option<usize> {
        let path: Vec<_> = path.iter().map(|step| step.to_string()).collect();
        self.lines.get(&path).copied()
    }

    /// An error about that entry.
    pub fn error_at(&self, path: &[&str], cause: impl ToString) -> Error {
        Error::new(&self.file, self.line(path), cause)
    }
}

/// Reads a file of at most 16 MiB.
pub fn read<T: DeserializeOwned>(file: &Path) -> Result<Document<T>, Error> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|open| open.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::new(file, None, error))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Error::new(
            file,
            None,
            format!("larger than {} MiB", MOST_BYTES >> 20),
        ));
    }
    parse(file, &bytes)
}

/// Parses bytes that came from `file`.
pub fn parse<T: DeserializeOwned>(file: &Path, bytes: &[u8]) -> Result<Document<T>, Error> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()]
            .split(|&byte| byte == b'\n')
            .count();
        Error::new(
            file,
            Some(line),
            "not UTF-8: save the file in that encoding",
        )
    })?;
    let text = text.trim_start_matches('\u{FEFF}');
    let lines = inspect(text).map_err(|(line, cause)| Error::new(file, Some(line), cause))?;
    let value = serde_yaml::from_str(text)
        .map_err(|error| Error::new(file, error.location().map(|at| at.line()), error))?;
    Ok(Document {
        value,
        file: file.into(),
        lines,
    })
}

/// A list or mapping that is still open.
struct Open {
    /// The keys so far; a list has none.
    keys: Option<HashSet<String>>,
    /// How many items, or keys and values, it has so far.
    nodes: usize,
    /// The key or index of its latest entry.
    entry: String,
}

impl Open {
    fn new(keys: Option<HashSet<String>>) -> Self {
        Self {
            keys,
            nodes: 0,
            entry: String::new(),
        }
    }

    /// Takes in its next node, with the text of a scalar.
    fn push(&mut self, scalar: Option<&str>) -> Result<(), String> {
        match (&mut self.keys, scalar) {
            (None, _) => self.entry = self.nodes.to_string(),
            (Some(keys), Some(key)) if self.nodes.is_multiple_of(2) => {
                if !keys.insert(key.into()) {
                    return Err(format!("duplicate key `{key}`"));
                }
                self.entry = key.into();
            }
            (Some(_), _) => {}
        }
        self.nodes += 1;
        Ok(())
    }
}

/// Refuses what the deserialiser would let through, and finds the lines of the outer entries.
fn inspect(text: &str) -> Result<Lines, (usize, String)> {
    let (mut open, mut lines, mut documents) = (Vec::<Open>::new(), Lines::new(), 0);
    for event in Parser::new_from_str(text) {
        let (event, span) =
            event.map_err(|error| (error.marker().line(), error.info().to_owned()))?;
        let line = span.start.line();
        let refuse = |cause: &str| Err((line, cause.to_owned()));
        let (scalar, tag, opens) = match event {
            Event::Alias(_) => return refuse("aliases are not supported: write the value out"),
            Event::Scalar(text, _, _, tag) => (Some(text), tag, None),
            Event::SequenceStart(_, tag) => (None, tag, Some(Open::new(None))),
            Event::MappingStart(_, tag) => (None, tag, Some(Open::new(Some(HashSet::new())))),
            Event::SequenceEnd | Event::MappingEnd => {
                open.pop();
                continue;
            }
            Event::DocumentStart(_) if documents > 0 => {
                return refuse("a file holds one YAML document");
            }
            Event::DocumentStart(_) => {
                documents += 1;
                continue;
            }
            _ => continue,
        };
        if tag.is_some() {
            return refuse("tags such as `!!binary` are not supported");
        }
        if let Some(parent) = open.last_mut() {
            parent
                .push(scalar.as_deref())
                .map_err(|cause| (line, cause))?;
        }
        if open.len() <= DEPTH_WITH_LINES {
            let path = open.iter().map(|parent| parent.entry.clone());
            lines.entry(path.collect()).or_insert(line);
        }
        open.extend(opens);
        if open.len() > MOST_DEPTH {
            return refuse(&format!("nested more than {MOST_DEPTH} deep"));
        }
    }
    Ok(lines)
}
