//! Compiled code: the instructions of a scope, and the tables beside them.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use strength_reduce::StrengthReducedU64;

use super::instruction::{Instruction, ProcedureId, Slot};
use crate::source::Span;
use crate::syntax::tree::{Action, Comparison, Parameter, Role};
use crate::vocabulary::Function;

/// Something for the evaluator to do with the values of an instruction's arguments.
#[derive(Debug)]
pub enum Operation {
    Command(Action, Vec<Role>),
    /// Sets a condition as the goal. The arguments are the locals that it keeps.
    Condition(CompiledClaim),
    /// Reports a failed `expect`. The arguments are the sides compared, if any, then any message.
    Unmet {
        compared: Option<Compared>,
        subject: ExpectSubject,
    },
    /// Prints a value for the REPL.
    Echo,
}

/// The procedures that work out a condition and its message.
#[derive(Clone, Copy, Debug)]
pub struct CompiledClaim {
    pub test: ProcedureId,
    pub message: Option<ProcedureId>,
    /// Fails as an `expect` of the condition would, which shows the values that it compares.
    pub diagnosis: ProcedureId,
    /// The condition.
    pub span: Span,
}

/// The comparison that an `expect` makes.
#[derive(Clone, Copy, Debug)]
pub struct Compared {
    pub comparison: Comparison,
    /// The side that comes from an answer, if just one does.
    pub actual: Option<Actual>,
}

/// The side of a comparison that is being tested. The other is what is wanted of it.
#[derive(Clone, Copy, Debug)]
pub struct Actual {
    pub is_left: bool,
    /// Where it is written, unless that is in a `def`, which may be a secret.
    pub span: Option<Span>,
    pub kind: ActualKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActualKind {
    /// A call of what is asked for, and no more.
    Call,
    /// `printed()`, and no more.
    Printed,
    Other,
}

/// What an author's code wants of an answer.
#[derive(Debug)]
pub struct ExternalCall {
    pub name: Box<str>,
    pub parameters: Vec<Parameter>,
    pub needs_value: bool,
}

impl ExternalCall {
    /// Whether the test gets a value from it, returned or in a `ref` parameter.
    pub fn has_result(&self) -> bool {
        self.needs_value || self.parameters.iter().any(|parameter| parameter.is_ref)
    }
}

/// What an `expect` is about, which decides what its failure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpectSubject {
    Values,
    Board,
    Goal,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Procedure {
    pub entry: usize,
    /// How many it has, or [`Procedure::REPLACED`].
    pub parameters: usize,
    pub frame_size: usize,
    /// What a call costs.
    pub steps: usize,
}

impl Procedure {
    /// Fits no call. It marks a procedure that a later `def` with other `ref`s has replaced.
    pub const REPLACED: usize = usize::MAX;
}

/// What a `def` is called, and its parameters.
#[derive(Clone, Debug)]
pub struct Signature {
    pub name: Box<str>,
    pub parameters: Vec<Parameter>,
}

/// A local variable of code compiled for the debugger, and the instructions in which it is in scope.
#[derive(Clone, Debug)]
pub struct Local {
    pub name: Box<str>,
    pub slot: Slot,
    pub code: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub code: Range<usize>,
    /// None marks the code of a goal, which is no part of the loops that it is written in.
    pub clock: Option<Slot>,
    pub span: Span,
}

/// The code of a comparison, which a rule leaves early if a side is not there.
#[derive(Clone, Debug)]
pub struct ComparisonCode {
    /// What works out its sides. Its jump comes next.
    pub sides: Range<usize>,
    pub jumps_if_absent: bool,
}

/// What a global slot holds at first.
#[derive(Clone, Debug)]
pub enum Constant {
    /// Nothing, until its variable's `let` runs.
    Unset,
    Integer(i64),
    Boolean(bool),
    Text(String),
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// How many global slots there are.
    globals: usize,
    /// What the last of them hold at first, until a machine takes that.
    new_globals: Vec<Constant>,
    pub code: Vec<Instruction>,
    pub procedures: Vec<Procedure>,
    pub operations: Vec<Arc<Operation>>,
    pub questions: Vec<Arc<ExternalCall>>,
    pub loops: Vec<Loop>,
    /// The instructions of each `expect`, in order.
    pub(super) expectations: Vec<Range<usize>>,
    /// In the order of their ends, so an inner one comes first.
    pub(super) comparisons: Vec<ComparisonCode>,
    /// Each with its reciprocal, since a processor multiplies many times faster than it divides.
    pub divisors: Vec<StrengthReducedU64>,
    pub signatures: FxHashMap<ProcedureId, Signature>,
    /// Outer ones come first.
    pub locals: Vec<Local>,
    /// For each instruction, where its spans start: its own, then its operands'.
    first_spans: Vec<u32>,
    spans: Vec<Span>,
}

impl Program {
    pub(super) fn add_global(&mut self, first_value: Constant) -> Slot {
        self.new_globals.push(first_value);
        self.globals += 1;
        Slot::global(self.globals - 1)
    }

