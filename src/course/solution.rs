//! `solution`: the author's answer, for a learner who has earned a look.

use std::io;

use super::words::Reply;
use super::{Page, Sitting};
use crate::source::Span;
use crate::syntax::reached;
use crate::syntax::tree::Statement;

impl Sitting<'_> {
    pub(super) fn show_solution(&mut self) -> io::Result<()> {
        let turn = &self.course.turn;
        let Some(solution) = &turn.case.exercise.solution else {
            return self.reply(Reply::NoSolution);
        };
        if !turn.has_had_every_hint && self.course.passes.of(&turn.lesson.title.en).is_none() {
            return self.reply(Reply::SolutionLater);
        }
        let code = self.with_definitions(solution.span);
        self.desk.present(Page::Code { heading: Reply::Solution.into(), code })
    }

    /// The statements of the solution at `span`, after the `def`s of its file that they use.
    fn with_definitions(&mut self, span: Span) -> String {
        let session = &mut self.course.sheet.session;
        let script = session.with(self.desk).parse(span.source).unwrap_or_default();
        let mut fields =
            script.iter().filter_map(Statement::exercise).flat_map(|exercise| &exercise.fields);
        let Some(solution) = fields.find(|field| field.span == span) else { return String::new() };
        let used = reached(&script, |visitor| solution.visit(visitor));
        let definitions =
            used.into_iter().map(|index| session.sources().text(script[index].span).to_owned());
        definitions.chain([body_of(session.sources().text(span))]).collect::<Vec<_>>().join("\n\n")
    }
}

/// What stands between a block's braces, without its indent.
fn body_of(block: &str) -> String {
    let inner = block.split_once(['{', '｛']).map_or(block, |(_, rest)| rest);
    let inner = inner.strip_suffix(['}', '｝']).unwrap_or(inner);
    textwrap::dedent(inner).trim().to_owned()
}
