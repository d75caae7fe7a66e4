//! The top level of an answer that is judged by its procedures. Its calls do no harm and no good.

use std::rc::Rc;

use super::TrialError;
use crate::compile::Routine;
use crate::diagnostic::{Problem, Stop};
use crate::eval::strand::{Reached, Strand};
use crate::eval::table::Regime;
use crate::eval::{Evaluator, Permissions, Session};
use crate::host::Remark;
use crate::limits;

/// Such a top level while it runs.
pub struct TrialCalls {
    /// Where each of its statements starts.
    statements: Rc<[usize]>,
    failures: usize,
}

impl TrialCalls {
    pub fn begin(routine: &Routine, session: &mut Session) -> Self {
        session.put_under(Regime::Tentative);
        Self { statements: Rc::clone(&routine.statements), failures: 0 }
    }

    /// Whether there is more to run after `ending`. A call that was written for one board may well
    /// fail on another, so its statement is passed over, except in the author's own solution.
    pub fn goes_on(
        &mut self,
        ending: Result<Reached, Stop>,
        strand: &mut Strand,
        evaluator: &mut Evaluator,
    ) -> Result<bool, Stop> {
        let Err(Stop::Failed(problems)) = ending else { return ending.map(|_| false) };
        let is_authors = evaluator.session.permissions == Permissions::Solution;
        if is_authors || problems.iter().any(Problem::is_past_limit) {
            return Err(Stop::Failed(problems));
        }
        for problem in problems {
            let warning = TrialError::passing_over(problem).within(strand.place().source);
            evaluator.host.remark(Remark::Report(&evaluator.session.report(warning)));
        }
        self.failures += 1;
        strand.machine.skip_statement(&self.statements);
        Ok(self.failures < limits::PASSED_OVER)
    }

    /// Puts the board back at its start.
    pub fn take_back(self, session: &mut Session) {
        if let Some(table) = &mut session.table {
            table.restart();
        }
    }
}
