//! `piles stress`.

mod diagnosis;
mod launch;
mod messages;
mod report;
mod run_failure;
mod scratch;
mod subject;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use diagnosis::{Diagnosis, Finding};
use launch::Launcher;
use messages::StressLine;
use scratch::{Channel, NamedFiles};
use subject::{Abort, Subject, Tested};

use super::destination::OverwritePolicy;
use super::fresh_seed;
use super::terminal::{Console, Exit, OnCtrlC, Outcome, OutputKind, ProgressMonitor, saving};
use super::usage::BadValue;
use crate::contest::{Input, InputSchedule, Sizes};
use crate::engine::{Board, Game, MoveForms};
use crate::formats::Judge;
use crate::host::Host;
use crate::limits;
use crate::planner::{self, Effort, Task};
use crate::source::{FileError, IoReason, shown};
use crate::vocabulary::Method;

#[derive(clap::Args)]
#[command(override_usage = "piles stress [OPTIONS] <PROBLEM> -- <PROGRAM> [ARGUMENT]...")]
pub struct StressCommand {
    /// Which problem the program solves
    problem: Contest,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "200")]
    runs: NonZeroU32,
    /// The time allowed for each run
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The seed of the inputs [default: a fresh one]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Write the small failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    overwrite: OverwritePolicy,
    /// For a program that uses files: `ball` stands for `ball.in,ball.out`, or name both
    #[arg(long, value_name = "NAME|IN,OUT", value_parser = NamedFiles::parse)]
    io: Option<NamedFiles>,
    /// The most colours, or blocks, for partial marks
    #[arg(long, value_name = "N")]
    max_n: Option<usize>,
    /// The most balls of a colour, or commands
    #[arg(long, value_name = "M")]
    max_m: Option<usize>,
    #[command(flatten)]
    launcher: Launcher,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Contest {
    /// UVa 101
    Blocks,
    /// NOIP 2020's ball game
    Balls,
}

fn seconds(text: &str) -> Result<Duration, BadValue> {
    let length = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    length.filter(|length| !length.is_zero()).ok_or(BadValue::Seconds)
}

impl StressCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        if let Some(path) = &self.save {
            if self.launcher.names(path) {
                let error = FileError::Save { path: shown(path), reason: IoReason::IsInput };
                return Err(console.fail(error, Exit::Usage));
            }
            self.overwrite.check_can_write(OutputKind::JUDGES_INPUT, path, console)?;
        }
        let schedule = self.schedule(console)?;
        let subject = Subject::new(
            self.launcher.clone(),
            self.io.clone().map_or(Channel::Streams, Channel::Files),
            self.timeout,
            ProgressMonitor::start(console.error_screen(), OnCtrlC::Ask),
        );
        let campaign = SeriesEnd::run(&schedule, &subject);
        subject.supervisor.finish();
        let runs = self.runs.get();
        let seed = schedule.seed;
        match campaign {
            Ok(SeriesEnd::Passed(worst)) => {
                console.say(&StressLine::Passed { runs, seed })?;
                worst.map_or(Ok(()), |(moves, input)| console.say(&compare(moves, input, &subject)))
            }
            Ok(SeriesEnd::Failed(run, diagnosis)) => {
                console.say(&StressLine::Failed { run, runs, seed })?;
                console.print(&report::account(&diagnosis, console.screen()))?;
                self.save(&diagnosis.finding.input, console).and(Err(Exit::Wrong))
            }
            Err(Abort::Interrupted) => Err(Exit::Interrupted),
            Err(Abort::Start(error)) => {
                Err(console.fail(self.launcher.failure(&error), Exit::Usage))
            }
            Err(Abort::Scratch(error)) => {
                Err(console.cannot_write(shown(&std::env::temp_dir()), (&error).into()))
            }
        }
    }

    fn schedule(&self, console: &mut Console) -> Outcome<InputSchedule> {
        let judge = match self.problem {
            Contest::Blocks => Judge::Blocks,
            Contest::Balls => Judge::Balls,
        };
        let Sizes { n, m } = Sizes::official(judge);
        let sizes = Sizes {
            n: capped(n, "--max-n", self.max_n, console)?,
            m: capped(m, "--max-m", self.max_m, console)?,
        };
        Ok(InputSchedule {
            judge,
            sizes,
            runs: self.runs.get() as usize,
            seed: self.seed.unwrap_or_else(fresh_seed),
        })
    }

    fn save(&self, input: &Input, console: &mut Console) -> Outcome {
        let Some(path) = &self.save else {
            console.note(&StressLine::HowToSave);
            return Ok(());
        };
        saving::replace(path, input.text().as_bytes()).map_err(|error| {
            console
                .fail(FileError::Save { path: shown(path), reason: (&error).into() }, Exit::Usage)
        })
    }
}

fn capped(
    official: RangeInclusive<usize>,
    flag: &'static str,
    cap: Option<usize>,
    console: &mut Console,
) -> Outcome<RangeInclusive<usize>> {
    let (least, most) = official.into_inner();
    let cap = cap.unwrap_or(most);
    if cap < least {
        console.note(&StressLine::CapTooLow { flag, least });
        return Err(Exit::Usage);
    }
    if cap > most {
        console.note(&StressLine::CapTooHigh { flag, most });
    }
    Ok(least..=cap.min(most))
}

/// A line that sets the program's worst count beside the limit and our own plan for that board.
fn compare(moves: usize, input: Input, subject: &Subject) -> StressLine {
    let size = input.size();
    let limit = limits::CONTEST_MOVES;
    let Input::Balls(balls) = input else { return StressLine::Longest { moves, size, limit } };
    let game = Game::new(Board::Balls(balls));
    match planner::plan(
        Task::of(&game, MoveForms::ALL),
        Method::Best,
        Effort::DEFAULT,
        &subject.supervisor,
    ) {
        Ok(plan) => StressLine::LongestBesideOurs { moves, size, limit, ours: plan.moves.len() },
        Err(_) => StressLine::Longest { moves, size, limit },
    }
}

/// How a series of runs ended.
pub enum SeriesEnd {
    /// With the longest ball plan and its input.
    Passed(Option<(usize, Input)>),
    /// At a run, counted from 1.
    Failed(usize, Box<Diagnosis>),
}

impl SeriesEnd {
    /// Wrong spacing or an extra line does not end it, since that would hide a wrong pile.
    pub fn run(schedule: &InputSchedule, subject: &Subject) -> Tested<Self> {
        let mut longest: Option<(usize, Input)> = None;
        let mut failure = None;
        for index in 0..schedule.runs {
            subject.report(&StressLine::Testing, index as f64 / schedule.runs as f64)?;
            let input = schedule.input(index);
            let trial = subject.run(&input)?;
            if let Ok(Some(moves)) = trial.result {
                if longest.as_ref().is_none_or(|(most, _)| moves > *most) {
                    longest = Some((moves, input));
                }
            } else if let Some(finding) = Finding::of(input, trial) {
                if !finding.is_only_layout() {
                    failure = Some((index, finding));
                    break;
                }
                failure.get_or_insert((index, finding));
            }
        }
        let Some((index, finding)) = failure else { return Ok(Self::Passed(longest)) };
        Ok(Self::Failed(index + 1, Box::new(Diagnosis::of(finding, index, schedule, subject)?)))
    }
}
