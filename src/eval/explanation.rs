//! Says why an answer misses a goal, a rule or a test: first in the author's words, and then by
//! its own value beside the one that is wanted.

use super::budget::Budget;
use super::{Value, operators};
use crate::compile::program::{Actual, ActualKind};
use crate::source::Sources;
use crate::syntax::tree::Comparison;
use crate::text::{Excerpt, Locale, Message, Phrase, clip, count, messages, number};

/// What is known of a miss.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// What the exercise's author wrote for it.
    pub message: Option<Message>,
    /// What was found. Beside a message, it quotes none of the author's code.
    pub detail: Option<Message>,
}

impl Explanation {
    /// An explanation in our words alone.
    pub fn of(detail: impl Phrase + 'static) -> Self {
        Self { message: None, detail: Some(Message::new(detail)) }
    }

    /// The whole sentence, in which `failure` says what is missed.
    pub fn sentence(&self, failure: impl Into<Message>) -> Message {
        let mut account = failure.into();
        if let Some(detail) = self.detail.clone() {
            account = ExplanationText::Detailed { failure: account, detail }.into();
        }
        match self.message.clone() {
            Some(message) => ExplanationText::Told { message, account }.into(),
            None => account,
        }
    }
}

/// A value of the answer's that is not as wanted.
#[derive(Clone, Debug)]
pub struct Mismatch {
    kind: ActualKind,
    /// How the value is worked out, if that may be shown.
    code: Option<Excerpt>,
    /// The call that returned it, once that is known.
    call: Option<Message>,
    value: Excerpt,
    wanted: WantedValue,
    difference: Option<ListDifference>,
}

impl Mismatch {
    /// The mismatch of a comparison between `sides` that has come out false.
    pub(super) fn new(
        comparison: Comparison,
        actual: Actual,
        [left, right]: [&Value; 2],
        sources: &Sources,
        budget: &mut Budget,
    ) -> Self {
        let (own, other) = if actual.is_left { (left, right) } else { (right, left) };
        let value = own.preview();
        let is_cut = value.is_cut() || other.preview().is_cut();
        let needs_difference = comparison == Comparison::Equal && is_cut;
        Self {
            kind: actual.kind,
            code: actual.span.map(|span| clip(sources.text(span))),
            call: None,
            value,
            wanted: WantedValue::new(comparison, actual.is_left, other.preview()),
            difference: needs_difference.then(|| ListDifference::of(own, other, budget)).flatten(),
        }
    }

    /// The mismatch without any of the author's code.
    pub(super) fn unquoted(self) -> Self {
        Self { code: None, ..self }
    }

    /// The mismatch as that of the answer's last `call`, if its value is just what that returned.
    pub(super) fn of_call(&self, call: Message) -> Option<Self> {
        (self.kind == ActualKind::Call).then(|| Self { call: Some(call), ..self.clone() })
    }
}

impl Phrase for Mismatch {
    fn say(&self, locale: Locale) -> String {
        let Self { kind, code, call, value, wanted, difference } = self.clone();
        let found = match (call, code) {
            (Some(call), _) => ActualValue::Returned { call, value },
            _ if kind == ActualKind::Printed => ActualValue::Printed { value },
            (None, Some(code)) => ActualValue::Quoted { code, value },
            (None, None) => ActualValue::Unquoted { value },
        };
        match difference {
            Some(difference) => ExplanationText::Lists { found, wanted, difference }.say(locale),
            None => ExplanationText::Values { found, wanted }.say(locale),
        }
    }
}

messages! {
    enum ExplanationText {
        Detailed { failure: Message, detail: Message } => en("{failure}: {detail}") zh("{failure}：{detail}");
        Told { message: Message, account: Message } => en("{message} ({account})") zh("{message}（{account}）");
        Values { found: ActualValue, wanted: WantedValue } => en("{found}, but {wanted}") zh("{found}，{wanted}");
        Lists { found: ActualValue, wanted: WantedValue, difference: ListDifference } =>
            en("{found}, but {wanted}; {difference}")
            zh("{found}，{wanted}；{difference}");
    }
}

messages! {
    enum ActualValue {
        Returned { call: Message, value: Excerpt } => en("`{call}` gave {value}") zh("`{call}` 返回了 {value}");
        Printed { value: Excerpt } => en("the answer printed {value}") zh("答案输出的是 {value}");
        Quoted { code: Excerpt, value: Excerpt } => en("`{code}` is {value}") zh("`{code}` 是 {value}");
        Unquoted { value: Excerpt } => en("with this answer, the value checked is {value}") zh("按这份答案，检查的值是 {value}");
    }
}

messages! {
    enum WantedValue {
        Equal { value: Excerpt } => en("it should be {value}") zh("应该是 {value}");
        Unequal { value: Excerpt } => en("it should not be {value}") zh("不应该是 {value}");
        Less { value: Excerpt } => en("it should be less than {value}") zh("应该小于 {value}");
        AtMost { value: Excerpt } => en("it should be at most {value}") zh("应该不超过 {value}");
        Greater { value: Excerpt } => en("it should be more than {value}") zh("应该大于 {value}");
        AtLeast { value: Excerpt } => en("it should be at least {value}") zh("应该不小于 {value}");
        Within { value: Excerpt } => en("it should be in {value}") zh("应该在 {value} 里");
        Outside { value: Excerpt } => en("it should not be in {value}") zh("不应该在 {value} 里");
        Holding { value: Excerpt } => en("it should hold {value}") zh("里面应该有 {value}");
        Lacking { value: Excerpt } => en("it should not hold {value}") zh("里面不应该有 {value}");
    }
}

impl WantedValue {
    /// What a comparison with `value` wants of its other side, which `is_left` or not.
    fn new(comparison: Comparison, is_left: bool, value: Excerpt) -> Self {
        use Comparison::*;
        match (comparison, is_left) {
            (Equal, _) => Self::Equal { value },
            (Unequal, _) => Self::Unequal { value },
            (Less, true) | (Greater, false) => Self::Less { value },
            (AtMost, true) | (AtLeast, false) => Self::AtMost { value },
            (Greater, true) | (Less, false) => Self::Greater { value },
            (AtLeast, true) | (AtMost, false) => Self::AtLeast { value },
            (In, true) => Self::Within { value },
            (NotIn, true) => Self::Outside { value },
            (In, false) => Self::Holding { value },
            (NotIn, false) => Self::Lacking { value },
        }
    }
}

messages! {
    /// Where two lists part, which may be past what a message shows of them.
    enum ListDifference {
        Item { index: usize, found: Excerpt, wanted: Excerpt } =>
            en("at index {} it has {found}, not {wanted}", number(index))
            zh("下标 {} 处是 {found}，而不是 {wanted}", number(index));
        Length { found: usize, wanted: usize } =>
            en("it has {}, not {}", count(found, "item"), number(wanted))
            zh("它有 {} 个元素，而不是 {} 个", number(found), number(wanted));
    }
}

impl ListDifference {
    fn of(found: &Value, wanted: &Value, budget: &mut Budget) -> Option<Self> {
        let (found, wanted) = (found.items().ok()?, wanted.items().ok()?);
        for (index, (own, other)) in found.iter().zip(wanted).enumerate() {
            if !operators::equal(own, other, budget).ok()? {
                return Some(Self::Item { index, found: own.preview(), wanted: other.preview() });
            }
        }
        Some(Self::Length { found: found.len(), wanted: wanted.len() })
    }
}
