//! Runs instructions until one needs the outside, or changes the board. Frames live on the heap, so deep
//! recursion takes no native stack.

mod arithmetic;
mod blame;
mod changes;
mod collections;
mod dispatch;
mod fingerprint;
mod frame;
mod functions;
mod holders;
mod loans;
mod loops;
mod puzzles;
mod returns;
mod stores;
mod trace;

use std::sync::Arc;

use dispatch::{Cursor, Pause};
use frame::Frame;
use loans::Loans;
pub use trace::call_site;

use super::access::Access;
use super::budget::Budget;
use super::fault::Fallible;
use super::memory::MemoryCharge;
use super::scope::Contents;
use super::{Permissions, Value};
use crate::compile::instruction::{Instruction, ProcedureId, ResultUse, SlotRun};
use crate::compile::program::{ExternalCall, Operation, Program};
use crate::engine::Form;
use crate::limits;
use crate::source::Span;
use crate::vocabulary::Function;

/// Why the machine has paused.
pub enum YieldReason {
    /// The procedure has returned this value.
    Finished(Value),
    /// Code compiled for the debugger is about to run the statement here.
    Halt(Span),
    /// A `while` loop is about to test its condition, past [`Machine::pause_after`].
    Pass,
    /// The script makes a move, which only the evaluator can play.
    Move(MoveRequest),
    /// The value belongs at `result` on the stack.
    Function { function: Function, result: usize },
    /// This function looks at the board, and there is none yet. It is to be [tried again](Machine::retry).
    NoBoard(Function),
    /// The script gives a command, such as `show`.
    Operation(PlacedOperation),
    /// An answer's value belongs at `result` on the stack.
    Ask { question: Arc<ExternalCall>, result: usize },
}

/// A move whose operands have been worked out.
pub struct MoveRequest {
    pub form: Form,
    pub operands: [Value; 2],
    /// Which of them were written as bare words.
    pub are_words: [bool; 2],
    pub span: Span,
}

/// An operation, and the statement that gave it.
pub type PlacedOperation = (Arc<Operation>, Span);

/// A procedure that waits for a call to return.
#[derive(Clone, Copy, Hash)]
struct Activation {
    /// Its next instruction.
    next: usize,
    /// Where its frame starts on the stack.
    base: usize,
    result: ResultUse,
}

pub struct Machine {
    /// The next instruction of the running procedure, and where its frame starts.
    next: usize,
    base: usize,
    callers: Vec<Activation>,
    loans: Loans,
    /// The height of the stack before this machine started.
    floor: usize,
    frames_charge: MemoryCharge,
    permissions: Permissions,
    /// How many halts it runs through before it pauses at one.
    pub halts_to_pass: u64,
    /// Once more steps than these are used, it pauses at the next pass of a `while` loop.
    pub pause_after: u64,
}

impl Machine {
    pub fn start(
        scope: &mut Contents,
        procedure: ProcedureId,
        arguments: Vec<Value>,
        permissions: Permissions,
    ) -> Self {
        let procedure = scope.unit.program.procedure(procedure);
        let machine = Self { next: procedure.entry, permissions, ..Self::idle(scope) };
        scope.stack.extend(arguments);
        scope.stack.resize(machine.base + procedure.frame_size, Value::Unset);
        machine
    }

    /// A machine that has been given nothing to run.
    pub fn idle(scope: &Contents) -> Self {
        let base = scope.stack.len();
        Self {
            next: 0,
            base,
            callers: Vec::new(),
            loans: Loans::default(),
            floor: base,
            frames_charge: MemoryCharge::default(),
            permissions: Permissions::Goal,
            halts_to_pass: 0,
            pause_after: u64::MAX,
        }
    }

    /// Gives up the outermost procedure's statement, with its calls, for the next one of `statements`.
    pub fn skip_statement(&mut self, statements: &[usize], scope: &mut Contents) {
        let next = self.callers.first().map_or(self.next, |outermost| outermost.next);
        self.next = statements[statements.partition_point(|&start| start < next)];
        self.base = self.floor;
        self.callers.clear();
        self.abandon_loans(scope);
    }

    /// Gives up the sides of the innermost comparison in progress, with their calls, and goes on as if
    /// one were not there. Returns false if there is no such comparison.
    pub fn skip_comparison(&mut self, scope: &mut Contents) -> bool {
        let program = &scope.unit.program;
        let landing = self.positions().enumerate().find_map(|(calls, position)| {
            Some((calls, position.base, program.after_absent_side(position.instruction)?))
        });
        let Some((calls, base, next)) = landing else { return false };
        self.callers.truncate(self.callers.len() - calls);
        self.abandon_loans(scope);
        (self.base, self.next) = (base, next);
        true
    }

