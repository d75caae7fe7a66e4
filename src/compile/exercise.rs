//! Compiles an exercise's fields to procedures that share its setups' variables.

use rustc_hash::{FxHashMap, FxHashSet};

use super::program::{CompiledClaim, ProcedureId, Slot};
use super::{Compiler, Context, NameError, Routine};
use crate::engine::Forms;
use crate::limits;
use crate::source::Span;
use crate::syntax::tree::{
    Asked, Exercise, ExerciseTexts, Expression, ExpressionKind, Field, FieldKind, Name, Statement,
    StatementKind,
};
use crate::syntax::{Dependencies, SyntaxError, Uses};
use crate::vocabulary::Function;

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
    pub is_hidden: bool,
}

/// Code that tries an answer.
#[derive(Clone, Copy, Debug)]
pub struct CompiledTest {
    pub body: Located,
    pub is_hidden: bool,
}

#[derive(Debug)]
pub struct Solution {
    pub routine: Routine,
    pub span: Span,
}

/// An exercise, ready to make cases from.
#[derive(Debug)]
pub struct CompiledExercise {
    pub title: Name,
    pub texts: ExerciseTexts,
    pub asked: Vec<Asked>,
    /// There is at least one.
    pub setups: Vec<Setup>,
    pub tests: Vec<CompiledTest>,
    pub rules: Vec<CompiledClaim>,
    pub goal: Option<Located>,
    pub limit: Option<Located>,
    pub par: Option<Located>,
    pub steps: Option<Located>,
    pub points: Option<Located>,
    pub solution: Option<Solution>,
    pub allowed: Forms,
    /// Whether it is graded on cases that this file lacks.
    pub has_more_cases: bool,
    /// A variable of the setup that the solution reads and an answer cannot.
    pub withheld: Option<String>,
    /// The variables that an answer may read.
    pub given: Vec<(Name, Slot)>,
}

impl CompiledExercise {
    /// Whether it asks for procedures, rather than for moves.
    pub fn asks(&self) -> bool {
        !self.asked.is_empty()
    }

