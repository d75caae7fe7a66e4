//! Finds the files in the folders and archives that the command line names.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::classroom::{ClassFile, EntryType, FileKind, FileReader, Inventory};
use crate::cli::terminal::{Console, Disk, Exit, Outcome, files};
use crate::host::Host;
use crate::source::{FileError, IoReason, path_text, shown};
use crate::text::{Excerpt, messages};

messages! {
    enum Skipped {
        Foreign { path: Excerpt } =>
            en("skipping `{path}`, which is not a `.piles` file")
            zh("跳过了 `{path}`，它不是 `.piles` 文件");
        Unreadable { path: Excerpt, reason: IoReason } =>
            en("skipping `{path}`, which cannot be read: {reason}")
            zh("跳过了读不了的 `{path}`：{reason}");
    }
}

/// All that a folder or an archive holds, but for what `is_passed_over`.
pub fn inventory(
    path: &Path,
    is_passed_over: impl Fn(&Path) -> bool,
) -> Result<Inventory, IoReason> {
    let path = &files::resolve_displayed(path);
    let reader = &mut FileReader::new(Disk);
    let found =
        path.metadata().map_err(|error| IoReason::from(&files::with_txt_hint(path, error)))?;
    if found.is_dir() {
        Ok(Inventory::of_folder(path, walk(path, is_passed_over)?, reader))
    } else {
        Inventory::of_archive(path, reader)
    }
}

/// The files among `paths`, and the `.piles` files in the folders and archives among them, but for
/// the exercises' own.
pub fn answers(paths: &[PathBuf], own: &[&Path], console: &mut Console) -> Outcome<Vec<ClassFile>> {
    let mut answers = Vec::new();
    for path in paths {
        let ungradable = |reason| FileError::Grade { path: shown(path), reason };
        let found = answers_at(path, own, console);
        answers.extend(found.map_err(|reason| console.fail(ungradable(reason), Exit::Usage))?);
    }
    Ok(answers)
}

fn answers_at(
    path: &Path,
    own: &[&Path],
    console: &mut Console,
) -> Result<Vec<ClassFile>, IoReason> {
    if files::is_standard_stream(path) {
        return Ok(vec![ClassFile::alone(path)]);
    }
    // A file within an archive is named as if that were a folder.
    let is_archive = |outer: &&Path| {
        kind_of(outer) == FileKind::Zip && files::resolve_displayed(outer).is_file()
    };
    let holder = path.ancestors().skip(1).find(is_archive);
    let mut found = match inventory(holder.unwrap_or(path), |path| {
        files::is_script(path) && files::is_among(path, own)
    }) {
        Err(IoReason::NotClass) => {
            return Ok(vec![ClassFile::alone(&files::resolve_displayed(path))]);
        }
        outcome => outcome?.files,
    };
    if holder.is_some() {
        found.retain(|file| Path::new(&file.path).starts_with(path));
        match &found[..] {
            [] => return Err(IoReason::NotFound),
            [only] if Path::new(&only.path) == path && matches!(only.node, EntryType::File) => {
                return Ok(found);
            }
            _ => {}
        }
    }
    found.retain(|file| is_answer(file, console));
    if found.is_empty() { Err(IoReason::NoAnswers) } else { Ok(found) }
}

/// Says why a file is skipped, if it is.
fn is_answer(file: &ClassFile, console: &mut Console) -> bool {
    let path = shown(Path::new(&file.path));
    match file.node.clone() {
        EntryType::File if files::is_script(Path::new(&file.path)) => return true,
        EntryType::Folder => {}
        EntryType::File | EntryType::Link => console.note(&Skipped::Foreign { path }),
        EntryType::Unreadable(reason) => console.note(&Skipped::Unreadable { path, reason }),
    }
    false
}

/// Links are not followed, so an answer cannot point at another file.
fn walk(
    folder: &Path,
    is_passed_over: impl Fn(&Path) -> bool,
) -> Result<Vec<(PathBuf, EntryType)>, IoReason> {
    let is_wanted = |entry: &DirEntry| {
        kind_of(entry.path()) != FileKind::Junk
            && (entry.path_is_symlink() || !is_passed_over(entry.path()))
    };
    let entries = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_wanted);
    let listed = entries.map(|entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => Ok((entry.into_path(), EntryType::Folder)),
        Ok(entry) if entry.file_type().is_file() => Ok((entry.into_path(), EntryType::File)),
        Ok(entry) => Ok((entry.into_path(), EntryType::Link)),
        Err(error) => {
            let inner = error.path().filter(|_| error.depth() > 0).map(Path::to_owned);
            let reason = IoReason::from(&io::Error::from(error));
            inner.map(|path| (path, EntryType::Unreadable(reason.clone()))).ok_or(reason)
        }
    });
    listed.collect()
}

fn kind_of(path: &Path) -> FileKind {
    FileKind::of(&path_text(path.file_name().unwrap_or_default()))
}
