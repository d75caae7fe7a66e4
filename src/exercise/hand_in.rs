//! What the names in a folder of answers say, as learning platforms export them.

use std::path::Path;

use crate::source::legible_path;

const ANSWER_ENDINGS: &[&str] = &["piles", "txt"];
const ARCHIVE_ENDINGS: &[&str] = &["zip", "rar", "7z", "tar", "gz"];
/// What systems and archivers leave in folders, beside names that start with a dot.
const LITTER: &[&str] = &["__MACOSX", "Thumbs.db", "desktop.ini"];

/// What a file is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandedInKind {
    Answer,
    Archive,
    /// Nobody handed it in.
    Litter,
    Other,
}

impl HandedInKind {
    /// The kind of the file at `path`. A folder can only be litter, or not.
    pub fn of_path(path: &Path) -> Self {
        let name = &legible_path(path.file_name().unwrap_or_default());
        // Office marks an open document with a file whose name starts with `~$`.
        let is_hidden = name.starts_with('.') || name.starts_with("~$");
        if is_hidden || LITTER.iter().any(|litter| litter.eq_ignore_ascii_case(name)) {
            Self::Litter
        } else if stem(name, ANSWER_ENDINGS).is_some() {
            Self::Answer
        } else if stem(name, ARCHIVE_ENDINGS).is_some() {
            Self::Archive
        } else {
            Self::Other
        }
    }
}

/// The student whom a file is named after. Where Windows hides endings, a name gathers several.
pub fn student_of_file(name: &str) -> &str {
    // What follows the dot of `1.王五` or `ann.2` is no ending.
    let is_ending =
        |part: &str| part.is_ascii() && part.contains(char::is_alphabetic) && !part.contains(' ');
    let first =
        name.rsplit_once('.').filter(|(_, last)| is_ending(last)).map_or(name, |(stem, _)| stem);
    let stems = std::iter::successors(Some(first), |name| stem(name, ANSWER_ENDINGS));
    stems.last().unwrap_or(first)
}

/// A name without its ending, if that is one of `endings`.
fn stem<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    let (stem, ending) = name.rsplit_once('.')?;
    endings.iter().any(|known| known.eq_ignore_ascii_case(ending)).then_some(stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_endings_and_no_more() {
        let names = ["li.ming.piles", "张三.PILES.txt", "a.txt.txt", "王五.cpp", "1.王五"];
        assert_eq!(names.map(student_of_file), ["li.ming", "张三", "a", "王五", "1.王五"]);
    }
}
