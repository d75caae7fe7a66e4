//! Reads files within a limit, and writes them wholly or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use super::platform;
use crate::source::{FileError, Source};

/// Whether a path on the command line means standard input.
pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The contents of a file, or [`io::ErrorKind::FileTooLarge`] past `limit` bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    match file.metadata()?.len() {
        size if size > limit as u64 => Err(io::ErrorKind::FileTooLarge.into()),
        size => read_all(file, size as usize, limit),
    }
}

/// All of a stream, or [`io::ErrorKind::FileTooLarge`] past `limit` bytes.
pub fn read_all(stream: impl Read, expected: usize, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// A file named on the command line, where `-` is standard input.
pub fn source(path: &Path, limit: usize) -> Result<Source, FileError> {
    let source = if is_standard_input(path) {
        read_all(io::stdin().lock(), 0, limit).map(|bytes| Source::new("<stdin>", bytes))
    } else {
        read(path, limit).map(|bytes| Source::file(path.to_owned(), bytes))
    };
    source.map_err(|error| FileError::reading(path, limit, &error))
}

/// One name for all the paths that lead to a file.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Replaces a file. A failure at any point leaves the old one whole.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Through a link, it is the file that is replaced.
    let path = identity(path);
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = draft(&path, contents)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft(path, contents)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// The contents on disk beside `path`, under a passing name.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // tempfile's errors name the passing file, which would only confuse.
    let mut draft = platform::ordinary_temporary_file()
        .tempfile_in(folder)
        .map_err(|error| io::Error::from(error.kind()))?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// The path of one of our files in the user's data folder, which is made if need be.
pub fn data_path(name: &str) -> io::Result<PathBuf> {
    let folder =
        etcetera::choose_base_strategy().map_err(io::Error::other)?.data_dir().join("piles");
    // A folder that cannot be made shows when the file is written. Reading may still work.
    let _ = fs::create_dir_all(&folder);
    Ok(folder.join(name))
}
