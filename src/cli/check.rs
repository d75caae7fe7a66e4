//! `piles check`.

use std::path::PathBuf;

use super::terminal::{Console, Disk, Exit, OnCtrlC, Outcome, ProgressMonitor};
use crate::host::{Host, Remark};
use crate::ide::Analysis;
use crate::source::{Sources, path_text};
use crate::{limits, view};

#[derive(clap::Args)]
pub struct CheckCommand {
    /// Scripts, exercises, folders of exercises or judges' inputs; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The first of the seeds that exercises are tried with
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    /// How to report
    #[arg(long, default_value = "text")]
    format: CheckFormat,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum CheckFormat {
    Text,
    Json,
}

impl CheckCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        let sources =
            self.files.iter().map(|path| console.open_exercises(path, limits::JUDGE_FILE_BYTES));
        let sources = sources.collect::<Outcome<Vec<_>>>()?;
        let supervisor = ProgressMonitor::start(console.error_screen(), OnCtrlC::Exit);
        let mut found = Vec::new();
        for (path, source) in self.files.iter().zip(sources) {
            let name = path_text(path);
            let soundness = Analysis::check_file(source, self.seed, &supervisor, &mut Disk)
                .map_err(|stop| console.conclude(stop, &Sources::default()))?;
            if self.format == CheckFormat::Text {
                soundness.reports.iter().for_each(|report| console.remark(Remark::Report(report)));
                console.print(&view::soundness::summary(&name, &soundness, console.screen()))?;
            }
            found.extend(soundness.reports.into_iter().map(|report| (name.clone(), report)));
        }
        if self.format == CheckFormat::Json {
            let reports = found.iter().map(|(name, report)| (name.as_str(), report));
            console.print(&view::soundness::json(reports, console.file_locale()))?;
        }
        if found.iter().any(|(_, report)| report.is_error()) { Err(Exit::Wrong) } else { Ok(()) }
    }
}
