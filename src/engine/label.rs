//! What a user calls a block or a colour.

use std::fmt;
use std::sync::Arc;

use crate::text::{Bilingual, Excerpt, Glossary, Locale, Phrase, clip};

/// A block's number or a ball's colour. Numbers sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Label {
    /// `3`
    Number(i64),
    /// `red` or `"light blue"`
    Name(Arc<str>),
}

impl Label {
    /// The label without quotes, for pictures.
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Name(name) => name.to_string(),
        }
    }

    /// The label in each language: as `glossary` translates it, or else as it is.
    pub(super) fn translated(self, glossary: Glossary) -> Bilingual<Self> {
        let is_own = |entry: &&Bilingual| matches!(&self, Self::Name(name) if **name == *entry.en);
        match glossary.iter().find(is_own) {
            Some(entry) => entry.map(|&name| Self::Name(name.into())),
            None => Bilingual { en: self.clone(), zh: self },
        }
    }

    /// The label as a message quotes it.
    pub fn clipped(&self) -> Excerpt {
        clip(&self.to_string())
    }
}

/// Writes the label as a layout reads it back.
impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Name(name) if is_word(name) => formatter.write_str(name),
            Self::Name(name) => formatter.write_str(&quoted(name)),
        }
    }
}

impl Phrase for Label {
    fn say(&self, locale: Locale) -> String {
        self.clipped().say(locale)
    }
}

/// Quoting is always safe, so this keeps to the letters on which all Unicode versions agree.
fn is_word(text: &str) -> bool {
    let is_letter = |character| matches!(character, 'a'..='z' | 'A'..='Z' | '_' | 'à'..='ö' | 'ø'..='ÿ' | 'А'..='я' | '一'..='龥');
    text.starts_with(is_letter) && text.chars().all(|next| is_letter(next) || next.is_ascii_digit())
}

/// `text` as a string literal.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

/// `text` as it stands between the quotes of a string literal.
pub fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n")
}
