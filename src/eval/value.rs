//! What expressions evaluate to.

use std::rc::Rc;

use super::RunError;
use super::budget::Budget;
use super::copying::Deferred;
use super::fault::Fallible;
use super::list::List;
use super::map::Map;
use super::messages::{Described, Kind, TypeTip};
use super::text::Text;
use crate::compile::program::Constant;
use crate::engine::{Label, escaped};
use crate::limits;
use crate::text::{Excerpt, clip};

/// Bytes of a value that are worked out for a message, which then clips them.
const PREVIEW_BYTES: usize = 320;

/// A value. Lists, maps and strings are shared until one holder changes them.
#[derive(Clone, Debug, Default)]
pub enum Value {
    /// What a slot holds before its `let`, and a call that returns nothing. Scripts never see it.
    #[default]
    Unset,
    /// What a variable, or an item of it, holds while its value is with a `ref` parameter.
    Lent,
    /// The steps that had been used when a loop began. Each loop keeps that in a slot of its own.
    Clock(u64),
    Integer(i64),
    Boolean(Truth),
    Text(Rc<Text>),
    List(Rc<List>),
    Map(Rc<Map>),
    /// A copy that has been put off. It is made when its slot is read, so scripts never see this either.
    Deferred(Rc<Deferred>),
}

/// A `bool` as wide as a value's other contents. Only then is a [`Value`] a pair of words, which is
/// passed in registers instead of being copied through memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u64)]
pub enum Truth {
    False,
    True,
}

/// A value that holds no memory.
#[derive(Clone, Copy)]
pub enum Scalar {
    Integer(i64),
    Boolean(Truth),
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Boolean(if truth { Truth::True } else { Truth::False })
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Self::Text(Rc::new(text))
    }
}

impl From<List> for Value {
    fn from(list: List) -> Self {
        Self::List(Rc::new(list))
    }
}

impl From<Map> for Value {
    fn from(map: Map) -> Self {
        Self::Map(Rc::new(map))
    }
}

impl From<String> for Value {
    fn from(content: String) -> Self {
        Text::new(content).into()
    }
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Self {
        match constant {
            Constant::Unset => Self::Unset,
            Constant::Integer(number) => Self::Integer(number),
            Constant::Boolean(truth) => truth.into(),
            Constant::Text(text) => text.into(),
        }
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Integer(count as i64)
    }
}

impl Value {
    pub(super) fn of_label(label: &Label, budget: &mut Budget) -> Fallible<Self> {
        Ok(match label {
            Label::Number(number) => Self::Integer(*number),
            Label::Name(name) => {
                budget.copy::<u8>(name.len())?;
                name.to_string().into()
            }
        })
    }

    pub(super) fn list(items: Vec<Self>) -> Fallible<Self> {
        List::new(items).map(Self::from)
    }

    /// The list `[first, second]`, paid for.
    pub(super) fn pair(first: Self, second: Self, budget: &mut Budget) -> Fallible<Self> {
        budget.copy::<Self>(2)?;
        List::of([first, second].into_iter()).map(Self::List)
    }

    #[inline(always)]
    pub(super) fn scalar(&self) -> Option<Scalar> {
        match *self {
            Self::Integer(number) => Some(Scalar::Integer(number)),
            Self::Boolean(truth) => Some(Scalar::Boolean(truth)),
            _ => None,
        }
    }

    /// A clone that takes no call for any value that a script can use.
    #[inline(always)]
    pub(super) fn shared(&self) -> Self {
        match self {
            Self::Integer(number) => Self::Integer(*number),
            Self::Boolean(truth) => Self::Boolean(*truth),
            Self::List(list) => Self::List(Rc::clone(list)),
            Self::Text(text) => Self::Text(Rc::clone(text)),
            Self::Map(map) => Self::Map(Rc::clone(map)),
            _ => self.clone(),
        }
    }

    /// An assignment that takes no call, unless the old value has something to release.
    #[inline(always)]
    pub(super) fn set(&mut self, value: Self) {
        std::mem::replace(self, value).discard();
    }

    /// A drop that takes no call, unless there is something to release.
    #[inline(always)]
    pub(super) fn discard(self) {
        if self.is_shared() { self.release() } else { std::mem::forget(self) }
    }

    #[inline(never)]
    fn release(self) {
        // With an arm for each kind, its drop is inlined.
        match self {
            Self::List(list) => List::release(list),
            Self::Text(text) => drop(text),
            Self::Map(map) => drop(map),
            other => drop(other),
        }
    }

    /// Whether a script can use it as it is.
    #[inline(always)]
    pub(super) fn is_usable(&self) -> bool {
        !matches!(self, Self::Unset | Self::Lent | Self::Clock(_) | Self::Deferred(_))
    }

    /// Whether dropping it frees or releases anything.
    #[inline(always)]
    pub(super) fn is_shared(&self) -> bool {
        matches!(self, Self::Text(_) | Self::List(_) | Self::Map(_) | Self::Deferred(_))
    }

    /// The items of a list, the characters of a string or the keys of a map.
    #[inline]
    pub(super) fn length(&self) -> Option<usize> {
        match self {
            Self::Text(text) => Some(text.length()),
            Self::List(list) => Some(list.items().len()),
            Self::Map(map) => Some(map.length()),
            _ => None,
        }
    }

    /// The levels of collections in a value that is one.
    #[inline(always)]
    pub(super) fn depth(&self) -> Option<usize> {
        match self {
            _ if !self.is_shared() => None,
            Self::List(list) => Some(list.nesting.depth() + 1),
            Self::Map(map) => Some(map.nesting.depth() + 1),
            Self::Deferred(deferred) => deferred.depth(),
            _ => None,
        }
    }

