//! Several phrases as one, joined as the language joins them.

use super::wrapping::run_together;
use super::{Language, Locale, Message, Phrase};

/// Phrases in running text.
#[derive(Clone, Debug)]
pub struct Series {
    items: Vec<Message>,
    joint: Conjunction,
}

#[derive(Clone, Copy, Debug)]
enum Conjunction {
    And,
    Or,
    WideOr,
    Comma,
    Sentence,
}

impl Conjunction {
    /// What stands between two items, and what before the last.
    fn words(self, language: Language) -> (&'static str, &'static str) {
        match (self, language) {
            (Self::And, Language::English) => (", ", " and "),
            (Self::And, Language::Chinese) => ("、", "和"),
            (Self::Or, Language::English) => (", ", " or "),
            (Self::Or, Language::Chinese) => ("、", "或"),
            (Self::WideOr, Language::English) => ("  or  ", "  or  "),
            (Self::WideOr, Language::Chinese) => ("  或  ", "  或  "),
            (Self::Comma, Language::English) => (", ", ", "),
            (Self::Comma, Language::Chinese) => ("，", "，"),
            (Self::Sentence, Language::English) => (" ", " "),
            (Self::Sentence, Language::Chinese) => ("", ""),
        }
    }
}

impl Series {
    /// `a, b and c`.
    pub fn all(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Conjunction::And)
    }

    /// `a, b or c`.
    pub fn any(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Conjunction::Or)
    }

    /// `a  or  b  or  c`, for items that hold commas and spaces of their own.
    pub fn alternatives(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Conjunction::WideOr)
    }

    /// `a, b, c`.
    pub fn list(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Conjunction::Comma)
    }

    /// Whole sentences, as a paragraph.
    pub fn sentences(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Conjunction::Sentence)
    }

    fn new(items: impl IntoIterator<Item = impl Phrase + 'static>, joint: Conjunction) -> Self {
        Self { items: items.into_iter().map(Message::new).collect(), joint }
    }
}

impl Phrase for Series {
    fn say(&self, locale: Locale) -> String {
        let (between, before_last) = self.joint.words(locale.language);
        let join = |left: String, right: &str| match locale.language {
            Language::English => left + right,
            Language::Chinese => run_together(left, right),
        };
        let mut text = String::new();
        for (index, item) in self.items.iter().enumerate() {
            if index > 0 {
                text =
                    join(text, if index + 1 == self.items.len() { before_last } else { between });
            }
            text = join(text, &item.say(locale));
        }
        text
    }
}

/// Code in running text.
#[derive(Clone, Debug)]
pub struct Backticked<Inner>(pub Inner);

impl<Inner: Phrase> Phrase for Backticked<Inner> {
    fn say(&self, locale: Locale) -> String {
        format!("`{}`", self.0.say(locale))
    }
}
