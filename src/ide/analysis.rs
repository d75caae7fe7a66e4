//! Reads and compiles a file once, without running it. `check`, the language server, the REPL and the
//! page all ask their questions of the result.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::index::{NameIndex, Occurrence};
use super::lint::lint;
use crate::compile::{Mode, References};
use crate::diagnostic::{Problem, Report, Stop};
use crate::eval::{Evaluator, Scope, Session, Value};
use crate::exercise::{Soundness, answer_scripts, prove_sound};
use crate::formats::pddl::PlanningProblem;
use crate::formats::{InputFormat, Judge, noip, uva};
use crate::host::{Host, ReadOnlyHost};
use crate::limits::{self, Quota};
use crate::source::{Source, SourceId, Sources, Span};
use crate::supervision::{Interrupted, Supervisor};
use crate::syntax::puzzle::{PuzzleField, PuzzleFieldKind};
use crate::syntax::tree::{Block, Name, Statement, StatementKind};
use crate::syntax::{encoding_warning, full_width_warning, mistakes};

/// All that is known of a file and of the files that it imports.
pub struct Analysis {
    /// The file and its imports.
    pub sources: Sources,
    /// The file itself.
    pub own: SourceId,
    /// The file's errors and those of its imports, followed by its warnings.
    pub reports: Vec<Report>,
    pub(super) script: ScriptFacts,
    /// The scope that the file was compiled in, which may have had names before.
    pub(super) scope: Scope,
    /// Built from the script's references when it is first needed.
    names: OnceCell<NameIndex>,
    /// What each `import` statement reads.
    pub(super) imports: BTreeMap<Span, SourceId>,
    /// The host's one name for each source.
    identities: BTreeMap<SourceId, PathBuf>,
}

/// What compiling a script shows. A judge's input has none of it.
#[derive(Default)]
pub(super) struct ScriptFacts {
    pub outline: Vec<Section>,
    /// Whether it has no syntax error.
    pub is_well_formed: bool,
    /// Whether it is within the limits, so that all of its names were looked at.
    pub is_whole: bool,
    has_exercises: bool,
    /// The names of the top level, and then those of each answer.
    references: Vec<References>,
    warnings: Vec<Problem>,
}

/// A procedure, a puzzle, an exercise or an answer, as a line of a file's outline.
pub struct Section {
    pub kind: SectionKind,
    /// The procedure's name, or the title.
    pub name: Name,
    /// The whole statement.
    pub span: Span,
    /// The procedures inside it.
    pub inner: Vec<Section>,
}

/// What a line of an outline stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SectionKind {
    Procedure,
    Chapter,
    Exercise,
    Answer,
    Puzzle,
    Action,
}

impl Analysis {
    /// Analyses a text that is being edited: a script that may use the names of `scope`, a judge's input
    /// or a planning problem. The script's own names are added to `scope`.
    pub fn of(source: Arc<Source>, scope: Scope, host: &mut dyn Host) -> Self {
        let format = InputFormat::of_file(&source);
        Self::new(source, format, scope, &Supervisor::default(), host)
            .unwrap_or_else(|Interrupted| unreachable!("nothing can raise this supervisor's flag"))
    }

    /// Analyses an input in some `format`, or else a script.
    pub fn new(
        source: Arc<Source>,
        format: Option<InputFormat>,
        scope: Scope,
        supervisor: &Supervisor,
        host: &mut dyn Host,
    ) -> Result<Self, Interrupted> {
        let mut session = Session::new(0, Quota::SCRIPT, supervisor.clone());
        let own = session.add_source(source);
        let mut script = ScriptFacts::default();
        let outcome = match format {
            Some(format) => read_input(format, session.sources(), own, supervisor),
            None => session
                .with(&mut ReadOnlyHost(host))
                .reading(own, |evaluator| script.compile(own, &scope, evaluator)),
        };
        let errors = match outcome {
            Ok(()) => Vec::new(),
            Err(Stop::Failed(problems)) => problems,
            Err(Stop::Interrupted | Stop::Output(_)) => return Err(Interrupted),
        };
        let sources = session.sources().clone();
        let problems = errors.into_iter().chain(std::mem::take(&mut script.warnings));
        Ok(Self {
            reports: problems.map(|problem| session.report(problem)).collect(),
            identities: sources.iter().map(|(id, file)| (id, host.identify_source(file))).collect(),
            imports: session.imports().collect(),
            names: OnceCell::new(),
            sources,
            own,
            script,
            scope,
        })
    }

