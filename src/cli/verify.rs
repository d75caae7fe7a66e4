//! `piles verify`, which speaks its judge's conventions rather than ours.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use crate::contest::{Key, Verdict};
use crate::diagnostic::Report;
use crate::eval::Host;
use crate::limits;
use crate::screen::Screen;
use crate::source::Sources;
use crate::terminal::files::{self, FileError};
use crate::terminal::{Console, Exit, Outcome};
use crate::wording::count;

/// testlib's word and exit code for a fault that is not the contestant's.
pub const JUDGE_FAILURE: (&str, Exit) = ("FAIL", Exit::Verdict(3));
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

#[derive(clap::Args)]
pub struct Verify {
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

impl Verify {
    pub fn run(self, console: &mut Console) -> Outcome {
        // A judge's own program may show the message in any encoding, and without colour.
        let screen = Some(console.error_screen())
            .filter(|screen| screen.live)
            .unwrap_or(Screen { unicode: false, ..Screen::PIPE });
        let (code, message) =
            self.judge(screen).map_err(|report| fail(&report, screen, console))?;
        let Some(folder) = self.third.as_ref().filter(|_| self.style == Style::Kattis) else {
            console.tell(&message);
            return Err(Exit::Verdict(code));
        };
        let path = folder.join("judgemessage.txt");
        fs::write(&path, message).map_err(|error| {
            fail(&Report::plain(FileError::of("write", &path)(error)), screen, console)
        })?;
        Err(Exit::Verdict(if code == 0 { KATTIS_ACCEPTED } else { KATTIS_REJECTED }))
    }

    /// testlib's exit code and message.
    fn judge(&self, screen: Screen) -> Result<(u8, String), Box<Report>> {
        let mut sources = Sources::default();
        let source = sources.add(
            files::source(&self.input, limits::JUDGE_FILE_BYTES)
                .map_err(unreadable(&self.input))?,
        );
        let key = Key::read(&sources, source)
            .map_err(|problem| Box::new(Report::new(problem, &sources)))?;
        let verdict = match self.style == Style::Kattis || files::is_standard_input(&self.second) {
            true => key.verify(io::stdin().lock(), self.max_moves, screen),
            false => File::open(&self.second)
                .and_then(|file| key.verify(BufReader::new(file), self.max_moves, screen)),
        };
        Ok(match verdict {
            Ok(Verdict::Accepted(Some(moves))) => {
                (0, format!("ok the balls are sorted in {}\n", count(moves, "move")))
            }
            Ok(Verdict::Accepted(None)) => (0, "ok every pile is right\n".to_owned()),
            Ok(Verdict::Wrong(why)) => (1, format!("wrong answer {}\n{}", why.reason, why.picture)),
            Ok(Verdict::Malformed(why)) => {
                (2, format!("wrong output format {}\n{}", why.reason, why.picture))
            }
            // As in testlib, a contestant who wrote no file is at fault, not the judge.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                (2, "wrong output format there is no output file\n".to_owned())
            }
            Err(error) => return Err(unreadable(&self.second)(error)),
        })
    }
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> Box<Report> {
    |error| Box::new(Report::plain(FileError::of("read", path)(error)))
}

fn fail(report: &Report, screen: Screen, console: &mut Console) -> Exit {
    let detail = if report.window.is_some() { report.render(screen) } else { String::new() };
    console.tell(&format!("{} {}\n{detail}", JUDGE_FAILURE.0, report.message));
    JUDGE_FAILURE.1
}
