//! Resolves names and compiles the tree, in one pass that collects every mistake.

mod asked;
mod assignment;
mod call;
mod claim;
mod comprehension;
mod definition;
mod error;
mod exercise;
mod expression;
pub mod instruction;
mod loops;
mod names;
pub mod program;
mod puzzle;
mod puzzle_error;
mod returns;
mod selection;
mod statement;
mod taint;
mod unit;

use std::collections::BTreeSet;
use std::sync::Arc;

use asked::AskedProcedures;
pub use definition::{Defined, Routine};
pub use error::NameError;
use error::NameTip;
pub use exercise::{CompiledExercise, CompiledTest, Located, Points, Setup, Solution};
use indexmap::IndexSet;
use instruction::{Instruction, ProcedureId, Slot, SlotRun, Target};
use program::{Operation, Procedure, Program};
pub use puzzle::{CompiledPuzzle, RangeEnd};
pub use puzzle_error::PuzzleTip;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use taint::Taints;
use unit::{Declared, Variables};
pub use unit::{NameKind, Names, References, Unit};

use crate::cause::Cause;
use crate::diagnostic::Problem;
use crate::limits;
use crate::source::{SourceId, Sources, Span};
use crate::syntax::Dependencies;
use crate::syntax::tree::{ChapterHead, Definition, Statement};
use crate::text::actions;

/// A loop pass or a call costs one more step for this many instructions, so that a huge body
/// cannot outrun the step limit.
const INSTRUCTIONS_PER_STEP: usize = 64;

/// What code is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Script,
    /// For a prompt: a top-level expression of this source prints its value.
    Entry(SourceId),
    /// To be debugged: it can halt before each statement, and its locals keep their names.
    Debug,
}

/// What compiling a script gives.
#[derive(Debug)]
pub struct Compiled {
    /// Its top-level statements and its `def`s.
    pub routine: Routine,
    pub exercises: Vec<CompiledExercise>,
    /// The head of each chapter, with the number of exercises before it.
    pub chapters: Vec<(ChapterHead, usize)>,
    /// Whether it holds `answer` blocks, which only grading runs.
    pub has_answers: bool,
    pub warnings: Vec<Problem>,
}

actions! {
    /// What to tell someone who runs a script with parts that running skips.
    pub enum SkippedParts {
        Exercises =>
            terminal {
                en("running skips exercises: `piles play FILE` plays them and `piles check FILE` tests them")
                zh("直接运行会跳过题目：做题用 `piles play 文件`，检查题目用 `piles check 文件`")
            }
            page {
                en("running skips exercises: open the file under Teacher to check them and try them")
                zh("直接运行会跳过题目：想检查或试做，请到“教师”里打开这个文件")
            }
        Answers =>
            terminal {
                en("running skips answers: `piles grade EXERCISES FILE` grades them")
                zh("直接运行会跳过答案：批改用 `piles grade 题目文件 答案文件`")
            }
            page {
                en("running skips answers: they are graded under Teacher")
                zh("直接运行会跳过答案：批改请到“教师”里")
            }
    }
}

impl Compiled {
    /// The parts that running it skips.
    pub fn skipped_parts(&self) -> Option<SkippedParts> {
        if self.exercises.is_empty() {
            self.has_answers.then_some(SkippedParts::Answers)
        } else {
            Some(SkippedParts::Exercises)
        }
    }
}

/// Adds `statements` to a unit, under `names`. Its own change only if there is no mistake.
pub fn compile(
    unit: &mut Unit,
    names: Names,
    statements: &[Statement],
    sources: &Sources,
    mode: Mode,
) -> Result<Compiled, Vec<Problem>> {
    let procedures = unit.program.procedures.clone();
    let signatures = unit.program.signatures.clone();
    let first_instruction = unit.program.code.len();
    let tables = (&mut unit.program, &mut unit.references);
    let mut compiler = Compiler::new(tables, names, AskedProcedures::of(statements), sources, mode);
    let compiled = compiler.script(statements);
    compiler.link(first_instruction);
    let Compiler { names, mut problems, .. } = compiler;
    if problems.is_empty() {
        unit.names = names;
        return Ok(compiled);
    }
    unit.program.procedures = procedures;
    unit.program.signatures = signatures;
    problems.sort_by_key(|problem| problem.span());
    problems.dedup_by_key(|problem| problem.span());
    problems.truncate(limits::REPORTED_MISTAKES);
    Err(problems)
}

