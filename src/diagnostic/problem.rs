//! An error or a warning, with its place, its advice, the calls that led to it and a picture of the board.

use std::any::Any;
use std::sync::Arc;

use crate::cause::{Category, Cause, Code};
use crate::engine::{Board, RowGoal};
use crate::source::{SourceId, Span};
use crate::text::{Excerpt, Locale, Message, Phrase, clip, messages};

/// An error or a warning of any stage. Boxed, so that results stay small.
#[derive(Clone, Debug)]
pub struct Problem(pub(super) Box<Details>);

#[derive(Clone, Debug)]
pub(super) struct Details {
    pub cause: Arc<dyn Cause>,
    pub advice: Option<Advice>,
    pub fix: Option<Edit>,
    pub span: Option<Span>,
    pub label: Option<Message>,
    pub authors_message: Option<Message>,
    pub picture: Option<Arc<Picture>>,
    pub calls: Vec<CallSite>,
    pub is_puzzle_fault: bool,
}

impl Problem {
    /// A problem with no place yet.
    pub fn new(cause: impl Cause) -> Self {
        Self(Box::new(Details {
            cause: Arc::new(cause),
            advice: None,
            fix: None,
            span: None,
            label: None,
            authors_message: None,
            picture: None,
            calls: Vec::new(),
            is_puzzle_fault: false,
        }))
    }

    pub fn at(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Forgets the place and the calls, for a reader who must not see that source.
    pub fn unplaced(mut self) -> Self {
        self.0.span = None;
        self.0.fix = None;
        self.0.calls.clear();
        self
    }

    /// The problem for a reader who may see only `source`. If it lies elsewhere, it moves to the
    /// innermost call there that led to it, or has no place.
    pub fn within(mut self, source: SourceId) -> Self {
        let details = &mut *self.0;
        details.calls.retain(|call| call.span.source == source);
        if details.span.is_some_and(|span| span.source != source) {
            details.span = (!details.calls.is_empty()).then(|| details.calls.remove(0).span);
            details.label = None;
            details.fix = None;
        }
        self
    }

    /// Puts a few words under the mark.
    pub fn labelled(mut self, label: impl Phrase + 'static) -> Self {
        self.0.label = Some(Message::new(label));
        self
    }

    /// Gives advice, if there is any, in place of the cause's own help.
    pub fn advised(mut self, advice: impl Into<Option<Advice>>) -> Self {
        self.0.advice = advice.into();
        self
    }

    /// Adds any edit that does what its help says, where the help does not spell one out.
    pub fn fixed_by(mut self, fix: impl Into<Option<Edit>>) -> Self {
        self.0.fix = fix.into();
        self
    }

    /// Keeps apart any message that an exercise's author wrote for it, which is all that a student
    /// may see of a hidden failure.
    pub fn with_authors_message(mut self, message: Option<Message>) -> Self {
        self.0.authors_message = message;
        self
    }

    /// Adds a picture of the board.
    pub fn with_picture(mut self, picture: Picture) -> Self {
        self.0.picture = Some(Arc::new(picture));
        self
    }

    pub fn without_picture(mut self) -> Self {
        self.0.picture = None;
        self
    }

    /// Whether it comes with a picture of the board.
    pub fn has_picture(&self) -> bool {
        self.0.picture.is_some()
    }

    /// Adds calls that led here, innermost first.
    pub fn called_from(mut self, calls: impl IntoIterator<Item = CallSite>) -> Self {
        self.0.calls.extend(calls);
        self
    }

    /// The cause, if it is of this kind.
    pub fn cause<Kind: Cause>(&self) -> Option<&Kind> {
        (&*self.0.cause as &dyn Any).downcast_ref()
    }

    pub fn label(&self) -> Option<&Message> {
        self.0.label.as_ref()
    }

    /// Any message that an exercise's author wrote for it.
    pub fn authors_message(&self) -> Option<Message> {
        self.0.authors_message.clone()
    }

    /// Marks it as a fault in a puzzle's own code, for which no player is to blame.
    pub fn in_puzzle(mut self) -> Self {
        self.0.is_puzzle_fault = true;
        self
    }

    /// Takes the blame off the puzzle whose code has met it.
    pub fn of_player(mut self) -> Self {
        self.0.is_puzzle_fault = false;
        self.0.label = None;
        self
    }

    pub fn is_puzzle_fault(&self) -> bool {
        self.0.is_puzzle_fault
    }

    /// Whether it says that a limit is reached.
    pub fn is_past_limit(&self) -> bool {
        self.code().category == Category::Limit
    }

    /// Another cause for the same place and picture. The label and the advice go with the old one.
    pub fn restated(mut self, cause: impl Cause) -> Self {
        self.0.cause = Arc::new(cause);
        self.0.label = None;
        self.0.advice = None;
        self.0.fix = None;
        self
    }

    pub fn code(&self) -> Code {
        self.0.cause.code()
    }

    pub fn span(&self) -> Option<Span> {
        self.0.span
    }
}

impl<Kind: Cause> From<Kind> for Problem {
    fn from(cause: Kind) -> Self {
        Self::new(cause)
    }
}

/// Its cause's line.
impl Phrase for Problem {
    fn say(&self, locale: Locale) -> String {
        self.0.cause.say(locale)
    }
}

/// Lets any cause become a [`Problem`] once more is known.
pub trait Locate: Cause + Sized {
    /// This cause, at `span`.
    fn at(self, span: Span) -> Problem {
        Problem::new(self).at(span)
    }

