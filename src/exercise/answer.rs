//! Picks out of an answer file the statements that answer one exercise.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::ExerciseError;
use super::title::{self, Titled};
use crate::diagnostic::{Locate, Problem, Stop};
use crate::source::Span;
use crate::syntax::tree::{Block, Breakage, Name, Statement, StatementKind};
use crate::syntax::{SyntaxError, mistakes, reached, resembles_answer};
use crate::text::clip;
use crate::vocabulary::Builtin;

/// A file of answers to the exercises with some titles.
pub struct AnswerFile<'a> {
    statements: &'a [Statement],
    /// The text that they were read from.
    text: &'a str,
    titles: &'a [Titled],
    /// In a mended file, the `def`s and `let`s that only a missing brace keeps from the top level.
    strays: Vec<&'a Statement>,
}

impl<'a> AnswerFile<'a> {
    pub fn new(statements: &'a [Statement], text: &'a str, titles: &'a [Titled]) -> Self {
        Self { statements, text, titles, strays: Vec::new() }
    }

    /// What `work` makes of the file. An answer that cannot be compiled may need what another one
    /// has swallowed, so a failure is tried again with the missing braces supplied.
    pub fn attempt<Output>(
        &self,
        mut work: impl FnMut(&AnswerFile) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        match work(self) {
            Err(Stop::Failed(_)) if let Some(mended) = self.mended() => work(&mended),
            outcome => outcome,
        }
    }

    /// The same file as it would be with its missing braces, if that gives the top level any more.
    fn mended(&self) -> Option<Self> {
        let strays: Vec<_> =
            self.statements.iter().flat_map(|statement| strays(statement, self.text)).collect();
        (!strays.is_empty()).then_some(Self { strays, ..*self })
    }

    /// The script that answers the exercise at `index`: a whole ordinary script, or the shared statements, the
    /// answer's block and the `def`s that they reach. So a mistake elsewhere in the file does it no
    /// harm.
    pub fn select(&self, index: usize) -> Result<Block, Problem> {
        let title = &self.titles[index];
        let is_script = self.titles.len() == 1 || self.statements.iter().any(is_shared);
        if is_script && !self.has_answers() {
            return Ok(self.statements.to_vec());
        }
        let is_exact = |name: &Name| *name.text == title.en;
        let has_exact = self.answers().any(|(name, _)| is_exact(name));
        let mut matching = self.answers().filter(|(name, _)| {
            if has_exact { is_exact(name) } else { self.index_of(name) == Some(index) }
        });
        let (_, body) = matching.next().ok_or_else(|| self.missing(title))?;
        if let Some((second, _)) = matching.next() {
            return Err(
                ExerciseError::AnsweredTwice { title: title::clipped(title) }.at(second.span)
            );
        }
        let top_level = self.top_level_for(body);
        let own = || top_level.iter().filter(|statement| is_shared(statement)).chain(body);
        let needed =
            reached(&top_level, |visitor| own().for_each(|statement| statement.visit(visitor)));
        Ok(needed.into_iter().map(|index| &top_level[index]).chain(own()).cloned().collect())
    }

    /// The same, but a file of nothing but `def`s is taken whole.
    pub fn program(&self, index: usize) -> Result<Block, Problem> {
        if self.has_answers() { self.select(index) } else { Ok(self.statements.to_vec()) }
    }

    /// A script that was selected, after the `def`s that it does not reach.
    pub fn with_every_definition(&self, script: &[Statement]) -> Block {
        let taken: FxHashSet<_> = script.iter().flat_map(declared).collect();
        let is_new =
            |statement: &&Statement| declared(statement).all(|name| !taken.contains(&name));
        self.definitions().filter(is_new).chain(script).cloned().collect()
    }

    /// The code outside the answers, if that defines a procedure.
    pub fn library(&self) -> Option<Block> {
        self.definitions().next().map(|_| self.top_level_for(&[]))
    }