    /// Ends the loans of the calls that have been given up, so that each variable holds what
    /// had been made of it.
    fn abandon_loans(&mut self, scope: &mut Contents) {
        if !self.loans.is_empty() {
            // Only an item that has become too deep can fail, and the run has its error already.
            let _ =
                self.loans.give_back(self.depth(), &mut scope.stack, &mut Budget::for_viewing());
        }
    }

    /// Drops this machine's frames.
    pub fn finish(&mut self, scope: &mut Contents) {
        self.callers.clear();
        self.abandon_loans(scope);
        scope.stack.truncate(self.floor);
    }

    /// The values of the outermost procedure's parameters, once it has returned.
    pub fn parameters<'a>(&self, scope: &'a mut Contents) -> &'a mut [Value] {
        &mut scope.stack[self.floor..]
    }

    /// Goes back to the instruction at which it has paused.
    pub fn retry(&mut self) {
        self.next -= 1;
    }

    /// Runs up to the next request, whose arguments it moves to `arguments`.
    pub fn run(
        &mut self,
        scope: &mut Contents,
        access: &mut Access,
        budget: &mut Budget,
        arguments: &mut Vec<Value>,
    ) -> Fallible<YieldReason> {
        let Contents { unit, stack } = scope;
        loop {
            match self.resume(&unit.program, stack, access, budget)? {
                Pause::StackFull(length) => self.make_room(length, stack, budget)?,
                Pause::Outside => {
                    return self.request(&unit.program, self.frame(stack, budget), arguments);
                }
                Pause::Finished(slot) => {
                    let mut frame = self.frame(stack, budget);
                    let value = slot.map_or(Ok(Value::Unset), |slot| frame.read(slot, 0))?;
                    return Ok(YieldReason::Finished(value));
                }
            }
        }
    }

    #[inline(never)]
    fn resume(
        &mut self,
        program: &Program,
        stack: &mut [Value],
        access: &mut Access,
        budget: &mut Budget,
    ) -> Fallible<Pause> {
        let mut frame = self.frame(stack, budget);
        let mut cursor = Cursor::new(&program.code, self.next);
        let pause = self.dispatch(program, access, &mut cursor, &mut frame);
        self.next = cursor.place();
        self.base = frame.base;
        budget.bulk_work.locate(program);
        budget.bulk_work.instruction = program.code[self.next - 1].identity();
        pause
    }

    #[inline(always)]
    fn frame<'a>(&self, stack: &'a mut [Value], budget: &'a mut Budget) -> Frame<'a> {
        Frame { stack, base: self.base, instruction: budget.bulk_work.instruction, budget }
    }

    /// Lengthens the stack, and goes back to the call that needs that.
    #[cold]
    fn make_room(
        &mut self,
        length: usize,
        stack: &mut Vec<Value>,
        budget: &mut Budget,
    ) -> Fallible {
        budget.reserve((length - stack.len()) * size_of::<Value>())?;
        budget.spend(length - stack.len())?;
        limits::grow(stack, length - stack.len());
        stack.resize(length, Value::Unset);
        self.frames_charge.resize(size_of_val(&stack[self.floor..]));
        self.retry();
        Ok(())
    }

    /// What the last instruction asks for.
    fn request(
        &self,
        program: &Program,
        mut frame: Frame,
        taken: &mut Vec<Value>,
    ) -> Fallible<YieldReason> {
        let span = program.span(self.next - 1);
        let mut take = |run: SlotRun| -> Fallible<usize> {
            taken.extend(frame.restored(run)?.iter_mut().map(std::mem::take));
            Ok(run.first.address(self.base))
        };
        Ok(match program.code[self.next - 1] {
            Instruction::Halt => YieldReason::Halt(span),
            Instruction::NextTest(_) => YieldReason::Pass,
            Instruction::Function { function, .. } | Instruction::Select { function, .. }
                if function.is_query() =>
            {
                YieldReason::NoBoard(function)
            }
            Instruction::Function { function, arguments } => {
                YieldReason::Function { function, result: take(arguments)? }
            }
            Instruction::Operation { operation, arguments } => {
                take(arguments)?;
                YieldReason::Operation((Arc::clone(&program.operations[operation as usize]), span))
            }
            Instruction::Ask { question, arguments } => {
                let question = Arc::clone(&program.questions[question as usize]);
                YieldReason::Ask { question, result: take(arguments)? - 1 }
            }
            Instruction::Move { form, source, target, are_words } => {
                let operands = [frame.read(source, 0)?, frame.read(target, 1)?];
                YieldReason::Move(MoveRequest { form, operands, are_words, span })
            }
            _ => unreachable!("the dispatch loop runs every other instruction"),
        })
    }
}
