//! `piles verify`, which speaks its judge's conventions rather than ours.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::PathBuf;
use std::process::ExitCode;

use super::terminal::{Console, files};
use crate::contest::{Flaw, Key, Rejection, Verdict};
use crate::diagnostic::{Report, Stop};
use crate::limits;
use crate::source::{FileError, Sources, shown};
use crate::text::Voice;
use crate::view::{self, Screen};

/// testlib's exit codes. The last is for a fault that is not the contestant's.
const ACCEPTED: u8 = 0;
const WRONG: u8 = 1;
const MALFORMED: u8 = 2;
const JUDGE_FAILURE: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

#[derive(clap::Args)]
pub struct VerifyCommand {
    /// The input, for either problem
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The output to check. Kattis: the judge's answer, which is not needed
    #[arg(value_name = "OUT")]
    second: PathBuf,
    /// The judge's answer, which is not needed. Kattis: the feedback folder
    #[arg(value_name = "ANS", required_if_eq("style", "kattis"))]
    third: Option<PathBuf>,
    /// The checker convention to follow
    #[arg(long, default_value = "testlib")]
    style: Style,
    /// The most moves that a ball plan may have
    #[arg(long, value_name = "N", default_value_t = limits::CONTEST_MOVES)]
    max_moves: usize,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Style {
    /// IN OUT ANS; exits with 0, 1, 2 or 3
    Testlib,
    /// IN ANS FEEDBACK_DIR, with the output on standard input; exits with 42 or 43
    Kattis,
}

impl VerifyCommand {
    pub fn run(self, console: &mut Console) -> ExitCode {
        let mut screen = console.error_screen();
        if !screen.live {
            // A judge's own program may show the message in any encoding, and without colour.
            screen = Screen { voice: Voice { unicode: false, ..screen.voice }, ..Screen::PIPE };
        }
        match self.judge().and_then(|verdict| self.deliver(&verdict, screen, console)) {
            Ok(code) => code.into(),
            Err(report) => {
                let detail = if report.window.is_some() {
                    view::report(&report, screen)
                } else {
                    String::new()
                };
                fail(&format!("{}\n{detail}", screen.say(&*report)), console)
            }
        }
    }

    fn judge(&self) -> Result<Verdict, Box<Report>> {
        let mut sources = Sources::default();
        let source = sources
            .add(files::source(&self.input, limits::JUDGE_FILE_BYTES).map_err(Report::plain)?);
        let key = Key::read(&sources, source).map_err(|stop| match stop {
            Stop::Failed(mut problems) => Report::new(problems.remove(0), &sources),
            Stop::Interrupted | Stop::Output(_) => {
                unreachable!("reading a key writes nothing, and nobody interrupts it")
            }
        })?;
        let verdict = if self.style == Style::Kattis || files::is_standard_stream(&self.second) {
            key.verify(io::stdin().lock(), self.max_moves)
        } else {
            File::open(&self.second)
                .and_then(|file| key.verify(BufReader::new(file), self.max_moves))
        };
        verdict.or_else(|error| match error.kind() {
            // As in testlib, a contestant who wrote no file is at fault, not the judge.
            io::ErrorKind::NotFound => Ok(Verdict::Rejected(Rejection::malformed(Flaw::NoFile))),
            _ => Err(Report::plain(FileError::Read {
                path: shown(&self.second),
                reason: (&error).into(),
            })
            .into()),
        })
    }

    /// Puts the verdict where the judge looks for it, and returns the exit code.
    fn deliver(
        &self,
        verdict: &Verdict,
        screen: Screen,
        console: &mut Console,
    ) -> Result<u8, Box<Report>> {
        let message = view::verdict(verdict, screen);
        let (Style::Kattis, Some(folder)) = (self.style, &self.third) else {
            console.tell(&message);
            return Ok(match verdict {
                Verdict::Accepted(_) => ACCEPTED,
                Verdict::Rejected(rejection) if rejection.is_malformed => MALFORMED,
                Verdict::Rejected(_) => WRONG,
            });
        };
        let path = folder.join("judgemessage.txt");
        fs::write(&path, message).map_err(|error| {
            Report::plain(FileError::Write { path: shown(&path), reason: (&error).into() })
        })?;
        Ok(if matches!(verdict, Verdict::Accepted(_)) { KATTIS_ACCEPTED } else { KATTIS_REJECTED })
    }
}

/// Tells of a fault that is not the contestant's.
pub fn fail(message: &str, console: &mut Console) -> ExitCode {
    console.tell(&format!("FAIL {message}"));
    JUDGE_FAILURE.into()
}
