//! Compiles the use of a part of a list that a function would have to make, as in `row(p)[i]` or
//! `len(history())`, so that only this part is read.

use super::Compiler;
use super::expression::spans;
use super::instruction::{Instruction, Part, Slot};
use crate::syntax::tree::{Call, Expression};
use crate::vocabulary::{Builtin, Function, GeneralFunction};

/// A call of a function that lists something, with any indices into that list.
struct Selection<'e> {
    function: Function,
    call: &'e Call,
    indices: Vec<&'e Expression>,
}

impl Compiler<'_> {
    /// Leaves an item of such a list in the next temporary, if `item` is one.
    pub(super) fn select_item(&mut self, item: &Expression) -> Option<Slot> {
        let selection = self.selection(item)?;
        let is_within = selection.indices.len() <= selection.function.listing_depth();
        is_within.then(|| self.select(&selection, Part::Value, item))
    }

    /// Leaves the length of `list` in the next temporary, if it is such a list.
    pub(super) fn select_length(&mut self, list: &Expression) -> Option<Slot> {
        let selection = self.selection(list)?;
        let is_within = selection.indices.len() < selection.function.listing_depth();
        is_within.then(|| self.select(&selection, Part::Length, list))
    }

    /// A slot with what `for` walks or `in` searches. For `keys(m)` that is the map itself.
    pub(super) fn searched(&mut self, whole: &Expression) -> Slot {
        match self.selection(whole) {
            Some(selection)
                if selection.function == Function::General(GeneralFunction::Keys)
                    && selection.indices.is_empty() =>
            {
                self.select(&selection, Part::Argument, whole)
            }
            _ => self.operand(whole),
        }
    }

    /// The board is read after the indices are worked out, so they may call nothing that could move.
    fn selection<'e>(&self, expression: &'e Expression) -> Option<Selection<'e>> {
        let (root, indices) = expression.split_indices();
        let call = root.call()?;
        let builtin = self.plain_builtin(&call.name.text)?;
        let function = builtin.function;
        if function.listing_depth() == 0 || !builtin.arity.contains(&call.arguments.len()) {
            return None;
        }
        let edits = |builtin: &Builtin| matches!(builtin.function, Function::Edit(_));
        let may_move = function.reads_board()
            && indices.iter().any(|index| self.calls_procedure_or(index, edits));
        (!may_move).then_some(Selection { function, call, indices })
    }

    fn select(&mut self, selection: &Selection, part: Part, whole: &Expression) -> Slot {
        let Selection { function, call, indices } = selection;
        let values = || call.arguments.iter().chain(indices.iter().copied());
        let arguments = self.run_of(values());
        let depth = indices.len() as u8;
        let instruction = Instruction::Select { function: *function, depth, part, arguments };
        self.emit(instruction, whole.span, spans(values()));
        self.result_of(arguments)
    }
}
