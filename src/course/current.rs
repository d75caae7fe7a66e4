//! A learner's state in one exercise, and the text of its task.

use std::rc::Rc;

use super::Response;
use super::messages::{PointsEarned, TaskText};
use crate::compile::{Points, Setup};
use crate::diagnostic::Stop;
use crate::engine::Allowed;
use crate::exercise::{Case, CaseResult, CaseSpec, Requirement, Submission, TestSuite, Worksheet};
use crate::host::{Host, ReadOnlyHost};
use crate::source::Sources;
use crate::text::{Backticked, Excerpt, Message, Series};

/// The exercise that a learner is on, with the case that is set up.
pub struct CurrentExercise {
    pub suite: TestSuite,
    /// The case that is set up.
    pub case: Rc<Case>,
    pub spec: CaseSpec,
    pub hints_given: usize,
    /// Stays true when `hints_given` starts again from 0.
    pub has_had_every_hint: bool,
    /// How the last submission did on each case, and the points that it earned.
    pub results: Vec<CaseResult>,
    pub points: Option<u64>,
    /// The last submission if it failed, and the number of that case.
    pub failed: Option<(Submission, usize)>,
    /// The last program that was typed and passed.
    pub passed_program: Option<String>,
    /// The move count when the learner was last told that the goal is reached, so that they are told once.
    pub goal_reported_at: Option<usize>,
}

impl CurrentExercise {
    /// The first case of the exercise at `index`.
    pub fn new(sheet: &mut Worksheet, index: usize, host: &mut dyn Host) -> Result<Self, Stop> {
        let host = &mut ReadOnlyHost(host);
        let suite = sheet.suite(index, host)?;
        let spec = suite.cases[0];
        let case = sheet.case(index, &spec, host)?;
        Ok(Self {
            suite,
            case,
            spec,
            hints_given: 0,
            has_had_every_hint: false,
            results: Vec::new(),
            points: None,
            failed: None,
            passed_program: None,
            goal_reported_at: None,
        })
    }

    /// Goes to the case with this number.
    pub fn switch_to(
        &mut self,
        number: usize,
        sheet: &mut Worksheet,
        host: &mut dyn Host,
    ) -> Result<(), Stop> {
        let spec = self.suite.cases[number - 1];
        self.case = sheet.case(self.suite.index, &spec, &mut ReadOnlyHost(host))?;
        self.spec = spec;
        Ok(())
    }

    /// The statement of the task, above the board as it stands.
    pub fn task<'a>(&self, sheet: &'a Worksheet) -> Response<'a> {
        let TestSuite { index, title, .. } = &self.suite;
        let title = title.map(|title| Excerpt::whole(title));
        let heading = TaskText::Heading { number: index + 1, last: sheet.exercises.len(), title };
        let paragraphs = vec![
            Message::new(self.case.brief.task.clone()),
            Message::new(self.conditions(sheet.session.sources())),
            Message::new(self.directions(sheet)),
        ];
        let game = sheet.session.game();
        Response::Task {
            opens: sheet.chapter_opened_by(*index),
            heading: heading.into(),
            paragraphs,
            game,
        }
    }

    /// The sentences under the task: its goal, restrictions, par, limit, points and given values.
    pub fn conditions(&self, sources: &Sources) -> Series {
        let Case { exercise, state, .. } = &*self.case;
        let unexplained = state.as_ref().filter(|state| {
            state.has_goal() && !state.has_stated_goal() && exercise.texts.task.is_empty()
        });
        let own_goal =
            unexplained.and_then(|state| state.game.board().description().own_goal.as_ref());
        let goals = [
            (exercise.has_withheld_cases && !exercise.asks_for_procedures())
                .then(|| TaskText::MoreCases.into()),
            own_goal.map(|goal| Message::new(goal.task)),
        ];
        let par = self.spec.par.filter(|&moves| moves > 0 || !exercise.may_not_move());
        let has_points = !matches!(exercise.points, Points::Whole(None));
        let figures = [
            par.map(|moves| TaskText::Par { moves }.into()),
            state
                .as_ref()
                .and_then(|state| state.limit)
                .map(|moves| TaskText::Limit { moves }.into()),
            has_points.then(|| self.suite.worth().into()),
            self.given().map(Message::from),
        ];
        let goals = goals.into_iter().flatten();
        let restrictions = self.restrictions(sources).map(Message::from);
        Series::sentences(goals.chain(restrictions).chain(figures.into_iter().flatten()))
    }

    fn restrictions(&self, sources: &Sources) -> impl Iterator<Item = Requirement> {
        let exercise = &self.case.exercise;
        let forms = Some(exercise.allowed.clone()).filter(|forms| *forms != Allowed::All);
        let rules = exercise.rules.iter();
        let rules = rules
            .map(|rule| Requirement::rule(rule.wording.as_deref(), sources.text(rule.claim.span)));
        let limit = self.spec.statements.map(|limit| Excerpt::whole(&limit.to_string()));
        let allowed = forms.map(|forms| Requirement::Allowed { forms });
        allowed.into_iter().chain(rules).chain(limit.map(|limit| Requirement::Statements { limit }))
    }

    /// Whether the exercise judges a program's text or its output, which moves by hand do not have.
    pub fn needs_program(&self) -> bool {
        self.spec.statements.is_some() || self.case.exercise.reads_output
    }

    /// What the last submission earned, if the exercise gives partial marks.
    pub fn score(&self) -> Option<PointsEarned> {
        let points = self.points.filter(|_| self.suite.scoring.has_partial_marks())?;
        let possible = self.suite.possible();
        // A sample may be worth nothing.
        (possible > 0).then_some(if self.case.exercise.has_withheld_cases {
            PointsEarned::Seen { points, possible }
        } else {
            PointsEarned::All { points, possible }
        })
    }

    /// How to answer, unless that is by typing moves.
    fn directions(&self, sheet: &Worksheet) -> Series {
        let exercise = &self.case.exercise;
        let case = self.spec.number;
        let cases = self.suite.cases.len();
        if !exercise.asks_for_procedures() {
            let several = (cases > 1).then_some(TaskText::OneOfSeveral { case, cases });
            let several = several.or(self.needs_program().then_some(TaskText::Program));
            let how_to_save =
                (cases > 1 && self.is_first_to_need_a_file(sheet)).then_some(TaskText::Notepad);
            return Series::sentences(several.into_iter().chain(how_to_save));
        }
        let headings =
            Series::all(exercise.asked.iter().map(|asked| Backticked(asked.to_string())));
        let shown = (cases > 1).then_some(TaskText::Shown { case, cases });
        Series::sentences([TaskText::Asks { headings }].into_iter().chain(shown))
    }

    /// Whether every earlier exercise has one case, and so takes no program.
    fn is_first_to_need_a_file(&self, sheet: &Worksheet) -> bool {
        let earlier = &sheet.exercises[..self.suite.index];
        let has_one_case = |setups: &[Setup]| matches!(setups, [Setup { times: None, .. }]);
        !earlier.is_empty() && earlier.iter().all(|exercise| has_one_case(&exercise.setups))
    }

    /// The values that the case gives.
    pub fn given(&self) -> Option<TaskText> {
        let given = &self.case.given;
        let values = given.iter().map(|(name, value)| {
            let name = name.to_string();
            let value = value.preview();
            if value.is_cut() {
                TaskText::LongValue { name, value }
            } else {
                TaskText::Value { name, value }
            }
        });
        (!given.is_empty()).then(|| TaskText::Given { values: Series::list(values) })
    }
}
