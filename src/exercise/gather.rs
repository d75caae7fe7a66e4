//! Gathers programs that were written apart into one file of answers.

use crate::engine::quoted;
use crate::limits;
use crate::source::{Source, Sources};
use crate::supervision::Interrupt;
use crate::syntax::tree::{Statement, StatementKind};
use crate::syntax::{mistakes, parse};

/// An `answer` block for each title and its program. Those with a syntax error come last, where a
/// missing bracket harms no other.
pub fn gather(programs: &[(String, String)]) -> String {
    let mut blocks: Vec<_> = programs.iter().map(|(title, code)| block(title, code)).collect();
    blocks.sort_by_key(|block| block.is_broken);
    blocks.into_iter().map(|block| block.text).collect::<Vec<_>>().join("\n")
}

struct AnswerBlock {
    text: String,
    is_broken: bool,
}

fn block(title: &str, code: &str) -> AnswerBlock {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("", code));
    let script = parse(&sources, source, limits::REPORTED_MISTAKES, &Interrupt::default());
    let script = script.ok().filter(|script| mistakes(script).is_empty());
    let body = match &script {
        Some(script) if script.iter().any(Statement::is_answer) => unwrapped(script, &sources),
        _ => code.to_owned(),
    };
    // An indent could change a string of several lines.
    let indent = if body.contains("\"\"\"") { "" } else { "  " };
    let body = textwrap::indent(body.trim_end(), indent);
    AnswerBlock {
        text: format!("answer {} {{\n{body}\n}}\n", quoted(title)),
        is_broken: script.is_none(),
    }
}

/// A program that has its own `answer` block, as the script that grading would make of it.
fn unwrapped(script: &[Statement], sources: &Sources) -> String {
    let bodies = script.iter().flat_map(|statement| match &statement.kind {
        StatementKind::Answer(answer) => answer.1.as_slice(),
        _ => &[],
    });
    let statements = script.iter().filter(|statement| !statement.is_answer()).chain(bodies);
    statements.map(|statement| format!("{}\n", sources.text(statement.span))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_program_gets_one_block_and_a_broken_one_comes_last() {
        let programs =
            [("A", "if x {"), ("B", "answer \"B\" { f() }\ndef f() {}"), ("C", "f() # so")];
        assert_eq!(
            gather(&programs.map(|(title, code)| (title.to_owned(), code.to_owned()))),
            "answer \"B\" {\n  def f() {}\n  f()\n}\n\nanswer \"C\" {\n  f() # so\n}\n\nanswer \"A\" {\n  if x {\n}\n"
        );
    }
}
