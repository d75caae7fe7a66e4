//! What the word at a place means.

use std::ops::Range;

use super::context::CursorContext;
use super::{Analysis, Occurrence};
use crate::compile::NameKind;
use crate::source::Span;
use crate::syntax::{Token, TokenKind, tokens};
use crate::text::{Locale, Phrase, clip_to, is_reserved};
use crate::vocabulary::{Topic, library};

/// The most lines of comment that are shown above a declaration.
const COMMENT_LINES: usize = 20;
/// The widest that a line of a declaration is shown.
const WIDTH: usize = 200;

/// What there is to say of a word.
#[derive(Clone, Debug)]
pub enum Hover {
    /// It is a keyword or a built-in function, which has this help.
    Help(Topic),
    /// It is one of the user's own names, which this code declares.
    Declaration(String),
}

impl Analysis {
    /// The word that holds the byte at `offset`, and what it means, if it means anything.
    pub fn hover(&self, offset: usize, locale: Locale) -> Option<(Range<usize>, Hover)> {
        match self.name_at(offset) {
            Some(name) => {
                Some((name.span.range(), Hover::Declaration(self.declaration(name, locale))))
            }
            None if let Some(found) = library_at(self.text(), offset, locale) => Some(found),
            None => help_at(self.text(), offset).map(|(word, topic)| (word, Hover::Help(topic))),
        }
    }

    /// The code that declares a name, under the comment that stands over it.
    fn declaration(&self, name: Occurrence, locale: Locale) -> String {
        let text = &self.sources.get(name.declaration.source).text;
        let line_start =
            text[..name.declaration.range().start].rfind('\n').map_or(0, |end| end + 1);
        let code = match name.kind {
            NameKind::Procedure => format!("def {}", self.signature(name.declaration)),
            _ => text[line_start..].lines().next().unwrap_or_default().to_owned(),
        };
        let above = text[..line_start].lines().rev().map(str::trim);
        let comment = above.take_while(|line| line.starts_with(['#', '＃'])).take(COMMENT_LINES);
        let mut lines: Vec<&str> = comment.collect();
        lines.reverse();
        lines.push(code.trim().trim_end_matches(['{', '｛']).trim_end());
        let shown = lines.iter().map(|line| clip_to(line, WIDTH).say(locale));
        shown.collect::<Vec<_>>().join("\n")
    }

    /// The name and the parameters of the procedure whose name is declared at `span`, such as
    /// `pour(source, target)`.
    pub fn signature(&self, span: Span) -> String {
        let text = &self.sources.get(span.source).text;
        let head = tokens(text, span.range().end).take_while(|token| !token.is(")"));
        let head: Vec<_> =
            head.filter(|token| token.kind == TokenKind::Word || token.is(",")).collect();
        let parameters = head.split(|token| token.is(",")).filter(|words| !words.is_empty());
        let spaced =
            |words: &[Token]| words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
        format!(
            "{}({})",
            self.sources.text(span),
            parameters.map(spaced).collect::<Vec<_>>().join(", ")
        )
    }
}

/// The source of the library's puzzle that `stacks` names at `offset`.
fn library_at(text: &str, offset: usize, locale: Locale) -> Option<(Range<usize>, Hover)> {
    let mut pairs = tokens(text, 0).zip(tokens(text, 0).skip(1));
    let (_, name) = pairs
        .find(|(_, name)| name.range().contains(&offset))
        .filter(|(head, _)| head.is("stacks"))?;
    Some((name.range(), Hover::Declaration(library::puzzle(name.text)?.source_in(locale.language))))
}

/// The help on the word at `offset`, for the part that the word plays there.
fn help_at(text: &str, offset: usize) -> Option<(Range<usize>, Topic)> {
    let all: Vec<Token> = tokens(text, 0).collect();
    let index = all.iter().position(|token| token.range().contains(&offset))?;
    let word = Some(all[index]).filter(|token| token.kind == TokenKind::Word)?;
    let is_called = all.get(index + 1).is_some_and(|next| next.is("("));
    let place = CursorContext::after(&all[..index]);
    if let Some(field) = place.field(&word) {
        return Some((word.range(), Topic { entry: Some(field), builtin: None }));
    }
    let topic = Topic::of(word.text).ok()?;
    let marks_parameter =
        word.is("ref") && all.get(index + 1).is_some_and(|next| next.kind == TokenKind::Word);
    let topic = match topic {
        Topic { builtin: Some(_), .. } if is_called => Topic { entry: None, ..topic },
        Topic { entry: Some(_), .. }
            if place.starts_statement() || is_reserved(word.text) || marks_parameter =>
        {
            Topic { builtin: None, ..topic }
        }
        // Elsewhere, the same word would be a variable's name.
        _ => return None,
    };
    Some((word.range(), topic))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NullHost;
    use crate::source::Source;

    #[test]
    fn a_word_is_explained_by_the_part_that_it_plays() {
        let text = "def up(a) {\nlet top = top(a)\n move top to up(1) }";
        let analysis =
            Analysis::of(Source::new("a", text).into(), Default::default(), &mut NullHost);
        let explain = |offset| match analysis.hover(offset, Locale::ENGLISH).unwrap().1 {
            Hover::Declaration(code) => code,
            Hover::Help(Topic { entry, builtin }) => {
                entry.map_or_else(|| builtin.unwrap().name, |entry| entry.name).to_owned()
            }
        };
        let variable = "let top = top(a)";
        let meanings = [16, 22, 30, 35, 39, 42].map(explain);
        assert_eq!(meanings, [variable, "top", "move", variable, "move", "def up(a)"]);
    }

    #[test]
    fn a_ref_is_shown_in_its_signature_and_has_help() {
        let source = Source::new("a", "def up(ref a, b,) { }");
        let analysis = Analysis::of(source.into(), Default::default(), &mut NullHost);
        let hover = |offset| analysis.hover(offset, Locale::ENGLISH).unwrap().1;
        assert!(matches!(hover(4), Hover::Declaration(code) if code == "def up(ref a, b)"));
        assert!(
            matches!(hover(7), Hover::Help(Topic { entry: Some(entry), .. }) if entry.name == "def")
        );
    }
}
