//! A set of names with their code and values. Scripts that share names share a scope.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;

use super::Value;
use super::budget::Budget;
use crate::compile::instruction::Slot;
use crate::compile::{Compiled, CompiledPuzzle, Mode, Names, References, Unit, compile};
use crate::diagnostic::Problem;
use crate::source::Sources;
use crate::syntax::tree::Statement;

/// A handle on a scope. A goal keeps one to the scope that it was written in.
#[derive(Clone, Debug, Default)]
pub struct Scope(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
pub(super) struct Contents {
    /// Shared with forks, and with the puzzle whose code it is.
    pub unit: Arc<Unit>,
    /// The globals and constants, then the frames of running procedures.
    pub stack: Vec<Value>,
}

/// The values of a scope's globals at one time.
#[derive(Clone, Debug)]
pub struct Globals(Vec<Value>);

impl Globals {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Its size, without the lists and strings that it shares.
    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}

impl Contents {
    fn unit_mut(&mut self) -> &mut Unit {
        Arc::make_mut(&mut self.unit)
    }

    /// Gives the unit's new globals their places on the stack, which holds no frame.
    fn place_globals(&mut self) {
        let added = self.unit_mut().program.take_new_globals();
        self.stack.extend(added.into_iter().map(Value::from));
    }

    /// A scope apart from this, with the same code but other `globals`, in which `locals` are variables too.
    pub fn fork<'a>(
        &self,
        globals: Vec<Value>,
        locals: impl Iterator<Item = (&'a str, Value)>,
    ) -> Scope {
        let mut fork = Self { unit: Arc::clone(&self.unit), stack: globals };
        for (name, value) in locals {
            let slot = fork.unit_mut().shadow(name);
            fork.place_globals();
            fork.stack[slot.address(0)] = value;
        }
        Scope(Rc::new(RefCell::new(fork)))
    }
}

impl Scope {
    pub(super) fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    /// Adds statements that have no imports left, under `names`.
    pub(super) fn compile(
        &self,
        names: Names,
        statements: &[Statement],
        sources: &Sources,
        mode: Mode,
    ) -> Result<Compiled, Vec<Problem>> {
        let contents = &mut *self.contents();
        let compiled = compile(contents.unit_mut(), names, statements, sources, mode);
        contents.place_globals();
        compiled
    }

    /// Gives a top-level variable a value, declaring it if need be.
    pub fn set(&self, name: &str, value: Value) {
        let contents = &mut *self.contents();
        let slot = contents.unit_mut().variable(name);
        contents.place_globals();
        contents.stack[slot.address(0)] = value;
    }

    /// The value of a global, once it has one.
    pub fn get(&self, slot: Slot) -> Option<Value> {
        match &self.contents().stack[slot.address(0)] {
            Value::Unset => None,
            value => Some(value.viewed(&mut Budget::for_viewing())),
        }
    }

    /// The globals as they are now.
    pub fn globals(&self) -> Globals {
        Globals(self.contents().stack.clone())
    }

    /// Puts the globals back as they were.
    pub fn restore(&self, globals: &Globals) {
        self.contents().stack[..globals.0.len()].clone_from_slice(&globals.0);
    }

    /// A scope with the same names but no code or values, to compile in but never to run.
    pub fn outline(&self) -> Self {
        Self(Rc::new(RefCell::new(Contents {
            unit: Arc::new(self.contents().unit.outline()),
            stack: Vec::new(),
        })))
    }

    /// A scope apart from this, with the same code and these values.
    pub fn fork(&self, globals: &Globals) -> Self {
        self.contents().fork(globals.0.clone(), std::iter::empty())
    }

    /// Takes out the record of where its names are declared and used.
    pub fn take_references(&self) -> References {
        std::mem::take(&mut self.contents().unit_mut().references)
    }

    /// The puzzle of this name that a script has defined.
    pub fn puzzle(&self, name: &str) -> Option<Arc<CompiledPuzzle>> {
        self.contents().unit.names.puzzle(name)
    }

    /// An empty scope, but for the puzzles that this one knows.
    pub fn with_only_puzzles(&self) -> Self {
        let unit = Unit { names: self.contents().unit.names.only_puzzles(), ..Unit::default() };
        Self(Rc::new(RefCell::new(Contents { unit: Arc::new(unit), stack: Vec::new() })))
    }

    pub fn names(&self) -> Names {
        self.contents().unit.names.clone()
    }
}
