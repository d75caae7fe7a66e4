//! The words and bracketed lists that PDDL is made of.

use std::ops::Range;

use super::PddlError;
use crate::diagnostic::{Locate, Problem};
use crate::formats::FormatError;
use crate::formats::reader::is_blank;
use crate::limits;
use crate::source::{DAMAGED, SourceId, Span};
use crate::syntax::SyntaxError;

/// Each may be full-width, as a Chinese input method types it.
const OPENING: [char; 2] = ['(', '（'];
const CLOSING: [char; 2] = [')', '）'];
const COMMENT: [char; 2] = [';', '；'];

/// A word, or a list.
pub struct SExpression<'a> {
    pub span: Span,
    /// Empty for a list.
    pub word: &'a str,
    pub items: Vec<Self>,
}

impl SExpression<'_> {
    /// Whether it is this word, in any letter case.
    pub fn is(&self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }

    /// The rest of a list that starts with this word.
    pub fn after(&self, word: &str) -> Option<&[Self]> {
        let (head, rest) = self.items.split_first()?;
        head.is(word).then_some(rest)
    }
}

/// Where each bracket and each word stands.
pub fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_sign = |character: char| [OPENING, CLOSING, COMMENT].as_flattened().contains(&character);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_blank);
        while rest.starts_with(COMMENT) {
            rest = rest.split_once('\n')?.1.trim_start_matches(is_blank);
        }
        let start = text.len() - rest.len();
        let length = match rest.chars().next()? {
            sign if is_sign(sign) => sign.len_utf8(),
            _ => rest.find(|next| is_sign(next) || is_blank(next)).unwrap_or(rest.len()),
        };
        rest = &rest[length..];
        Some(start..start + length)
    })
}

/// Whether a text starts with `(define (`.
pub fn starts_definition(text: &str) -> bool {
    let mut words = tokens(text).map(|range| &text[range]);
    words.next().is_some_and(|first| first.starts_with(OPENING))
        && words.next().is_some_and(|second| second.eq_ignore_ascii_case("define"))
        && words.next().is_some_and(|third| third.starts_with(OPENING))
}

/// The word after each `define (`.
pub fn defined_kinds(text: &str) -> impl Iterator<Item = &str> {
    let mut words = tokens(text).map(|range| &text[range]);
    std::iter::from_fn(move || {
        words.find(|word| word.eq_ignore_ascii_case("define"))?;
        words.nth(1)
    })
}

/// All that stands at the top level of a text.
pub fn parse(text: &str, source: SourceId) -> Result<Vec<SExpression<'_>>, Problem> {
    let mut items = Vec::new();
    // Each open bracket, with the items before it.
    let mut open: Vec<(Span, Vec<SExpression>)> = Vec::new();
    for (count, range) in tokens(text).enumerate() {
        let word = &text[range.clone()];
        let span = Span::new(source, range);
        if count == limits::STATEMENT_TOKENS {
            return Err(SyntaxError::TooLong.at(span));
        } else if open.len() > limits::NESTING {
            return Err(SyntaxError::TooDeep.at(span));
        } else if word.contains([DAMAGED, '\0']) {
            return Err(FormatError::NotText.at(span));
        } else if word.starts_with(OPENING) {
            open.push((span, std::mem::take(&mut items)));
        } else if word.starts_with(CLOSING) {
            let (start, before) = open.pop().ok_or_else(|| PddlError::Unopened.at(span))?;
            let inside = std::mem::replace(&mut items, before);
            items.push(SExpression { span: start.to(span), word: "", items: inside });
        } else {
            items.push(SExpression { span, word, items: Vec::new() });
        }
    }
    match open.pop() {
        Some((start, _)) => Err(PddlError::Unclosed.at(innermost_unclosed(start, &items))),
        None => Ok(items),
    }
}

/// A section that lacks a bracket takes the next one in, and the last `)` with it. So the list that
/// holds a section is the likelier place.
fn innermost_unclosed(start: Span, items: &[SExpression]) -> Span {
    let is_section =
        |item: &SExpression| item.items.first().is_some_and(|head| head.word.starts_with(':'));
    let holder = items.iter().find(|item| is_section(item) && item.items.iter().any(is_section));
    holder.map_or(start, |section| section.items[0].span)
}
