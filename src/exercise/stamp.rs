//! The first line of a file for students. It ends in a checksum of the rest, which shows whether anyone
//! has written in the file since.

use super::worksheet::stable_hash;

/// `body` under a first line that starts with `opening`.
pub(super) fn stamped(opening: &str, body: &str) -> String {
    format!("{opening} {}\n{body}", checksum(body))
}

/// Whether a text is what [`stamped`] made with `opening`, but for its blanks and line ends.
pub(super) fn is_as_stamped(opening: &str, text: &str) -> bool {
    let lines = text.strip_prefix(opening).and_then(|rest| rest.split_once('\n'));
    lines.is_some_and(|(end, body)| end.trim() == checksum(body))
}

fn checksum(body: &str) -> String {
    let words: Vec<_> = body.split_whitespace().collect();
    format!("({:06x})", stable_hash(&words.join(" ")) >> 40)
}
