//! Lays a script out in the one style. It keeps comments, strings and the author's line breaks.

use crate::diagnostic::Stop;
use crate::limits;
use crate::source::{SourceId, Sources};
use crate::supervision::Interrupt;
use crate::syntax::{Token, TokenKind, mistakes, parse, plain, tokens};
use crate::text::is_reserved;
use crate::vocabulary::keywords::INFIX_OPERATORS;

const INDENT: &str = "  ";
const OPENING: &[&str] = &["(", "[", "{"];
const CLOSING: &[&str] = &[")", "]", "}"];

/// The text of a script, laid out. One with a syntax error is refused.
pub fn format(sources: &Sources, source: SourceId) -> Result<String, Stop> {
    let script = parse(sources, source, limits::REPORTED_MISTAKES, &Interrupt::default())?;
    let problems = mistakes(&script);
    if !problems.is_empty() {
        return Err(Stop::Failed(problems));
    }
    let text = &sources.get(source).text;
    let all: Vec<Token> = tokens(text, 0).collect();
    let mut typist = Typist { text, output: String::new(), open: Vec::new(), goes_on: false };
    all.split(|token| token.kind == TokenKind::LineEnd).for_each(|line| typist.line(line));
    let output = typist.output.trim_matches('\n');
    Ok(if output.is_empty() { String::new() } else { format!("{output}\n") })
}

struct Typist<'a> {
    text: &'a str,
    output: String,
    /// For each open bracket, the level of the line that opened it.
    open: Vec<usize>,
    /// Whether the last line of code ended in an operator.
    goes_on: bool,
}

impl<'a> Typist<'a> {
    fn line(&mut self, line: &[Token]) {
        let level = match (line.first(), self.open.last()) {
            (None, _) => 0,
            (Some(first), Some(&opened)) if first.is_any(CLOSING) => opened,
            (_, opened) => opened.map_or(0, |level| level + 1) + usize::from(self.goes_on),
        };
        self.output += &INDENT.repeat(level);
        let base = level.saturating_sub(self.goes_on.into());
        for (index, token) in line.iter().enumerate() {
            let gap = self.gap(&line[..index], token);
            self.output += gap;
            self.output += &spelling(token);
            if token.is_any(OPENING) {
                self.open.push(base);
            } else if token.is_any(CLOSING) {
                self.open.pop();
            }
        }
        if let Some(last) = line.iter().rfind(|token| token.is_code()) {
            self.goes_on = last.is_any(INFIX_OPERATORS);
        }
        self.output.push('\n');
    }

    /// What stands between `next` and the tokens `before` it on its line.
    fn gap(&self, before: &[Token], next: &Token) -> &'a str {
        let Some((last, earlier)) = before.split_last() else { return "" };
        let written = &self.text[last.end()..next.start];
        let as_written = if written.is_empty() { "" } else { " " };
        match (last.text, next.text) {
            // Comments may have been lined up.
            _ if next.kind == TokenKind::Comment => {
                if written.starts_with(' ') && written.bytes().all(|byte| byte == b' ') {
                    written
                } else {
                    "  "
                }
            }
            ("(" | "[", _) | (_, ")" | "]" | "," | ":") | ("{", "}") => "",
            (":", ";") => " ",
            (_, ";") => "",
            ("-", _) if is_negation(earlier.last(), last, next) => "",
            // Only the author knows a call or an index from a command's bracketed operand.
            (_, "(" | "[") if ends_value(last) => as_written,
            _ => " ",
        }
    }
}

/// After a command's word or in a layout, only the spacing tells `-1` from a subtraction.
fn is_negation(before: Option<&Token>, minus: &Token, next: &Token) -> bool {
    match before {
        _ if next.is("-") => false,
        Some(before) if ends_value(before) => {
            before.end() < minus.start && minus.end() == next.start
        }
        _ => true,
    }
}

fn ends_value(token: &Token) -> bool {
    match token.kind {
        TokenKind::Word => !is_reserved(token.text) || token.is_any(&["true", "false"]),
        TokenKind::Number | TokenKind::Text => true,
        _ => token.is_any(&[")", "]"]),
    }
}

/// A token with its full-width signs made plain.
fn spelling(token: &Token) -> String {
    let mut inner = token.text.chars();
    let first = inner.next();
    match token.kind {
        TokenKind::Number => plain(token.text).into_owned(),
        TokenKind::Comment => format!("#{}", inner.as_str().trim_end()),
        TokenKind::Text if first != Some('"') || !token.text.ends_with('"') => {
            inner.next_back();
            let content = inner.as_str();
            let needs_curly = content.contains('"');
            if needs_curly { token.text.to_owned() } else { format!("\"{content}\"") }
        }
        _ => token.text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::COURSE;
    use crate::source::Source;

    fn formatted(text: &str) -> Option<String> {
        let mut sources = Sources::default();
        let source = sources.add(Source::new("a", text));
        format(&sources, source).ok()
    }

    #[test]
    fn spacing_indents_and_signs_are_mended() {
        let typed =
            "def f（a，b）｛\nif a>-1{print “好”，xs[a-1],-b}#why  \n\n    return a+\nb\n｝";
        let tidy = "def f(a, b) {\n  if a > -1 { print \"好\", xs[a - 1], -b }  #why\n\n  return a +\n    b\n}\n";
        assert_eq!(formatted(typed).unwrap(), tidy);
        assert_eq!(formatted(tidy).unwrap(), tidy);
    }

    #[test]
    fn what_only_spacing_tells_is_kept() {
        for text in ["balls { 1: -1 -2; 2: ; 3: }\n", "print -1, [:], - -2\n", "print [1][0]\n"] {
            assert_eq!(formatted(text).unwrap(), text);
        }
    }

    #[test]
    fn the_course_is_in_the_style() {
        assert_eq!(formatted(COURSE).unwrap(), COURSE);
    }

    #[test]
    fn a_mistake_is_refused() {
        assert_eq!(formatted("move 1 onto"), None);
    }
}
