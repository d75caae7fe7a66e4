//! The loop that runs instructions, calls and returns included.

use super::frame::{self, Frame};
use super::{Activation, Machine};
use crate::compile::instruction::{Instruction, Slot, SlotRun};
use crate::compile::program::{Procedure, Program};
use crate::eval::access::Access;
use crate::eval::fault::{Blame, Fallible, Fault};
use crate::eval::messages::Effect;
use crate::eval::{RunError, Value};
use crate::limits;
use crate::syntax::tree::Arithmetic::{Add, Divide, Multiply, Remainder, Subtract};

/// Why the loop has ended.
pub enum Pause {
    /// The outermost procedure returns what this slot holds.
    Finished(Option<Slot>),
    /// A call needs the stack to be this long. It is tried again once that is so.
    StackFull(usize),
    /// The last instruction needs more than the stack.
    Outside,
}

impl Machine {
    /// `next` is the next instruction. It is apart from the machine so that it stays in a register.
    #[inline(always)]
    pub(super) fn dispatch(
        &mut self,
        program: &Program,
        access: &mut Access,
        next: &mut usize,
        frame: &mut Frame,
    ) -> Fallible<Pause> {
        let code = program.code.as_slice();
        loop {
            let instruction = &code[*next];
            frame.instruction = *next;
            *next += 1;
            let mut jump_if = |taken: bool, target: u32| {
                if taken {
                    *next = target as usize;
                } else {
                    // A branch can be predicted, where a conditional move would wait for the test.
                    std::hint::cold_path();
                }
            };
            match *instruction {
                Instruction::Copy { to, from } => frame.copy(to, from)?,
                Instruction::Clear(run) => {
                    frame::clear(&mut frame.stack[run.addresses(frame.base)])
                }
                Instruction::Add(slots) => frame.arithmetic(Add, slots)?,
                Instruction::Subtract(slots) => frame.arithmetic(Subtract, slots)?,
                Instruction::Multiply(slots) => frame.arithmetic(Multiply, slots)?,
                Instruction::Divide(slots) => frame.arithmetic(Divide, slots)?,
                Instruction::Remainder(slots) => frame.arithmetic(Remainder, slots)?,
                Instruction::AddNumber(parts) => frame.with_number(Add, parts)?,
                Instruction::SubtractNumber(parts) => frame.with_number(Subtract, parts)?,
                Instruction::DivideByNumber(parts) => {
                    frame.with_divisor(Divide, parts, &program.divisors)?
                }
                Instruction::RemainderByNumber(parts) => {
                    frame.with_divisor(Remainder, parts, &program.divisors)?
                }
                Instruction::Negate { to, from } => frame.apart().negate(to, from)?,
                Instruction::Index(slots) => frame.index(slots)?,
                Instruction::IndexNear { slots, operator, offset } => {
                    frame.index_near(slots, operator, offset)?
                }
                Instruction::Get { slots, otherwise } => frame.apart().get_or(slots, otherwise)?,
                Instruction::IndexTwice { slots, column } => frame.index_twice(slots, column)?,
                Instruction::List(items) => frame.apart().list(items)?,
                Instruction::Map(items) => frame.apart().map(items)?,
                Instruction::Unpack { from, to } => frame.apart().unpack(from, to)?,
                Instruction::Store { variable, path, depth, operator, value } => {
                    let path = SlotRun { first: path, count: depth.into() };
                    frame.store(variable, path, operator, value)?;
                }
                Instruction::Mutate { mutator, variable, depth, arguments } => {
                    frame.apart().mutate(mutator, variable, depth, arguments)?
                }
                Instruction::Append { list, item } => frame.apart().append(list, item)?,
                Instruction::Lend { variable, path, parameter } => {
                    self.loans.lend(self.callers.len(), frame.apart(), variable, path, parameter)?
                }
                Instruction::GiveBack { to_caller } => {
                    let depth = self.callers.len().saturating_sub(to_caller.into());
                    self.loans.give_back(depth, frame.stack, frame.budget)?
                }
                Instruction::Compute { function, arguments } => {
                    frame.compute(function, arguments)?
                }
                Instruction::Length { to, variable } => frame.length(to, variable)?,
                Instruction::WillChange(global) => {
                    if self.permissions.is_read_only() {
                        self.permissions.check(Effect::Assign)?;
                    }
                    frame.require_set(global)?;
                }
                Instruction::Jump(target) => *next = target as usize,
                Instruction::JumpIf { condition, when, target } => {
                    jump_if(frame.get(condition).boolean()? == when, target)
                }
                Instruction::JumpIfCompared { test, left, right, target } => {
                    match (frame.get(left), frame.get(right)) {
                        (&Value::Integer(left), &Value::Integer(right)) => {
                            jump_if(test.passes(left, right), target)
                        }
                        _ => jump_if(frame.apart().test_any(test, left, right)?, target),
                    }
                }
                Instruction::JumpIfComparedToNumber { test, left, number, target } => match *frame
                    .get(left)
                {
                    Value::Integer(left) => jump_if(test.passes(left, number.into()), target),
                    _ => jump_if(frame.apart().test_any_with_number(test, left, number)?, target),
                },
                Instruction::JumpIfIn { test, left, right, target } => {
                    jump_if(frame.apart().test_any(test, left, right)?, target)
                }
                Instruction::EnterLoop { clock } => {
                    frame.set_integer(clock, frame.budget.steps() as i64)
                }
                Instruction::CheckRange { state } => frame.apart().check_range(state)?,
                Instruction::CheckSequence { state } => frame.apart().check_sequence(state)?,
                Instruction::Spend(steps) => frame.budget.spend(steps as usize)?,
                Instruction::NextTime(pass) => jump_if(frame.next_time(pass)?, pass.body),
                Instruction::NextNumber(pass) => jump_if(frame.next_number(pass)?, pass.body),
                Instruction::NextItem(pass) => jump_if(frame.next_item(pass)?, pass.body),
                Instruction::Call { procedure, arguments, needs_value } => {
                    let procedure = program.procedure(procedure);
                    let base = arguments.first.address(frame.base);
                    self.admit(procedure, arguments)?;
                    if base + procedure.frame_size > frame.stack.len() {
                        return Ok(Pause::StackFull(base + procedure.frame_size));
                    }
                    frame.budget.spend(procedure.steps)?;
                    self.callers.push(Activation { next: *next, base: frame.base, needs_value });
                    frame.base = base;
                    *next = procedure.entry;
                }
                Instruction::Return { result, in_use } => {
                    let Some(&caller) = self.callers.last() else {
                        return Ok(Pause::Finished(result));
                    };
                    leave(frame, result, in_use as usize, caller.needs_value)?;
                    self.callers.pop();
                    frame.base = caller.base;
                    *next = caller.next;
                }
                Instruction::Function { function, arguments } => {
                    if !frame.apart().query(function, arguments, access)? {
                        return Ok(Pause::Outside);
                    }
                }
                Instruction::Select { function, depth, part, arguments } => {
                    if !frame.apart().select(function, depth, part, arguments, access)? {
                        return Ok(Pause::Outside);
                    }
                }
                Instruction::Halt if self.halts_to_pass > 0 => self.halts_to_pass -= 1,
                Instruction::Halt
                | Instruction::Refuse
                | Instruction::Move { .. }
                | Instruction::Operation { .. }
                | Instruction::Ask { .. } => {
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

/// Empties a frame, but for the result in its first slot.
#[inline(always)]
fn leave(frame: &mut Frame, result: Option<Slot>, in_use: usize, needs_value: bool) -> Fallible {
    let Some(&Value::Integer(number)) = result.map(|slot| frame.get(slot)) else {
        return leave_with_any(frame.apart(), result, in_use, needs_value);
    };
    frame::put_integer(&mut frame.stack[frame.base], number);
    if in_use > 1 {
        frame::clear(&mut frame.stack[frame.base + 1..frame.base + in_use]);
    }
    Ok(())
}

#[inline(never)]
fn leave_with_any(
    mut frame: Frame,
    result: Option<Slot>,
    in_use: usize,
    needs_value: bool,
) -> Fallible {
    let value = match result {
        Some(slot) => frame.read(slot, 0)?,
        None if needs_value => {
            return Err(Fault::from(RunError::NoValue).blaming(Blame::Caller));
        }
        None => Value::Unset,
    };
    frame::clear(&mut frame.stack[frame.base..frame.base + in_use]);
    frame.stack[frame.base] = value;
    Ok(())
}
