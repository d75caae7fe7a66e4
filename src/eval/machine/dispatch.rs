//! The loop that runs instructions, calls and returns included.

use std::slice;

use super::frame::{self, Frame};
use super::{Activation, Machine};
use crate::compile::instruction::{Instruction, ResultUse, Slot, SlotRun, Target};
use crate::compile::program::{Procedure, Program};
use crate::eval::access::Access;
use crate::eval::fault::{Fallible, Fault};
use crate::eval::messages::Effect;
use crate::eval::{RunError, Value};
use crate::limits;
use crate::syntax::tree::Arithmetic;

/// Why the loop has ended.
pub enum Pause {
    /// The outermost procedure returns what this slot holds.
    Finished(Option<Slot>),
    /// A call needs the stack to be this long. It is tried again once that is so.
    StackFull(usize),
    /// The last instruction needs more than the stack.
    Outside,
}

/// The place in the code. It is apart from the machine so that it stays in registers.
pub struct Cursor<'a> {
    code: &'a [Instruction],
    rest: slice::Iter<'a, Instruction>,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn new(code: &'a [Instruction], next: usize) -> Self {
        Self { code, rest: code[next..].iter() }
    }

    /// The place of the next instruction.
    #[inline(always)]
    pub fn place(&self) -> usize {
        self.code.len() - self.rest.len()
    }

    #[inline(always)]
    fn fetch(&mut self) -> &'a Instruction {
        self.rest.next().expect("every procedure ends in a return")
    }

    #[inline(always)]
    fn jump(&mut self, target: usize) {
        self.rest = self.code[target..].iter();
    }

    #[inline(always)]
    fn jump_if(&mut self, is_taken: bool, target: Target) {
        if is_taken {
            self.jump(target as usize);
        }
    }
}

