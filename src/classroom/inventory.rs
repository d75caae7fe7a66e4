//! Lists all that a class's folder or archive holds. An archive in it is listed as a folder is.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use zip::read::{ZipArchiveMetadata, ZipFileEntry};

use super::FileKind;
use super::reader::{Address, FileReader};
use crate::limits;
use crate::source::{FileError, IoReason, NameEncoding, Source, path_text};

/// The flag by which an archive marks a name as UTF-8.
const UTF8_FLAG: u16 = 1 << 11;
/// No path in a class is longer or has more names, and each byte and name takes time and memory.
const PATH_BYTES: usize = 1024;
const PATH_NAMES: usize = 32;

/// A folder or an archive, with all that it holds but junk.
pub struct Inventory {
    /// As a command would name it.
    pub path: String,
    /// In the order of their names, so that what a folder holds comes right after it.
    pub files: Vec<ClassFile>,
}

/// A file, a folder or an archive within a class's.
#[derive(Clone, Debug)]
pub struct ClassFile {
    /// The folders and archives that lead to it, from the class's own on, and then its own name.
    pub(super) names: Vec<String>,
    /// As a command would name it: `class.zip/ann/a.piles`.
    pub path: String,
    pub node: EntryType,
    pub(super) address: Address,
}

/// What a name in a folder or an archive stands for.
#[derive(Clone, Debug)]
pub enum EntryType {
    /// A folder, or an archive that has been listed.
    Folder,
    File,
    /// A link, or whatever else is no plain file.
    Link,
    Unreadable(IoReason),
}

impl ClassFile {
    /// A file that is named by itself.
    pub fn alone(path: &Path) -> Self {
        let names = vec![path_text(path.file_name().unwrap_or(path.as_os_str()))];
        Self { names, path: path_text(path), node: EntryType::File, address: Address::of(path) }
    }

    /// The file itself, or the outermost archive that holds it.
    pub fn stored(&self) -> &Path {
        &self.address.stored
    }

    /// Its text, as an answer.
    pub fn read(&self, reader: &mut FileReader) -> Result<Source, FileError> {
        let path = Path::new(&self.path);
        match reader.read(&self.address, limits::ANSWER_BYTES) {
            Ok(bytes) => Ok(Source::file(path.to_owned(), bytes)),
            Err(error) => Err(FileError::reading(path, limits::ANSWER_BYTES, &error)),
        }
    }

    pub(super) fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// What it is taken for, if it is a file that can be read.
    pub(super) fn kind(&self) -> Option<FileKind> {
        matches!(self.node, EntryType::File).then(|| FileKind::of(self.name()))
    }

    /// What this folder or archive holds under `names`, unless that is junk.
    fn child(&self, names: Vec<String>, node: EntryType, address: Address) -> Option<Self> {
        let is_junk = |name: &String| FileKind::of(name) == FileKind::Junk;
        let path = path_text(Path::new(&self.path).join(names.join(MAIN_SEPARATOR_STR)));
        let is_wanted = !names.is_empty() && !names.iter().any(is_junk);
        is_wanted.then(|| Self { names: [&self.names[..], &names].concat(), path, node, address })
    }
}

impl Inventory {
    /// The folder `root`, in which these paths have been `found` at any depth.
    pub fn of_folder(
        root: &Path,
        found: Vec<(PathBuf, EntryType)>,
        reader: &mut FileReader,
    ) -> Self {
        let folder = ClassFile::alone(root);
        let encoding = NameEncoding::of(found.iter().flat_map(|(path, _)| raw_names(path, root)));
        let mut files = Vec::new();
        for (path, node) in found {
            let names = raw_names(&path, root).map(|name| encoding.decode(name).into_owned());
            if let Some(file) = folder.child(names.collect(), node, Address::of(&path)) {
                add(file, &mut files, reader);
            }
        }
        Self::sorted(folder, files)
    }

    /// The archive at `path`.
    pub fn of_archive(path: &Path, reader: &mut FileReader) -> Result<Self, IoReason> {
        let archive = ClassFile::alone(path);
        if archive.kind() != Some(FileKind::Zip) {
            return Err(IoReason::NotClass);
        }
        let (files, _) = list(&archive, reader)?;
        Ok(Self::sorted(archive, files))
    }

    fn sorted(root: ClassFile, mut files: Vec<ClassFile>) -> Self {
        files.sort_by(|one, other| one.names.cmp(&other.names));
        Self { path: root.path, files }
    }
}

fn raw_names<'a>(path: &'a Path, root: &Path) -> impl Iterator<Item = &'a [u8]> + use<'a> {
    path.strip_prefix(root).unwrap_or(path).iter().map(|name| name.as_encoded_bytes())
}

