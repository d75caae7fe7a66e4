//! Compiles an exercise's fields to procedures that share its setups' variables.

use std::slice::from_ref;

use rustc_hash::{FxHashMap, FxHashSet};

use super::instruction::{ProcedureId, Slot};
use super::program::CompiledClaim;
use super::{Compiler, Context, NameError, Routine};
use crate::engine::Allowed;
use crate::limits;
use crate::source::Span;
use crate::syntax::tree::{
    Asked, Block, Exercise, ExerciseTexts, Expression, ExpressionKind, Field, FieldKind, Name,
    Statement, StatementKind,
};
use crate::syntax::{Dependencies, SyntaxError, Uses};
use crate::vocabulary::{Function, RunFunction};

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

/// How an exercise gives its points, as it is written.
#[derive(Debug)]
pub enum Points {
    /// For a pass of every case, if it says how many.
    Whole(Option<Located>),
    PerCase(Located),
    /// The points of each setup, and then those of the subtasks that a handout lacks.
    Subtasks(Vec<Located>),
}

/// What must hold after every move.
#[derive(Debug)]
pub struct MoveCondition {
    pub claim: CompiledClaim,
    /// Its message, if that is a plain string.
    pub wording: Option<String>,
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
    /// Its statements, and the file's `def`s that they reach.
    pub code: Block,
}

impl Solution {
    /// How many statements it has, for a limit on them.
    pub fn size(&self) -> usize {
        self.code.iter().map(Statement::size).sum()
    }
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
    pub rules: Vec<MoveCondition>,
    pub goal: Option<Located>,
    pub limit: Option<Located>,
    pub par: Option<Located>,
    pub steps: Option<Located>,
    pub statements: Option<Located>,
    pub points: Points,
    pub solution: Option<Solution>,
    pub allowed: Allowed,
    /// Whether it is graded on cases that this file lacks.
    pub has_withheld_cases: bool,
    /// Whether it judges what an answer prints.
    pub reads_output: bool,
    /// Whether its `goal` field is run as a test.
    pub has_tested_goal: bool,
    /// Whether a learner gets no help from the planner.
    pub is_planner_off: bool,
    /// A variable of the setup that the solution reads and an answer cannot.
    pub withheld: Option<String>,
    /// The variables that an answer may read.
    pub given: Vec<(Name, Slot)>,
}

impl CompiledExercise {
    /// Whether it asks for procedures, rather than for moves.
    pub fn asks_for_procedures(&self) -> bool {
        !self.asked.is_empty()
    }

    /// Whether an answer may only compute or print, and so have no moves to count.
    pub fn may_not_move(&self) -> bool {
        self.asks_for_procedures() || self.reads_output
    }

    /// Whether its cases may do without a board.
    pub fn is_board_optional(&self) -> bool {
        self.may_not_move() && self.goal.is_none()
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
        self.taints.enter(&[]);
        let is_judging = |kind: &FieldKind| !matches!(kind, FieldKind::Solution(_));
        let reads_output = calls(&exercise.fields, is_judging, script, is_printed);
        let mut compiled = CompiledExercise {
            title: exercise.title.clone(),
            texts: exercise.texts(),
            asked: exercise.asked().cloned().collect(),
            // These cannot see the setups' variables.
            points: self.points(exercise),
            setups: self.setups(exercise, script),
            tests: Vec::new(),
            rules: Vec::new(),
            goal: None,
            limit: None,
            par: None,
            steps: None,
            statements: None,
            solution: None,
            allowed: Allowed::All,
            has_withheld_cases: exercise.has(|kind| matches!(kind, FieldKind::MoreCases(_))),
            reads_output,
            has_tested_goal: false,
            is_planner_off: false,
            withheld: None,
            given: Vec::new(),
        };
        self.check_fields(exercise, reads_output);
        // The goal comes last, since it may turn out to be a test.
        let mut fields: Vec<_> = exercise.fields.iter().collect();
        fields.sort_by_key(|field| matches!(field.kind, FieldKind::Goal(_)));
        fields.into_iter().for_each(|field| self.field(field, &mut compiled, script));
        compiled.withheld = self.withheld(&compiled);
        self.case_variables.clear();
        compiled
    }