impl Machine {
    #[inline(always)]
    pub(super) fn dispatch(
        &mut self,
        program: &Program,
        access: &mut Access,
        cursor: &mut Cursor,
        frame: &mut Frame,
    ) -> Fallible<Pause> {
        use Instruction::*;
        loop {
            let mut instruction = cursor.fetch();
            // The page runs all code for its timeline, so there a halt is worth passing without a dispatch.
            if cfg!(target_family = "wasm") && matches!(instruction, Halt) && self.halts_to_pass > 0
            {
                self.halts_to_pass -= 1;
                instruction = cursor.fetch();
            }
            frame.instruction = instruction.identity();
            match instruction {
                Copy { to, from } => frame.copy(to, from)?,
                Clear(run) => frame::clear(&mut frame.stack[run.addresses(frame.base)]),
                Add(slots) => frame.arithmetic(Arithmetic::Add, slots)?,
                Subtract(slots) => frame.arithmetic(Arithmetic::Subtract, slots)?,
                Multiply(slots) => frame.arithmetic(Arithmetic::Multiply, slots)?,
                Divide(slots) => frame.arithmetic(Arithmetic::Divide, slots)?,
                Remainder(slots) => frame.arithmetic(Arithmetic::Remainder, slots)?,
                AddNumber(parts) => frame.with_number(Arithmetic::Add, parts)?,
                SubtractNumber(parts) => frame.with_number(Arithmetic::Subtract, parts)?,
                DivideByNumber(parts) => {
                    frame.with_divisor(Arithmetic::Divide, parts, &program.divisors)?
                }
                RemainderByNumber(parts) => {
                    frame.with_divisor(Arithmetic::Remainder, parts, &program.divisors)?
                }
                &Negate { to, from } => frame.apart().negate(to, from)?,
                Index(slots) => frame.index(slots)?,
                IndexNear { slots, operator, offset } => {
                    frame.index_near(slots, operator, offset)?
                }
                Get { slots, otherwise } => frame.apart().get_or(slots, *otherwise)?,
                IndexTwice { slots, column } => frame.index_twice(slots, column)?,
                &List { to, items } => frame.apart().list(to, items)?,
                &Map { to, items } => frame.apart().map(to, items)?,
                &Unpack { from, to } => frame.apart().unpack(from, to)?,
                Store { variable, path, operator, value } => {
                    frame.store(variable, path, operator, value)?
                }
                &Mutate { mutator, variable, depth, arguments } => {
                    frame.apart().mutate(mutator, variable, depth, arguments)?
                }
                &Append { variable, ref path, item } => {
                    frame.apart().append(variable, path, item)?
                }
                Lend { variable, path, parameter } => self.loans.lend(
                    self.callers.len(),
                    &mut frame.apart(),
                    *variable,
                    path,
                    *parameter,
                )?,
                GiveBack => self.loans.give_back(self.callers.len(), frame.stack, frame.budget)?,
                &Compute { function, arguments } => frame.compute(function, arguments)?,
                &Length { to, whole } => frame.length(to, whole)?,
                &WillChange(global) => {
                    if self.permissions.is_read_only() {
                        self.permissions.check(Effect::Assign)?;
                    }
                    frame.require_set(global)?;
                }
                &Jump(target) => cursor.jump(target as usize),
                &JumpIf { condition, when, target } => {
                    cursor.jump_if(frame.get(condition).boolean()? == when, target)
                }
                JumpIfLess(branch) => cursor.jump_if(frame.takes(branch, i64::lt)?, branch.target),
                JumpIfAtMost(branch) => {
                    cursor.jump_if(frame.takes(branch, i64::le)?, branch.target)
                }
                JumpIfGreater(branch) => {
                    cursor.jump_if(frame.takes(branch, i64::gt)?, branch.target)
                }
                JumpIfAtLeast(branch) => {
                    cursor.jump_if(frame.takes(branch, i64::ge)?, branch.target)
                }
                JumpIfEqual(branch) => cursor.jump_if(frame.takes(branch, i64::eq)?, branch.target),
                JumpIfUnequal(branch) => {
                    cursor.jump_if(frame.takes(branch, i64::ne)?, branch.target)
                }
                JumpIfIn(branch) => cursor.jump_if(frame.apart().takes_any(branch)?, branch.target),
                &EnterLoop { clock, test } => {
                    frame.set(clock, Value::Clock(frame.budget.steps()));
                    cursor.jump(test as usize);
                }
                &StartRange { state, step } => frame.start_range(state, step)?,
                &StartWalk { state, whole } => frame.start_walk(state, whole)?,
                NextTest(pass) => {
                    frame.end_pass(pass);
                    frame.budget.spend(pass.steps as usize)?;
                    if frame.budget.steps() > self.pause_after {
                        return Ok(Pause::Outside);
                    }
                }
                NextTime(pass) => cursor.jump_if(frame.next_time(pass)?, pass.body),
                NextNumber(pass) => cursor.jump_if(frame.next_number(pass)?, pass.body),
                NextItem(pass) => cursor.jump_if(frame.next_item(pass)?, pass.body),
                &Call { procedure, arguments, result } => {
                    let procedure = program.procedure(procedure);
                    let base = arguments.first.address(frame.base);
                    self.admit(procedure, arguments)?;
                    if base + procedure.frame_size > frame.stack.len() {
                        return Ok(Pause::StackFull(base + procedure.frame_size));
                    }
                    frame.budget.spend(procedure.steps)?;
                    self.callers.push(Activation {
                        next: cursor.place(),
                        base: frame.base,
                        result,
                    });
                    frame.base = base;
                    cursor.jump(procedure.entry);
                }
                &ReturnItems(items) => match self.callers.last() {
                    Some(&caller) if caller.result == ResultUse::Unpacks(items.count) => {
                        frame.apart().leave_items(items)?;
                        self.callers.pop();
                        frame.base = caller.base;
                        // They are where the caller's `Unpack` would put them, so that is skipped.
                        cursor.jump(caller.next + 1);
                    }
                    _ => frame.apart().list(items.first, items)?,
                },
                Return { result, in_use, has_refs } => {
                    let Some(&caller) = self.callers.last() else {
                        return Ok(Pause::Finished(*result));
                    };
                    if *has_refs {
                        self.leave_with_refs(&mut frame.apart(), result, *in_use as usize)?;
                    } else {
                        frame.leave(result, *in_use as usize, caller.result)?;
                    }
                    self.callers.pop();
                    frame.base = caller.base;
                    cursor.jump(caller.next);
                }
                &Function { function, arguments } => {
                    if !frame.apart().query(function, arguments, access)? {
                        return Ok(Pause::Outside);
                    }
                }
                &Select { function, depth, part, arguments } => {
                    if !frame.apart().select(function, depth, part, arguments, access)? {
                        return Ok(Pause::Outside);
                    }
                }
                Halt if self.halts_to_pass > 0 => self.halts_to_pass -= 1,
                Halt | Refuse | Move { .. } | Operation { .. } | Ask { .. } => {
                    return Ok(Pause::Outside);
                }
            }
        }
    }

    #[inline(always)]
    fn admit(&self, procedure: Procedure, arguments: SlotRun) -> Fallible {
        if procedure.parameters != arguments.count as usize {
            return Err(redefined(procedure.parameters, arguments.count as usize));
        }
        if self.callers.len() == limits::CALL_DEPTH {
            return Err(RunError::Calls.into());
        }
        Ok(())
    }
}

#[cold]
fn redefined(wanted: usize, given: usize) -> Fault {
    match wanted {
        Procedure::REPLACED => RunError::RefsRedefined.into(),
        _ => RunError::Redefined { wanted, given }.into(),
    }
}
