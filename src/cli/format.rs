//! `piles fmt`.

use std::path::{Path, PathBuf};

use super::terminal::{Console, Exit, OnCtrlC, Outcome, ProgressMonitor, files, saving};
use crate::host::Host;
use crate::source::{IoReason, Sources, TextFormat, shown};
use crate::text::{Excerpt, messages};
use crate::{ide, limits};

messages! {
    enum FormatNote {
        Formatted { path: Excerpt } => en("formatted `{path}`") zh("已整理 `{path}`");
        Untidy { path: Excerpt, line: usize } =>
            en("`{path}` is not formatted, from line {line}")
            zh("`{path}` 的格式还没整理，从第 {line} 行开始不一样");
        Untouched { path: Excerpt } =>
            en("`{path}` is left as it is, until its mistakes are mended")
            zh("`{path}` 没有改动，请先改正里面的错误");
    }
}

#[derive(clap::Args)]
pub struct FormatCommand {
    /// Scripts to rewrite; `-` formats standard input to standard output
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Change nothing, and fail if a file is not formatted
    #[arg(long)]
    check: bool,
}

impl FormatCommand {
    /// A file that fails keeps no other from its turn.
    pub fn run(self, console: &mut Console) -> Outcome {
        // With a monitor, Ctrl-C waits for a save to end.
        let supervisor = ProgressMonitor::start(console.error_screen(), OnCtrlC::Exit);
        let mut failures = Vec::new();
        for path in &self.files {
            supervisor.interrupt.check().map_err(|_| Exit::Interrupted)?;
            failures.extend(self.format(path, console).err());
        }
        failures.into_iter().max_by_key(|exit| exit.code()).map_or(Ok(()), Err)
    }

    fn format(&self, path: &Path, console: &mut Console) -> Outcome {
        let bytes = files::read_file_or_stdin(path, limits::SOURCE_BYTES)
            .map_err(|error| console.unreadable(error))?;
        let convention = TextFormat::of(&bytes);
        let mut sources = Sources::default();
        let id = sources.add(files::source_from_bytes(path, bytes));
        let source = sources.get(id);
        let name = shown(Path::new(&source.name));
        let tidy = ide::format(&sources, id).map_err(|stop| {
            let exit = console.conclude(stop, &sources);
            console.note(&FormatNote::Untouched { path: name.clone() });
            exit
        })?;
        match first_difference(&source.text, &tidy) {
            Some(line) if self.check => {
                console.say(&FormatNote::Untidy { path: name, line })?;
                Err(Exit::Wrong)
            }
            Some(_) if source.damaged => Err(console.cannot_write(name, IoReason::Damaged)),
            _ if files::is_standard_stream(path) && !self.check => {
                console.print(&convention.with_line_ends(&tidy))
            }
            Some(_) => {
                saving::replace(&files::resolve_displayed(path), &convention.encode(&tidy))
                    .map_err(|error| console.cannot_write(name.clone(), (&error).into()))?;
                console.say(&FormatNote::Formatted { path: name })
            }
            None => Ok(()),
        }
    }
}

/// The first line, from 1, in which two texts differ.
fn first_difference(old: &str, new: &str) -> Option<usize> {
    let pairs = old.split_inclusive('\n').zip(new.split_inclusive('\n'));
    (old != new).then(|| 1 + pairs.take_while(|(old, new)| old == new).count())
}
