//! Compiles a top level together with its `def`s.

use std::rc::Rc;

use super::instruction::{ProcedureId, Slot};
use super::program::{Procedure, Signature};
use super::{Compiler, Context, Declared, NameKind};
use crate::syntax::tree::{Definition, Name, Parameter, Statement, StatementKind};

/// The code of a script or a solution.
#[derive(Clone, Debug)]
pub struct Routine {
    /// Runs its top-level statements.
    pub top_level: ProcedureId,
    /// The first instruction of each of those, and of the end.
    pub statements: Rc<[usize]>,
    /// Its `def`s.
    pub definitions: Vec<Defined>,
}

/// A `def`, as code outside its script can call it.
#[derive(Clone, Debug)]
pub struct Defined {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub code: ProcedureId,
}

impl<'a> Compiler<'a> {
    /// The `def`s are declared first and compiled last, so that they and the rest see each other.
    pub(super) fn routine(
        &mut self,
        context: Context,
        statements: impl Iterator<Item = &'a Statement> + Clone,
    ) -> Routine {
        for statement in statements.clone() {
            if let StatementKind::Broken(broken) = &statement.kind {
                self.excused.extend(broken.words.iter().map(|word| &**word));
            }
        }
        let written = || statements.clone().filter_map(Statement::definition);
        self.require_distinct(written().map(|definition| &definition.name));
        let definitions: Vec<_> = written().map(|definition| self.declare(definition)).collect();
        let mut starts = Vec::new();
        let top_level = self.anonymous(context, |compiler| {
            let others = statements.clone().filter(|statement| statement.definition().is_none());
            for statement in others {
                starts.push(compiler.program.code.len());
                compiler.statement(statement);
            }
            starts.push(compiler.program.code.len());
        });
        for (defined, definition) in definitions.iter().zip(written()) {
            self.definition(defined.code, definition);
        }
        Routine { top_level, statements: starts.into(), definitions }
    }

    /// A solution's `def`s and variables are its own, and hide the file's.
    pub(super) fn solution(&mut self, body: &'a [Statement]) -> Routine {
        let names = body.iter().filter_map(Statement::definition).map(|own| &own.name.text);
        let outer: Vec<_> = names.map(|name| (name, self.names.procedures.remove(name))).collect();
        let routine = self.routine(Context::Solution, body.iter());
        for (name, declared) in outer.into_iter().rev() {
            self.names.procedures.remove(name);
            self.names.procedures.extend(declared.map(|declared| (name.clone(), declared)));
        }
        self.solution_variables.clear();
        routine
    }

    fn declare(&mut self, definition: &'a Definition) -> Defined {
        let name = definition.name.clone();
        let parameters = definition.parameters.clone();
        let known = self.names.procedures.get(&name.text).copied();
        let code = self.code_for(&parameters, known.map(|known| known.item));
        let asked = self.asking.asked_here(&name.text).map(|asked| asked.name.span);
        let repeats = known.and_then(|known| known.at).or(asked);
        self.references.declare(name.span, NameKind::Procedure, repeats);
        self.names
            .procedures
            .insert(name.text.clone(), Declared { item: code, at: Some(name.span) });
        self.program.procedures[code.0 as usize].parameters = parameters.len();
        let signature = Signature { name: name.text.clone(), parameters: parameters.clone() };
        self.program.signatures.insert(code, signature);
        self.hide_locals(definition);
        Defined { name, parameters, code }
    }

    /// A new `def` takes the place of the `known` one for all callers, unless its `ref`s differ. The
    /// callers' code depends on those.
    fn code_for(&mut self, parameters: &[Parameter], known: Option<ProcedureId>) -> ProcedureId {
        let Some(known) = known else { return self.new_procedure() };
        let refs = |all: &[Parameter]| -> Vec<usize> {
            (0..all.len()).filter(|&place| all[place].is_ref).collect()
        };
        if refs(&self.program.signatures[&known].parameters) == refs(parameters) {
            return known;
        }
        self.program.procedures[known.0 as usize].parameters = Procedure::REPLACED;
        self.new_procedure()
    }

    fn definition(&mut self, id: ProcedureId, definition: &'a Definition) {
        self.note_parameters(definition.parameter_names());
        self.taints.enter(&definition.body);
        let procedure = self.procedure(Context::Definition, |compiler| {
            let refs = definition.parameters.iter().enumerate().filter(|(_, own)| own.is_ref);
            compiler.body.refs = refs.map(|(place, _)| Slot::local(place)).collect();
            compiler.declare_parameters(
                definition.parameter_names().map(|name| (&*name.text, Some(name.span))),
            );
            definition.body.iter().for_each(|statement| compiler.statement(statement));
            if !compiler.body.refs.is_empty() {
                // Giving a value back can fail, so this return needs a place.
                compiler.emit_return(None, definition.name.span);
            }
        });
        // Calls are checked against the last definition of the name, which is the one that stays.
        let known = &mut self.program.procedures[id.0 as usize];
        *known = Procedure { parameters: known.parameters, ..procedure };
    }
}
