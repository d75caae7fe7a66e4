//! How reading goes on after a mistake, so that it spoils as little as it can.

use super::{GaveUp, Parsed, Parser};
use crate::diagnostic::{Locate, Problem};
use crate::source::Span;
use crate::syntax::SyntaxError;
use crate::syntax::answer_head::{is_answer_head, is_closed, is_titled, resembles_answer};
use crate::syntax::clause::Clause;
use crate::syntax::grammar::Rule;
use crate::syntax::token::{TokenKind, tokens};
use crate::syntax::tree::{Block, Broken, BrokenKind, Statement, StatementKind};
use crate::vocabulary::keywords::SECTION_WORDS;

/// Mistakes that are passed over as echoes before giving up, since each still takes time.
const MOST_ECHOES: usize = 2_000;

impl<'a> Parser<'a> {
    /// Whether `clause` belongs at the top level, so that the block of `head` lacks its `}`.
    pub(super) fn starts_afresh(&self, clause: &Clause, head: &Clause) -> bool {
        let at_margin = self.source.text[..clause.first.start].ends_with('\n');
        if !clause.opens {
            let is_broken = || self.node(Rule::clause, clause).is_err();
            return at_margin
                && (clause.first.is("chapter") || clause.first.is("answer") && is_broken())
                && is_titled(clause, &self.source.text);
        }
        // Many leave an answer's statements unindented, its `def`s too.
        let may_define =
            resembles_answer(head.first.text) || head.first.is_any(&["solution", "puzzle"]);
        let is_definition = clause.first.is("def") && at_margin && !may_define;
        let is_puzzle = clause.first.is("puzzle") && at_margin && !may_define;
        let is_field = clause.first.is("action") && head.first.is_any(&["action", "def"]);
        is_definition || is_field || is_puzzle || clause.first.is_any(SECTION_WORDS)
    }

    /// Whether a clause that reads as a call or a variable is an answer's head without its `{`.
    pub(super) fn is_disguised_answer(&self, clause: &Clause) -> bool {
        self.depth == 0 && clause.first.is("answer") && is_closed(clause, &self.source.text)
    }

    /// What stands for the `}` that the block of `head` lacks.
    pub(super) fn missing_brace(&self, cause: SyntaxError, head: &Clause) -> Statement {
        let brace = Span::new(self.id, head.last.range());
        // A string or a bracket that was left open inside the block may have swallowed its `}`. And
        // a head that lacks its `{` has been complained of already.
        let is_cause = |last: &&Problem| {
            let is_open = matches!(last.cause(), Some(SyntaxError::Unclosed { .. }));
            !head.opens || (is_open && last.span() > Some(brace))
        };
        let problem =
            self.mistakes.last().filter(is_cause).cloned().unwrap_or_else(|| cause.at(brace));
        let broken = Broken {
            problem,
            words: Vec::new(),
            body: Block::new(),
            kind: BrokenKind::MissingBrace,
        };
        Statement { kind: StatementKind::Broken(Box::new(broken)), span: brace }
    }

    /// Notes a mistake, and reads past the block and the `else`s that its clause may have.
    pub(super) fn broken(&mut self, problem: Problem, clause: &Clause<'a>) -> Parsed<Statement> {
        let problem = self.note(problem, clause)?;
        let words = tokens(&self.source.text[..clause.last.end()], clause.first.start)
            .filter(|token| token.kind == TokenKind::Word)
            .map(|token| token.text.into())
            .collect();
        let heads_answer = self.depth == 0 && is_answer_head(clause, &self.source.text);
        let mut body = Block::new();
        if heads_answer {
            // Even without a `{`, what follows is the answer's own and must not run before the others.
            body = self.block(clause)?;
        } else if clause.opens && clause.first.is("exercise") {
            self.nested(clause, Self::fields)?;
        } else if clause.opens && clause.first.is("puzzle") {
            self.nested(clause, Self::puzzle_fields)?;
        } else if clause.opens {
            body = self.block(clause)?;
            while let Some(branch) = self.take_else()?.filter(|branch| branch.opens) {
                body.extend(self.block(&branch)?);
            }
        }
        let kind = if heads_answer { BrokenKind::AnswerHead } else { BrokenKind::Clause };
        let kind = StatementKind::Broken(Box::new(Broken { problem, words, body, kind }));
        Ok(Statement { kind, span: self.span_from(clause) })
    }

    /// The problem to report: the line's first.
    fn note(&mut self, problem: Problem, clause: &Clause) -> Parsed<Problem> {
        if let Some(first) = self.mistake_on_line(clause) {
            self.echoes += 1;
            return if self.echoes > MOST_ECHOES { Err(GaveUp) } else { Ok(first) };
        }
        if self.is_binary || self.mistakes.len() + 1 >= self.most_mistakes {
            return Err(self.give_up(problem));
        }
        let rest = &self.source.text[self.position..];
        self.quiet_until = self.position + rest.find('\n').unwrap_or(rest.len());
        self.mistakes.push(problem.clone());
        Ok(problem)
    }

    pub(super) fn mistake_on_line(&self, clause: &Clause) -> Option<Problem> {
        if clause.first.start < self.quiet_until { self.mistakes.last().cloned() } else { None }
    }

    pub(super) fn give_up(&mut self, last: Problem) -> GaveUp {
        self.mistakes.push(last);
        GaveUp
    }
}
