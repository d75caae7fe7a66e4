//! Offers a fixed clause only once all of it can be read.

use super::clause::Clause;
use super::expression::expression;
use super::failed_clause::FailedClause;
use super::grammar::{Node, Rule};
use super::known_mistakes;
use super::token::{Token, tokens};
use crate::diagnostic::{Advice, Edit, Problem};
use crate::source::Span;
use crate::text::{Excerpt, clip, messages};

/// Bounds on the known mistakes fixed in one clause and on its length, since each is parsed again.
const MOST_HABITS: usize = 12;
const LONGEST: usize = 400;

messages! {
    enum BlockOffer {
        Braces { head: Excerpt } => en("write `{head} {}`", "… }") zh("改成 `{head} {}`", "… }");
    }
}

/// The problem of a `clause` of `text`, with the advice to make `edit` of it.
pub fn offer(problem: Problem, edit: Edit, clause: &Clause, text: &str) -> Problem {
    if clause.opens || !edit.replacement.ends_with(['{', '｛']) {
        return problem.advised(Advice::Rewrite(edit));
    }
    let tip = Advice::tip(BlockOffer::Braces { head: clip(&edit.replacement) });
    problem.advised(tip).fixed_by(braced(edit, clause, text))
}

/// The edit of a head that ends in Python's colon, with a `}` after the lines indented under it.
fn braced(head: Edit, clause: &Clause, text: &str) -> Option<Edit> {
    let indent = indent_of(clause.first, text).filter(|_| clause.last.is(":"))?;
    let last = last_under(indent, clause.last, text)?;
    let end = text[last.end()..].find('\n').map_or(text.len(), |rest| last.end() + rest);
    let body = &text[clause.last.end()..end];
    Some(Edit {
        span: Span::new(head.span.source, clause.first.start..end),
        replacement: format!("{}{body}\n{indent}}}", head.replacement),
    })
}

/// The last token of the lines after `colon` that are deeper than `indent`, unless a mix of tabs and
/// spaces leaves that to the width of a tab.
fn last_under<'a>(indent: &str, colon: Token, text: &'a str) -> Option<Token<'a>> {
    let mut last = None;
    let mut open_brackets = 0_usize;
    for token in tokens(text, colon.end()).filter(Token::is_code) {
        match indent_of(token, text).filter(|_| open_brackets == 0) {
            Some(own) if indent.starts_with(own) => break,
            Some(own) if !own.starts_with(indent) => return None,
            _ => last = Some(token),
        }
        open_brackets += usize::from(token.is_any(&["(", "[", "{"]));
        open_brackets = open_brackets.saturating_sub(token.is_any(&[")", "]", "}"]).into());
    }
    last.filter(|_| open_brackets == 0)
}

/// What stands before a token of `text`, if it is the first of its line.
fn indent_of<'a>(token: Token, text: &'a str) -> Option<&'a str> {
    let before = &text[..token.start];
    let above = before.trim_end_matches(|blank: char| blank != '\n' && blank.is_whitespace());
    (above.is_empty() || above.ends_with('\n')).then(|| &before[above.len()..])
}

/// A fixed clause with its other known mistakes fixed too, if `entry` can then read it.
pub fn readable(mut clause: String, entry: Rule) -> Option<String> {
    for _ in 0..MOST_HABITS {
        if clause.len() > LONGEST || !tokens(&clause, 0).any(|token| token.is_code()) {
            return None;
        }
        match Node::parse(entry, &clause, Span::default()) {
            Ok(node) => return builds(&node).then(|| clause.clone()),
            Err(error) => {
                clause = known_mistakes::find(&FailedClause::new(&clause, 0, &error))?.rewrite?
            }
        }
    }
    None
}

/// Whether the expressions of a clause keep the rules that the grammar leaves to the tree.
fn builds(node: &Node) -> bool {
    if node.rule() == Rule::expression {
        expression(node).is_ok()
    } else {
        node.children().all(|child| builds(&child))
    }
}
