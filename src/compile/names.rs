//! Gives variables, constants and temporaries their slots.

use rustc_hash::{FxHashMap, FxHashSet};

use super::instruction::{Instruction, Slot, SlotRun};
use super::program::Constant;
use super::puzzle_error::PuzzleError;
use super::{Compiler, Context, Declared, NameError, NameKind, NameTip, Owner, Variables};
use crate::diagnostic::{Advice, Edit, Locate, Problem};
use crate::source::Span;
use crate::syntax::lookalike_word;
use crate::syntax::tree::{Definition, Name, Statement};
use crate::text::{clip, closest};
use crate::vocabulary::{self, Builtin};

impl<'a> Compiler<'a> {
    pub(super) fn constant(&mut self, value: Constant) -> Slot {
        self.program.add_global(value)
    }

    pub(super) fn integer(&mut self, number: i64) -> Slot {
        if let Some(&slot) = self.integers.get(&number) {
            return slot;
        }
        let slot = self.constant(Constant::Integer(number));
        self.integers.insert(number, slot);
        slot
    }

    pub(super) fn text(&mut self, text: &str) -> Slot {
        if let Some(&slot) = self.texts.get(text) {
            return slot;
        }
        let slot = self.constant(Constant::Text(text.to_owned()));
        self.texts.insert(text.into(), slot);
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

    pub(super) fn temporaries(&mut self, count: usize) -> SlotRun {
        let first = Slot::temporary(self.body.used_slots);
        (0..count).for_each(|_| _ = self.temporary());
        SlotRun { first, count: count as u32 }
    }

    pub(super) fn local(&mut self) -> Slot {
        Slot::local(self.next_index())
    }

    /// Frees the temporaries that `emit` takes.
    pub(super) fn with_temporaries<Output>(
        &mut self,
        emit: impl FnOnce(&mut Self) -> Output,
    ) -> Output {
        let used_slots = self.body.used_slots;
        let output = emit(self);
        self.body.used_slots = used_slots;
        output
    }

    /// Opens a block for `emit`, and lets go of its locals afterwards.
    pub(super) fn in_block(&mut self, span: Span, emit: impl FnOnce(&mut Self)) {
        let locals = self.in_open_block(emit);
        self.clear(locals, span);
    }

    /// A block that leaves it to the caller to let go of its locals, which it returns.
    pub(super) fn in_open_block(&mut self, emit: impl FnOnce(&mut Self)) -> SlotRun {
        let (first, assigned) = (self.body.used_slots, self.body.assigned.len());
        self.body.blocks.push(FxHashMap::default());
        self.with_own_locals(emit);
        self.body.assigned.truncate(assigned);
        let names = self.body.blocks.pop().unwrap_or_default();
        self.hidden.extend(names.into_keys().map(|name| (name, Owner::Block)));
        let locals = self.slots_from(first);
        self.body.used_slots = first;
        locals
    }

    /// The slots in use from `first` up.
    pub(super) fn slots_from(&self, first: usize) -> SlotRun {
        SlotRun { first: Slot::local(first), count: (self.body.used_slots - first) as u32 }
    }

    /// Lets go of the values in some slots.
    pub(super) fn clear(&mut self, slots: SlotRun, span: Span) {
        if slots.count > 0 {
            self.emit(Instruction::Clear(slots), span, []);
        }
    }

    pub(super) fn declare_parameters<'n>(
        &mut self,
        names: impl IntoIterator<Item = (&'n str, Option<Span>)>,
    ) {
        let declare = |(name, at): (&str, _)| {
            let item = self.local();
            self.note_local(name, item);
            (name.into(), Declared { item, at })
        };
        let parameters = names.into_iter().map(declare).collect();
        self.body.blocks.push(parameters);
    }

    /// Notes the parameters in the head of a procedure, which must differ.
    pub(super) fn note_parameters(&mut self, names: impl Iterator<Item = &'a Name> + Clone) {
        self.require_distinct(names.clone());
        for name in names {
            self.references.declare(name.span, NameKind::Parameter, None);
        }
    }

    /// Whether a `let` here would give `name` the next slot of the frame. Its value can then be worked out there.
    pub(super) fn needs_new_local(&self, name: &str) -> bool {
        self.body.blocks.last().is_some_and(|block| !block.contains_key(name))
    }

    /// The slot that a `let` here gives `name`. It is not in scope until [`Self::bind`].
    pub(super) fn slot_for(&mut self, name: &str) -> Slot {
        match self.innermost().get(name).copied() {
            Some(declared) => declared.item,
            None if self.body.blocks.is_empty() => self.constant(Constant::Unset),
            None => self.local(),
        }
    }

    pub(super) fn bind(&mut self, name: &Name, slot: Slot) {
        if self.body.refs.contains(&slot) {
            self.report_error(name.span, |_| NameError::RefRedeclared { name: clip(&name.text) });
        }
        self.note_local(&name.text, slot);
        let declared = Declared { item: slot, at: Some(name.span) };
        let earlier = self.innermost().insert(name.text.clone(), declared);
        let is_global = self.body.blocks.is_empty() && self.body.context == Context::TopLevel;
        let kind = if is_global { NameKind::Global } else { NameKind::Local };
        self.references.declare(name.span, kind, earlier.and_then(|earlier| earlier.at));
    }

    fn innermost(&mut self) -> &mut Variables {
        match self.body.blocks.last_mut() {
            Some(block) => block,
            None if self.body.context == Context::Setup => &mut self.case_variables,
            None if self.body.context == Context::Solution => &mut self.solution_variables,
            None => &mut self.names.variables,
        }
    }

    fn visible(&self) -> impl Iterator<Item = &Variables> {
        let globals = [&self.solution_variables, &self.case_variables, &self.names.variables];
        self.body.blocks.iter().rev().chain(globals)
    }

    pub(super) fn find(&self, name: &str) -> Option<Declared<Slot>> {
        self.visible().find_map(|names| names.get(name)).copied()
    }

    /// The slot of a variable that is read.
    pub(super) fn variable(&mut self, name: &str, span: Span) -> Slot {
        self.resolve(name, span, |compiler| compiler.unknown_variable(name, span, None))
    }

    /// The slot of a variable. If it is unknown and no better advice is found, `advice` is given.
    pub(super) fn variable_or(&mut self, name: &str, span: Span, advice: Advice) -> Slot {
        self.resolve(name, span, |compiler| compiler.unknown_variable(name, span, Some(advice)))
    }

    /// The slot of a variable that is about to change. With `may_declare`, a `let` before it would do.
    pub(super) fn changed_variable(
        &mut self,
        Name { text, span }: &Name,
        may_declare: bool,
    ) -> Slot {
        self.resolve(text, *span, |compiler| compiler.undeclared(text, *span, may_declare))
    }

    fn resolve(&mut self, name: &str, span: Span, unknown: impl FnOnce(&Self) -> Problem) -> Slot {
        if let Some(declared) = self.find(name) {
            return self.references.follow(span, declared);
        }
        if !self.excused.contains(name) {
            self.report_error(span, |compiler| {
                compiler
                    .out_of_reach(name, span)
                    .or_else(|| compiler.lookalike(name))
                    .unwrap_or_else(|| unknown(compiler))
            });
        }
        Slot::global(0)
    }

    /// The problem of an unknown variable that is read, with any advice that its name suggests.
    fn unknown_variable(&self, name: &str, span: Span, otherwise: Option<Advice>) -> Problem {
        let advice = self.variable_advice(name).or(otherwise);
        let call =
            self.takes_nothing(name).then(|| Edit { span, replacement: format!("{name}()") });
        NameError::UnknownVariable { name: clip(name) }.advised(advice).fixed_by(call)
    }

    /// The problem of an unknown variable that is assigned. Where it could be declared, `let` is advised.
    fn undeclared(&self, name: &str, span: Span, may_declare: bool) -> Problem {
        let problem = Problem::new(NameError::Undeclared { name: clip(name) });
        let is_free = may_declare && self.is_function(name);
        match self.variable_advice(name).filter(|_| !is_free) {
            Some(advice) => problem.advised(advice),
            None => problem
                .fixed_by(may_declare.then(|| Edit { span, replacement: format!("let {name}") })),
        }
    }

    /// Whether `name` is a function without parameters.
    fn takes_nothing(&self, name: &str) -> bool {
        match self.names.procedures.get(name) {
            Some(declared) => self.program.procedure(declared.item).parameters == 0,
            None => Builtin::named(name).is_some_and(|builtin| builtin.parameters.is_empty()),
        }
    }

    /// Notes a procedure's own variables, for the code that is compiled before it.
    pub(super) fn hide_locals(&mut self, definition: &'a Definition) {
        let declared = definition.body.iter().flat_map(Statement::declared);
        for name in definition.parameter_names().chain(declared) {
            self.hidden.insert(name.text.clone(), Owner::Procedure(definition));
        }
    }

    /// The error for a name that is declared, but where the use at `span` cannot see it.
    pub(super) fn out_of_reach(&self, name: &str, span: Span) -> Option<Problem> {
        let Some(&owner) = self.hidden.get(name) else { return self.outside_puzzle(name) };
        let definition = match owner {
            Owner::Block => return Some(NameError::OutOfScope { name: clip(name) }.into()),
            Owner::Loop => return Some(NameError::InLoop { name: clip(name) }.into()),
            Owner::Exercise => return Some(NameError::NotGiven { name: clip(name) }.into()),
            Owner::Procedure(definition) => definition,
        };
        let ends = definition.body.first().zip(definition.body.last());
        let is_inside = ends.is_some_and(|(first, last)| first.span.to(last.span).contains(span));
        (!is_inside).then(|| {
            NameError::InProcedure { name: clip(name), procedure: clip(&definition.name.text) }
                .into()
        })
    }

    /// The error for a name of the script, where a puzzle uses it.
    pub(super) fn outside_puzzle(&self, name: &str) -> Option<Problem> {
        self.outside?.contains(name).then(|| PuzzleError::Outside { name: clip(name) }.into())
    }

    /// The error for an unknown name that is a known word, typed in full-width letters or digits.
    pub(super) fn lookalike(&self, name: &str) -> Option<Problem> {
        lookalike_word(name, |plain| {
            self.find(plain).is_some() || self.is_function(plain) || vocabulary::is_keyword(plain)
        })
    }

    fn variable_advice(&self, name: &str) -> Option<Advice> {
        if let Some(suggestion) = vocabulary::instead_of_word(name) {
            return Some(Advice::tip(suggestion));
        }
        if let Some(usage) = Builtin::named(name) {
            return Some(Advice::tip(NameTip::IsBuiltin { usage }));
        }
        if self.is_function(name) {
            return Some(Advice::tip(NameTip::IsProcedure { name: clip(name) }));
        }
        let known = self.visible().flat_map(|names| names.keys().map(|name| &**name));
        closest(name, known.chain(["true", "false"])).map(Advice::spelling)
    }

    pub(super) fn is_function(&self, name: &str) -> bool {
        self.names.procedures.contains_key(name) || Builtin::named(name).is_some()
    }

    /// The names that one statement declares must differ.
    pub(super) fn require_distinct_names(&mut self, names: &[Name]) {
        let mut seen = FxHashSet::default();
        // `_` is by custom for what is not wanted.
        for name in names.iter().filter(|name| &*name.text != "_" && !seen.insert(&name.text)) {
            self.report_error(name.span, |_| NameError::DefinedTwice { name: clip(&name.text) });
        }
    }

    /// A later file may replace a name, but one file may not give it twice.
    pub(super) fn require_distinct(&mut self, names: impl IntoIterator<Item = &'a Name>) {
        let mut seen = FxHashSet::default();
        for name in names {
            if !seen.insert((name.span.source, &name.text)) {
                self.report_error(name.span, |_| NameError::DefinedTwice {
                    name: clip(&name.text),
                });
            }
        }
    }
}
