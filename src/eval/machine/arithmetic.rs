//! The instructions that compute and compare.

use strength_reduce::StrengthReducedU64;

use super::frame::Frame;
use crate::compile::instruction::{Branch, Slot, Triple, WithDivisor, WithNumber};
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::{RunError, Value, operators};
use crate::syntax::tree::Arithmetic;

impl Frame<'_> {
    #[inline(always)]
    pub fn arithmetic(&mut self, operator: Arithmetic, slots: &Triple) -> Fallible {
        if let (&Value::Integer(left), &Value::Integer(right)) =
            (self.get(slots.left), self.get(slots.right))
            && let Some(result) = operators::on_integers(operator, left, right)
        {
            self.set_integer(slots.to, result);
            return Ok(());
        }
        self.apart().any_arithmetic(operator, slots)
    }

    #[inline(always)]
    pub fn with_number(&mut self, operator: Arithmetic, parts: &WithNumber) -> Fallible {
        if let Value::Integer(left) = *self.get(parts.left)
            && let Some(result) = operators::on_integers(operator, left, parts.number.into())
        {
            self.set_integer(parts.to, result);
            return Ok(());
        }
        self.apart().any_with_number(operator, &parts.to, &parts.left, parts.number.into())
    }

    #[inline(always)]
    pub fn with_divisor(
        &mut self,
        operator: Arithmetic,
        parts: &WithDivisor,
        divisors: &[StrengthReducedU64],
    ) -> Fallible {
        let divisor = &divisors[parts.divisor as usize];
        if let Value::Integer(left @ 0..) = *self.get(parts.left) {
            let (quotient, remainder) = divide(left as u64, divisor);
            let result = if operator == Arithmetic::Divide { quotient } else { remainder };
            self.set_integer(parts.to, result as i64);
            return Ok(());
        }
        self.apart().any_with_number(operator, &parts.to, &parts.left, divisor.get() as i64)
    }

    #[inline(never)]
    fn any_arithmetic(
        &mut self,
        operator: Arithmetic,
        &Triple { to, left, right }: &Triple,
    ) -> Fallible {
        self.require_set(left)?;
        let right = self.read(right, 1)?;
        self.apply(operator, to, left, &right).map(|()| right.discard())
    }

    #[cold]
    #[inline(never)]
    fn any_with_number(
        &mut self,
        operator: Arithmetic,
        &to: &Slot,
        &left: &Slot,
        number: i64,
    ) -> Fallible {
        self.require_set(left)?;
        self.apply(operator, to, left, &Value::Integer(number))
    }

    fn apply(&mut self, operator: Arithmetic, to: Slot, left: Slot, right: &Value) -> Fallible {
        if to == left {
            return self.change_variable(to, |frame, value| frame.update(operator, value, right));
        }
        let mut value = self.read(left, 0)?;
        self.update(operator, &mut value, right)?;
        self.set(to, value);
        Ok(())
    }

    #[inline(never)]
    pub fn negate(&mut self, to: Slot, from: Slot) -> Fallible {
        let number = self.get(from).integer().in_operand(0)?;
        let Some(negative) = number.checked_neg() else { return Err(RunError::Overflow.into()) };
        self.set_integer(to, negative);
        Ok(())
    }

    /// Whether a branch is taken. For two numbers, that is what `on_numbers` says.
    #[inline(always)]
    pub fn takes(&mut self, branch: &Branch, on_numbers: fn(&i64, &i64) -> bool) -> Fallible<bool> {
        match (self.get(branch.left), self.get(branch.right)) {
            (Value::Integer(left), Value::Integer(right)) => Ok(on_numbers(left, right)),
            _ => self.apart().takes_any(branch),
        }
    }

    #[inline(never)]
    pub fn takes_any(&mut self, branch: &Branch) -> Fallible<bool> {
        let holds = self.with_operands([branch.left, branch.right], |[left, right], budget| {
            budget.metered(|budget| operators::compare(branch.comparison, left, right, budget))
        })?;
        Ok(holds == branch.when)
    }
}

/// The quotient and the remainder. WebAssembly has no wide product, so there it is quicker to divide.
#[inline(always)]
fn divide(number: u64, divisor: &StrengthReducedU64) -> (u64, u64) {
    if cfg!(target_family = "wasm") {
        (number / divisor.get(), number % divisor.get())
    } else {
        StrengthReducedU64::div_rem(number, *divisor)
    }
}
