//! `piles judge`.

use std::path::PathBuf;

use super::destination::Destination;
use super::terminal::{Console, Monitor, OnCtrlC, Outcome};
use super::usage::BadValue;
use crate::diagnostic::Stop;
use crate::engine::{Board, Forms, Game};
use crate::formats::pddl::PlanningProblem;
use crate::formats::{Judge, Posing, noip, uva};
use crate::host::Host;
use crate::limits;
use crate::planner::{self, Effort, Task};
use crate::source::{Source, SourceId, Sources};
use crate::supervision::Supervisor;
use crate::view;
use crate::vocabulary::Method;

#[derive(clap::Subcommand)]
pub enum JudgeCommand {
    /// UVa 101: commands in, piles out
    Blocks {
        /// The input
        #[arg(default_value = "-")]
        file: PathBuf,
        #[command(flatten)]
        destination: Destination,
    },
    /// NOIP 2020: a board in, a plan out
    Balls {
        /// The input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// How to plan
        #[arg(long, value_name = "METHOD", default_value = "best", ignore_case = true)]
        using: Method,
        /// How hard to look for a shorter plan, from 0 to 9 [default: 3]
        #[arg(long, value_name = "N", value_parser = effort)]
        effort: Option<Effort>,
        #[command(flatten)]
        destination: Destination,
    },
}

fn effort(text: &str) -> Result<Effort, BadValue> {
    text.parse().ok().and_then(Effort::new).ok_or(BadValue::Effort)
}

impl JudgeCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (judge, file, method, effort, destination) = match self {
            Self::Blocks { file, destination } => {
                (Judge::Blocks, file, Method::Best, None, destination)
            }
            Self::Balls { file, using, effort, destination } => {
                (Judge::Balls, file, using, effort, destination)
            }
        };
        destination.check([&file], console)?;
        let source = console.open(&file, limits::JUDGE_FILE_BYTES)?;
        let supervisor = Monitor::start(console.error_screen(), OnCtrlC::Insist);
        let output = answer(
            Posing::Input(judge),
            source,
            method,
            effort.unwrap_or_default(),
            &supervisor,
            console,
        )?;
        destination.write(&output, console)
    }
}

/// The output that is due for an input. A wrong input is reported.
pub fn answer(
    posing: Posing,
    source: Source,
    method: Method,
    effort: Effort,
    supervisor: &Supervisor,
    console: &mut Console,
) -> Outcome<String> {
    let mut sources = Sources::default();
    let source = sources.add(source);
    let output = match posing {
        Posing::Input(Judge::Blocks) => uva::judge(&sources, source, &supervisor.interrupt),
        Posing::Input(Judge::Balls) => sort(&sources, source, method, effort, supervisor),
        Posing::Pddl => stack(&sources, source, effort, supervisor, console),
    };
    output.map_err(|stop| console.conclude(stop, &sources))
}

fn sort(
    sources: &Sources,
    source: SourceId,
    method: Method,
    effort: Effort,
    supervisor: &Supervisor,
) -> Result<String, Stop> {
    let game = Game::new(Board::Balls(noip::read(sources, source)?));
    let plan = planner::plan(Task::of(&game, Forms::ALL), method, effort, supervisor)?;
    Ok(noip::output(&plan.moves))
}

/// A validator reads the output, so whether the plan is the shortest goes into a note.
fn stack(
    sources: &Sources,
    source: SourceId,
    effort: Effort,
    supervisor: &Supervisor,
    console: &mut Console,
) -> Result<String, Stop> {
    let problem = PlanningProblem::read(sources, source)?;
    let plan =
        planner::plan(Task::of(&problem.game(), Forms::ALL), Method::Best, effort, supervisor)?;
    console.note(&view::summary(&plan));
    Ok(problem.actions(&plan.moves))
}
