//! Reads the fields of an exercise or of a puzzle.

use super::{Next, Parsed, Parser};
use crate::syntax::clause::Clause;
use crate::syntax::command;
use crate::syntax::grammar::Rule;
use crate::syntax::puzzle::{self, PuzzleField, PuzzleFieldKind};
use crate::syntax::tree::{Field, FieldKind, Statement};

impl<'a> Parser<'a> {
    /// The fields of the exercise that `head` opens.
    pub(super) fn fields(&mut self, head: Option<&Clause>) -> Parsed<Vec<Field>> {
        self.all_fields(head, Self::field, |mistake| Field {
            span: mistake.span,
            kind: FieldKind::Broken(mistake),
        })
    }

    /// The fields of the puzzle that `head` opens.
    pub(super) fn puzzle_fields(&mut self, head: Option<&Clause>) -> Parsed<Vec<PuzzleField>> {
        self.all_fields(head, Self::puzzle_field, |mistake| PuzzleField {
            span: mistake.span,
            kind: PuzzleFieldKind::Statement(mistake),
        })
    }

    fn all_fields<Item>(
        &mut self,
        head: Option<&Clause>,
        read: fn(&mut Self, &Clause<'a>) -> Parsed<Item>,
        missing_brace: fn(Statement) -> Item,
    ) -> Parsed<Vec<Item>> {
        let mut fields = Vec::new();
        loop {
            match self.next(head)? {
                Next::Clause(clause) => fields.push(read(self, &clause)?),
                Next::End => return Ok(fields),
                Next::Unclosed(mistake) => {
                    fields.push(missing_brace(mistake));
                    return Ok(fields);
                }
            }
        }
    }

    fn field(&mut self, clause: &Clause<'a>) -> Parsed<Field> {
        let span = self.span_from(clause);
        let node = self.node(Rule::field_clause, clause);
        let mut kind = match node.and_then(|node| command::field(&node, span)) {
            Ok(kind) => kind,
            Err(problem) => FieldKind::Broken(self.broken(problem, clause)?),
        };
        if let FieldKind::Setup { body, .. }
        | FieldKind::Test { body, .. }
        | FieldKind::Solution(body) = &mut kind
        {
            *body = self.block(clause)?;
        }
        Ok(Field { kind, span: self.span_from(clause) })
    }

    fn puzzle_field(&mut self, clause: &Clause<'a>) -> Parsed<PuzzleField> {
        let field = || self.node(Rule::puzzle_clause, clause).and_then(|node| puzzle::field(&node));
        let mut kind = match (!clause.first.is("def")).then(field) {
            None => PuzzleFieldKind::Statement(self.statement(clause)?),
            Some(Ok(kind)) => kind,
            Some(Err(problem)) => PuzzleFieldKind::Statement(self.broken(problem, clause)?),
        };
        if let PuzzleFieldKind::Action(action) = &mut kind {
            action.body = self.block(clause)?;
        }
        Ok(PuzzleField { kind, span: self.span_from(clause) })
    }
}
