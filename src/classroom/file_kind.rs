//! What a file in a class's folder is taken for, by its name.

use crate::limits;

const ANSWER_ENDINGS: &[&str] = &["piles", "txt"];
const OTHER_ARCHIVE_ENDINGS: &[&str] = &["rar", "7z", "tar", "gz"];
const SPREADSHEET_ENDINGS: &[&str] = &["csv", "xlsx", "xls", "et"];
const REPORT_ENDINGS: &[&str] = &["html", "json"];
/// What systems and archivers leave in folders, beside names that start with a dot.
const LITTER: &[&str] = &["__MACOSX", "Thumbs.db", "desktop.ini"];
/// The file in which Gradescope says who made each submission.
const METADATA: &str = "submission_metadata.yml";

/// What a file is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Answer,
    Zip,
    /// An archive that piles cannot read.
    OtherArchive,
    Spreadsheet,
    /// A page or data, which piles may have written.
    Report,
    Metadata,
    /// Nobody handed it in.
    Junk,
    Other,
}

impl FileKind {
    /// The kind of the file with this name. A folder can only be junk, or not.
    pub fn of(name: &str) -> Self {
        // Office marks an open document with a file whose name starts with `~$`. On Moodle, a
        // student who has one name has a dot for the other.
        let is_hidden =
            (name.starts_with('.') && !name.starts_with(". ")) || name.starts_with("~$");
        let ends_in = |endings| stem(name, endings).is_some();
        match name {
            _ if is_hidden || LITTER.iter().any(|junk| junk.eq_ignore_ascii_case(name)) => {
                Self::Junk
            }
            METADATA => Self::Metadata,
            _ if ends_in(ANSWER_ENDINGS) => Self::Answer,
            _ if ends_in(&["zip"]) => Self::Zip,
            _ if ends_in(OTHER_ARCHIVE_ENDINGS) => Self::OtherArchive,
            _ if ends_in(SPREADSHEET_ENDINGS) => Self::Spreadsheet,
            _ if ends_in(REPORT_ENDINGS) => Self::Report,
            _ => Self::Other,
        }
    }

    /// The most that is ever read of such a file: one byte past its limit.
    pub fn bytes_read(self) -> usize {
        match self {
            Self::Answer | Self::Spreadsheet | Self::Report => limits::ANSWER_BYTES + 1,
            Self::Metadata => limits::ROSTER_BYTES + 1,
            Self::Zip => limits::ARCHIVE_BYTES + 1,
            Self::OtherArchive | Self::Junk | Self::Other => 0,
        }
    }
}

/// A file's name without its last ending. What follows the dot of `1.王五` or `ann.2` is none.
pub fn without_ending(name: &str) -> &str {
    let is_ending = |part: &str| {
        part.chars().all(|each| each.is_ascii_alphanumeric()) && part.contains(char::is_alphabetic)
    };
    name.rsplit_once('.').filter(|(_, last)| is_ending(last)).map_or(name, |(stem, _)| stem)
}

/// A name without the ending of an answer. Where Windows hides endings, a name gathers several.
pub fn without_answer_ending(name: &str) -> Option<&str> {
    stem(name, ANSWER_ENDINGS)
}

/// A name without its ending, if that is one of `endings`.
fn stem<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    let (stem, ending) = name.rsplit_once('.')?;
    endings.iter().any(|known| known.eq_ignore_ascii_case(ending)).then_some(stem)
}
