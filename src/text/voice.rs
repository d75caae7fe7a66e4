//! Who is spoken to: their language, and the signs that they can be shown.

use super::Phrase;

/// A language that every message is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
}

/// How messages are put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    /// The language.
    pub language: Language,
    /// Whether our own signs may be more than ASCII. A user's text is never changed.
    pub unicode: bool,
}

impl Voice {
    /// For what is kept or handed on rather than shown: files, JSON and the Rust API.
    pub const WRITTEN: Self = Self { language: Language::English, unicode: true };

    /// The first sign if it can be shown, else the second.
    pub fn sign(self, fine: &'static str, plain: &'static str) -> &'static str {
        if self.unicode { fine } else { plain }
    }
}

/// One of our own signs. Its plain form is as wide as its fine one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Something is left out.
    Ellipsis,
    /// Within par.
    Star,
    /// Passed.
    Tick,
    /// Wrong.
    Cross,
}

impl Sign {
    /// The sign as `voice` can show it.
    pub fn drawn(self, voice: Voice) -> &'static str {
        match self {
            Self::Ellipsis => voice.sign("…", "~"),
            Self::Star => voice.sign("★", "*"),
            Self::Tick => voice.sign("✓", "+"),
            Self::Cross => voice.sign("✗", "x"),
        }
    }
}

impl Phrase for Sign {
    fn say(&self, voice: Voice) -> String {
        self.drawn(voice).to_owned()
    }
}
