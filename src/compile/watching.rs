//! What is added to code that is to be watched. Other code has none of it.

use super::program::{Instruction, Local, Slot};
use super::{Compiler, Mode};
use crate::source::Span;

impl Compiler<'_> {
    /// Lets the run stop here, before the code at `span`.
    pub(super) fn halt(&mut self, span: Span) {
        if self.mode == Mode::Watched {
            self.halts.push(self.program.code.len());
            self.emit(Instruction::Halt, span, []);
        }
    }

    /// Notes that a variable is in scope from here on.
    pub(super) fn note_local(&mut self, name: &str, slot: Slot) {
        if self.mode == Mode::Watched && !slot.is_global() {
            self.open_locals.push(self.program.locals.len());
            let code = self.program.code.len()..usize::MAX;
            self.program.locals.push(Local { name: name.into(), slot, code });
        }
    }

    /// Ends the scope of the locals that `emit` declares.
    pub(super) fn with_own_locals(&mut self, emit: impl FnOnce(&mut Self)) {
        let outer = self.open_locals.len();
        emit(self);
        for index in self.open_locals.split_off(outer) {
            self.program.locals[index].code.end = self.program.code.len();
        }
    }
}
