//! Runs instructions until one needs the board or the outside. Frames live on the heap, so deep
//! recursion takes no native stack.

mod frame;
mod trace;

use std::rc::Rc;

use frame::Frame;

use super::budget::Budget;
use super::fault::{Blame, Fallible, Fault, InOperand};
use super::memory::Charge;
use super::scope::Contents;
use super::words::Effect;
use super::{Permissions, RunError, Value};
use crate::compile::program::{Instruction, Order, Procedure, ProcedureId, Program, Slot, SlotRun};
use crate::engine::Form;
use crate::limits;
use crate::source::Span;
use crate::syntax::tree::Arithmetic;
use crate::vocabulary::Function;

/// Why the machine has paused.
pub enum Errand {
    Finished(Value),
    Move {
        form: Form,
        operands: [i64; 2],
        span: Span,
    },
    /// The value belongs at `result` on the stack.
    Function {
        function: Function,
        result: usize,
    },
    Order(Placed),
}

/// An order, and the statement that gave it.
pub type Placed = (Rc<Order>, Span);

/// A procedure in progress.
#[derive(Clone, Copy)]
struct Activation {
    /// The next instruction.
    next: usize,
    /// Where its frame starts and ends on the stack.
    base: usize,
    end: usize,
    needs_value: bool,
}

pub struct Machine {
    current: Activation,
    callers: Vec<Activation>,
    /// The height of the stack before this machine started.
    floor: usize,
    frames_charge: Charge,
    permissions: Permissions,
}

/// What the dispatch loop stopped at.
enum Pause {
    Finished(Value),
    Outside(Instruction),
}

impl Machine {
    pub fn start(
        scope: &mut Contents,
        procedure: ProcedureId,
        arguments: Vec<Value>,
        permissions: Permissions,
    ) -> Self {
        let procedure = scope.unit.program.procedure(procedure);
        let base = scope.stack.len();
        let end = base + procedure.frame_size;
        scope.stack.extend(arguments);
        scope.stack.resize(end, Value::Unset);
        let current = Activation { next: procedure.entry, base, end, needs_value: false };
        Self {
            current,
            callers: Vec::new(),
            floor: base,
            frames_charge: Charge::default(),
            permissions,
        }
    }

    /// Drops this machine's frames.
    pub fn finish(self, scope: &mut Contents) {
        scope.stack.truncate(self.floor);
    }

    /// Runs up to the next request, whose arguments it moves to `arguments`.
    pub fn run(
        &mut self,
        scope: &mut Contents,
        budget: &mut Budget,
        arguments: &mut Vec<Value>,
    ) -> Fallible<Errand> {
        let Contents { unit, stack } = scope;
        let program = &unit.program;
        let instruction = match self.dispatch(program, stack, budget)? {
            Pause::Finished(value) => return Ok(Errand::Finished(value)),
            Pause::Outside(instruction) => instruction,
        };
        let base = self.current.base;
        let span = program.span(self.current.next - 1);
        let mut take = |run: SlotRun| {
            arguments.extend(stack[run.addresses(base)].iter_mut().map(std::mem::take))
        };
        Ok(match instruction {
            Instruction::Function { function, arguments } => {
                take(arguments);
                Errand::Function { function, result: arguments.first.address(base) }
            }
            Instruction::Order { order, arguments } => {
                take(arguments);
                Errand::Order((Rc::clone(&program.orders[order as usize]), span))
            }
            Instruction::Move { form, source, target } => {
                let number =
                    |slot: Slot, operand| stack[slot.address(base)].integer().in_operand(operand);
                Errand::Move { form, operands: [number(source, 0)?, number(target, 1)?], span }
            }
            _ => unreachable!("the dispatch loop runs every other instruction"),
        })
    }

    /// Runs procedure after procedure.
    fn dispatch(
        &mut self,
        program: &Program,
        stack: &mut Vec<Value>,
        budget: &mut Budget,
    ) -> Fallible<Pause> {
        loop {
            let mut frame = Frame { stack, base: self.current.base, budget };
            // A local counter stays in a register.
            let mut next = self.current.next;
            let instruction = straight_line(&program.code, &mut next, &mut frame, self.permissions);
            self.current.next = next;
            match *instruction? {
                Instruction::Call { procedure, arguments, needs_value } => {
                    self.enter(
                        program.procedure(procedure),
                        arguments,
                        needs_value,
                        stack,
                        budget,
                    )?;
                }
                Instruction::Return(slot) => {
                    let value = slot.map_or(Ok(Value::Unset), |slot| frame.read(slot, 0))?;
                    if let Some(value) = self.leave(value, stack)? {
                        return Ok(Pause::Finished(value));
                    }
                }
                outside => return Ok(Pause::Outside(outside)),
            }
        }
    }