    pub(super) fn is_sequence(&self) -> bool {
        matches!(self, Self::Text(_) | Self::List(_))
    }

    #[inline]
    pub fn integer(&self) -> Result<i64, RunError> {
        match self {
            Self::Integer(number) => Ok(*number),
            _ => Err(self.is_not(Kind::Number, None)),
        }
    }

    #[inline]
    pub(super) fn boolean(&self) -> Result<bool, RunError> {
        match self {
            Self::Boolean(truth) => Ok(*truth == Truth::True),
            _ => Err(self.is_not(Kind::Truth, Some(TypeTip::Compare))),
        }
    }

    pub(super) fn text(&self) -> Result<&str, RunError> {
        match self {
            Self::Text(text) => Ok(text.as_str()),
            _ => Err(self.is_not(Kind::Text, None)),
        }
    }

    #[inline]
    pub(super) fn as_list(&self) -> Result<&List, RunError> {
        match self {
            Self::List(list) => Ok(list),
            _ => Err(self.is_not(Kind::List, None)),
        }
    }

    #[inline]
    pub(super) fn items(&self) -> Result<&[Self], RunError> {
        self.as_list().map(List::items)
    }

    #[inline]
    pub(super) fn map(&self) -> Result<&Map, RunError> {
        match self {
            Self::Map(map) => Ok(map),
            _ => Err(self.is_not(Kind::Map, None)),
        }
    }

    pub(super) fn label(&self) -> Result<Label, RunError> {
        match self {
            Self::Integer(number) => Ok(Label::Number(*number)),
            Self::Text(text) => Ok(Label::Name(text.as_str().into())),
            _ => Err(self.is_not(Kind::Label, None)),
        }
    }

    #[cold]
    pub(super) fn is_not(&self, expected: Kind, tip: Option<TypeTip>) -> RunError {
        match self {
            Self::Unset => RunError::Unset,
            Self::Lent => RunError::Lent,
            _ => RunError::WrongType { expected, found: self.described(), tip },
        }
    }

    pub(super) fn described(&self) -> Described {
        let plain = self.viewed(&mut Budget::for_viewing());
        let value = plain.preview();
        match plain {
            Self::Integer(_) => Described::Number { value },
            Self::Text(_) => Described::Text { value },
            Self::List(_) | Self::Deferred(_) => Described::List { value },
            Self::Map(_) => Described::Map { value },
            Self::Boolean(_) | Self::Unset | Self::Lent | Self::Clock(_) => {
                Described::Truth { value }
            }
        }
    }

    /// The value as a literal, clipped for a message.
    pub fn preview(&self) -> Excerpt {
        clip(&self.literal_start())
    }

    /// As much of its literal as a line can show.
    pub(super) fn literal_start(&self) -> String {
        let mut text = String::new();
        let _ = self.write_literal(&mut text, PREVIEW_BYTES, &mut |text, _| {
            if text.len() > PREVIEW_BYTES { Err(()) } else { Ok(()) }
        });
        text
    }

    /// Appends the value as `print` shows it: a string bare, anything else as a literal.
    pub(super) fn print_to(&self, text: &mut String, budget: &mut Budget) -> Fallible {
        match self {
            Self::Text(own) => {
                budget.reserve(text.len() + own.as_str().len())?;
                limits::grow_text(text, own.as_str().len());
                text.push_str(own.as_str());
                budget.spend(own.as_str().len())
            }
            _ => self.echo_to(text, budget),
        }
    }

    /// Appends the value as a literal.
    pub(super) fn echo_to(&self, text: &mut String, budget: &mut Budget) -> Fallible {
        const ITEM_BYTES: usize = 24;
        self.write_literal(text, usize::MAX, &mut |text, work| {
            // The next item then seldom makes it double.
            limits::grow_text(text, ITEM_BYTES);
            budget.reserve(text.len()).and_then(|()| budget.spend(work))
        })
    }

    /// `go_on` is asked after each item and each piece of a string, since shared lists can spell out
    /// to any length. A string is cut at `longest` bytes.
    fn write_literal<Halt>(
        &self,
        text: &mut String,
        longest: usize,
        go_on: &mut impl FnMut(&mut String, usize) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        const PIECE_BYTES: usize = 1 << 16;
        match self {
            Self::Unset | Self::Clock(_) => {}
            Self::Lent | Self::Deferred(_) => text.push_str("..."),
            Self::Integer(number) => text.push_str(itoa::Buffer::new().format(*number)),
            Self::Boolean(Truth::True) => text.push_str("true"),
            Self::Boolean(Truth::False) => text.push_str("false"),
            Self::Text(own) => {
                let mut rest = &own.as_str()[..own.as_str().ceil_char_boundary(longest)];
                text.push('"');
                while !rest.is_empty() {
                    let piece;
                    (piece, rest) = rest.split_at(rest.ceil_char_boundary(PIECE_BYTES));
                    limits::grow_text(text, 2 * piece.len());
                    text.push_str(&escaped(piece));
                    go_on(text, piece.len())?;
                }
                text.push('"');
            }
            Self::List(list) => {
                text.push('[');
                for (index, item) in list.items().iter().enumerate() {
                    text.push_str(if index > 0 { ", " } else { "" });
                    item.write_literal(text, longest, go_on)?;
                }
                text.push(']');
            }
            Self::Map(map) => {
                text.push('[');
                for (index, (key, value)) in map.pairs().enumerate() {
                    text.push_str(if index > 0 { ", " } else { "" });
                    key.value.write_literal(text, longest, go_on)?;
                    text.push_str(": ");
                    value.write_literal(text, longest, go_on)?;
                }
                text.push_str(if map.length() == 0 { ":]" } else { "]" });
            }
        }
        go_on(text, 1)
    }
}
