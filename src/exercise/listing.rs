//! The lines of a student's file that answer one exercise.

use std::ops::Range;
use std::sync::Arc;

use crate::source::Source;
use crate::syntax::tokens;
use crate::syntax::tree::Statement;

/// Parts of a source, in order.
#[derive(Clone, Debug)]
pub struct CodeListing {
    source: Arc<Source>,
    parts: Vec<Range<usize>>,
}

impl CodeListing {
    pub(super) fn whole(source: &Arc<Source>) -> Self {
        Self { source: Arc::clone(source), parts: std::iter::once(0..source.text.len()).collect() }
    }

    /// Some of a source's statements, with the comments between them.
    pub(super) fn of(source: &Arc<Source>, statements: &[Statement]) -> Self {
        let mut spans: Vec<_> = statements.iter().map(|statement| statement.span).collect();
        spans.sort();
        let mut parts: Vec<Range<usize>> = Vec::new();
        for next in spans.into_iter().map(|span| span.range()) {
            let is_adjacent = |last: &Range<usize>| {
                let gap = source.text.get(last.end..next.start).unwrap_or_default();
                !tokens(gap, 0).any(|token| token.is_in_statement())
            };
            match parts.last_mut().filter(|last| is_adjacent(last)) {
                Some(last) => last.end = next.end.max(last.end),
                None => parts.push(next),
            }
        }
        Self { source: Arc::clone(source), parts }
    }

    /// Each line that a part lies on, with its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut parts = self.parts.iter().peekable();
        let mut end = 0;
        (1..).zip(self.source.text.split_inclusive('\n')).filter_map(move |(number, line)| {
            let start = end;
            end += line.len();
            while parts.next_if(|part| part.end <= start).is_some() {}
            parts.peek().is_some_and(|part| part.start < end).then(|| (number, line.trim_end()))
        })
    }
}