    /// This cause, with advice in place of its own help.
    fn advised(self, advice: impl Into<Option<Advice>>) -> Problem {
        Problem::new(self).advised(advice)
    }
}

impl<Kind: Cause> Locate for Kind {}

/// Text to put in place of some source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The text to replace.
    pub span: Span,
    /// The text to put in its place.
    pub replacement: String,
}

/// What to do about a problem.
#[derive(Clone, Debug)]
pub enum Advice {
    Tip(Message),
    /// The word that the marked one was meant to be.
    Spelling(String),
    /// The marked word, in plain letters.
    Retyping(String),
    /// What the user meant, as piles writes it.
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
    fn say(&self, locale: Locale) -> String {
        match self {
            Self::Tip(tip) => tip.say(locale),
            Self::Spelling(word) => Offer::Spelling { word: clip(word) }.say(locale),
            Self::Retyping(word) => Offer::Retyping { word: clip(word) }.say(locale),
            Self::Rewrite(edit) => Offer::Rewrite { code: clip(&edit.replacement) }.say(locale),
        }
    }
}

/// Where a call is written, and its values if it calls a `def`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallSite {
    pub span: Span,
    /// What it was made with.
    pub values: Option<Arc<CallValues>>,
}

/// A procedure's name, and the name and value of each parameter.
#[derive(Debug, PartialEq, Eq)]
pub struct CallValues {
    procedure: Excerpt,
    arguments: Vec<(Excerpt, Excerpt)>,
}

impl CallSite {
    /// The call at `span` of a `def`.
    pub fn with_values(span: Span, procedure: &str, arguments: Vec<(String, Excerpt)>) -> Self {
        let arguments = arguments.into_iter().map(|(name, value)| (clip(&name), value)).collect();
        Self { span, values: Some(Arc::new(CallValues { procedure: clip(procedure), arguments })) }
    }
}

impl From<Span> for CallSite {
    fn from(span: Span) -> Self {
        Self { span, values: None }
    }
}

/// `pour(source=8, target=5)`.
impl Phrase for Arc<CallValues> {
    fn say(&self, locale: Locale) -> String {
        let argument = |(name, value): &(Excerpt, Excerpt)| {
            format!("{}={}", name.say(locale), value.say(locale))
        };
        let arguments: Vec<String> = self.arguments.iter().map(argument).collect();
        format!("{}({})", self.procedure.say(locale), arguments.join(", "))
    }
}

/// What a diagnostic shows of a board.
#[derive(Clone, Debug)]
pub enum Picture {
    Whole(Board),
    /// The rows at these indices.
    CloseUp(Board, Vec<usize>),
    /// The rows that miss a goal.
    Difference(Board, RowGoal),
    /// A board before a move and after it.
    Change(Board, Board),
}
