//! `piles check`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use crate::diagnostic::Report;
use crate::engine::Puzzle;
use crate::eval::{Host, Scope, Session, Stop};
use crate::exercise;
use crate::formats::{self, noip, uva};
use crate::limits::{self, Allowance};
use crate::source::SourceId;
use crate::terminal::{Console, Exit, Monitor, Outcome, Quiet};

#[derive(clap::Args)]
pub struct Check {
    /// Scripts, exercises or judges' inputs; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The first of the seeds that exercises are tried with
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    /// How to report
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// A diagnostic as `--format json` prints it.
#[derive(Serialize)]
struct Finding {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    severity: &'static str,
    code: String,
    message: String,
    help: Option<String>,
}

impl Finding {
    fn new(report: Report, checked: &Path) -> Self {
        let window = report.window.as_ref();
        Self {
            file: window
                .map_or_else(|| checked.display().to_string(), |window| window.name.clone()),
            line: window.map(|window| window.line),
            column: window.map(|window| window.column),
            severity: if report.is_error() { "error" } else { "warning" },
            code: report.code,
            message: report.message,
            help: report.help,
        }
    }
}

impl Check {
    pub fn run(self, console: &mut Console) -> Outcome {
        let sources = self
            .files
            .iter()
            .map(|path| console.open(path, limits::JUDGE_FILE_BYTES))
            .collect::<Outcome<Vec<_>>>()?;
        let (monitor, mut findings) = (Monitor::start(), Vec::new());
        for (path, source) in self.files.iter().zip(sources) {
            let mut session = Session::new(0, Allowance::SCRIPT, monitor.clone());
            let source = session.sources.add(source);
            let (reports, summary) = match examine(&mut session, source, self.seed, console) {
                Ok(found) => found,
                Err(Stop::Failed(problems)) => (
                    problems.into_iter().map(|problem| session.report(problem)).collect(),
                    String::new(),
                ),
                Err(stop) => return console.conclude(stop, &session.sources),
            };
            if self.format == Format::Text {
                reports.iter().for_each(|report| console.report(report));
                let verdict =
                    if reports.iter().any(Report::is_error) { "has mistakes" } else { "is fine" };
                console.print(&format!("{summary}{} {verdict}\n", path.display()))?;
            }
            findings.extend(reports.into_iter().map(|report| Finding::new(report, path)));
        }
        if self.format == Format::Json {
            console.print(&(serde_json::to_string_pretty(&findings).unwrap_or_default() + "\n"))?;
        }
        if findings.iter().any(|finding| finding.severity == "error") {
            Err(Exit::Wrong)
        } else {
            Ok(())
        }
    }
}

/// The problems of a file, and the lines to print about it.
fn examine(
    session: &mut Session,
    source: SourceId,
    seed: i64,
    console: &mut Console,
) -> Result<(Vec<Report>, String), Stop> {
    match formats::judge_of(&session.sources.get(source).text) {
        Some(Puzzle::Blocks) => drop(uva::judge(&session.sources, source)?),
        Some(Puzzle::Balls) => drop(noip::read(&session.sources, source)?),
        None => {
            let compiled = session.with(console).check(&Scope::default(), source)?;
            if !compiled.exercises.is_empty() {
                let source = Arc::clone(session.sources.get(source));
                let host = &mut Quiet(console.error_screen());
                return exercise::prove_sound(&source, seed, &session.watch(), host)
                    .ok_or(Stop::Interrupted);
            }
        }
    }
    Ok((Vec::new(), String::new()))
}
