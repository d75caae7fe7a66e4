//! What lies directly in a folder: a file, or a folder with all that it holds.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::file_kind::without_ending;
use super::{ClassFile, EntryType, FileKind, FileReader};
use crate::exercise::is_plain_handout;
use crate::source::Source;
use crate::text::pattern;
use crate::view;

/// What teachers call a task or a list that they keep beside a class's folder.
static CLASS_PAPER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(read ?me|roster|instructions)$|(说明|名单|要求)$"));

/// A file, a folder or an archive, which is usually one student's.
#[derive(Clone, Copy)]
pub struct ClassEntry<'a> {
    pub name: &'a str,
    /// Itself, if it is listed, and all that it holds.
    pub files: &'a [ClassFile],
    /// The place of its name among theirs.
    pub depth: usize,
}

impl<'a> ClassEntry<'a> {
    /// The entries that some sorted files lie in, by their names at `depth`.
    pub fn all(files: &'a [ClassFile], depth: usize) -> Vec<Self> {
        let groups = files.chunk_by(|one, other| one.names.get(depth) == other.names.get(depth));
        groups
            .filter_map(|files| Some(Self { name: files[0].names.get(depth)?, files, depth }))
            .collect()
    }

    /// What lies directly in it.
    pub fn children(&self) -> Vec<Self> {
        Self::all(self.files, self.depth + 1)
    }

    /// The file that it is, unless it is a folder.
    pub fn file(&self) -> Option<&'a ClassFile> {
        let [only] = self.files else { return None };
        (only.names.len() == self.depth + 1 && !matches!(only.node, EntryType::Folder))
            .then_some(only)
    }

    /// What it is taken for, if it is a file that can be read.
    pub fn kind(&self) -> Option<FileKind> {
        self.file()?.kind()
    }

    pub fn is_archive(&self) -> bool {
        FileKind::of(self.name) == FileKind::Zip
    }

    /// Whether it is an answer, a folder or an archive.
    pub fn may_hold_answers(&self) -> bool {
        self.file().is_none() || self.kind() == Some(FileKind::Answer)
    }

    /// Whether it is a spreadsheet, or a file whose name says that it is about the whole class.
    pub fn is_class_paper(&self) -> bool {
        self.kind()
            .is_some_and(|kind| kind == FileKind::Spreadsheet || CLASS_PAPER.is_match(self.stem()))
    }

    /// The files that it is or holds, at any depth.
    pub fn leaves(&self) -> impl Iterator<Item = &'a ClassFile> + use<'a> {
        self.files.iter().filter(|file| !matches!(file.node, EntryType::Folder))
    }

    /// Its name without a file's ending.
    pub fn stem(&self) -> &'a str {
        if self.file().is_some() || self.is_archive() {
            without_ending(self.name)
        } else {
            self.name
        }
    }

    /// As a command would name it.
    pub fn path(&self) -> &'a str {
        let first = &self.files[0];
        let inner: usize = first.names[self.depth + 1..].iter().map(|name| name.len() + 1).sum();
        first.path.get(..first.path.len().saturating_sub(inner)).unwrap_or(&first.path)
    }

    /// Whether it is the teacher's: one of their `own` files, an untouched handout, or results that
    /// piles wrote.
    pub fn is_teachers(&self, own: &[&Source], reader: &mut FileReader) -> bool {
        let Some(file) = self.file() else {
            return self.leaves().next().is_some()
                && self.leaves().all(|file| is_result(file, reader));
        };
        let is_own = |source: &Source| {
            let has_name = |own: &Source| own.name.rsplit(['/', '\\']).next() == Some(self.name);
            own.iter().any(|own| has_name(own) && own.text == source.text)
        };
        let is_text = matches!(file.kind(), Some(FileKind::Answer | FileKind::Spreadsheet));
        let source = is_text.then(|| file.read(reader).ok()).flatten();
        source.is_some_and(|source| is_own(&source) || is_plain_handout(&source.text))
            || is_result(file, reader)
            || is_awaiting_result(file, reader)
    }
}

/// Whether a file is the empty one that a shell makes for `> marks.csv`, before the class is read.
fn is_awaiting_result(file: &ClassFile, reader: &mut FileReader) -> bool {
    matches!(file.kind(), Some(FileKind::Report | FileKind::Spreadsheet))
        && reader.start_of(&file.address, 1).is_ok_and(|bytes| bytes.is_empty())
}

/// Whether a file holds marks or a page that piles wrote.
fn is_result(file: &ClassFile, reader: &mut FileReader) -> bool {
    use FileKind::{Answer, Report, Spreadsheet};
    let Some(kind @ (Answer | Report | Spreadsheet)) = file.kind() else { return false };
    let Ok(bytes) = reader.start_of(&file.address, kind.bytes_read()) else { return false };
    view::is_marks_workbook(&bytes) || {
        let text = Source::new("", bytes).text;
        view::is_marks_text(&text) || view::is_feedback_page(&text) || is_web_page(&text)
    }
}

/// Whether a text is the web page of piles, or a handout that is made of it.
fn is_web_page(text: &str) -> bool {
    text.starts_with("<!doctype html>") && text.contains("<title>piles</title>")
}