    /// The first values of the globals that have been added since the last call.
    pub fn take_new_globals(&mut self) -> Vec<Constant> {
        std::mem::take(&mut self.new_globals)
    }

    pub(super) fn push(
        &mut self,
        instruction: Instruction,
        span: Span,
        operands: impl IntoIterator<Item = Span>,
    ) {
        self.code.push(instruction);
        self.first_spans.push(self.spans.len() as u32);
        self.spans.push(span);
        self.spans.extend(operands);
    }

    pub fn span(&self, instruction: usize) -> Span {
        self.spans[self.first_spans[instruction] as usize]
    }

    /// The place of the instruction with this [identity](Instruction::identity), if it is one of these.
    pub fn place_of(&self, identity: usize) -> Option<usize> {
        self.code.binary_search_by_key(&identity, Instruction::identity).ok()
    }

    pub fn operand_span(&self, instruction: usize, operand: usize) -> Option<Span> {
        let end =
            self.first_spans.get(instruction + 1).map_or(self.spans.len(), |&end| end as usize);
        self.spans[self.first_spans[instruction] as usize..end].get(operand + 1).copied()
    }

    /// Whether an instruction is part of an `expect`.
    pub fn is_in_expectation(&self, instruction: usize) -> bool {
        let next = self.expectations.partition_point(|code| code.end <= instruction);
        self.expectations.get(next).is_some_and(|code| code.contains(&instruction))
    }

    /// Where to go on if an instruction finds no value for the innermost comparison around it.
    pub fn after_absent_side(&self, instruction: usize) -> Option<usize> {
        let first = self.comparisons.partition_point(|code| code.sides.end <= instruction);
        let around =
            self.comparisons[first..].iter().find(|code| code.sides.start <= instruction)?;
        let mut jump = self.code[around.sides.end];
        let target = jump.target_mut().filter(|_| around.jumps_if_absent);
        Some(target.map_or(around.sides.end + 1, |target| *target as usize))
    }

    /// The place of every instruction that a call of one of `roots` might run, whichever way its
    /// branches go.
    pub fn reachable_from<Roots: IntoIterator<Item = ProcedureId>>(
        &self,
        roots: Roots,
    ) -> impl Iterator<Item = usize> + use<Roots> {
        let mut reached = fixedbitset::FixedBitSet::with_capacity(self.code.len());
        let mut waiting = Vec::from_iter(roots.into_iter().map(|root| self.procedure(root).entry));
        while let Some(place) = waiting.pop() {
            if reached.put(place) {
                continue;
            }
            let mut instruction = self.code[place];
            waiting.extend(instruction.target_mut().map(|target| *target as usize));
            match instruction {
                Instruction::Jump(_)
                | Instruction::EnterLoop { .. }
                | Instruction::Return { .. } => {}
                Instruction::Call { procedure, .. } => {
                    waiting.extend([place + 1, self.procedure(procedure).entry]);
                }
                _ => waiting.push(place + 1),
            }
        }
        reached.into_ones()
    }

    /// The built-in functions of the board and of the run that a call of `procedure` might call.
    pub fn functions_of(&self, procedure: ProcedureId) -> impl Iterator<Item = (Function, Span)> {
        let call = |place: usize| Some((self.code[place].function()?, self.span(place)));
        self.reachable_from([procedure]).filter_map(call)
    }

    pub fn procedure(&self, id: ProcedureId) -> Procedure {
        self.procedures[id.0 as usize]
    }
}
