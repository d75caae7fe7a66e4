//! Compiles comprehensions, as loops that add to a list or a map.

use super::Compiler;
use super::assignment::store;
use super::instruction::{Instruction, Slot, SlotRun};
use super::loops::Halting;
use crate::source::Span;
use crate::syntax::tree::{Comprehension, Qualifier};

impl Compiler<'_> {
    /// Leaves the list or the map in the next temporary.
    pub(super) fn comprehension(&mut self, comprehension: &Comprehension, span: Span) -> Slot {
        let result = self.temporary();
        let items = SlotRun { first: result, count: 0 };
        let empty = match comprehension.key {
            Some(_) => Instruction::Map { to: result, items },
            None => Instruction::List { to: result, items },
        };
        self.emit(empty, span, []);
        self.qualifiers(comprehension, &comprehension.qualifiers, result.kept());
        result
    }

    fn qualifiers(
        &mut self,
        comprehension: &Comprehension,
        qualifiers: &[Qualifier],
        result: Slot,
    ) {
        match qualifiers.split_first() {
            Some((Qualifier::For(loop_kind, span), inner)) => {
                self.loop_around(loop_kind, *span, Halting::InBodyOnly, |compiler| {
                    // The debugger stops once in each pass, when the variables have their values.
                    compiler.halt(inner.first().map_or(comprehension.item.span, Qualifier::span));
                    compiler.qualifiers(comprehension, inner, result);
                })
            }
            Some((Qualifier::If(condition), inner)) => {
                let past = self.label();
                self.jump_if(condition, false, past);
                self.qualifiers(comprehension, inner, result);
                self.place(past);
            }
            None => self.with_temporaries(|compiler| compiler.add_item(comprehension, result)),
        }
    }

    fn add_item(&mut self, Comprehension { key, item, .. }: &Comprehension, result: Slot) {
        let path = self.run_of(key).into();
        let value = self.operand(item);
        let instruction = match key {
            Some(_) => store(result, path, None, value),
            None => Instruction::Append { variable: result, path, item: value },
        };
        self.emit(instruction, item.span, []);
    }
}
