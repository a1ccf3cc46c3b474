//! Writing a file whole or not at all.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;

/// Replaces the file, or the one that it links to, and creates its folder if need be.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let write = || {
        // The new file would take the place of a device or a pipe, rather than go into it.
        ensure!(path.is_file() || !path.exists(), "it is no regular file");
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(content.as_ref())?;
        Ok(file.commit()?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
