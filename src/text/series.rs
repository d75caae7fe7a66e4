//! Several phrases as one, joined as the language joins them.

use super::{Language, Message, Phrase, Voice};

/// Phrases in running text.
#[derive(Clone, Debug)]
pub struct Series {
    items: Vec<Message>,
    joint: Joint,
}

#[derive(Clone, Copy, Debug)]
enum Joint {
    And,
    Or,
    WideOr,
    Comma,
    Sentence,
}

impl Series {
    /// `a, b and c`.
    pub fn all(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Joint::And)
    }

    /// `a, b or c`.
    pub fn any(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Joint::Or)
    }

    /// `a  or  b  or  c`, for items that hold commas and spaces of their own.
    pub fn alternatives(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Joint::WideOr)
    }

    /// `a, b, c`.
    pub fn list(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Joint::Comma)
    }

    /// Whole sentences, as a paragraph.
    pub fn sentences(items: impl IntoIterator<Item = impl Phrase + 'static>) -> Self {
        Self::new(items, Joint::Sentence)
    }

    fn new(items: impl IntoIterator<Item = impl Phrase + 'static>, joint: Joint) -> Self {
        Self { items: items.into_iter().map(Message::new).collect(), joint }
    }
}

impl Phrase for Series {
    fn say(&self, voice: Voice) -> String {
        let (between, before_last) = match (self.joint, voice.language) {
            (Joint::And, Language::English) => (", ", " and "),
            (Joint::Or, Language::English) => (", ", " or "),
            (Joint::WideOr, Language::English) => ("  or  ", "  or  "),
            (Joint::Comma, Language::English) => (", ", ", "),
            (Joint::Sentence, Language::English) => (" ", " "),
        };
        let items: Vec<String> = self.items.iter().map(|item| item.say(voice)).collect();
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => rest.join(between) + before_last + last,
            _ => items.concat(),
        }
    }
}

/// Code in running text.
#[derive(Clone, Debug)]
pub struct Backticked<Inner>(pub Inner);

impl<Inner: Phrase> Phrase for Backticked<Inner> {
    fn say(&self, voice: Voice) -> String {
        format!("`{}`", self.0.say(voice))
    }
}