    /// Whether it has a part that handouts leave out.
    pub fn has_secrets(&self) -> bool {
        self.solution.is_some()
            || self.setups.iter().any(|setup| setup.is_hidden)
            || self.tests.iter().any(|test| test.is_hidden)
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn exercise(
        &mut self,
        exercise: &'a Exercise,
        script: &Dependencies<'a>,
    ) -> CompiledExercise {
        self.declare_asked(exercise);
        let mut compiled = CompiledExercise {
            title: exercise.title.clone(),
            texts: exercise.texts(),
            asked: exercise.asked().cloned().collect(),
            setups: self.setups(exercise, script),
            tests: Vec::new(),
            rules: Vec::new(),
            goal: None,
            limit: None,
            par: None,
            steps: None,
            points: None,
            solution: None,
            allowed: Forms::ALL,
            has_more_cases: false,
            withheld: None,
            given: Vec::new(),
        };
        self.check_fields(exercise);
        // The goal comes last, since it may turn out to be a test.
        let mut fields: Vec<_> = exercise.fields.iter().collect();
        fields.sort_by_key(|field| matches!(field.kind, FieldKind::Goal(_)));
        fields.into_iter().for_each(|field| self.field(field, &mut compiled));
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
        let may_make_case = |field: &Field| {
            matches!(
                field.kind,
                FieldKind::Setup { .. } | FieldKind::Asks(_) | FieldKind::Broken(_)
            )
        };
        if !exercise.fields.iter().any(may_make_case) {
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
        let mut used = self.references.within(exercise.solution.as_ref()?.span);
        used.find_map(|declared| hidden.get(&declared)).map(|name| (*name).to_owned())
    }

    /// Setups are compiled first, wherever they stand, because they declare the variables. Without
    /// any, there is one case with nothing in it, or several if the tests draw random numbers.
    fn setups(&mut self, exercise: &'a Exercise, script: &Dependencies<'a>) -> Vec<Setup> {
        let mut setups: Vec<_> =
            exercise.fields.iter().filter_map(|field| self.setup(field)).collect();
        if setups.is_empty() {
            let code = self.anonymous(Context::Setup, |_| {});
            let span = exercise.title.span;
            let count =
                Expression { kind: ExpressionKind::Integer(limits::RANDOM_TEST_CASES), span };
            let times = has_random_tests(exercise, script).then(|| self.number(&count));
            setups.push(Setup { times, body: Located { code, span }, is_hidden: false });
        }
        setups
    }

    fn setup(&mut self, field: &'a Field) -> Option<Setup> {
        if let FieldKind::Broken(mistake) = &field.kind {
            self.anonymous(Context::Setup, |compiler| compiler.statement(mistake));
        }
        let &FieldKind::Setup { ref times, ref body, is_hidden } = &field.kind else { return None };
        let times = times.as_ref().map(|times| self.number(times));
        let code = self.anonymous(Context::Setup, |compiler| {
            body.iter().for_each(|statement| compiler.statement(statement))
        });
        Some(Setup { times, body: Located { code, span: field.span }, is_hidden })
    }

    fn field(&mut self, field: &'a Field, exercise: &mut CompiledExercise) {
        let span = field.span;
        match &field.kind {
            FieldKind::Task(_) | FieldKind::Hint(_) | FieldKind::Lesson(_) => {}
            FieldKind::Goal(statement) => self.goal(statement, exercise),
            &FieldKind::Test { ref body, is_hidden } => {
                let code = self.anonymous(Context::Test, |compiler| compiler.block(body, span));
                exercise.tests.push(CompiledTest { body: Located { code, span }, is_hidden });
            }
            FieldKind::Rule(claim) => exercise.rules.push(self.claim(claim, &[])),
            FieldKind::Solution(body) => {
                exercise.solution = Some(Solution { routine: self.solution(body), span })
            }
            FieldKind::Limit(value) => exercise.limit = Some(self.number(value)),
            FieldKind::Par(value) => exercise.par = Some(self.number(value)),
            FieldKind::Steps(value) => exercise.steps = Some(self.number(value)),
            FieldKind::Points(value) => exercise.points = Some(self.number(value)),
            FieldKind::Allow(forms) => exercise.allowed = *forms,
            FieldKind::MoreCases => exercise.has_more_cases = true,
            FieldKind::Given(names) => {
                exercise.given.extend(
                    names.iter().map(|name| (name.clone(), self.changed_variable(name, false))),
                );
            }
            FieldKind::Asks(_) | FieldKind::Setup { .. } | FieldKind::Broken(_) => {}
        }
    }

    /// A goal that calls what is asked for is a last test, since only a test has the answer at hand.
    fn goal(&mut self, statement: &'a Statement, exercise: &mut CompiledExercise) {
        let span = statement.span;
        if let StatementKind::Goal(claim) = &statement.kind
            && self.asking.is_called_by(claim)
        {
            let code = self.anonymous(Context::Test, |compiler| compiler.expectation(claim));
            exercise.tests.push(CompiledTest { body: Located { code, span }, is_hidden: false });
        } else {
            let code = self.anonymous(Context::Field, |compiler| compiler.statement(statement));
            exercise.goal = Some(Located { code, span });
        }
    }

    fn number(&mut self, value: &Expression) -> Located {
        Located {
            code: self.anonymous(Context::Field, |compiler| compiler.return_value(value)),
            span: value.span,
        }
    }
}

/// Whether a test, or a `def` that one reaches, draws random numbers.
fn has_random_tests<'a>(exercise: &'a Exercise, script: &Dependencies<'a>) -> bool {
    let is_test = |kind: &FieldKind| matches!(kind, FieldKind::Test { .. } | FieldKind::Goal(_));
    let tests = Uses::of_fields(&exercise.fields, is_test);
    let helpers = script.with_callees(script.called_by(&tests));
    let all = helpers.into_iter().map(|place| script.uses(place)).chain([&tests]);
    all.flat_map(Uses::functions).any(|function| matches!(function, Function::Chance(_)))
}
