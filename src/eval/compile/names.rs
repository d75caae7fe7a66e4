//! Gives variables, constants and temporaries their slots.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Compiler, Context, NameError};
use crate::eval::Value;
use crate::eval::program::{Instruction, Run, Slot};
use crate::source::Span;
use crate::syntax::tree::Name;
use crate::vocabulary::Function;
use crate::wording::{clip, closest, did_you_mean};

impl<'a> Compiler<'a> {
    pub(super) fn constant(&mut self, value: Value) -> Slot {
        self.globals.push(value);
        Slot::global(self.globals.len() - 1)
    }

    pub(super) fn integer(&mut self, number: i64) -> Slot {
        if let Some(&slot) = self.integers.get(&number) {
            return slot;
        }
        let slot = self.constant(Value::Integer(number));
        self.integers.insert(number, slot);
        slot
    }

    fn next_index(&mut self) -> usize {
        self.body.used_slots += 1;
        self.body.frame_size = self.body.frame_size.max(self.body.used_slots);
        self.body.used_slots - 1
    }

    pub(super) fn temporary(&mut self) -> Slot {
        Slot::temporary(self.next_index())
    }

    pub(super) fn local(&mut self) -> Slot {
        Slot::local(self.next_index())
    }

    /// Frees the temporaries that `emit` takes.
    pub(super) fn briefly<Output>(&mut self, emit: impl FnOnce(&mut Self) -> Output) -> Output {
        let used_slots = self.body.used_slots;
        let output = emit(self);
        self.body.used_slots = used_slots;
        output
    }

    /// Opens a block for `emit`, and lets go of its locals afterwards.
    pub(super) fn in_block(&mut self, span: Span, emit: impl FnOnce(&mut Self)) {
        let first = self.body.used_slots;
        self.body.blocks.push(FxHashMap::default());
        emit(self);
        self.body.blocks.pop();
        self.clear_from(first, span);
        self.body.used_slots = first;
    }

    /// Lets go of the values in the slots in use from `first` up.
    pub(super) fn clear_from(&mut self, first: usize, span: Span) {
        let count = (self.body.used_slots - first) as u32;
        if count > 0 {
            self.emit(Instruction::Clear(Run { first: Slot::local(first), count }), span, []);
        }
    }

    pub(super) fn declare_parameters<'n>(&mut self, names: impl IntoIterator<Item = &'n str>) {
        let parameters = names.into_iter().map(|name| (name.into(), self.local())).collect();
        self.body.blocks.push(parameters);
    }

    /// The slot that a `let` here gives `name`. It is not in scope until [`Self::bind`].
    pub(super) fn slot_for(&mut self, name: &str) -> Slot {
        match self.innermost().get(name).copied() {
            Some(slot) => slot,
            None if self.body.blocks.is_empty() => self.constant(Value::Unset),
            None => self.local(),
        }
    }

    pub(super) fn bind(&mut self, name: &str, slot: Slot) {
        self.innermost().insert(name.into(), slot);
    }

    fn innermost(&mut self) -> &mut FxHashMap<Box<str>, Slot> {
        match self.body.blocks.last_mut() {
            Some(block) => block,
            None if self.body.context == Context::Setup => &mut self.case_variables,
            None => &mut self.names.variables,
        }
    }

    fn visible(&self) -> impl Iterator<Item = &FxHashMap<Box<str>, Slot>> {
        self.body.blocks.iter().rev().chain([&self.case_variables, &self.names.variables])
    }

    pub(super) fn find(&self, name: &str) -> Option<Slot> {
        self.visible().find_map(|names| names.get(name)).copied()
    }

    /// The slot of a variable that is read.
    pub(super) fn variable(&mut self, name: &str, span: Span) -> Slot {
        let fix = |shown: &str| {
            format!(
                "declare it first with `let {shown} = …`; a colour's name needs quotes, as in `\"{shown}\"`"
            )
        };
        self.find(name).unwrap_or_else(|| self.unknown_variable(name, span, fix))
    }

    /// The slot of a variable that is about to change.
    pub(super) fn changed_variable(&mut self, name: &str, span: Span) -> Slot {
        let fix =
            |shown: &str| format!("a new variable starts with `let`: write `let {shown} = …`");
        self.find(name).unwrap_or_else(|| self.unknown_variable(name, span, fix))
    }

    fn unknown_variable(
        &mut self,
        name: &str,
        span: Span,
        fix: impl FnOnce(&str) -> String,
    ) -> Slot {
        if !self.excused.contains(name) {
            self.complain(span, |compiler| {
                let shown = clip(name);
                let spelling = closest(
                    name,
                    compiler.visible().flat_map(|names| names.keys().map(|name| &**name)),
                );
                let fix = match compiler.is_function(name) {
                    true => {
                        let usage =
                            Function::named(name).map(|function| function.usage().to_owned());
                        format!(
                            "a call needs brackets: write `{}`",
                            usage.unwrap_or_else(|| format!("{shown}(…)"))
                        )
                    }
                    false => spelling.map_or_else(|| fix(&shown), did_you_mean),
                };
                NameError::UnknownVariable { name: shown, fix }
            });
        }
        Slot::global(0)
    }

    pub(super) fn is_function(&self, name: &str) -> bool {
        self.names.procedures.contains_key(name) || Function::named(name).is_some()
    }

    /// A later file may replace a name, but one file may not give it twice.
    pub(super) fn require_distinct(&mut self, names: impl IntoIterator<Item = &'a Name>) {
        let mut seen = FxHashSet::default();
        for name in names {
            if !seen.insert((name.span.source, &name.text)) {
                self.complain(name.span, |_| NameError::DefinedTwice { name: clip(&name.text) });
            }
        }
    }
}
