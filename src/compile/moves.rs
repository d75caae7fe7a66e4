//! Compiles moves, in which a bare word may be the name of a classic block.

use super::expression::spans;
use super::program::{Instruction, Slot};
use super::{Compiler, NameTip};
use crate::diagnostic::Advice;
use crate::engine::{Form, stands_for_itself};
use crate::source::Span;
use crate::syntax::tree::{Expression, ExpressionKind};
use crate::text::clip;

impl Compiler<'_> {
    pub(super) fn move_statement(&mut self, form: Form, operands: &[Expression; 2], span: Span) {
        let names = operands.each_ref().map(|operand| {
            self.unknown_word(operand).filter(|word| form == Form::ONTO && stands_for_itself(word))
        });
        let (source, target) =
            match (self.unknown_word(&operands[0]), self.unknown_word(&operands[1])) {
                (None, None) => self.operands(operands),
                _ => (
                    self.move_operand(form, &operands[0], names[0]),
                    self.move_operand(form, &operands[1], names[1]),
                ),
            };
        let are_words = names.map(|name| name.is_some());
        self.emit(
            Instruction::Move { form, source, target, are_words },
            span,
            spans(operands.iter()),
        );
    }

    /// The word that an operand is, if that is no variable.
    fn unknown_word<'e>(&self, operand: &'e Expression) -> Option<&'e str> {
        let ExpressionKind::Variable(word) = &operand.kind else { return None };
        self.find(word).is_none().then_some(word)
    }

    fn move_operand(&mut self, form: Form, operand: &Expression, name: Option<&str>) -> Slot {
        match (name, self.unknown_word(operand)) {
            (Some(name), _) => self.text(name),
            (None, Some(word)) => {
                let tip = match form {
                    Form::ONTO => NameTip::LowerCaseBlock { name: clip(word) },
                    _ if stands_for_itself(word) => NameTip::NamedOperand,
                    _ => return self.operand(operand),
                };
                self.variable_or(word, operand.span, Advice::tip(tip))
            }
            (None, None) => self.operand(operand),
        }
    }
}