/// What an archive holds, by its own account.
#[derive(Clone, Copy)]
struct ArchiveSize {
    entries: usize,
    bytes: u64,
}

impl ArchiveSize {
    fn within_limits(self) -> Result<Self, IoReason> {
        match self {
            _ if self.entries > limits::ARCHIVE_ENTRIES => Err(IoReason::ManyEntries),
            _ if self.bytes > limits::ARCHIVE_BYTES as u64 => Err(IoReason::HugeArchive),
            _ => Ok(self),
        }
    }
}

/// Adds a file. An archive comes with its contents, whose size is returned, or else with why it
/// cannot be read, which spoils nothing else.
fn add(
    file: ClassFile,
    files: &mut Vec<ClassFile>,
    reader: &mut FileReader,
) -> Option<ArchiveSize> {
    let contents = (file.kind() == Some(FileKind::Zip)).then(|| list(&file, reader));
    let (node, size) = match contents {
        None => (file.node, None),
        Some(Err(reason)) => (EntryType::Unreadable(reason), None),
        Some(Ok((contents, size))) => {
            files.extend(contents);
            (EntryType::Folder, Some(size))
        }
    };
    files.push(ClassFile { node, ..file });
    size
}

fn list(
    archive: &ClassFile,
    reader: &mut FileReader,
) -> Result<(Vec<ClassFile>, ArchiveSize), IoReason> {
    if archive.address.indices.len() >= limits::ARCHIVE_DEPTH {
        return Err(IoReason::DeepArchive);
    }
    let directory =
        reader.archive(&archive.address).map_err(|error| IoReason::from(&error))?.metadata();
    let mut size = ArchiveSize { entries: directory.len(), bytes: unpacked_bytes(&directory) }
        .within_limits()?;
    if entries(&directory).any(|entry| is_overlong(entry.name_raw())) {
        return Err(IoReason::LongPath);
    }
    let mut files = Vec::new();
    for (index, (entry, names)) in entries(&directory).zip(entry_names(&directory)).enumerate() {
        let Some(file) = archive.child(names, node_of(&entry), archive.address.entry(index)) else {
            continue;
        };
        if let Some(inner) = add(file, &mut files, reader) {
            let bytes = size.bytes - entry.size() + inner.bytes;
            size = ArchiveSize { entries: size.entries + inner.entries, bytes }.within_limits()?;
        }
    }
    // What a student's tools add, such as `.git`, must not put the whole class past the limit.
    size.entries = files.len();
    if directory.has_duplicate_names() {
        files.push(ClassFile {
            node: EntryType::Unreadable(IoReason::RepeatedNames),
            ..archive.clone()
        });
    }
    Ok((files, size))
}

fn is_overlong(path: &[u8]) -> bool {
    path.len() > PATH_BYTES || path.split(|byte| b"/\\".contains(byte)).count() > PATH_NAMES
}

fn entries(directory: &ZipArchiveMetadata) -> impl Iterator<Item = ZipFileEntry<'_>> {
    (0..directory.len()).filter_map(|index| directory.entry(index).ok())
}

/// The size that an archive states for all its files.
fn unpacked_bytes(directory: &ZipArchiveMetadata) -> u64 {
    entries(directory).map(|entry| entry.size()).fold(0, u64::saturating_add)
}

/// The path of each entry. Some archivers on Windows part its names with `\`.
fn entry_names(directory: &ZipArchiveMetadata) -> Vec<Vec<String>> {
    let all: Vec<_> = entries(directory).collect();
    let is_marked = |entry: &ZipFileEntry| entry.flags().as_u16() & UTF8_FLAG != 0;
    let unmarked = all.iter().filter(|entry| !is_marked(entry));
    let encoding = NameEncoding::of(unmarked.map(|entry| entry.name_raw()));
    let names = |entry: &ZipFileEntry| {
        let raw = entry.name_raw();
        let path =
            if is_marked(entry) { String::from_utf8_lossy(raw) } else { encoding.decode(raw) };
        path.split(['/', '\\'])
            .filter(|name| !matches!(*name, "" | "." | ".."))
            .map(str::to_owned)
            .collect()
    };
    all.iter().map(names).collect()
}

fn node_of(entry: &ZipFileEntry) -> EntryType {
    match entry {
        // In GBK, the byte of `\` may be the second half of a character.
        _ if entry.is_dir() && entry.size() == 0 => EntryType::Folder,
        _ if entry.is_symlink() => EntryType::Link,
        _ if entry.encrypted() => EntryType::Unreadable(IoReason::Password),
        _ => EntryType::File,
    }
}