    /// Analyses a file of any kind, and [checks](Self::check) it.
    pub fn check_file(
        source: Source,
        seed: i64,
        supervisor: &Supervisor,
        host: &mut dyn Host,
    ) -> Result<Soundness, Stop> {
        let format = InputFormat::of_file(&source);
        Self::new(source.into(), format, Scope::default(), supervisor, host)?
            .check(seed, supervisor, host)
    }

    /// What `piles check` says: the file's mistakes and, if it has none, what comes of trying its
    /// exercises under the seeds from `seed` up. It fails only if it is interrupted.
    pub fn check(
        self,
        seed: i64,
        supervisor: &Supervisor,
        host: &mut dyn Host,
    ) -> Result<Soundness, Stop> {
        let Self { sources, own, reports, script, .. } = self;
        let mut soundness = if script.has_exercises && !reports.iter().any(Report::is_error) {
            prove_sound(sources.get(own), seed, supervisor, &mut ReadOnlyHost(host))?
        } else {
            Soundness::default()
        };
        soundness.reports.extend(reports);
        if soundness.reports.iter().any(Report::is_error) {
            let warning = encoding_warning(&sources, own);
            soundness.reports.extend(warning.map(|warning| Report::new(warning, &sources)));
        }
        Ok(soundness)
    }

    pub fn text(&self) -> &str {
        &self.sources.get(self.own).text
    }

    /// The file's procedures, exercises and answers, in order.
    pub fn outline(&self) -> &[Section] {
        &self.script.outline
    }

    /// The one name of the file that a source came from.
    pub fn identity(&self, source: SourceId) -> &Path {
        &self.identities[&source]
    }

    pub(super) fn names(&self) -> &NameIndex {
        self.names.get_or_init(|| NameIndex::of(&self.script.references))
    }

    /// The user's own name at a place in the file.
    pub fn name_at(&self, offset: usize) -> Option<Occurrence> {
        self.names().at(self.own, offset)
    }
}

fn read_input(
    format: InputFormat,
    sources: &Sources,
    source: SourceId,
    supervisor: &Supervisor,
) -> Result<(), Stop> {
    match format {
        InputFormat::Pddl => Ok(PlanningProblem::read(sources, source, None).map(drop)?),
        InputFormat::Input(Judge::Blocks) => {
            uva::judge(sources, source, &supervisor.interrupt).map(drop)
        }
        InputFormat::Input(Judge::Balls) => Ok(noip::read(sources, source).map(drop)?),
    }
}

impl ScriptFacts {
    /// Compiles the top level, and each answer as grading would, and fails with their mistakes.
    fn compile(
        &mut self,
        source: SourceId,
        scope: &Scope,
        evaluator: &mut Evaluator,
    ) -> Result<(), Stop> {
        let file = Arc::clone(evaluator.sources().get(source));
        self.warnings.extend(full_width_warning(&file.text, source));
        let mut script = evaluator.parse(source)?;
        let syntax_errors = mistakes(&script);
        self.warnings.splice(..0, lint(&script, evaluator.sources()));
        self.outline = outline(&script);
        self.is_well_formed = syntax_errors.is_empty();
        self.has_exercises = script.iter().any(|statement| statement.exercise().is_some());
        let import_errors = self.read_imports(&mut script, evaluator)?;
        let mut errors = self.compile_answers(&script, &file.text, evaluator)?;
        let answers: Block = script.extract_if(.., |statement| statement.is_answer()).collect();
        let top_level_errors = self.compile_part(script, scope, evaluator)?;
        // The top level is compiled again with each answer.
        let mut warned = FxHashSet::default();
        self.warnings.retain(|warning| warned.insert((warning.span(), warning.code())));
        // A name that the top level shares with answers is indexed as the top level has it.
        self.references.rotate_right(1);
        // The names that an answer may use are up to its exercise, so a file of answers is only parsed.
        let is_own = |error: &Problem| error.span().is_some_and(|span| span.source == source);
        let is_answer_file =
            !answers.is_empty() && !self.has_exercises && top_level_errors.iter().all(is_own);
        errors.extend(mistakes(&answers));
        errors.extend(match import_errors {
            Some(errors) => errors,
            None if is_answer_file => syntax_errors,
            None => top_level_errors,
        });
        errors.sort_by_key(Problem::span);
        errors.dedup_by_key(|error| error.span());
        errors.truncate(limits::REPORTED_MISTAKES);
        if errors.is_empty() { Ok(()) } else { Err(Stop::Failed(errors)) }
    }