    #[inline(always)]
    fn enter(
        &mut self,
        procedure: Procedure,
        arguments: SlotRun,
        needs_value: bool,
        stack: &mut Vec<Value>,
        budget: &mut Budget,
    ) -> Fallible {
        if procedure.parameters != arguments.count as usize {
            return Err(RunError::Redefined {
                wanted: procedure.parameters,
                given: arguments.count as usize,
            }
            .into());
        }
        if self.callers.len() == limits::CALL_DEPTH {
            return Err(RunError::Calls.into());
        }
        budget.spend(procedure.steps)?;
        let base = arguments.first.address(self.current.base);
        let end = base + procedure.frame_size;
        if end > stack.len() {
            budget.copy::<Value>(end - stack.len())?;
            stack.resize(end, Value::Unset);
            self.frames_charge.resize(size_of_val(&stack[self.floor..]));
        }
        let callee = Activation { next: procedure.entry, base, end, needs_value };
        self.callers.push(std::mem::replace(&mut self.current, callee));
        Ok(())
    }

    /// Hands `value` to the caller, or gives it back if there is none.
    #[inline(always)]
    fn leave(&mut self, value: Value, stack: &mut [Value]) -> Fallible<Option<Value>> {
        if self.current.needs_value && matches!(value, Value::Unset) {
            return Err(Fault::from(RunError::NoValue).blaming(Blame::Caller));
        }
        let Some(caller) = self.callers.pop() else { return Ok(Some(value)) };
        let slots = &mut stack[self.current.base..self.current.end];
        frame::clear(slots);
        frame::store(&mut slots[0], value);
        self.current = caller;
        Ok(None)
    }
}

/// Runs instructions within one frame, and returns the first that needs more than that.
#[inline(always)]
fn straight_line<'code>(
    code: &'code [Instruction],
    next: &mut usize,
    frame: &mut Frame,
    permissions: Permissions,
) -> Fallible<&'code Instruction> {
    loop {
        let instruction = &code[*next];
        *next += 1;
        let mut jump_if = |taken: bool, target: u32| {
            if taken {
                *next = target as usize;
            }
        };
        match *instruction {
            Instruction::Copy { to, from } => frame.copy(to, from)?,
            Instruction::Clear(run) => frame::clear(&mut frame.stack[run.addresses(frame.base)]),
            Instruction::Add(slots) => frame.arithmetic(Arithmetic::Add, slots)?,
            Instruction::Subtract(slots) => frame.arithmetic(Arithmetic::Subtract, slots)?,
            Instruction::Multiply(slots) => frame.arithmetic(Arithmetic::Multiply, slots)?,
            Instruction::Divide(slots) => frame.arithmetic(Arithmetic::Divide, slots)?,
            Instruction::Remainder(slots) => frame.arithmetic(Arithmetic::Remainder, slots)?,
            Instruction::Negate { to, from } => frame.negate(to, from)?,
            Instruction::Index(slots) => frame.index(slots)?,
            Instruction::List(items) => frame.apart().list(items)?,
            Instruction::Store { variable, path, depth, operator, value } => {
                frame.store(
                    variable,
                    SlotRun { first: path, count: depth.into() },
                    operator,
                    value,
                )?;
            }
            Instruction::Pop { variable, path } => frame.apart().pop(variable, path)?,
            Instruction::WillChange(global) => {
                if permissions == Permissions::Goal {
                    permissions.check(Effect::Assign)?;
                }
                frame.require_set(global)?;
            }
            Instruction::Jump(target) => jump_if(true, target),
            Instruction::JumpIf { condition, when, target } => {
                jump_if(frame.get(condition).boolean()? == when, target)
            }
            Instruction::JumpIfCompared { comparison, left, right, when, target } => {
                jump_if(frame.compare(comparison, left, right)? == when, target);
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
            Instruction::Call { .. }
            | Instruction::Return(_)
            | Instruction::Move { .. }
            | Instruction::Function { .. }
            | Instruction::Order { .. } => return Ok(instruction),
        }
    }
}
