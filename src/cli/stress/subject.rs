//! Runs the program under test, and judges what it wrote.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

use super::launch::Launcher;
use super::messages::{StressLine, StressTip};
use super::run_failure::{MOST_OUTPUT, RunFailure};
use super::scratch::{Channel, Scratch};
use crate::cli::terminal::platform::{self, EndSignals};
use crate::contest::{self, Flaw, Input, Rejection, Verdict};
use crate::limits::CONTEST_MOVES;
use crate::source::path_text;
use crate::supervision::Supervisor;

/// The range of waits between looks at a running program.
const POLL: (Duration, Duration) = (Duration::from_micros(200), Duration::from_millis(5));
/// How long a program's children may outlive it.
const GRACE: Duration = Duration::from_millis(100);
/// A hasty run is given up after this many times the slowest run, but never before [`LEAST_WAIT`].
const SLOWNESS: u32 = 4;
const LEAST_WAIT: Duration = Duration::from_millis(100);

/// The moves of a right ball plan, or the run failure.
type RunResult = Result<Option<usize>, RunFailure>;

/// One run.
pub struct SubjectRun {
    pub result: RunResult,
    /// The start of its output, and the end of its error stream.
    pub output: String,
    pub errors: String,
    /// Where its answer went, if not to its file.
    pub misplaced: Option<StressTip>,
}

impl SubjectRun {
    /// Whether the program came to its end, with a right answer or a wrong one.
    pub fn has_ended(&self) -> bool {
        matches!(self.result, Ok(_) | Err(RunFailure::Rejected(_)))
    }
}

/// Someone's solution.
pub struct Subject {
    launcher: Launcher,
    pub channel: Channel,
    timeout: Duration,
    pub supervisor: Supervisor,
    signals: EndSignals,
    /// The time of the slowest run that has ended by itself.
    slowest: Cell<Option<Duration>>,
}

/// A running program, which is ended with all its children however we leave.
struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Subject {
    pub fn new(
        launcher: Launcher,
        channel: Channel,
        timeout: Duration,
        supervisor: Supervisor,
    ) -> Self {
        Self {
            launcher,
            channel,
            timeout,
            supervisor,
            signals: EndSignals::watch(),
            slowest: Cell::new(None),
        }
    }

    /// Tells the user how far the work has come.
    pub fn report(&self, activity: &StressLine, fraction: f64) -> Tested<()> {
        self.supervisor.report(activity, fraction).map_err(|_| Abort::Interrupted)
    }

    pub fn run(&self, input: &Input) -> Tested<SubjectRun> {
        self.run_through(&self.channel, input)
    }

    /// Runs the program, but soon gives up if it seems to hang. Such a time-out proves nothing.
    pub fn run_hastily(&self, input: &Input) -> Tested<SubjectRun> {
        let wait =
            self.slowest.get().map_or(self.timeout, |slowest| LEAST_WAIT.max(SLOWNESS * slowest));
        self.run_within(wait.min(self.timeout), &self.channel, input)
    }

    pub fn run_through(&self, channel: &Channel, input: &Input) -> Tested<SubjectRun> {
        self.run_within(self.timeout, channel, input)
    }

    fn run_within(&self, limit: Duration, channel: &Channel, input: &Input) -> Tested<SubjectRun> {
        self.signals.held_during(|| {
            let scratch = Scratch::new(channel, &input.text())?;
            let result = match self.execute(&scratch, limit)? {
                Some(RunFailure::OutputLimit) => {
                    Err(too_long(input, &scratch.answer()).unwrap_or(RunFailure::OutputLimit))
                }
                Some(run_failure) => Err(run_failure),
                None => judge(input, &scratch.answer())?,
            };
            let is_searched =
                matches!((input, &result), (Input::Blocks(_), Err(RunFailure::Rejected(_))));
            Ok(SubjectRun {
                result,
                output: scratch.start_of_answer(is_searched),
                errors: scratch.end_of_errors(),
                misplaced: scratch.misplaced_answer(),
            })
        })
    }

    /// Runs the program to its end, and says if that was a bad one.
    fn execute(&self, scratch: &Scratch, limit: Duration) -> Tested<Option<RunFailure>> {
        let mut command = self.launcher.command(scratch.channel.files());
        scratch.connect(&mut command)?;
        let Running(family) = &mut Running(platform::start_family(command).map_err(Abort::Start)?);
        let started = Instant::now();
        let status = loop {
            let status = platform::status_of_leader(family.as_mut())?;
            if self.supervisor.interrupt.check().is_err() || self.signals.has_come() {
                return Err(Abort::Interrupted);
            }
            match status {
                _ if scratch.most_written() > MOST_OUTPUT as u64 => {
                    return Ok(Some(RunFailure::OutputLimit));
                }
                Some(status) => break status,
                None if started.elapsed() > limit => return Ok(Some(RunFailure::Timeout(limit))),
                None => sleep((started.elapsed() / 8).clamp(POLL.0, POLL.1)),
            }
        };
        self.slowest.set(self.slowest.get().max(Some(started.elapsed())));
        if !status.success() {
            return Ok(Some(RunFailure::Crash(status)));
        }
        Ok(is_outlived(family.as_mut()).then_some(RunFailure::StrayChild))
    }
}

fn is_outlived(family: &mut dyn ChildWrapper) -> bool {
    let ended = Instant::now();
    while platform::has_members(family) && ended.elapsed() < GRACE {
        sleep(POLL.1);
    }
    platform::has_members(family)
}

fn judge(input: &Input, answer: &Path) -> io::Result<RunResult> {
    if !answer.is_file() {
        let file = path_text(answer.file_name().unwrap_or_default());
        return Ok(Err(RunFailure::Rejected(Rejection::malformed(Flaw::Unwritten { file }))));
    }
    Ok(match input.key().verify(BufReader::new(File::open(answer)?), CONTEST_MOVES)? {
        Verdict::Accepted(moves) => Ok(moves),
        Verdict::Rejected(rejection) => {
            Err(too_long(input, answer).unwrap_or(RunFailure::Rejected(rejection)))
        }
    })
}

/// The run failure of a plan that is past the limit, and legal as far as that. What follows may only show
/// that the program's array of moves has overflowed.
fn too_long(input: &Input, answer: &Path) -> Option<RunFailure> {
    let Input::Balls(start) = input else { return None };
    let file = answer.is_file().then(|| File::open(answer).ok())??;
    contest::overlong(start, BufReader::new(file), CONTEST_MOVES).map(RunFailure::TooLong)
}

#[derive(derive_more::From)]
pub enum Abort {
    /// Ctrl-C, or a signal.
    Interrupted,
    /// The program cannot be started.
    Start(io::Error),
    /// Our own temporary files cannot be used.
    #[from]
    Scratch(io::Error),
}

/// The result of work that runs the program.
pub type Tested<Value> = Result<Value, Abort>;