    /// Takes out the imports that cannot be read, and returns the errors of the first. Those are then
    /// reported in place of all the names that the script lacks without it.
    fn read_imports(
        &mut self,
        script: &mut Block,
        evaluator: &mut Evaluator,
    ) -> Result<Option<Vec<Problem>>, Stop> {
        let mut failure = None;
        script.retain(|statement| match evaluator.imported_by(statement) {
            Ok(imported) => {
                self.has_exercises |= imported.iter().any(|own| own.exercise().is_some());
                true
            }
            Err(stop) => {
                failure.get_or_insert(stop);
                false
            }
        });
        failure.map(problems_of).transpose()
    }

    /// Returns the mistakes of the answers that have a `given`, and so say which names they may use.
    fn compile_answers(
        &mut self,
        script: &[Statement],
        text: &str,
        evaluator: &mut Evaluator,
    ) -> Result<Vec<Problem>, Stop> {
        let has_given =
            |code: &[Statement]| code.iter().any(|statement| !statement.given().is_empty());
        let is_editable = text.len() <= limits::EDITED_BYTES;
        let is_given_for_all = has_given(script);
        let answers = script.iter().filter(|statement| statement.is_answer()).count();
        self.is_whole = is_editable && answers <= limits::CHECKED_ANSWERS;
        let is_wanted = |body: &Block| self.is_whole || is_given_for_all || has_given(body);
        let mut errors = Vec::new();
        for answer in answer_scripts(script, text, is_wanted) {
            let is_checked = is_given_for_all || has_given(&answer);
            let found = self.compile_part(answer, &Scope::default(), evaluator)?;
            errors.extend(found.into_iter().filter(|_| is_checked));
        }
        Ok(errors)
    }

    /// Compiles code in which what it says is `given` is declared. Notes its names, and returns its mistakes.
    fn compile_part(
        &mut self,
        code: Block,
        scope: &Scope,
        evaluator: &mut Evaluator,
    ) -> Result<Vec<Problem>, Stop> {
        for name in code.iter().flat_map(Statement::given) {
            scope.set(&name.text, Value::default());
        }
        let outcome = evaluator.compile(scope, code, Mode::Script);
        self.references.push(scope.take_references());
        self.warnings.extend(outcome.iter().flat_map(|compiled| compiled.warnings.clone()));
        outcome.map_or_else(problems_of, |_| Ok(Vec::new()))
    }
}

fn problems_of(stop: Stop) -> Result<Vec<Problem>, Stop> {
    if let Stop::Failed(problems) = stop { Ok(problems) } else { Err(stop) }
}

/// The sections among some statements, in order.
fn outline<'a>(statements: impl IntoIterator<Item = &'a Statement>) -> Vec<Section> {
    statements.into_iter().filter_map(section).collect()
}

fn section(statement: &Statement) -> Option<Section> {
    let (kind, name, inner) = match &statement.kind {
        StatementKind::Definition(definition) => {
            (SectionKind::Procedure, &definition.name, Vec::new())
        }
        StatementKind::Exercise(exercise) => {
            let bodies = exercise.fields.iter().filter_map(|field| field.kind.body());
            (SectionKind::Exercise, &exercise.title, outline(bodies.flatten()))
        }
        StatementKind::Chapter(head) => (SectionKind::Chapter, &head.title, Vec::new()),
        StatementKind::Answer(answer) => (SectionKind::Answer, &answer.0, outline(&answer.1)),
        StatementKind::Puzzle(puzzle) => (
            SectionKind::Puzzle,
            &puzzle.name,
            puzzle.fields.iter().filter_map(field_section).collect(),
        ),
        _ => return None,
    };
    Some(Section { kind, name: name.clone(), span: statement.span, inner })
}

/// The section of a puzzle's action or `def`.
fn field_section(field: &PuzzleField) -> Option<Section> {
    match &field.kind {
        PuzzleFieldKind::Action(action) => Some(Section {
            kind: SectionKind::Action,
            name: action.name.clone(),
            span: field.span,
            inner: Vec::new(),
        }),
        PuzzleFieldKind::Statement(statement) => section(statement),
        _ => None,
    }
}
