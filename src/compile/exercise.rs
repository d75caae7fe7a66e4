//! Compiles an exercise's fields to procedures that share its setups' variables.

use rustc_hash::{FxHashMap, FxHashSet};

use super::program::{ProcedureId, Slot};
use super::{Compiler, Context, NameError};
use crate::engine::Forms;
use crate::source::Span;
use crate::syntax::SyntaxError;
use crate::syntax::tree::{Exercise, ExerciseTexts, Expression, Field, FieldKind, Name};

/// The code of a field, and where it is written.
#[derive(Clone, Copy, Debug)]
pub struct Located {
    pub code: ProcedureId,
    pub span: Span,
}

#[derive(Debug)]
pub struct Setup {
    pub times: Option<Located>,
    pub body: Located,
}

/// An exercise, ready to make cases from.
#[derive(Debug)]
pub struct CompiledExercise {
    pub title: Name,
    pub texts: ExerciseTexts,
    pub setups: Vec<Setup>,
    pub goal: Option<Located>,
    pub limit: Option<Located>,
    pub par: Option<Located>,
    pub steps: Option<Located>,
    pub solution: Option<Located>,
    pub allowed: Forms,
    /// A variable of the setup that the solution reads and an answer cannot.
    pub withheld: Option<String>,
    /// The variables that an answer may read.
    pub given: Vec<(Name, Slot)>,
}

impl<'a> Compiler<'a> {
    pub(super) fn exercise(&mut self, exercise: &'a Exercise) -> CompiledExercise {
        let mut compiled = CompiledExercise {
            title: exercise.title.clone(),
            texts: exercise.texts(),
            setups: exercise.fields.iter().filter_map(|field| self.setup(field)).collect(),
            goal: None,
            limit: None,
            par: None,
            steps: None,
            solution: None,
            allowed: Forms::ALL,
            withheld: None,
            given: Vec::new(),
        };
        self.check_fields(exercise);
        exercise.fields.iter().for_each(|field| self.field(field, &mut compiled));
        compiled.withheld = self.withheld(&compiled);
        self.case_variables.clear();
        compiled
    }

    /// Complains of a field that is given twice, and of a missing setup.
    fn check_fields(&mut self, exercise: &Exercise) {
        let mut seen = FxHashSet::default();
        for field in exercise.fields.iter().filter(|field| !field.kind.may_repeat()) {
            let word: &str = (&field.kind).into();
            if !seen.insert(word) {
                self.complain(field.span, |_| SyntaxError::Repeated { word });
            }
        }
        let may_set_up =
            |field: &Field| matches!(field.kind, FieldKind::Setup { .. } | FieldKind::Broken(_));
        if !exercise.fields.iter().any(may_set_up) {
            self.complain(exercise.title.span, |_| NameError::NoSetup);
        }
    }

    /// A variable of the setups that the solution uses, and that is not given.
    fn withheld(&mut self, exercise: &CompiledExercise) -> Option<String> {
        for (name, _) in &exercise.given {
            self.case_variables.remove(&name.text);
        }
        let hidden: FxHashMap<Span, &str> = self
            .case_variables
            .iter()
            .filter_map(|(name, declared)| Some((declared.at?, &**name)))
            .collect();
        let mut used = self.references.within(exercise.solution?.span);
        used.find_map(|declared| hidden.get(&declared)).map(|name| (*name).to_owned())
    }

    /// Setups are compiled first, wherever they stand, because they declare the variables.
    fn setup(&mut self, field: &'a Field) -> Option<Setup> {
        if let FieldKind::Broken(mistake) = &field.kind {
            self.anonymous(Context::Setup, |compiler| compiler.statement(mistake));
        }
        let FieldKind::Setup { times, body } = &field.kind else { return None };
        let times = times.as_ref().map(|times| self.number(times));
        let code = self.anonymous(Context::Setup, |compiler| {
            body.iter().for_each(|statement| compiler.statement(statement))
        });
        Some(Setup { times, body: Located { code, span: field.span } })
    }

    fn field(&mut self, field: &'a Field, exercise: &mut CompiledExercise) {
        let mut code = |statements| {
            let code =
                self.anonymous(Context::Field, |compiler| compiler.block(statements, field.span));
            Some(Located { code, span: field.span })
        };
        match &field.kind {
            FieldKind::Task(_) | FieldKind::Hint(_) | FieldKind::Lesson(_) => {}
            FieldKind::Goal(statement) => exercise.goal = code(std::slice::from_ref(statement)),
            FieldKind::Solution(body) => exercise.solution = code(body),
            FieldKind::Limit(value) => exercise.limit = Some(self.number(value)),
            FieldKind::Par(value) => exercise.par = Some(self.number(value)),
            FieldKind::Steps(value) => exercise.steps = Some(self.number(value)),
            FieldKind::Allow(forms) => exercise.allowed = *forms,
            FieldKind::Given(names) => {
                exercise.given.extend(
                    names
                        .iter()
                        .map(|name| (name.clone(), self.changed_variable(&name.text, name.span))),
                );
            }
            FieldKind::Setup { .. } | FieldKind::Broken(_) => {}
        }
    }

    fn number(&mut self, value: &Expression) -> Located {
        Located {
            code: self.anonymous(Context::Field, |compiler| compiler.return_value(value)),
            span: value.span,
        }
    }
}
