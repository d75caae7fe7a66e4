//! Small helpers for the words in messages.

use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The widest that a user's name or value is shown in a message.
const QUOTED_WIDTH: usize = 60;

/// Bounds on the words compared in a search for a spelling, which no step limit pays for.
const LONGEST_SPELLING: usize = 48;
const MOST_SPELLINGS: usize = 500;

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

/// A number with its noun: `1 move`, `2 moves`.
pub fn count(value: impl Display, noun: &str) -> String {
    let value = number(value);
    let plural = if value == "1" { "" } else { "s" };
    format!("{value} {noun}{plural}")
}

/// A size in the largest unit that divides it: `64 MB`.
pub fn bytes(size: usize) -> String {
    [(30, "GB"), (20, "MB"), (10, "KB")]
        .into_iter()
        .find(|(power, _)| size.is_multiple_of(1 << power))
        .map_or_else(|| count(size, "byte"), |(power, unit)| format!("{} {unit}", size >> power))
}

/// Items in running text: `a, b or c`.
pub fn series(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Replaces a character that could drive a terminal or reorder text.
pub fn harmless_character(character: char) -> char {
    match character {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    }
}

/// A user's text on one line, safe to show.
pub fn harmless(text: &str) -> String {
    text.chars().map(harmless_character).collect()
}

/// A user's text with its line ends, safe to show.
pub fn harmless_lines(text: &str) -> String {
    text.split('\n').map(harmless).collect::<Vec<_>>().join("\n")
}

/// A user's text, safe to show and at most `width` columns wide.
pub fn clip_to(text: &str, width: usize) -> String {
    // Combining marks have no width, so the length needs a bound of its own.
    let mut characters = text.chars().map(harmless_character);
    let mut shown: String = characters.by_ref().take(4 * width).collect();
    if characters.next().is_none() && shown.width() <= width {
        return shown;
    }
    while shown.width() >= width && shown.pop().is_some() {}
    shown + "…"
}

/// A user's text, safe and short enough to quote in a message.
pub fn clip(text: &str) -> String {
    clip_to(text, QUOTED_WIDTH)
}

/// Whether a character takes no room on the screen.
pub fn is_invisible(character: char) -> bool {
    character.width().unwrap_or(0) == 0
}

/// The candidate that `word` is most likely a misspelling of.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST_SPELLING {
        return None;
    }
    let typed = word.to_lowercase();
    let tolerance = (typed.chars().count() + 1) / 3;
    candidates
        .into_iter()
        .filter(|candidate| *candidate != word && candidate.len() <= LONGEST_SPELLING)
        .take(MOST_SPELLINGS)
        .map(|candidate| (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance == 0 || (distance <= tolerance && typed.len() > 2))
        .min()
        .map(|(_, candidate)| candidate)
}

/// The help line that offers a spelling.
pub fn did_you_mean(word: impl Display) -> String {
    format!("did you mean `{word}`?")
}

/// The system's reason for a failure, without its error number.
pub fn reason(error: &std::io::Error) -> String {
    let text = match error.kind() {
        std::io::ErrorKind::NotFound => "no such file or folder".to_owned(),
        std::io::ErrorKind::AlreadyExists => "it already exists".to_owned(),
        _ => error.to_string(),
    };
    harmless(text.split(" (os error").next().unwrap_or(&text)).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([0, 999, 1000, -123_456].map(number), ["0", "999", "1,000", "-123,456"]);
    }

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clip_to("红色积木", 5), "红色…");
        assert_eq!(clip_to("a\x1b[2J", 9), "a\u{fffd}[2J");
    }

    #[test]
    fn only_close_spellings_are_offered() {
        assert_eq!(closest("mvoe", ["pile", "move"]), Some("move"));
        assert_eq!(closest("x", ["y"]), None);
        assert_eq!(closest("X", ["x"]), Some("x"));
    }
}
