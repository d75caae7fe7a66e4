//! What compiling adds to: a set of names, their code, and the index from each use of a name to its declaration.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::instruction::{ProcedureId, Slot};
use super::program::{Constant, Program};
use super::{CompiledPuzzle, Compiler};
use crate::source::Span;
use crate::syntax::{TokenKind, tokens};
use crate::vocabulary::Builtin;

/// All that has been compiled under one set of names.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub names: Names,
    pub program: Program,
    /// Where its names are declared and used.
    pub references: References,
}

/// The names that last from one script to the next.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub(super) variables: Variables,
    pub(super) procedures: FxHashMap<Box<str>, Declared<ProcedureId>>,
    pub(super) puzzles: FxHashMap<Box<str>, Declared<Arc<CompiledPuzzle>>>,
    /// The files that have been imported.
    pub imported: FxHashSet<PathBuf>,
}

pub(super) type Variables = FxHashMap<Box<str>, Declared<Slot>>;

/// What a name stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Declared<Item> {
    pub item: Item,
    /// Where it is declared, unless it was given from outside.
    pub at: Option<Span>,
}

impl Unit {
    /// A unit with the same names and signatures, but no code.
    pub fn outline(&self) -> Self {
        let mut outline = Self { names: self.names.clone(), ..Self::default() };
        outline.program.procedures.clone_from(&self.program.procedures);
        outline.program.signatures.clone_from(&self.program.signatures);
        outline
    }

    /// Whether a call of this name can change a variable that it is given, as `pop` does.
    pub fn changes_argument(&self, name: &str) -> bool {
        match self.names.procedures.get(name) {
            Some(own) => {
                self.program.signatures[&own.item].parameters.iter().any(|each| each.is_ref)
            }
            None => Builtin::named(name).is_some_and(Builtin::changes_variable),
        }
    }

    /// A new top-level variable. Code that is compiled already keeps any other of that name.
    pub fn shadow(&mut self, name: &str) -> Slot {
        self.names.variables.remove(name);
        self.variable(name)
    }

    /// The slot of a top-level variable, which is declared if need be.
    pub fn variable(&mut self, name: &str) -> Slot {
        let declare = || Declared { item: self.program.add_global(Constant::Unset), at: None };
        self.names.variables.entry(name.into()).or_insert_with(declare).item
    }
}

impl Names {
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.variables.keys().map(|name| &**name)
    }

    /// The variables with their slots, in the order in which they were first declared.
    pub fn slots(&self) -> Vec<(&str, Slot)> {
        let mut slots: Vec<_> =
            self.variables.iter().map(|(name, declared)| (&**name, declared.item)).collect();
        slots.sort_by_key(|(_, slot)| slot.address(0));
        slots
    }

    pub fn procedures(&self) -> impl Iterator<Item = &str> {
        self.procedures.keys().map(|name| &**name)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &str> {
        self.puzzles.keys().map(|name| &**name)
    }

    /// The names of all their actions.
    pub fn actions(&self) -> impl Iterator<Item = &str> {
        let actions = self.puzzles.values().flat_map(|puzzle| &puzzle.item.outline.actions);
        actions.map(|action| &*action.name)
    }

    /// The name of a puzzle that has a `def` called `name`.
    pub fn puzzle_with_procedure(&self, name: &str) -> Option<&str> {
        let has_it = |puzzle: &CompiledPuzzle| {
            puzzle.unit.program.signatures.values().any(|own| *own.name == *name)
        };
        self.puzzles.iter().filter(|(_, own)| has_it(&own.item)).map(|(name, _)| &**name).min()
    }

    /// The puzzle of this name that a script has defined.
    pub fn puzzle(&self, name: &str) -> Option<Arc<CompiledPuzzle>> {
        self.puzzles.get(name).map(|declared| Arc::clone(&declared.item))
    }

    /// The puzzles alone.
    pub fn only_puzzles(&self) -> Self {
        Self { puzzles: self.puzzles.clone(), ..Self::default() }
    }

    /// The built-in function of this name, unless a procedure hides it.
    pub(super) fn builtin(&self, name: &str) -> Option<&'static Builtin> {
        Builtin::named(name).filter(|_| !self.procedures.contains_key(name))
    }
}

/// What a name is declared as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    /// A variable of the top level, which a file that imports this one shares.
    Global,
    /// A variable of a block, a loop or an exercise.
    Local,
    Parameter,
    /// A variable that an answer expects of its exercise.
    Given,
    Procedure,
    Puzzle,
}

/// A place that declares a name.
#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    pub span: Span,
    pub kind: NameKind,
    /// Another declaration of the same thing, as with a second `let` in one block.
    pub repeats: Option<Span>,
}

/// The names in all that has been compiled, with or without mistakes.
#[derive(Clone, Debug, Default)]
pub struct References {
    /// For each use of a name, where that name is declared.
    pub uses: BTreeMap<Span, Span>,
    pub declarations: Vec<Declaration>,
    /// The uses that stand in faulty code, and so may be no names at all.
    pub guesses: Vec<Span>,
}

impl References {
    pub(super) fn declare(&mut self, span: Span, kind: NameKind, repeats: Option<Span>) {
        self.declarations.push(Declaration { span, kind, repeats });
    }

    /// Notes that the name at `span` is `declared`, and returns what it stands for.
    pub(super) fn follow<Item>(&mut self, span: Span, declared: Declared<Item>) -> Item {
        self.uses.extend(declared.at.map(|at| (span, at)));
        declared.item
    }

    /// The declarations that the names within `code` refer to, in the order of their uses.
    pub fn within(&self, code: Span) -> impl Iterator<Item = Span> {
        let start = code.range().start;
        let later = self.uses.range(Span::new(code.source, start..start)..);
        later.take_while(move |(used, _)| code.contains(**used)).map(|(_, declared)| *declared)
    }
}

impl Compiler<'_> {
    /// Takes each word of some faulty code for the name in reach that it spells, so that an editor
    /// can follow names in a line that is half typed.
    pub(super) fn note_words(&mut self, code: Span) {
        let text = &self.sources.get(code.source).text[..code.range().end];
        for word in tokens(text, code.range().start).filter(|token| token.kind == TokenKind::Word) {
            let variable = self.find(word.text).and_then(|declared| declared.at);
            let procedure = || self.names.procedures.get(word.text)?.at;
            if let Some(declaration) = variable.or_else(procedure) {
                let span = Span::new(code.source, word.range());
                self.references.uses.insert(span, declaration);
                self.references.guesses.push(span);
            }
        }
    }
}
