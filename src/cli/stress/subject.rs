//! Runs the program under test. Its streams are files, so nothing that it does can block us.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::words::StressLine;
use crate::cli::terminal::platform;
use crate::contest::{Flaw, Input, Rejection, Verdict};
use crate::limits::{self, MEGABYTE};
use crate::source::legible;
use crate::supervision::Supervisor;

/// Past this, output is a flood. The longest right answer is about 5 MB.
pub const MOST_OUTPUT: usize = 32 * MEGABYTE;
/// How much of each stream is kept to show.
const KEPT_BYTES: u64 = 4096;
/// The range of waits between looks at a running program.
const POLL: (Duration, Duration) = (Duration::from_micros(200), Duration::from_millis(5));
/// How long a program's children may outlive it.
const GRACE: Duration = Duration::from_millis(100);

/// How a run went wrong.
#[derive(Clone, Debug)]
pub enum Mishap {
    Rejected(Rejection),
    Crash(ExitStatus),
    Timeout(Duration),
    Flood,
    StrayChild,
}

/// One run.
pub struct SubjectRun {
    /// The moves of a right ball plan, or the mishap.
    pub result: Result<Option<usize>, Mishap>,
    /// The start of its output, and the end of its error stream.
    pub output: String,
    pub errors: String,
}

/// Someone's solution.
pub struct Subject {
    pub command: Vec<OsString>,
    /// The stem of the files that it reads and writes, if it does not use its streams.
    pub stem: Option<String>,
    pub timeout: Duration,
    pub supervisor: Supervisor,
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
    /// Tells the user how far the work has come. Ctrl-C is [`io::ErrorKind::Interrupted`].
    pub fn report(&self, activity: &StressLine, fraction: f64) -> io::Result<()> {
        self.supervisor.report(activity, fraction).map_err(|_| io::ErrorKind::Interrupted.into())
    }

    /// Runs it on an input. Ctrl-C is [`io::ErrorKind::Interrupted`].
    pub fn run(&self, input: &Input) -> io::Result<SubjectRun> {
        let scratch = TempDir::new()?;
        let [printed, errors] = ["stdout", "stderr"].map(|name| scratch.path().join(name));
        let stem = self.stem.as_deref().unwrap_or("case");
        let [fed, written] =
            ["in", "out"].map(|ending| scratch.path().join(format!("{stem}.{ending}")));
        fs::write(&fed, input.text())?;
        let mut command = self.command(scratch.path());
        command
            .stdin(File::open(&fed)?)
            .stdout(File::create(&printed)?)
            .stderr(File::create(&errors)?);
        let child = CommandWrap::from(command).wrap(platform::family()).spawn()?;
        let mishap = self.supervise(&mut Running(child), [&printed, &errors, &written])?;

        let answer = if self.stem.is_some() { &written } else { &printed };
        let result = match mishap {
            Some(mishap) => Err(mishap),
            None if !answer.is_file() => {
                Err(Mishap::Rejected(Rejection::malformed(Flaw::Unwritten {
                    file: format!("{stem}.out"),
                })))
            }
            None => match input
                .key()
                .verify(BufReader::new(File::open(answer)?), limits::CONTEST_MOVES)?
            {
                Verdict::Accepted(moves) => Ok(moves),
                Verdict::Rejected(rejection) => Err(Mishap::Rejected(rejection)),
            },
        };
        Ok(SubjectRun {
            result,
            output: excerpt(answer, 0),
            errors: excerpt(&errors, size(&errors).saturating_sub(KEPT_BYTES)),
        })
    }

    fn command(&self, scratch: &Path) -> Command {
        // In the scratch folder, `./a.out` and `solution.py` must still be found.
        let locate = |word: &OsString| {
            if self.stem.is_some() && Path::new(word).is_file() {
                std::path::absolute(word).map_or_else(|_| word.clone(), PathBuf::into_os_string)
            } else {
                word.clone()
            }
        };
        let mut command = Command::new(locate(&self.command[0]));
        command.args(self.command[1..].iter().map(locate));
        if self.stem.is_some() {
            command.current_dir(scratch);
        }

        command
    }

    /// Waits for the program to end, and says if it did so badly.
    fn supervise(
        &self,
        Running(child): &mut Running,
        outputs: [&PathBuf; 3],
    ) -> io::Result<Option<Mishap>> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            return Ok(match status {
                _ if self.supervisor.interrupt.check().is_err() => {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                _ if outputs.iter().any(|path| size(path) > MOST_OUTPUT as u64) => {
                    Some(Mishap::Flood)
                }
                Some(status) if !status.success() => Some(Mishap::Crash(status)),
                Some(_) => is_outlived(child.as_ref()).then_some(Mishap::StrayChild),
                None if started.elapsed() > self.timeout => Some(Mishap::Timeout(self.timeout)),
                None => {
                    sleep((started.elapsed() / 8).clamp(POLL.0, POLL.1));
                    continue;
                }
            });
        }
    }
}

fn is_outlived(child: &dyn ChildWrapper) -> bool {
    let ended = Instant::now();
    while platform::has_family(child) && ended.elapsed() < GRACE {
        sleep(POLL.1);
    }
    platform::has_family(child)
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

/// Some of a file, from an offset. It is only shown, so a failure to read gives nothing.
fn excerpt(path: &Path, offset: u64) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|mut file| {
            file.seek(SeekFrom::Start(offset))
                .and_then(|_| file.take(KEPT_BYTES).read_to_end(&mut bytes))
        });
    }
    // Line by line, so that a character cut in two at either end spoils no other line.
    bytes.split_inclusive(|&byte| byte == b'\n').map(legible).collect()
}
