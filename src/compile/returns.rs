//! Compiles the ways out of a procedure.

use super::instruction::{Instruction, Slot};
use super::program::Constant;
use super::puzzle_error::PuzzleError;
use super::{Compiler, Context, NameError};
use crate::source::Span;
use crate::syntax::tree::{Expression, ExpressionKind};

impl Compiler<'_> {
    pub(super) fn return_statement(&mut self, value: Option<&Expression>, span: Span) {
        match value {
            None if self.body.context == Context::Action => self.emit_return(None, span),
            Some(_) if self.body.context == Context::Action => {
                self.report_error(span, |_| PuzzleError::ReturnsValue)
            }
            _ if self.body.context != Context::Definition => {
                self.misplaced(NameError::OutsideDefinition, span)
            }
            Some(value) => self.return_value(value),
            None => self.emit_return(None, span),
        }
    }

    pub(super) fn return_value(&mut self, value: &Expression) {
        use ExpressionKind::{And, Compare, List, Not, Or};
        let slot = match &value.kind {
            Not(_) | Compare(..) | And(_) | Or(_) => return self.return_truth(value),
            List(items) if items.len() > 1 && self.body.refs.is_empty() => {
                let items = self.run_of(items);
                self.emit(Instruction::ReturnItems(items), value.span, []);
                self.result_of(items)
            }
            _ => self.operand(value),
        };
        self.emit_return(Some(slot), value.span);
    }

    pub(super) fn return_truth(&mut self, condition: &Expression) {
        let otherwise = self.label();
        let [yes, no] = [true, false].map(|truth| self.constant(Constant::Boolean(truth)));
        self.jump_if(condition, false, otherwise);
        self.emit_return(Some(yes), condition.span);
        self.place(otherwise);
        self.emit_return(Some(no), condition.span);
    }

    pub(super) fn emit_return(&mut self, result: Option<Slot>, span: Span) {
        let (in_use, has_refs) = (self.body.used_slots as u32, !self.body.refs.is_empty());
        self.emit(Instruction::Return { result, in_use, has_refs }, span, []);
    }
}
