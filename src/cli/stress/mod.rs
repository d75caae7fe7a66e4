//! `piles stress`.

mod account;
mod inquiry;
mod subject;
mod words;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use inquiry::Finding;
use subject::Subject;
use words::StressLine;

use super::fresh_seed;
use super::terminal::{Console, Exit, Monitor, OnCtrlC, Outcome, saving};
use super::usage::BadValue;
use crate::contest::{Input, generate};
use crate::engine::{Board, Forms, Game, Random};
use crate::formats::Judge;
use crate::host::Host;
use crate::limits;
use crate::planner::{self, Effort, Task};
use crate::source::{FileError, shown};
use crate::vocabulary::Method;

#[derive(clap::Args)]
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
    /// For a program that reads NAME.in and writes NAME.out, as with `--io ball`
    #[arg(long, value_name = "NAME", value_parser = stem)]
    io: Option<String>,
    /// The program and its arguments. It is started directly, with your own rights
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    command: Vec<OsString>,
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

fn stem(text: &str) -> Result<String, BadValue> {
    let is_plain = !text.is_empty()
        && text.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    is_plain.then(|| text.to_owned()).ok_or(BadValue::Stem)
}

/// How a series of runs ended.
enum Campaign {
    /// With the longest ball plan and its input.
    Passed(Option<(usize, Input)>),
    /// At a run, counted from 1.
    Failed(usize, Box<Finding>),
}

impl StressCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let subject = Subject {
            command: self.command.clone(),
            stem: self.io.clone(),
            timeout: self.timeout,
            supervisor: Monitor::start(console.error_screen(), OnCtrlC::Ask),
        };
        let series = self.series(&subject, seed);
        subject.supervisor.finish();
        let runs = self.runs.get();
        match series {
            Ok(Campaign::Passed(worst)) => {
                console.say(&StressLine::Passed { runs, seed })?;
                worst.map_or(Ok(()), |(moves, input)| console.say(&compare(moves, input, &subject)))
            }
            Ok(Campaign::Failed(run, finding)) => {
                console.say(&StressLine::Failed { run, runs, seed })?;
                console.print(&account::account(&finding, console.screen()))?;
                self.save(&finding.input, console).and(Err(Exit::Wrong))
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Exit::Interrupted),
            Err(error) => {
                let path = shown(Path::new(&self.command[0]));
                Err(console.fail(FileError::Run { path, reason: (&error).into() }, Exit::Usage))
            }
        }
    }

    fn series(&self, subject: &Subject, seed: i64) -> io::Result<Campaign> {
        let judge =
            if matches!(self.problem, Contest::Blocks) { Judge::Blocks } else { Judge::Balls };
        let runs = self.runs.get() as usize;
        let mut random = Random::new(seed);
        let mut worst = None;
        for index in 0..runs {
            subject.report(&StressLine::Testing, index as f64 / runs as f64)?;
            let input = generate::for_run(judge, index, runs, &mut random)
                .expect("the official limits are within ours");
            let trial = subject.run(&input)?;
            if let Ok(moves) = trial.result {
                let is_worse = |moves: &usize| worst.as_ref().is_none_or(|(most, _)| moves > most);
                worst = moves.filter(is_worse).map(|moves| (moves, input)).or(worst);
            } else if let Some(finding) = Finding::of(input, trial) {
                return Ok(Campaign::Failed(index + 1, Box::new(finding.investigate(subject)?)));
            }
        }
        Ok(Campaign::Passed(worst))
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

/// A line that sets the program's worst count beside the limit and our own plan for that board.
fn compare(moves: usize, input: Input, subject: &Subject) -> StressLine {
    let size = input.size();
    let limit = limits::CONTEST_MOVES;
    let Input::Balls(balls) = input else { return StressLine::Longest { moves, size, limit } };
    let game = Game::new(Board::Balls(balls));
    match planner::plan(
        Task::of(&game, Forms::ALL),
        Method::Best,
        Effort::DEFAULT,
        &subject.supervisor,
    ) {
        Ok(plan) => StressLine::LongestBesideOurs { moves, size, limit, ours: plan.moves.len() },
        Err(_) => StressLine::Longest { moves, size, limit },
    }
}