fn chapters(statements: &[Statement]) -> Vec<(ChapterHead, usize)> {
    let mut exercises = 0;
    let heads = statements.iter().filter_map(|statement| {
        exercises += usize::from(statement.exercise().is_some());
        Some((statement.chapter()?.clone(), exercises))
    });
    heads.collect()
}

struct Compiler<'a> {
    program: &'a mut Program,
    references: &'a mut References,
    names: Names,
    /// What the setups of the exercise being compiled declare.
    case_variables: Variables,
    /// What the top level of the solution being compiled declares.
    solution_variables: Variables,
    asking: AskedProcedures<'a>,
    taints: Taints<'a>,
    integers: FxHashMap<i64, Slot>,
    texts: FxHashMap<Box<str>, Slot>,
    /// The place of each label.
    labels: Vec<Target>,
    body: Body,
    mode: Mode,
    /// The place of each [`Instruction::Halt`] so far.
    halts: Vec<usize>,
    /// The indices of the program's locals that are still in scope.
    open_locals: Vec<usize>,
    sources: &'a Sources,
    /// Variables that are out of reach here, and whose they are.
    hidden: FxHashMap<Box<str>, Owner<'a>>,
    /// In a puzzle, the top-level names of its script, which it cannot see.
    outside: Option<&'a FxHashSet<Box<str>>>,
    /// Words of broken statements. An error about one would only echo that mistake.
    excused: FxHashSet<&'a str>,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// What a variable belongs to.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Block,
    Loop,
    Procedure(&'a Definition),
    /// The script says that it is given, but it is not.
    Exercise,
}

/// What kind of code a body is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    TopLevel,
    Definition,
    Setup,
    Solution,
    Test,
    /// An action of a puzzle.
    Action,
    /// A goal or another field.
    Field,
}

/// The state of the procedure being compiled.
struct Body {
    context: Context,
    /// The locals of each open block.
    blocks: Vec<Variables>,
    loops: Vec<loops::OpenLoop>,
    used_slots: usize,
    frame_size: usize,
    /// The slots of its `ref` parameters, whose values must go back before it returns.
    refs: BTreeSet<Slot>,
    /// The variables that earlier statements of the open blocks have assigned. A check that they may change
    /// holds for the rest of the call.
    assigned: IndexSet<Slot, FxBuildHasher>,
}

impl Body {
    fn new(context: Context) -> Self {
        Self {
            context,
            blocks: Vec::new(),
            loops: Vec::new(),
            used_slots: 0,
            frame_size: 1,
            refs: BTreeSet::new(),
            assigned: IndexSet::default(),
        }
    }
}