    fn definitions(&self) -> impl Iterator<Item = &'a Statement> {
        let statements = self.statements.iter();
        statements.filter(|statement| matches!(statement.kind, StatementKind::Definition(_)))
    }

    /// The broken statements and the prose outside any block, and the titles that no exercise has.
    pub fn overlooked(&self) -> Vec<Problem> {
        let unknown = self
            .unknown_titles()
            .map(|name| ExerciseError::unknown_title(&name.text, self.titles).at(name.span));
        let broken = self.statements.iter().filter(|statement| statement.is_broken());
        let prose = self
            .prose()
            .into_iter()
            .map(|span| SyntaxError::Prose { line: clip(&self.text[span.range()]) }.at(span));
        unknown
            .chain(prose)
            .chain(broken.flat_map(|statement| mistakes(std::slice::from_ref(statement))))
            .collect()
    }

    /// Whether it has any `answer` block.
    fn has_answers(&self) -> bool {
        self.answers().next().is_some()
    }

    fn answers(&self) -> impl Iterator<Item = &'a (Name, Block)> {
        self.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Answer(answer) => Some(&**answer),
            _ => None,
        })
    }

    fn index_of(&self, written: &Name) -> Option<usize> {
        title::position(&written.text, self.titles)
    }

    fn unknown_titles(&self) -> impl Iterator<Item = &'a Name> {
        self.answers().map(|(name, _)| name).filter(|name| self.index_of(name).is_none())
    }

    /// Where the top level holds Chinese that parses but cannot run, such as `张三（初一）`.
    fn prose(&self) -> BTreeSet<Span> {
        let names = self.statements.iter().chain(self.strays.iter().copied()).flat_map(declared);
        let names: FxHashSet<_> = names.collect();
        let cannot_run = |statement: &&Statement| match &statement.kind {
            StatementKind::Expression(_) => true,
            StatementKind::Call(call, None) => {
                let name = &*call.name.text;
                !names.contains(&(name, true)) && Builtin::named(name).is_none()
            }
            _ => false,
        };
        let spans = self.statements.iter().filter(cannot_run).map(|statement| statement.span);
        spans.filter(|span| !self.text[span.range()].is_ascii()).collect()
    }

    /// The code outside the answers, and each stray whose name is not taken there or in `body`.
    fn top_level_for(&self, body: &[Statement]) -> Block {
        let prose = self.prose();
        let outside = self.statements.iter().filter(|statement| {
            !matches!(statement.kind, StatementKind::Answer(_)) && !prose.contains(&statement.span)
        });
        let mut taken: FxHashSet<_> = outside.clone().chain(body).flat_map(declared).collect();
        let strays = self
            .strays
            .iter()
            .copied()
            .filter(|stray| declared(stray).all(|name| taken.insert(name)));
        let mut top_level: Block = outside.chain(strays).cloned().collect();
        top_level.sort_by_key(|statement| statement.span);
        top_level
    }

    /// The likeliest reason that no block has this title.
    fn missing(&self, title: &Titled) -> Problem {
        let is_near = |name: &&Name| {
            title::nearest(&name.text, self.titles)
                .is_some_and(|near| near == title.en || near == title.zh)
        };
        if let Some(name) = self.unknown_titles().find(is_near) {
            return ExerciseError::unknown_title(&name.text, self.titles).at(name.span);
        }
        let bad_head = self.statements.iter().find_map(|statement| match &statement.kind {
            StatementKind::Broken(broken)
                if broken.words.first().is_some_and(|word| resembles_answer(word)) =>
            {
                Some(broken.problem.clone())
            }
            _ => None,
        });
        bad_head
            .unwrap_or_else(|| ExerciseError::MissingAnswer { title: title::clipped(title) }.into())
    }
}

/// Whether a top-level statement runs before every answer.
pub fn is_shared(statement: &Statement) -> bool {
    use StatementKind::*;
    !matches!(statement.kind, Answer(_) | Definition(_) | Exercise(_) | Broken(_))
}

/// Each name that a statement declares, and whether it is a function's.
fn declared(statement: &Statement) -> impl Iterator<Item = (&str, bool)> {
    let function = match &statement.kind {
        StatementKind::Definition(definition) => Some((&*definition.name.text, true)),
        _ => None,
    };
    statement.declared().iter().map(|name| (&*name.text, false)).chain(function)
}

/// What an answer that is never closed may have swallowed: its `def`s, and its `let`s at the margin.
fn strays<'a>(statement: &'a Statement, text: &str) -> Vec<&'a Statement> {
    let body = match &statement.kind {
        StatementKind::Answer(answer) => &answer.1,
        StatementKind::Broken(broken) if broken.kind == Breakage::AnswerHead => &broken.body,
        _ => return Vec::new(),
    };
    if !body.last().is_some_and(Statement::is_missing_brace) {
        return Vec::new();
    }
    let is_stray = |statement: &&Statement| match statement.kind {
        StatementKind::Definition(_) => true,
        _ => {
            !statement.declared().is_empty() && text[..statement.span.range().start].ends_with('\n')
        }
    };
    body.iter().filter(is_stray).collect()
}
