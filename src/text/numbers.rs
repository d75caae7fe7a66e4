//! Numbers as messages write them.

use std::fmt::Display;

use super::messages;

/// A whole number with its thousands separated: `79,628`.
pub fn number(value: impl Display) -> String {
    let text = value.to_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    let mut grouped = sign.to_owned();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// A number with its noun, for an English sentence: `1 move`, `2 moves`.
pub fn count(value: impl Display, noun: &str) -> String {
    let value = number(value);
    let plural = if value == "1" { "" } else { "s" };
    format!("{value} {noun}{plural}")
}

messages! {
    /// An amount of memory or text.
    pub enum ByteSize {
        Bytes { size: usize } => en("{}", count(size, "byte")) zh("{} 字节", number(size));
        Units { units: usize, unit: &'static str } => en("{units} {unit}") zh("{units} {unit}");
    }
}

/// A size in the largest unit that divides it: `64 MB`.
pub fn bytes(size: usize) -> ByteSize {
    [(30, "GB"), (20, "MB"), (10, "KB")]
        .into_iter()
        .find(|(power, _)| size >> power > 0 && size.is_multiple_of(1 << power))
        .map_or(ByteSize::Bytes { size }, |(power, unit)| ByteSize::Units {
            units: size >> power,
            unit,
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Locale, Phrase};

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([0, 999, 1000, -123_456].map(number), ["0", "999", "1,000", "-123,456"]);
    }

    #[test]
    fn sizes_take_the_largest_unit() {
        let said = [0, 1000, 2048, 1 << 30].map(|size| bytes(size).say(Locale::ENGLISH));
        assert_eq!(said, ["0 bytes", "1,000 bytes", "2 KB", "1 GB"]);
    }
}
