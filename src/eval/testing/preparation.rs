//! The top level of an answer that is judged by its procedures. Only the variables that it leaves count.

use std::rc::Rc;

use super::TestError;
use crate::compile::Routine;
use crate::diagnostic::{Problem, Stop};
use crate::engine::Random;
use crate::eval::coroutine::{Coroutine, Suspension};
use crate::eval::game_state::MoveMode;
use crate::eval::session::Printout;
use crate::eval::{Evaluator, Globals, Permissions, Scope, Session};
use crate::host::Remark;
use crate::limits;

/// An answer's top level while it runs, before the tests call its procedures.
pub struct Preparation {
    /// Where each of its statements starts.
    statements: Rc<[usize]>,
    failures: usize,
    /// If it has trial calls, how to do without them once they have been debugged.
    fresh_start: Option<FreshStart>,
}

/// The top level as it is graded, and what that starts from.
struct FreshStart {
    routine: Routine,
    scope: Scope,
    globals: Globals,
    random: Random,
}

impl Preparation {
    /// `graded` is `routine` without its trial calls, if it has any.
    pub fn begin(
        scope: &Scope,
        routine: &Routine,
        graded: Option<Routine>,
        session: &mut Session,
    ) -> Self {
        session.set_move_mode(MoveMode::Tentative);
        let fresh_start = graded.map(|routine| FreshStart {
            routine,
            scope: scope.clone(),
            globals: scope.globals(),
            random: session.random.clone(),
        });
        Self { statements: Rc::clone(&routine.statements), failures: 0, fresh_start }
    }

    /// Whether there is more to run after `ending`. A statement that was written for one board may
    /// well fail on another, so it is passed over, except in the author's own solution.
    pub fn goes_on(
        &mut self,
        ending: Result<Suspension, Stop>,
        coroutine: &mut Coroutine,
        evaluator: &mut Evaluator,
    ) -> Result<bool, Stop> {
        let Err(Stop::Failed(problems)) = ending else { return ending.map(|_| false) };
        let is_authors = evaluator.session.permissions == Permissions::Solution
            || problems.iter().any(Problem::is_puzzle_fault);
        let is_past_limit = problems.iter().any(Problem::is_past_limit);
        if is_authors || (is_past_limit && self.fresh_start.is_none()) {
            return Err(Stop::Failed(problems));
        }
        for problem in problems.into_iter().filter(|_| !evaluator.is_muted) {
            let warning = TestError::passing_over(problem).within(coroutine.place().source);
            evaluator.host.remark(Remark::Report(&evaluator.session.report(warning)));
        }
        self.failures += 1;
        coroutine.machine.skip_statement(&self.statements, &mut coroutine.scope.contents());
        Ok(self.failures < limits::PASSED_OVER && !is_past_limit)
    }

    /// Puts the board back at its start, forgets what was printed, and leaves the variables as
    /// grading has them.
    pub fn finish(self, evaluator: &mut Evaluator) -> Result<(), Stop> {
        evaluator.session.printed = Printout::default();
        if let Some(state) = &mut evaluator.session.state {
            state.restart();
        }
        let Some(fresh_start) = self.fresh_start else { return Ok(()) };
        evaluator.muted(|evaluator| fresh_start.run(evaluator))
    }
}

impl FreshStart {
    fn run(self, evaluator: &mut Evaluator) -> Result<(), Stop> {
        let Self { routine, scope, globals, random } = self;
        scope.restore(&globals);
        evaluator.session.random = random;
        evaluator.session.budget = evaluator.session.budget.unused();
        let mut preparation = Preparation::begin(&scope, &routine, None, evaluator.session);
        let mut coroutine =
            Coroutine::start(&scope, routine.top_level, Vec::new(), evaluator.session);
        loop {
            let ending = coroutine
                .complete(evaluator)
                .map(|value| value.map_or(Suspension::Quit, Suspension::End));
            if !preparation.goes_on(ending, &mut coroutine, evaluator)? {
                return preparation.finish(evaluator);
            }
        }
    }
}
