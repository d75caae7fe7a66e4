//! Strings, in which any character is found in constant time.

use std::ops::Range;
use std::rc::Rc;

use super::Value;
use super::budget::Budget;
use super::copying::{Collection, Sharing, Undo};
use super::fault::Fallible;
use super::memory::{MemoryCharge, OVERHEAD};
use crate::limits;

/// Characters from one mark to the next.
const STRIDE: usize = 64;

thread_local! {
    /// The string of each ASCII character, so that walking a string makes no new ones. No run pays for them.
    static CHARACTERS: [Rc<Text>; 128] = std::array::from_fn(|code| {
        let text = Text::new(char::from(code as u8).into());
        Rc::new(Text { charge: MemoryCharge::default(), ..text })
    });
}

/// A string that counts towards the memory limit.
#[derive(Clone, Debug)]
pub struct Text {
    content: String,
    /// Its length in characters.
    length: usize,
    /// The offset of every [`STRIDE`]th character after the first. ASCII needs none.
    marks: Vec<usize>,
    sharing: Sharing,
    charge: MemoryCharge,
}

impl Text {
    pub fn new(content: String) -> Self {
        let charge = MemoryCharge::new(OVERHEAD + content.len());
        let mut text = Self {
            length: content.chars().count(),
            content,
            marks: Vec::new(),
            sharing: Sharing::default(),
            charge,
        };
        text.extend_marks();
        text
    }

    pub fn as_str(&self) -> &str {
        &self.content
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The characters at `range`, which must lie within its length.
    pub fn slice(&self, range: Range<usize>) -> &str {
        &self.content[self.offset(range.start)..self.offset(range.end)]
    }

    /// The character at `place`, which must lie within its length.
    #[inline]
    pub fn character(&self, place: usize) -> Rc<Self> {
        let start = self.offset(place);
        match self.content.as_bytes()[start] {
            code @ ..128 => CHARACTERS.with(|all| Rc::clone(&all[usize::from(code)])),
            _ => Rc::new(Self::new(self.content[start..].chars().take(1).collect())),
        }
    }

    #[inline]
    pub fn push(&mut self, more: &Self) {
        self.sharing.record(|| Undo::Truncate(self.content.len()));
        limits::grow_text(&mut self.content, more.content.len());
        self.content.push_str(&more.content);
        self.length += more.length;
        self.charge.resize(OVERHEAD + self.content.len());
        self.extend_marks();
    }

    /// A copy without what was added in the changes that `undos` describe.
    pub fn before(&self, undos: &[Undo], budget: &mut Budget) -> Fallible<Self> {
        let [Undo::Truncate(bytes), ..] = *undos else { unreachable!("a string only grows") };
        budget.copy::<u8>(bytes)?;
        Ok(Self::new(self.content[..bytes].to_owned()))
    }

    fn is_ascii(&self) -> bool {
        self.length == self.content.len()
    }

    #[inline]
    fn extend_marks(&mut self) {
        if !self.is_ascii() && self.length > STRIDE * (self.marks.len() + 1) {
            let last = self.marks.last().copied().unwrap_or(0);
            let later = self.content[last..].char_indices().step_by(STRIDE).skip(1);
            self.marks.extend(later.map(|(offset, _)| last + offset));
        }
    }

    #[inline]
    fn offset(&self, index: usize) -> usize {
        if self.is_ascii() { index } else { self.offset_by_marks(index) }
    }

    fn offset_by_marks(&self, index: usize) -> usize {
        if index == self.length {
            return self.content.len();
        }
        let mark = (index / STRIDE).checked_sub(1).map_or(0, |mark| self.marks[mark]);
        let passed = self.content[mark..].chars().take(index % STRIDE);
        mark + passed.map(char::len_utf8).sum::<usize>()
    }
}

/// Most strings that are compared are single characters, or differ at once. Those take no call.
impl PartialEq for Text {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (self.content.as_bytes(), other.content.as_bytes()) {
            ([one], [other]) => one == other,
            (one, other) => one.first() == other.first() && one == other,
        }
    }
}

impl Eq for Text {}

impl Collection for Text {
    fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    fn pay_for_copy(&self, budget: &mut Budget) -> Fallible {
        budget.copy::<u8>(self.content.len())
    }

    fn into_value(text: Rc<Self>) -> Value {
        Value::Text(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_is_found_as_a_text_grows() {
        let mut text = Text::new("a".repeat(2 * STRIDE + 1));
        for more in ["é", "b", "球😀"].into_iter().cycle().take(3 * STRIDE) {
            text.push(&Text::new(more.to_owned()));
            let found = (0..text.length()).map(|index| text.slice(index..index + 1).to_owned());
            assert!(found.eq(text.as_str().chars().map(String::from)));
        }
    }
}
