//! Runs a puzzle's code, which asks nothing of the evaluator: it returns, or it refuses.

use super::Machine;
use super::dispatch::Pause;
use crate::compile::instruction::{Instruction, ProcedureId};
use crate::eval::access::Access;
use crate::eval::budget::Budget;
use crate::eval::fault::Fallible;
use crate::eval::scope::Contents;
use crate::eval::value::Value;

impl Machine {
    /// Gives up what it was running, and starts a procedure. The stack keeps its length, and what is left
    /// in it is written over before it is read.
    #[inline]
    pub fn restart(
        &mut self,
        scope: &mut Contents,
        procedure: ProcedureId,
        arguments: impl Iterator<Item = Value>,
    ) {
        self.callers.clear();
        self.abandon_loans(scope);
        let procedure = scope.unit.program.procedure(procedure);
        (self.next, self.base) = (procedure.entry, self.floor);
        if scope.stack.len() < self.floor + procedure.frame_size {
            scope.stack.resize(self.floor + procedure.frame_size, Value::Unset);
        }
        for (argument, slot) in arguments.zip(&mut scope.stack[self.floor..]) {
            slot.set(argument);
        }
    }

    /// Runs on, and gives what the procedure returns, unless it refuses.
    #[inline]
    pub fn run_puzzle(
        &mut self,
        Contents { unit, stack }: &mut Contents,
        access: &mut Access,
        budget: &mut Budget,
    ) -> Fallible<Option<Value>> {
        loop {
            match self.resume(&unit.program, stack, access, budget)? {
                Pause::StackFull(length) => self.make_room(length, stack, budget)?,
                Pause::Outside => return Ok(None),
                Pause::Finished(None) => return Ok(Some(Value::Unset)),
                Pause::Finished(Some(slot)) => {
                    return self.frame(stack, budget).read(slot, 0).map(Some);
                }
            }
        }
    }

    /// Runs on from an `expect` that has refused, and gives its message if it has one that can be worked out.
    pub fn refusal_message(
        &mut self,
        scope: &mut Contents,
        access: &mut Access,
        budget: &mut Budget,
    ) -> Fallible<Option<Value>> {
        self.run_puzzle(scope, access, budget)?;
        match scope.unit.program.code[self.next - 1] {
            Instruction::Operation { arguments, .. } => {
                Ok(self.frame(&mut scope.stack, budget).restored(arguments)?.first().cloned())
            }
            _ => Ok(None),
        }
    }
}
