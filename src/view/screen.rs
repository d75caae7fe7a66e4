//! What an output stream can show.

use anstyle::Style;

use crate::text::{Language, Locale, Phrase, clip_to, hanging, wrapping};

/// The size and abilities of a terminal, or those assumed of a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// Columns.
    pub width: usize,
    /// Lines.
    pub height: usize,
    /// Whether it takes colour codes.
    pub colour: bool,
    /// Its reader's language, and the signs that it can draw.
    pub locale: Locale,
    /// Whether someone is watching, so that a picture can be redrawn in place.
    pub live: bool,
}

impl Screen {
    /// A pipe to those who name no language.
    pub const PIPE: Self = Self::pipe(Language::English);

    /// A file or a pipe: wide enough for the contest's 51 pegs at two columns each.
    pub const fn pipe(language: Language) -> Self {
        Self {
            width: 110,
            height: 40,
            colour: false,
            locale: Locale::for_file(language),
            live: false,
        }
    }

    /// `text` in `style`, where there is colour.
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// `text` in bold, where there is colour.
    pub fn bold(self, text: &str) -> String {
        self.paint(Style::new().bold(), text)
    }

    /// `text` broken into lines that fit and read well, each starting with `indent`.
    pub fn wrap(self, text: &str, indent: &str) -> String {
        let options = wrapping(self.text_width()).initial_indent(indent).subsequent_indent(indent);
        textwrap::fill(text, options) + "\n"
    }

    /// `text` after `lead`, with its further lines in line with its first. No word is cut.
    pub fn hang(self, lead: &str, text: &str) -> String {
        hanging(lead, text, self.text_width())
    }

    /// `phrase` as lines that fit. No word is cut, since it may be a path.
    pub fn paragraph(self, phrase: &(impl Phrase + ?Sized)) -> String {
        self.hang("", &self.say(phrase))
    }

    fn text_width(self) -> usize {
        self.width.clamp(20, 100)
    }

    /// `phrase` in its reader's words.
    pub fn say(self, phrase: &(impl Phrase + ?Sized)) -> String {
        phrase.say(self.locale)
    }

    /// A user's text, safe to show and at most `width` columns wide.
    pub fn clip(self, text: &str, width: usize) -> String {
        self.say(&clip_to(text, width))
    }

    /// The first sign if it can be drawn, else the second.
    pub fn sign(self, fine: &'static str, plain: &'static str) -> &'static str {
        self.locale.sign(fine, plain)
    }
}
