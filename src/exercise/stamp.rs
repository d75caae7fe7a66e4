//! The first line of a file for students. It ends in a checksum of the rest, which shows whether anyone
//! has written in the file since.

use crate::source::Sources;
use crate::text::checksum;

/// `body` under a first line that starts with `opening`.
pub(super) fn stamped(opening: &str, body: &str) -> String {
    format!("{opening} {}\n{body}", checksum(body))
}

/// Whether a text is what [`stamped`] made with `opening`, but for its blanks and line ends.
pub(super) fn is_as_stamped(opening: &str, text: &str) -> bool {
    let lines = text.strip_prefix(opening).and_then(|rest| rest.split_once('\n'));
    lines.is_some_and(|(end, body)| end.trim() == checksum(body))
}

/// How a handout starts, by which `grade` knows it.
pub(super) const STAMP: &str = "# A handout by piles.";

/// Whether a script or one of its imports has a handout's stamp.
pub(super) fn is_stamped(sources: &Sources) -> bool {
    sources.iter().any(|(_, source)| has_stamp(&source.text))
}

pub(super) fn has_stamp(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(STAMP))
}
