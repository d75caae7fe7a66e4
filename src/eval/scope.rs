//! A set of names with their code and values. Scripts that share names share a scope.

use std::cell::{RefCell, RefMut};
use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Value;
use super::program::{ProcedureId, Program, Slot};

/// A handle on a scope. A goal keeps one to the scope that it was written in.
#[derive(Clone, Debug, Default)]
pub struct Scope(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
pub(super) struct Contents {
    pub names: Names,
    pub program: Program,
    /// The globals and constants, then the frames of running procedures.
    pub stack: Vec<Value>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    pub variables: FxHashMap<Box<str>, Slot>,
    pub procedures: FxHashMap<Box<str>, ProcedureId>,
    pub imported: FxHashSet<PathBuf>,
}

/// The values of a scope's globals at one time.
#[derive(Clone, Debug)]
pub struct Globals(Vec<Value>);

impl Scope {
    pub(super) fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    /// Gives a top-level variable a value, declaring it if need be.
    pub fn set(&self, name: &str, value: Value) {
        let contents = &mut *self.contents();
        let slot = contents.names.variables.entry(name.into()).or_insert_with(|| {
            contents.stack.push(Value::Unset);
            Slot::global(contents.stack.len() - 1)
        });
        contents.stack[slot.address(0)] = value;
    }

    /// The value of a global, once it has one.
    pub(super) fn get(&self, slot: Slot) -> Option<Value> {
        Some(self.contents().stack[slot.address(0)].clone())
            .filter(|value| !matches!(value, Value::Unset))
    }

    /// The globals as they are now.
    pub fn globals(&self) -> Globals {
        Globals(self.contents().stack.clone())
    }

    /// Puts the globals back as they were.
    pub fn restore(&self, globals: &Globals) {
        self.contents().stack[..globals.0.len()].clone_from_slice(&globals.0);
    }

    /// The names of its variables and procedures, the latter with their bracket.
    pub fn names(&self) -> Vec<String> {
        let names = &self.contents().names;
        let procedures = names.procedures.keys().map(|name| format!("{name}("));
        names.variables.keys().map(ToString::to_string).chain(procedures).collect()
    }
}
