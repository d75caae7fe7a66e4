//! Chinese has no spaces, but for one between its own characters and code or a number.

use super::{Phrase, Voice};

/// Whether a character is one of the usual Chinese ones.
pub fn is_hanzi(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}')
}

/// `left` and `right` in a row, with a space between them where Chinese has one.
pub(super) fn run_together(left: String, right: &str) -> String {
    let is_plain = |character: char| character.is_ascii_graphic();

    let has_space = (left.ends_with(is_hanzi) && right.starts_with(is_plain))
        || (left.ends_with(is_plain) && right.starts_with(is_hanzi));
    left + if has_space { " " } else { "" } + right
}

/// A phrase that follows a Chinese word, and may itself start with either Chinese or code.
#[derive(Debug)]
pub struct SetOff<Inner>(pub Inner);

impl<Inner: Phrase> Phrase for SetOff<Inner> {
    fn say(&self, voice: Voice) -> String {
        let words = self.0.say(voice);
        if words.starts_with(|first: char| first.is_ascii_graphic()) {
            format!(" {words}")
        } else {
            words
        }
    }
}
