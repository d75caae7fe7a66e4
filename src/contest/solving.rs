//! The output that is due for a judge's input or a planning problem.

use crate::diagnostic::Stop;
use crate::engine::{Board, Game, MoveForms};
use crate::formats::pddl::PlanningProblem;
use crate::formats::{InputFormat, Judge, noip, uva};
use crate::planner::{self, Effort, Plan, Task};
use crate::source::{SourceId, Sources};
use crate::supervision::Supervisor;
use crate::vocabulary::Method;

/// An input's output.
pub struct Solved {
    /// As a judge or a validator reads it.
    pub output: String,
    /// If that took a plan: the game at its start, and the plan.
    pub planned: Option<(Game, Plan)>,
}

/// Solves what `source` poses. The method is for balls alone, and a `domain` for PDDL.
pub fn solve(
    input_format: InputFormat,
    (sources, source): (&Sources, SourceId),
    domain: Option<SourceId>,
    (method, effort): (Method, Effort),
    supervisor: &Supervisor,
) -> Result<Solved, Stop> {
    let plan = |game: &Game, method| {
        planner::plan(Task::of(game, MoveForms::ALL), method, effort, supervisor)
    };
    match input_format {
        InputFormat::Input(Judge::Blocks) => {
            let output = uva::judge(sources, source, &supervisor.interrupt)?;
            Ok(Solved { output, planned: None })
        }
        InputFormat::Input(Judge::Balls) => {
            let game = Game::new(Board::Balls(noip::read(sources, source)?));
            let plan = plan(&game, method)?;
            Ok(Solved { output: noip::output(&plan.moves), planned: Some((game, plan)) })
        }
        InputFormat::Pddl => {
            let problem = PlanningProblem::read(sources, source, domain)?;
            let game = problem.game();
            let plan = plan(&game, Method::Best)?;
            Ok(Solved { output: problem.actions(&plan.moves), planned: Some((game, plan)) })
        }
    }
}
