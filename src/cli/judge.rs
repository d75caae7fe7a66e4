//! `piles judge`.

use std::path::PathBuf;
use std::sync::Arc;

use super::destination::Destination;
use super::terminal::{Console, OnCtrlC, Outcome, OutputKind, ProgressMonitor};
use super::usage::BadValue;
use crate::formats::{InputFormat, Judge};
use crate::host::Host;
use crate::planner::Effort;
use crate::source::{Source, Sources};
use crate::supervision::Supervisor;
use crate::vocabulary::Method;
use crate::{contest, limits, view};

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
        destination.check_can_write(OutputKind::JUDGES_OUTPUT, [&file], console)?;
        let source = console.open(&file, limits::JUDGE_FILE_BYTES)?;
        let supervisor = ProgressMonitor::start(console.error_screen(), OnCtrlC::Exit);
        let output = answer(
            InputFormat::Input(judge),
            (source.into(), None),
            (method, effort.unwrap_or_default()),
            &supervisor,
            console,
        )?;
        destination.write(&output, console)
    }
}

/// The output that is due for an input, which may come with its PDDL domain. A wrong input is reported.
pub fn answer(
    input_format: InputFormat,
    (source, domain): (Arc<Source>, Option<Arc<Source>>),
    way: (Method, Effort),
    supervisor: &Supervisor,
    console: &mut Console,
) -> Outcome<String> {
    let mut sources = Sources::default();
    let source = sources.add(source);
    let domain = domain.map(|domain| sources.add(domain));
    let solved = contest::solve(input_format, (&sources, source), domain, way, supervisor)
        .map_err(|stop| console.conclude(stop, &sources))?;
    // A validator reads the output, so whether the plan is the shortest goes into a note.
    if let (InputFormat::Pddl, Some((_, plan))) = (input_format, &solved.planned) {
        console.note(&view::summary(plan));
    }
    Ok(solved.output)
}