    /// Complains of a field that is given twice, and of a missing setup.
    fn check_fields(&mut self, exercise: &Exercise, reads_output: bool) {
        let mut seen = FxHashSet::default();
        for field in exercise.fields.iter().filter(|field| !field.kind.may_repeat()) {
            let word: &str = (&field.kind).into();
            if !seen.insert(word) {
                self.report_error(field.span, |_| match field.kind {
                    FieldKind::Points { .. } => SyntaxError::RepeatedPoints,
                    _ => SyntaxError::Repeated { word },
                });
            }
        }
        let may_make_case = |field: &Field| {
            matches!(
                field.kind,
                FieldKind::Setup { .. } | FieldKind::Asks(_) | FieldKind::Broken(_)
            )
        };
        if !reads_output && !exercise.fields.iter().any(may_make_case) {
            self.report_error(exercise.title.span, |_| NameError::NoSetup);
        }
    }

    /// Complains unless every setup has points and the exercise has none, or no setup has any.
    fn points(&mut self, exercise: &Exercise) -> Points {
        use FieldKind::{MoreCases, Setup};
        let fields = |is_wanted: fn(&FieldKind) -> bool| {
            exercise.fields.iter().filter(move |field| is_wanted(&field.kind))
        };
        let stated = fields(|kind| matches!(kind, FieldKind::Points { .. })).next();
        if !exercise.has(|kind| kind.subtask_points().is_some()) {
            return match stated.map(|field| &field.kind) {
                Some(FieldKind::Points { value, is_per_case: true }) => {
                    Points::PerCase(self.number(value))
                }
                Some(FieldKind::Points { value, .. }) => Points::Whole(Some(self.number(value))),
                _ => Points::Whole(None),
            };
        }
        if let Some(field) = stated {
            self.report_error(field.span, |_| NameError::PointsTwice);
        }
        if !exercise.has(|kind| matches!(kind, Setup { .. })) {
            self.report_error(exercise.title.span, |_| NameError::NoSetup);
        }
        let setups = fields(|kind| matches!(kind, Setup { .. }));
        let mut subtasks = Vec::new();
        for field in setups.chain(fields(|kind| matches!(kind, MoreCases(_)))) {
            match field.kind.subtask_points() {
                Some(points) => subtasks.push(self.number(&points.value)),
                None => self.report_error(field.span, |_| NameError::UnscoredSetup),
            }
        }
        Points::Subtasks(subtasks)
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
            let is_test =
                |kind: &FieldKind| matches!(kind, FieldKind::Test { .. } | FieldKind::Goal(_));
            let is_chance = |function| matches!(function, Function::Chance(_));
            let times =
                calls(&exercise.fields, is_test, script, is_chance).then(|| self.number(&count));
            setups.push(Setup { times, body: Located { code, span }, is_hidden: false });
        }
        setups
    }

    fn setup(&mut self, field: &'a Field) -> Option<Setup> {
        if let FieldKind::Broken(mistake) = &field.kind {
            // It may be a setup, whose variables the other fields use.
            if let StatementKind::Broken(broken) = &mistake.kind {
                let declared = broken.body.iter().flat_map(Statement::declared);
                self.excused.extend(declared.map(|name| &*name.text));
            }
            self.anonymous(Context::Setup, |compiler| compiler.statement(mistake));
        }
        let &FieldKind::Setup { ref times, ref body, is_hidden, .. } = &field.kind else {
            return None;
        };
        let times = times.as_ref().map(|times| self.number(times));
        let code = self.anonymous(Context::Setup, |compiler| {
            body.iter().for_each(|statement| compiler.statement(statement))
        });
        Some(Setup { times, body: Located { code, span: field.span }, is_hidden })
    }

    fn field(
        &mut self,
        field: &'a Field,
        exercise: &mut CompiledExercise,
        script: &Dependencies<'a>,
    ) {
        let span = field.span;
        self.taints.enter(field.kind.body().map_or(&[], Vec::as_slice));
        match &field.kind {
            FieldKind::Task(_)
            | FieldKind::Hint(_)
            | FieldKind::Lesson(_)
            | FieldKind::MoreCases(_) => {}
            FieldKind::Goal(statement) => {
                let reads_output = calls(from_ref(field), |_| true, script, is_printed);
                self.goal(statement, reads_output, exercise);
            }
            &FieldKind::Test { ref body, is_hidden } => {
                let code = self.anonymous(Context::Test, |compiler| compiler.block(body, span));
                exercise.tests.push(CompiledTest { body: Located { code, span }, is_hidden });
            }
            FieldKind::Rule(claim) => exercise.rules.push(MoveCondition {
                claim: self.claim(claim, &[]),
                wording: claim.plain_message().map(str::to_owned),
            }),
            FieldKind::Solution(body) => {
                let code = with_callees(field, body, script);
                exercise.solution = Some(Solution { routine: self.solution(body), span, code });
            }
            FieldKind::Limit(value) => exercise.limit = Some(self.number(value)),
            FieldKind::Par(value) => exercise.par = Some(self.number(value)),
            FieldKind::Steps(value) => exercise.steps = Some(self.number(value)),
            FieldKind::Statements(value) => exercise.statements = Some(self.number(value)),
            FieldKind::Allow(allowed) => {
                // A handout may lack a puzzle that only its withheld cases set up.
                if !exercise.has_withheld_cases {
                    self.check_allowed(allowed, span);
                }
                exercise.allowed = allowed.clone();
            }
            FieldKind::PlannerOff => exercise.is_planner_off = true,
            FieldKind::Given(names) => {
                exercise.given.extend(
                    names.iter().map(|name| (name.clone(), self.changed_variable(name, false))),
                );
            }
            FieldKind::Asks(_)
            | FieldKind::Setup { .. }
            | FieldKind::Points { .. }
            | FieldKind::Broken(_) => {}
        }
    }

    /// A goal that calls what is asked for is a last test, since only a test has the answer at hand.
    /// So is one about what is printed, which needs no board.
    fn goal(
        &mut self,
        statement: &'a Statement,
        reads_output: bool,
        exercise: &mut CompiledExercise,
    ) {
        let span = statement.span;
        if let StatementKind::Goal(claim) = &statement.kind
            && (reads_output || self.asking.is_called_by(claim))
        {
            exercise.has_tested_goal = true;
            let code = self.anonymous(Context::Test, |compiler| compiler.expectation(claim));
            exercise.tests.push(CompiledTest { body: Located { code, span }, is_hidden: false });
        } else {
            let code = self.anonymous(Context::Field, |compiler| compiler.statement(statement));
            exercise.goal = Some(Located { code, span });
        }
    }

    /// The code of a field that is a number.
    pub(super) fn number(&mut self, value: &Expression) -> Located {
        Located {
            code: self.anonymous(Context::Field, |compiler| compiler.return_value(value)),
            span: value.span,
        }
    }
}

/// Whether a field that `is_wanted`, or a `def` that one reaches, calls a function that `is_sought`.
fn calls(
    fields: &[Field],
    is_wanted: impl Fn(&FieldKind) -> bool,
    script: &Dependencies,
    is_sought: impl Fn(Function) -> bool,
) -> bool {
    let own = Uses::of_fields(fields, &script.callees, is_wanted);
    let helpers = script.with_callees(script.called_by(&own));
    let helpers = helpers.into_iter().flat_map(|place| script.uses(place).functions());
    own.functions().chain(helpers).any(is_sought)
}

fn is_printed(function: Function) -> bool {
    function == Function::Run(RunFunction::Printed)
}

/// The body of a field, and the script's `def`s that it reaches.
fn with_callees(field: &Field, body: &[Statement], script: &Dependencies) -> Block {
    let helpers = script.with_callees(script.called_by(&Uses::of_fields(
        from_ref(field),
        &script.callees,
        |_| true,
    )));
    body.iter().chain(helpers.into_iter().map(|place| script.statement(place))).cloned().collect()
}
