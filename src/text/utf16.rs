//! Browsers and editors count places in UTF-16 units, where we count bytes.

use ropey::Rope;

/// Converts offsets in one text, each in logarithmic time however long its line is. An offset inside a
/// character means that character's start, and one that is out of range is clamped.
pub struct Utf16Index(Rope);

impl Utf16Index {
    /// Indexes a text whose lines end in `\n`.
    pub fn new(text: &str) -> Self {
        Self(Rope::from_str(text))
    }

    /// Converts a byte offset to a UTF-16 offset.
    pub fn units_before(&self, byte: usize) -> usize {
        self.0.char_to_utf16_cu(self.0.byte_to_char(byte.min(self.0.len_bytes())))
    }

    /// Converts a UTF-16 offset to a byte offset.
    pub fn byte_at(&self, units: usize) -> usize {
        self.0.char_to_byte(self.0.utf16_cu_to_char(units.min(self.0.len_utf16_cu())))
    }

    /// The line of a byte, from 0, and how many units lie before it in that line.
    #[cfg(feature = "cli")]
    pub fn position(&self, byte: usize) -> (usize, usize) {
        let line = self.0.byte_to_line(byte.min(self.0.len_bytes()));
        (line, self.units_before(byte) - self.units_before(self.0.line_to_byte(line)))
    }

    /// The byte at a [position](Self::position).
    #[cfg(feature = "cli")]
    pub fn offset(&self, line: usize, units: usize) -> usize {
        let Some(text) = self.0.get_line(line) else { return self.0.len_bytes() };
        let length = text.len_utf16_cu() - (text.len_lines() - 1);
        self.byte_at(self.units_before(self.0.line_to_byte(line)) + units.min(length))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn chinese_takes_one_unit_and_an_emoji_two() {
        let index = super::Utf16Index::new("球🙂a");
        assert_eq!([0, 1, 2, 3, 9].map(|units| index.byte_at(units)), [0, 3, 3, 7, 8]);
        assert_eq!([3, 7, 99].map(|byte| index.units_before(byte)), [1, 3, 4]);
    }
}