impl<'a> Compiler<'a> {
    fn new(
        (program, references): (&'a mut Program, &'a mut References),
        names: Names,
        asking: AskedProcedures<'a>,
        sources: &'a Sources,
        mode: Mode,
    ) -> Self {
        Self {
            program,
            references,
            names,
            case_variables: FxHashMap::default(),
            solution_variables: FxHashMap::default(),
            asking,
            taints: Taints::default(),
            integers: FxHashMap::default(),
            texts: FxHashMap::default(),
            labels: Vec::new(),
            body: Body::new(Context::TopLevel),
            mode,
            halts: Vec::new(),
            open_locals: Vec::new(),
            sources,
            hidden: FxHashMap::default(),
            outside: None,
            excused: FxHashSet::default(),
            problems: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Exercises are compiled last, so that they see every top-level variable.
    fn script(&mut self, statements: &'a [Statement]) -> Compiled {
        self.puzzles(statements);
        let own = statements
            .iter()
            .filter(|own| !own.is_worksheet_part() && own.puzzle().is_none() && !own.is_answer());
        let exercises = || statements.iter().filter_map(Statement::exercise);
        // Most scripts have no exercise, and may be huge.
        let analysed = if exercises().next().is_some() { statements } else { &[] };
        let script = Dependencies::of(analysed);
        self.taints = Taints::of(&script, &self.asking);
        let routine = self.routine(Context::TopLevel, own);
        self.require_distinct(exercises().map(|exercise| &exercise.title));
        Compiled {
            routine,
            exercises: exercises().map(|exercise| self.exercise(exercise, &script)).collect(),
            chapters: chapters(statements),
            has_answers: statements.iter().any(Statement::is_answer),
            warnings: std::mem::take(&mut self.warnings),
        }
    }

    fn new_procedure(&mut self) -> ProcedureId {
        self.program.procedures.push(Procedure::default());
        ProcedureId(self.program.procedures.len() as u32 - 1)
    }

    /// A procedure that only the evaluator calls.
    fn anonymous(&mut self, context: Context, emit: impl FnOnce(&mut Self)) -> ProcedureId {
        let id = self.new_procedure();
        self.program.procedures[id.0 as usize] = self.procedure(context, emit);
        id
    }

    fn procedure(&mut self, context: Context, emit: impl FnOnce(&mut Self)) -> Procedure {
        let outer = std::mem::replace(&mut self.body, Body::new(context));
        let entry = self.program.code.len();
        self.with_own_locals(|compiler| {
            emit(compiler);
            compiler.emit_return(None, Span::default());
        });
        let frame_size = std::mem::replace(&mut self.body, outer).frame_size;
        Procedure { entry, parameters: 0, frame_size, steps: self.steps_since(entry) }
    }

    fn steps_since(&self, instruction: usize) -> usize {
        // Watching costs no steps.
        let halts = self.halts.len() - self.halts.partition_point(|&halt| halt < instruction);
        1 + (self.program.code.len() - instruction - halts) / INSTRUCTIONS_PER_STEP
    }

    fn emit(
        &mut self,
        instruction: Instruction,
        span: Span,
        operands: impl IntoIterator<Item = Span>,
    ) {
        self.program.push(instruction, span, operands);
    }

    fn operation(
        &mut self,
        operation: Operation,
        arguments: SlotRun,
        span: Span,
        operands: impl IntoIterator<Item = Span>,
    ) {
        self.program.operations.push(Arc::new(operation));
        self.emit(
            Instruction::Operation {
                operation: self.program.operations.len() as u32 - 1,
                arguments,
            },
            span,
            operands,
        );
    }

    fn label(&mut self) -> Target {
        self.labels.push(0);
        self.labels.len() as Target - 1
    }

    /// Puts `label` at the next instruction.
    fn place(&mut self, label: Target) {
        self.labels[label as usize] = self.program.code.len() as Target;
    }

    /// Replaces labels by their places.
    fn link(&mut self, first_instruction: usize) {
        for target in
            self.program.code[first_instruction..].iter_mut().filter_map(Instruction::target_mut)
        {
            *target = self.labels[*target as usize];
        }
    }

    /// The error is built only if it may be shown, since finding a spelling takes time.
    fn report_error<Found: Into<Problem>>(
        &mut self,
        span: Span,
        find: impl FnOnce(&Self) -> Found,
    ) {
        if self.problems.len() < 10 * limits::REPORTED_MISTAKES {
            self.problems.push(find(self).into().at(span));
        }
    }

    fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < limits::REPORTED_MISTAKES {
            self.warnings.push(warning);
        }
    }

    fn misplaced(&mut self, error: impl Cause, span: Span) {
        // After a broken head, its body only seems to be out of place.
        if self.excused.is_empty() {
            self.report_error(span, |_| error);
        }
    }
}
