//! The result of a check, and how each judge wants it to be reported.

use std::fs;
use std::path::{Path, PathBuf};

use maud::html;

use crate::cli::terminal::Console;
use crate::contest::Verdict;
use crate::diagnostic::Report;
use crate::source::{FileError, shown};
use crate::text::Phrase;
use crate::view::{self, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Accepted,
    Wrong,
    Malformed,
    /// An input is not fit for a judge.
    Invalid,
    /// The check could not be made, through no fault of the contestant.
    Failed,
}

impl Status {
    pub fn testlib_code(self) -> u8 {
        match self {
            Self::Accepted => 0,
            Self::Wrong => 1,
            Self::Malformed => 2,
            Self::Invalid | Self::Failed => 3,
        }
    }

    pub fn kattis_code(self) -> u8 {
        match self {
            Self::Accepted => 42,
            Self::Wrong | Self::Malformed | Self::Invalid => 43,
            Self::Failed => self.testlib_code(),
        }
    }

    /// Its name in testlib's XML.
    pub fn outcome(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Wrong => "wrong-answer",
            Self::Malformed => "presentation-error",
            Self::Invalid | Self::Failed => "fail",
        }
    }
}

pub struct CheckResult {
    pub status: Status,
    /// It starts with testlib's words for the judgement, which some judges read.
    pub message: String,
}

impl CheckResult {
    pub fn of(verdict: &Verdict, screen: Screen) -> Self {
        let status = match verdict {
            Verdict::Accepted(_) => Status::Accepted,
            Verdict::Rejected(rejection) if rejection.is_malformed => Status::Malformed,
            Verdict::Rejected(_) => Status::Wrong,
        };
        Self { status, message: view::verdict(verdict, screen) }
    }

    pub fn valid(remark: &dyn Phrase, screen: Screen) -> Self {
        Self { status: Status::Accepted, message: format!("ok {}\n", screen.say(remark)) }
    }

    pub fn invalid(flaw: &dyn Phrase, screen: Screen) -> Self {
        Self { status: Status::Invalid, ..Self::failed(&format!("{}\n", screen.say(flaw))) }
    }

    pub fn failure(report: &Report, screen: Screen) -> Self {
        let detail = report.snippet.as_ref().map(|_| view::report(report, screen));
        Self::failed(&format!("{}\n{}", screen.say(report), detail.unwrap_or_default()))
    }

    pub fn failed(reason: &str) -> Self {
        Self { status: Status::Failed, message: format!("FAIL {reason}") }
    }

    /// Tells it as testlib does, and returns the exit code.
    pub fn tell(&self, console: &mut Console) -> u8 {
        console.tell(&self.message);
        self.status.testlib_code()
    }
}

const SUCCESS: u8 = 0;

/// How a judge takes its answer.
pub enum Protocol {
    Testlib { report: Option<PathBuf>, is_xml: bool },
    Kattis { message: PathBuf },
    Lemon { full_score: f64, score: PathBuf, message: PathBuf },
    Cms,
}

impl Protocol {
    /// The files that it writes.
    pub fn files(&self) -> Vec<&PathBuf> {
        match self {
            Self::Testlib { report, .. } => report.iter().collect(),
            Self::Kattis { message } => vec![message],
            Self::Lemon { score, message, .. } => vec![score, message],
            Self::Cms => Vec::new(),
        }
    }

    /// Returns the exit code. A failure of the check gets no score, so that no contestant pays for it.
    pub fn deliver(
        &self,
        check_result: &CheckResult,
        console: &mut Console,
    ) -> Result<u8, FileError> {
        let is_accepted = check_result.status == Status::Accepted;
        let has_failed = check_result.status == Status::Failed;
        match self {
            Self::Testlib { report: Some(path), is_xml: true } => write(path, &xml(check_result))?,
            Self::Testlib { report: Some(path), .. } => write(path, &check_result.message)?,
            Self::Lemon { score, message, .. } if has_failed => {
                write(score, "")?;
                write(message, &check_result.message)?;
            }
            Self::Testlib { report: None, .. } => {}
            Self::Kattis { .. } | Self::Cms if has_failed => {}
            Self::Kattis { message } => {
                write(message, &check_result.message)?;
                return Ok(check_result.status.kattis_code());
            }
            Self::Lemon { full_score, score, message } => {
                write(score, &format!("{}\n", if is_accepted { *full_score } else { 0.0 }))?;
                write(message, &check_result.message)?;
                return Ok(SUCCESS);
            }
            Self::Cms => {
                let printed = console.write_now(if is_accepted { "1.0\n" } else { "0.0\n" });
                printed.map_err(|error| FileError::Output { reason: (&error).into() })?;
                console.tell(&check_result.message);
                return Ok(SUCCESS);
            }
        }
        Ok(check_result.tell(console))
    }
}

fn xml(check_result: &CheckResult) -> String {
    let result = html! { result outcome=(check_result.status.outcome()) { (check_result.message.trim_end()) } };
    format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>{}\n", result.into_string())
}

/// In place, since a sandbox may let us write nothing but this very file.
fn write(path: &Path, text: &str) -> Result<(), FileError> {
    fs::write(path, text)
        .map_err(|error| FileError::Write { path: shown(path), reason: (&error).into() })
}
