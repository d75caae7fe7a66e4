//! A user's text, made safe and short enough to show.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Locale, Phrase, Sign};

/// The widest that a user's name or value is shown in a message.
const QUOTED_WIDTH: usize = 60;

/// A user's text on one line, safe to show, and perhaps without its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Excerpt {
    text: String,
    is_cut: bool,
}

impl Excerpt {
    /// All of `text`, however long.
    pub fn whole(text: &str) -> Self {
        Self { text: sanitized(text), is_cut: false }
    }

    /// At most so many characters of `text`.
    fn first(text: &str, most: usize) -> Self {
        let mut characters = text.chars().map(sanitized_character);
        let text = characters.by_ref().take(most).collect();
        Self { text, is_cut: characters.next().is_some() }
    }

    /// Whether its end is left out.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }
}

impl Phrase for Excerpt {
    fn say(&self, locale: Locale) -> String {
        let ending = if self.is_cut { Sign::Ellipsis.drawn(locale) } else { "" };
        format!("{}{ending}", self.text)
    }
}

/// Replaces a character that could drive a terminal or reorder text.
fn sanitized_character(character: char) -> char {
    match character {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    }
}

/// A user's text on one line, safe to show.
pub fn sanitized(text: &str) -> String {
    text.chars().map(sanitized_character).collect()
}

/// A user's text with its line ends, safe to show.
pub fn sanitized_lines(text: &str) -> String {
    text.split('\n').map(sanitized).collect::<Vec<_>>().join("\n")
}

/// A user's text, at most `width` columns wide when shown.
pub fn clip_to(text: &str, width: usize) -> Excerpt {
    // Combining marks have no width, so the length needs a bound of its own.
    let mut excerpt = Excerpt::first(text, 4 * width);
    if excerpt.is_cut || excerpt.text.width() > width {
        excerpt.is_cut = true;
        while excerpt.text.width() >= width && excerpt.text.pop().is_some() {}
    }
    excerpt
}

/// `text` with spaces after it, up to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A user's text, short enough to quote in a message.
pub fn clip(text: &str) -> Excerpt {
    clip_to(text, QUOTED_WIDTH)
}

/// Whether a character takes no room on the screen.
pub fn is_invisible(character: char) -> bool {
    character.width().unwrap_or(0) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clip_to("红色积木", 5).say(Locale::ENGLISH), "红色…");
        assert_eq!(clip_to("a\x1b[2J", 9).say(Locale::ENGLISH), "a\u{fffd}[2J");
    }
}
