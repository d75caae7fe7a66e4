//! Numbers, strings and layouts.

use std::sync::Arc;

use super::SyntaxError;
use super::grammar::{Node, Rule};
use super::tree::{Name, WrittenLayout};
use crate::diagnostic::{Locate, Problem};
use crate::engine::{Label, Layout};

pub fn integer(node: &Node) -> Result<i64, Problem> {
    super::plain(node.text()).parse().map_err(|_| SyntaxError::HugeNumber.at(node.span()))
}

pub fn text(node: &Node) -> Result<String, Problem> {
    let written = node.text();
    let content = if written.starts_with("\"\"\"") {
        unindented(&written[3..written.len() - 3])
    } else {
        between_quotes(written).to_owned()
    };
    unescaped(&content).map_err(|error| error.at(node.span()))
}

pub fn title(node: &Node) -> Result<Name, Problem> {
    Ok(Name { text: text(node)?.into(), span: node.span() })
}

/// A string on one line, without its first and last characters.
pub fn between_quotes(written: &str) -> &str {
    let mut characters = written.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// Drops the common indent, and the line ends next to the quotes.
fn unindented(content: &str) -> String {
    let Some((first, rest)) = content.split_once('\n') else { return content.to_owned() };
    let rest = match rest.rsplit_once('\n') {
        Some((lines, last)) if last.trim().is_empty() => lines,
        _ => rest,
    };
    let rest = textwrap::dedent(rest);
    match (first.trim().is_empty(), rest.is_empty()) {
        (true, _) => rest,
        (false, true) => first.to_owned(),
        (false, false) => format!("{first}\n{rest}"),
    }
}

fn unescaped(content: &str) -> Result<String, SyntaxError> {
    let mut characters = content.chars();
    let mut text = String::with_capacity(content.len());
    while let Some(character) = characters.next() {
        text.push(match character {
            '\\' => match characters.next().unwrap_or(' ') {
                'n' => '\n',
                same @ ('"' | '\\') => same,
                other => return Err(SyntaxError::UnknownEscape { letter: other }),
            },
            _ => character,
        });
    }
    Ok(text)
}

/// The rows of a `layout`, or of `towers`, which are numbered in the order of writing.
pub fn layout(node: &Node) -> Result<Arc<WrittenLayout>, Problem> {
    let is_numbered = node.rule() == Rule::layout;
    let mut written = WrittenLayout {
        layout: Layout::default(),
        span: node.span(),
        rows: Vec::new(),
        is_numbered,
    };
    for (index, row) in (0..).zip(node.all(if is_numbered { Rule::row } else { Rule::tower })) {
        let head = if is_numbered { row.required(Rule::integer) } else { row.clone() };
        let number = if is_numbered { integer(&head)? } else { index };
        let items = || row.children().skip(if is_numbered { 2 } else { 0 });
        let labels = items().map(|item| label(&item)).collect::<Result<_, _>>()?;
        written.layout.0.push((number, labels));
        written.rows.push((head.span(), items().map(|item| item.span()).collect()));
    }
    Ok(Arc::new(written))
}

fn label(node: &Node) -> Result<Label, Problem> {
    Ok(match node.rule() {
        Rule::integer => Label::Number(integer(node)?),
        Rule::text => Label::Name(text(node)?.into()),
        Rule::word => Label::Name(node.text().into()),
        other => unreachable!("the grammar has no {other:?} in a layout"),
    })
}
