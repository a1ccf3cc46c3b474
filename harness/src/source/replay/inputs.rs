//! The robots.txt files in folders and archives, one at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::iter;
use std::path::{Path, PathBuf};

use flate2::bufread::GzDecoder;
use walkdir::WalkDir;

use super::warc;

/// Sixteen times what any parser must read.
pub const MOST_BYTES: usize = 8 << 20;

const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

/// One robots.txt, or why there is none.
pub struct Input {
    /// Where it is from.
    pub name: String,
    /// Its bytes.
    pub body: io::Result<Vec<u8>>,
}

impl Input {
    /// Its bytes; none if it is unreadable.
    pub fn size(&self) -> usize {
        self.body.as_ref().map_or(0, Vec::len)
    }
}

type Inputs = Box<dyn Iterator<Item = Input> + Send>;

/// Every robots.txt in these files, folders and WARC archives.
/// Hidden files and folders are passed over, unless they are named.
pub fn read(paths: &[PathBuf]) -> impl Iterator<Item = Input> + Send {
    let walk = |path| {
        let entries = WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        entries.filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        })
    };
    paths.iter().flat_map(walk).flat_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => Box::new(iter::empty()),
        Ok(entry) if entry.file_type().is_file() || entry.depth() == 0 => {
            open(entry.path()).unwrap_or_else(|error| one(entry.path(), Err(error)))
        }
        Ok(entry) => one(entry.path(), Err(io::Error::other("not a regular file"))),
        Err(error) => {
            let path = error.path().map(Path::to_owned).unwrap_or_default();
            let cause = error
                .io_error()
                .map_or_else(|| error.to_string(), io::Error::to_string);
            one(&path, Err(io::Error::other(cause)))
        }
    })
}

fn one(path: &Path, body: io::Result<Vec<u8>>) -> Inputs {
    Box::new(iter::once(Input {
        name: path.display().to_string(),
        body,
    }))
}

fn open(path: &Path) -> io::Result<Inputs> {
    let mut file = BufReader::new(File::open(path)?);
    let mut content: Box<dyn BufRead + Send> = match file.fill_buf()?.starts_with(&GZIP_MAGIC) {
        true => Box::new(BufReader::new(Members(Some(GzDecoder::new(file))))),
        false => Box::new(file),
    };
    let name = path.display().to_string();
    let is_called_warc = [".warc", ".warc.gz"]
        .iter()
        .any(|ending| name.to_lowercase().ends_with(ending));
    Ok(
        match is_called_warc || content.fill_buf()?.starts_with(b"WARC/") {
            true => Box::new(warc::Responses::new(name, content)),
            false => one(path, read_body(content)),
        },
    )
}

/// Reads to the end, unless that is past the limit.
pub fn read_body(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut body = Vec::new();
    match reader.take(MOST_BYTES as u64 + 1).read_to_end(&mut body)? {
        0..=MOST_BYTES => Ok(body),
        _ => Err(io::Error::other(format!(
            "larger than {} MiB",
            MOST_BYTES >> 20
        ))),
    }
}

/// Gzip members, one after another. A WARC has one for each record, so after a damaged member,
/// where the library's decoder ends, this goes on with the next.
struct Members<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let read = member.read(buffer);
            if matches!(read, Ok(1..)) || buffer.is_empty() {
                return read;
            }
            let Some(mut rest) = self.0.take().map(GzDecoder::into_inner) else {
                break;
            };
            // A member ends where the next begins; after damage, the next has to be looked for.
            if skip_to(&mut rest, GZIP_MAGIC[0])? {
                self.0 = Some(GzDecoder::new(rest));
            }
            read?;
        }
        Ok(0)
    }
}

/// Stops before the next such byte; `false` if there is none.
fn skip_to(reader: &mut impl BufRead, wanted: u8) -> io::Result<bool> {
    loop {
        let buffered = reader.fill_buf()?;
        let (found, length) = (
            buffered.iter().position(|&byte| byte == wanted),
            buffered.len(),
        );
        reader.consume(found.unwrap_or(length));
        if found.is_some() || length == 0 {
            return Ok(found.is_some());
        }
    }
}
