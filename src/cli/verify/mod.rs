//! `piles verify`, which speaks its judge's conventions rather than ours.

mod call;
mod protocol;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use call::{BadCall, CheckerCall, Style};
use protocol::{CheckResult, Status};

use super::arguments;
use super::terminal::{Console, files};
use crate::contest::{Flaw, Input, InputSize, Key, Rejection, Verdict};
use crate::diagnostic::{Report, Stop};
use crate::limits;
use crate::source::{FileError, Sources, shown};
use crate::text::{Locale, messages};
use crate::view::Screen;

messages! {
    enum Validity {
        Valid { size: InputSize } =>
            en("the input is valid, with {size}")
            zh("输入数据合法：{size}");
    }
}

#[derive(clap::Args)]
#[command(override_usage = "piles verify [OPTIONS] <IN> <OUT> [ANS]
    piles verify [OPTIONS] --style <STYLE> <ARGUMENT>...
    piles verify [OPTIONS] --input <FILE>")]
pub struct VerifyCommand {
    /// What the judge passes: IN is either problem's input, and OUT the output to check. ANS is never read
    #[arg(
        value_name = "ARGUMENT",
        required_unless_present = "input",
        allow_negative_numbers = true
    )]
    words: Vec<OsString>,
    /// The checker convention to follow [default: testlib]
    #[arg(long)]
    style: Option<Style>,
    /// Check an input instead, for the official limits and exact spacing
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    input: Option<PathBuf>,
    /// The most moves that a ball plan may have
    #[arg(long, value_name = "N", default_value_t = limits::CONTEST_MOVES)]
    max_moves: usize,
    /// Write testlib's REPORT as XML; `-appes` is the same
    #[arg(long)]
    appes: bool,
    /// Ignored; testlib's judges may pass it
    #[arg(long, value_name = "NAME")]
    testset: Option<OsString>,
    /// Ignored; testlib's judges may pass it
    #[arg(long, value_name = "NAME")]
    group: Option<OsString>,
}

impl VerifyCommand {
    /// Fails if the words are no call of a checker.
    pub fn run(self, console: &mut Console) -> Result<ExitCode, BadCall> {
        let screen = judges_screen(console);
        if let Some(path) = &self.input {
            let check_result = validate(path, screen)
                .unwrap_or_else(|report| CheckResult::failure(&report, screen));
            return Ok(self.tell_of_input(&check_result, console));
        }
        let call = CheckerCall::new(self.style(), &self.words, self.appes)?;
        let check_result = match judge(&call, self.max_moves) {
            Ok(verdict) => CheckResult::of(&verdict, screen),
            Err(report) => CheckResult::failure(&report, screen),
        };
        Ok(match call.protocol.deliver(&check_result, console) {
            Ok(code) => code.into(),
            Err(error) => CheckResult::failure(&Report::plain(error), screen).tell(console).into(),
        })
    }

    /// A judge that runs a copy of the program cannot pass options, so its arguments must tell.
    fn style(&self) -> Style {
        let guessed = || arguments::is_checker().then(|| Style::shown_by(&self.words));
        self.style.or_else(guessed).unwrap_or(Style::Testlib)
    }

    fn tell_of_input(&self, check_result: &CheckResult, console: &mut Console) -> ExitCode {
        let testlibs = check_result.tell(console);
        let is_for_kattis = self.style == Some(Style::Kattis);
        if is_for_kattis { check_result.status.kattis_code() } else { testlibs }.into()
    }
}

/// A judge's own program may show the message in any encoding, and without colour.
fn judges_screen(console: &Console) -> Screen {
    let screen = console.error_screen();
    if screen.live {
        return screen;
    }
    Screen { locale: Locale { unicode: false, ..screen.locale }, ..Screen::PIPE }
}

fn validate(path: &Path, screen: Screen) -> Result<CheckResult, Box<Report>> {
    let written =
        files::read_file_or_stdin(path, limits::JUDGE_FILE_BYTES).map_err(Report::plain)?;
    let mut sources = Sources::default();
    let source = sources.add(files::source_from_bytes(path, written.clone()));
    let input = match Input::read(&sources, source) {
        Ok(input) => input,
        Err(problem) => {
            let check_result = CheckResult::failure(&Report::new(problem, &sources), screen);
            return Ok(CheckResult { status: Status::Invalid, ..check_result });
        }
    };
    Ok(match input.validate(&written) {
        Ok(()) => CheckResult::valid(&Validity::Valid { size: input.size() }, screen),
        Err(flaw) => CheckResult::invalid(&flaw, screen),
    })
}

fn judge(call: &CheckerCall, most_moves: usize) -> Result<Verdict, Box<Report>> {
    let key = read_key(&call.input)?;
    let verdict = if files::is_standard_stream(&call.output) {
        key.verify(io::stdin().lock(), most_moves)
    } else {
        File::open(&call.output).and_then(|file| key.verify(BufReader::new(file), most_moves))
    };
    verdict.or_else(|error| match error.kind() {
        // As in testlib, a contestant who wrote no file is at fault, not the judge.
        io::ErrorKind::NotFound => Ok(Verdict::Rejected(Rejection::malformed(Flaw::NoFile))),
        _ => {
            let error = FileError::Read { path: shown(&call.output), reason: (&error).into() };
            Err(Report::plain(error).into())
        }
    })
}

fn read_key(input: &Path) -> Result<Key, Box<Report>> {
    let mut sources = Sources::default();
    let source =
        sources.add(files::read_source(input, limits::JUDGE_FILE_BYTES).map_err(Report::plain)?);
    Key::read(&sources, source).map_err(|stop| match stop {
        Stop::Failed(mut problems) => Report::new(problems.remove(0), &sources).into(),
        Stop::Interrupted | Stop::Output(_) => {
            unreachable!("reading a key writes nothing, and nobody interrupts it")
        }
    })
}

/// Tells of a command line that cannot be obeyed, which is not the contestant's fault.
pub fn fail(message: &str, console: &mut Console) -> ExitCode {
    CheckResult::failed(message).tell(console).into()
}
