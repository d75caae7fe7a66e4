//! Reads files up to a size limit, and compares paths. Nothing here prints, so worker threads can use it.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::classroom::{Seekable, Storage};
use crate::host::Host;
use crate::source::{FileError, IoReason, NameEncoding, Source, path_text};

/// Whether a path on the command line means standard input, or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The real path of a file. It differs from `path` if the name is stored in GBK, but was typed as we print it.
pub fn resolve_displayed(path: &Path) -> PathBuf {
    if path.exists() {
        return path.to_owned();
    }
    let found = path.iter().try_fold(PathBuf::new(), |folder, name| entry_shown_as(&folder, name));
    found.unwrap_or_else(|| path.to_owned())
}

fn entry_shown_as(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    let entries = fs::read_dir(Path::new(".").join(folder)).ok()?;
    let names: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
    let encoding = NameEncoding::of(names.iter().map(|stored| stored.as_encoded_bytes()));
    let is_shown_so = |stored: &&OsString| {
        *name == *encoding.decode(stored.as_encoded_bytes()) || *name == *path_text(stored)
    };
    names.iter().find(is_shown_so).map(|stored| folder.join(stored))
}

/// The contents of a file, or [`io::ErrorKind::FileTooLarge`] past `limit` bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(resolve_displayed(path)).map_err(|error| with_txt_hint(path, error))?;
    match file.metadata()?.len() {
        size if size > limit as u64 => Err(io::ErrorKind::FileTooLarge.into()),
        size => read_all(file, size as usize, limit),
    }
}

/// Adds a hint to a failure to open `path`, if Notepad has saved the file as `path.txt`.
pub fn with_txt_hint(path: &Path, error: io::Error) -> io::Error {
    let is_missing = error.kind() == io::ErrorKind::NotFound;
    if is_missing && resolve_displayed(&path.with_added_extension("txt")).is_file() {
        return io::Error::new(error.kind(), IoReason::HiddenTxtExtension);
    }
    error
}

/// All of a stream, or [`io::ErrorKind::FileTooLarge`] past `limit` bytes.
pub fn read_all(stream: impl Read, expected: usize, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// The bytes of a file named on the command line, where `-` is standard input.
pub fn read_file_or_stdin(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let bytes = if is_standard_stream(path) {
        read_all(io::stdin().lock(), 0, limit)
    } else {
        read(path, limit)
    };
    bytes.map_err(|error| FileError::reading(path, limit, &error))
}

/// The text of a file named on the command line, where `-` is standard input.
pub fn read_source(path: &Path, limit: usize) -> Result<Source, FileError> {
    read_file_or_stdin(path, limit).map(|bytes| source_from_bytes(path, bytes))
}

/// Decodes the bytes that were read from `path`.
pub fn source_from_bytes(path: &Path, bytes: Vec<u8>) -> Source {
    if is_standard_stream(path) {
        Source::new("<stdin>", bytes)
    } else {
        Source::file(path.to_owned(), bytes)
    }
}

/// One name for all the paths that lead to a file.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(resolve_displayed(path)).unwrap_or_else(|_| path.to_owned())
}

/// Whether `path` leads to the same file as any of `others`.
pub fn is_among(path: &Path, others: impl IntoIterator<Item = impl AsRef<Path>>) -> bool {
    let own = identity(path);
    others.into_iter().any(|other| identity(other.as_ref()) == own)
}

/// Whether a path ends in `.piles`.
pub fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("piles"))
}

/// Whether a search through folders passes over an entry with this name.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The path of one of our files in the user's data folder, which is made if need be.
pub fn data_path(name: &str) -> io::Result<PathBuf> {
    let folder =
        etcetera::choose_base_strategy().map_err(io::Error::other)?.data_dir().join("piles");
    // A folder that cannot be made shows when the file is written. Reading may still work.
    let _ = fs::create_dir_all(&folder);
    Ok(folder.join(name))
}

/// The host for work that reads files but shows and saves nothing, such as grading and `check`.
pub struct Disk;

impl Host for Disk {
    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self::read(path, limit)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        self::identity(path)
    }
}

impl Storage for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Seekable>> {
        Ok(Box::new(BufReader::new(File::open(path)?)))
    }
}
