//! A file of exercises as it is written, with its imports folded in. Nothing in it has been run.

use std::ops::Range;
use std::sync::Arc;

use super::ExerciseError;
use super::candidate::AskedNames;
use super::error::WorksheetNote;
use super::stamp::is_stamped;
use crate::compile::NameError;
use crate::diagnostic::{Locate, Problem, Report, Stop};
use crate::engine::Random;
use crate::eval::Session;
use crate::host::{Host, ReadOnlyHost, Remark};
use crate::limits::{self, Quota};
use crate::source::{Source, Sources};
use crate::supervision::{Interrupted, Supervisor};
use crate::syntax::tree::{Block, Exercise, Field, FieldKind, Statement, StatementKind};
use crate::syntax::{Token, TokenKind, mistakes, plain, tokens};
use crate::text::clip;
use crate::text::stable_hash;

/// The tree of a file of exercises and of all that it imports, without any mistake.
pub struct WorksheetSource {
    pub(super) sources: Sources,
    pub(super) script: Block,
}

/// Why a worksheet cannot be read, or cannot grade.
pub enum Unusable {
    Mistakes(Vec<Report>),
    /// An answer has met this fault in a puzzle's code.
    PuzzleFault(Vec<Report>),
    Interrupted,
}

impl Unusable {
    pub fn tell(&self, host: &mut dyn Host) {
        if let Self::Mistakes(reports) | Self::PuzzleFault(reports) = self {
            reports.iter().for_each(|report| host.remark(Remark::Report(report)));
        }
        if let Self::PuzzleFault(_) = self {
            host.note(&WorksheetNote::PuzzleFault);
        }
    }
}

impl From<Interrupted> for Unusable {
    fn from(Interrupted: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl WorksheetSource {
    /// Reads `source`, and its imports from `host`.
    pub fn read(
        source: &Arc<Source>,
        supervisor: &Supervisor,
        host: &mut dyn Host,
    ) -> Result<Self, Unusable> {
        let mut session = Session::new(0, Quota::AUTHOR, supervisor.clone());
        let id = session.add_source(Arc::clone(source));
        let script = session.with(&mut ReadOnlyHost(host)).parse_with_imports(id);
        match script.and_then(|script| require_exercises(script, source)) {
            Ok(script) => Ok(Self { sources: session.sources().clone(), script }),
            Err(Stop::Failed(problems)) => Err(Unusable::Mistakes(
                problems.into_iter().map(|problem| session.report(problem)).collect(),
            )),
            Err(Stop::Interrupted | Stop::Output(_)) => Err(Unusable::Interrupted),
        }
    }

    /// The file, and those that it imports.
    pub fn files(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.sources.iter().map(|(_, source)| source)
    }

    pub(super) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.script.iter().filter_map(Statement::exercise)
    }

    /// All of it as one file. Only the comments within its statements are kept.
    #[cfg(feature = "web")]
    pub fn text(&self) -> String {
        let statements = self.script.iter().map(|statement| self.sources.text(statement.span));
        let stamp = is_stamped(&self.sources).then_some(super::stamp::STAMP);
        stamp.into_iter().chain(statements).collect::<Vec<_>>().join("\n\n") + "\n"
    }

    /// Whether any exercise keeps the planner from students.
    #[cfg(feature = "web")]
    pub fn is_planner_off(&self) -> bool {
        self.exercises().any(|exercise| exercise.has(|kind| matches!(kind, FieldKind::PlannerOff)))
    }

    /// It comes from the words and numbers of the setups and tests, so no change to a text, a comment,
    /// the points or the layout changes a case. A handout gets another, so that it does not show the real cases.
    fn seed(&self) -> i64 {
        let fields = self.exercises().flat_map(|exercise| &exercise.fields);
        let code = fields
            .filter(|field| matches!(field.kind, FieldKind::Setup { .. } | FieldKind::Test { .. }))
            .flat_map(|field| self.tokens_for_seed(field));
        let words = code.filter(|token| matches!(token.kind, TokenKind::Word | TokenKind::Number));
        let words: Vec<_> = words.map(|token| plain(token.text).to_ascii_lowercase()).collect();
        let is_handout = is_stamped(&self.sources);
        Random::keyed([stable_hash(&words.join(" ")), is_handout.into(), 0, 0]).seed()
    }

    /// The tokens of a field, without its points and its messages.
    fn tokens_for_seed(&self, field: &Field) -> impl Iterator<Item = Token<'_>> {
        let mut messages =
            Vec::from_iter(field.kind.subtask_points().map(|points| points.span.range()));
        field.kind.body().into_iter().for_each(|body| add_messages(body, &mut messages));
        let start = field.span.range().start;
        let mut messages = messages.into_iter().peekable();
        tokens(self.sources.text(field.span), 0).filter(move |token| {
            let place = start + token.start;
            while messages.next_if(|message| message.end <= place).is_some() {}
            messages.peek().is_none_or(|message| place < message.start)
        })
    }
}

/// Adds where the message of each `expect` and `goal` is written, in order.
fn add_messages(block: &[Statement], messages: &mut Vec<Range<usize>>) {
    for statement in block {
        if let StatementKind::Expect(claim) | StatementKind::Goal(claim) = &statement.kind {
            messages.extend(claim.message.iter().map(|message| message.span.range()));
        }
        statement.blocks().into_iter().for_each(|inner| add_messages(inner, messages));
    }
}

/// The seed that grading uses unless it is given one. A file with mistakes is left to fail later.
pub fn default_seed(
    source: &Arc<Source>,
    supervisor: &Supervisor,
    host: &mut dyn Host,
) -> Result<i64, Interrupted> {
    match WorksheetSource::read(source, supervisor, host) {
        Ok(worksheet) => Ok(worksheet.seed()),
        Err(Unusable::Interrupted) => Err(Interrupted),
        Err(_) => Ok(0),
    }
}

fn require_exercises(script: Block, source: &Source) -> Result<Block, Stop> {
    // A solution that does not parse could not be told from the rest.
    let mut problems = mistakes(&script);
    problems.extend(defined_answers(&script).take(limits::REPORTED_MISTAKES));
    if !problems.is_empty() {
        return Err(Stop::Failed(problems));
    }
    if script.iter().all(|statement| statement.exercise().is_none()) {
        return Err(Problem::new(ExerciseError::NoExercise { file: clip(&source.name) }).into());
    }
    Ok(script)
}

/// A top-level `def` of what is asked for would be taken for a helper that the tests need.
fn defined_answers(script: &[Statement]) -> impl Iterator<Item = Problem> {
    let asked = script.iter().filter_map(Statement::exercise).flat_map(Exercise::asked);
    let asked: AskedNames = asked.map(|asked| asked.name.text.clone()).collect();
    let names = script.iter().filter_map(Statement::definition).map(|definition| &definition.name);
    names
        .filter(move |name| asked.contains(&name.text))
        .map(|name| NameError::AskedDefined { name: clip(&name.text) }.at(name.span))
}
