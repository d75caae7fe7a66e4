//! Help that depends on what was written.

use crate::source::Span;
use crate::text::{Excerpt, Message, Phrase, Voice, clip, messages};

/// Text to put in place of some source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What goes.
    pub span: Span,
    /// What comes.
    pub replacement: String,
}

/// What to do about a problem.
#[derive(Clone, Debug)]
pub enum Advice {
    /// Something to read.
    Tip(Message),
    /// The word that the marked one was meant to be.
    Spelling(String),
    /// The marked word, in plain letters.
    Retyping(String),
    /// The same thing, as piles writes it.
    Rewrite(Edit),
}

messages! {
    enum Offer {
        Spelling { word: Excerpt } => en("did you mean `{word}`?") zh("是不是想写 `{word}`？");
        Retyping { word: Excerpt } =>
            en("type `{word}` with the input method set to English")
            zh("把输入法切换成英文、半角，再打一遍 `{word}`");
        Rewrite { code: Excerpt } => en("write `{code}`") zh("改成 `{code}`");
    }
}

impl Advice {
    /// Advice that changes nothing by itself.
    pub fn tip(tip: impl Phrase + 'static) -> Self {
        Self::Tip(Message::new(tip))
    }

    /// The offer of another word.
    pub fn spelling(word: &str) -> Self {
        Self::Spelling(word.to_owned())
    }

    /// The edit that follows this advice, for a problem that marks `marked`.
    pub(super) fn edit(&self, marked: Span) -> Option<Edit> {
        match self {
            Self::Tip(_) => None,
            Self::Spelling(word) | Self::Retyping(word) => {
                Some(Edit { span: marked, replacement: word.clone() })
            }
            Self::Rewrite(edit) => Some(edit.clone()),
        }
    }
}

impl Phrase for Advice {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Tip(tip) => tip.say(voice),
            Self::Spelling(word) => Offer::Spelling { word: clip(word) }.say(voice),
            Self::Retyping(word) => Offer::Retyping { word: clip(word) }.say(voice),
            Self::Rewrite(edit) => Offer::Rewrite { code: clip(&edit.replacement) }.say(voice),
        }
    }
}
