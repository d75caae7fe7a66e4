//! Finds a place in a script as its caller wrote it, before its line ends were made plain.

use std::ops::Range;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Where reading a script dropped bytes.
pub struct Offsets {
    /// The length of the byte-order mark, if there was one.
    mark: usize,
    /// The offset, in the text that was read, of each `\n` that stands for `\r\n`.
    joined: Vec<usize>,
}

impl Offsets {
    pub fn of(script: &str) -> Self {
        let body = script.strip_prefix(BYTE_ORDER_MARK).unwrap_or(script);
        let pairs = body.match_indices("\r\n").enumerate();
        Self {
            mark: script.len() - body.len(),
            joined: pairs.map(|(dropped, (offset, _))| offset - dropped).collect(),
        }
    }

    /// The bytes of the script that were read as `range`.
    pub fn original(&self, range: Range<usize>) -> Range<usize> {
        let original =
            |offset| self.mark + offset + self.joined.partition_point(|&end| end < offset);
        original(range.start)..original(range.end)
    }
}
